import { MINUTE } from "./clock.js";
import type { Case, EventOf, LedgerEvent, Status } from "./events.js";

/** A claim keeps the time that it accepted, so moving the promise makes it stale with no further event. */
export type Claim = EventOf<"CaseClaimed">;

type Events = LedgerEvent | readonly [Events, Events];

/**
 * Runs of events, newest first, whose sizes are powers of two. A claim then costs about the same however long the
 * history is, and nothing is nested so deeply that `structuredClone` overflows.
 */
interface Past {
  readonly size: number;
  readonly events: Events;
  readonly before: Past | undefined;
}

const appended = (before: Past | undefined, events: Events, size = 1): Past =>
  before?.size === size ? appended(before.before, [before.events, events], size * 2) : { size, events, before };

export interface Ledger {
  /** 0 before the first ticket. */
  readonly version: number;
  readonly cases: ReadonlyMap<string, Case>;
  readonly claims: ReadonlyMap<string, Claim>;
  readonly everClosed: ReadonlySet<string>;
  /** The last reminder of each open case. */
  readonly reminded: ReadonlyMap<string, EventOf<"ReminderGiven">>;
  readonly past: Past | undefined;
}

export const emptyLedger: Ledger = {
  version: 0,
  cases: new Map(),
  claims: new Map(),
  everClosed: new Set(),
  reminded: new Map(),
  past: undefined,
};

function without<T>(byCase: ReadonlyMap<string, T>, ids: readonly string[]): Map<string, T> {
  const rest = new Map(byCase);
  for (const id of ids) rest.delete(id);
  return rest;
}

export function evolve(ledger: Ledger, event: LedgerEvent): Ledger {
  const next = (change: Partial<Ledger>): Ledger => ({ ...ledger, ...change, past: appended(ledger.past, event) });
  switch (event.type) {
    case "TicketRecorded":
      return next({
        version: event.version,
        cases: new Map(event.cases.map((open) => [open.id, open])),
        claims: without(ledger.claims, event.closed),
        everClosed: new Set([...ledger.everClosed, ...event.closed]),
        reminded: without(ledger.reminded, event.closed),
      });
    case "CaseClaimed":
      return next({ claims: new Map(ledger.claims).set(event.case, event) });
    case "CaseReleased":
      return next({ claims: without(ledger.claims, [event.case]) });
    case "HandoverStarted":
      return next({ claims: new Map() });
    case "ReminderGiven":
      return next({ reminded: new Map(ledger.reminded).set(event.case, event) });
    default:
      return ledger;
  }
}

/** The events that changed the ledger, oldest first. */
export function pastOf(ledger: Ledger): LedgerEvent[] {
  const runs: unknown[] = [];
  for (let past = ledger.past; past; past = past.before) runs.unshift(past.events);
  return runs.flat(Number.POSITIVE_INFINITY) as LedgerEvent[];
}

export type Standing = "unclaimed" | "stale" | "valid";

/** R3: a claim is stale while the due time differs from the one claimed. */
export function standingOf(ledger: Ledger, open: Case): Standing {
  const claim = ledger.claims.get(open.id);
  if (!claim) return "unclaimed";
  return claim.due === open.due ? "valid" : "stale";
}

/** R1: only a valid claim covers a case. R5: one without is urgent under 30 minutes before it is due. */
export function statusOf(ledger: Ledger, now: number): Status {
  const uncovered = [...ledger.cases.values()].filter((open) => standingOf(ledger, open) !== "valid");
  const ids = (cases: Case[]): string[] => cases.map(({ id }) => id);
  return {
    complete: ledger.version > 0 && uncovered.length === 0,
    unclaimed: ids(uncovered),
    stale: ids(uncovered.filter((open) => standingOf(ledger, open) === "stale")),
    urgent: ids(uncovered.filter(({ due }) => due !== null && (due - now) / MINUTE < 30)),
  };
}
