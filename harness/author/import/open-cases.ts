import { has } from "../../../agents/chat/lexicon.js";
import { namesOf } from "../../../agents/chat/names.js";
import { closingIn, phrasesOf, sentencesOf } from "../../../agents/chat/sentences.js";
import { Subjects } from "../../../agents/chat/subjects.js";
import { dayIn, timeIn, wallOf } from "../../../agents/chat/times.js";
import { daysIn, findTimes, HOUR, MINUTE } from "../../../ledger/index.js";
import type { Placed } from "./timeline.js";

const DAY = 24 * HOUR;
/** A case that nobody closes is carried for this long after its last message, or after a date that one names. */
export const QUIET_DAYS = 7;
/** A message that names no case is carried with the one spoken of this shortly before. */
const FOLLOWS = 15 * MINUTE;
/** The agents read 100,000 characters, and most of those belong to the shift itself. */
export const MAX_CARRIED_LENGTH = 40_000;
const MAX_SEARCHED = 5_000;

/** The case ids that a message writes in full. `examples` are the desk's. */
export function idsIn(message: string, examples?: readonly string[]): string[] {
  const text = message.slice(0, MAX_SEARCHED);
  const subjects = new Subjects({ names: NAMES, staff: [], examples });
  return /\d/.test(text) ? text.split(/[.!?]\s|\n/).flatMap((sentence) => subjects.newIn(sentence)) : [];
}

/** A case, or a promise that names none. */
interface Topic {
  id: string | undefined;
  messages: Placed[];
  closedBy?: Placed | undefined;
  until: number;
  /** Its latest deadline. A closing may be misread, or be only of a part, so it is carried until then in any case. */
  due: number;
}

const NAMES = namesOf({ language: "en" });

/** The deadline that a message gives, as people say one. */
function dueIn(message: Placed): number | undefined {
  const [text, said] = [message.text.slice(0, MAX_SEARCHED), wallOf(message)];
  const due = timeIn(text, said) ?? dayIn(text, said);
  return due && message.at + (due - said) * MINUTE;
}

const soundsPromised = (text: string): boolean =>
  has(text, "{promise}|{we_will}") || Boolean(NAMES.channels.first(text) ?? NAMES.actions.first(text));

export interface Carried {
  messages: Placed[];
  /** The open cases among them. */
  cases: string[];
  /** Open cases that did not fit. */
  unfit: string[];
}

/**
 * Follows a chat with no model, to tell which earlier messages a shift needs. It errs towards carrying: the messages
 * themselves go on, so whoever reads them can still see that a case is done.
 */
export class OpenCases {
  /** Cases that were no longer carried because they fell quiet, though nobody closed them. */
  readonly lapsed = new Set<string>();
  private readonly byName = new Map<string, Topic>();
  private readonly open = new Set<Topic>();
  private readonly topicsOf = new Map<Placed, Topic[]>();
  private readonly threads = new Map<string | undefined, Topic[]>();
  private focus = { topics: [] as Topic[], at: 0 };

  constructor(private readonly examples?: readonly string[]) {}

  /** Follows the messages before the first shift. What lapsed among them is no news. */
  recall(earlier: readonly Placed[], start: number): void {
    this.carryInto(earlier, 0);
    this.carryInto([], start);
    this.lapsed.clear();
  }

  /** Follows the next shift, and gives the earlier messages that belong before it. */
  carryInto(shift: readonly Placed[], start: number): Carried {
    for (const topic of this.open) {
      if ((topic.closedBy ? topic.due : topic.until) >= start) continue;
      this.open.delete(topic);
      if (topic.id && !topic.closedBy) this.lapsed.add(topic.id);
    }
    const open = new Set([...this.open].reverse());
    // A case that comes up again needs its history, even if it was closed.
    const revived = shift.flatMap(({ text, parent }) => [...this.named(text), ...(this.threads.get(parent) ?? [])]);
    const carried = new Set<Placed>();
    const [cases, unfit]: [string[], string[]] = [[], []];
    let length = 0;
    for (const topic of new Set([...revived, ...open])) {
      const more = this.toCarry(topic, carried);
      const added = more.reduce((sum, { text }) => sum + text.length, 0);
      const fits = length + added <= MAX_CARRIED_LENGTH;
      if (open.has(topic) && !topic.closedBy && (topic.id || !fits))
        (fits ? cases : unfit).push(topic.id ?? "a promise with no id");
      if (!fits) continue;
      for (const message of more) carried.add(message);
      length += added;
    }
    for (const message of shift) if (!message.act) this.follow(message);
    return { messages: [...carried].sort((a, b) => a.order - b.order), cases: cases.sort(), unfit };
  }

  /** A topic's message may also speak of a case that has been closed since, which must not look open again. */
  private toCarry({ messages }: Topic, carried: ReadonlySet<Placed>): Placed[] {
    const all = new Set(messages.filter((message) => !carried.has(message)));
    for (const message of all) {
      for (const { closedBy } of this.topicsOf.get(message) ?? [])
        if (closedBy && !carried.has(closedBy)) all.add(closedBy);
    }
    return [...all];
  }

  /** The known cases that a text names by their id, or by its last digits while they are recent. */
  private named(text: string): Topic[] {
    const words = text.toUpperCase().match(/(?<![A-Z\d:.,$£€-])[A-Z\d-]*\d{3}[A-Z\d-]*/g) ?? [];
    return [...words, ...idsIn(text, this.examples)].flatMap((word) => {
      const topic = this.byName.get(word);
      return topic && (topic.id === word || topic.until >= this.focus.at) ? [topic] : [];
    });
  }

  private register(id: string): void {
    const topic: Topic = { id, messages: [], until: Number.POSITIVE_INFINITY, due: 0 };
    const digits = /\d{3,}$/.exec(id)?.[0] ?? "";
    for (let from = 0; from <= digits.length - 3; from++) this.byName.set(digits.slice(from), topic);
    this.byName.set(id, topic);
  }

  private follow(message: Placed): void {
    const { text, at } = message;
    for (const id of idsIn(text, this.examples)) if (this.named(id).length === 0) this.register(id);
    const named = this.named(text);
    const times = findTimes(text).map(({ time }) => String(time));
    const sure = [...new Set([...named, ...(this.threads.get(message.parent) ?? [])])];
    const guessed = sure.length === 0 && at - this.focus.at <= FOLLOWS ? [...this.focus.topics] : [];
    const due = sure.length > 0 || times.length > 0 || soundsPromised(text) ? dueIn(message) : undefined;
    // A deadline with no case beside it may be a promise of its own.
    if (sure.length === 0 && (due || times.length > 0 || has(text, "{will_do}")))
      sure.push({ id: undefined, messages: [], until: 0, due: 0 });
    if (has(text, "{reopened}")) sure.push(...guessed.splice(0));
    const days =
      sure.length > 0 ? daysIn(text.slice(0, MAX_SEARCHED), message.date).found.flatMap(({ value }) => value) : [];
    const dates = days.filter((date) => date > message.date).map((date) => Date.parse(date) + DAY);
    for (const topic of sure) {
      const quiet = topic.id || dates.length > 0 ? QUIET_DAYS * DAY : DAY;
      topic.until = Math.max(topic.messages.length > 0 ? topic.until : 0, Math.max(at, ...dates.slice(0, 20)) + quiet);
      topic.due = Math.max(topic.due, due ?? 0, ...dates.slice(0, 20));
      if (times.length > 0 || has(text, "{reopened}")) topic.closedBy = undefined;
      this.open.delete(topic);
      this.open.add(topic);
      this.lapsed.delete(String(topic.id));
    }
    for (const topic of [...sure, ...guessed]) topic.messages.push(message);
    // "Closed, and I will send the receipt at 17:00" still owes something.
    const owes = sure.length === 1 && (Number(due) > at || times.some((time) => time > message.time));
    for (const topic of sure.length > 0 && !owes ? this.closedIn(text, sure) : []) topic.closedBy = message;
    this.topicsOf.set(message, [...sure, ...guessed]);
    if (message.id !== undefined) this.threads.set(message.id, sure);
    if (sure.length > 0) this.focus = { topics: [...sure, ...guessed].slice(0, 10), at };
  }

  /** The cases that a message plainly closes. Where it could mean one of several, it closes none. */
  private closedIn(text: string, topics: Topic[]): Topic[] {
    const closes = (words: string): boolean => closingIn(words) === true;
    const sentences = sentencesOf(text).filter((sentence) => !sentence.endsWith("?"));
    return sentences.flatMap((sentence) => {
      const parts = phrasesOf(sentence);
      const closing = parts.findIndex(closes);
      // A condition applies to the rest of its sentence, so the words before count too.
      const isUnsure = (part: string): boolean => has(part, "{unsure}");
      if (closing < 0 || parts.slice(0, closing + 1).some(isUnsure) || has(sentence, "{reopened}")) return [];
      if (topics.length === 1) return topics;
      const meant = new Set(this.named(sentence)).size === 1 ? [sentence] : parts.filter(closes);
      return meant.flatMap((part) => (new Set(this.named(part)).size === 1 ? this.named(part) : []));
    });
  }
}
