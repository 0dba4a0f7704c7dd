import { type AuditRow, type OpenPeriod, periodsOf } from "./audit.js";
import { type Clock, showTime } from "./clock.js";
import type { Case, Finding, LedgerEvent, OpenFinding } from "./events.js";
import { type Language, type Phrase, phrase, type Values } from "./languages/index.js";
import { duesOf, isDismissed, type Ledger, owedOn, pastOf } from "./state.js";
import { quoted } from "./text.js";

export interface WordingSetting extends Clock {
  language: Language;
  safeguards?: boolean | undefined;
}

export const reasonOf = ({ kind, why }: Finding): string => quoted([kind, why].filter(Boolean).join(", "), 160) || "-";

/** Fills in the ledger's phrases, against the ledger as it stands. */
export class Wording {
  constructor(
    protected readonly ledger: Ledger,
    protected readonly setting: WordingSetting,
  ) {}

  protected say(name: Phrase, values: Values = {}): string {
    const { version } = this.ledger;
    return phrase(this.setting.language, name, { version, current: version, next: version + 1, ...values });
  }

  protected time(at: number): string {
    return showTime(at, this.setting);
  }

  protected due(...dues: (number | null | undefined)[]): string {
    const times = dues.flatMap((due) => (due == null ? [] : [this.time(due)]));
    return times.length === 0 ? this.say("no_due") : this.say("due", { time: times.join("; ") });
  }

  protected about(id: string, name: Phrase, values: Values = {}, ledger = this.ledger): string {
    const claim = ledger.claims.get(id);
    const { promises = [] } = ledger.cases.get(id) ?? {};
    const owed = duesOf({ promises });
    return this.say(name, {
      case: quoted(id),
      // A case whose promises were all kept still had their times.
      due: this.due(...(owedOn({ promises }).length > 0 ? owed : promises.map(({ due }) => due))),
      holder: claim && quoted(claim.by.name),
      was: this.due(...(claim?.dues ?? [])),
      ...values,
    });
  }
}

/** A room lives for months, so the history of every case tells only of so many that have left. */
const MAX_LEFT = 30;

const sameDeadlines = (a: Case, b: Case): boolean => a.promises.every(({ due }, at) => due === b.promises[at]?.due);

/** The answers to `history`. */
export class History extends Wording {
  /** A line for each case. Those that left come first, the latest on top, since their ids are the ones that nobody knows. */
  ofAll(): string[] {
    const periods = periodsOf(pastOf(this.ledger)).filter(([row]) => row?.fate !== "not_listed");
    const leftIn = ([row]: OpenPeriod): number => row?.left?.version ?? 0;
    const left = periods.filter(leftIn).sort((a, b) => leftIn(b) - leftIn(a));
    const told = [...left.slice(0, MAX_LEFT), ...periods.filter((period) => !leftIn(period))];
    return [this.say("all_history", { limit: MAX_LEFT }), ...told.map((period) => this.summary(period))];
  }

  ofCase(id: string): string[] {
    const lines: string[] = [];
    const past = pastOf(this.ledger);
    // A case keeps the history that it had under a provisional id.
    const renames = past.flatMap((event) =>
      event.type === "TicketRecorded" ? Object.entries(event.renamed ?? {}) : [],
    );
    const ids = [id, ...renames.flatMap(([from, to]) => (to === id ? [from] : []))];
    const among = (some: readonly string[] = []): boolean => ids.some((each) => some.includes(each));
    let listed: Case | undefined;
    let found: OpenFinding[] = [];
    let [holder, omitted] = ["", false];
    for (const event of past) {
      const tell = (name: Phrase, values: Values = {}): unknown =>
        lines.push(this.told(event, name, { holder, ...values }));
      if (event.type === "TicketRecorded") {
        const open = event.cases.find((each) => ids.includes(each.id));
        if (event.edit && ids.includes(event.edit.case)) tell("was_edited");
        for (const from of ids) if (event.renamed?.[from]) tell("was_renamed", { from, case: event.renamed[from] });
        if (among(event.closed)) tell("was_closed");
        if (open && (open.promise !== listed?.promise || !sameDeadlines(open, listed)))
          tell("was_listed", this.terms(open.promise, duesOf(open)));
        if (among(event.stale)) tell("was_stale");
        if (among(event.omitted) && !omitted) tell("was_omitted");
        [listed, omitted] = [open, among(event.omitted)];
      } else if (event.type === "ReviewRecorded") {
        const own = event.findings.filter((finding) => ids.includes(finding.case));
        const why = own.map(reasonOf).join("; ");
        if (event.binding && why && why !== found.map(reasonOf).join("; ")) tell("was_found", { why });
        found = own;
      } else if (event.type === "HandoverStarted") {
        if (among(event.released)) tell("was_reset");
      } else if ("case" in event && among([String(event.case)])) {
        if (event.type === "CaseClaimed") {
          holder = quoted(event.by.name);
          tell("was_accepted", this.terms(event.promise, event.dues));
        } else if (event.type === "CaseReleased") tell(event.by.kind === "human" ? "was_released" : "was_orphaned");
        else if (event.type === "PromiseKept") tell("was_done", this.terms(event.promise, [event.due]));
        else if (event.type === "CaseKept") {
          omitted = false;
          tell("was_kept");
        } else if (event.type === "FindingsDismissed") {
          found = found.filter((finding) => !isDismissed(finding, event));
          tell("was_dismissed");
        }
      }
    }
    return [this.about(id, lines.length > 0 ? "history" : "no_history"), ...lines];
  }

  private told(event: LedgerEvent, name: Phrase, values: Values): string {
    const version = "version" in event ? event.version : undefined;
    return this.say(name, { at: this.time(event.at), by: quoted(event.by.name), version, ...values });
  }

  private terms(promise: string | null, dues: (number | null)[]): Values {
    return { promise: quoted(promise ?? "-"), due: this.due(...dues) };
  }

  private summary(period: OpenPeriod): string {
    const last = period.at(-1) as AuditRow;
    const { left } = last;
    const latest = period.filter(
      ({ replacedAt, released }) => replacedAt === null && (!released || released === last.released),
    );
    const promise = [...new Set(latest.map((row) => row.promise))].join("; ");
    const fate = this.say(`fate_${last.fate}`, left ? { by: quoted(left.by), at: this.time(left.at) } : {});
    const accepted = this.acceptance(period.findLast((row) => row.accepted));
    const dues = latest.map(({ due }) => due);
    return this.say("summary", { case: quoted(last.case), ...this.terms(promise || null, dues), accepted, fate });
  }

  private acceptance(row: AuditRow | undefined): string {
    if (!row?.accepted) return this.say("never_accepted");
    const holder = quoted(row.accepted.by);
    if (row.released) return this.say("accepted_released", { holder, at: this.time(row.released.at) });
    if (row.staleAt !== null) return this.say("accepted_stale", { holder, at: this.time(row.staleAt) });
    return this.say("accepted", { holder, at: this.time(row.accepted.at) });
  }
}
