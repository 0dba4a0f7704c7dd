import { grouped, plural } from "../format.js";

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

  keep(notes: readonly Note[] = []): void {
    this.kept++;
    for (const note of new Set(notes)) this.notes[note] = (this.notes[note] ?? 0) + 1;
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
