// Normalizing takes quadratic time in a run of accents, and no script needs over 30 (Unicode's stream-safe limit).
const PILED_ACCENTS = /(\p{M}{30})\p{M}+/gu;

export const composed = (text: string): string => text.replace(PILED_ACCENTS, "$1").normalize("NFC");

/** Removes what editors and chat apps add without changing the words: decomposed accents, odd spaces. */
export function plain(text: string): string {
  if (!/[^\n -~]| {2}/.test(text)) return text;
  return composed(text.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, ""))
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\p{Zs}\t]+/gu, " ");
}

/** Every match of a global pattern. `matchAll` would copy the pattern for each text, and a lexicon's are large. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") pattern.lastIndex += Number(text.codePointAt(match.index)) > 0xffff ? 2 : 1;
  }
  return matches;
}

/** Some words of a text, and their place in it. */
export interface Span {
  text: string;
  index: number;
}

/** What a text has before, between and after these spans, which are in order. */
export function around(text: string, spans: readonly Span[]): string[] {
  const ends = [0, ...spans.map((span) => span.index + span.text.length)];
  return ends.map((end, at) => text.slice(end, spans[at]?.index));
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

export function withoutListMarker(line: string): string {
  return line.trim().replace(/^(?:[-*+–—] |[•◦‣▪·] ?|\d{1,4}[.)] )/, "");
}

export function withoutEmphasis(text: string): string {
  return text.replace(/[*`]|__/g, "").trim();
}

/** A name without case or accents, so "Dũng" is "dung". */
export function folded(name: string): string {
  return plain(name)
    .normalize("NFD")
    .replace(/\p{M}|[@＠]/gu, "")
    .toLowerCase()
    .replaceAll("đ", "d")
    .trim();
}

export const sameName = (a: string, b: string): boolean => folded(a) === folded(b);

/** Someone else's text, fit to repeat in a reply: one short line that mentions nobody. */
export function quoted(text: string, limit = 80): string {
  const line = linesOf(text).join(" ").replaceAll("@", "＠").replaceAll("`", "'");
  // Half an emoji is not valid text, and some model APIs refuse it.
  return line.length > limit ? `${line.slice(0, limit).replace(/\p{Cs}$/u, "")}…` : line;
}

export const wordsIn = (text: string | null): string[] => folded(text ?? "").match(/(?<![\p{L}\d])\p{L}{2,}/gu) ?? [];
