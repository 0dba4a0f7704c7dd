import { findTimes, instantOf, localAt, zonesIn } from "../../ledger/index.js";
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
const MINUTES: Record<string, number> = {
  quarter: 15,
  fifteen: 15,
  twenty: 20,
  "twenty-five": 25,
  half: 30,
  thirty: 30,
  forty: 40,
  "forty-five": 45,
};
const COUNT = String.raw`(twenty[- ]five|forty[- ]five|${[...Object.keys(MINUTES), ...HOURS].join("|")}|\d{1,3})`;
const countOf = (word = ""): number => MINUTES[word.replace(" ", "-")] ?? hourOf(word);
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
  // Without its unit, "10 to 4pm" is a range.
  spoken(
    `(?:(twenty[- ]five|five|ten|quarter|twenty|half|\\d\\d?(?= past))|${COUNT} ?min(?:ute)?s?) (past|after|to|before) (${HOURS.join("|")}|midnight|noon|\\d\\d?)(?:[:.](\\d\\d))?(?: ?([ap])m)?`,
    ([bare, counted, way, hour, minutes = "0", half]) => {
      const from = (half ? (hourOf(hour) % 12) + (half === "p" ? 12 : 24) : hourOf(hour)) * 60 + Number(minutes);
      const shifted = from + (way === "to" || way === "before" ? -1 : 1) * countOf(bare ?? counted);
      return half ? `${timeOf(shifted)} ${shifted % DAY < DAY / 2 ? "am" : "pm"}` : clock(shifted);
    },
  ),
  spoken(
    "(?<=(?:at|by|before|lúc|trước|call|back) )([01]\\d|2[0-3])([0-5][05])(?: ?hrs?|h)?(?![.,-]?\\d| \\d)",
    ([h, m]) => `${h}:${m}`,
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
const MORNING = anyOf("(?:tomorrow|tmrw?|this|the) morning|sáng");
const LATE = anyOf("afternoon|evening|chiều");
const WEEKDAYS = ["thursday|thứ (?:năm|5)", "friday|thứ (?:sáu|6)", "saturday|thứ (?:bảy|7)", "sunday|chủ nhật"]
  .concat("monday|thứ (?:hai|2)", "tuesday|thứ (?:ba|3)", "wednesday|thứ (?:tư|4)")
  // A short name is a day only beside a time, and after no title: "Mr Sun" is a person.
  .map((names) => {
    const short = `(?<!(?:mrs?|ms|dr|anh|chị|cô|em|gọi)\\.? )${names.slice(0, 3)}(?:rs?|s)?`;
    return anyOf(`${names}|${short}(?= (?:morning|afternoon|at \\d|\\d))|(?<=(?:\\d|[ap]m|on|next|this) )${short}$`);
  });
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

const LENGTH = `(?:(half an|nửa)|an?|một|${COUNT}) ?(?:(min(?:ute)?s?|phút)|hours?|hrs?|h|tiếng)`;
const FROM_NOW = anyOf(`(?:in|within) (?:about )?${LENGTH}(?! (?:and|of|\\d))|${LENGTH} (?:from now|nữa)`);

/** The minutes in "in 2 hours" or "30 phút nữa". */
function waitIn(text: string): number | undefined {
  const parts = FROM_NOW.exec(text)?.slice(1);
  if (!parts) return undefined;
  const [half, count, minutes] = [0, 1, 2].map((at) => parts[at] ?? parts[at + 3]);
  return (half ? 0.5 : countOf(count ?? "1")) * (minutes ? 1 : 60);
}

const ANY_LENGTH = anyOf(`${LENGTH}(?! (?:and|of|\\d))`);

/** The minutes in "an hour" or "30 phút", wherever that stands. */
export const lengthIn = (text: string): number | undefined =>
  waitIn(`in ${ANY_LENGTH.exec(text.toLowerCase())?.[0] ?? ""}`);

/** What the clocks of one zone show when those of another show this. */
function converted(wall: Wall, from: string, to: string): Wall {
  const at = instantOf({ date: dateOf(wall), time: timeOf(wall) }, { now: 0, zone: from });
  if (at === undefined) return converted(wall + 60, from, to);
  const { date, time } = localAt(at, to);
  return wallOf(date, time);
}

/** The time that a clause gives. With the room's `zone`, a time in another zone is converted to it. */
export function timeIn(clause: string, said: Wall, zone?: string): Wall | undefined {
  const text = clause.toLowerCase();
  const due = clockTimeIn(text, said);
  if (due === undefined) {
    const wait = waitIn(text);
    return wait === undefined ? undefined : said + wait;
  }
  const [label, another] = zone === undefined ? [] : zonesIn(clause, zone);
  if (!zone || !label?.zone || another) return due;
  // In "3pm EST which is 20:00 here", the time that follows is ours already.
  if (findTimes(clause.slice(label.index + label.text.length)).length > 0) return due;
  return converted(clockTimeIn(text, converted(said, zone, label.zone)) ?? due, label.zone, zone);
}

/** The time of day in a clause, leaving aside one that it replaces ("not 16:00"). */
function clockTimeIn(clause: string, said: Wall): Wall | undefined {
  const text = SPOKEN.reduce((rest, rewrite) => rewrite(rest), clause);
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
