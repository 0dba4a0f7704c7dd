import { basename } from "node:path";
import { InputError, type Warn } from "../../agents/errors.js";
import { plural } from "../format.js";
import { someOf } from "./chat.js";
import { type Input, inputsAt } from "./input.js";
import { MAX_EXPORT_BYTES, refuseLarger } from "./limits.js";
import { sameChannel } from "./reading.js";
import { channelOfDay, SLACK_LISTS } from "./sources/slack.js";

const CHAT_FILE = /\.(?:jsonl?|ndjson|[ct]sv|txt|log|md)$/i;
const NO_CHAT: [RegExp, string][] = [
  [/\.(?:xlsx?|ods)$/i, 'This is a workbook. Save it as "CSV UTF-8".'],
  [/\.db$/i, "This is a store. For a live room, name its run's folder."],
  [/\.ya?ml$/i, "This is no chat. To run a scenario, use baton eval."],
  [/\.(?:t?gz|tar|7z|rar)$/i, "Only a zip archive can be read. Unpack this one, and name its folder."],
];

export interface Chosen extends Input {
  /** It was found in a folder or an archive, so it may be no chat at all. */
  found: boolean;
}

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
): Promise<Chosen[]> {
  const chosen = new Map<string, Chosen>();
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
