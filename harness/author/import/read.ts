import { basename } from "node:path";
import { InputError, type Warn } from "../../../agents/errors.js";
import { plural } from "../../format.js";
import { addTo } from "../../lists.js";
import { type Count, MAX_EXPORT_BYTES, MAX_READ, NoChat, refuseLarger, someOf, tooMany } from "./chat.js";
import { type Input, inMemory, inputsAt, piecesOf, textOf } from "./input.js";
import { type Reading, sameChannel } from "./reading.js";
import { SOURCES } from "./sources/index.js";
import { eachEntry, isJson } from "./sources/json.js";
import { channelOfDay, SLACK_LISTS } from "./sources/slack.js";
import type { Placed } from "./timeline.js";

const CHAT_FILE = /\.(?:jsonl?|ndjson|[ct]sv|txt|log|md)$/i;
const NO_CHAT: [RegExp, string][] = [
  [/\.(?:xlsx?|ods)$/i, 'This is a workbook. Save it as "CSV UTF-8".'],
  [/\.db$/i, "This is a store. For a live room, name its run's folder."],
  [/\.ya?ml$/i, "This is no chat. To run a scenario, use baton eval."],
  [/\.(?:t?gz|tar|7z|rar)$/i, "Only a zip archive can be read. Unpack this one, and name its folder."],
];

/** The chats in a folder or an archive. Of a Slack export, those are the days of one channel. */
function chatsAmong(inputs: Input[], path: string, channel: string | undefined, warn: Warn): Input[] {
  const channels = [...new Set(inputs.flatMap((input) => channelOfDay(input) ?? []))].sort();
  const choice = someOf(channels, 30);
  if (channel === undefined && channels.length > 1)
    throw new InputError(`${path}: This export has several channels. Choose one with --channel: ${choice}.`);
  const others = inputs.filter((input) => !channelOfDay(input) && !SLACK_LISTS.test(basename(input.name)));
  // Beside the days of a whole Slack export lie only its lists, canvases and attachments.
  const isSlack = channels.length > 0 && inputs.some(({ name }) => SLACK_LISTS.test(basename(name)));
  const chats = isSlack ? [] : others.filter(({ name, isRun }) => isRun || CHAT_FILE.test(name));
  const passed = others.filter((input) => !chats.includes(input)).map(({ name }) => basename(name));
  if (passed.length > 0) warn(`${path}: Passed over ${plural(passed.length, "other file")}: ${someOf(passed)}.`);
  const days = inputs.filter((input) => {
    const own = channelOfDay(input);
    return own !== undefined && (!isSlack || channel === undefined || sameChannel(own, channel));
  });
  if (days.length + chats.length > 0) return [...days, ...chats];
  throw new InputError(
    channels.length > 0
      ? `${path}: There is no channel "${channel}". Use one of: ${choice}.`
      : `${path}: There is no chat in here. Name an export, a chat's file, or the run of a live room.`,
  );
}

/** The files to read for these paths, each once. */
export async function chooseInputs(
  paths: readonly string[],
  channel: string | undefined,
  warn: Warn,
): Promise<Input[]> {
  const chosen = new Map<string, Input>();
  for (const path of paths) {
    const [, why] = NO_CHAT.find(([ending]) => ending.test(path)) ?? [];
    if (why) throw new InputError(`${path}: ${why}`);
    const { inputs, whole } = await inputsAt(path);
    inputs.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    for (const input of whole ? chatsAmong(inputs, path, channel, warn) : inputs)
      chosen.set(input.name, { ...input, found: whole });
  }
  const all = [...chosen.values()];
  // A shell's `export/*` names the lists too.
  const kept = all.some(channelOfDay) ? all.filter(({ name }) => !SLACK_LISTS.test(basename(name))) : all;
  const size = kept.reduce((sum, input) => sum + input.size, 0);
  refuseLarger(size, MAX_EXPORT_BYTES, someOf(paths));
  return kept;
}

/** How much of a file's start tells its source. */
const START = 64 * 1024;

/** Counts a large export before any of it is kept, since that many messages could fill the memory first. */
export async function refuseTooMany(inputs: readonly Input[], name: string): Promise<void> {
  // No message is shorter than "1:00 A: b".
  if (inputs.reduce((sum, { size }) => sum + size, 0) < 10 * MAX_READ) return;
  let count = 0;
  const add = (more = 1): void => {
    count += more;
    if (count > MAX_READ) throw tooMany(MAX_READ, name);
  };
  for (const input of inputs) {
    const start = await textOf(input, START);
    if (isJson(start, input)) await eachEntry(input, { key: "(?:messages|value)" }, () => add());
    else {
      let rest = "";
      for await (const piece of piecesOf(input)) {
        const lines = (rest.slice(0, 80) + piece).split("\n");
        rest = String(lines.pop());
        add(lines.filter((line) => /^.{0,60}\d[:.]\d\d/.test(line)).length);
      }
      add(Number(rest !== ""));
    }
  }
}

/** What people bring that is not read, by its start, and what to bring in its place. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^=+\nGuild: /, "This is DiscordChatExporter's TXT. Export the channel as JSON or CSV."],
  [/^\s*<(?:!doctype|html).*chatlog/is, "This is DiscordChatExporter's HTML. Export the channel as JSON or CSV."],
  [/^\s*<(?:!doctype|html)/i, "This is a web page, as Telegram's HTML export is. Export the chat as JSON or CSV."],
];

/** Empties the lines of a code fence around the whole text, so that the others keep their numbers. */
async function withoutFence(input: Input): Promise<Input> {
  const [, above, inside] = /^(\s*)```\w* *(\n.*\n)```$/s.exec((await textOf(input)).trimEnd()) ?? [];
  return inside === undefined ? input : inMemory(input.name, above + inside, input.beside);
}

async function readOne(given: Input, reading: Reading): Promise<void> {
  const opening = await textOf(given, START);
  const input = /^\s*```/.test(opening) ? await withoutFence(given) : given;
  const start = input === given ? opening : await textOf(input, START);
  if (start.trim() === "" && input.size < START && !input.isRun)
    throw new NoChat(`${input.name}: The file is empty. Name a chat that has messages.`);
  const [, instead] = OTHER_FORMATS.find(([form]) => form.test(start)) ?? [];
  if (instead) throw new InputError(`${input.name}: ${instead}`);
  await SOURCES.find((source) => source.fits(start, input))?.read(input, reading);
}

const noChats = (names: string): string => `Found no messages in ${names}.`;

/** Reads each file by its source. The content tells which, since people name files as they like. */
export async function readAll(reading: Reading, onFile: (done: number) => void): Promise<void> {
  const { inputs } = reading;
  for (const [index, input] of inputs.entries()) {
    onFile(index);
    reading.begin(input);
    try {
      await readOne(input, reading);
    } catch (error) {
      if (!(error instanceof NoChat && input.found && inputs.length > 1)) throw error;
      reading.gather(noChats, input.name);
    }
  }
  reading.end();
}

/** Each message once, where exports overlap. Of two wordings of one message, an edited one is the newer. */
export function withoutRepeats(messages: readonly Placed[], count: Count): Placed[] {
  let seen = new Map<string, { kept: Placed; files: Set<number> }[]>();
  let minute = "";
  return messages.filter((message) => {
    const { id, file, from, text, date, time, notes } = message;
    if (minute !== date + time) [minute, seen] = [date + time, new Map()];
    const [byId, byWords] = [`${id} ${message.at}`, `${from}\n${text}`];
    const sameId = id === undefined ? [] : seen.get(byId);
    const same =
      sameId?.find(({ kept, files }) => !files.has(file) || kept.text === text) ??
      // Somebody may say "ok" twice in a minute, so words alone match only a message of another file, and only once.
      seen.get(byWords)?.find(({ kept, files }) => !files.has(file) && (kept.id === undefined || id === undefined));
    if (same) {
      const { kept, files } = same;
      files.add(file);
      if (notes?.includes("edited")) Object.assign(kept, { text, notes });
      Object.assign(kept, { id: kept.id ?? id, parent: kept.parent ?? message.parent });
      count.leaveOut("repeated");
      return false;
    }
    const entry = { kept: message, files: new Set([file]) };
    for (const key of id === undefined ? [byWords] : [byId, byWords]) addTo(seen, key, entry);
    return true;
  });
}

/**
 * The messages as they stand after the edits and deletions of their own period, a shift or a day. A later change is
 * news when it is made, since people have acted on the old words.
 */
export function withChanges(
  messages: readonly Placed[],
  periodOf: (message: Placed) => string,
  count: Count,
): Placed[] {
  const byId = new Map<string | undefined, Placed>();
  const gone = new Set<Placed>();
  const leaveOut = (message: Placed, reason: "change" | "deleted"): void => {
    if (!gone.has(message)) count.leaveOut(reason);
    gone.add(message);
  };
  for (const message of messages) {
    const { change, id, parent, text } = message;
    const target = parent === undefined ? undefined : byId.get(parent);
    if (!change) byId.set(id, message);
    else if (target && (periodOf(target) === periodOf(message) || target.text === text)) {
      leaveOut(message, "change");
      if (change === "delete") leaveOut(target, "deleted");
      else if (target.text !== text) Object.assign(target, { text, notes: [...(target.notes ?? []), "edited"] });
    } else if (change === "delete" && !target) leaveOut(message, "change");
    else {
      const news = change === "edit" ? `[edited] ${text}` : "[deleted this message]";
      Object.assign(message, { from: target?.from ?? message.from, text: news, notes: ["late"] });
    }
  }
  return messages.filter((message) => !gone.has(message));
}
