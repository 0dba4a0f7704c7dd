import { readBlock } from "./block.js";
import type { Clock } from "./clock.js";
import { readCommands } from "./commands.js";
import { decideCommand, decideTicket } from "./decide.js";
import type { LedgerEvent, Sender } from "./events.js";
import type { Language } from "./languages/index.js";
import { Replies } from "./replies.js";
import { evolve, type Ledger } from "./state.js";

export interface Heard {
  text: string;
  from: Sender;
  /** Whether the room let this message address the ledger. A ticket block needs no address. */
  addressed: boolean;
}

export interface LedgerSetting extends Clock {
  /** The sender id of the one agent that may publish tickets (R6). */
  drafter: string;
  language: Language;
}

export interface LedgerResponse {
  ledger: Ledger;
  events: LedgerEvent[];
  /** Undefined when the message was not for the ledger. */
  reply: string | undefined;
}

/** The whole ledger as one pure function: text and time in, events and a reply out. */
export function respond(before: Ledger, { text, from, addressed }: Heard, setting: LedgerSetting): LedgerResponse {
  let ledger = before;
  const events: LedgerEvent[] = [];
  const replies: string[] = [];
  const apply = (event: LedgerEvent): void => {
    ledger = evolve(ledger, event);
    events.push(event);
    replies.push(new Replies(ledger, setting, setting.language).to(event));
  };

  const block = readBlock(text);
  if (block && from.id === setting.drafter) apply(decideTicket(ledger, block, from, setting));
  // Anyone may quote a ticket. Only a real block is an attempt to publish one.
  else if (block && !("cause" in block && block.cause === "bad_header"))
    apply({ type: "TicketRefused", result: "not_drafter", at: setting.now, by: from });
  else if (addressed)
    for (const command of readCommands(text)) apply(decideCommand(ledger, command, from, setting.now));
  return { ledger, events, reply: replies.length > 0 ? replies.join("\n") : undefined };
}
