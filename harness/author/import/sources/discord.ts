import { z } from "zod";
import { InputError } from "../../../../agents/errors.js";
import { utcMinute } from "../../../format.js";
import { fieldLine, joined, notesOf, withFiles } from "../chat.js";
import type { Reading, Source } from "../reading.js";
import { readStamp } from "../stamp.js";
import { eachEntry, hasKey, isJson, parseEntry, text, textOrNumber } from "./json.js";

const User = z.object({ id: textOrNumber, name: text, nickname: text });
const Channel = z.object({ id: textOrNumber, type: text, name: text, category: text }).catch({});

const Embed = z.object({
  author: z.object({ name: text }).nullish(),
  title: text,
  description: text,
  fields: z.array(z.object({ name: text, value: textOrNumber })).nullish(),
  footer: z.object({ text }).nullish(),
});

const Content = z.object({
  content: textOrNumber,
  attachments: z.array(z.object({ fileName: text })).nullish(),
  embeds: z.array(Embed).nullish(),
  stickers: z.array(z.object({ name: text })).nullish(),
});

const Message = Content.extend({
  id: textOrNumber,
  type: textOrNumber,
  timestamp: z.string(),
  timestampEdited: text,
  author: User.extend({ isBot: z.boolean().nullish() }),
  mentions: z.array(User).nullish(),
  reference: z.object({ type: textOrNumber, messageId: textOrNumber }).nullish(),
  forwardedMessage: Content.nullish(),
});

/** The exporter gives the types that it has no name for by number, the answers to slash and menu commands among them. */
const TYPES = {
  speech: /^(?:default|reply|0|19|20|23)$/,
  notice: /^(?:\d+|call|(?:recipient|channel|guild|thread|poll)[a-z]+)$/,
};

/** A CSV export has no types, but words its notices in these ways. */
export const DISCORD_NOTICE =
  /^(?:Joined the server|Pinned a message|Started a thread|Left the group|Changed the channel icon|Started a call that lasted [\d,]+ minutes|(?:Added .{1,40} to|Removed .{1,40} from) the group)\.$|^Changed the channel name[:.]/;

const nameless = (ids: string): string => `No author has the id ${ids}, so its mentions read "@someone".`;

/** Exports made with `--markdown false` keep Discord's own markup. */
export function withoutDiscordMarkup(content: string, reading: Reading): string {
  return content
    .replace(/<@!?(\d+)>/g, (_, user: string) => {
      const name = reading.namer.knownAs(user);
      if (name === undefined) reading.gather(nameless, user);
      return `@${name ?? "someone"}`;
    })
    .replace(/<@&\d+>/g, "@role")
    .replace(/<#\d+>/g, "#channel")
    .replace(/<a?(:\w+:)\d+>/g, "$1")
    .replace(/<t:(\d{1,10})(?::\w)?>/g, (_, at: string) => utcMinute(Number(at) * 1000));
}

function wordsOf({ content, embeds, stickers, attachments }: z.infer<typeof Content>, withEmbeds: boolean): string {
  const embedded = ((withEmbeds && embeds) || []).flatMap(({ author, title, description, fields, footer }) => [
    author?.name,
    title,
    description,
    ...(fields ?? []).map(({ name, value }) => fieldLine(name, value)),
    footer?.text,
  ]);
  return withFiles(
    joined([content, ...embedded, ...(stickers ?? []).map(({ name }) => `[sticker: ${name}]`)]),
    (attachments ?? []).map(({ fileName }) => fileName),
  );
}

/** A JSON file of DiscordChatExporter. */
export const discord: Source = {
  fits: (start, input) => isJson(start, input) && hasKey(start, "author") && !hasKey(start, "ts"),
  async read(input, reading) {
    let channel: z.infer<typeof Channel> = {};
    const beside = {
      channel: (value: unknown): void => {
        channel = Channel.parse(value);
      },
    };
    await eachEntry(input, { key: "messages", beside }, (value, place) => {
      const message = parseEntry(Message, value, place, "a message of DiscordChatExporter");
      if (!reading.isSpeech(message.type ?? "default", TYPES)) return;
      const stamp = readStamp(message.timestamp);
      if (!stamp)
        throw new InputError(`${place}: The timestamp is not understood. Write it like 2026-11-06T14:40:00+07:00.`);
      const { author, reference, forwardedMessage: forwarded } = message;
      const [from = ""] = [author, ...(message.mentions ?? [])].map(({ id, nickname, name }) =>
        reading.namer.nameOf(id, nickname, name),
      );
      // Bots speak in embeds. Under a person's words they are only previews of links.
      const withEmbeds = Boolean(author.isBot) || !message.content;
      const isForward = Boolean(forwarded) || /^(?:forward|1)$/i.test(reference?.type ?? "");
      const passedOn = forwarded ? `[forwarded] ${wordsOf(forwarded, true)}` : "[forwarded, but not in the export]";
      // A thread is a file of its own, with the id of the message that began it.
      const inThread = /thread/i.test(channel.type ?? "");
      const answers = (isForward ? undefined : reference?.messageId) ?? (inThread ? channel.id : undefined);
      reading.add({
        place,
        stamp,
        from,
        text: withoutDiscordMarkup(joined([wordsOf(message, withEmbeds), isForward ? passedOn : ""]), reading),
        id: message.id ?? undefined,
        parent: answers === message.id ? undefined : (answers ?? undefined),
        channel: (inThread ? channel.category : channel.name) ?? undefined,
        notes: notesOf({
          bot: author.isBot,
          edited: message.timestampEdited,
          file: message.attachments?.length,
          preview: !withEmbeds && message.embeds?.length,
        }),
      });
    });
  },
};
