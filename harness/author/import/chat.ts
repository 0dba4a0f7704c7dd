import { stripVTControlCharacters } from "node:util";
import { InputError } from "../../../agents/errors.js";
import { composed, linesOf } from "../../../ledger/index.js";
import { grouped, plural } from "../../format.js";
import type { Step } from "../../scenario/schema.js";
import type { Stamp } from "./stamp.js";

/** Why an entry of an export is in no scenario. */
const REASONS = {
  notice: "the app's notices, such as joins, pins and calls",
  unknown: "of an unknown type",
  empty: "with no words and no file",
  stray: "lines with no time or no sender",
  deleted: "deleted by their senders",
  change: "edits and deletions, applied to their messages",
  repeated: "in the export more than once",
  channel: "in other channels",
  range: "outside --since and --until",
  answer: "the agents' other answers, and commands to the room",
};
export type Reason = keyof typeof REASONS;

/** What a person should know about messages that were kept. */
const NOTES = {
  bot: "from apps and bots, which become people of the desk",
  edited: "edited: the last wording stands at the time of sending",
  late: "edits and deletions of an earlier shift or day, told as news when they were made",
  file: "with a file or a picture, of which only the name is kept",
  preview: "without the preview of a link",
  orphan: "replies to a message that the export lacks",
  midnight: "with no date and an earlier time than the one above, so taken for the next day",
  sorted: "out of order, and moved to their time",
};
export type Note = keyof typeof NOTES;

/** What became of everything that an import read. */
export class Count {
  files = 0;
  read = 0;
  kept = 0;
  readonly leftOut: Partial<Record<Reason, number>> = {};
  readonly notes: Partial<Record<Note, number>> = {};

  leaveOut(reason: Reason, count = 1): void {
    if (count > 0) this.leftOut[reason] = (this.leftOut[reason] ?? 0) + count;
  }

  keep(notes: readonly Note[] = [], isOrphan = false): void {
    this.kept++;
    for (const note of new Set<Note>(isOrphan ? [...notes, "orphan"] : notes))
      this.notes[note] = (this.notes[note] ?? 0) + 1;
  }

  lines(): string[] {
    const rows = (counts: Record<string, number>, words: Record<string, string>): string[] =>
      Object.entries(words).flatMap(([key, text]) =>
        counts[key] ? [`  ${grouped(counts[key]).padStart(grouped(this.read).length)} ${text}`] : [],
      );
    const lost = Object.values(this.leftOut).reduce((sum, count) => sum + count, 0);
    const notes = rows(this.notes, NOTES);
    return [
      `Read ${plural(this.read, "message")} in ${plural(this.files, "file")}: kept ${grouped(this.kept)}, left out ${grouped(lost)}.`,
      ...rows(this.leftOut, REASONS),
      ...(notes.length > 0 ? ["Among those kept:", ...notes] : []),
    ];
  }
}

/** One message, as its source gave it. */
export interface SourceMessage {
  /** Where an error should point: `chat.csv:12`. */
  place: string;
  stamp: Stamp;
  /** As the `Namer` gave it. */
  from: string;
  text: string;
  /** The source's ids of this message, and of the one that it answers. */
  id?: string | undefined;
  parent?: string | undefined;
  /** It is the new wording of `parent`, or says that `parent` was deleted. */
  change?: "edit" | "delete" | undefined;
  channel?: string | undefined;
  notes?: Note[] | undefined;
  /**
   * Only one of our own rooms has more than talk: a command to the ledger, a ticket in `text`, or a review. An
   * inherited ticket is from before this chat, so no drafter could write it.
   */
  act?: "command" | "ticket" | "inherited" | NonNullable<Step["review"]>;
}

/** The text, then a line for each file that came with it. */
export function withFiles(text: string, names: readonly (string | null | undefined)[]): string {
  return [text, ...names.map((name) => (name ? `[file: ${name}]` : "[file]"))].join("\n");
}

/** The notes whose condition holds. */
export function notesOf(conditions: Partial<Record<Note, unknown>>): Note[] | undefined {
  const notes = (Object.keys(conditions) as Note[]).filter((note) => conditions[note]);
  return notes.length > 0 ? notes : undefined;
}

/** Somebody else's words, or earlier ones, marked line by line so that no reader takes them for news. */
export const asQuote = (text: string): string => text.replace(/^/gm, "> ");

/** One row of the card that an app posts. */
export const fieldLine = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(": ");

export const joined = (parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");

/** The first few of a list, and how many more it has. */
export const someOf = (all: readonly (string | number)[], most = 5): string =>
  `${all.slice(0, most).join(", ")}${all.length > most ? ` and ${all.length - most} more` : ""}`;

// Joiners stay, because emoji and some scripts are spelled with them.
const INVISIBLE =
  /(?![\n\t])[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/gu;

/** The same words, without the marks and odd spaces that chat apps and terminals put around them. */
export function clean(text: string): string {
  const lines = linesOf(stripVTControlCharacters(text)).map((line) =>
    line
      .replace(INVISIBLE, "")
      .replace(/\p{Zs}/gu, " ")
      .trimEnd(),
  );
  return composed(lines.join("\n"));
}

/** The file is of no known source. In a folder of chats that is a warning, while a damaged chat is still an error. */
export class NoChat extends InputError {}

const MIB = 1024 * 1024;

/** In one scenario. */
export const MAX_MESSAGES = 10_000;
/** In all the shifts of one import. */
export const MAX_KEPT = 250_000;
/** Before `--since` and `--until` choose among them. */
export const MAX_READ = 1_000_000;
export const MAX_LINES = 2_000_000;
/** A text file is held whole, and JSON is read entry by entry. */
export const MAX_TEXT_BYTES = 64 * MIB;
export const MAX_ENTRY_BYTES = 16 * MIB;
export const MAX_EXPORT_BYTES = 1024 * MIB;

export function refuseLarger(size: number, limit: number, name: string): void {
  if (size > limit)
    throw new InputError(`${name}: This is over the limit of ${grouped(limit / MIB)} MiB. Export a shorter period.`);
}

export function tooMany(limit: number, name: string): InputError {
  const part = "choose a part with --since and --until";
  const fix = { [MAX_MESSAGES]: `Divide it with --shifts, or ${part}`, [MAX_KEPT]: `To go on, ${part}` }[limit];
  return new InputError(
    `${name}: This is over the limit of ${grouped(limit)} messages. ${fix ?? "Export a shorter period"}.`,
  );
}
