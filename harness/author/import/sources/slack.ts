import { basename, dirname, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../../../agents/errors.js";
import { addDays } from "../../../../ledger/index.js";
import { utcMinute } from "../../../format.js";
import { fieldLine, joined, notesOf, type SourceMessage, withFiles } from "../chat.js";
import type { Input } from "../input.js";
import type { Reading, Source } from "../reading.js";
import { readStamp } from "../stamp.js";
import { eachEntry, isJson, noMessages, parseEntry, text, textOrNumber } from "./json.js";

/** Buttons and menus have labels, which nobody said. */
const CONTROL = /^(?:actions|input|overflow)$|(?:button|select|picker)$/;
/** The parts of these run on within a line. All other parts are lines. */
const RUNNING = /^rich_text_(?:section|quote|preformatted)$/;
const PARTS = ["title", "alt_text", "text", "fields", "elements"];
const MAX_DEPTH = 20;

/** The words of blocks of any kind, in the markup of a message's `text`. */
function wordsIn(node: unknown, depth = 0): string {
  if (typeof node !== "object" || node === null || depth > MAX_DEPTH) return typeof node === "string" ? node : "";
  if (Array.isArray(node)) return joined(node.map((each) => wordsIn(each, depth + 1)));
  const block = node as Record<string, unknown>;
  const type = String(block.type);
  const inline: Record<string, () => string> = {
    user: () => `<@${block.user_id}>`,
    usergroup: () => `<!subteam^${block.usergroup_id}>`,
    channel: () => `<#${block.channel_id}>`,
    broadcast: () => `<!${block.range}>`,
    table: () => joined([block.rows].flat().map((row) => wordsIn(row, depth + 1).replaceAll("\n", " | "))),
    emoji: () => `:${block.name}:`,
    link: () => `<${block.url}${block.text ? `|${block.text}` : ""}>`,
    date: () => (Number(block.timestamp) < 1e10 ? utcMinute(Number(block.timestamp) * 1000) : ""),
  };
  if (Object.hasOwn(inline, type)) return String(inline[type]?.());
  if (RUNNING.test(type) && Array.isArray(block.elements))
    return block.elements.map((each) => wordsIn(each, depth + 1)).join("");
  return CONTROL.test(type) ? "" : joined(PARTS.map((part) => wordsIn(block[part], depth + 1)));
}

const Blocks = z.array(z.unknown()).transform((blocks) => ({
  words: wordsIn(blocks),
  /** Slack's editor writes a message both as rich text and as `text`. */
  typed: blocks.every((block) => Object(block).type === "rich_text"),
  table: blocks.some((block) => Object(block).type === "table"),
}));

const Attachment = z.object({
  pretext: text,
  title: text,
  text,
  fallback: text,
  footer: text,
  author_name: text,
  fields: z.array(z.object({ title: text, value: textOrNumber })).nullish(),
  blocks: Blocks.nullish(),
  is_share: z.boolean().nullish(),
  is_msg_unfurl: z.boolean().nullish(),
});

const Content = z.object({
  text: textOrNumber,
  bot_id: text,
  blocks: Blocks.nullish(),
  attachments: z.array(Attachment).nullish(),
});

/** All that a message shows, but for the previews of a person's links. */
function wordsOf({ text, bot_id, blocks, attachments }: z.infer<typeof Content>): { words: string; preview: boolean } {
  // Apps speak in attachments. Under a person's words these are previews, unless they are tables or shared messages.
  const cards = (attachments ?? [])
    .filter(({ is_share, is_msg_unfurl, blocks }) => is_share || is_msg_unfurl || blocks?.table || !text || bot_id)
    .map((card) => {
      const rows = (card.fields ?? []).map(({ title, value }) => fieldLine(title, value));
      const said = card.text && fieldLine(card.author_name, card.text);
      const shown = joined([card.pretext, card.title, said, ...rows, card.blocks?.words]) || card.fallback;
      return joined([shown, bot_id && card.footer]);
    });
  const shown = text && blocks?.typed && !bot_id ? "" : (blocks?.words ?? "");
  // Where one of the two holds the other, only the longer stays.
  const own = shown.includes(text ?? "") ? [shown] : [text, text?.includes(shown) ? "" : shown];
  return { words: joined([...own, ...cards]), preview: cards.length < (attachments?.length ?? 0) };
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** What the reader saw of Slack's mentions and links. */
function withoutMarkup(marked: string, nameOf: (id: string, label?: string) => string, { names }: Workspace): string {
  const shown = (whole: string, target: string, label?: string): string => {
    if (target.startsWith("@")) return `@${nameOf(target.slice(1), label)}`;
    if (target.startsWith("#")) return `#${label || (names.get(target.slice(1)) ?? "channel")}`;
    if (target.startsWith("!subteam^")) return label ?? `@${names.get(target.slice(9)) ?? "group"}`;
    if (target.startsWith("!")) return label ?? `@${target.slice(1)}`;
    if (!/^[a-z]+:/i.test(target)) return whole;
    const address = target.replace(/^(?:mailto|tel):/, "");
    if (!label) return address;
    return target.startsWith("tel:") || address.endsWith(label) ? label : `${label} (${address})`;
  };
  return marked
    .replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, shown)
    .replace(/&(?:lt|gt|amp);/g, (entity) => String(ENTITIES[entity]));
}

const Profile = z.object({ display_name: text, real_name: text, first_name: text, name: text });
const User = z.object({ id: z.string(), name: text, real_name: text, tz: text, profile: Profile.nullish() });
type User = z.infer<typeof User>;

const Post = Content.extend({
  type: text,
  subtype: text,
  ts: textOrNumber,
  thread_ts: textOrNumber,
  user: text,
  user_profile: Profile.nullish(),
  username: text,
  bot_profile: Profile.nullish(),
  edited: z.object({}).nullish(),
  files: z.array(z.object({ name: text, title: text })).nullish(),
});

/** Exports that keep a history have each edit and deletion as an entry of its own, in one of these shapes. */
const Entry = Post.extend({
  message: Post.nullish(),
  original: Post.nullish(),
  previous_message: Post.nullish(),
  original_ts: textOrNumber,
  deleted_ts: textOrNumber,
});
type Entry = z.infer<typeof Entry>;

const TYPES = {
  // A reminder holds the words of whoever set it.
  speech:
    /^(?:message(?:_changed|_deleted)?|(?:bot|me)_message|(?:thread|reply)_broadcast|file_(?:share|comment)|reminder_add)$/,
  notice: /^(?:tombstone|(?:message|channel|group|bot|pinned|unpinned|reminder|huddle|sh_room)_\w+)$/,
};

/** The files of an export that describe the workspace, and hold no messages. */
export const SLACK_LISTS =
  /^(?:(?:org_)?users|channels|(?:user)?groups|dms|mpims|integration_logs|canvases|lists|file_conversations|huddle_transcripts|content_flags)\.json$/;
/** Enterprise Grid has its list of people at the top, and each workspace's channels below `teams/`. */
const ORG_LISTS = ["../../../", "../../", "../", ""].map((folder) => `${folder}org_users.json`);
const USER_LISTS = [...ORG_LISTS, "../users.json", "users.json"];
const NAME_LISTS = ["channels", "groups", "usergroups"].flatMap((list) => [`../${list}.json`, `${list}.json`]);
const Named = z.object({ id: z.string(), name: z.string(), handle: text });

/** The channel of a day file, which is the name of its folder. */
export const channelOfDay = ({ name }: Input): string | undefined =>
  /^\d{4}-\d\d-\d\d\.json$/.test(basename(name)) ? basename(dirname(resolve(name))) : undefined;

/** What the day files of one import share. */
interface Workspace {
  users: Map<string, User>;
  /** Of channels and of groups of people, by id. */
  names: Map<string, string>;
  /** The files that are read already, or will be. */
  opened: Set<string>;
}
const workspaces = new WeakMap<Reading, Workspace>();

/** Each of these files that lies beside `input`, the first time that it is asked for. */
function unopened(input: Input, paths: readonly string[], { opened }: Workspace): Input[] {
  return paths.flatMap((path) => input.beside(path) ?? []).filter(({ name }) => !opened.has(name) && opened.add(name));
}

const nameless = (ids: string): string =>
  `No name is known for ${ids}. Put the export's users.json beside the day files, or one folder up.`;

function saidOf(entry: Entry, place: string, workspace: Workspace, reading: Reading): SourceMessage {
  const { users } = workspace;
  const stamp = readStamp(entry.ts ?? "");
  if (!stamp) throw new InputError(`${place}: There is no readable "ts". Export the channel again.`);
  const nameOf = (id: string, label?: string | null): string => {
    const { profile, real_name, name } = users.get(id) ?? {};
    const names = [profile?.display_name, profile?.real_name, real_name, profile?.first_name, name, profile?.name];
    if (names.some(Boolean) || label) return reading.namer.nameOf(id, ...names, label, id);
    reading.gather(nameless, id);
    // A later day may bring the name, so the id is not tied to this one.
    return reading.namer.nameOf(undefined, id);
  };
  const deletes = entry.subtype === "message_deleted" || entry.message?.subtype === "tombstone";
  const edit = entry.subtype === "message_changed" ? "edit" : undefined;
  const change = deletes ? "delete" : edit;
  const post = (change && entry.message) || entry;
  const old = entry.original ?? entry.previous_message;
  const thread = entry.thread_ts === entry.ts ? undefined : entry.thread_ts;
  const changed = entry.deleted_ts ?? entry.message?.ts ?? entry.original_ts ?? old?.ts;
  const [user, bot] = [old?.user ?? post.user, post.username ?? post.bot_profile?.name];
  const zone = post.bot_id ? undefined : users.get(user ?? "")?.tz;
  if (zone) reading.zones.add(zone);
  const { words, preview } = wordsOf(post);
  const files = (post.files ?? []).map(({ name, title }) => name ?? title);
  return {
    place,
    stamp,
    from: user ? nameOf(user, bot) : deletes ? "" : reading.namer.nameOf(undefined, bot, post.bot_id, "Bot"),
    text: deletes ? "" : withFiles(withoutMarkup(words, nameOf, workspace), files),
    id: change ? `${change} ${entry.ts}` : (entry.ts ?? undefined),
    parent: (change ? changed : thread) ?? undefined,
    change,
    notes: notesOf({ bot: post.bot_id, edited: post.edited && !change, file: files.length, preview }),
  };
}

async function entriesOf(input: Input, { users }: Workspace, wanted: (entry: Entry, kept: number) => boolean) {
  const entries: { entry: Entry; place: string }[] = [];
  const onEntry = (value: unknown, place: string): void => {
    if (place.endsWith(" 1") && !("ts" in Object(value))) throw noMessages(input);
    const entry = parseEntry(Entry, value, place, "a message of a Slack export");
    const { user, user_profile: profile } = entry;
    if (user && profile && !users.has(user)) users.set(user, { id: user, profile });
    if (wanted(entry, entries.length)) entries.push({ entry, place });
    // Tools other than Slack's own put a thread's replies within its first message, each under a key of its choice.
    const lists = Object.entries(Object(value)).flatMap(([key, list]) =>
      key in Entry.shape || key === "root" ? [] : (Object(list).messages ?? list),
    );
    for (const inner of lists) if ("ts" in Object(inner) && "text" in Object(inner)) onEntry(inner, place);
  };
  await eachEntry(input, { key: "messages" }, onEntry);
  return entries;
}

/** The day files that may hold the message with this `ts`. They are named by a local date. */
function daysAround(ts: string): string[] {
  const stamp = readStamp(ts);
  const day = stamp && "instant" in stamp ? new Date(stamp.instant).toISOString().slice(0, 10) : undefined;
  return day ? [-1, 0, 1].map((days) => `${addDays(day, days)}.json`) : [];
}

/** One day of a channel from a workspace export, or a page of Slack's API. */
export const slack: Source = {
  fits: isJson,
  async read(input, reading) {
    const workspace = workspaces.get(reading) ?? {
      users: new Map(),
      names: new Map(),
      opened: new Set(reading.inputs.map(({ name }) => name)),
    };
    workspaces.set(reading, workspace);
    for (const list of unopened(input, USER_LISTS, workspace)) {
      await eachEntry(list, { key: "members" }, (value) => {
        const user = parseEntry(User, value, list.name, "Slack's list of users");
        workspace.users.set(user.id, user);
      });
    }
    for (const list of unopened(input, NAME_LISTS, workspace)) {
      await eachEntry(list, { key: "channels|usergroups" }, (value) => {
        const { data } = Named.safeParse(value);
        if (data) workspace.names.set(data.id, data.handle ?? data.name);
      });
    }
    const entries = await entriesOf(input, workspace, ({ type, subtype }, kept) => {
      reading.expect(kept);
      return reading.isSpeech(subtype || type || "message", TYPES);
    });
    const channel = channelOfDay(input);
    for (const { entry, place } of entries) reading.add({ ...saidOf(entry, place, workspace, reading), channel });

    // A thread may have begun on a day that was not named.
    const own = new Set(entries.map(({ entry }) => entry.ts));
    const begun = new Set(entries.flatMap(({ entry: { thread_ts: ts } }) => (ts && !own.has(ts) ? [ts] : [])));
    for (const day of channel ? unopened(input, [...begun].flatMap(daysAround), workspace) : []) {
      for (const { entry, place } of await entriesOf(day, workspace, ({ ts, message }) => Boolean(ts) && !message))
        reading.context.push(saidOf(entry, place, workspace, reading));
    }
  },
};
