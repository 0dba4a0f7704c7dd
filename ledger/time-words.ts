// The words that may stand beside a time, as parts of patterns. Every repeat is bounded, so a search is linear.

/** Stands for each time that was read. No promise holds a line break. */
export const TIME = "\n";

/** Any of these, as whole words. */
export const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d:/#-])(?:${patterns.join("|")})(?![\p{L}\d])`, "iu");

export const ISO_DATE = /(?<![\p{L}\d-])\d{4}-\d{1,2}-\d{1,2}(?![\d-])/gu;

/** What is promised. */
export const CONTACT =
  "call|callback|back|ring|phone|text|sms|e-?mail|message|chat|video|portal|update|reply|follow[ -]up" +
  "|gọi|goi|lại|lai|điện|dien|nhắn|tin|thư|tử|cập|nhật|hẹn";
export const WHOM = "customer|client|them|him|her|khách|khach";
export const TITLE = "mrs?|ms|miss|mx|dr|prof|anh|chị|chi|cô|chú|bác|ông|bà|em|bạn";

/** What leads up to a time. */
export const AT = "at|by|before|after|until|till|around|approx|due|vào|lúc|luc|trước|truoc|sau|khoảng|tầm";

/** What begins the subject of a promise. Numbers and names in the subject are not about its time. */
export const ABOUT = "re|about|regarding|concerning|ref|with|về|ve|với|vụ";

/** What follows a phrase that is complete: the end, a mark, or a word that begins another phrase. */
export const PHRASE_END = String.raw`(?= ?(?:$|[;!?()[\]${TIME}]|[.,:](?!\d)|- )| (?:${ABOUT}|${AT}|to|for|on|or|and|if|via|sharp|latest|please|để|cho|nhé)(?![\p{L}\d]))`;

const LINK = `[ ,.()@T-]{0,3}(?:(?:${AT}|on|ngày) ){0,2}`;

/** The pattern, where only marks and words such as "at" part it from a time. */
export const beside = (pattern: string): string => `(?:${pattern})(?=${LINK}${TIME})|(?<=${TIME}${LINK})(?:${pattern})`;

const SUBJECT = new RegExp(
  `${anyOf(`${ABOUT}|for|to|that|để|báo`).source}[^,;()${TIME}]{0,200}?(?=$|[,;()]| - |(?: [^ ${TIME}]{1,20})?(?: (?:${AT}))? ?${TIME})`,
  "giu",
);

/** A promise without its subject. The last word before the time stays, since it may belong to either. */
export const withoutSubject = (marked: string): string => marked.replace(SUBJECT, "re");
