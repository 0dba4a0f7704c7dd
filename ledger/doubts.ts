import type { Fault } from "./events.js";
import type { Spelling } from "./times.js";

// A misread due time is a missed promise, while a refusal costs one more try. So doubtful wording is refused.

export type Doubt = Omit<Fault, "line">;

export const ISO_DATE = /(?<![\p{L}\d-])\d{4}-\d{1,2}-\d{1,2}(?![\d-])/gu;

/** Stands for each time that was read. No promise holds a line break. */
const TIME = "\n";

/** Any of these, as whole words. */
const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d:/#-])(?:${patterns.join("|")})(?![\p{L}\d])`, "iu");

const LINK = "[ ,.()@T-]{0,3}(?:(?:at|by|on|before|after|around|vào|lúc|trước|sau|ngày) ){0,2}";
const beside = (pattern: string): string => `(?:${pattern})(?=${LINK}${TIME})|(?<=${TIME}${LINK})(?:${pattern})`;

export const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const NTH = "(?:st|nd|rd|th)";
const DAY_IN_WORDS = anyOf(
  "today|tonight|tonite|tomorrow|tomorow|tommorr?ow|tmrw?|tmw|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
  "(?:next|following) (?:(?:business|working) )?(?:day|week|morning|month)",
  String.raw`\d{1,2}${NTH}?(?: of |[ -])?${MONTH}|${MONTH}\.? \d{1,2}${NTH}?`,
  String.raw`(?!24/7)\d{1,4}/\d{1,2}(?:/\d{1,4})?|\d{1,2}[.-]\d{1,2}[.-]\d{4}|\d{4}\.\d{1,2}\.\d{1,2}`,
  String.raw`(?:ngày|ngay|sáng|sang|trưa|chiều|tối|đêm) mai|ngày (?:kia|mốt|\d{1,2})|hôm (?:nay|qua|sau)`,
  "(?<!lần )thứ (?:hai|ba|tư|năm|sáu|bảy|[2-7])|chủ nhật|tuần (?:sau|tới)",
  // These have other meanings too ("thu phí", "the 2nd attempt"), so they count only beside a time.
  beside(String.raw`mon|tues?|wed|thurs?|fri|sat|sun|(?:thu|the \d{1,2}${NTH})(?! (?!at |by )\p{L})`),
  beside(String.raw`[0-3]\d-[0-3]\d|\+1(?: ?d(?:ay)?)?(?![ -]?[\d(])`),
  beside(String.raw`(?:in|sau) (?:\d{1,2}|a|two|three) (?:(?:business|working) )?(?:days?|weeks?|ngày)`),
);
// In Vietnamese "mai" is tomorrow, and "Mai" or "chị mai" is a person.
const MAI = /(?<!\p{L}|(?:chị|anh|cô|em|bạn) )mai(?!\p{L})/u;
const VIETNAMESE = /\dh|[^\P{L}a-zA-Z]/u;

const OR = " ?(?:-|~|/|to|or|and|till|until|đến|tới|hoặc) ?";
const HOUR = String.raw`(?:\d{1,2}(?:\.\d\d|h| giờ)?|noon|midnight)`;
const RANGE = new RegExp(`${anyOf(HOUR).source}${OR}${TIME}|${TIME}${OR}${HOUR}(?:[.,)]|$)`, "iu");

/** Words that shift a time, or make it a length. */
const SHIFTED = anyOf(
  String.raw`(?:half|quarter) (?:past|to)(?= \d)|\d{1,2} ?(?:min(?:ute)?s?|h|hours?) (?:before|after|past|to)(?= \d)`,
  String.raw`\d{1,2}(?:h| giờ) (?:rưỡi|kém)|\d{1,2}(?:h| giờ )\d|\d{1,2}h \d\d?(?![:/-])`,
  String.raw`(?:in|within|every|trong|vòng|mỗi) \d{1,2}h\d\d`,
);
const LATE = anyOf("this (?:afternoon|evening)|(?:chiều|tối) nay|buổi (?:chiều|tối)");

const AT = "at|by|before|until|around|lúc|trước";
const CONTACT = "call|back|ring|phone|text|email|message|update|gọi|lại|điện|tin";
/** What was surely meant as a time, where none could be read. */
const UNREAD = anyOf(
  String.raw`(?!1:1(?!\d))\p{L}*(?<!\.)\d{1,3}(?:[:;]| : )\d{1,3}\p{L}*`,
  String.raw`midnight|nửa đêm|o['’]?clock|\d{1,2}g\d\d|[0-2]\d[0-5]\d ?(?:h|hrs?|hours)|\d{3,4} ?[ap]m`,
  String.raw`(?:${AT}) (?:\d{1,2}|[0-2]?\d[0-5]\d)(?=\.?$|[,)] | (?:re|about|with|on|to|về) )`,
  String.raw`(?:${AT}|${CONTACT}) (?:[0-2]?\d\.[0-5]\d|\d(?:h| giờ)(?! (?:later|after|nữa)))`,
);
const PLACED_DATE = new RegExp(`^${ISO_DATE.source}|${beside(ISO_DATE.source)}`, "iu");

function withoutTimes(promise: string, spellings: readonly Spelling[]): string {
  const ends = [0, ...spellings.map(({ index, text }) => index + text.length)];
  return ends.map((end, at) => promise.slice(end, spellings[at]?.index)).join(TIME);
}

/** Why the times read in a promise may not be what its writer meant. */
export function doubtAbout(promise: string, spellings: readonly Spelling[]): Doubt | undefined {
  const rest = withoutTimes(promise, spellings);
  const day = DAY_IN_WORDS.exec(rest) ?? (VIETNAMESE.test(promise) ? MAI.exec(rest) : null);
  if (day) return { cause: "day_in_words", text: day[0] };

  const unclear: Doubt = { cause: "unclear_time", text: promise };
  if (SHIFTED.test(promise)) return unclear;
  const time = spellings[0]?.time;
  if (time === undefined) return UNREAD.test(promise) ? unclear : undefined;
  if (time < "12:00" && LATE.test(promise)) return unclear;
  if (RANGE.test(rest)) return { cause: "two_times", text: promise };
  const [date] = promise.match(ISO_DATE) ?? [];
  return date !== undefined && !PLACED_DATE.test(rest) ? { cause: "stray_date", text: date } : undefined;
}
