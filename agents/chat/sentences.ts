import { plain } from "../../ledger/index.js";
import { has, pattern, words } from "./lexicon.js";

// A quotation of a few words is a name or a term. A longer one is somebody else speaking.
const QUOTED = String.raw`"[^"]{25,2000}"|“[^“”]{25,2000}”|(?<![\p{L}\d])'(?:[^']|'(?=\p{L})|(?<=s)'(?= )){25,2000}'(?!\p{L})
  \x60{3}[^\x60]*\x60{3}|(?:^ ?>.*\n?)+|^(?:{pasted}|\[BATON)[\s\S]*`;
/** Stands in for a quotation. No chat has this private-use character. */
export const QUOTE_MARK = "\ue000";

/** A message with a mark in place of all that its sender quotes or pastes, and with no address to an agent. */
export function withoutQuotes(message: string): { own: string; quotes: string[] } {
  const quotes: string[] = [];
  const own = plain(message.replaceAll(QUOTE_MARK, ""))
    .replace(/[‘’]/g, "'")
    .replace(pattern(QUOTED, "gmu"), (quote) => {
      quotes.push(quote.trim());
      return `${QUOTE_MARK} `;
    })
    .replace(/@ledger(?![\w-]).*$|@(?:baton|checker)\b[,:]?/gim, "");
  return { own, quotes };
}

export function splitSentences(text: string): string[] {
  const end = pattern(String.raw`(?<=[!?;])\s|(?<=\.)(?<!\b{abbreviation}\.)\s|[\n\r]`);
  return text.split(end).flatMap((sentence) => sentence.trim() || []);
}

/** The sender's own sentences: what they quote, paste or command is not their word. A question ends in its mark. */
export function sentencesOf(message: string): string[] {
  // "Can you move it to four?" only sounds like a question, when it is put to the drafter.
  const { own } = withoutQuotes(message.replace(/^@baton\W{1,3}(?:can|could) you ([^?]*)\??/i, "$1."));
  return splitSentences(own.replaceAll(QUOTE_MARK, "").replace(/, (?=(?:can|could) you )/gi, "\n")).map((sentence) =>
    has(sentence, "^{question}") && !/[.?!]$/.test(sentence) ? `${sentence}?` : sentence,
  );
}

export function clausesOf(sentence: string): string[] {
  return sentence
    .split(pattern("[,:] | [-–—] |[()]| (?={new_clause})"))
    .flatMap((clause) => clause.replace(/[.!;]{1,3}$/, "").trim() || []);
}

/** A sentence's clauses, cut again at each "and". */
export const phrasesOf = (sentence: string): string[] =>
  clausesOf(sentence).flatMap((clause) => clause.split(pattern(" {and} ", "u")));

/** Whether a word of denial stands shortly before this place. */
export const isDenied = (clause: string, index: number): boolean =>
  has(clause.slice(Math.max(0, index - 25), index), "{not}");

/** True when a clause closes its case, and false when it opens it again. */
export function closingIn(clause: string): boolean | undefined {
  if (has(clause, "{reopened}")) return false;
  const closing = words("{closed}").exec(clause);
  return (closing && !isDenied(clause, closing.index) && !has(clause, "{not_yet}")) || undefined;
}
