import type { Step } from "../scenario/schema.js";
import type { Note } from "./count.js";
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

/** One row of the card that an app posts. */
export const fieldLine = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(": ");

export const joined = (parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");

/** The first few of a list, and how many more it has. */
export const someOf = (all: readonly (string | number)[], most = 5): string =>
  `${all.slice(0, most).join(", ")}${all.length > most ? ` and ${all.length - most} more` : ""}`;
