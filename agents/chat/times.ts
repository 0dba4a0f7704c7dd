import {
  daysIn,
  findTimes,
  hourFrom,
  inDigits,
  instantOf,
  lengthIn,
  localAt,
  matchesIn,
  meaningOf,
  spanIn,
  THIS_DAY,
  timeWords,
  zonesIn,
} from "../../ledger/index.js";
import { has, pattern } from "./lexicon.js";
import type { Mention } from "./names.js";
import { splitSentences } from "./sentences.js";

/** What the room's wall calendar and clock show, in minutes since 1970. It needs no zone. */
export type Wall = number;
export const DAY = 24 * 60;

export const wallOf = ({ date, time }: { date: string; time: string }): Wall => Date.parse(`${date}T${time}Z`) / 60_000;
export const dateOf = (wall: Wall): string => new Date(wall * 60_000).toISOString().slice(0, 10);
export const timeOf = (wall: Wall): string => new Date(wall * 60_000).toISOString().slice(11, 16);
/** A deadline that is only a day lies in the middle of its last minute, where no clock time does. */
export const dayAt = (date: string): Wall => wallOf({ date, time: "23:59" }) + 0.5;
export const isDay = (wall: Wall): boolean => !Number.isInteger(wall);

/** The instant at which a zone's clocks show this, or an hour later where daylight saving skips it. */
export const instantAt = (wall: Wall, zone: string): number =>
  instantOf({ date: dateOf(wall), time: timeOf(wall) }, { now: 0, zone }) ?? instantAt(wall + 60, zone);

const converted = (wall: Wall, from: string, to: string): Wall => wallOf(localAt(instantAt(wall, from), to));

const REPLACED = pattern(`{replaced} (?:the |${timeWords.pattern("{at}").source} )?$`);

/** The time of day in a clause, leaving aside one that it replaces ("not 16:00"). */
function clockTimeIn(clause: string, said: Wall): Wall | undefined {
  const text = inDigits(clause);
  const isReplaced = (index: number): boolean => REPLACED.test(text.slice(Math.max(0, index - 12), index));
  const found = findTimes(text).findLast(({ time, index }) => time && !isReplaced(index));
  if (!found?.time) return undefined;
  const onDial = /^(?:[1-9]|1[0-2]):\d\d$/.test(found.text);
  const half = onDial ? meaningOf(timeWords.words("{part_of_day}").exec(text)?.[0], "halves") : undefined;
  const written = wallOf({ date: "1970-01-01", time: found.time });
  const minutes = half === undefined ? written : hourFrom(half, Math.floor(written / 60)) * 60 + (written % 60);
  const eitherHalf = onDial && half === undefined;
  const today = Math.floor(said / DAY) * DAY;
  const [date] = daysIn(text, dateOf(said)).dates;
  if (date && date !== dateOf(said))
    return wallOf({ date, time: "00:00" }) + minutes + (eitherHalf && minutes < 7 * 60 ? DAY / 2 : 0);
  // A promise lies ahead, unless it is only just overdue.
  const [step, grace] = eitherHalf ? [DAY / 2, 60] : [DAY, 4 * 60];
  return today + minutes + Math.ceil((said - grace - today - minutes) / step) * step;
}

/** The time that a clause gives. With the room's `zone`, a time in another zone is converted to it. */
export function timeIn(clause: string, said: Wall, zone?: string): Wall | undefined {
  const due = clockTimeIn(clause, said);
  if (due === undefined) {
    const span = spanIn(clause);
    // "Half an hour later" is about another time, and not about now.
    return span && !has(span.text, "{later}") ? said + Math.round(span.value) : undefined;
  }
  const [label, another] = zone === undefined ? [] : zonesIn(clause, zone);
  if (!zone || !label?.zone || another) return due;
  // In "3pm EST which is 20:00 here", the time that follows is ours already.
  if (findTimes(clause.slice(label.index + label.text.length)).length > 0) return due;
  return converted(clockTimeIn(clause, converted(said, zone, label.zone)) ?? due, label.zone, zone);
}

/** The day that a clause gives as a deadline, leaving aside one that it replaces ("not Friday"). */
export function dayIn(clause: string, said: Wall): Wall | undefined {
  const today = dateOf(said);
  const kept = clause.replace(pattern(String.raw`(?<!\p{L}){replaced} (?:{by_day} )?(?:the )?[\p{L}\d]+`, "giu"), "");
  const { found, dates } = daysIn(kept, today, has(kept, "{language_mark}"));
  const date = dates[0] ?? found.at(-1)?.value[0] ?? (kept.search(THIS_DAY) < 0 ? undefined : today);
  // "Friday's order" says which order is meant.
  const isPossessive = found[0] && /^[^ ]*['’]s\b/.test(kept.slice(found[0].index));
  return date === undefined || isPossessive ? undefined : dayAt(date);
}

// This is generous, since a model chooses among what it finds.
const CANDIDATE = timeWords.pattern(
  String.raw`(?<![\p{L}\d:$£€₹#/-]|\d[.,])(?:(?:(?:twenty[- ]five|five|ten|quarter|twenty|half|\d\d?(?= past)|\w{1,9} ?{minute_unit}) (?:past|to|after|before) |half ))?` +
    String.raw`{hour}(?:[:.]\d\d|(?:g|{hour_mark})(?: ?\d\d(?!\d))?| (?:fifteen|thirty|forty[- ]five))?(?: {plus} \d{1,2}| {shifts_after}| o'?clock)?` +
    String.raw`(?: ?[ap]\.?m|[ap]|-?ish| {marked_half})?(?![\p{L}\d%/]|[.,:-]\d)`,
  "giu",
);
const BARE = timeWords.pattern(String.raw`^(?:{spelt}|\d+)$`);

interface When {
  said: Wall;
  zone: string;
  /** The promise so far. */
  due?: Wall | undefined;
  /** Whether a clause may make a first promise, so that a day in it is a deadline. */
  isPromise?(clause: string): boolean;
}

/** A bare number is more often a count than an hour. */
function isTime(words: string, before: string, after: string): boolean {
  if (!BARE.test(words) || timeWords.words("(?:{at}|make (?:it|that))(?= $)").test(before)) return true;
  const counts = pattern(String.raw`(?:^|\b{counting} )\s*$`).test(before) || has(words, "{mostly_a_count}");
  return !counts && !(Number(words) > 12) && pattern(String.raw`^(?:\s*$|\s*[^\p{L}\s]| {after_hour}\b)`).test(after);
}

/** A time with no day is the one nearest to the promise that it may replace. */
function nearest(text: string, { said, due, zone }: When): Wall | undefined {
  const plain = timeIn(text, said, zone);
  if (plain === undefined || due === undefined || isDay(due) || due - DAY / 4 <= said) return plain;
  if (daysIn(text, dateOf(said)).found.length > 0) return plain;
  const later = timeIn(text, due - DAY / 4, zone) ?? plain;
  const relative = (later - plain) % (DAY / 2) !== 0;
  return !relative && Math.abs(later - due) < Math.abs(plain - due) ? later : plain;
}

/** The promise as "half an hour later" or "same time tomorrow" moves it. */
function moved(clause: string, { said, due }: When): Wall | undefined {
  if (due === undefined || isDay(due)) return undefined;
  const minutes = lengthIn(clause);
  if (minutes && has(clause, "{earlier}")) return due - minutes;
  if (minutes && has(clause, "{later}")) return due + minutes;
  const [date] = daysIn(clause, dateOf(said)).dates;
  return date && date !== dateOf(due) && date !== dateOf(said) ? wallOf({ date, time: timeOf(due) }) : undefined;
}

function timesInClause(clause: string, when: When): Mention<Wall>[] {
  const days = daysIn(clause, dateOf(when.said)).found;
  const found = matchesIn(clause, CANDIDATE).filter(
    ({ 0: words, index }) =>
      isTime(words, clause.slice(0, index), clause.slice(index + words.length)) &&
      !days.some((day) => index >= day.index && index < day.index + day.text.length),
  );
  const mention = (words: string, index: number, value: Wall | undefined): Mention<Wall>[] =>
    value === undefined ? [] : [{ words, index, value }];
  if (found.length === 0) {
    const { said, zone, due, isPromise } = when;
    const day = (due === undefined ? isPromise?.(clause) : isDay(due)) ? dayIn(clause, said) : undefined;
    return mention(clause.replace(/["\\]/g, "").trim(), 0, timeIn(clause, said, zone) ?? moved(clause, when) ?? day);
  }
  return found.flatMap(({ 0: words, index }, place) => {
    // The words on either side, as far as the next time, may give the day.
    const before = place > 0 ? "" : clause.slice(0, index);
    const after = clause.slice(index + words.length, found[place + 1]?.index);
    const clear = BARE.test(words) ? `${words} o'clock` : words.includes(".") ? `at ${words}` : words;
    return mention(words, index, nearest(before + clear + after, when) ?? nearest(`at ${words}`, when));
  });
}

/** A time, with the words around it. */
export interface TimeMention extends Mention<Wall> {
  clause: string;
  sentence: string;
}

/** Every time that a text may be mentioning. */
export function timesIn(text: string, when: When): TimeMention[] {
  return splitSentences(text).flatMap((sentence) =>
    sentence
      .replace(/[.;!?]$/, "")
      .split(/,\s+/)
      .flatMap((clause) => timesInClause(clause, when).map((time) => ({ ...time, clause, sentence }))),
  );
}
