import { fill, LANGUAGES, type Language, type LanguageTable, type Values } from "./languages/index.js";

export type Phrase = keyof LanguageTable["ledger"];

export function phrase(language: Language, name: Phrase, values: Values = {}): string {
  return fill(LANGUAGES[language].ledger[name], values);
}

const PHRASES = Object.values(LANGUAGES).map(({ ledger }) => ledger);

/** What a reply of the ledger says became of the drafter's ticket. In a live room the text is all that agents get. */
export function readReceipt(reply: string): { recorded: number } | "refused" | undefined {
  for (const { recorded, refused } of PHRASES) {
    const opening = recorded.slice(0, recorded.indexOf("{"));
    if (reply.startsWith(opening)) return { recorded: Number.parseInt(reply.slice(opening.length), 10) };
    if (reply.startsWith(refused)) return "refused";
  }
  return undefined;
}

/** Whether a reply of the ledger says that a new handover began. */
export function startsHandover(reply: string): boolean {
  return PHRASES.some(({ started }) => reply.includes(started.slice(started.indexOf("}") + 1)));
}
