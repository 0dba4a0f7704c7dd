import { z } from "zod";
import { type LedgerEvent, listedIn, writeBlock } from "../ledger/index.js";

/** What a reply of the ledger means to the other agents, so that none of them has to read its wording. */
export const Receipt = z.object({
  /** The ledger's verdict on a block that the drafter posted. */
  draft: z.enum(["recorded", "refused"]).optional(),
  /** The ticket that is now in force, whoever changed it. `text` is its block, if the room can tell. */
  ticket: z.object({ version: z.number(), text: z.string().optional() }).optional(),
  /** A new handover began. */
  started: z.boolean().optional(),
});
export type Receipt = z.infer<typeof Receipt>;

/** The receipt for the events of one reply, unless they are of no concern to the other agents. */
export function receiptOf(events: readonly LedgerEvent[]): Receipt | undefined {
  const receipt: Receipt = {};
  for (const event of events) {
    if (event.type === "HandoverStarted") receipt.started = true;
    if (event.type === "TicketRefused" && event.result !== "not_drafter") receipt.draft = "refused";
    if (event.type !== "TicketRecorded" && event.type !== "CaseKept") continue;
    receipt.ticket = { version: event.version, text: writeBlock(event.version, listedIn(event)) };
    if (event.by.kind === "agent") receipt.draft = "recorded";
  }
  return Object.keys(receipt).length > 0 ? receipt : undefined;
}
