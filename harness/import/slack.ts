import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { InputError, type Warn } from "../../agents/errors.js";
import { readText } from "../files.js";
import { isZone } from "../scenario/schema.js";
import { type Chat, fieldLine, parseExport, parseJson, type Said, withFiles } from "./chat.js";
import type { Namer } from "./namer.js";
import { speechAmong } from "./notices.js";
import { readStamp } from "./stamp.js";

const text = z.string().nullish();
const textOrNumber = z.union([z.string(), z.number().transform(String)]).nullish();
const Profile = z.object({ display_name: text, real_name: text, first_name: text, name: text });
const User = z.object({ id: z.string(), name: text, real_name: text, tz: text, profile: Profile.nullish() });
type User = z.infer<typeof User>;

// Only an app's blocks have such texts. A person's blocks repeat the message's own text in another shape.
const BlockText = z.object({ text }).nullish().catch(null);
const Blocks = z.array(z.object({ text: BlockText, fields: z.array(BlockText).nullish() })).nullish();
const Attachment = z.object({
  pretext: text,
  title: text,
  text,
  fallback: text,
  fields: z.array(z.object({ title: text, value: textOrNumber })).nullish(),
  blocks: Blocks,
  is_share: z.boolean().nullish(),
});

const Post = z.object({
  type: text,
  subtype: text,
  ts: textOrNumber,
  thread_ts: textOrNumber,
  user: text,
  user_profile: Profile.nullish(),
  username: text,
  bot_id: text,
  bot_profile: Profile.nullish(),
  text,
  files: z.array(z.object({ name: text })).nullish(),
  blocks: Blocks,
  attachments: z.array(Attachment).nullish(),
});
type Post = z.infer<typeof Post>;

/** Exports that keep a history have each edit and deletion as an entry of its own, in one of these shapes. */
const Entry = Post.extend({
  message: Post.nullish(),
  original: Post.nullish(),
  original_ts: textOrNumber,
  deleted_ts: textOrNumber,
});

const TYPES = {
  speech: /^(?:message|bot_message|me_message|(?:thread|reply)_broadcast|file_(?:share|comment))$/,
  notice: /^(?:tombstone|(?:message|channel|group|bot|pinned|unpinned|reminder|huddle|sh_room)_\w+)$/,
};
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** In an export, the day files are one folder below `users.json`. */
function usersOf(file: string): Map<string, User> {
  const found = [".", ".."].map((folder) => join(dirname(file), folder, "users.json")).find((each) => existsSync(each));
  const users = found
    ? parseExport(z.array(User), parseJson(readText(found), found), found, "Slack's list of users")
    : [];
  return new Map(users.map((user) => [user.id, user]));
}

/** The messages as they stand after all edits and deletions. */
function finalPosts(entries: z.infer<typeof Entry>[], file: string, warn: Warn): Post[] {
  const posts: Post[] = [
    ...speechAmong(entries, ({ type, subtype }) => subtype || type || "message", TYPES, file, warn),
  ];
  const byStamp = new Map(posts.map((post) => [post.ts, post]));
  for (const entry of entries.toSorted((a, b) => Number(a.ts) - Number(b.ts))) {
    const ts = entry.deleted_ts ?? entry.message?.ts ?? entry.original_ts ?? entry.original?.ts;
    const post = byStamp.get(ts);
    const edited = entry.message ?? entry;
    if (entry.subtype === "message_deleted" || entry.message?.subtype === "tombstone") {
      Object.assign(post ?? {}, { text: "", files: [], blocks: [], attachments: [] });
    } else if (entry.subtype !== "message_changed") continue;
    else if (post) Object.assign(post, { text: edited.text, blocks: edited.blocks });
    else {
      // An edit to a message of an earlier day is news when it is made.
      const late = { ...edited, ts: entry.ts };
      posts.push(late);
      byStamp.set(ts, late);
    }
  }
  return posts;
}

const joined = (parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");

const wordsIn = (blocks: z.infer<typeof Blocks>): string =>
  joined((blocks ?? []).flatMap(({ text, fields }) => [text, ...(fields ?? [])].map((each) => each?.text)));

function wordsOf(post: Post): string {
  // Apps speak in blocks and attachments. Under a person's words these are previews of links, unless shared on purpose.
  const cards = (post.attachments ?? [])
    .filter(({ is_share }) => is_share || !post.text || post.bot_id)
    .map(({ pretext, title, text, fields, blocks, fallback }) => {
      const rows = (fields ?? []).map(({ title, value }) => fieldLine(title, value));
      return joined([pretext, title, text, ...rows, wordsIn(blocks)]) || fallback;
    });
  const shown = wordsIn(post.blocks);
  return joined([shown.includes(post.text ?? "") ? undefined : post.text, shown, ...cards]);
}

/** One day of a channel, from a workspace export. */
export function readSlack(value: unknown, file: string, namer: Namer, warn: Warn): Chat {
  const posts = finalPosts(parseExport(z.array(Entry), value, file, "a day file of a Slack export"), file, warn);
  const users = usersOf(file);
  for (const { user, user_profile: profile } of posts) {
    if (user && profile && !users.has(user)) users.set(user, { id: user, profile });
  }
  const nameless = new Set<string>();
  const nameOf = (id: string, label?: string | null): string => {
    const { profile, real_name, name } = users.get(id) ?? {};
    const names = [
      profile?.display_name,
      profile?.real_name,
      real_name,
      profile?.first_name,
      name,
      profile?.name,
      label,
    ];
    if (!names.some(Boolean)) nameless.add(id);
    return namer.nameOf(id, ...names, id);
  };
  const shown = (whole: string, target: string, label?: string): string => {
    if (target.startsWith("@")) return `@${nameOf(target.slice(1), label)}`;
    if (target.startsWith("#")) return `#${label || target.slice(1)}`;
    if (target.startsWith("!")) return label ?? `@${target.slice(1)}`;
    if (!/^[a-z]+:/i.test(target)) return whole;
    const address = target.replace(/^(?:mailto|tel):/, "");
    if (!label) return address;
    return target.startsWith("tel:") || address.endsWith(label) ? label : `${label} (${address})`;
  };
  const withoutMarkup = (marked: string): string =>
    marked
      .replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, shown)
      .replace(/&(?:lt|gt|amp);/g, (entity) => String(ENTITIES[entity]));

  const messages = posts.map((post, index): Said => {
    const place = `${file}, message ${index + 1}`;
    const stamp = readStamp(post.ts ?? "");
    if (!stamp)
      throw new InputError(
        `${place}: There is no readable "ts". Name a channel's day file, like support/2026-11-06.json.`,
      );
    const bot = post.username ?? post.bot_profile?.name;
    const from = post.user ? nameOf(post.user, bot) : namer.nameOf(undefined, bot, post.bot_id, "Bot");
    const text = withFiles(
      withoutMarkup(wordsOf(post)),
      (post.files ?? []).map(({ name }) => name),
    );
    return { place, stamp, from, text, id: post.ts ?? undefined, parent: post.thread_ts ?? undefined };
  });
  if (nameless.size > 0) {
    warn(`No name is known for ${[...nameless].slice(0, 5).join(", ")}. Put the export's users.json beside ${file}.`);
  }
  const [zone, another] = new Set(
    posts.flatMap(({ user, bot_id }) => (bot_id ? [] : (users.get(user ?? "")?.tz ?? []))),
  );
  return { messages, zone: zone && !another && isZone(zone) ? zone : undefined };
}
