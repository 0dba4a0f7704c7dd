import { addDays } from "../../../ledger/index.js";
import { type Calendar, DAWN, DAY, dayOf, twoDigits } from "./calendar.js";
import type { Cast } from "./cast.js";
import { clearTailOf, type ShiftEvent, type Utterance } from "./events.js";
import { fill, type Kind, type List, type Phrasebook, type Slots } from "./wording.js";

const SPOKEN: Record<number, List> = {
  0: "clockOnTheHour",
  15: "clockQuarterPast",
  30: "clockHalfPast",
  45: "clockQuarterTo",
};

/** The ways to say a time of day that leave no doubt about am or pm. */
function clockLists(hour: number, minute: number): List[] {
  if (hour === 0) return ["clockPadded"];
  // Near noon and midnight, "quarter to twelve in the morning" makes people think twice.
  const spoken = hour >= 6 && hour <= 22 && hour !== 11 && hour !== 12 ? SPOKEN[minute] : undefined;
  const plain: List[] = hour > 12 ? ["clockAfterNoon", "clockPadded"] : hour < 10 ? ["clockPadded"] : [];
  return [...plain, "clockTwelve", ...(spoken ? [spoken, spoken] : [])];
}

function clockInWords(time: number, book: Phrasebook): string {
  const [hour, minute] = [Math.floor((time % DAY) / 60), time % 60];
  const { hours, halves, parts } = book.wording.time;
  const atThisHour = (table: Record<string, string>): string | undefined =>
    Object.entries(table).findLast(([from]) => Number(from) <= hour)?.[1];
  return book.say(book.dice.pick(clockLists(hour, minute)), {
    HH: () => twoDigits(hour),
    h: () => String(hour % 12 || 12),
    mm: () => twoDigits(minute),
    hour: () => hours[hour % 12],
    nextHour: () => hours[(hour + 1) % 12],
    half: () => atThisHour(halves),
    part: () => atThisHour(parts),
  });
}

/** When a time is named, and the case's due time until then, if it had one. */
export interface Occasion {
  now: number;
  was?: number | null | undefined;
}

function dayList(time: number, { now, was }: Occasion, { dice }: Phrasebook): List {
  const days = dayOf(time) - dayOf(now);
  // In place of a time on another day, a bare time could mean that day too.
  if (days === 0) return dayOf(was ?? now) === dayOf(now) ? "today" : "namedToday";
  if (days > 1 || now % DAY < DAWN) return "onWeekday";
  if (time % DAY < DAWN) return "afterMidnight";
  return dice.chance(0.75) ? "tomorrow" : "onWeekday";
}

const weekdayOf = (day: number, { date }: Calendar, { wording }: Phrasebook): string | undefined =>
  wording.time.weekdays[new Date(addDays(date, day)).getUTCDay()];

/** A time ahead, as someone would name it: "half past three in the afternoon", "9am tomorrow". */
export function timeInWords(time: number, occasion: Occasion, calendar: Calendar, book: Phrasebook): string {
  return book.say(dayList(time, occasion, book), {
    clock: () => clockInWords(time, book),
    weekday: () => weekdayOf(dayOf(time), calendar, book),
  });
}

const REPLY = " // ";
const NAMES_ITS_CASE = /\{(?:case|who|id)\}/;
/** These give a time just after it was agreed, so "in an hour" counts from the message. */
const MAY_BE_RELATIVE: readonly ShiftEvent["kind"][] = ["promised", "promisedTime", "moved", "kept", "estimated"];

const capitalised = (text: string): string =>
  text.replace(/(?<=^|[^.][.?!] )\p{Ll}/gu, (letter) => letter.toUpperCase());

/** Puts a shift's messages into words, in the order in which they are said. */
export class Chat {
  private readonly customers: Map<string, string | undefined>;
  private readonly tails: Map<string, string | undefined>;
  /** The people who write capitals and full stops. */
  private readonly tidy: Set<string>;
  private readonly dues = new Map<string, number | null>();
  /** People keep to one word for a party within a case. */
  private readonly partyWords = new Map<string, string>();
  private last: Utterance | undefined;
  private replies: string[] = [];

  constructor(
    private readonly cast: Cast,
    private readonly calendar: Calendar,
    ids: readonly string[],
    private readonly book: Phrasebook,
  ) {
    const { dice } = book;
    const names = dice.shuffle(cast.customerNames).map(({ titles, name }) => `${dice.pick(titles)} ${name}`);
    // With more cases than names, the rest are called by their ids alone.
    this.customers = new Map(ids.map((id, index) => [id, names[index]]));
    this.tails = new Map(ids.map((id) => [id, clearTailOf(id, ids)]));
    this.tidy = new Set(cast.people.filter(() => dice.chance(0.4)));
  }

  /** Something else than a person's message has come between, so the next one must name its case. */
  interrupt(): void {
    this.last = undefined;
  }

  word(said: Utterance): string {
    const { last, book } = this;
    const [first] = said.events as [ShiftEvent];
    this.last = said;
    if (first.kind === "claimed") {
      this.interrupt();
      return `@ledger claim ${first.id} v{current}`;
    }
    const goesOn = last?.from === said.from && last.events[0]?.id === first.id;
    const sentences = said.events.map((event, index) => {
      const template = book.mistype(event.kind === "talk" ? this.talk(said, last) : book.draw(event.kind as Kind));
      const slots = this.slotsFor(event, said.at);
      const text = fill(template, slots);
      const clear = event.id === undefined || NAMES_ITS_CASE.test(template) || index > 0 || goesOn;
      if (event.id !== undefined && event.sets?.due !== undefined) this.dues.set(event.id, event.sets.due);
      return clear ? text : book.say("about", { ...slots, text: () => text });
    });
    const whole = sentences.join(". ");
    const late = said.answers !== undefined && last?.events[0]?.id !== first.id;
    const text = late ? book.say("late", { person: () => said.answers, text: () => whole }) : whole;
    return this.tidy.has(said.from) ? capitalised(text).replace(/(?<=[\p{L}\d)])$/u, ".") : text;
  }

  private talk({ from }: Utterance, last: Utterance | undefined): string {
    const answering = last?.events[0]?.kind === "talk" && last.from !== from;
    if (!answering || this.replies.length === 0) this.replies = this.book.draw("talk").split(REPLY);
    return String(this.replies.shift());
  }

  private partyWord(id: string, party: string): string {
    const [key, { dice }] = [`${id} ${party}`, this.book];
    const word = this.partyWords.get(key) ?? (dice.chance(0.5) ? party : dice.pick(this.cast.parties.get(party) ?? []));
    this.partyWords.set(key, word);
    return word;
  }

  private slotsFor({ kind, id = "", sets, names }: ShiftEvent, now: number): Slots {
    const { cast, book, calendar } = this;
    const { dice, wording } = book;
    const { due, channel, action, oldChannel, waiting, person, span } = { ...sets, ...names };
    const [customer, tail] = [this.customers.get(id), this.tails.get(id)];
    const reference = (what: "case" | "who") => (): string => {
      const ways = [
        "ById",
        ...(tail ? ["ByTail" as const] : []),
        ...(customer ? ["ByCustomer" as const] : []),
      ] as const;
      return book.say(`${what}${dice.pick(ways)}`, { id: () => id, tail: () => tail, customer: () => customer });
    };
    const contact = (name: string | null | undefined, form: 0 | 1) => (): string =>
      dice.pick(cast.channels.get(String(name)) ?? [])[form];
    const time = (): string => timeInWords(Number(due), { now, was: this.dues.get(id) }, calendar, book);
    const ahead = MAY_BE_RELATIVE.includes(kind) ? wording.time.spans[Number(due) - now] : undefined;
    return {
      id: () => id,
      case: reference("case"),
      who: reference("who"),
      customer: () => customer ?? wording.someCustomer,
      topic: () => dice.pick(wording.topics),
      party: () => this.partyWord(id, String(waiting)),
      contact: contact(channel, 0),
      reach: contact(channel, 1),
      oldContact: contact(oldChannel, 0),
      oldReach: contact(oldChannel, 1),
      action: () => action?.name,
      day: () => (action ? weekdayOf(action.day, calendar, book) : undefined),
      time,
      when: () => (ahead ? book.say("fromNow", { span: () => ahead }) : book.say("atTime", { time })),
      span: () => wording.time.spans[Number(span)],
      person: () => person,
    };
  }
}
