import { findTimes } from "../../ledger/index.js";
import { anyOf } from "./words.js";

/** A reading of the room's wall calendar and clock, in minutes since 1970. It needs no zone. */
export type Wall = number;

export const DAY = 24 * 60;
export const wallOf = (date: string, time: string): Wall => Date.parse(`${date}T${time}Z`) / 60_000;
export const dateOf = (wall: Wall): string => new Date(wall * 60_000).toISOString().slice(0, 10);
export const timeOf = (wall: Wall): string => new Date(wall * 60_000).toISOString().slice(11, 16);
export const show = (wall: Wall, now: Wall): string =>
  dateOf(wall) === dateOf(now) ? timeOf(wall) : `${dateOf(wall)} ${timeOf(wall)}`;

const HOURS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const MINUTES: Record<string, number> = { five: 5, ten: 10, quarter: 15, twenty: 20, "twenty-five": 25, half: 30 };
const HOUR = String.raw`(${HOURS.join("|")}|midnight|noon|\d{1,2}(?![:.]\d))`;
const hourOf = (word = ""): number => ({ midnight: 24, noon: 12 })[word] ?? (HOURS.indexOf(word) + 1 || Number(word));
const clock = (minutes: number): string => timeOf(minutes).replace(/^0(?=[1-9])/, "");

// A bare number is an hour only between these.
const BEFORE = "(?:at|by|before|around|until|make it|(?:promised|due) for|(?:moved|pushed|forward) to)";
const AFTER = "(?:instead|to|and|with|so|as|then|sharp|today|tonight|tomorrow|this|in the|on|for|about|not|[ap]m)";

function spoken(words: string, write: (parts: (string | undefined)[]) => string): (text: string) => string {
  const pattern = anyOf(words, "giu");
  return (text) => text.replace(pattern, (_, ...parts) => write(parts));
}

/** Spoken times, rewritten in the digits that the ledger reads. */
const SPOKEN = [
  spoken(`(twenty[- ]five|five|ten|quarter|twenty|half) (past|to) ${HOUR}`, ([minutes = "", way, hour]) =>
    clock(hourOf(hour) * 60 + (way === "to" ? -1 : 1) * (MINUTES[minutes.replace(" ", "-")] ?? 0)),
  ),
  spoken(`half ${HOUR}|${HOUR}(?:h| giờ)? (?:thirty|rưỡi|ruoi)`, ([a, b]) => `${hourOf(a ?? b)}:30`),
  spoken("(\\d{1,2})(?:h| giờ) kém (\\d{1,2})", ([hour, less]) => clock(Number(hour) * 60 - Number(less))),
  spoken("(?<!(?:in|for|trong|vòng) )(\\d{1,2})(?:h|g| giờ) ?(\\d\\d)?(?! nữa)", ([h, m]) => `${h}:${m ?? "00"}`),
  spoken("(\\d{1,2}(?::\\d\\d)?)([ap])", ([time, half]) => `${time} ${half}m`),
  spoken(`(?<=${BEFORE} )(\\d{1,2})\\.(\\d\\d)`, ([hour, minutes]) => `${hour}:${minutes}`),
  spoken("midnight|nửa đêm", () => "00:00"),
  spoken(`${HOUR} o'?clock|(?<=${BEFORE} )${HOUR}(?=$| ${AFTER}\\b)`, ([a, b]) => `${hourOf(a ?? b)}:00`),
];

const TOMORROW = anyOf("tomorrow|tmrw?|(?:ngày|sáng|sang|trưa|chiều|tối) mai");
const MORNING = anyOf("(?:tomorrow|this|the) morning|sáng");
const LATE = anyOf("afternoon|evening|chiều");
const WEEKDAYS = ["thursday|thứ (?:năm|5)", "friday|thứ (?:sáu|6)", "saturday|thứ (?:bảy|7)", "sunday|chủ nhật"]
  .concat("monday|thứ (?:hai|2)", "tuesday|thứ (?:ba|3)", "wednesday|thứ (?:tư|4)")
  .map((names) => anyOf(names));
const REPLACED = /(?:not|from|of|than|was|từ|vì|phải) (?:at |the |lúc )?$/;

/** The day that the text names, if any. 1 January 1970 was a Thursday. */
function dayIn(text: string, said: Wall): Wall | undefined {
  const today = Math.floor(said / DAY);
  const written = wallOf(/\d{4}-\d\d-\d\d/.exec(text)?.[0] ?? "none", "00:00");
  if (!Number.isNaN(written)) return written;
  if (TOMORROW.test(text)) return (today + 1) * DAY;
  const weekday = WEEKDAYS.findIndex((names) => names.test(text));
  return weekday < 0 ? undefined : (today + ((weekday + 7 - (today % 7)) % 7)) * DAY;
}

/** The time that a clause gives, leaving aside one that it replaces ("not 16:00"). */
export function timeIn(clause: string, said: Wall): Wall | undefined {
  const text = SPOKEN.reduce((rest, rewrite) => rewrite(rest), clause.toLowerCase());
  const found = findTimes(text).findLast(
    ({ time, index }) => time && !REPLACED.test(text.slice(Math.max(0, index - 12), index)),
  );
  if (!found?.time) return undefined;
  const minutes = wallOf("1970-01-01", found.time);
  const today = Math.floor(said / DAY) * DAY;
  const eitherHalf = /^(?:[1-9]|1[0-2]):\d\d$/.test(found.text) && !MORNING.test(text);
  // A promise lies ahead, unless it is only just overdue.
  const next = (step: number, grace: number): Wall =>
    today + minutes + Math.ceil((said - grace - today - minutes) / step) * step;
  const day = dayIn(text, said);
  if (day === undefined) return eitherHalf ? next(DAY / 2, 60) : next(DAY, 4 * 60);
  const afternoon = eitherHalf && minutes < DAY / 2 && (minutes < 7 * 60 || LATE.test(text));
  return day + minutes + (afternoon ? DAY / 2 : 0);
}
