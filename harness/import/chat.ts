import type { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { quoted } from "../../ledger/index.js";
import type { Desk, Step } from "../scenario/schema.js";
import type { Stamp } from "./stamp.js";

/** One message, as its source gave it. */
export interface Said {
  /** Where an error should point: `chat.csv:12`. */
  place: string;
  stamp: Stamp;
  /** As the `Namer` gave it. */
  from: string;
  text: string;
  /** The source's ids of this message, and of the one that it answers. */
  id?: string | undefined;
  parent?: string | undefined;
  /**
   * Only one of our own rooms has more than talk: a command to the ledger, a ticket in `text`, or a review. An
   * inherited ticket is from before this chat, so no drafter could write it.
   */
  act?: "command" | "ticket" | "inherited" | NonNullable<Step["review"]>;
}

export interface Chat {
  messages: Said[];
  /** The time zone that the file suggests. */
  zone?: string | undefined;
  desk?: Desk;
}

/** Checks another tool's JSON. `source` says what it was taken for. */
export function parseExport<T>(schema: z.ZodType<T>, value: unknown, file: string, source: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  throw new InputError(
    `${file}: This is not ${source} (at ${issue?.path.join(".") || "the top"}: ${issue?.message}). Export it again.`,
  );
}

export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position === undefined ? "" : `:${text.slice(0, Number(position)).split("\n").length}`;
    throw new InputError(
      `${file}${line}: The JSON is damaged or cut short (${quoted(message, 120)}). Export it again.`,
    );
  }
}

/** The text, then a line for each file that came with it. */
export function withFiles(text: string, names: readonly (string | null | undefined)[]): string {
  return [text, ...names.flatMap((name) => (name ? [`[file: ${name}]`] : []))].join("\n");
}

/** One row of the card that an app posts. */
export const fieldLine = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(": ");
