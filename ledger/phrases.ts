import { readCaseLine } from "./block.js";
import type { CaseLine } from "./events.js";
import { fill, LANGUAGES, type Language, type LanguageTable, type Values } from "./languages/index.js";

export type Phrase = keyof LanguageTable["ledger"];

export function phrase(language: Language, name: Phrase, values: Values = {}): string {
  return fill(LANGUAGES[language].ledger[name], values);
}

const PHRASES = Object.values(LANGUAGES).map(({ ledger }) => ledger);

const openingOf = (template: string): string => template.slice(0, template.indexOf("{"));

/** What follows the opening words of one of these phrases, in a line that starts with them. */
function after(line: string, ...names: Phrase[]): string | undefined {
  const openings = PHRASES.flatMap((table) => names.map((name) => openingOf(table[name])));
  const opening = openings.find((each) => line.startsWith(each));
  return opening && line.slice(opening.length);
}

/** What a reply of the ledger says became of the ticket. On Switch the text is all that agents get. */
export function readReceipt(reply: string): { recorded: number } | "refused" | undefined {
  if (PHRASES.some(({ refused }) => reply.startsWith(refused))) return "refused";
  const versions = reply.split("\n").flatMap((line) => after(line, "recorded", "kept") ?? []);
  return versions.length > 0 ? { recorded: Number.parseInt(String(versions.at(-1)), 10) } : undefined;
}

/** Whether a line opens the reply to a person's version. Only such a one has a comma after its number. */
const opensEdit = (line = ""): boolean => /^\d+,/.test(after(line, "edited") ?? "");

/** Whether a reply of the ledger says that it recorded a version of the drafter's. */
export const recordsDraft = (reply: string): boolean => after(reply, "recorded") !== undefined && !opensEdit(reply);

/** A person's change to the ticket. A closed case has no line. */
export interface EditSaid {
  id: string;
  line?: CaseLine;
}

/** The changes by people that a reply of the ledger confirms, in order. */
export function editsIn(reply: string): EditSaid[] {
  const lines = reply.split("\n");
  return lines.flatMap((text, at): EditSaid[] => {
    const line = readCaseLine(after(text, "add", "move", "keep") ?? "");
    if (line) return [{ id: line.id, line }];
    const closed = after(text, "closed");
    return closed && opensEdit(lines[at - 1]) ? [{ id: closed.slice(0, -1) }] : [];
  });
}

/** Whether a reply of the ledger says that a new handover began. */
export function startsHandover(reply: string): boolean {
  return PHRASES.some(({ started }) => reply.includes(started.slice(started.indexOf("}") + 1)));
}
