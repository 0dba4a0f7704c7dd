import { z } from "zod";
import { linesOf, writeBlock } from "../ledger/index.js";
import { type Finding, FindingKind, REMINDER, type Review } from "./findings.js";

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
  const lines = [...findings.map(writeFinding), ...reminders.map((id) => `- ${id} [${REMINDER}]`)];
  return [lines.join("\n") || "No findings.", remarks.join("\n")].filter(Boolean).join("\n\n");
}
