import { readBlock, readReceipt, startsHandover, writeBlock } from "../../ledger/index.js";
import type { Receipt } from "../receipt.js";
import type { Message } from "../room.js";
import type { Roster } from "./senders.js";

// Switch carries only text, so what other rooms attach to a message is worked out here from its wording.

/** The receipt for a version of the ticket, where this store's own ledger recorded it. */
export type StoredReceipt = (version: number) => Receipt | undefined;

/** What a reply of the ledger says. The words give a ticket's version, but not its cases. */
export function receiptIn(reply: string, stored: StoredReceipt): Receipt | undefined {
  const said = readReceipt(reply);
  const started = startsHandover(reply) ? { started: true } : undefined;
  if (said === undefined) return started;
  if (said === "refused") return { draft: "refused", ...started };
  return { ...(stored(said.recorded) ?? { draft: "recorded", ticket: { version: said.recorded } }), ...started };
}

/** The message with its receipt, if it is the ledger's and has one. */
export function withAttached(message: Message, { agents }: Roster, stored: StoredReceipt): Message {
  const receipt = message.from.id === agents.ledger ? receiptIn(message.text, stored) : undefined;
  return receipt ? { ...message, receipt } : message;
}

export const lacksTicket = ({ receipt }: Message): boolean => receipt?.ticket !== undefined && !receipt.ticket.text;

/** For a ledger that runs elsewhere, the recorded ticket is the drafter's last block of that version before it. */
export function withTicket(message: Message, before: readonly Message[], { agents }: Roster): Message {
  const version = message.receipt?.ticket?.version;
  for (const { from, text } of before.toReversed()) {
    const block = from.id === agents.baton ? readBlock(text) : undefined;
    if (!block || !("version" in block) || block.version !== version) continue;
    const cases = block.cases.map(({ fields }) => fields);
    return { ...message, receipt: { ...message.receipt, ticket: { version, text: writeBlock(version, cases) } } };
  }
  return message;
}
