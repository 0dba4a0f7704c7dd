import { type AuditRow, type OpenPeriod, periodsOf } from "./audit.js";
import { type Clock, showTime } from "./clock.js";
import type { Case, Finding, LedgerEvent } from "./events.js";
import { type Language, type Phrase, phrase, type Values } from "./languages/index.js";
import { type Ledger, pastOf } from "./state.js";
import { quoted } from "./text.js";

export interface WordingSetting extends Clock {
  language: Language;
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

  protected due(due: number | null | undefined): string {
    return due == null ? this.say("no_due") : this.say("due", { time: this.time(due) });
  }

  protected about(id: string, name: Phrase, values: Values = {}, ledger = this.ledger): string {
    const claim = ledger.claims.get(id);
    return this.say(name, {
      case: quoted(id),
      due: this.due(ledger.cases.get(id)?.due),
      holder: claim && quoted(claim.by.name),
      was: this.due(claim?.due),
      ...values,
    });
  }
}

/** A room lives for months, so the history of every case tells only of so many that have left. */
const MAX_LEFT = 30;

/** The answers to `history`. */
export class History extends Wording {
  /** A line for each case. Those that left come first, the latest on top, since their ids are the ones that nobody knows. */
  ofAll(): string[] {
    const periods = periodsOf(pastOf(this.ledger));
    const leftIn = ([row]: OpenPeriod): number => row?.left?.version ?? 0;
    const left = periods.filter(leftIn).sort((a, b) => leftIn(b) - leftIn(a));
    const told = [...left.slice(0, MAX_LEFT), ...periods.filter((period) => !leftIn(period))];
    return [this.say("all_history", { limit: MAX_LEFT }), ...told.map((period) => this.summary(period))];
  }

  ofCase(id: string): string[] {
    const lines: string[] = [];
    let listed: Case | undefined;
    let [holder, omitted, found] = ["", false, ""];
    for (const event of pastOf(this.ledger)) {
      const told = (name: Phrase, values: Values = {}): string => this.told(event, name, { holder, ...values });
      if (event.type === "TicketRecorded") {
        const open = event.cases.find((each) => each.id === id);
        if (event.edit?.case === id) lines.push(told("was_edited"));
        if (event.closed.includes(id)) lines.push(told("was_closed"));
        if (open && (open.promise !== listed?.promise || open.due !== listed.due))
          lines.push(told("was_listed", this.terms(open)));
        if (event.stale.includes(id)) lines.push(told("was_stale"));
        if (event.omitted?.includes(id) && !omitted) lines.push(told("was_omitted"));
        [listed, omitted] = [open, Boolean(event.omitted?.includes(id))];
      } else if (event.type === "ReviewRecorded") {
        const why = event.findings
          .filter((finding) => finding.case === id)
          .map(reasonOf)
          .join("; ");
        if (event.binding && why && why !== found) lines.push(told("was_found", { why }));
        found = why;
      } else if (event.type === "HandoverStarted") {
        if (event.released.includes(id)) lines.push(told("was_reset"));
      } else if ("case" in event && event.case === id) {
        if (event.type === "CaseClaimed") {
          holder = quoted(event.by.name);
          lines.push(told("was_accepted", this.terms(event)));
        } else if (event.type === "CaseReleased") {
          lines.push(told(event.by.kind === "human" ? "was_released" : "was_orphaned"));
        } else if (event.type === "CaseKept") {
          omitted = false;
          lines.push(told("was_kept"));
        } else if (event.type === "FindingsDismissed") {
          found = "";
          lines.push(told("was_dismissed"));
        }
      }
    }
    return [this.about(id, lines.length > 0 ? "history" : "no_history"), ...lines];
  }

  private told(event: LedgerEvent, name: Phrase, values: Values): string {
    const version = "version" in event ? event.version : undefined;
    return this.say(name, { at: this.time(event.at), by: quoted(event.by.name), version, ...values });
  }

  private terms({ promise, due }: Pick<Case, "promise" | "due">): Values {
    return { promise: quoted(promise ?? "-"), due: this.due(due) };
  }

  private summary(period: OpenPeriod): string {
    const last = period.at(-1) as AuditRow;
    const { left } = last;
    const fate = this.say(`fate_${last.fate}`, left ? { by: quoted(left.by), at: this.time(left.at) } : {});
    const accepted = this.acceptance(period.findLast((row) => row.accepted));
    return this.say("summary", { case: quoted(last.case), ...this.terms(last), accepted, fate });
  }

  private acceptance(row: AuditRow | undefined): string {
    if (!row?.accepted) return this.say("never_accepted");
    const holder = quoted(row.accepted.by);
    if (row.released) return this.say("accepted_released", { holder, at: this.time(row.released.at) });
    return this.say(row.staleAt === null ? "accepted" : "accepted_stale", {
      holder,
      at: this.time(row.staleAt ?? row.accepted.at),
    });
  }
}
