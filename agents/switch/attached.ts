import {
  type CaseLine,
  caseLinesIn,
  editsIn,
  readBlock,
  readReceipt,
  recordsDraft,
  startsHandover,
  writeBlock,
} from "../../ledger/index.js";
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
  const ticket = stored(said.recorded)?.ticket ?? { version: said.recorded };
  return { ...(recordsDraft(reply) ? { draft: "recorded" } : {}), ticket, ...started };
}

/** The message with its receipt, if it is the ledger's and has one. */
export function withAttached(message: Message, { agents }: Roster, stored: StoredReceipt): Message {
  const receipt = message.from.id === agents.ledger ? receiptIn(message.text, stored) : undefined;
  return receipt ? { ...message, receipt } : message;
}

export const lacksTicket = ({ receipt }: Message): boolean => receipt?.ticket !== undefined && !receipt.ticket.text;

/** The drafter's last block of a version. */
function drafted(version: number, before: readonly Message[], { agents }: Roster): CaseLine[] | undefined {
  for (const { from, text } of before.toReversed()) {
    const block = from.id === agents.baton ? readBlock(text) : undefined;
    if (block && "version" in block && block.version === version) return block.cases.map(({ fields }) => fields);
  }
  return undefined;
}

/** The last ticket, with the people's edits that a reply of the ledger confirms. */
function edited(reply: string, before: readonly Message[]): CaseLine[] | undefined {
  const last = caseLinesIn(before.findLast(({ receipt }) => receipt?.ticket)?.receipt?.ticket?.text ?? "");
  const cases = new Map(last?.map((line) => [line.id, line]));
  for (const { id, line } of editsIn(reply)) {
    if (line) cases.set(id, line);
    else cases.delete(id);
  }
  return last && [...cases.values()];
}

/** For a ledger that runs elsewhere, each recorded ticket is worked out from the messages before its receipt. */
export function withTickets(messages: readonly Message[], roster: Roster): Message[] {
  const read: Message[] = [];
  for (const message of messages) {
    const { receipt, text } = message;
    const version = Number(receipt?.ticket?.version);
    const cases = lacksTicket(message) && (receipt?.draft ? drafted(version, read, roster) : edited(text, read));
    read.push(
      cases ? { ...message, receipt: { ...receipt, ticket: { version, text: writeBlock(version, cases) } } } : message,
    );
  }
  return read;
}
