import type { Warn } from "../../agents/errors.js";
import { InputError } from "../../agents/errors.js";
import { linesOf } from "../../ledger/index.js";
import { clean } from "./clean.js";
import { LISTED_CASE, listed } from "./pasted.js";
import { readStamp } from "./stamp.js";

const NAME = String.raw`(?<name>[^\s:[][^:\n]{0,79}?)`;
/** `Ha — 2:40 PM`, `Ha [2:40 PM]`, a later message's `[2:41 PM]` alone, a name above an indented time, `Ha  2:40 PM`. */
const HEADS = [
  `${NAME} — (?<when>.{4,60})`,
  String.raw`(?:${NAME} {1,4})?\[(?<when>[^\]\n]{4,60})\]`,
  String.raw`${NAME}\n {1,4}(?<when>.{4,60})`,
  String.raw`${NAME}(?: {2,4}|\t)(?<when>.{4,60})`,
].map((form) => new RegExp(String.raw`^${form}(?=\n|$)`));

/**
 * A copy from an app's window has the name and the time above the text. This rewrites them as `[14:40] Ha:`,
 * and keeps every line's number.
 */
export function withHeadsInline(content: string, file: string, warn: Warn): string {
  const lines = linesOf(content);
  let sender: string | undefined;
  let kept: RegExp | undefined;
  const doubtful: number[] = [];
  for (let index = 0; index < lines.length; index++) {
    const pair = clean(lines.slice(index, index + 2).join("\n"));
    for (const form of kept ? [kept, ...HEADS] : HEADS) {
      const match = form.exec(pair);
      const { name = sender, when = "" } = match?.groups ?? {};
      const time = when.replace(/^(?:today|yesterday),? (?:at )?/i, "");
      if (!name || LISTED_CASE.test(name) || !readStamp(time)) continue;
      // A chat keeps to one form, so a line of another is part of a message.
      if (kept && form !== kept) {
        doubtful.push(index + 1);
        break;
      }
      if (/^yesterday/i.test(when))
        throw new InputError(
          `${file}:${index + 1}: "Yesterday" names no day. Replace it with the date, like 2026-11-06.`,
        );
      lines[index] = `[${time}] ${name}:`;
      if (match?.[0].includes("\n")) lines[++index] = "";
      sender = name;
      kept = form;
      break;
    }
  }
  if (doubtful.length > 0)
    warn(`${file}: Kept ${listed(doubtful)} as part of the message above, though shaped like a name and a time.`);
  return lines.join("\n");
}
