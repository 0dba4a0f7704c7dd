import { ABOUT, anyOf, beside, CONTACT, PHRASE_END, TIME, TITLE, withoutSubject } from "./time-words.js";

export const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const NTH = "(?:st|nd|rd|th)";
const SHORT_DAY = "(?:mon|tues?|weds?|thur?s?|fri|sat|sun)";
const PART = "(?:morning|morn|afternoon|evening|eve|night|lunchtime|[ap]m|next|week)";
const NEXT = "(?:next|nxt|following|coming)";
const COUNT = String.raw`(?:\d{1,2}|an?|one|two|three|four|five|six|seven|ten|a few|a couple of|một|hai|ba|vài)`;
const DAYS = "(?:(?:business|working) )?(?:d|days?|weeks?|wks?|fortnight|months?|ngày|hôm|bữa|tuần)";

/** These name a day wherever they stand. */
const DAY = anyOf(
  "today|tonight|tonite|(?:to|2)m{1,2}[aor]{2,5}w?|tmrw?|tmw|tmoro|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
  "(?:next|following) (?:(?:business|working) )?(?:day|week|morning|month)",
  `(?:${NEXT}|this) ${SHORT_DAY}|${SHORT_DAY}\\.? ${PART}|on ${SHORT_DAY}${PHRASE_END}`,
  String.raw`\d{1,2}${NTH}?(?: of |[ -])?${MONTH}|${MONTH}\.? \d{1,2}${NTH}?`,
  String.raw`(?!24/7)\d{1,4}/\d{1,2}(?:/\d{1,4})?|\d{1,2}[.-]\d{1,2}[.-]\d{4}|\d{4}\.\d{1,2}\.\d{1,2}`,
  String.raw`(?:ngày|ngay|sáng|sang|trưa|trua|chiều|chieu|tối|đêm) (?:mai|mốt)|ngày (?:kia|\d{1,2})|h[ôo]m (?:nay|qua|sau|kia)`,
  "(?<!lần )thứ (?:hai|ba|tư|năm|sáu|bảy|[2-7])|chủ nhật|chu nhat|tu[ầa]n (?:sau|t[ớo]i)",
  // These have other meanings too ("the 2nd attempt"), so they count only beside a time.
  beside(String.raw`the \d{1,2}${NTH}(?! (?!at |by )\p{L})`),
  beside(String.raw`[0-3]\d-[0-3]\d|\+1(?: ?d(?:ay)?)?(?![ -]?[\d(])`),
  beside(`(?:in|sau) ${COUNT} ${DAYS}`),
);

/** These name a day unless they are part of the subject or of a name: "about Sun Life", "Mr Sun", "thu phí". */
const SHORT_FORM = anyOf(
  String.raw`(?<!(?<!\p{L})(?:${TITLE})\.? |(?:lần|lan) )(?:${[
    `(?:${SHORT_DAY}|t[2-7]|th[2-7]|cn|mốt|tomo|tmo|eow|eom|weekend|w/e|xmas|christmas|easter|tết)(?:${PHRASE_END}|(?= (?:${CONTACT}|first) ))`,
    `(?<!(?:${ABOUT}) )(?:mon|tues?|weds?|thurs?|fri|sat(?! ?nav))(?= )`,
    `(?:mo|tu|we|th|fr|sa|su)(?= (?:at )?${TIME})`,
    String.raw`(?!mid|birth|every|week|holi)\p{L}{2,7}day${PHRASE_END}`,
    `thu ?(?:[2-7]|hai|ba|tu|nam|sau|bay)${PHRASE_END}|thứ ?(?:[2-7]|bẩy)`,
    String.raw`(?:${NEXT}|last) (?:\p{L}{1,10} )?(?:day|weekend|w(?:ee)?k|month|year|night|evening|afternoon|am)|next[- ]day`,
    `(?:the )?(?:day|morning|week) (?:after|before)|after the (?:bank )?(?:weekend|holidays?)|(?:end|start) of (?:the )?(?:week|month)`,
    `in ${COUNT} ${DAYS}|${COUNT} ${DAYS} (?:later|after|before|from|time|nữa|sau|tới)|[dt]?\\+ ?\\d ?${DAYS}|[dt]\\+\\d`,
    String.raw`(?:\d{1,2}${NTH}|the (?:twenty[- ])?(?:first|second|third|[a-z]{2,9}th))${PHRASE_END}|${MONTH}(?: the |-)?\d{1,2}${NTH}?`,
    String.raw`(?:in|next) ${MONTH}|on \d{1,2}(?:[.-]\d{1,2})?${PHRASE_END}|20\d\d[01]\d[0-3]\d(?= ?${TIME})`,
    String.raw`(?:đầu|cuối|giữa|cuoi|dau) (?:tuần|tháng|tuan|thang)|(?:tháng|năm|bữa) (?:sau|tới)|\d{1,2} (?:tháng|thg) \d{1,2}|m[ùồ]ng \d{1,2}|ngay (?:kia|mot|\d{1,2})`,
    "ngày (?:làm việc )?(?:kế tiếp|tiếp theo|sau)|sau (?:lễ|tết)",
  ].join("|")})`,
);

// In Vietnamese "mai" is tomorrow, and "Mai" or "chị mai" is a person, unless it opens the promise or follows the time.
const MAI = new RegExp(String.raw`(?<!\p{L}|(?:${TITLE}) )mai(?!\p{L})|^Mai(?= )|(?<=${TIME} )Mai$`, "u");
const VIETNAMESE = /\dh|[^\P{L}a-zA-Z]|\b(?:goi|nhan tin)\b/u;

/** The words that name a day in a text. `marked` is the same text with a mark in place of each time. */
export function dayInWords(text: string, marked: string): string | undefined {
  const short = marked.includes(TIME) ? SHORT_FORM.exec(withoutSubject(marked)) : null;
  return (DAY.exec(marked) ?? short ?? (VIETNAMESE.test(text) ? MAI.exec(marked) : null))?.[0];
}
