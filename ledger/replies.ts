import { MAX_CASES } from "./block.js";
import { addDays, type Clock, localAt, MINUTE, showTime } from "./clock.js";
import { MAX_COMMANDS } from "./commands.js";
import type { Case, EventOf, LedgerEvent, Status } from "./events.js";
import type { Language, Values } from "./languages/index.js";
import { type Phrase, phrase } from "./phrases.js";
import { type Ledger, pastOf, standingOf, statusOf } from "./state.js";
import { quoted, sameName } from "./text.js";

/** Words the ledger's events, against the ledger as it stands after them. */
export class Replies {
  constructor(
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly language: Language,
  ) {}

  to(event: LedgerEvent): string {
    return this.lines(event).join("\n");
  }

  private lines(event: LedgerEvent): string[] {
    const by = quoted(event.by.name);
    switch (event.type) {
      case "TicketRecorded":
        return this.recorded(event);
      case "TicketRefused":
        return [this.refused(event)];
      case "CaseClaimed":
        return [
          this.about(event.case, "claimed", { version: event.version }),
          ...this.hint(event.case),
          this.verdict(statusOf(this.ledger, this.clock.now)),
        ];
      case "ClaimRefused":
        return [this.about(event.case, event.result, { version: event.version })];
      case "CaseReleased":
        return [this.about(event.case, "released", { by, holder: quoted(event.holder.name) })];
      case "ReleaseRefused":
        return [this.about(event.case, this.ledger.claims.has(event.case) ? "not_holder" : "not_held")];
      case "HandoverStarted":
      case "HandoverRefused":
        return [this.say(event.result, { by })];
      case "StatusGiven":
        return this.status(event);
      case "HistoryGiven":
        return this.history(event.case);
      case "ReminderGiven": {
        const minutes = Math.floor((event.due - this.clock.now) / MINUTE);
        return [`${this.about(event.case, "reminder")} ${this.say(event.overdue ? "overdue" : "urgent", { minutes })}`];
      }
      case "HelpGiven":
        return [...this.claimHint(event.case), this.say("help", { limit: MAX_COMMANDS })];
    }
  }

  private say(name: Phrase, values: Values = {}): string {
    const { version } = this.ledger;
    return phrase(this.language, name, { version, current: version, next: version + 1, ...values });
  }

  private due(due: number | null | undefined): string {
    return due == null ? this.say("no_due") : this.say("due", { time: showTime(due, this.clock) });
  }

  private about(id: string, name: Phrase, values: Values = {}): string {
    const claim = this.ledger.claims.get(id);
    return this.say(name, {
      case: quoted(id),
      due: this.due(this.ledger.cases.get(id)?.due),
      holder: claim && quoted(claim.by.name),
      was: this.due(claim?.due),
      ...values,
    });
  }

  private hint(id: string): string[] {
    const owner = this.ledger.cases.get(id)?.owner;
    const holder = this.ledger.claims.get(id)?.by.name;
    return owner && holder && !sameName(owner, holder) ? [this.about(id, "hint", { owner: quoted(owner) })] : [];
  }

  /** It shows the time, since that is what the claim would accept. */
  private claimHint(id = ""): string[] {
    return this.ledger.cases.has(id) ? [this.about(id, "no_claim")] : [];
  }

  private verdict({ complete, unclaimed }: Status): string {
    if (this.ledger.version === 0) return this.say("nothing_yet");
    return this.say(complete ? "complete" : "incomplete", { cases: unclaimed.join(", ") });
  }

  private standing(open: Case, urgent: boolean): string {
    const line = this.about(open.id, standingOf(this.ledger, open));
    if (!urgent) return line;
    const minutes = Math.floor((Number(open.due) - this.clock.now) / MINUTE);
    return `${line} ${this.say(minutes < 0 ? "overdue" : "urgent", { minutes })}`;
  }

  private recorded({ cases, stale, closed }: EventOf<"TicketRecorded">): string[] {
    const status = statusOf(this.ledger, this.clock.now);
    const urgent = new Set(status.urgent);
    return [
      this.say("recorded", { count: cases.length }),
      ...(closed.length > 0 ? [this.say("closed", { cases: closed.join(", ") })] : []),
      ...stale.map((id) => this.about(id, "went_stale")),
      ...cases.flatMap(({ id }) => this.hint(id)),
      this.verdict(status),
      ...cases.filter(({ id }) => urgent.has(id)).map((open) => this.standing(open, true)),
      ...(status.complete ? [] : [this.say("to_claim")]),
    ];
  }

  private refused({ result, version, fault }: EventOf<"TicketRefused">): string {
    if (result === "not_drafter") return this.say(result);
    const date = addDays(localAt(this.clock.now, this.clock.zone).date, 1);
    const cause =
      fault && this.say(fault.cause, { text: quoted(fault.text), date, zone: this.clock.zone, limit: MAX_CASES });
    return `${this.say("refused")} ${this.say(result, { version, line: fault?.line, cause })}`;
  }

  private status(status: Status): string[] {
    const urgent = new Set(status.urgent);
    const cases = [...this.ledger.cases.values()];
    return [
      this.verdict(status),
      ...cases.map((open) => this.standing(open, urgent.has(open.id))),
      ...cases.flatMap(({ id }) => this.hint(id)),
    ];
  }

  private history(id: string): string[] {
    const lines: string[] = [];
    let listed: Case | undefined;
    for (const event of pastOf(this.ledger)) {
      const tell = (name: Phrase, values: Values = {}): void => {
        lines.push(this.say(name, { at: showTime(event.at, this.clock), by: quoted(event.by.name), ...values }));
      };
      const terms = ({ promise, due }: Pick<Case, "promise" | "due">): Values => ({
        promise: quoted(promise ?? "-"),
        due: this.due(due),
      });
      if (event.type === "TicketRecorded") {
        const open = event.cases.find((each) => each.id === id);
        if (event.closed.includes(id)) tell("was_closed", { version: event.version });
        if (open && (open.promise !== listed?.promise || open.due !== listed.due)) {
          tell("was_listed", { version: event.version, ...terms(open) });
        }
        listed = open;
      } else if (event.type === "CaseClaimed" && event.case === id) {
        tell("was_accepted", { version: event.version, holder: quoted(event.by.name), ...terms(event) });
      } else if (event.type === "CaseReleased" && event.case === id) {
        tell("was_released", { holder: quoted(event.holder.name) });
      } else if (event.type === "HandoverStarted" && event.released.includes(id)) {
        tell("was_reset");
      }
    }
    return [this.about(id, lines.length > 0 ? "history" : "no_history"), ...lines];
  }
}
