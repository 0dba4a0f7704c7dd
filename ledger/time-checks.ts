import { dayInWords } from "./days.js";
import type { Fault } from "./events.js";
import {
  ABOUT,
  AT,
  anyOf,
  beside,
  CONTACT,
  ISO_DATE,
  PHRASE_END,
  TIME,
  TITLE,
  WHOM,
  withoutSubject,
} from "./time-words.js";
import type { Spelling } from "./times.js";

// A misread due time is a missed promise, while a refusal costs one more try. So a time is kept only when the
// words around it, and every number that is left over, are known not to change it.

export type TimeFault = Omit<Fault, "line">;

const SPELT = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";
const SPELT_VI = "một|hai|ba|bốn|năm|sáu|bảy|tám|chín|mười";
const MINUTES = "five|ten|fifteen|twenty|thirty|forty|fifty|half|quarter";
const UNIT = "(?:m|mins?|minutes?|h|hrs?|hours?|p|phút|phut|tiếng|tieng|giờ)";
const LENGTH = String.raw`(?:\d{1,3}(?:[.,]\d)?|an?|half an|a few|a couple of|${SPELT}|${MINUTES}|${SPELT_VI}|nửa)[ -]?${UNIT}`;

const OR = " ?(?:-|~|/|to|or|and|till|until|đến|tới|hoặc|hay) ?";
const HOUR = String.raw`(?:\d{1,2}(?:\.\d\d|h| giờ)?|[01]\d[0-5][05]|noon|midnight|${SPELT})`;
const RANGE = new RegExp(
  `(?<!(?:invoice|order|room|case|ticket|ref|đơn) )${anyOf(HOUR).source}${OR}${TIME}|${TIME},?${OR}(?:maybe )?${HOUR}${PHRASE_END}`,
  "iu",
);

/** Words that shift the time beside them. */
const SHIFTED = new RegExp(
  [
    `${anyOf(`(?:${MINUTES}) (?:past|to|after|before|till?|of)|past|${LENGTH} (?:before|after|past|to|till?|of|from|ahead of|prior to|(?:earlier|later) than|trước|sau)`).source} (?:the )?${TIME}`,
    `${TIME}[ ,(]{0,2}(?:(?:[+±-]|plus|minus|less|kém|kem|hơn) ?(?:${LENGTH}|\\d{1,4}|${MINUTES}|${SPELT_VI})${PHRASE_END}|rưỡi|ruoi|kém|and a half|${LENGTH} (?:later|earlier|before|after))`,
  ].join("|"),
  "iu",
);

/** A time that is withdrawn, or that belongs to something else: "not 15:00", "about the 15:00 flight". */
const NOT_PROMISED = new RegExp(
  `${anyOf(`not(?: at)?|was|instead of|rather than|không phải|thay vì|(?:${ABOUT}|after|before|missed) (?:the|their|his|her|a)`).source} ${TIME}`,
  "iu",
);

/** What was surely meant as a time, and was not read as one. */
const UNREAD = anyOf(
  String.raw`(?:half|quarter) (?:past|to)(?= \d)|(?:${MINUTES}) past|half (?:${SPELT})|(?:${SPELT})[ -](?:${MINUTES}|[ap]m)`,
  String.raw`(?:${SPELT_VI}) giờ|\d{1,2}(?:h| giờ) (?:rưỡi|kém)|\d{1,2}(?:h| giờ )\d|(?:in|within|every|trong|vòng|mỗi) \d{1,2}h\d\d`,
  String.raw`o['’]?clock|\d{1,2}g(?:\d\d)|\d{1,2}(?:[:.]\d\d)? ?(?:[ap]m)?-?ish|\d{3,4} ?[ap]m|\d{1,2} gio|\d{1,2} h \d\d`,
);
/** The same, in forms that have other meanings when the promise has a time already. */
const ONLY_TIME = anyOf(
  String.raw`(?!1:1(?!\d))\p{L}{0,20}(?<!\.)\d{1,3}(?:[:;]| : |: | :)\d{1,3}\p{L}{0,20}|\d{1,2}:[\dol]{2}`,
  String.raw`[0-2]\d[0-5]\d ?(?:h|hrs?|hours|z)|midnight|nửa đêm|\d{1,2} ?[ap]\.m`,
  String.raw`(?:${AT}|${CONTACT}) (?:[0-2]?\d\.[0-5]\d|\d(?:h| giờ)(?! (?:later|after)))`,
  String.raw`(?:${CONTACT}|${WHOM}) (?:[0-2]?\d[ ,'-][0-5]\d|(?!911|11\d\b)[0-2]?\d[0-5]\d|\d{1,2}[apg])${PHRASE_END}`,
  `in (?:about |around |~)?${LENGTH}|${LENGTH} (?:from now|nữa|nua)|sau ${LENGTH}`,
);
/** A number that neither counts a thing ("2 people") nor follows its label ("invoice 4471") may be a time. */
const LOOSE_NUMBER = anyOf(
  String.raw`(?:(?:${AT}|or|else|then|hoặc) |@ ?)(?:[0-2]?\d(?:[ .,-]?[0-5]\d)?[apg]?|${SPELT})${PHRASE_END}`,
  String.raw`(?:${CONTACT}) (?:[12]?\d|${SPELT})${PHRASE_END}`,
  String.raw`(?:${AT}|or|hoặc|${CONTACT}) (?:\d{1,2}(?:h| giờ|\.[0-5]\d)|noon|midday)${PHRASE_END}`,
);
/** A number that touches the time may be part of it: "3 15 pm", "15h 30". */
const SPLIT = new RegExp(
  String.raw`(?:^|(?:${AT}|${CONTACT}|${WHOM}) )\d{1,2}[ ,;']{1,2}${TIME}|${TIME}[ .:](?:\d{1,2}(?:[.:]\d\d)?|${MINUTES})(?:${PHRASE_END}|'| ?(?:p|phút)(?!\p{L}))`,
  "iu",
);

const LATE = anyOf(
  "afternoon|evening|(?<!over)night|p\\.m|pm|after (?:lunch|dinner|work)|(?<!\\d )chiều|chieu|tối(?! đa| thiểu)",
);
const MIDNIGHT = anyOf("midnight|nửa đêm");

/** What may stand alone after a time. Any other word there may be a zone, a place or a day that no list has. */
const HARMLESS = anyOf(
  `${CONTACT}|${WHOM}|${TITLE}|${AT}|${ABOUT}|to|for|on|in|if|via|and|or|the|this|no|i|we`,
  String.raw`\p{L}{2,20}(?:ed|ing|ly|tion|ment)(?<!beijing|nanjing|wyoming)|\p{L}{0,20}\d[\p{L}\d-]{0,20}`,
  "sharp|latest|earliest|exact|max|tops|prompt|firm|local|time|hrs?|hours|ish|noon|midday|midnight|morning|afternoon|evening|night|am",
  "please|pls|plz|thanks|ok|etc|again|instead|only|too|still|anyway|regardless|asap|eod|cob|tbc|eta|sla|vip|urgent|overdue|deadline",
  "zoom|teams|meet|whatsapp|zalo|viber|slack|skype|mobile|cell|landline|voice|direct|online|onsite|visit|slot|reminder",
  "refund|status|quote|invoice|order|report|results?|outcome|details|summary|delivery|pickup|pdf|vat|it|support|vendor",
  "nhé|nhe|nha|ạ|đúng|gấp|nay|sáng|sang|chiều|chieu|tối|trưa|giờ|luôn|thôi|nhen",
);
// Capitals mark a name, which may run to three words. A word in small letters counts only if it ends its clause.
const QUALIFIER = new RegExp(
  String.raw`(?<=[^${TIME}]${TIME} )(?:(\p{Lu}\p{L}{0,20})(?: \p{Lu}\p{L}{0,20}){0,2}${PHRASE_END}|(\p{L}{1,20})(?=\.?$|[,;)]| \(| (?:re|about) ))`,
  "gu",
);
const PLACED_DATE = new RegExp(`^${ISO_DATE.source}|${beside(ISO_DATE.source)}`, "iu");

/** The text with something else in place of each of these parts, which are in order. */
export function replaced(text: string, parts: readonly Pick<Spelling, "text" | "index">[], by: string): string {
  const ends = [0, ...parts.map((part) => part.index + part.text.length)];
  return ends.map((end, at) => text.slice(end, parts[at]?.index)).join(by);
}

/** Whether a text shifts a time, or gives one in a form that was not read. `marked` has a mark in place of each time. */
export function hasUnreadTime(text: string, marked: string): boolean {
  if (UNREAD.test(marked) || /\b(?:in|within|every|trong|vòng|mỗi) \d{1,2}h\d\d/i.test(text)) return true;
  if (!marked.includes(TIME)) return ONLY_TIME.test(marked) || LOOSE_NUMBER.test(marked);
  return SHIFTED.test(marked) || SPLIT.test(marked);
}

/** Why the times read in a promise may not be what its writer meant. */
export function wordingFault(promise: string, spellings: readonly Spelling[]): TimeFault | undefined {
  const marked = replaced(promise, spellings, TIME);
  const day = dayInWords(promise, marked);
  if (day !== undefined) return { cause: "day_in_words", text: day };

  const unclear: TimeFault = { cause: "unclear_time", text: promise };
  if (hasUnreadTime(promise, marked)) return unclear;
  const time = spellings[0]?.time;
  if (time === undefined) return undefined;
  if (RANGE.test(marked)) return { cause: "two_times", text: promise };
  const [date] = promise.match(ISO_DATE) ?? [];
  if (date !== undefined && !PLACED_DATE.test(marked)) return { cause: "stray_date", text: date };

  const frame = withoutSubject(marked);
  const otherHalf = time < "12:00" ? time >= "01:00" && LATE.test(frame) : MIDNIGHT.test(frame);
  const unknown = [...marked.matchAll(QUALIFIER)].some(([, name, word]) => !HARMLESS.test(name ?? word ?? ""));
  return otherHalf || unknown || NOT_PROMISED.test(marked) || LOOSE_NUMBER.test(frame) ? unclear : undefined;
}
