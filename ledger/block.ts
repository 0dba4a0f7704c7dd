import type { CaseLine, Fault } from "./events.js";
import { linesOf, plain, withoutEmphasis, withoutListMarker } from "./text.js";

export const MAX_CASES = 5_000;
export const CASE_ID = /^[A-Za-z0-9][A-Za-z0-9-]*$/;

export interface Block {
  version: number;
  /** Each case with the number of its line in the message. */
  cases: { line: number; fields: CaseLine }[];
}

interface Line {
  line: number;
  text: string;
}

export const CASE_FIELDS = ["promise", "waiting", "owner", "source"] as const;
const FENCE = "```";
const HEADER = /^\[ ?baton ?v(\d{1,9}) ?\]:?$/i;

/** A line's parts, with a fence at either end set apart. Backticks that pair up within the line are only code. */
function partsOf(line: string): string[] {
  const opening = /^(?:`{3,}|~{3,})(?: ?[a-z]+$)?/i.exec(line)?.[0];
  const rest = line.slice(opening?.length);
  const pieces = rest.split(/`{3,}/);
  const closing = pieces.length % 2 === 0 && pieces.at(-1) === "";
  return [...(opening ? [FENCE] : []), ...(closing ? [pieces.join(""), FENCE] : [rest])];
}

/** The message's lines without dress or blanks. */
function split(message: string): Line[] {
  return linesOf(message).flatMap((raw, index) =>
    partsOf(raw.trim())
      .map((text) => ({ line: index + 1, text: withoutListMarker(text) }))
      .filter(({ text }) => text !== ""),
  );
}

const asHeader = ({ text }: Line): string => withoutEmphasis(text).replace(/^#{1,6} /, "");

/** One line in the ledger's grammar. An id's leading # is no part of it. */
export function readCaseLine(text: string): CaseLine | undefined {
  const [first = "", ...rest] = withoutEmphasis(text).split("|");
  const id = first.trim().replace(/^#/, "");
  if (!CASE_ID.test(id) || rest.length !== CASE_FIELDS.length) return undefined;
  const fields: CaseLine = { id: id.toUpperCase(), promise: null, waiting: null, owner: null, source: null };
  for (const [index, name] of CASE_FIELDS.entries()) {
    const cell = rest[index] ?? "";
    const colon = cell.indexOf(":");
    if (colon < 0 || cell.slice(0, colon).trim().toLowerCase() !== name) return undefined;
    const value = cell.slice(colon + 1).trim();
    if (!/^[-–—?]?$/.test(value)) fields[name] = value;
  }
  return fields;
}

/** The lines from the header to the fence that closes the block, or to the end. */
function bodyOf(lines: Line[], header: number): Line[] {
  const body: Line[] = [];
  let fenced = false;
  for (const [index, line] of lines.entries()) {
    if (line.text === FENCE) {
      if (fenced && index > header) break;
      fenced = !fenced;
    } else if (index > header) body.push(line);
  }
  return body;
}

/** The ticket block in a message, what is wrong with it, or undefined when the message has none. */
export function readBlock(message: string): Block | Fault | undefined {
  // Every message of a room comes through here, and few have the bracket of a header or the bar of a case line.
  if (!/[[|]/.test(message)) return undefined;
  const lines = split(plain(message));
  const [header, second] = lines.filter((line) => HEADER.test(asHeader(line)));
  if (!header) {
    // Prose may name a ticket. With case lines under it, it was meant to be one.
    const attempt = lines.find((line) => /\[ ?baton|^\W{0,3}baton ?v\d/i.test(asHeader(line)));
    const meant = attempt && lines.some(({ text }) => /\| ?promise ?:/i.test(withoutEmphasis(text)));
    return meant ? { ...attempt, cause: "bad_header" } : undefined;
  }
  if (second) return { ...second, cause: "two_blocks" };
  const fences = lines.filter(({ text }) => text === FENCE);
  const unclosed = fences.length % 2 === 1 ? fences.at(-1) : undefined;
  if (unclosed) return { ...unclosed, cause: "open_fence" };

  const version = Number(HEADER.exec(asHeader(header))?.[1]);
  const body = bodyOf(lines, lines.indexOf(header));
  if (body.length === 0) return { ...header, cause: "no_case" };
  if (body.length > MAX_CASES) return { ...header, cause: "too_many_cases" };
  if (body.length === 1 && body.every(({ text }) => /^none\.?$/i.test(withoutEmphasis(text)))) {
    return { version, cases: [] };
  }

  const cases: Block["cases"] = [];
  const seen = new Set<string>();
  for (const { line, text } of body) {
    const fields = readCaseLine(text);
    if (!fields) return { line, text, cause: "bad_line" };
    if (seen.has(fields.id)) return { line, text: fields.id, cause: "repeated_id" };
    seen.add(fields.id);
    cases.push({ line, fields });
  }
  return { version, cases };
}

/** The case lines of the sound block in a text, if it has one. */
export function caseLinesIn(text: string): CaseLine[] | undefined {
  const block = readBlock(text);
  return block && "cases" in block ? block.cases.map(({ fields }) => fields) : undefined;
}

const cellOf = (text: string | null): string =>
  linesOf(text ?? "")
    .join(" ")
    .replaceAll("|", "/")
    .replaceAll("`", "'")
    .trim();

/** The clean form of a case. No field can break out of its place. */
export function writeCaseLine(line: CaseLine): string {
  const fields = CASE_FIELDS.map((name) => `${name}: ${cellOf(line[name]) || (name === "owner" ? "?" : "-")}`);
  return [cellOf(line.id), ...fields].join(" | ");
}

export function writeBlock(version: number, cases: readonly CaseLine[]): string {
  return [`[BATON v${version}]`, ...(cases.length === 0 ? ["none"] : cases.map(writeCaseLine))].join("\n");
}
