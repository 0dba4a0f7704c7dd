import { addDays, isDate } from "../clock.js";
import { matchesIn } from "../text.js";
import { ISO_DATE, meaningOf, TIME_TABLES, timeWords } from "./words.js";

// Times, days and lengths as people say them. What is found here is only proposed: each caller decides how sure it must be.

const { pattern, words } = timeWords;
const NUMBERS = new Map(TIME_TABLES.flatMap(({ numbers }) => Object.entries(numbers)));
const DAY = 24 * 60;

/** "2.5", "1/4", "twenty five" or "half an". */
function numberOf(written = "0"): number {
  const text = written.toLowerCase().replace(/(?<=\p{L})-/u, " ");
  const [above = "", below = 1] = text.replace(",", ".").split("/");
  if (/^\d/.test(text)) return Number(above) / Number(below);
  return NUMBERS.get(text) ?? text.split(" ").reduce((sum, word) => sum + (NUMBERS.get(word) ?? Number.NaN), 0);
}

const CLOCKS = [
  ...TIME_TABLES.flatMap(({ clocks }) => clocks),
  String.raw`(?<=(?:{at}|{calling}) )(?<hour>[01]\d|2[0-3])(?<minute>[0-5][05])(?: ?hrs?|h)?(?![.,-]?\d| \d)`,
  String.raw`(?<=(?:{at}|{contact}|{toward_hour}) |@ ?)(?<hour>\d\d?)\.(?<minute>\d\d)`,
  String.raw`(?<=(?:{at}|{toward_hour}) |@ ?)(?<hour>{hour})(?![:.]\d)(?={end}| (?:{after_hour}|{day}|{part_of_day})(?!\p{L}))`,
].map((clock) => String.raw`(?<![$£€₹]|\d[.,])(?:${clock})(?: ?(?<half>[ap])(?:\.? ?m\.?|(?<=\d[ap])))?(?![:.]\d)`);

function inDigitsOf(written: string, { hour = "", minute, past, to, half }: Partial<Record<string, string>>): string {
  const named = pattern("^{noon}$").test(hour) ? 12 : pattern("^{midnight}$").test(hour) ? 24 : undefined;
  const [hours, minutes] = [named ?? numberOf(hour), numberOf(minute)];
  if (!(hours <= 24 && minutes < 60) || (half && (hours === 0 || (hours > 12 && /a/i.test(half))))) return written;
  const onDial = half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const total = (onDial * 60 + minutes + numberOf(past) - numberOf(to) + DAY) % DAY;
  const [h, m] = [Math.floor(total / 60), String(total % 60).padStart(2, "0")];
  // "3:30" leaves the half of the day open, and "03:30" and "11:30 am" do not.
  if (!half && named === undefined && hours >= 1 && hours <= 12 && !hour.startsWith("0")) return `${h % 12 || 12}:${m}`;
  return `${String(h).padStart(2, "0")}:${m}${h >= 10 && h <= 12 ? (h === 12 ? " pm" : " am") : ""}`;
}

/** The text with each spoken time in digits: "half past three pm" becomes "15:30". */
export function inDigits(text: string): string {
  // Each spoken time has an hour, and most clauses have none.
  if (!pattern("{hour}").test(text)) return text;
  return CLOCKS.reduce(
    (rest, clock) => rest.replace(words(clock, "giu"), (written, ...found) => inDigitsOf(written, found.at(-1))),
    text,
  );
}

/** Words of a text, and what they stand for. */
export interface Found<Value> {
  text: string;
  index: number;
  value: Value;
}

const LENGTH = String.raw`(?<count>{count})(?<more> and a half)?[ -]?(?:more )?(?<unit>{unit})(?! (?:and|of|\d))`;

/** The minutes in "an hour" or "30 phút". Undefined for a vague length, such as "a few hours". */
export function lengthIn(text: string): number | undefined {
  const { count, more, unit } = pattern(String.raw`(?<![\p{L}\d/.,-])${LENGTH}(?![\p{L}\d])`).exec(text)?.groups ?? {};
  return (numberOf(count) + numberOf(more?.trim())) * Number(meaningOf(unit, "units")) || undefined;
}

/** The first length that counts from now, such as "in 2 hours", in minutes. */
export function spanIn(text: string): Found<number> | undefined {
  const found = words(String.raw`{from_now}(?! (?:and|of|\d))`).exec(text);
  const value = found && (words("{length}").test(found[0]) ? lengthIn(found[0]) : 60);
  return found && value ? { text: found[0], index: found.index, value } : undefined;
}

/** 0 is Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

function placeOf(name: string, list: "weekdays" | "months"): number {
  const places = TIME_TABLES.map((table) => table[list].findIndex((each) => pattern(`^(?:${each})$`).test(name)));
  return Math.max(...places);
}

/** The first such date from today on. What is left out, such as the year, is free. */
function nextDate(today: string, day: number, month?: number, year?: string): string[] {
  const [thisYear = 0, thisMonth = 0] = today.split("-").map(Number);
  const dates = [0, 1, 2].map((ahead) => {
    const months = month
      ? (Number(year?.padStart(4, "20")) || thisYear + ahead) * 12 + month - 1
      : thisYear * 12 + thisMonth - 1 + ahead;
    return [Math.floor(months / 12), (months % 12) + 1, day].map((part) => String(part).padStart(2, "0")).join("-");
  });
  return dates.filter((date) => Number(month ?? 1) <= 12 && isDate(date) && (year || date >= today)).slice(0, 1);
}

function datesOf(parts: Record<string, string | undefined>, today: string, dayFirst: boolean): string[] {
  const { weekday, week, next, day, month, year, first, second, ahead = "1", unit, working } = parts;
  if (weekday) {
    const fromToday = placeOf(weekday, "weekdays") - weekdayOf(today);
    if (!week && !next) return [addDays(today, (fromToday + 7) % 7)];
    // On a Monday, "next Friday" is this week's to some and next week's to others.
    const offsets = !week && fromToday > 0 ? [fromToday, fromToday + 7] : [fromToday + 7];
    return offsets.map((days) => addDays(today, days));
  }
  if (day) return nextDate(today, Number(day), month ? Number(month) || placeOf(month, "months") + 1 : undefined, year);
  if (first) {
    const [a, b] = [Number(first), Number(second)];
    return [...new Set([...nextDate(today, a, b, year), ...(dayFirst ? [] : nextDate(today, b, a, year))])];
  }
  let [date, left] = [today, (numberOf(ahead) * (meaningOf(unit, "units") ?? DAY)) / DAY];
  if (!Number.isInteger(left) || left > 366) return [];
  for (; left > 0; left -= Number(!working || weekdayOf(date) < 5)) date = addDays(date, 1);
  return [date];
}

const DATES = [
  ...TIME_TABLES.flatMap(({ dates }) => dates),
  String.raw`(?!24/7)(?<first>\d\d?)(?:/|[.-](?=\d\d?[.-]20\d\d))(?<second>\d\d?)(?:[/.-](?<year>(?:20)?\d\d))?(?![/:]| ?{unit}(?!\p{L}))`,
];

/** The farthest comes first, since "the day after tomorrow" holds "tomorrow". */
const NAMED_DAYS = TIME_TABLES.flatMap(({ days }) => Object.entries(days)).sort(([, a], [, b]) => b - a);

interface FoundDay extends Found<string[]> {
  /** It is a weekday alone, or a word such as "tomorrow". */
  weekday: boolean;
  named: boolean;
}

/** The days that a text names, in order, and the dates that all of them could mean. With `dayFirst`, 5/3 is in March. */
export function daysIn(text: string, today: string, dayFirst = false): { found: FoundDay[]; dates: string[] } {
  const found: FoundDay[] = [];
  const add = (regex: RegExp, read: (match: RegExpExecArray) => string[], named = false): void => {
    for (const match of matchesIn(text, regex)) {
      const { 0: said, index, groups } = match;
      if (found.some((each) => index < each.index + each.text.length && each.index < index + said.length)) continue;
      if (index > 0 && pattern("^{also_a_name}$", "u").test(said)) continue;
      const weekday = Boolean(groups?.weekday && !groups.week && !groups.next);
      found.push({ text: said, index, value: read(match), weekday, named });
    }
  };
  add(ISO_DATE, ([date]) => (isDate(date) ? [date] : []));
  for (const date of DATES) add(words(date, "giu"), ({ groups = {} }) => datesOf(groups, today, dayFirst));
  for (const [name, days] of NAMED_DAYS) add(words(name, "giu"), () => [addDays(today, days)], true);
  // Beside a date, a weekday only has to agree with it.
  const { value: proposed = [] } = found.find(({ weekday }) => !weekday) ?? found[0] ?? {};
  const agrees = (date: string): boolean =>
    found.every(({ value, weekday }) =>
      weekday ? weekdayOf(String(value[0])) === weekdayOf(date) : value.includes(date),
    );
  return { found: found.sort((a, b) => a.index - b.index), dates: proposed.filter(agrees) };
}
