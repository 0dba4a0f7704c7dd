import { JSONParser } from "@streamparser/json";
import { z } from "zod";
import { InputError } from "../../../../agents/errors.js";
import { quoted } from "../../../../ledger/index.js";
import { MAX_ENTRY_BYTES, NoChat, refuseLarger } from "../chat.js";
import { type Input, piecesOf } from "../input.js";

export const text = z.string().nullish();
export const textOrNumber = z.union([z.string(), z.number().transform(String)]).nullish();

export const isJson = (start: string, { name }: Input): boolean =>
  /^\s*(?:\[\s*)?\{\s*["}]|^\s*\[\s*\]\s*$/.test(start) || /\.json$/i.test(name);

/** Within a string the quote would be escaped, so nobody's words can pass for a key. */
export const hasKey = (start: string, key: string): boolean =>
  new RegExp(String.raw`[{,]\s*"${key}"\s*:`, "i").test(start);

interface Listing {
  /** A pattern for the key of the list, where the file is an object around it. */
  key: string;
  /** Is called with the values of these other keys of that object. */
  beside?: Record<string, (value: unknown) => void>;
}

/**
 * Streams a list, so that only one entry is in memory at a time. The list is the whole file, or stands under a key,
 * and pages of it may follow each other. `place` is where an error should point.
 */
export async function eachEntry(
  input: Input,
  { key, beside = {} }: Listing,
  onEntry: (entry: unknown, place: string) => void,
): Promise<void> {
  let parser: JSONParser | undefined;
  let count = 0;
  let start = "";
  let pending = 0;
  const open = (): JSONParser => {
    const wrapped = new RegExp(String.raw`[{,]\s*"(${key})"\s*:\s*\[`, "i").exec(start)?.[1];
    const top = /^\s*\[/.test(start) ? "$.*" : "$";
    const paths = wrapped ? [`${top}.${wrapped}.*`, ...Object.keys(beside).map((other) => `${top}.${other}`)] : [top];
    const opened = new JSONParser({ paths, keepStack: false, separator: "", stringBufferSize: 64 * 1024 });
    opened.onValue = ({ value, key: at }) => {
      pending = 0;
      if (typeof at === "string") beside[at]?.(value);
      else onEntry(value, `${input.name}, message ${++count}`);
    };
    opened.write(start);
    return opened;
  };
  try {
    for await (const piece of piecesOf(input)) {
      pending += piece.length;
      refuseLarger(pending, MAX_ENTRY_BYTES, `${input.name}, message ${count + 1}`);
      if (parser) parser.write(piece);
      else start += piece;
      if (!parser && start.length >= 16 * 1024) parser = open();
    }
    parser ??= open();
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof InputError || "syscall" in (error as Error)) throw error;
    const where = count > 0 ? `, after message ${count}` : "";
    throw new InputError(
      `${input.name}${where}: The JSON is damaged or cut short (${quoted((error as Error).message, 80)}). Export it again.`,
    );
  }
}

/** Checks an entry of another tool's JSON. `source` says what the file was taken for. */
export function parseEntry<T>(schema: z.ZodType<T>, value: unknown, place: string, source: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw new InputError(
    `${place}: This is not ${source} (at ${issue?.path.join(".") || "the top"}: ${issue?.message}). Export it again.`,
  );
}

export const noMessages = ({ name }: Input): NoChat =>
  new NoChat(
    `${name}: This JSON holds no list of messages that Baton reads. It reads Slack's export, DiscordChatExporter's, Telegram's, Google Chat's from Takeout, and Teams messages from Microsoft Graph. From any other app, bring a CSV with time, sender and text.`,
  );
