import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, type Warn } from "../../agents/errors.js";
import { readText } from "../files.js";
import { FILES } from "../record/folder.js";
import { type Chat, parseJson } from "./chat.js";
import { withHeadsInline } from "./copied.js";
import { readDiscord } from "./discord.js";
import type { Namer } from "./namer.js";
import { readPasted } from "./pasted.js";
import { readRecorded } from "./recorded.js";
import { readSlack } from "./slack.js";
import { findHeader, readTable, refuseNearHeader } from "./table.js";

/** Empties the lines of a code fence around the whole text, so that the others keep their numbers. */
function withoutFence(text: string): string {
  const [, above, inside] = /^(\s*)```\w* *(\n.*\n)```$/s.exec(text.trimEnd()) ?? [];
  return inside === undefined ? text : above + inside;
}

function readTyped(text: string, file: string, namer: Namer, warn: Warn): Chat {
  const chat = readPasted(text, file, namer, warn);
  return chat.messages.length > 0 ? chat : readPasted(withHeadsInline(text, file, warn), file, namer, warn);
}

function readJson(text: string, file: string, namer: Namer, warn: Warn): Chat {
  const value = parseJson(text, file);
  const { messages = value } = Object(value) as { messages?: unknown };
  if (!Array.isArray(messages)) {
    throw new InputError(
      `${file}: This JSON holds no list of messages. Name a Slack export's day file, or a file of DiscordChatExporter.`,
    );
  }
  const discord = messages.some((message) => "author" in Object(message));
  return discord ? readDiscord({ messages }, file, namer, warn) : readSlack(messages, file, namer, warn);
}

/** Reads a chat from any source. Its content tells which, since people name files as they like. */
export function readChat(file: string, namer: Namer, warn: Warn): Chat {
  const run = Object.values<string>(FILES).includes(basename(file)) ? dirname(file) : file;
  if (existsSync(join(run, FILES.manifest))) return readRecorded(run, namer, warn);
  if (/\.zip$/i.test(file)) throw new InputError(`${file}: This is an archive. Unpack it, and name the chat inside.`);
  if (/\.(?:xlsx?|ods)$/i.test(file)) throw new InputError(`${file}: This is a workbook. Save it as "CSV UTF-8".`);
  if (/\.db$/i.test(file)) throw new InputError(`${file}: This is a store. For a live room, name its run's folder.`);
  if (/\.ya?ml$/i.test(file)) throw new InputError(`${file}: This is no chat. To run a scenario, use baton eval.`);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `${file}: This folder holds no run. Name one chat: of a Slack export, a day file like support/2026-11-06.json.`,
    );
  }

  const text = withoutFence(readText(file));
  if (text.trim() === "") throw new InputError(`${file}: The file is empty. Name a chat that has messages.`);
  if (/^\s*(?:\[\s*)?\{\s*["}]|^\s*\[\s*\]\s*$/.test(text) || /\.json$/i.test(file))
    return readJson(text, file, namer, warn);
  const header = findHeader(text);
  if (header) return readTable(text, header, file, namer, warn);
  const chat = /\.[ct]sv$/i.test(file) ? undefined : readTyped(text, file, namer, warn);
  if (chat?.messages.length) return chat;
  refuseNearHeader(text, file);
  const table = 'A table needs a header row that names the columns "time", "sender" and "text".';
  throw new InputError(`${file}:1: Found no messages. ${chat ? `Start each like "[14:40] Ha: …". ${table}` : table}`);
}
