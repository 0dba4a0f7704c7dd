import { linesOf, localAt } from "../../../../ledger/index.js";
import type { RoomEvent } from "../../record/room-events.js";
import { asideOf, staveOf } from "./captions.js";

/** One piece of output. Both the terminal and Markdown are written from these, so they say the same. */
export type Piece =
  | { heading: string }
  | { text: string }
  | { list: string[] }
  | { table: string[][] }
  | { verbatim: string; language?: string };

/** Text that cannot move the cursor, retitle the window, reverse its own direction or give a CI runner a command. */
export function printable(text: string): string {
  return text
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd")
    .replace(/^[^\S\n]*:(?=:)|##(?=(?:vso)?\[)/gm, "$&\u200b");
}

export const oneLine = (text: string): string => linesOf(text).join(" ");

function aligned(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => oneLine(cell).padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => `  ${lineOf(row)}`.trimEnd()).join("\n");
}

export function toTerminal(pieces: readonly Piece[]): string {
  const parts = pieces.map((piece) => {
    if ("heading" in piece) return `\n${oneLine(piece.heading)}`;
    if ("text" in piece) return oneLine(piece.text);
    if ("list" in piece) return piece.list.map((item) => `  ${oneLine(item)}`).join("\n");
    if ("table" in piece) return aligned(piece.table);
    return linesOf(piece.verbatim.trimEnd())
      .map((line) => `  ${line}`)
      .join("\n");
  });
  return `${printable(parts.filter(Boolean).join("\n"))}\n`;
}

/** The zero-width space keeps a pull request from notifying whoever has that name, or linking that address. */
const escaped = (text: string): string =>
  oneLine(text)
    .trim()
    .replace(/[\\`*[\]<>|&#~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&")
    .replace(/@|:(?=\/\/)|www(?=\.)/gi, "$&\u200b");

export function toMarkdown(pieces: readonly Piece[]): string {
  const parts = pieces.map((piece) => {
    if ("heading" in piece) return `### ${escaped(piece.heading)}`;
    if ("text" in piece) return escaped(piece.text);
    if ("list" in piece) return piece.list.map((item) => `- ${escaped(item)}`).join("\n");
    if ("table" in piece) {
      const [head = [], ...rows] = piece.table.map((row) => row.map(escaped));
      return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
    }
    const longest = (piece.verbatim.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return `${fence}${piece.language ?? "text"}\n${piece.verbatim.trimEnd()}\n${fence}`;
  });
  return `${printable(parts.filter(Boolean).join("\n\n"))}\n`;
}

/** A heading with its pieces, or nothing when `items` is empty. */
export function section(heading: string, items: readonly unknown[], ...pieces: Piece[]): Piece[] {
  return items.length > 0 ? [{ heading }, ...pieces] : [];
}

export const listed = (heading: string, list: string[]): Piece[] => section(heading, list, { list });

/** A spreadsheet runs a cell that starts with one of these as a formula. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]/u;

function cellOf(value: string | number | boolean | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${(FORMULA.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/** Rows as CSV in which every text stays text in a spreadsheet. */
export function toCsv(rows: readonly (readonly (string | number | boolean | undefined)[])[]): string {
  return rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join("");
}

/** A room event as lines of chat. Further lines are indented, so no text can pose as a sender. */
export function chatLines(event: RoomEvent, zone: string): string[] {
  if (event.type !== "message") {
    const aside = asideOf(event);
    return aside ? [`      · ${aside.caption}`] : [];
  }
  const { at, from, text } = event.message;
  const [first, ...rest] = linesOf(text);
  return [`${localAt(at, zone).time} ${staveOf(from)}: ${first}`, ...rest.map((line) => `      | ${line}`)];
}
