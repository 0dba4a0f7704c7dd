import { addDays, type Clock, HOUR, instantOf, isDate, localAt } from "./clock.js";
import type { Case, Fault } from "./events.js";
import { promisedTimes } from "./times.js";

type Due = Pick<Case, "due" | "dated">;
type DueFault = Omit<Fault, "line">;

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY_IN_WORDS = new RegExp(
  String.raw`(?<![\p{L}\d:/-])(?:${[
    "today|tonight|tomorrow|tmrw?|yesterday|next (?:day|week|morning|month)",
    "(?:mon|tues|wednes|thurs|fri|satur|sun)day",
    // Short forms are names and words too, so they count only beside a time.
    String.raw`(?:mon|tues?|wed|thur?s?|fri|sat|sun)(?=[.,]? (?:at )?\d)`,
    String.raw`(?<=(?:\d|[ap]m) (?:on )?)(?:mon|tues?|wed|thur?s?|fri|sat|sun)`,
    String.raw`\d{1,2}(?:st|nd|rd|th)? ${MONTH}|${MONTH} \d{1,2}(?:st|nd|rd|th)?(?!:| ?[ap]m)`,
    String.raw`(?!24/7)\d{1,4}/\d{1,2}(?:/\d{1,4})?|\d{1,2}[.-]\d{1,2}[.-]\d{4}`,
    // "Mai" alone is a name.
    String.raw`(?:ngày|ngay|sáng|sang|trưa|chiều|tối) mai|(?<=\dh\d{0,2} )mai|ngày (?:kia|mốt)|hôm (?:nay|qua|sau)`,
    "thứ (?:hai|ba|tư|năm|sáu|bảy|[2-7])|chủ nhật|tuần (?:sau|tới)",
  ].join("|")})(?![\p{L}\d])`,
  "iu",
);
const ISO_DATE = /(?<![\p{L}\d-])\d{4}-\d{1,2}-\d{1,2}(?![\d-])/gu;

/** Reads a promise's due time. `before` is the same case on the last ticket. */
export function readDue(promise: string, before: Case | undefined, clock: Clock): Due | DueFault {
  const day = DAY_IN_WORDS.exec(promise);
  if (day) return { cause: "day_in_words", text: day[0] };

  const spellings = promisedTimes(promise);
  const dates = [...new Set(promise.match(ISO_DATE))];
  const impossible = spellings.find(({ time }) => time === undefined)?.text ?? dates.find((date) => !isDate(date));
  if (impossible !== undefined) return { cause: "impossible_time", text: impossible };
  if (dates.length > 1 || new Set(spellings.map(({ time }) => time)).size > 1) {
    return { cause: "two_times", text: promise };
  }

  const [date] = dates;
  const time = spellings[0]?.time;
  if (time === undefined) return { due: null, dated: false };
  const dated = date !== undefined;
  if (before?.due != null) {
    const was = localAt(before.due, clock.zone);
    if (was.time === time && (dated ? was.date === date : !before.dated)) return { due: before.due, dated };
  }
  const due = instantOf({ date: date ?? dayOf(time, clock), time }, clock);
  return due === undefined ? { cause: "skipped_time", text: time } : { due, dated };
}

function dayOf(time: string, clock: Clock): string {
  const today = localAt(clock.now, clock.zone);
  // A time that today skips has no instant, so the wall clock measures the distance to it.
  const onTheWall = (at: string): number => Date.parse(`${today.date}T${at}Z`);
  const due = instantOf({ date: today.date, time }, clock);
  const ahead = due === undefined ? onTheWall(time) - onTheWall(today.time) : due - clock.now;
  if (ahead < -12 * HOUR) return addDays(today.date, 1);
  return ahead > 20 * HOUR ? addDays(today.date, -1) : today.date;
}
