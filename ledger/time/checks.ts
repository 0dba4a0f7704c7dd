import type { Clock } from "../clock.js";
import type { Fault } from "../events.js";
import { matchesIn } from "../text.js";
import { findTimes, type Spelling } from "./times.js";
import { beside, ISO_DATE, replaced, TIME, TIME_TABLES, timeWords, withoutSubject } from "./words.js";
import { otherZoneOf, zonesIn } from "./zones.js";

// A misread due time is a missed promise, while a refusal costs one more try. So a time is kept only when the
// words around it, and every number that is left over, are known not to change it.

export type TimeFault = Omit<Fault, "line">;

const { pattern, words } = timeWords;
const r = String.raw;
const whole = (part: string): string => r`(?<![\p{L}\d:/#-])(?:${part})(?![\p{L}\d])`;

const OR = " ?(?:-|~|/|{or}|{range}) ?";
const HOUR = r`(?:\d{1,2}(?:\.\d\d|{hour_mark})?|[01]\d[0-5][05]|{noon}|{midnight}|{spelt})`;
const RANGE = pattern(`(?<!{label} )${whole(HOUR)}${OR}{time}|{time},?${OR}(?:maybe )?${HOUR}{end}`);
/** Words that shift the time beside them. */
const SHIFTED = pattern(r`${whole("{shifts_before}")} (?:the )?{time}
  {time}[ ,(]{0,2}(?:(?:[+±-]|{plus}) ?(?:{length}|\d{1,4}|{minutes}){end}|{shifts_after})`);
const NOT_PROMISED = pattern(`${whole("{not_promised}")} {time}`);
/** What was surely meant as a time, and was not read as one. */
const UNREAD = words(r`{unread}|{within} \d{1,2}h\d\d|\d{1,2} h \d\d`);
/** A number that neither counts a thing ("2 people") nor follows its label ("invoice 4471") may be a time. */
const LOOSE_NUMBER = words(r`(?:(?:{at}|{or}|else|then) |@ ?)(?:[0-2]?\d(?:[ .,-]?[0-5]\d)?[apg]?|{spelt}){end}
  {contact} (?:[12]?\d|{spelt}){end}|(?:{at}|{or}|{contact}) (?:\d{1,2}(?:{hour_mark}|\.[0-5]\d)|{noon}){end}`);
/** A number that touches the time may be part of it: "3 15 pm", "15h 30". */
const SPLIT = pattern(r`(?:^|(?:{at}|{contact}|{whom}) )\d{1,2}[ ,;']{1,2}{time}
  {time}[ .:](?:\d{1,2}(?:[:.]\d\d)?|{minutes})(?:{end}|'| ?(?:p|{minute_unit})(?!\p{L}))`);
const HARMLESS = words(r`{contact}|{whom}|{title}|{at}|{about}|{harmless}|\p{L}{0,20}\d[\p{L}\d-]{0,20}`);
// Capitals mark a name, which may run to three words. A word in small letters counts only if it ends its clause.
const QUALIFIER = pattern(
  r`(?<=[^\n]\n )(?:(\p{Lu}\p{L}{0,20})(?: \p{Lu}\p{L}{0,20}){0,2}{end}|(\p{L}{1,20})(?=\.?$|[,;)]| \(| (?:re|about) ))`,
  "gu",
);
const PLACED_DATE = pattern(`^${ISO_DATE.source}|${beside(ISO_DATE.source)}`);
const DAY = words(r`{day}|(?!24/7)\d{1,4}/\d{1,2}(?:/\d{1,4})?|\d{1,2}[.-]\d{1,2}[.-]\d{4}|\d{4}\.\d{1,2}\.\d{1,2}
  ${beside(r`{day_by_time}|[0-3]\d-[0-3]\d|\+1(?: ?d(?:ay)?)?(?![ -]?[\d(])|{in} {any_count} {day_unit}`)}`);
const SHORT_FORM = words(r`(?<!(?<!\p{L}){title}\.? )(?:{short_form}|20\d\d[01]\d[0-3]\d(?= ?{time}))`);

// Only a promise with no time needs the rest. They are slow to compile, so they wait for one.

/** Unread times, in forms that have other meanings when the promise has a time already. */
const ONLY_TIME = r`(?!1:1(?!\d))\p{L}{0,20}(?<!\.)\d{1,3}(?:[:;]| : |: | :)\d{1,3}\p{L}{0,20}|\d{1,2}:[\dol]{2}
  [0-2]\d[0-5]\d ?(?:h|hrs?|hours|z)|{midnight}|\d{1,2} ?[ap]\.m|{from_now}
  (?:{at}|{contact}) (?:[0-2]?\d\.[0-5]\d|\d{hour_mark}(?! {not_a_clock}))
  (?:{contact}|{whom}) (?:[0-2]?\d[ ,'-][0-5]\d|(?!911|11\d\b)[0-2]?\d[0-5]\d|\d{1,2}[apg]){end}`;
/** With no time beside it, a short form is a day only where it is plainly the deadline. */
const DAY_ALONE = r`(?<=^|(?:{at}|{on}|{contact}|{whom}) )(?:{short_form}|the \d{1,2}{nth}?{end})|{day_alone}`;
const SPAN = "{from_now}|(?:{within}|{at}) (?:the next )?{any_count} {day_unit}|{within} {length}";
const VAGUE = "{vague}|{vague_part}";

/** The words that name a day in a text. `marked` is the same text with a mark in place of each time. */
function dayInWords(text: string, marked: string): string | undefined {
  const short = marked.includes(TIME) ? SHORT_FORM.exec(withoutSubject(marked)) : words(DAY_ALONE).exec(marked);
  const cased = pattern("{cased_day_in}", "u").test(text) ? pattern("{cased_day}", "u").exec(marked) : null;
  return (DAY.exec(marked) ?? short ?? cased)?.[0];
}

/** Whether a text shifts a time, or gives one in a form that was not read. */
function hasUnreadTime(text: string, marked: string): boolean {
  if (UNREAD.test(marked) || words(r`{within} \d{1,2}h\d\d`).test(text)) return true;
  if (!marked.includes(TIME)) return words(ONLY_TIME).test(marked) || LOOSE_NUMBER.test(marked);
  return SHIFTED.test(marked) || SPLIT.test(marked);
}

/** Why the times read in a promise may not be what its writer meant. */
export function wordingFault(promise: string, spellings: readonly Spelling[]): TimeFault | undefined {
  const marked = replaced(promise, spellings, TIME);
  const span = spellings.length === 0 && words(SPAN).exec(promise);
  if (span) return { cause: "span", text: span[0] };
  const day = dayInWords(promise, marked);
  if (day !== undefined) return { cause: "day_in_words", text: day };
  const unclear: TimeFault = { cause: "unclear_time", text: promise };
  if (hasUnreadTime(promise, marked)) return unclear;
  const time = spellings[0]?.time;
  if (time === undefined) {
    const vague = words(VAGUE).exec(promise);
    return vague ? { ...unclear, text: vague[0] } : undefined;
  }

  if (RANGE.test(marked)) return { cause: "two_times", text: promise };
  const [date] = promise.match(ISO_DATE) ?? [];
  if (date !== undefined && !PLACED_DATE.test(marked)) return { cause: "stray_date", text: date };
  const frame = withoutSubject(marked);
  const otherHalf = time < "12:00" ? time >= "01:00" && words("{late}").test(frame) : words("{midnight}").test(frame);
  const unknown = matchesIn(marked, QUALIFIER).some(([, name, word]) => !HARMLESS.test(name ?? word ?? ""));
  return otherHalf || unknown || NOT_PROMISED.test(marked) || LOOSE_NUMBER.test(frame) ? unclear : undefined;
}

/** Whether a chat message gives a time that has to be worked out: in another zone, shifted, counted from now or vague. */
export function hasHardTime(message: string, { now, zone }: Clock): boolean {
  const text = message.replace(/\s+/g, " ");
  const times = findTimes(text);
  const marked = replaced(text, times, TIME);
  if (words(r`{day_end}|{vague}|{from_now}|{at} [0-2]\d[0-5]\d`).test(marked) || hasUnreadTime(text, marked))
    return true;
  if (times.length === 0) return false;
  const near = TIME_TABLES.flatMap(({ days }) => Object.keys(days).slice(0, 2)).join("|");
  const far = dayInWords(text, marked.replace(words(near, "giu"), "")) !== undefined;
  return far || otherZoneOf(zonesIn(text, zone), now, zone) !== undefined;
}
