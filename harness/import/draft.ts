import type { Finding } from "../../agents/findings.js";
import type { Role } from "../../agents/model.js";
import { readReview } from "../../agents/replies/review.js";
import type { Miss } from "../../agents/room.js";
import { DEFAULT_READ_LIMIT, windowOf } from "../../agents/window.js";
import { type Case, type Clock, emptyLedger, evolve, LANGUAGES, type Ledger, writeBlock } from "../../ledger/index.js";
import { ledgerEventsIn, type RoomEvent, saidBy } from "../record/room-events.js";
import type { EvalOptions } from "../run/options.js";
import { pin } from "../run/prepare.js";
import type { RunResult } from "../run/result.js";
import { startRun } from "../run/run.js";
import type { Scenario, Step } from "../scenario/schema.js";
import { labelsOf } from "./labels.js";
import { drafterRemarks, hardTimes, looseTimes } from "./remarks.js";

/** What the agents made of a chat, at the time of its last message. */
export interface ChatDraft {
  run: RunResult;
  clock: Clock;
  ledger: Ledger;
  /** Undefined unless the ledger recorded a new one. */
  ticket?: { version: number; text: string; cases: Case[] };
  /** Undefined unless the checker gave a readable review. */
  findings?: Finding[];
  /** What each agent said besides its ticket or its findings. */
  remarks: Record<Role, string[]>;
  /** Why the ticket or the review is missing. */
  problems: string[];
}

const MISSES: Record<Miss, string> = {
  refused: "refused to answer",
  cut_off: "was cut off",
  too_long: "could not take a chat this long (choose a part with --since)",
  unreadable: "gave a reply that cannot be read",
};

function missOf(role: Role, log: readonly RoomEvent[]): string {
  const miss = log.findLast((event) => event.type === "miss")?.miss;
  const refused = !miss && ledgerEventsIn(log).some(({ type }) => type === "TicketRefused");
  if (refused) return `The ledger refused the drafter's ticket: ${saidBy("ledger", log).at(-1)}`;
  return `The ${role} ${miss ? MISSES[miss] : "wrote no ticket"}.`;
}

/** Rehearses the chat, then asks @baton for a ticket and, with `review`, @checker for a review. It is a run like any other. */
export async function draftFrom(chat: Scenario, review: boolean, options: EvalOptions): Promise<ChatDraft> {
  // A live room's tickets are history here, and its reviews cost no further call.
  const told = chat.steps.flatMap(({ draft, review, unconfirmed: _, ...step }): Step[] =>
    draft !== undefined ? [{ ...step, from: "baton", say: draft }] : review ? [] : [step],
  );
  const from = askerOf(chat);
  const asked: Step[] = [
    { from, ask: LANGUAGES[chat.desk.language].requests.draft },
    { from, unconfirmed: true, review: [] },
  ];
  const scenario = { ...chat, room: { hops: 0 }, steps: [...told, ...asked.slice(0, review ? 2 : 1)] };

  const log: RoomEvent[] = [];
  const pinned = await pin(["rehearsal"], options, { loaded: [{ name: "chat", scenario, warnings: [] }] });
  const run = await startRun(pinned, {
    ...options,
    onEvent: (event) => void (event.type === "room" && log.push(...event.events)),
  });

  const startOf = (step: number): number => {
    const index = log.findIndex((event) => event.type === "step" && event.step === step);
    return index < 0 ? log.length : index;
  };
  const [drafting, reviewing] = [
    log.slice(startOf(told.length), startOf(told.length + 1)),
    log.slice(startOf(told.length + 1)),
  ];
  const ledger = ledgerEventsIn(log).reduce(evolve, emptyLedger);
  const recorded = ledgerEventsIn(drafting).findLast((event) => event.type === "TicketRecorded");
  const [reviewed, onTicket] = [saidBy("checker", reviewing).join("\n"), new Set(ledger.cases.keys())];
  const { readable, findings, remarks } = readReview(reviewed, onTicket);
  const messages = log.flatMap((event) => (event.type === "message" ? [event.message] : []));
  if (windowOf(messages, DEFAULT_READ_LIMIT).unread) {
    options.onWarning?.(
      "The agents read only the end of this long chat, so earlier cases are missing. Choose a part with --since and --until.",
    );
  }
  const clock = { now: log.findLast((event) => event.type === "step")?.at ?? 0, zone: chat.desk.zone };
  for (const warning of recorded ? [looseTimes(chat.steps, [...onTicket]), hardTimes(chat.steps, clock)] : []) {
    if (warning) options.onWarning?.(warning);
  }
  const misses = [
    ...(recorded ? [] : [missOf("drafter", drafting)]),
    ...(review && !readable ? [missOf("checker", reviewing)] : []),
  ];
  return {
    run,
    clock,
    ledger,
    ticket: recorded && {
      version: recorded.version,
      text: writeBlock(recorded.version, recorded.cases),
      cases: recorded.cases,
    },
    findings: recorded && readable ? findings : undefined,
    remarks: {
      drafter: drafterRemarks(saidBy("baton", drafting).at(-1) ?? ""),
      checker: remarks,
    },
    problems: run.status === 3 ? [run.stopped ?? `A model call failed: ${Object.keys(run.errors)[0]}`] : misses,
  };
}

/** Who asks for the ticket: the last to speak of those who hand over. */
export function askerOf({ steps, desk }: Scenario): string {
  return String((steps.findLast(({ from }) => desk.people[from] === "outgoing") ?? steps.at(-1))?.from);
}

/** The chat, then what the agents proposed, as labels that nobody has confirmed. */
export function withDraft(chat: Scenario, { ticket, findings }: ChatDraft): Scenario {
  const [from, review] = [askerOf(chat), findings && labelsOf(findings)];
  const proposed: Step[] = [
    ...(ticket ? [{ from, unconfirmed: true, draft: `${ticket.text}\n` }] : []),
    ...(review ? [{ from, unconfirmed: true, review }] : []),
  ];
  return { ...chat, steps: [...chat.steps, ...proposed] };
}
