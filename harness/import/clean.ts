import { stripVTControlCharacters } from "node:util";
import { composed, linesOf } from "../../ledger/index.js";

// Joiners stay, because emoji and some scripts are spelled with them.
const INVISIBLE =
  /(?![\n\t])[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/gu;

/** The same words, without the marks and odd spaces that chat apps and terminals put around them. */
export function clean(text: string): string {
  const lines = linesOf(stripVTControlCharacters(text)).map((line) =>
    line
      .replace(INVISIBLE, "")
      .replace(/\p{Zs}/gu, " ")
      .trimEnd(),
  );
  return composed(lines.join("\n"));
}
