import type { Case, EventOf, LedgerEvent, OpenFinding, Promised } from "./events.js";
import { type Claim, emptyLedger, evolve, isDismissed, type Ledger, standingOf } from "./state.js";

/** Who did something, and when. Instants are epoch milliseconds. */
export interface Deed {
  by: string;
  at: number;
}

type OnVersion = Deed & { version: number };

/** A finding ends when a person dismisses it, or when a later review no longer has it. */
type AuditFinding = OpenFinding & { at: number; ended: (Deed & { how: "dismissed" | "cleared" }) | null };

/**
 * One promise of a case, with one acceptance of it. A promise that several people held in turn has a row for each.
 * Null is what never happened.
 */
export interface AuditRow {
  case: string;
  promise: string | null;
  due: number | null;
  /** The version that first listed this promise. */
  listed: OnVersion;
  /** When a later version changed or removed it. */
  replacedAt: number | null;
  /** A claim covers every wording with its deadlines, so its version may be older than the listing's. */
  accepted: OnVersion | null;
  /** When a deadline moved, and left that claim stale. */
  staleAt: number | null;
  /** A `person` released the claim, a new `handover` began, or its holder was `absent` from the desk. */
  released: (Deed & { how: "person" | "handover" | "absent" }) | null;
  /** When a person marked it done, or closed its case. */
  kept: (Deed & { inTime: boolean }) | null;
  /** The findings on its case, and the reviews that were waived, while it was the case's last row. */
  findings: AuditFinding[];
  waivers: OnVersion[];
  /**
   * Of the whole case: `omitted` waits for a person (R7), a person `closed` it, or the drafter's version `left_out` closed
   * it. A row that is `not_listed` holds only a finding on a case that the ticket lacks, or a waiver of an empty ticket.
   */
  fate: "open" | "omitted" | "closed" | "left_out" | "not_listed";
  left: OnVersion | null;
}

/** A case from its listing until it leaves. One that comes back has another period. */
export type OpenPeriod = AuditRow[];

const deedOf = ({ by, at, version }: Pick<Claim, "by" | "at" | "version">): OnVersion => ({ by: by.name, at, version });

function rowOf(id: string, promise: Partial<Promised>, listed: OnVersion, fate: AuditRow["fate"] = "open"): AuditRow {
  const never = { replacedAt: null, accepted: null, staleAt: null, released: null, kept: null, left: null };
  return {
    case: id,
    promise: promise.text ?? null,
    due: promise.due ?? null,
    listed,
    ...never,
    findings: [],
    waivers: [],
    fate,
  };
}

class Audit {
  readonly periods: OpenPeriod[] = [];
  /** Each open case's period, and the last row of each of its promises. */
  private readonly open = new Map<string, { period: OpenPeriod; rows: AuditRow[] }>();
  private findings: AuditFinding[] = [];
  private ledger: Ledger = emptyLedger;

  add(event: LedgerEvent): void {
    this.ledger = evolve(this.ledger, event);
    if (event.type === "TicketRecorded") this.record(event);
    if (event.type === "CaseClaimed") this.accept(event);
    if (event.type === "CaseReleased") this.release(event.case, event, event.by.kind === "human" ? "person" : "absent");
    if (event.type === "HandoverStarted") for (const id of event.released) this.release(id, event, "handover");
    if (event.type === "PromiseKept") {
      const rows = this.open.get(event.case)?.rows ?? [];
      const owed = rows.find(({ promise, kept }) => promise === event.promise && !kept);
      keep(owed, event);
    }
    if (event.type === "ReviewRecorded") this.review(event);
    if (event.type === "FindingsDismissed") this.end((finding) => isDismissed(finding, event), event, "dismissed");
    if (event.type === "ReviewWaived") {
      const ids = this.open.size > 0 ? [...this.open.keys()] : ["-"];
      for (const id of ids) this.lastRow(id, deedOf(event)).waivers.push(deedOf(event));
    }
  }

  finish(): OpenPeriod[] {
    for (const id of this.ledger.omitted) for (const row of this.open.get(id)?.period ?? []) row.fate = "omitted";
    return this.periods;
  }

  private record(event: EventOf<"TicketRecorded">): void {
    for (const [from, to] of Object.entries(event.renamed ?? {})) {
      const open = this.open.get(from);
      if (open && this.open.delete(from)) this.open.set(to, open);
      for (const row of open?.period ?? []) row.case = to;
    }
    for (const open of event.cases) this.list(open, event);
    for (const id of event.closed) {
      const { period = [], rows = [] } = this.open.get(id) ?? {};
      for (const row of period) Object.assign(row, { fate: event.edit ? "closed" : "left_out", left: deedOf(event) });
      for (const row of event.edit ? rows : []) keep(row, event);
      this.open.delete(id);
    }
  }

  private list(listed: Case, event: EventOf<"TicketRecorded">): void {
    const { period, rows: before } = this.open.get(listed.id) ?? { period: [], rows: [] };
    if (period.length === 0) this.periods.push(period);
    const earlier = new Set(before);
    const claim = standingOf(this.ledger, listed) === "valid" && this.ledger.claims.get(listed.id);
    const promises: Partial<Promised>[] = listed.promises.length > 0 ? listed.promises : [{}];
    const rows = promises.map((promise) => {
      const row = rowOf(listed.id, promise, deedOf(event));
      const same = [...earlier].find((each) => each.promise === row.promise && each.due === row.due);
      if (same && earlier.delete(same)) return same;
      row.accepted = claim ? deedOf(claim) : null;
      row.kept = (promise.kept && before.find(({ due }) => due === row.due)?.kept) || null;
      period.push(row);
      return row;
    });
    for (const row of earlier) row.replacedAt = event.at;
    for (const row of claim ? [] : before) if (row.accepted && !row.released && !row.kept) row.staleAt ??= event.at;
    this.open.set(listed.id, { period, rows });
  }

  private accept(claim: Claim): void {
    const open = this.open.get(claim.case);
    if (!open) return;
    open.rows = open.rows.map((row) => {
      const { accepted, released, staleAt, listed, kept } = row;
      // A holder who says the same again has accepted nothing new.
      if (kept || (accepted && !released && staleAt === null && accepted.version >= listed.version)) return row;
      if (!accepted) return Object.assign(row, { accepted: deedOf(claim) });
      const next = { ...row, accepted: deedOf(claim), released: null, staleAt: null, findings: [], waivers: [] };
      open.period.push(next);
      return next;
    });
  }

  private release(id: string, { by, at }: LedgerEvent, how: NonNullable<AuditRow["released"]>["how"]): void {
    const accepted = this.open.get(id)?.period.filter((row) => row.accepted && !row.kept) ?? [];
    const last = accepted.at(-1);
    const rows = accepted.filter(
      (row) => row.accepted?.at === last?.accepted?.at && row.replacedAt === last?.replacedAt,
    );
    for (const row of rows) row.released ??= { by: by.name, at, how };
  }

  private review(event: EventOf<"ReviewRecorded">): void {
    const isSame = (a: OpenFinding, b: OpenFinding): boolean => a.number === b.number && a.case === b.case;
    this.end((finding) => !event.findings.some((each) => isSame(each, finding)), event, "cleared");
    for (const finding of event.findings.filter((each) => !this.findings.some((known) => isSame(each, known)))) {
      const found = { ...finding, at: event.at, ended: null };
      this.findings.push(found);
      this.lastRow(finding.case, deedOf(event)).findings.push(found);
    }
  }

  private end(ends: (finding: OpenFinding) => boolean, { by, at }: LedgerEvent, how: "dismissed" | "cleared"): void {
    for (const finding of this.findings.filter(ends)) finding.ended = { by: by.name, at, how };
    this.findings = this.findings.filter(({ ended }) => !ended);
  }

  private lastRow(id: string, deed: OnVersion): AuditRow {
    const listed = this.open.get(id)?.rows.at(-1);
    const row = listed ?? rowOf(id, {}, deed, "not_listed");
    if (!listed) this.periods.push([row]);
    return row;
  }
}

function keep(row: AuditRow | undefined, { by, at }: LedgerEvent): void {
  if (row?.promise) row.kept ??= { by: by.name, at, inTime: at <= (row.due ?? at) };
}

export function periodsOf(events: readonly LedgerEvent[]): OpenPeriod[] {
  const audit = new Audit();
  for (const event of events) audit.add(event);
  return audit.finish();
}

/** All that befell each case that was open at `since` or later, in the order in which they were first listed. */
export function auditOf(events: readonly LedgerEvent[], since = Number.NEGATIVE_INFINITY): AuditRow[] {
  const isCurrent = ({ left, fate, listed, findings }: AuditRow): boolean =>
    fate === "not_listed"
      ? listed.at >= since || findings.some(({ ended }) => (ended?.at ?? since) >= since)
      : (left?.at ?? since) >= since;
  return periodsOf(events).flat().filter(isCurrent);
}
