import { pattern } from "../../../../agents/chat/lexicon.js";
import { InputError } from "../../../../agents/errors.js";
import { linesOf, plain, quoted } from "../../../../ledger/index.js";
import { grouped } from "../../../format.js";
import { clean, MAX_LINES, notesOf, type SourceMessage, someOf } from "../chat.js";
import type { Reading } from "../reading.js";
import { dateAlone, isDated, MAX_STAMP_LENGTH, type Stamp } from "../stamp.js";
import { noticeIn } from "./notices.js";

// What the sources share whose messages are lines of plain text.

/** A line that is not blank. */
export interface Line {
  number: number;
  text: string;
  /** Present when it starts a message or a notice. */
  head?: Head | undefined;
}

/** With no sender, it is one of the app's notices. */
export interface Head {
  stamp: Stamp;
  sender: string | undefined;
  text: string;
}

const MAX_BLANK_LINES = 3;
const EDITED = pattern(" ?<{app_edited}>$", "mu");
export const MEDIA =
  /^<(?:[^<>:]{1,30}: .*\.\w{2,5}|media omitted)>$|(?:^| )(?:image|video|audio|sticker|gif|document|contact card) omitted$|\(file attached\)$/im;
/** Plainly the start of a message, but with a time that no clock shows. */
const BAD_TIME = /^(?:\[[\d/., -]{0,14}(?:2[4-9]:\d\d|[3-9]\d:\d\d|\d\d?:[6-9]\d)[\d: apm]{0,7}\] )[^:]{1,40}: /i;

/** One at a time, so that a file past a limit is refused before it is all split. */
export function* linesIn(text: string, file: string): Generator<Line> {
  let [number, end, count] = [1, 0, 0];
  for (const { 0: run, index } of text.matchAll(/[^\n]+/g)) {
    number += index - end;
    end = index + run.length;
    for (const line of linesOf(run)) if (line.trim() !== "") yield { number, text: line };
    if (++count > MAX_LINES)
      throw new InputError(`${file}: This is over the limit of ${grouped(MAX_LINES)} lines. Export a shorter period.`);
  }
}

export const listed = (lines: readonly number[]): string => `line${lines.length > 1 ? "s" : ""} ${someOf(lines)}`;

/** The date on a line that divides the days: `--- 2026-11-07 ---`, or a date alone after an empty line. */
function dayIn(line: string, afterBlank: boolean): string | undefined {
  if (line.length > 2 * MAX_STAMP_LENGTH) return undefined;
  const text = plain(line).trim();
  const bare = text.replace(/^[-–—=#* ]+|[-–—=#* ]+$/g, "");
  const date = /^[-–—=#]{2}/.test(text) || (bare === text && afterBlank) ? dateAlone(bare) : undefined;
  return date !== undefined && /[a-z]|\d{4}/i.test(date) ? date : undefined;
}

/** Makes a message of each head and the lines below it. */
export function addMessages(lines: readonly Line[], file: string, reading: Reading): void {
  const messages: SourceMessage[] = [];
  const numbers = new Map<string, string>();
  const strays: number[] = [];
  let open: SourceMessage | undefined;
  let day: string | undefined;
  for (const [index, { number, text: line, head }] of lines.entries()) {
    const place = `${file}:${number}`;
    const blanks = Math.max(0, number - (lines[index - 1]?.number ?? -1) - 1);
    const next = lines[index + 1];
    // In an export whose messages all have a date, a date alone is somebody's words.
    const ownDate = !day && open && next?.head && "date" in next.head.stamp && isDated(next.head.stamp);
    const divider = head || (ownDate && /^[\p{L}\d]/u.test(line)) ? undefined : dayIn(line, blanks > 0);
    if (head) {
      const { sender, text } = head;
      const notice = sender === undefined ? "notice" : noticeIn(text, sender);
      open = undefined;
      if (notice) reading.skip(notice);
      if (notice || sender === undefined) continue;
      const stamp = "date" in head.stamp ? { ...head.stamp, date: head.stamp.date ?? day } : head.stamp;
      day = undefined;
      open = { place, stamp, from: reading.namer.nameOf(undefined, sender), text };
      if (sender.startsWith("+")) numbers.set(`@${sender.replace(/\D/g, "")}`, `@${open.from}`);
      messages.push(open);
    } else if (divider) day = divider;
    else if (open && BAD_TIME.test(clean(line.slice(0, 200)))) {
      throw new InputError(
        `${place}: The time in "${quoted(line, 40)}" is not understood. Write it like 14:40 or 2026-11-06 14:40.`,
      );
    } else if (open) open.text += "\n".repeat(1 + Math.min(blanks, MAX_BLANK_LINES)) + line;
    else if (plain(line).trim() !== "") strays.push(number);
  }
  reading.skip("stray", strays.length);
  if (strays.length > 0) reading.warn(`${file}: Left out what has no time or no sender, on ${listed(strays)}.`);
  for (const said of messages) {
    const text = said.text.replaceAll("\u200e", "");
    said.notes = notesOf({ edited: EDITED.test(text), file: MEDIA.test(text) });
    said.text = text.replace(EDITED, "").replace(/@\d{7,15}/g, (mention) => numbers.get(mention) ?? mention);
    reading.add(said);
  }
}
