import { DAY, lengthIn, timeIn, timeOf, type Wall } from "../text/when.js";
import { anyOf } from "../text/words.js";
import type { Mention } from "./choices.js";

const NUMBER = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";
const HOUR = String.raw`(?:${NUMBER}|noon|midday|midnight|nửa đêm|\d{1,2})`;
const LEAD = String.raw`(?:(?:twenty[- ]five|five|ten|quarter|twenty|half|\d\d?(?= past)|\w{1,9} ?min(?:ute)?s?) (?:past|to|after|before) |half )`;
const TAIL = String.raw`(?:[:.]\d\d|(?:h|g| giờ)(?: ?\d\d(?!\d))?| (?:fifteen|thirty|forty[- ]five))?(?: kém \d{1,2}| rưỡi| ruoi| o'?clock)?`;
const HALF = String.raw`(?: ?[ap]\.?m|[ap]|-?ish| (?:sáng|trưa|chiều|tối|đêm))?`;
// This is generous, since the model chooses among what it finds.
const SPAN = new RegExp(
  String.raw`(?<![\p{L}\d:$£€₹#/-]|\d[.,])${LEAD}?${HOUR}${TAIL}${HALF}(?![\p{L}\d%/]|[.,:-]\d)`,
  "giu",
);
const BARE = new RegExp(String.raw`^(?:${NUMBER}|\d+)$`, "i");
const BEFORE_HOUR = /(?:\b(?:at|by|until|till|before|around)|make (?:it|that)|lúc) $/i;
const COUNTING = /(?:^|\b(?:my|only|just|all|these|those|other|of) )\s*$/i;
const AFTER_HOUR =
  /^(?:\s*$|\s*[^\p{L}\s]| (?:instead|is|works|suits|not|now|then|for|to|and|so|as|sharp|today|tonight|tomorrow|this)\b)/iu;
const TODAY = anyOf("today|tonight|this (?:morning|afternoon|evening)|nay");
const EARLIER = anyOf("earlier|sooner|forward|sớm");
const LATER = anyOf("later|push\\p{L}*|delay\\p{L}*|postpon\\p{L}+|(?:another|extra)|lùi|trễ|muộn|thêm");

interface When {
  said: Wall;
  zone: string;
  /** The promise so far. */
  due?: Wall;
}

/** A bare number is more often a count than an hour. */
function isTime(words: string, before: string, after: string): boolean {
  if (!BARE.test(words) || BEFORE_HOUR.test(before)) return true;
  return !COUNTING.test(before) && !/^one$/i.test(words) && !(Number(words) > 12) && AFTER_HOUR.test(after);
}

/** A time with no day is the one nearest to the promise that it may replace. */
function nearest(text: string, { said, due, zone }: When): Wall | undefined {
  const plain = timeIn(text, said, zone);
  if (plain === undefined || due === undefined || due - DAY / 4 <= said || TODAY.test(text)) return plain;
  const later = timeIn(text, due - DAY / 4, zone) ?? plain;
  const relative = (later - plain) % (DAY / 2) !== 0;
  return !relative && Math.abs(later - due) < Math.abs(plain - due) ? later : plain;
}

/** The promise as "half an hour later" moves it. */
function shifted(clause: string, { due }: When): Wall | undefined {
  const [minutes, way] = [lengthIn(clause), EARLIER.test(clause) ? -1 : Number(LATER.test(clause))];
  return due === undefined || minutes === undefined || way === 0 ? undefined : due + way * minutes;
}

function timesInClause(clause: string, when: When): Mention<Wall>[] {
  const { said, due, zone } = when;
  const spans = [...clause.matchAll(SPAN)].filter(({ 0: words, index }) =>
    isTime(words, clause.slice(0, index), clause.slice(index + words.length)),
  );
  const mention = (words: string, value: Wall | undefined): Mention<Wall>[] =>
    value === undefined ? [] : [{ words, value }];
  if (spans.length === 0) {
    // "In two hours" has no clock time, and nor has "same time tomorrow".
    const same = due === undefined ? undefined : `at ${timeOf(due)}`;
    const moved = same && timeIn(`${clause} ${same}`, said);
    const day = same && moved && moved !== timeIn(same, said) ? moved : undefined;
    return mention(clause.replace(/["\\]/g, "").trim(), timeIn(clause, said, zone) ?? shifted(clause, when) ?? day);
  }
  return spans.flatMap(({ 0: words, index }, place) => {
    // The words on either side, as far as the next time, may give the day.
    const [previous, next] = [spans[place - 1], spans[place + 1]];
    const before = previous ? "" : clause.slice(0, index);
    const after = clause.slice(index + words.length, next?.index);
    const inContext = nearest(
      `${before}${BARE.test(words) ? `${words} o'clock` : words.includes(".") ? `at ${words}` : words}${after}`,
      when,
    );
    return mention(words, inContext ?? nearest(`at ${words}`, when));
  });
}

/** A time, with the words around it. */
export interface Clocked extends Mention<Wall> {
  clause: string;
  sentence: string;
}

/** Every time that a passage mentions. */
export function timesIn(text: string, when: When): Clocked[] {
  return text
    .split(/(?<!\b(?:[ap]\.m|Mrs?|Ms|Dr))[.;!?]\s+|\n+/i)
    .flatMap((sentence) =>
      sentence
        .split(/,\s+/)
        .flatMap((clause) => timesInClause(clause, when).map((time) => ({ ...time, clause, sentence }))),
    );
}
