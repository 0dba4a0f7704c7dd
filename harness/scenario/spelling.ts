import { Names, plainWords } from "../../agents/chat/names.js";
import type { Vocabulary } from "./schema.js";

/** Whether at most `edits` insertions, deletions, changes or swaps of neighbours turn one text into the other. */
function within(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (skipA: number, skipB: number): boolean => within(a.slice(at + skipA), b.slice(at + skipB), edits - 1);
  return rest(1, 0) || rest(0, 1) || rest(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && rest(2, 2));
}

const unaccented = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

/** For a text that names nothing in the vocabulary, the words in it that nearly do. `chat` is what people have said. */
export function misspelling(
  text: string | null,
  vocabulary: Vocabulary,
  chat: string,
): { written: string; meant: string } | undefined {
  if (text === null || new Names(vocabulary, true).first(text) !== undefined) return undefined;
  const words = plainWords(text).split(" ");
  for (const meant of Object.entries(vocabulary).flat(2)) {
    const term = plainWords(meant);
    const size = term.split(" ").length;
    const edits = term.length < 3 ? 0 : term.length < 7 ? 1 : 2;
    for (let at = 0; term && at < words.length; at++) {
      const written = words.slice(at, at + size).join(" ");
      const near = unaccented(written) === unaccented(term) || within(written, term, edits);
      // Short words are often a letter apart, as "next" and "text" are, so one that people used is taken as meant.
      if (near && !(term.length < 5 && ` ${plainWords(chat)} `.includes(` ${written} `))) return { written, meant };
    }
  }
  return undefined;
}
