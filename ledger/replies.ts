import { MAX_CASES, writeCaseLine } from "./block.js";
import { addDays, HOUR, localAt, MINUTE } from "./clock.js";
import { MAX_COMMANDS } from "./commands.js";
import { MAX_PROMISE } from "./edits.js";
import type { Case, EventOf, Fault, LedgerEvent } from "./events.js";
import { History, reasonOf, Wording, type WordingSetting } from "./history.js";
import {
  awaitsReview,
  bindingFindingsOf,
  duesOf,
  type Ledger,
  overruledBy,
  owedOn,
  reviewStateOf,
  standingOf,
  statusOf,
} from "./state.js";
import { quoted, sameName } from "./text.js";

type Recorded = EventOf<"TicketRecorded">;

const when = (holds: unknown, line: string): string[] => (holds ? [line] : []);

/** Words the ledger's events, against the ledger as it stands after them. `short` leaves out the verdict on each. */
export class Replies extends Wording {
  constructor(
    ledger: Ledger,
    setting: WordingSetting,
    private readonly short = false,
  ) {
    super(ledger, setting);
  }

  /** The lines that answer an event. `before` is the ledger that it found. */
  to(event: LedgerEvent, before: Ledger): string[] {
    const by = quoted(event.by.name);
    switch (event.type) {
      case "TicketRecorded":
        return event.edit ? this.edited(event, event.edit, before) : this.recorded(event, before);
      case "TicketRefused":
        return [this.refused(event)];
      case "CaseKept":
        return [this.about(event.case, "kept", { by }), ...this.lineOf(event.case, "keep"), ...this.verdict()];
      case "PromiseKept": {
        const late = (event.due ?? event.at) < event.at;
        const values = { by, promise: quoted(event.promise), was: this.due(event.due) };
        const owed = owedOn(this.ledger.cases.get(event.case) as Case).length > 0;
        return [
          this.about(event.case, late ? "done_late" : "done", values),
          this.about(event.case, owed ? "still_owed" : "all_done"),
        ];
      }
      case "ReviewRecorded": {
        if (!event.binding) return [];
        const cleared = event.findings.length === 0 && before.findings.length > 0;
        const waited = reviewStateOf(before) !== reviewStateOf(this.ledger) && this.ledger.review.checker;
        if (!cleared && !waited && event.findings.length === 0) return [];
        return [...when(cleared, this.say("no_findings")), ...this.verdict(), ...this.findings()];
      }
      case "ReviewWaived":
        return [...when(event.version > 0, this.say("waived", { by })), ...this.verdict()];
      case "CheckerSeated":
        return [];
      case "FindingsDismissed":
        return [this.about(event.case, "dismissed", { by }), ...this.verdict()];
      case "EditRefused":
        return [
          event.fault ? this.say("bad_edit", { cause: this.cause(event.fault) }) : this.about(event.case, event.result),
        ];
      case "CaseClaimed":
        return [this.about(event.case, "claimed"), ...this.hint(event.case), ...this.verdict()];
      case "ClaimRefused":
        return [this.about(event.case, event.result, { version: event.version })];
      case "CaseReleased":
        return [this.about(event.case, event.by.kind === "human" ? "released" : "holder_left", { by }, before)];
      case "ReleaseRefused":
        return [this.about(event.case, this.ledger.claims.has(event.case) ? "not_holder" : "not_held")];
      case "HandoverStarted":
      case "HandoverRefused":
        return [this.say(event.result, { by })];
      case "StatusGiven":
        return this.status(new Set(event.urgent));
      case "HistoryGiven": {
        const history = new History(this.ledger, this.setting);
        return event.case === undefined ? history.ofAll() : history.ofCase(event.case);
      }
      case "ReminderGiven":
        return [this.reminder(event)];
      case "HelpGiven":
        return [...this.claimHint(event.case), this.say("help", { limit: MAX_COMMANDS }), this.say("help_edits")];
    }
  }

  /** Whether the handover is complete, with a line for each rule that holds it up. */
  verdict(): string[] {
    if (this.short) return [];
    if (this.ledger.version === 0) return [this.say("nothing_yet")];
    const { complete, unclaimed, overdue, review } = statusOf(this.ledger, this.setting.now);
    const late = when(overdue.length > 0, this.say("held_overdue", { cases: overdue.join(", ") }));
    const unreviewed = review === "waived" || (review === "none" && this.setting.safeguards);
    if (complete)
      return [[this.say("complete"), ...(unreviewed ? [this.say(`review_${review}`)] : [])].join(" "), ...late];
    const disputed = new Set(bindingFindingsOf(this.ledger).map((finding) => quoted(finding.case)));
    const causes = [
      ["incomplete", unclaimed],
      ["undecided", [...this.ledger.omitted]],
      ["disputed", [...disputed]],
    ] as const;
    return [
      ...causes.flatMap(([name, ids]) => when(ids.length > 0, this.say(name, { cases: ids.join(", ") }))),
      ...when(awaitsReview(review), this.say("unreviewed", { why: this.say(`review_${review}`) })),
      ...late,
    ];
  }

  private reminder({ case: id, due, overdue }: EventOf<"ReminderGiven">): string {
    const open = this.ledger.cases.get(id) as Case;
    const promise = quoted(owedOn(open).find((each) => each.due === due)?.text ?? "");
    const values = { due: this.due(due), promise, minutes: Math.floor((due - this.setting.now) / MINUTE) };
    if (standingOf(this.ledger, open) === "valid")
      return this.about(id, overdue ? "remind_room" : "remind_holder", values);
    return `${this.about(id, "reminder", values)} ${this.urgency(due)}`;
  }

  private hint(id: string): string[] {
    const owner = this.ledger.cases.get(id)?.owner;
    const holder = this.ledger.claims.get(id)?.by.name;
    return owner && holder && !sameName(owner, holder) ? [this.about(id, "hint", { owner: quoted(owner) })] : [];
  }

  /** It shows the time, since that is what the claim would accept. */
  private claimHint(id = ""): string[] {
    return when(this.ledger.cases.has(id), this.about(id, "no_claim"));
  }

  private urgency(due: number | null): string {
    const minutes = Math.floor((Number(due) - this.setting.now) / MINUTE);
    return this.say(minutes < 0 ? "overdue" : "urgent", { minutes });
  }

  private standing(open: Case, urgent: boolean): string {
    const line = this.about(open.id, standingOf(this.ledger, open));
    return urgent ? `${line} ${this.urgency(open.due)}` : line;
  }

  /** R7: each case that waits for a person's word, with its holder. */
  private omissions(): string[] {
    const { omitted, proposed, cases, claims, edits } = this.ledger;
    return [...omitted].map((id) => {
      const line = proposed.find((each) => each.id === id);
      const name = !line ? "omitted" : !cases.has(id) ? "relisted" : line.undoes ? "put_back" : "reduced";
      return this.about(id, name, {
        held: this.about(id, claims.has(id) ? "held" : "unheld"),
        promise: quoted(line?.promise ?? "-", MAX_PROMISE),
        by: quoted(edits.get(id)?.by ?? ""),
      });
    });
  }

  /** The findings that hold up the handover, or those on one case. */
  private findings(id?: string): string[] {
    const open = bindingFindingsOf(this.ledger).filter((finding) => id === undefined || finding.case === id);
    const lines = open.map(({ number, version, ...finding }) =>
      this.about(finding.case, "finding", { why: reasonOf(finding), number, version }),
    );
    return [...lines, ...when(lines.length > 0, this.say("to_dismiss"))];
  }

  /** What a version changed that the line alone does not show: a real id, a time long past, a promise that went. */
  private notes({ cases, renamed = {}, edit }: Recorded, before: Ledger): string[] {
    const renames = Object.entries(renamed).map(([from, id]) => this.about(id, "renamed", { from }));
    const notes = cases.flatMap((open) => {
      const was = before.cases.get(open.id) ?? { promises: [] };
      const past = duesOf(open).find((due) => due < this.setting.now - 2 * HOUR && !duesOf(was).includes(due));
      const fewer = edit && owedOn(open).length < owedOn(was).length;
      return [
        ...when(past, this.about(open.id, "long_past", { due: this.due(past) })),
        ...when(fewer, this.about(open.id, "fewer", { promise: quoted(before.cases.get(open.id)?.promise ?? "") })),
      ];
    });
    return [...renames, ...notes];
  }

  /** The whole line of a case, from which an agent that gets only text can follow an edit. */
  private lineOf(id: string, name: "add" | "move" | "keep"): string[] {
    const open = this.ledger.cases.get(id) as Case;
    return [this.say(name, { line: quoted(writeCaseLine(open), Number.POSITIVE_INFINITY) })];
  }

  private closed(ids: readonly string[], before: Ledger): string[] {
    const held = ids.filter((id) => before.claims.has(id)).map((id) => this.about(id, "was_held", {}, before));
    return [...when(ids.length > 0, this.say("closed", { cases: ids.join(", ") })), ...held];
  }

  /** The verdict after a version, which of these cases are urgent, and how to take one. */
  private outlook(cases: readonly Case[]): string[] {
    const status = statusOf(this.ledger, this.setting.now);
    const urgent = new Set(status.urgent);
    return [
      ...this.verdict(),
      ...cases.filter(({ id }) => urgent.has(id)).map((open) => this.standing(open, true)),
      ...when(status.unclaimed.length > 0 && !this.short, this.say("to_claim")),
    ];
  }

  private recorded(event: Recorded, before: Ledger): string[] {
    const { cases, stale, closed } = event;
    const wasHeld = closed.some((id) => before.claims.has(id));
    const overruled = overruledBy(before, this.ledger.cases);
    return [
      this.say("recorded", { count: cases.length }),
      ...this.closed(closed, before),
      ...when(wasHeld, this.say("to_reopen")),
      ...this.notes(event, before),
      ...this.omissions(),
      ...overruled.map((id) => this.about(id, "overruled", { by: quoted(String(before.edits.get(id)?.by)) })),
      ...stale.map((id) => this.about(id, "went_stale")),
      ...cases.flatMap(({ id }) => this.hint(id)),
      ...this.outlook(cases),
    ];
  }

  private edited(event: Recorded, { name, case: id }: NonNullable<Recorded["edit"]>, before: Ledger): string[] {
    const { cases, stale, closed, by } = event;
    // The line does not show when a day ends, or that a promise has no deadline.
    const unseen = this.ledger.cases.get(id)?.promises.some(({ due, day }) => day || due === null);
    return [
      this.say("edited", { count: cases.length, by: quoted(by.name) }),
      ...(name === "close"
        ? this.closed(closed, before)
        : [...this.lineOf(id, name), ...when(unseen, this.about(id, "now_due"))]),
      ...this.notes(event, before),
      ...stale.map(() => this.about(id, "went_stale")),
      ...this.outlook(cases.filter((open) => open.id === id)),
      ...this.findings(id),
    ];
  }

  private cause({ cause, text }: Omit<Fault, "line">): string {
    const { now, zone } = this.setting;
    const date = addDays(localAt(now, zone).date, 1);
    const readings = text.split("\n").map((reading) => `"${quoted(reading, MAX_PROMISE)}"`);
    const limits = { limit: MAX_CASES, length: MAX_PROMISE };
    return this.say(cause, { text: quoted(text), readings: readings.join(" · "), date, zone, ...limits });
  }

  private refused({ result, version, fault }: EventOf<"TicketRefused">): string {
    if (result === "not_drafter") return this.say(result);
    const cause = fault && this.cause(fault);
    return `${this.say("refused")} ${this.say(result, { version, line: fault?.line, cause })}`;
  }

  private status(urgent: ReadonlySet<string>): string[] {
    const cases = [...this.ledger.cases.values()];
    return [
      ...this.verdict(),
      ...cases.map((open) => this.standing(open, urgent.has(open.id))),
      ...cases.flatMap(({ id }) => this.hint(id)),
      ...this.omissions(),
      ...this.findings(),
    ];
  }
}
