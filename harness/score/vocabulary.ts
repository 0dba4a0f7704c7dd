import type { Vocabulary } from "../scenario/schema.js";

/** The text's whole words in lower case, accents kept, with a space on each side of each. */
export function wordsIn(text: string | null): string {
  const words = (text ?? "")
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return ` ${words?.join(" ") ?? ""} `;
}

const prepared = new WeakMap<Vocabulary, { name: string; words: string }[]>();

/** The desk's name that comes first in the text, under any of its words. Of two that start together, the longer. */
export function firstNamed(text: string | null, vocabulary: Vocabulary): string | undefined {
  const terms =
    prepared.get(vocabulary) ??
    Object.entries(vocabulary)
      .flatMap(([name, others]) => [name, ...others].map((term) => ({ name, words: wordsIn(term) })))
      .filter(({ words }) => words.trim() !== "")
      .sort((a, b) => b.words.length - a.words.length);
  prepared.set(vocabulary, terms);

  const haystack = wordsIn(text);
  let first: { name: string; at: number } | undefined;
  for (const { name, words } of terms) {
    const at = haystack.indexOf(words);
    if (at >= 0 && (!first || at < first.at)) first = { name, at };
  }
  return first?.name;
}
