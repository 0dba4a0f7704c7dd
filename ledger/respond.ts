import { readBlock } from "./block.js";
import { readCommands } from "./commands.js";
import { decideCommand, decideReview, type HeardReview } from "./decide.js";
import type { LedgerEvent, Sender } from "./events.js";
import type { Language } from "./languages/index.js";
import { Replies } from "./replies.js";
import { duesOf, evolve, isSoon, type Ledger, standingOf } from "./state.js";
import { decideTicket, type Rules } from "./ticket.js";

export interface Heard {
  text: string;
  from: Sender;
  /** Whether the room let this message address the ledger. A ticket block needs no address. */
  addressed: boolean;
  /** Set when the message is the checker's: all that it found. */
  findings?: HeardReview["findings"] | undefined;
  /** The version that the checker read, and why this is no review of it, if it is none. */
  review?: Omit<HeardReview, "findings"> | undefined;
}

export interface LedgerSetting extends Rules {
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
export function respond(before: Ledger, heard: Heard, setting: LedgerSetting): LedgerResponse {
  const { text, from, addressed, findings, review } = heard;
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
    // A verdict names every case that lacks a claim, so several commands get one, at their end.
    const short = commands.length > 1;
    for (const command of commands) apply(decideCommand(ledger, command, from, setting), short);
    if (short) lines.push(...new Replies(ledger, setting).verdict());
  }
  if (findings) apply(decideReview(ledger, { findings, ...review }, Boolean(setting.safeguards), act));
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
 * What the ledger says by itself as the clock runs: once when a promise is due in under 30 minutes, and once when it is
 * overdue. Without safeguards, a valid claim ends that. A promise that moves to a new time is reminded of afresh.
 */
export function remind(before: Ledger, setting: Setting): LedgerResponse {
  const { now, safeguards } = setting;
  const events: LedgerEvent[] = [];
  for (const open of before.cases.values()) {
    if (!isSoon(open.due, now) || (!safeguards && standingOf(before, open) === "valid")) continue;
    for (const due of new Set(duesOf(open).filter((each) => isSoon(each, now)))) {
      const overdue = due < now;
      const given = before.reminded.some(
        (each) => each.case === open.id && each.due === due && each.overdue >= overdue,
      );
      if (!given) events.push({ type: "ReminderGiven", case: open.id, due, overdue, at: now, by: SELF });
    }
  }
  return announce(before, events, setting);
}

/** Notes that a checker has come or gone, since R9 holds only while one is there. */
export function seatChecker(before: Ledger, present: boolean, setting: Setting): LedgerResponse {
  const event: LedgerEvent = { type: "CheckerSeated", present, at: setting.now, by: SELF };
  return announce(before, present === before.review.checker ? [] : [event], setting);
}

/** Releases the cases of holders who are not among `staff`, the sender ids of everyone on the desk. */
export function releaseAbsent(before: Ledger, staff: readonly string[], setting: Setting): LedgerResponse {
  const act = { at: setting.now, by: SELF };
  const events = [...before.claims].flatMap(([id, { by: holder }]): LedgerEvent[] =>
    staff.includes(holder.id) ? [] : [{ type: "CaseReleased", result: "released", case: id, holder, ...act }],
  );
  return announce(before, events, setting);
}
