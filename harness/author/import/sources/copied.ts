import { InputError } from "../../../../agents/errors.js";
import { clean } from "../chat.js";
import { textOf } from "../input.js";
import type { Reading, Source } from "../reading.js";
import { isDated, readStamp, type Stamp } from "../stamp.js";
import { addMessages, type Line, linesIn, listed } from "./lines.js";
import { noticeIn } from "./notices.js";
import { LISTED_CASE, timedOf } from "./pasted.js";

const NAME = String.raw`(?<name>[^\s:[][^:\n]{0,79}?)`;
/** Where little else marks a head, the name has to look like one, and not like "Shift starts". */
const PERSON = String.raw`(?!\p{Lu}.* \p{Ll}+(?:\n|$))(?<name>\p{L}[\p{L}\p{M}.,'’-]*(?: [\p{L}\p{M}.,'’()|-]+){0,5})`;
const WHEN = "(?<when>.{4,60})";
const form = (pattern: string): RegExp => new RegExp(String.raw`^${pattern}(?=\n|$)`, "u");
/** Teams: a name above its time, each on a line of its own. Within another app's copy, that is just text. */
const STACKED = form(String.raw`${PERSON}\n(?=\S)${WHEN}`);
const HEADS = [
  // Discord: `Ha — 2:40 PM`.
  form(`${NAME} — ${WHEN}`),
  // Slack: `Ha [2:40 PM]`, a name above an indented time, or `Ha  2:40 PM`.
  form(String.raw`${NAME} {1,4}\[(?<when>[^\]\n]{4,60})\]`),
  form(String.raw`${NAME}\n {1,4}${WHEN}`),
  form(String.raw`${NAME}(?: {2,4}|\t)${WHEN}`),
  // Teams: `[2:40 PM] Ha Le`.
  form(String.raw`\[(?<when>[^\]\n]{4,60})\] {1,4}${PERSON}`),
  STACKED,
];
/** A later message of the same sender. */
const TIME_ALONE = form(String.raw`\[(?<when>[^\]\n]{4,60})\]`);
const DAY_IN_WORDS = /^(?<day>today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day),? (?:at )?/i;
/** What Teams adds to a copy: a link to the message, or the start of its text above the name. */
const TEAMS_LINK = /^<https:\/\/teams\.(?:microsoft\.com|cloud\.microsoft|live\.com)\/l\/message\/\S*>$/;

interface Found {
  form: RegExp;
  name: string | undefined;
  stamp: Stamp;
  /** `today`, `yesterday` or a weekday, in place of a date. */
  day: string | undefined;
  lines: number;
}

function headAt(lines: readonly Line[], index: number, forms: readonly RegExp[]): Found | undefined {
  const [line, below] = [lines[index], lines[index + 1]];
  const texts = [line, below?.number === Number(line?.number) + 1 ? below : undefined].map((each) => each?.text ?? "");
  if (!/\d[:.h]\d\d/.test(texts.join())) return undefined;
  const pair = clean(texts.map((text) => text.slice(0, 200)).join("\n"));
  for (const form of forms) {
    const match = form.exec(pair);
    const { name, when = "" } = match?.groups ?? {};
    const time = when.replace(/ Edited$/, "");
    const stamp = readStamp(time) ?? readStamp(time.replace(DAY_IN_WORDS, ""));
    if (!match || !stamp || (name && (LISTED_CASE.test(name) || noticeIn(name, "system")))) continue;
    const day = isDated(stamp) ? undefined : DAY_IN_WORDS.exec(time)?.[1]?.toLowerCase();
    return { form, name, stamp, day, lines: match[0].includes("\n") ? 2 : 1 };
  }
  return undefined;
}

function readCopied(all: Line[], file: string, reading: Reading): void {
  const lines: Line[] = [];
  const [doubtful, undated]: [number[], number[]] = [[], []];
  let last = undefined as Found | undefined;
  let count = 0;
  for (let index = 0; index < all.length; index++) {
    const line = all[index] as Line;
    const forms = last ? [last.form, TIME_ALONE, ...HEADS.filter((each) => each !== STACKED)] : HEADS;
    let found = headAt(all, index, forms);
    if (found?.form === TIME_ALONE)
      found = { ...found, form: last?.form ?? TIME_ALONE, name: last?.name, day: found.day ?? last?.day };
    // A chat keeps to one form, so a line of another is part of a message.
    const typed = !found && line.text.startsWith("[") && timedOf(line.text)?.sender;
    if (last && (typed || (found && found.form !== last.form))) doubtful.push(line.number);
    if (!found || (last && found.form !== last.form)) {
      if (!TEAMS_LINK.test(line.text.trim())) lines.push(line);
      continue;
    }
    const { name, day } = found;
    // `--date` is the day of the first message, so it also settles a "Yesterday" at the top.
    if (day && day !== "today" && last && day !== last.day) {
      const word = `"${day[0]?.toUpperCase()}${day.slice(1)}"`;
      throw new InputError(`${file}:${line.number}: ${word} names no day. Replace it with the date, like 2026-11-06.`);
    }
    const bare = !isDated(found.stamp);
    const left = bare && last?.day !== undefined && last.day !== "today" && day !== last.day;
    const afterDate = bare && last && isDated(last.stamp);
    if (afterDate || (left && last?.day !== "yesterday")) undated.push(line.number);
    if (found.form === STACKED && lines.at(-1)?.text.trimEnd().endsWith(` by ${name}`) && !lines.at(-1)?.head)
      lines.pop();
    const stamp = left && last?.day === "yesterday" ? { ...found.stamp, nextDay: true } : found.stamp;
    lines.push({ ...line, head: { stamp, sender: name, text: "" } });
    reading.expect(++count);
    index += found.lines - 1;
    last = found;
  }
  if (doubtful.length > 0)
    reading.warn(
      `${file}: Kept ${listed(doubtful)} as part of the message above, though shaped like a name and a time.`,
    );
  if (undated.length > 0) {
    reading.warn(
      `${file}: An app shows today's times with no date, so ${listed(undated)} may be of a later day than the message above. If so, add the date there.`,
    );
  }
  addMessages(lines, file, reading);
}

/** A copy from an app's window, which has the name and the time above the text. */
export const copied: Source = {
  fits(start, { name }) {
    const lines = [...linesIn(start, name)];
    const typed = lines.flatMap(({ text }, index) => (timedOf(text)?.sender ? [index] : []));
    const heads = lines.flatMap((_, index) => (headAt(lines, index, HEADS) ? [index] : []));
    const [first, firstTyped = Number.POSITIVE_INFINITY] = [heads[0], typed[0]];
    // A typed chat may have a time in its title, and a copy may list times within a message.
    return first !== undefined && first + 1 < firstTyped && heads.length * 2 > typed.length;
  },
  read: async (input, reading) => readCopied([...linesIn(await textOf(input), input.name)], input.name, reading),
};
