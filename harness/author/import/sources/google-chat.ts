import { z } from "zod";
import { InputError } from "../../../../agents/errors.js";
import { asQuote, fieldLine, joined, notesOf, withFiles } from "../chat.js";
import type { Source } from "../reading.js";
import { readStamp } from "../stamp.js";
import { eachEntry, hasKey, isJson, parseEntry, text } from "./json.js";

const Creator = z.object({ name: text, email: text, user_type: text }).nullish();

const Message = z.object({
  creator: Creator,
  created_date: text,
  updated_date: text,
  message_state: text,
  message_id: text,
  topic_id: text,
  text,
  attached_files: z.array(z.object({ original_name: text })).nullish(),
  quoted_message_metadata: z.object({ creator: Creator, text }).nullish(),
});

/** The `messages.json` of one space, from Google Takeout. */
export const googleChat: Source = {
  fits: (start, input) => isJson(start, input) && hasKey(start, "creator") && hasKey(start, "created_date"),
  read(input, reading) {
    const openers = new Map<string | null | undefined, string>();
    return eachEntry(input, { key: "messages" }, (value, place) => {
      const message = parseEntry(Message, value, place, "a message of Google Chat");
      const { creator, topic_id: topic, quoted_message_metadata: quote, attached_files: files } = message;
      if (message.message_state === "DELETED") return reading.skip("deleted");
      const stamp = readStamp(message.created_date ?? message.updated_date ?? "");
      if (!stamp) throw new InputError(`${place}: The date is not understood. Export it with the account in English.`);
      const [id, parent] = [message.message_id ?? place, openers.get(topic)];
      if (topic && !parent) openers.set(topic, id);
      const words = joined([quote?.text && asQuote(fieldLine(quote.creator?.name, quote.text)), message.text]);
      reading.add({
        place,
        stamp,
        id,
        parent,
        from: reading.namer.nameOf(creator?.email, creator?.name),
        text: withFiles(words, files?.map(({ original_name: name }) => name) ?? []),
        notes: notesOf({ bot: creator?.user_type === "Bot", edited: message.updated_date, file: files?.length }),
      });
    });
  },
};
