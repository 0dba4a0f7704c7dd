import { readBlock } from "./block.js";
import type { Clock } from "./clock.js";
import { readCommands } from "./commands.js";
import { decideCommand, decideTicket } from "./decide.js";
import type { Finding, LedgerEvent, Sender } from "./events.js";
import type { Language } from "./languages/index.js";
import { Replies } from "./replies.js";
import { evolve, type Ledger, statusOf } from "./state.js";

export interface Heard {
  text: string;
  from: Sender;
  /** Whether the room let this message address the ledger. A ticket block needs no address. */
  addressed: boolean;
  /** Set when the message is a readable review by the checker: all that it found. */
  findings?: readonly Finding[] | undefined;
}

export interface LedgerSetting extends Clock {
  /** The sender id of the one agent that may publish tickets (R6). */
  drafter: string;
  language: Language;
  /** R7 and R8 hold. */
  safeguards?: boolean | undefined;
}

export interface LedgerResponse {
  ledger: Ledger;
  events: LedgerEvent[];
  /** Undefined when the message was not for the ledger. */
  reply: string | undefined;
}

/** A verdict names every case that lacks a claim, so a message of more commands than this gets one, at its end. */
const MAX_VERDICTS = 5;

/** The whole ledger as one pure function: text and time in, events and a reply out. */
export function respond(before: Ledger, heard: Heard, setting: LedgerSetting): LedgerResponse {
  const { text, from, addressed, findings } = heard;
  const act = { at: setting.now, by: from };
  let ledger = before;
  const events: LedgerEvent[] = [];
  const lines: string[] = [];
  const apply = (event: LedgerEvent, short = false): void => {
    const was = ledger;
    ledger = evolve(ledger, event);
    events.push(event);
    lines.push(...new Replies(ledger, setting, short).to(event, was));
  };

  const block = readBlock(text);
  if (block && from.id === setting.drafter) apply(decideTicket(ledger, block, from, setting));
  // Anyone may quote a ticket. Only a real block is an attempt to publish one.
  else if (block && !("cause" in block && block.cause === "bad_header"))
    apply({ type: "TicketRefused", result: "not_drafter", ...act });
  else if (addressed) {
    const commands = readCommands(text);
    const short = commands.length > MAX_VERDICTS;
    for (const command of commands) apply(decideCommand(ledger, command, from, setting), short);
    if (short) lines.push(...new Replies(ledger, setting).verdict());
  }
  if (findings && findings.length + ledger.findings.length > 0)
    apply({ type: "ReviewRecorded", findings: [...findings], binding: Boolean(setting.safeguards), ...act });
  return { ledger, events, reply: lines.join("\n") || undefined };
}

const SELF: Sender = { id: "ledger", name: "ledger", kind: "agent" };

type Setting = Omit<LedgerSetting, "drafter">;

function announce(before: Ledger, events: LedgerEvent[], setting: Setting): LedgerResponse {
  const ledger = events.reduce(evolve, before);
  const replies = new Replies(ledger, setting);
  return { ledger, events, reply: events.flatMap((event) => replies.to(event, before)).join("\n") || undefined };
}

/**
 * What the ledger says by itself as the clock runs: once when a case without a valid claim becomes urgent, and once
 * when it is overdue. A promise that moves to a new time is reminded of afresh.
 */
export function remind(before: Ledger, setting: Setting): LedgerResponse {
  const events = statusOf(before, setting.now).urgent.flatMap((id): LedgerEvent[] => {
    const due = Number(before.cases.get(id)?.due);
    const overdue = due < setting.now;
    const last = before.reminded.get(id);
    if (last?.due === due && (last.overdue || !overdue)) return [];
    return [{ type: "ReminderGiven", case: id, due, overdue, at: setting.now, by: SELF }];
  });
  return announce(before, events, setting);
}

/** Releases the cases of holders who are not among `staff`, the sender ids of everyone on the desk. */
export function releaseAbsent(before: Ledger, staff: readonly string[], setting: Setting): LedgerResponse {
  const events = [...before.claims.values()]
    .filter(({ by }) => !staff.includes(by.id))
    .map(
      ({ case: id, by: holder }): LedgerEvent => ({
        type: "CaseReleased",
        result: "released",
        case: id,
        holder,
        at: setting.now,
        by: SELF,
      }),
    );
  return announce(before, events, setting);
}
