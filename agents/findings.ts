import { z } from "zod";
import { Finding, linesOf, ReviewGap, writeBlock } from "../ledger/index.js";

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
  /** The version that the checker read, and why this is no review of it, where it is readable or never came. */
  version: z.number().optional(),
  gap: ReviewGap.optional(),
});
export type Review = z.infer<typeof Review>;

export const UNREADABLE: Review = { readable: false, findings: [], reminders: [], remarks: [] };
export const FAILED: Review = { ...UNREADABLE, gap: "failed" };

// Both vendors accept these shapes: an object root, every field required, no records.
export const DrafterOutput = z.object({
  action: z.enum(["ticket", "answer"]),
  cases: z.array(
    z.object({ id: z.string(), promise: z.string(), waiting: z.string(), owner: z.string(), source: z.string() }),
  ),
  message: z.string(),
});
export type DrafterOutput = z.infer<typeof DrafterOutput>;

export const CheckerOutput = z.object({
  findings: z.array(
    z.object({
      case: z.string(),
      why: z.string(),
      kind: z.enum([...FindingKind.options, REMINDER]),
      source: z.string(),
    }),
  ),
});
export type CheckerOutput = z.infer<typeof CheckerOutput>;

export function writeDraft({ action, cases, message }: DrafterOutput, version: number): string {
  // Only a ticket has cases. A small model lists them rightly and still picks the wrong action.
  return action === "answer" && cases.length === 0 ? message : `${message}\n${writeBlock(version, cases)}`.trim();
}

export function writeFinding({ case: id, kind, why }: Finding): string {
  return linesOf(`- ${id}${kind ? ` [${kind}]` : ""}${why || !kind ? `: ${why}` : ""}`).join(" ");
}

/** A review as it is posted: one line for each finding and reminder, and the checker's other words below a blank line. */
export function writeReview({ findings, reminders, remarks }: Review): string {
  const lines = [
    ...(findings.length > 0 ? findings.map(writeFinding) : ["No findings."]),
    ...reminders.map((id) => `- ${id} [${REMINDER}]`),
  ];
  return [lines.join("\n"), remarks.join("\n")].filter(Boolean).join("\n\n");
}

/** The version that a posted review says it is of. */
export const versionReadIn = (text: string): number | undefined =>
  Number(/^(?:Review of v(\d+):|Ticket v(\d+) matches)/m.exec(text)?.slice(1).join("")) || undefined;
