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

export interface Review {
  readable: boolean;
  findings: Finding[];
  /** The cases that it says need a claim. */
  reminders: string[];
  /** Its other lines, such as one about a promise with no case id. */
  remarks: string[];
}
