import { LANGUAGES, type LanguageTable, lexiconOf } from "../languages/index.js";
import { around, type Span } from "../text.js";

/** Stands for each time that was read. No promise holds a line break. */
export const TIME = "\n";
export const ISO_DATE = /(?<![\p{L}\d-])\d{4}-\d{1,2}-\d{1,2}(?![\d-])/gu;
export const TIME_TABLES: LanguageTable["time"][] = Object.values(LANGUAGES).map(({ time }) => time);

/** What all languages share. */
const SHARED = {
  time: String.raw`\n`,
  end: String.raw`(?= ?(?:$|[;!?()[\]\n]|[.,:](?!\d)|- )| (?:{about}|{at}|{joining})(?![\p{L}\d]))`,
  /** Only marks and words such as "at" part two things. */
  link: "[ ,.()@T-]{0,3}(?:(?:{at}|{on}) ){0,2}",
  hour: String.raw`{spelt}|{noon}|{midnight}|\d\d?`,
  hour_and_minute: String.raw`(?<hour>{hour})(?:[:.](?<minute>\d\d))?(?: o['’]?clock)?`,
  count: String.raw`[13]/[24]|\d{1,3}(?:[.,]\d)?|{spelt}`,
  any_count: "{count}|{vague_count}",
  length: "{any_count}[ -]?(?:more )?{unit}",
  month: TIME_TABLES.flatMap(({ months }) => months).join("|"),
  weekday: TIME_TABLES.flatMap(({ weekdays }) => weekdays).join("|"),
};

export const timeWords = lexiconOf([SHARED, ...TIME_TABLES.map(({ words }) => words)], String.raw`(?<![\p{L}\d:/#-])`);

/** The pattern, where only marks and words such as "at" part it from a time. */
export const beside = (pattern: string): string => `(?:${pattern})(?={link}{time})|(?<={time}{link})(?:${pattern})`;

/** A promise without its subject. The last word before the time stays, since it may belong to either. */
export function withoutSubject(marked: string): string {
  const subject = String.raw`(?<![\p{L}\d:/#-])(?:{about}|{purpose})(?![\p{L}\d])[^,;()\n]{0,200}?`;
  const upTo = String.raw`(?=$|[,;()]| - |(?: [^ \n]{1,20})?(?: {at})? ?\n)`;
  return marked.replace(timeWords.pattern(subject + upTo, "giu"), "re");
}

/** The text with something else in place of each of these parts, which are in order. */
export const replaced = (text: string, parts: readonly Span[], by: string): string => around(text, parts).join(by);

/** What these words mean in one of the languages' tables. */
export function meaningOf(words: string | undefined, table: "halves" | "units" | "days"): number | undefined {
  const entries = TIME_TABLES.flatMap((each) => Object.entries(each[table]));
  return entries.find(([pattern]) => timeWords.pattern(`^(?:${pattern})$`).test(words ?? ""))?.[1];
}
