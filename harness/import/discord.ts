import { z } from "zod";
import { InputError, type Warn } from "../../agents/errors.js";
import { utcMinute } from "../format.js";
import { type Chat, fieldLine, parseExport, type Said, withFiles } from "./chat.js";
import type { Namer } from "./namer.js";
import { speechAmong } from "./notices.js";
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

/** The exporter gives the types that it has no name for by number, the answers to slash and menu commands among them. */
const TYPES = {
  speech: /^(?:default|reply|0|19|20|23)$/,
  notice: /^(?:\d+|call|(?:recipient|channel|guild|thread|poll)[a-z]+)$/,
};

/** A CSV export has no types, but words its notices in these ways. */
export const DISCORD_NOTICE =
  /^(?:Joined the server|Pinned a message|Started a thread|Left the group|Changed the channel icon|Started a call that lasted [\d,]+ minutes|(?:Added .{1,40} to|Removed .{1,40} from) the group)\.$|^Changed the channel name[:.]/;

/** Exports made with `--markdown false` keep Discord's own markup. */
export function withoutDiscordMarkup(
  content: string,
  names: ReadonlyMap<unknown, string>,
  nameless: Set<string>,
): string {
  return content
    .replace(/<@!?(\d+)>/g, (_, user: string) => {
      if (!names.has(user)) nameless.add(user);
      return `@${names.get(user) ?? "someone"}`;
    })
    .replace(/<@&\d+>/g, "@role")
    .replace(/<#\d+>/g, "#channel")
    .replace(/<a?(:\w+:)\d+>/g, "$1")
    .replace(/<t:(\d{1,10})(?::\w)?>/g, (_, at: string) => utcMinute(Number(at) * 1000));
}

export function warnOfNameless(ids: ReadonlySet<string>, file: string, warn: Warn): void {
  if (ids.size > 0)
    warn(`${file}: No author has the id ${[...ids].slice(0, 5).join(", ")}, so its mentions read "@someone".`);
}

/** A JSON file of DiscordChatExporter. */
export function readDiscord(value: unknown, file: string, namer: Namer, warn: Warn): Chat {
  const { messages } = parseExport(Export, value, file, "a JSON file of DiscordChatExporter");
  const nameOf = (user: z.infer<typeof User>): string => namer.nameOf(user.id, user.nickname, user.name);
  const users = [...messages.map(({ author }) => author), ...messages.flatMap(({ mentions }) => mentions ?? [])];
  const names = new Map(users.map((user) => [user.id, nameOf(user)]));
  const speech = speechAmong(messages, ({ type }) => type ?? "default", TYPES, file, warn);
  const nameless = new Set<string>();
  const said = messages.flatMap((message, index): Said[] => {
    if (!speech.has(message)) return [];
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
    const words = withoutDiscordMarkup([message.content, ...embedded].filter(Boolean).join("\n"), names, nameless);
    const text = withFiles(
      words,
      (message.attachments ?? []).map(({ fileName }) => fileName),
    );
    const parent = message.reference?.messageId ?? undefined;
    return [{ place, stamp, from: nameOf(message.author), text, id: message.id ?? undefined, parent }];
  });
  warnOfNameless(nameless, file, warn);
  return { messages: said };
}
