import { HOUR, isDate, plain, timeWords } from "../../../ledger/index.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Those whose words are not found under a language's two letters. */
const OTHER_LOCALES = ["zh-TW", "zh-HK", "pt-PT", "es-419", "fr-CA", "sr-Latn", "fil"];

const keyOf = (word: string): string => word.toLowerCase().replace(/[\s.]/g, "");

/** The hours at which some language says each word for a part of the day. */
function periodsOfAllLanguages(): Map<string, Set<number>> {
  const periods = new Map<string, Set<number>>();
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  for (const locale of Intl.DateTimeFormat.supportedLocalesOf([...codes, ...OTHER_LOCALES])) {
    for (const dayPeriod of [undefined, "short", "narrow"] as const) {
      const format = new Intl.DateTimeFormat(locale, { hour: "numeric", hour12: true, dayPeriod, timeZone: "UTC" });
      for (let hour = 0; hour < 24; hour++) {
        const word = format.formatToParts((hour + 0.5) * HOUR).find(({ type }) => type === "dayPeriod")?.value;
        if (word) periods.set(keyOf(word), (periods.get(keyOf(word)) ?? new Set()).add(hour));
      }
    }
  }
  return periods;
}

let periods: Map<string, Set<number>> | undefined;

/**
 * The hour of the 24-hour clock that `shown` is in this part of the day, like 13 for "1 nachm.". Phones differ on
 * where a part begins, so the nearer reading wins. Undefined when the word is unknown or does not tell.
 */
function hourIn(word: string, shown: number): number | undefined {
  periods ??= periodsOfAllLanguages();
  const hours = [...(periods.get(keyOf(word)) ?? [])];
  const distance = (hour: number): number =>
    Math.min(...hours.map((each) => Math.min((each - hour + 24) % 24, (hour - each + 24) % 24)));
  const [early, late] = [shown % 12, (shown % 12) + 12];
  if (distance(early) === distance(late)) return undefined;
  return shown > 12 || distance(late) < distance(early) ? late : early;
}

/** What a wall clock showed. `date` is as written, since only the whole file can settle its order. */
export interface WallStamp {
  date: string | undefined;
  time: string;
  seconds: number;
  /** It has no date, but is known to be of the day after the message above. */
  nextDay?: boolean;
}

/** An instant, with the UTC offset that it was written in. */
export interface ExactStamp {
  instant: number;
  offset?: string | undefined;
}

export type Stamp = WallStamp | ExactStamp;

export const isDated = (stamp: Stamp): boolean => "instant" in stamp || stamp.date !== undefined;

export const MAX_STAMP_LENGTH = 60;
export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;

const MONTH = timeWords.pattern("{month}").source;
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:\d{4}|\d\d)`;
const DATE =
  String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?(?<date>` +
  String.raw`\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?|\d{1,2}/\d{1,2}` +
  String.raw`|${DAY}[ -]${MONTH}\.?(?:,?[ -]${YEAR})?|${MONTH}\.? ${DAY}(?:,? ${YEAR})?)`;
const CLOCK = String.raw`(?<hour>\d{1,2})(?:[:.h]| h )(?<minute>[0-5]\d)(?:[:.](?<seconds>[0-5]\d(?:\.\d{1,9})?))?`;
// Vietnamese phones write SA and CH for am and pm.
const TIME = String.raw`${CLOCK}(?: ?(?<half>[ap]\.? ?m\.?|sa|ch))?`;
const OFFSET = String.raw` ?(?<offset>z|(?:utc|gmt)?[+-]\d{1,2}(?::?[0-5]\d)?|utc|gmt)`;
/** Between a date and its time: a comma, "year" as some languages shorten it, or "at". */
const THEN = "(?: ?[гр]\\.)?[,،]? (?:(?:at|klo|kl\\.?|um|om|às?|alle|a las|в) )?";
const PERIOD = String.raw`(?<period>\p{L}[\p{L}\p{M}.' ]{0,24})`;
const forms = (...patterns: string[]): RegExp[] => patterns.map((form) => new RegExp(`^${form}$`, "iu"));
const FORMS = forms(`${DATE}(?:${THEN}|t)${TIME}(?:${OFFSET})?`, `${TIME}(?:,? ${DATE})?`);
/** With any language's word for the part of the day, which stands before the time or after it. */
const PERIOD_FORMS = forms(
  `${DATE}${THEN}${CLOCK} ?${PERIOD}`,
  `${DATE}${THEN}${PERIOD}${CLOCK}`,
  `${CLOCK} ?${PERIOD}, ${DATE}`,
  `${PERIOD}${CLOCK}, ${DATE}`,
);
const ONLY_DATE = new RegExp(`^${DATE}$`, "i");

const two = (value: number | string): string => String(value).padStart(2, "0");

/** The date in a text that holds nothing else. */
export const dateAlone = (text: string): string | undefined => ONLY_DATE.exec(text)?.groups?.date;

export const hasYear = (date: string): boolean => date.match(/\d+|[a-z]{3,}/gi)?.length === 3;

/** The ISO date that this would be in this order, if there is one. A month's name or a long year needs no order. */
export function readDate(written: string, order: (typeof DATE_ORDERS)[number], thisYear = ""): string | undefined {
  const [a = "", b = "", c] = written.match(/\d+/g) ?? [];
  const named = MONTHS.findIndex((month) => written.toLowerCase().includes(month)) + 1;
  const orders = { dmy: [c, b, a], mdy: [c, a, b], ymd: c?.length === 4 || c === undefined ? [] : [a, b, c] };
  const numbered = a.length === 4 ? [a, b, c] : orders[order];
  const [year = thisYear, month = "", day = ""] = named ? [b || undefined, String(named), a] : numbered;
  const date = `${year.length === 2 ? "20" : ""}${year}-${two(month)}-${two(day)}`;
  return /^(?:19[7-9]|20\d)\d-\d\d-\d\d$/.test(date) && isDate(date) ? date : undefined;
}

function offsetOf(written: string): string {
  const [, sign = "+", hours = "0", minutes = "00"] = /([+-])(\d\d?):?(\d\d)?$/.exec(written) ?? [];
  return `${sign}${two(hours)}:${minutes}`;
}

/** Arabic, Persian and full-width digits as ASCII ones, and a Chinese, Japanese or Korean date with hyphens. */
const inAscii = (text: string): string =>
  text
    .replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일] ?/, "$1-$2-$3 ");

/** Reads a time, with or without its date and offset, or the seconds or milliseconds since 1970. */
export const readStamp = (written: string): Stamp | undefined =>
  stampIn(written, FORMS) ?? stampIn(written, PERIOD_FORMS);

/** For a stamp whose end is not marked, where a name could pass for a part of the day. */
export const readPlainStamp = (written: string): Stamp | undefined => stampIn(written, FORMS);

function stampIn(written: string, forms: readonly RegExp[]): Stamp | undefined {
  if (written.length > MAX_STAMP_LENGTH) return undefined;
  const text = inAscii(plain(written)).trim();
  if (/^[12]\d{9}(?:\.\d+)?$/.test(text)) return { instant: Math.floor(Number(text) * 1000) };
  if (/^[12]\d{12}$/.test(text)) return { instant: Number(text) };

  const groups = forms.find((form) => form.test(text))?.exec(text)?.groups;
  if (!groups) return undefined;
  const { date, minute, half, period, offset } = groups;
  const [shown, seconds] = [Number(groups.hour), Number(groups.seconds ?? 0)];
  const late = /^[pc]/i.test(half ?? "");
  if (shown > 23 || (half && shown > 12 && !late)) return undefined;
  const byHalf = half ? (shown % 12) + (late ? 12 : 0) : shown;
  const hour = period ? hourIn(period, shown) : byHalf;
  if (hour === undefined) return undefined;
  const time = `${two(hour)}:${minute}`;
  if (offset === undefined || date === undefined) return { date, time, seconds };

  const days = new Set((["dmy", "mdy"] as const).flatMap((order) => readDate(date, order) ?? []));
  const instant = Date.parse(`${[...days][0]}T${time}${offsetOf(offset)}`) + Math.floor(seconds * 1000);
  if (days.size !== 1 || Number.isNaN(instant)) return undefined;
  return { instant, offset: /\d/.test(offset) ? offsetOf(offset) : undefined };
}
