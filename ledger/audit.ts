import type { Case, EventOf, LedgerEvent } from "./events.js";
import type { Claim } from "./state.js";

/** Who did something, and when. Instants are epoch milliseconds. */
export interface Deed {
  by: string;
  at: number;
}

/**
 * One promise of a case, with one acceptance of it. A promise that several people held in turn has a row for each.
 * Null is what never happened.
 */
export interface AuditRow {
  case: string;
  promise: string | null;
  due: number | null;
  /** The version that first listed this promise. */
  listed: Deed & { version: number };
  /** A claim covers every wording with its due time, so its version may be older than the listing's. */
  accepted: (Deed & { version: number }) | null;
  /** When the promise moved, and left that claim stale. */
  staleAt: number | null;
  released: Deed | null;
  /** Of the whole case: `omitted` is open but left out (R7), a person `closed` it, or the drafter's version `left_out` closed it. */
  fate: "open" | "omitted" | "closed" | "left_out";
  left: (Deed & { version: number }) | null;
}

/** A case from its listing until it leaves. One that comes back has another period. */
export type OpenPeriod = AuditRow[];

const deedOf = ({ by, at, version }: Claim | EventOf<"TicketRecorded">): AuditRow["listed"] => ({
  by: by.name,
  at,
  version,
});

class Audit {
  readonly periods: OpenPeriod[] = [];
  private readonly open = new Map<string, OpenPeriod>();
  /** Each claim that stands, with the last row that it covered. */
  private readonly claims = new Map<string, { claim: Claim; row: AuditRow }>();
  private omitted: readonly string[] = [];

  add(event: LedgerEvent): void {
    if (event.type === "TicketRecorded") {
      for (const open of event.cases) this.list(open, event);
      for (const id of event.closed) this.close(id, event);
    }
    if (event.type === "TicketRecorded" || event.type === "CaseKept") this.omitted = event.omitted ?? [];
    if (event.type === "CaseClaimed") this.accept(event);
    if (event.type === "CaseReleased") this.release(event.case, event);
    if (event.type === "HandoverStarted") for (const id of event.released) this.release(id, event);
  }

  finish(): OpenPeriod[] {
    for (const row of this.omitted.flatMap((id) => this.open.get(id) ?? [])) row.fate = "omitted";
    return this.periods;
  }

  private list({ id, promise, due }: Case, event: EventOf<"TicketRecorded">): void {
    const period = this.open.get(id) ?? [];
    const last = period.at(-1);
    if (last?.promise === promise && last.due === due) return;
    if (!last) this.periods.push(period);
    const row: AuditRow = {
      case: id,
      promise,
      due,
      listed: deedOf(event),
      accepted: null,
      staleAt: null,
      released: null,
      fate: "open",
      left: null,
    };
    period.push(row);
    this.open.set(id, period);
    const held = this.claims.get(id);
    if (held?.claim.due === due) this.cover(row, held.claim);
    else if (held) held.row.staleAt ??= event.at;
  }

  private cover(row: AuditRow, claim: Claim): void {
    row.accepted = deedOf(claim);
    this.claims.set(claim.case, { claim, row });
  }

  private accept(claim: Claim): void {
    const period = this.open.get(claim.case);
    const last = period?.at(-1);
    // A holder who says the same again has accepted nothing new.
    if (!period || !last || (last.accepted && !last.released && last.accepted.version >= last.listed.version)) return;
    if (last.accepted) period.push({ ...last, released: null });
    this.cover(period.at(-1) as AuditRow, claim);
  }

  private release(id: string, { by, at }: LedgerEvent): void {
    const held = this.claims.get(id);
    if (held) held.row.released = { by: by.name, at };
    this.claims.delete(id);
  }

  private close(id: string, event: EventOf<"TicketRecorded">): void {
    for (const row of this.open.get(id) ?? []) {
      row.fate = event.edit ? "closed" : "left_out";
      row.left = deedOf(event);
    }
    this.open.delete(id);
    this.claims.delete(id);
  }
}

export function periodsOf(events: readonly LedgerEvent[]): OpenPeriod[] {
  const audit = new Audit();
  for (const event of events) audit.add(event);
  return audit.finish();
}

/** The whole story of each case that was open at `since` or later, in the order in which they were first listed. */
export function auditOf(events: readonly LedgerEvent[], since = Number.NEGATIVE_INFINITY): AuditRow[] {
  return periodsOf(events)
    .flat()
    .filter(({ left }) => left === null || left.at >= since);
}
