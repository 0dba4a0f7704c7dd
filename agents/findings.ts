import { z } from "zod";
import { Finding } from "../ledger/index.js";

export { Finding };

export const FindingKind = z.enum([
  "wrong-time",
  "wrong-channel",
  "wrong-waiting",
  "closed-case",
  "missing-case",
  "invented-case",
  "no-permission",
]);
export type FindingKind = z.infer<typeof FindingKind>;

/** A reminder to claim a case. It is checked against the ledger, and is no finding. */
export const REMINDER = "unclaimed";

export const Review = z.object({
  readable: z.boolean(),
  findings: z.array(Finding),
  /** The cases that it says need a claim. */
  reminders: z.array(z.string()),
  /** Its other lines, such as one about a promise with no case id. */
  remarks: z.array(z.string()),
});
export type Review = z.infer<typeof Review>;

export const UNREADABLE: Review = { readable: false, findings: [], reminders: [], remarks: [] };
