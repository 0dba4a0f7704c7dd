import { AT, CONTACT, PHRASE_END, WHOM } from "./time-words.js";

/** A time of day found in text. `time` is `HH:MM`, or undefined when no clock shows it (`25:70`). */
export interface Spelling {
  text: string;
  index: number;
  time: string | undefined;
}

/** Each word names twelve hours of the day, given here by the first of them. */
const HALVES: Record<string, number> = {
  am: 0,
  pm: 12,
  "in the morning": 0,
  "in the afternoon": 12,
  "in the evening": 12,
  "at night": 17,
  sáng: 0,
  trưa: 6,
  chiều: 12,
  tối: 16,
  đêm: 17,
};

const START = String.raw`(?<![\p{L}\d:.])`;
const END = String.raw`(?![\p{L}\d])`;
const HALF = String.raw`[ap]\.m\.?|[ap]m|in the (?:morning|afternoon|evening)|at night`;
// These need an hour that is marked as one: "vé 2 chiều" is a return ticket.
const HALF_VI = "sáng|trưa|chiều|tối(?! đa| thiểu)|đêm";
const FULL = new RegExp(
  String.raw`(?:${START}|(?<=\p{L}[:.]|\d{4}-\d\d-\d\dT))(?<hour>\d{1,2})` +
    String.raw`(?:(?::|h| ?giờ )(?<minute>\d\d)(?::\d\d|h| ?hrs?|(?<=h\d\d)p(?!\.m)| phút)?(?: ?(?<half>${HALF}|${HALF_VI}))?` +
    String.raw`|(?:\.(?<dotted>\d\d)|h| ?giờ| o['’]clock)? ?(?<only>${HALF}|(?<=[hờ] )(?:${HALF_VI})))${END}`,
  "giu",
);
// "15h" and "noon" are times too, but "within 8h" and "2h" are lengths, so they count only where nothing clearer stands.
const LOOSE = new RegExp(
  String.raw`${START}(?:(?<!(?:^|\P{L})(?:in|within|every|for|next|trong|vòng|mỗi) (?:about |~|\d{1,2}-)?)` +
    String.raw`(?<hour>[01]\d|[7-9]|2[0-3])(?:h| giờ)(?! (?:later|after|ago|sla|nữa)${END})|(?:12 ?)?(?:noon|midday))${END}`,
  "giu",
);
// Four digits may be an amount, an id or a year, so they are a time only in round minutes and straight after the contact.
const COMPACT = new RegExp(
  String.raw`(?<=${START}(?:(?:call|callback|back|ring|gọi|lại) |(?:^|(?:${CONTACT})(?: (?:${WHOM}))? )(?:${AT}) |\d{4}-\d\d-\d\d ))` +
    String.raw`(?!2025)(?<hour>[01]\d|2[0-3])(?<minute>[0-5][05])(?: ?(?:hrs?|h))?${PHRASE_END}`,
  "giu",
);

function timeOf({ hour = "12", minute, dotted, half, only }: Record<string, string | undefined>): string | undefined {
  const minutes = minute ?? dotted ?? "00";
  const written = Number(hour);
  const first = HALVES[(half ?? only ?? "").toLowerCase().replaceAll(".", "")];
  const hours = first === undefined ? written : (first + ((written + 24 - first) % 12)) % 24;
  // "15:30 pm" says the same thing twice; "15:30 am" contradicts itself.
  const agrees = hours === written || (written >= 1 && written <= 12);
  return agrees && written < 24 && Number(minutes) < 60 ? `${String(hours).padStart(2, "0")}:${minutes}` : undefined;
}

function find(text: string, pattern: RegExp): Spelling[] {
  return Array.from(text.matchAll(pattern), (match) => ({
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
