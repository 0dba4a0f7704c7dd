import { z } from "zod";
import { asQuote, joined, notesOf, withFiles } from "../chat.js";
import type { Source } from "../reading.js";
import { eachEntry, hasKey, isJson, parseEntry, text, textOrNumber } from "./json.js";

const Part = z.union([z.string(), z.object({ type: z.string(), text: z.string() })]);

const List = z.object({ title: text, question: text, answers: z.array(z.object({ text })) }).nullish();

const Message = z.object({
  id: textOrNumber,
  type: z.string(),
  date_unixtime: z.coerce.number(),
  from: text,
  from_id: textOrNumber,
  reply_to_message_id: textOrNumber,
  forwarded_from: text,
  edited: text,
  photo: text,
  file: text,
  file_name: text,
  todo_list: List,
  poll: List,
  text: z.union([z.string().transform((words) => [words]), z.array(Part)]),
});

function shown(part: z.infer<typeof Part>): string {
  if (typeof part === "string") return part;
  if (part.type === "blockquote") return `\n${asQuote(part.text)}\n`;
  return part.type === "strikethrough" ? `~${part.text}~` : part.text;
}

/** One chat, as Telegram Desktop exports it in JSON. */
export const telegram: Source = {
  fits: (start, input) => isJson(start, input) && hasKey(start, "date_unixtime"),
  read: (input, reading) =>
    eachEntry(input, { key: "messages" }, (value, place) => {
      const message = parseEntry(Message, value, place, "a message of one Telegram chat");
      if (!reading.isSpeech(message.type, { speech: /^message$/, notice: /^service$/ })) return;
      const { forwarded_from: source, photo, file, file_name: name } = message;
      const { title, question, answers = [] } = message.todo_list ?? message.poll ?? {};
      const own = [message.text.map(shown).join(""), title, question, ...answers.map((answer) => answer.text)];
      const words = joined([source && asQuote(`forwarded from ${source}`), ...own]);
      reading.add({
        place,
        stamp: { instant: message.date_unixtime * 1000 },
        from: reading.namer.nameOf(message.from_id, message.from),
        text: withFiles(words, photo || file ? [name] : []),
        id: message.id ?? undefined,
        parent: message.reply_to_message_id ?? undefined,
        notes: notesOf({ edited: message.edited, file: photo || file }),
      });
    }),
};
