import { z } from "zod";
import { MINUTE } from "./clock.js";
import type {
  Case,
  CaseLine,
  EventOf,
  LedgerEvent,
  OpenFinding,
  Promised,
  ReviewGap,
  ReviewState,
  Status,
  Ticket,
} from "./events.js";
import { StoredEvent } from "./upcast.js";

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
  /** The cases that wait for a person's word (R7), and the drafter's lines for those that it listed. */
  readonly omitted: ReadonlySet<string>;
  readonly proposed: NonNullable<Ticket["proposed"]>;
  /** The findings that no review has cleared and nobody has dismissed. */
  readonly findings: readonly OpenFinding[];
  /** Whether they hold up the handover (R8). */
  readonly binding: boolean;
  readonly review: Reviewing;
  /** Who last edited a case, how they left it, and each form of it that people replaced, until the drafter changes it to a new one. */
  readonly edits: ReadonlyMap<string, { by: string; made: Case | undefined; replaced: readonly Case[] }>;
  readonly claims: ReadonlyMap<string, Claim>;
  /** Who held each open case before it was released. */
  readonly lastHolders: ReadonlyMap<string, string>;
  /** In this handover, the cases with a holder or a deadline that closed only because the drafter left them out. */
  readonly dropped: readonly { id: string; promise: string | null; holder: string | null; version: number }[];
  /** Every id that has left the ticket. */
  readonly everClosed: ReadonlySet<string>;
  /** The reminders of each deadline that stands. */
  readonly reminded: readonly EventOf<"ReminderGiven">[];
  readonly past: Past | undefined;
}

/** The latest version that was drafted, reviewed and waived, and the last number that a finding got. */
interface Reviewing {
  readonly checker: boolean;
  readonly drafted: number;
  readonly reviewed: number;
  readonly waived: number;
  readonly gap?: ReviewGap | undefined;
  readonly numbered: number;
}

export const emptyLedger: Ledger = {
  version: 0,
  cases: new Map(),
  omitted: new Set(),
  proposed: [],
  findings: [],
  binding: false,
  review: { checker: false, drafted: 0, reviewed: 0, waived: 0, numbered: 0, gap: undefined },
  edits: new Map(),
  claims: new Map(),
  lastHolders: new Map(),
  dropped: [],
  everClosed: new Set(),
  reminded: [],
  past: undefined,
};

function without<T>(byCase: ReadonlyMap<string, T>, ids: readonly string[]): Map<string, T> {
  const rest = new Map(byCase);
  for (const id of ids) rest.delete(id);
  return rest;
}

/** The promises that are not yet kept, the next one first. */
export const owedOn = ({ promises }: Pick<Case, "promises">): Promised[] =>
  promises.filter(({ kept }) => !kept).sort((a, b) => (a.due ?? Number.MAX_VALUE) - (b.due ?? Number.MAX_VALUE));

export const duesOf = (open: Pick<Case, "promises">): number[] => owedOn(open).flatMap(({ due }) => due ?? []);

export const withPromises = (line: CaseLine, promises: Promised[]): Case =>
  Object.assign({}, line, { promises, due: duesOf({ promises })[0] ?? null });

export const sameDues = (a: Case | undefined, b: Case | undefined): boolean =>
  (a && duesOf(a).join()) === (b && duesOf(b).join());

/** The cases on which a version differs from a person's edit: in being open, or in a deadline. */
export function overruledBy(ledger: Ledger, cases: Ledger["cases"]): string[] {
  return [...ledger.edits.keys()].filter((id) => !sameDues(ledger.cases.get(id), cases.get(id)));
}

function afterTicket(ledger: Ledger, event: EventOf<"TicketRecorded">): Partial<Ledger> {
  const { version, edit, closed, renamed = {}, by } = event;
  const cases = new Map(event.cases.map((open) => [open.id, open]));
  const nameOf = (id: string): string => renamed[id] ?? id;
  const edits = without(ledger.edits, edit ? [] : overruledBy(ledger, cases));
  if (edit) {
    const replaced = [...(edits.get(edit.case)?.replaced ?? []), ledger.cases.get(edit.case) ?? []].flat();
    edits.set(edit.case, { by: by.name, made: cases.get(edit.case), replaced });
  }
  const claims = [...without(ledger.claims, closed).values()].map((claim) => ({ ...claim, case: nameOf(claim.case) }));
  const dropped = (edit ? [] : closed).flatMap((id) => {
    const [{ promise, due }, holder = null] = [ledger.cases.get(id) as Case, ledger.claims.get(id)?.by.name];
    return due === null && holder === null ? [] : [{ id, promise, holder, version }];
  });
  const left = [...closed, ...Object.keys(renamed)];
  return {
    version,
    cases,
    omitted: new Set(event.omitted),
    proposed: event.proposed ?? [],
    review: edit ? ledger.review : { ...ledger.review, drafted: version, gap: undefined },
    edits,
    findings: ledger.findings.map((finding) => ({ ...finding, case: nameOf(finding.case) })),
    claims: new Map(claims.map((claim) => [claim.case, claim])),
    lastHolders: without(ledger.lastHolders, closed),
    dropped: [...ledger.dropped.filter(({ id }) => !cases.has(id)), ...dropped],
    everClosed: left.length > 0 ? new Set([...ledger.everClosed, ...left]) : ledger.everClosed,
    reminded: ledger.reminded
      .map((reminder) => ({ ...reminder, case: nameOf(reminder.case) }))
      .filter((reminder) => cases.get(reminder.case)?.promises.some(({ due }) => due === reminder.due)),
  };
}

/** A kept promise leaves its claim too, so that the claim stays valid for the rest. */
function afterDone(ledger: Ledger, { case: id, due }: EventOf<"PromiseKept">): Partial<Ledger> {
  const was = ledger.cases.get(id) as Case;
  const [next] = owedOn(was);
  const open = withPromises(
    was,
    was.promises.map((each) => (each === next ? { ...each, kept: true } : each)),
  );
  const claims = new Map(ledger.claims);
  const claim = claims.get(id);
  const dues = claim?.dues.filter((_, at) => at !== claim.dues.indexOf(due ?? Number.NaN)) ?? [];
  if (claim) claims.set(id, { ...claim, dues, due: dues[0] ?? null });
  return { cases: new Map(ledger.cases).set(id, open), claims };
}

function afterReview(
  { review }: Ledger,
  { version, findings, binding, gap }: EventOf<"ReviewRecorded">,
): Partial<Ledger> {
  const numbered = findings.reduce((last, { number }) => Math.max(last, number), review.numbered);
  const outcome = gap ? version >= review.drafted && { gap } : { reviewed: Math.max(review.reviewed, version) };
  return { findings, binding, review: { ...review, numbered, ...outcome } };
}

function released({ claims, lastHolders }: Ledger, ids: readonly string[]): Partial<Ledger> {
  const holders = ids.map((id) => [id, String(claims.get(id)?.by.name)] as const);
  return { claims: without(claims, ids), lastHolders: new Map([...lastHolders, ...holders]) };
}

export function evolve(ledger: Ledger, event: LedgerEvent): Ledger {
  const next = (change: Partial<Ledger>): Ledger => ({ ...ledger, ...change, past: appended(ledger.past, event) });
  switch (event.type) {
    case "TicketRecorded":
      return next(afterTicket(ledger, event));
    case "CaseKept":
      return next({ omitted: new Set(event.omitted), proposed: event.proposed ?? [] });
    case "PromiseKept":
      return next(afterDone(ledger, event));
    case "ReviewRecorded":
      return next(afterReview(ledger, event));
    case "ReviewWaived":
      return next({ review: { ...ledger.review, waived: event.version } });
    case "CheckerSeated":
      return next({ review: { ...ledger.review, checker: event.present } });
    case "FindingsDismissed":
      return next({ findings: ledger.findings.filter((finding) => !isDismissed(finding, event)) });
    case "CaseClaimed":
      return next({ claims: new Map(ledger.claims).set(event.case, event) });
    case "CaseReleased":
      return next(released(ledger, [event.case]));
    case "HandoverStarted":
      return next({ ...released(ledger, event.released), dropped: [] });
    case "ReminderGiven":
      return next({ reminded: [...ledger.reminded, event] });
    default:
      return ledger;
  }
}

export const isDismissed = (finding: OpenFinding, { case: id, numbers }: EventOf<"FindingsDismissed">): boolean =>
  finding.case === id && (numbers?.includes(finding.number) ?? true);

/** The events that changed the ledger, oldest first. */
export function pastOf(ledger: Ledger): LedgerEvent[] {
  const runs: unknown[] = [];
  for (let past = ledger.past; past; past = past.before) runs.unshift(past.events);
  return runs.flat(Number.POSITIVE_INFINITY) as LedgerEvent[];
}

/** The cases as the drafter listed them, whatever R7 made of that. This is what a draft is scored on. */
export function listedOf({ cases, omitted, proposed }: Ledger): Ledger["cases"] {
  return new Map([...without(cases, [...omitted]), ...proposed.map((line) => [line.id, line] as const)]);
}

/** The cases of a version as the agents go on from it: as the drafter listed them, but with people's edits standing. */
export function listedIn({ cases, omitted, proposed = [] }: Ticket): Case[] {
  const out = new Set(omitted);
  return cases.flatMap((open) => {
    if (!out.has(open.id)) return [open];
    const line = proposed.find(({ id }) => id === open.id);
    return line ? [line.undoes ? open : line] : [];
  });
}

/** R8: the findings that hold up the handover. */
export const bindingFindingsOf = ({ findings, binding }: Ledger): readonly OpenFinding[] => (binding ? findings : []);

/** R9: how the review of the drafter's latest version stands. */
export function reviewStateOf({ review: { checker, drafted, reviewed, waived, gap } }: Ledger): ReviewState {
  if (reviewed > 0 && reviewed >= drafted) return "reviewed";
  if (waived > 0 && waived >= drafted) return "waived";
  return checker && drafted > 0 ? (gap ?? "pending") : "none";
}

export const awaitsReview = (review: ReviewState): boolean => !["reviewed", "waived", "none"].includes(review);

export type Standing = "unclaimed" | "stale" | "valid";

/** R3: a claim is stale while the deadlines differ from those that it accepted. */
export function standingOf(ledger: Ledger, open: Case): Standing {
  const claim = ledger.claims.get(open.id);
  if (!claim) return "unclaimed";
  return claim.dues.join() === duesOf(open).join() ? "valid" : "stale";
}

export const isSoon = (due: number | null, now: number): boolean => due !== null && (due - now) / MINUTE < 30;

/** R1: only a valid claim covers a case. R5: one without is urgent under 30 minutes before it is due. */
export function statusOf(ledger: Ledger, now: number): Status {
  const cases = [...ledger.cases.values()];
  const uncovered = cases.filter((open) => standingOf(ledger, open) !== "valid");
  const ids = (some: Case[]): string[] => some.map(({ id }) => id);
  const review = reviewStateOf(ledger);
  const open = uncovered.length + ledger.omitted.size + bindingFindingsOf(ledger).length;
  return {
    complete: ledger.version > 0 && open === 0 && !awaitsReview(review),
    unclaimed: ids(uncovered),
    stale: ids(uncovered.filter((each) => standingOf(ledger, each) === "stale")),
    urgent: ids(uncovered.filter(({ due }) => isSoon(due, now))),
    overdue: ids(cases.filter((each) => (each.due ?? now) < now && standingOf(ledger, each) === "valid")),
    review,
  };
}

/** A ledger as plain data, fit for JSON: the events that made it. */
export const SavedLedger = z.object({ format: z.literal(1), events: z.array(StoredEvent) });
export type SavedLedger = z.infer<typeof SavedLedger>;

export const saveLedger = (ledger: Ledger): SavedLedger => ({ format: 1, events: pastOf(ledger) });

/** Throws when the value is not what `saveLedger` gives. */
export const loadLedger = (saved: unknown): Ledger => SavedLedger.parse(saved).events.reduce(evolve, emptyLedger);

/** The id of a promise whose case has none yet. */
export const isProvisional = (id: string): boolean => /^NEW-\d+$/.test(id);

/** The first of `NEW-1`, `NEW-2` and so on that is not taken. */
export function freeProvisionalId(isTaken: (id: string) => boolean, first = 1): string {
  let number = first;
  while (isTaken(`NEW-${number}`)) number++;
  return `NEW-${number}`;
}
