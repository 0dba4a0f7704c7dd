import type { Warn } from "../../agents/errors.js";
import { InputError } from "../../agents/errors.js";
import { linesOf, plain, quoted, withoutEmphasis, withoutListMarker } from "../../ledger/index.js";
import type { Chat, Said } from "./chat.js";
import { clean } from "./clean.js";
import type { Namer } from "./namer.js";
import { isNotice } from "./notices.js";
import { dateAlone, MAX_STAMP_LENGTH, readStamp, type Stamp } from "./stamp.js";

/** A line that starts with a time. With no sender, it is one of the app's notices. */
interface Head {
  stamp: Stamp;
  /** How the time is dressed. A chat keeps to one shape, so a line of another is likely part of a message. */
  shape: string;
  sender: string | undefined;
  text: string;
}

const DAY = 24 * 60;
const STAMP_WORDS = 8;
const SENDER = /^(?:<([^<>]{1,80})>|((?:[^:]|:(?=\d)){1,80}?) ?[:：](?!\d\d\b|\/\/)) ?(.*)$/;
/** What a message lists after a time: `15:30 SR-1077: call back`. */
export const LISTED_CASE = /^(?:[a-z]+-|#)\d{3}|^\d{3,6}$/i;
/** Android names no sender for these, but a colon in a group's name would make one up. */
const GROUP_NOTICE = / (?:created (?:the |this )?group|changed (?:the|this) (?:subject|group))/;
const MEDIA =
  /^<(?:attached: .*|media omitted)>$|(?:^| )(?:image|video|audio|sticker|gif|document|contact card) omitted$/i;

function stampOf(line: string): [Stamp, string, string] | undefined {
  const [, inner, rest = ""] = /^[[(]([^\])]{4,60})[\])](.*)$/.exec(line) ?? [];
  const bracketed = inner === undefined ? undefined : readStamp(inner);
  if (bracketed) return [bracketed, "bracketed", rest];
  if (!/^.{0,40}\d[:.h]\d\d/.test(line)) return undefined;
  const ends = Array.from(line.slice(0, MAX_STAMP_LENGTH).matchAll(/[ \t]+/g), ({ index }) => index).slice(
    0,
    STAMP_WORDS,
  );
  for (const end of ends.toReversed()) {
    const stamp = readStamp(line.slice(0, end));
    if (stamp) return [stamp, "bare", line.slice(end)];
  }
  return undefined;
}

function headOf(raw: string): Head | undefined {
  const [stamp, dress, after = ""] = stampOf(withoutListMarker(clean(raw))) ?? [];
  if (!stamp) return undefined;
  const rest = after.replace(/^[ \t]*(?:[-–—|][ \t]+)?/, "");
  const shape = `${dress}${isDated(stamp) ? " dated" : ""}`;
  const [, angled, named, text = ""] = SENDER.exec(rest) ?? [];
  const sender = withoutEmphasis(angled ?? named ?? "");
  if (shape === "bare" && (LISTED_CASE.test(sender) || sender.split(" ").length > 5)) return undefined;
  // An iPhone starts its own words with a left-to-right mark, and puts them in somebody's mouth.
  const notice = GROUP_NOTICE.test(sender) || (/^[^\]]*\] [^:]*: \u200e/.test(raw) && !MEDIA.test(text));
  return { stamp, shape, sender: notice ? undefined : sender || undefined, text: notice ? "" : sender ? text : rest };
}

const isDated = (stamp: Stamp): boolean => "instant" in stamp || stamp.date !== undefined;
const minutesOf = ({ stamp }: Head): number => ("time" in stamp ? Date.parse(`1970-01-01T${stamp.time}Z`) / 60_000 : 0);
const between = (from: Head, to: Head): number => (minutesOf(to) - minutesOf(from) + DAY) % DAY;

/** Which lines start a message or a notice. The first message sets the shape, and others must earn their place. */
function headsOf(lines: readonly string[]): (Head | undefined)[] {
  const heads = lines.map(headOf);
  const shape = heads.find((head) => head?.sender)?.shape;
  const isSure = (head?: Head): head is Head =>
    head !== undefined &&
    (head.shape === shape
      ? shape !== "bare" || head.sender !== undefined
      : !shape?.endsWith("dated") && isDated(head.stamp) && head.sender !== undefined);
  const senders = new Set(heads.filter(isSure).map(({ sender }) => sender));
  let [last, next]: (Head | undefined)[] = [];
  const following = heads
    .toReversed()
    .map((head) => (next = isSure(head) ? head : next))
    .reverse();
  return heads.map((head, index) => {
    const coming = following[index];
    const fits = (other: Head, before: Head): boolean =>
      between(before, other) <= (coming ? between(before, coming) : senders.has(other.sender) ? 6 * 60 : 30);
    const typed = head?.sender !== undefined && !isDated(head.stamp) && !/^\s/.test(lines[index] ?? "");
    if (head && !head.sender && isNotice(head.text.replace(/^\W+/, ""), "system")) return head;
    if (!isSure(head) && !(typed && last && fits(head, last))) return undefined;
    last = head;
    return head;
  });
}

/** A chat copied from a window or typed by hand, or WhatsApp's export. */
export function readPasted(content: string, file: string, namer: Namer, warn: Warn): Chat {
  const lines = linesOf(content);
  const heads = headsOf(lines);
  const messages: Said[] = [];
  const numbers = new Map<string, string>();
  const [skipped, doubtful]: [number[], number[]] = [[], []];
  let open: Said | undefined;
  let day: string | undefined;
  for (const [index, line] of lines.entries()) {
    const [head, place] = [heads[index], `${file}:${index + 1}`];
    const divider = dayIn(line, lines[index - 1]);
    if (head) {
      const { sender, text } = head;
      open = undefined;
      if (
        sender === undefined &&
        text !== "" &&
        head.shape === "bracketed" &&
        !isNotice(text.replace(/^\W+/, ""), "system")
      )
        skipped.push(index + 1);
      if (sender === undefined || isNotice(text, sender)) continue;
      const stamp = "date" in head.stamp ? { ...head.stamp, date: head.stamp.date ?? day } : head.stamp;
      day = undefined;
      open = { place, stamp, from: namer.nameOf(undefined, sender), text };
      if (sender.startsWith("+")) numbers.set(`@${sender.replace(/\D/g, "")}`, `@${open.from}`);
      messages.push(open);
    } else if (divider) day = divider;
    else if (open && BAD_TIME.test(clean(line))) {
      throw new InputError(
        `${place}: The time in "${quoted(line, 40)}" is not understood. Write it like 14:40 or 2026-11-06 14:40.`,
      );
    } else if (open) {
      open.text += `\n${line}`;
      if (headOf(line)?.sender) doubtful.push(index + 1);
    } else if (plain(line).trim() !== "") skipped.push(index + 1);
  }
  if (messages.length > 0 && skipped.length > 0)
    warn(`${file}: Left out what has no time or no sender, on ${listed(skipped)}.`);
  if (doubtful.length > 0)
    warn(`${file}: Kept ${listed(doubtful)} as part of the message above, though starting with a time and a name.`);
  const finished = (text: string): string =>
    clean(text)
      .replace(/ ?<(?:This message was edited|Tin nhắn này đã [^<>]{0,20}sửa[^<>]{0,10})>$/m, "")
      .replace(/@\d{7,15}/g, (mention) => numbers.get(mention) ?? mention);
  return { messages: messages.map((each) => ({ ...each, text: finished(each.text) })) };
}

/** Plainly the start of a message, but with a time that no clock shows. */
const BAD_TIME = /^(?:\[[\d/., -]{0,14}(?:2[4-9]:\d\d|[3-9]\d:\d\d|\d\d?:[6-9]\d)[\d: apm]{0,7}\] )[^:]{1,40}: /i;

/** The date on a line that divides the days: `--- 2026-11-07 ---`, or a date alone after an empty line. */
function dayIn(line: string, above = ""): string | undefined {
  if (line.length > 2 * MAX_STAMP_LENGTH) return undefined;
  const text = plain(line).trim();
  const bare = text.replace(/^[-–—=#* ]+|[-–—=#* ]+$/g, "");
  const date = /^[-–—=#]{2}/.test(text) || (bare === text && above.trim() === "") ? dateAlone(bare) : undefined;
  return date !== undefined && /[a-z]|\d{4}/i.test(date) ? date : undefined;
}

export const listed = (lines: readonly number[]): string =>
  `line${lines.length > 1 ? "s" : ""} ${lines.slice(0, 5).join(", ")}${lines.length > 5 ? ` and ${lines.length - 5} more` : ""}`;
