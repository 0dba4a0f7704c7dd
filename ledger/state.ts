import { z } from "zod";
import { MINUTE } from "./clock.js";
import { type Case, type EventOf, type Finding, LedgerEvent, type Status, type Ticket } from "./events.js";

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
  /** Every open case. */
  readonly cases: ReadonlyMap<string, Case>;
  /** The open cases that the drafter left out, and that wait for a person's `close` or `keep` (R7). */
  readonly omitted: ReadonlySet<string>;
  /** The last review's findings that nobody has dismissed. */
  readonly findings: readonly Finding[];
  /** Whether they hold up the handover (R8). */
  readonly binding: boolean;
  /** Who last added, moved or closed a case, until a version of the drafter's changes it again. */
  readonly editors: ReadonlyMap<string, string>;
  readonly claims: ReadonlyMap<string, Claim>;
  readonly everClosed: ReadonlySet<string>;
  /** The last reminder of each open case. */
  readonly reminded: ReadonlyMap<string, EventOf<"ReminderGiven">>;
  readonly past: Past | undefined;
}

export const emptyLedger: Ledger = {
  version: 0,
  cases: new Map(),
  omitted: new Set(),
  findings: [],
  binding: false,
  editors: new Map(),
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

/** The cases on which a version differs from a person's edit: in being open, or in the due time. */
export function overruledBy(ledger: Ledger, cases: Ledger["cases"]): string[] {
  return [...ledger.editors.keys()].filter((id) => ledger.cases.get(id)?.due !== cases.get(id)?.due);
}

export function evolve(ledger: Ledger, event: LedgerEvent): Ledger {
  const next = (change: Partial<Ledger>): Ledger => ({ ...ledger, ...change, past: appended(ledger.past, event) });
  switch (event.type) {
    case "TicketRecorded": {
      const cases = new Map(event.cases.map((open) => [open.id, open]));
      return next({
        version: event.version,
        cases,
        omitted: new Set(event.omitted),
        editors: event.edit
          ? new Map(ledger.editors).set(event.edit.case, event.by.name)
          : without(ledger.editors, overruledBy(ledger, cases)),
        claims: without(ledger.claims, event.closed),
        everClosed: new Set([...ledger.everClosed, ...event.closed]),
        reminded: without(ledger.reminded, event.closed),
      });
    }
    case "CaseKept":
      return next({ omitted: new Set(event.omitted) });
    case "ReviewRecorded":
      return next({ findings: event.findings, binding: event.binding });
    case "FindingsDismissed":
      return next({ findings: ledger.findings.filter((finding) => finding.case !== event.case) });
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

/** The cases that a version lists. One that the drafter left out is open, but is not among them. */
export function listedIn({ cases, omitted }: Ticket): Case[] {
  const out = new Set(omitted);
  return cases.filter(({ id }) => !out.has(id));
}

/** The cases that the version in force lists, by id. This is what a draft is scored on. */
export const listedOf = ({ cases, omitted }: Ledger): Ledger["cases"] => without(cases, [...omitted]);

/** R8: the findings that hold up the handover. */
export const bindingFindingsOf = ({ findings, binding }: Ledger): readonly Finding[] => (binding ? findings : []);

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
    complete: ledger.version > 0 && uncovered.length + ledger.omitted.size + bindingFindingsOf(ledger).length === 0,
    unclaimed: ids(uncovered),
    stale: ids(uncovered.filter((open) => standingOf(ledger, open) === "stale")),
    urgent: ids(uncovered.filter(({ due }) => due !== null && (due - now) / MINUTE < 30)),
  };
}

/** A ledger as plain data, fit for JSON: the events that made it. */
export const SavedLedger = z.object({ format: z.literal(1), events: z.array(LedgerEvent) });
export type SavedLedger = z.infer<typeof SavedLedger>;

export const saveLedger = (ledger: Ledger): SavedLedger => ({ format: 1, events: pastOf(ledger) });

/** Throws when the value is not what `saveLedger` gives. */
export const loadLedger = (saved: unknown): Ledger => SavedLedger.parse(saved).events.reduce(evolve, emptyLedger);

/** The id of a promise whose case has none yet. */
export const isProvisional = (id: string): boolean => /^NEW-\d+$/.test(id);

/** The first of `NEW-1`, `NEW-2` and so on that is not taken. */
export function freeProvisionalId(isTaken: (id: string) => boolean): string {
  let number = 1;
  while (isTaken(`NEW-${number}`)) number++;
  return `NEW-${number}`;
}
