import { InputError } from "../../agents/model.js";
import { linesOf } from "../../ledger/index.js";
import { clean } from "./clean.js";
import { CASE_ID } from "./pasted.js";
import { readStamp } from "./stamp.js";

const NAME = String.raw`(?<name>[^\s:[][^:\n]{0,79}?)`;
/** `Ha — 2:40 PM`, `Ha [2:40 PM]`, a later message's `[2:41 PM]` alone, and a name above an indented time. */
const HEADS = [
  `${NAME} — (?<when>.{4,60})`,
  String.raw`(?:${NAME} {1,4})?\[(?<when>[^\]\n]{4,60})\]`,
  String.raw`${NAME}\n {1,4}(?<when>.{4,60})`,
].map((form) => new RegExp(String.raw`^${form}(?=\n|$)`));

/**
 * A copy from an app's window has the name and the time above the text. This rewrites them as `[14:40] Ha:`,
 * and keeps every line's number.
 */
export function withHeadsInline(content: string, file: string): string {
  const lines = linesOf(content);
  let sender: string | undefined;
  let forms = HEADS;
  for (let index = 0; index < lines.length; index++) {
    const pair = clean(lines.slice(index, index + 2).join("\n"));
    for (const form of forms) {
      const match = form.exec(pair);
      const { name = sender, when = "" } = match?.groups ?? {};
      const time = when.replace(/^(?:today|yesterday),? (?:at )?/i, "");
      if (!name || CASE_ID.test(name) || !readStamp(time)) continue;
      if (/^yesterday/i.test(when))
        throw new InputError(
          `${file}:${index + 1}: "Yesterday" names no day. Replace it with the date, like 2026-11-06.`,
        );
      lines[index] = `[${time}] ${name}:`;
      if (match?.[0].includes("\n")) lines[++index] = "";
      sender = name;
      // A chat keeps to one form, so a line of another is part of a message.
      forms = [form];
      break;
    }
  }
  return lines.join("\n");
}
