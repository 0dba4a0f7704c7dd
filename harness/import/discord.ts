import { z } from "zod";
import { InputError } from "../../agents/model.js";
import { type Chat, fieldLine, parseExport, type Said, withFiles } from "./chat.js";
import type { Roster } from "./roster.js";
import { readStamp } from "./stamp.js";

const text = z.string().nullish();
const id = z.union([z.string(), z.number().transform(String)]).nullish();
const User = z.object({ id, name: text, nickname: text });

const Embed = z.object({
  title: text,
  description: text,
  fields: z.array(z.object({ name: text, value: text })).nullish(),
});

const Export = z.object({
  messages: z.array(
    z.object({
      id,
      type: id,
      timestamp: z.string(),
      content: text,
      author: User.extend({ isBot: z.boolean().nullish() }),
      mentions: z.array(User).nullish(),
      attachments: z.array(z.object({ fileName: text })).nullish(),
      embeds: z.array(Embed).nullish(),
      reference: z.object({ messageId: id }).nullish(),
    }),
  ),
});

/** Every other type is a notice. The exporter gives the answers to slash and menu commands by number. */
const SPEECH = ["Default", "Reply", "0", "19", "20", "23"];

/** A CSV export has no types, but words its notices in these ways. */
export const DISCORD_NOTICE =
  /^(?:Joined the server|Pinned a message|Started a thread|Left the group|Changed the channel icon|Started a call that lasted [\d,]+ minutes|(?:Added .{1,40} to|Removed .{1,40} from) the group)\.$|^Changed the channel name[:.]/;

/** Exports made with `--markdown false` keep Discord's own markup. */
export function withoutDiscordMarkup(content: string, names: ReadonlyMap<unknown, string>): string {
  return content
    .replace(/<@!?(\d+)>/g, (_, user: string) => `@${names.get(user) ?? "someone"}`)
    .replace(/<@&\d+>/g, "@role")
    .replace(/<#\d+>/g, "#channel")
    .replace(/<a?(:\w+:)\d+>/g, "$1")
    .replace(
      /<t:(\d{1,10})(?::\w)?>/g,
      (_, at: string) => `${new Date(Number(at) * 1000).toISOString().slice(0, 16).replace("T", " ")} UTC`,
    );
}

/** A JSON file of DiscordChatExporter. */
export function readDiscord(value: unknown, file: string, roster: Roster): Chat {
  const { messages } = parseExport(Export, value, file, "a JSON file of DiscordChatExporter");
  const nameOf = (user: z.infer<typeof User>): string => roster.nameOf(user.id, user.nickname, user.name);
  const users = [...messages.map(({ author }) => author), ...messages.flatMap(({ mentions }) => mentions ?? [])];
  const names = new Map(users.map((user) => [user.id, nameOf(user)]));
  return {
    messages: messages.flatMap((message, index): Said[] => {
      if (!SPEECH.includes(message.type ?? "Default")) return [];
      const place = `${file}, message ${index + 1}`;
      const stamp = readStamp(message.timestamp);
      if (!stamp)
        throw new InputError(`${place}: The timestamp is not understood. Write it like 2026-11-06T14:40:00+07:00.`);
      // Bots speak in embeds. Under a person's words they are only previews of links.
      const embeds = message.author.isBot || !message.content ? (message.embeds ?? []) : [];
      const embedded = embeds.flatMap(({ title, description, fields }) => [
        title,
        description,
        ...(fields ?? []).map(({ name, value }) => fieldLine(name, value)),
      ]);
      const words = withoutDiscordMarkup([message.content, ...embedded].filter(Boolean).join("\n"), names);
      const text = withFiles(
        words,
        (message.attachments ?? []).map(({ fileName }) => fileName),
      );
      const parent = message.reference?.messageId ?? undefined;
      return [{ place, stamp, from: nameOf(message.author), text, id: message.id ?? undefined, parent }];
    }),
  };
}
