import type { Fact, Label } from "../../scenario/schema.js";
import { type Calendar, DAY, type Dice, dayOf } from "./calendar.js";
import type { Cast } from "./cast.js";
import { type Case, type Cases, fold, type ShiftEvent, type Utterance } from "./events.js";
import type { Line } from "./labels.js";

/** What a shift is made of. A ticket with `facts` is asked of the drafter, and one without is scripted. */
export type Entry =
  | ({ type: "said" } & Utterance)
  | { type: "ticket"; at: number; from: string; lines: Line[]; facts?: Fact[] | undefined }
  | { type: "review"; at: number; from: string; labels: Label[]; facts: Fact[] };

/** Something that may happen next. It returns false, and says nothing, when no case fits. */
export type Move = (day: Day) => boolean;

export type Moves = { weight: number; move: Move }[];
export const weighted = (...moves: [number, Move][]): Moves => moves.map(([weight, move]) => ({ weight, move }));

/** The lengths of time that people say in words, in minutes. */
export const SPANS = [20, 30, 45, 60, 90, 120, 180];
/** The ledger takes a bare time that is over 20 hours ahead for yesterday's, and any time is bare on its day. */
const FARTHEST_BARE = 19 * 60;
const RECENT_CASES = 6;
const ROOMY_MESSAGES_A_CASE = 5;

/** A desk's day as it unfolds: what has been said, what is true, and what is still to be said. */
export class Day {
  readonly entries: Entry[] = [];
  readonly cases: Cases = new Map();
  /** The ticket in force. */
  ticket = new Map<string, Line>();
  messages = 0;
  now: number;
  /** There are too few messages to spend several on opening one case. */
  readonly crowded: boolean;
  /** Nothing else happens to a case while a message about it is still to come, so that message has one reading. */
  private pending: { id: string; due: number; say(): void }[] = [];

  constructor(
    readonly cast: Cast,
    readonly calendar: Calendar,
    /** How many messages the day is to have. */
    readonly size: number,
    /** The ids of the cases that are still to open. */
    readonly unopened: string[],
    readonly dice: Dice,
  ) {
    this.now = calendar.start;
    this.crowded = size < ROOMY_MESSAGES_A_CASE * unopened.length;
  }

  say(from: string, events: ShiftEvent[], answers?: string): void {
    const said = { at: this.now, from, events, answers };
    this.entries.push({ type: "said", ...said });
    fold(this.cases, said, ++this.messages);
    const { start, length } = this.calendar;
    // The clock often stands still, so messages come in bursts.
    if (this.dice.chance(0.6)) this.now = start + Math.floor((length * this.messages) / this.size);
  }

  /** Has something said about a case after a few other messages, or with `Infinity` just before the next ticket. */
  later(id: string, say: () => void, messages = this.dice.between(1, 12)): void {
    this.pending.push({ id, due: this.messages + messages, say });
  }

  /** Says the first pending message that is due by the message with this number. False when there is none. */
  sayPending(by = this.messages): boolean {
    const next = this.pending.find(({ due }) => due <= by);
    this.pending = this.pending.filter((each) => each !== next);
    next?.say();
    return next !== undefined;
  }

  /** How many messages have been said, or are sure to be. */
  get committed(): number {
    return this.messages + this.pending.length;
  }

  /** A case that fits. Talk favours the latest cases, so that what was said of the others falls far back. */
  find(fits: (each: Case) => boolean): Case | undefined {
    const busy = new Set(this.pending.map(({ id }) => id));
    const free = [...this.cases.values()].filter((each) => !busy.has(each.id) && fits(each));
    if (free.length === 0) return undefined;
    return this.dice.pick(this.dice.chance(0.6) ? free.slice(-RECENT_CASES) : free);
  }

  reporter(): string {
    return this.dice.pick(this.dice.chance(0.75) ? this.cast.reporters : this.cast.people);
  }

  /** One of these, but not `not`. */
  other<T>(items: Iterable<T>, not: T | null): T | undefined {
    const others = [...items].filter((item) => item !== not);
    return others.length > 0 ? this.dice.pick(others) : undefined;
  }

  /** Whether a case may be promised this time, and a ticket that follows the prompt would mean it. */
  mayPromise(time: number, known?: Case): boolean {
    // The ledger reads a bare time that the last ticket gave too as the same instant, even a day later.
    const repeated = known?.values.due?.some((earlier) => earlier !== null && (time - earlier) % DAY === 0);
    const tooLate = dayOf(time) > dayOf(this.now) ? time % DAY > FARTHEST_BARE : time - this.now > FARTHEST_BARE;
    return time >= this.now + 15 && time % DAY !== 0 && !tooLate && !repeated;
  }

  /** A time ahead that the case has not had. */
  newTime(known?: Case): number {
    const { dice, now, calendar } = this;
    for (let tries = 0; ; tries++) {
      // A case that has moved very often has used up the round times.
      const step = tries < 20 ? dice.pick([30, 30, 15, 10, 5]) : 1;
      const soon = dice.between(now + 30, Math.max(now, calendar.start + calendar.length) + 180);
      const later = (dayOf(now) + dice.pick([1, 1, 1, 2])) * DAY + dice.between(8 * 60, 17 * 60);
      const round = Math.ceil((dice.chance(0.75) ? soon : later) / step) * step;
      const time = now % 5 === 0 && dice.chance(0.4) ? now + dice.pick(SPANS) : round;
      if (this.mayPromise(time, known)) return time;
    }
  }
}
