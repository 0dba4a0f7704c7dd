/** Removes what editors and chat apps add without changing the words: decomposed accents, odd spaces. */
export function plain(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\p{Zs}\t]+/gu, " ");
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

export function withoutListMarker(line: string): string {
  return line.trim().replace(/^(?:[-*+–—] |• ?|\d{1,4}[.)] )/, "");
}

export function withoutEmphasis(text: string): string {
  return text.replace(/[*`]|__/g, "").trim();
}

/** Names match without case or accents, so "Dũng" is "dung". */
export function sameName(a: string, b: string): boolean {
  const fold = (name: string): string =>
    plain(name)
      .normalize("NFD")
      .replace(/\p{M}|@/gu, "")
      .toLowerCase()
      .replaceAll("đ", "d")
      .trim();
  return fold(a) === fold(b);
}

/** Someone else's text, fit to repeat in a reply: one short line that mentions nobody. */
export function quoted(text: string, limit = 80): string {
  const line = linesOf(text).join(" ").replaceAll("@", "＠").replaceAll("`", "'");
  return line.length > limit ? `${line.slice(0, limit)}…` : line;
}
