import { matchesIn } from "../text.js";
import { meaningOf, timeWords } from "./words.js";

/** A time of day found in text. `time` is `HH:MM`, or undefined when no clock shows it (`25:70`). */
export interface Spelling {
  text: string;
  index: number;
  time: string | undefined;
}

const START = String.raw`(?<![\p{L}\d:.])`;
const END = String.raw`(?![\p{L}\d])`;

const FULL = timeWords.pattern(
  String.raw`(?:${START}|(?<=\p{L}[:.]|\d{4}-\d\d-\d\dT))(?<hour>\d{1,2})` +
    String.raw`(?:(?::|h|{hour_mark}(?<!h) )(?<minute>\d\d)(?::\d\d|h|{minute_mark})?(?: ?(?<half>{half}|{marked_half}))?` +
    String.raw`|(?:\.(?<dotted>\d\d)|{hour_mark}| o['’]clock)? ?(?<only>{half}|(?<={hour_mark} ){marked_half}))${END}`,
  "giu",
);

// "15h" and "noon" are times too, but "within 8h" and "2h" are lengths, so they count only where nothing clearer stands.
const LOOSE = timeWords.pattern(
  String.raw`${START}(?:(?<!(?:^|\P{L})(?:{within}|for|next) (?:about |~|\d{1,2}-)?)` +
    String.raw`(?<hour>[01]\d|[7-9]|2[0-3]){hour_mark}(?! {not_a_clock}${END})|(?:12 ?)?{noon})${END}`,
  "giu",
);

// Four digits may be an amount, an id or a year, so they are a time only in round minutes and straight after the contact.
const COMPACT = timeWords.pattern(
  String.raw`(?<=${START}(?:{calling} |(?:^|{contact}(?: {whom})? ){at} |\d{4}-\d\d-\d\d ))` +
    String.raw`(?!2025)(?<hour>[01]\d|2[0-3])(?<minute>[0-5][05])(?: ?(?:hrs?|h))?{end}`,
  "giu",
);

/** The hour of the day that an hour on the dial is, within the twelve that begin at `first`. */
export const hourFrom = (first: number, hour: number): number => (first + ((hour + 24 - first) % 12)) % 24;

function timeOf({ hour = "12", minute, dotted, half, only }: Record<string, string | undefined>): string | undefined {
  const minutes = minute ?? dotted ?? "00";
  const written = Number(hour);
  const first = (half ?? only) ? meaningOf(half ?? only, "halves") : undefined;
  const hours = first === undefined ? written : hourFrom(first, written);
  // "15:30 pm" says the same thing twice; "15:30 am" contradicts itself.
  const agrees = hours === written || (written >= 1 && written <= 12);
  return agrees && written < 24 && Number(minutes) < 60 ? `${String(hours).padStart(2, "0")}:${minutes}` : undefined;
}

function find(text: string, pattern: RegExp): Spelling[] {
  return matchesIn(text, pattern).map((match) => ({
    text: match[0],
    index: match.index,
    time: timeOf(match.groups ?? {}),
  }));
}

/** The times that a promise gives: `15:30`, `9:05`, `3:30 pm`, `3pm`, `15h30`; failing those, `15h`, `noon` or `1530`. */
export function promisedTimes(text: string): Spelling[] {
  const full = find(text, FULL);
  return full.length > 0 ? full : [...find(text, LOOSE), ...find(text, COMPACT)].sort((a, b) => a.index - b.index);
}

/** Every time in running text, in order. */
export function findTimes(text: string): Spelling[] {
  const rest = text.replace(FULL, (match) => " ".repeat(match.length));
  return [...find(text, FULL), ...find(rest, LOOSE)].sort((a, b) => a.index - b.index);
}
