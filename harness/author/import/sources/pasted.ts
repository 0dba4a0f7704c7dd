import { InputError } from "../../../../agents/errors.js";
import { findTimes, quoted, withoutEmphasis, withoutListMarker } from "../../../../ledger/index.js";
import { clean, NoChat } from "../chat.js";
import { textOf } from "../input.js";
import type { Reading, Source } from "../reading.js";
import { hasYear, isDated, MAX_STAMP_LENGTH, readPlainStamp, readStamp, type Stamp } from "../stamp.js";
import { addMessages, type Head, type Line, linesIn, listed, MEDIA } from "./lines.js";
import { noticeIn, WHATSAPP_NOTICE } from "./notices.js";
import { NEEDS_HEADER, refuseNearHeader } from "./table.js";

/** A line that starts with a time. */
interface Timed extends Head {
  /** How the time is written. A chat keeps to one shape, so a line of another is likely part of a message. */
  shape: string;
  /** An iPhone starts its own words with a left-to-right mark, and puts them in somebody's mouth. */
  marked: boolean;
}

const DAY = 24 * 60;
const STAMP_WORDS = 8;
const SENDER = /^(?:<([^<>]{1,80})>|((?:[^:]|:(?=\d)){1,80}?) ?[:：](?!\d\d\b|\/\/)) ?(.*)$/;
/** What a message lists after a time: `15:30 SR-1077: call back`. */
export const LISTED_CASE = /^(?:[a-z]+-|#)\d{3}|^\d{3,6}$/i;
const CASE = /\b[A-Z]{2,8}-?\d{3}|#\d{3}/;
/** Android names no sender for these, but a colon in a group's name would make one up. */
const GROUP_NOTICE = / (?:created (?:the |this )?group|changed (?:the|this) (?:subject|group))/;

const lacksYear = ({ stamp }: Head): boolean => "date" in stamp && stamp.date !== undefined && !hasYear(stamp.date);

function stampOf(line: string): [Stamp, string, string] | undefined {
  const [, inner, rest = ""] = /^[[(]([^\])]{4,60})[\])](.*)$/.exec(line) ?? [];
  const bracketed = inner === undefined ? undefined : readStamp(inner);
  if (bracketed) return [bracketed, "bracketed", rest];
  if (!/^.{0,40}\p{Nd}(?:[:.h]| h )\p{Nd}{2}/u.test(line)) return undefined;
  // WhatsApp ends a dated stamp with a dash, or with a colon in its older exports.
  const [, ended] = /^(\p{Nd}.{9,59}?)(?: [-–]|:) /u.exec(line) ?? [];
  const whole = ended === undefined ? undefined : readStamp(ended);
  if (whole && isDated(whole) && (line[Number(ended?.length)] !== ":" || /: .+: /.test(line)))
    return [whole, "bare", line.slice(ended?.length).replace(/^:/, "")];
  const ends = Array.from(line.slice(0, MAX_STAMP_LENGTH).matchAll(/[ \t]+/g), ({ index }) => index);
  for (const end of ends.slice(0, STAMP_WORDS).reverse()) {
    const stamp = readPlainStamp(line.slice(0, end));
    if (stamp) return [stamp, "bare", line.slice(end)];
  }
  return undefined;
}

export function timedOf(raw: string): Timed | undefined {
  if (!/\p{Nd}/u.test(raw.slice(0, 2 * MAX_STAMP_LENGTH))) return undefined;
  const line = clean(raw).trim();
  // A date with dots and spaces starts like an item of a numbered list.
  const [stamp, style, after = ""] = stampOf(/^\d{1,4}\. \d\d?\. /.test(line) ? line : withoutListMarker(line)) ?? [];
  if (!stamp) return undefined;
  const rest = after.replace(/^[ \t]*(?:[-–—|][ \t]+)?/, "");
  const shape = `${style}${isDated(stamp) ? " dated" : ""}`;
  const [, angled, named, text = ""] = SENDER.exec(rest) ?? [];
  const sender = withoutEmphasis(angled ?? named ?? "");
  if (shape === "bare" && (LISTED_CASE.test(sender) || sender.split(" ").length > 5)) return undefined;
  const marked = /^[^\]]*\] [^:]*: \u200e/.test(raw) && !MEDIA.test(text);
  if (GROUP_NOTICE.test(sender) || !sender) return { stamp, shape, marked, sender: undefined, text: rest };
  return { stamp, shape, marked, sender: marked && isAppsOwn(text) ? undefined : sender, text };
}

/** A line that may hold a promise is never taken for a notice. */
const mayMatter = (text: string): boolean => CASE.test(text) || findTimes(text).length > 0;
const anyAppsNotice = (text: string): string | undefined => noticeIn(text.replace(/^\W+/, ""), "system");
const isAppsOwn = (text: string): boolean =>
  (WHATSAPP_NOTICE.test(text) && !mayMatter(text)) || anyAppsNotice(text) === "notice";

const minutesOf = ({ stamp }: Head): number => ("time" in stamp ? Date.parse(`1970-01-01T${stamp.time}Z`) / 60_000 : 0);
const between = (from: Head, to: Head): number => (minutesOf(to) - minutesOf(from) + DAY) % DAY;

/**
 * Which timed lines start a message or a notice. The first message sets the shape, and a line of another shape has to
 * fit between its neighbours.
 */
function headsAmong(timed: readonly (Timed | undefined)[], lines: readonly Line[]): (Timed | undefined)[] {
  const first = timed.find((head) => head?.sender);
  const shape = first?.shape;
  // Staff may go by codes too, like AG1042. A case's prefix is one that the messages use.
  const prefixOf = (word: string): string => word.replace(/[-\d].*/, "");
  const prefixes = new Set(
    timed.flatMap((head) => head?.text.match(/(?<!@)\b[A-Z]{2,8}-?\d{3}/g)?.map(prefixOf) ?? []),
  );
  const isCase = (name = ""): boolean => CASE.test(name) && (!/^[A-Z]+\d+$/.test(name) || prefixes.has(prefixOf(name)));
  const isSure = (head?: Timed): boolean => {
    if (!head || (first && lacksYear(head) && isDated(first.stamp) && !lacksYear(first))) return false;
    if (head.sender === undefined) return head.shape === shape && shape !== "bare" && !mayMatter(head.text);
    if (isCase(head.sender) && !isCase(first?.sender)) return false;
    return head.shape === shape || (!shape?.endsWith("dated") && isDated(head.stamp));
  };
  const senders = new Set(timed.filter(isSure).map((head) => head?.sender));
  let [last, next]: (Timed | undefined)[] = [];
  const following = timed
    .toReversed()
    .map((head) => (next = isSure(head) ? head : next))
    .reverse();
  return timed.map((head, index) => {
    const coming = following[index];
    const fits = (other: Head, before: Head): boolean =>
      between(before, other) <= (coming ? between(before, coming) : senders.has(other.sender) ? 6 * 60 : 30);
    const typed = head?.sender !== undefined && !isDated(head.stamp) && !/^\s/.test(lines[index]?.text ?? "");
    if (head && !head.sender && isAppsOwn(head.text) && (head.shape === shape || anyAppsNotice(head.text))) return head;
    if (!isSure(head) && !(typed && last && !isCase(head.sender) && fits(head, last))) return undefined;
    last = head;
    return head;
  });
}

/** In another language, an iPhone's notices show only by their mark, and by a sender who says nothing else. */
function withoutGroup(heads: (Timed | undefined)[]): (Timed | undefined)[] {
  const speakers = new Set(heads.map((head) => head && (!head.marked || /\d/.test(head.text)) && head.sender));
  return heads.map((head) => (head?.marked && !speakers.has(head.sender) ? { ...head, sender: undefined } : head));
}

/** Read as a name, an unknown word for "afternoon" would leave the message twelve hours early. */
const hasUnknownDayPeriod = ({ stamp, sender = "" }: Head, { text }: Line): boolean =>
  isDated(stamp) && /^[\p{Ll}\p{Lo}][^-]{0,24} - /u.test(sender) && !/\d - /.test(text.slice(0, 30));

function readPasted(text: string, file: string, reading: Reading): void {
  let spoken = 0;
  // Some lines may turn out to be parts of a message, so only twice the limit is refused unread.
  for (const _ of text.matchAll(/^\W{0,3}\d[^\n]{0,60}?\d\d[^\n]{1,90}?: /gm)) reading.expect(++spoken / 2);
  const lines = [...linesIn(text, file)];
  const timed = lines.map((line) => timedOf(line.text));
  const heads = headsAmong(timed, lines);
  const shape = heads.find((head) => head?.sender)?.shape;
  if (!shape) {
    refuseNearHeader(text, file);
    throw new NoChat(`${file}:1: Found no messages. Start each like "[14:40] Ha: …". ${NEEDS_HEADER}`);
  }
  const [unknown, doubtful]: [number[], number[]] = [[], []];
  for (const [index, head] of withoutGroup(heads).entries()) {
    const line = Object.assign(lines[index] as Line, { head });
    if (head && !head.sender && !isAppsOwn(head.text) && !GROUP_NOTICE.test(head.text)) unknown.push(line.number);
    const passed = head ? undefined : timed[index];
    if (passed && (passed.sender || (passed.shape === shape && shape !== "bare"))) doubtful.push(line.number);
    if (head && hasUnknownDayPeriod(head, line)) {
      throw new InputError(
        `${file}:${line.number}: The time in "${quoted(line.text, 40)}" is not understood. Export the chat with the phone on the 24-hour clock.`,
      );
    }
  }
  if (unknown.length > 0) reading.warn(`${file}: Left out ${listed(unknown)}, which seem to be the app's own notices.`);
  if (doubtful.length > 0)
    reading.warn(`${file}: Kept ${listed(doubtful)} as part of the message above, though starting with a time.`);
  addMessages(lines, file, reading);
}

/** A chat typed by hand, or WhatsApp's export. */
export const pasted: Source = {
  fits: () => true,
  read: async (input, reading) => readPasted(await textOf(input), input.name, reading),
};
