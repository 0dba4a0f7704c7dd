import {
  CASE_FIELDS,
  type CaseLine,
  findTimes,
  matchesIn,
  readCaseLine,
  sameName,
  writeCaseLine,
} from "../../ledger/index.js";
import { pattern } from "../chat/lexicon.js";
import { shapeOf } from "../chat/subjects.js";
import { type Line, readLines } from "./markdown.js";
import { ID_WORD, looksLikeId } from "./mentions.js";

const NOTHING = "[-–—]+|{nothing}";
const UNKNOWN = String.raw`\?+|{unknown}`;
const REMARK = String.raw`(?: \(.*\)|(?:,| [-–—]) .*)`;

const absent = (words: string, remark: string): RegExp =>
  pattern(String.raw`^\(?(?:${words})(?: yet| promised| made)?\)?\.?${remark}$`);

const ABSENT = {
  // "? (maybe 15:00)" and "none, but call at 15:00" stay as they are, so that no time is lost here.
  promise: absent(NOTHING, String.raw`(?: \(\D*\))?`),
  waiting: absent(`${NOTHING}|${UNKNOWN}`, String.raw`(?: \(.*\))?`),
  owner: absent(`${NOTHING}|${UNKNOWN}`, `${REMARK}?`),
};

/** "Sam (not yet claimed)" is Sam. "Sam (or Nora)" is left alone. */
function ownerIn(written: string, people: readonly string[]): string | null {
  const isPerson = (name: string): boolean => people.some((person) => sameName(person, name));
  if (isPerson(written)) return written;
  if (ABSENT.owner.test(written)) return null;
  const name = written.replace(new RegExp(`${REMARK}$|\\.$`), "");
  const others = written.slice(name.length).match(/\p{L}+/gu) ?? [];
  return isPerson(name) && !others.some((word) => isPerson(word) && !sameName(word, name)) ? name : written;
}

/** A case with the everyday ways to say "nothing" or to name a person reduced to the ledger's own. */
export function withPlainFields<Line extends CaseLine>(line: Line, people: readonly string[]): Line {
  const { promise, waiting, owner } = line;
  return {
    ...line,
    promise: promise === null || ABSENT.promise.test(promise) ? null : promise,
    waiting: waiting === null || ABSENT.waiting.test(waiting) ? null : waiting,
    owner: owner && ownerIn(owner, people),
  };
}

interface TicketContext {
  people: readonly string[];
  /** The cases of the ticket in force. */
  onTicket: ReadonlySet<string>;
}

const HEADER = /(?:\[ ?|^)baton[ ,-]{0,3}(?:v|version) ?(\d{1,9})(?: ?\]|(?=:?$))[:.]?/i;
const LABEL = new RegExp(`^(${CASE_FIELDS.join("|")})(?: on| for)? ?: ?`, "i");
const ID_CELL = /^(?:(?:case[ -]?id|case|id) ?[: ] ?)?#?(.*?):?$/i;
const NONE = /^\(?(?:none|no open cases)\)?\.?$/i;
const CLOSURE = pattern("{left_off}");

/** A case written as a list of its fields becomes one line. */
function withFieldsJoined(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const [last, label] = [joined.at(-1), LABEL.exec(line.text)?.[1]?.toLowerCase()];
    if (!label || !last?.text || last.text.toLowerCase().includes(`| ${label}`)) joined.push(line);
    else joined[joined.length - 1] = { raw: `${last.raw} ${line.raw}`, text: `${last.text} | ${line.text}` };
  }
  return joined;
}

/** The field of each column after the id, if this is the head of a table of cases. */
function columnsOf(text: string): string[] | undefined {
  const names = text.split("|").map((cell) => LABEL.exec(`${cell.trim()}:`)?.[1]?.toLowerCase() ?? "");
  return !/[:\d]/.test(text) && CASE_FIELDS.every((field) => names.includes(field)) ? names.slice(1) : undefined;
}

/** A case in the ledger's grammar, from fields that are named by their labels or by a table's columns. */
function caseLineOf(text: string, columns: readonly string[], people: readonly string[]): string | undefined {
  const [id = "", ...cells] = text.split("|").map((cell) => cell.trim());
  const values = new Map(
    cells.map((cell, at) => [LABEL.exec(cell)?.[1]?.toLowerCase() ?? columns[at], cell.replace(LABEL, "")]),
  );
  if (cells.length !== CASE_FIELDS.length || !CASE_FIELDS.every((field) => values.has(field))) return undefined;
  const fields = CASE_FIELDS.map((field) => `${field}: ${values.get(field)}`);
  const line = readCaseLine([ID_CELL.exec(id)?.[1], ...fields].join(" | "));
  return line && writeCaseLine(withPlainFields(line, people));
}

/** Whether a line that is no case may have been meant as one. Taking it for a note would close that case. */
function mayBeCase(text: string, adjacent: boolean, listed: ReadonlySet<string>, known: ReadonlySet<string>): boolean {
  if (text.includes("|") || LABEL.test(text) || /\bpromise ?:|^(?:\.{3}|…)|\bunchanged\W*$/i.test(text)) return true;
  const shapes = new Set([...listed, ...known].map(shapeOf));
  const ids = matchesIn(text, ID_WORD).flatMap(({ 1: word = "", index }) => {
    const id = word.toUpperCase();
    return known.has(word) || (looksLikeId(id) && (index === 0 || shapes.has(shapeOf(id)))) ? [id] : [];
  });
  if (ids.some((id) => !listed.has(id))) return !CLOSURE.test(text);
  // Right beside the cases, only a sentence or a label with no time in it is surely a note.
  return adjacent && (findTimes(text).length > 0 || !/[.!?:]\)?$/.test(text));
}

/** The lines under a header, as the lines of a block and the notes beside it. */
function readBody(body: readonly Line[], { people, onTicket }: TicketContext): { block: string[]; notes: string[] } {
  let columns: readonly string[] = [];
  const read = withFieldsJoined(body).flatMap((line) => {
    const head = columnsOf(line.text);
    columns = head ?? columns;
    return head ? [] : [{ clean: NONE.test(line.text) ? "none" : caseLineOf(line.text, columns, people), ...line }];
  });
  const listed = new Set(read.flatMap(({ clean }) => clean?.split(" ", 1) ?? []));
  const [first, last] = [read.findIndex(({ clean }) => clean), read.findLastIndex(({ clean }) => clean)];
  const [block, notes]: [string[], string[]] = [[], []];
  for (const [at, { raw, text, clean }] of read.entries()) {
    if (!text) continue;
    // Words between cases may be a heading such as "Closed:", and so may words before them.
    const among = at < last && (at > first || CLOSURE.test(text));
    const adjacent = at < first || read[at - 1]?.clean !== undefined;
    // A doubtful line stays in the block, so that the ledger refuses it by name.
    if (clean || among || mayBeCase(text, adjacent, listed, onTicket)) block.push(clean ?? text);
    else notes.push(raw);
  }
  return { block, notes };
}

/** The lines, with each header on a line of its own. A sentence that only names a ticket is left as it is. */
function withHeadersApart(lines: readonly Line[]): (Line & { version?: number })[] {
  const next = (at: number): string => lines.slice(at + 1, at + 4).find(({ text }) => text)?.text ?? "";
  return lines.flatMap((line, at) => {
    const found = HEADER.exec(line.text);
    if (!found) return [line];
    const [before, after] = [line.text.slice(0, found.index), line.text.slice(found.index + found[0].length)];
    const opensCases = [after.trim(), next(at)].some((text) => text.includes("|") || NONE.test(text));
    if ((before || after) && !opensCases) return [line];
    const part = (text: string): Line[] => (text.trim() ? [{ raw: text.trim(), text: text.trim() }] : []);
    return [...part(before), { version: Number(found[1]), ...line }, ...part(after)];
  });
}

/**
 * A reply with its ticket in the clean form, and its other words above that. Undefined when it holds no ticket.
 * What is doubtful is kept in a form that the ledger refuses, since a case left out is closed.
 */
export function cleanTicket(reply: string, context: TicketContext): string | undefined {
  const { lines: written, openFence } = readLines(reply);
  const lines = withHeadersApart(written);
  const starts = lines.flatMap(({ version }, at) => (version === undefined ? [] : [at]));
  if (starts.length === 0) return undefined;
  const tickets = starts.map((start, at) => {
    const { block, notes } = readBody(lines.slice(start + 1, starts[at + 1]), context);
    return { text: [`[BATON v${lines[start]?.version}]`, ...block].join("\n"), notes };
  });
  const above = lines.slice(0, starts[0]).flatMap(({ raw, text }) => (text ? [raw] : []));
  const blocks = new Set(tickets.map(({ text }) => text));
  return [...above, ...tickets.flatMap(({ notes }) => notes), ...(openFence ? ["```"] : []), ...blocks].join("\n");
}
