import { sharedLength } from "./cache.js";
import type { Token, Weights } from "./library.js";

const MAX_CHARACTER_BYTES = 4;

/**
 * The text of a reply's tokens, less a last character whose bytes have not all come. It goes token by token and puts
 * spaces back, because llama.cpp drops some when it tidies a text, and the grammar saw them.
 */
export function textOf(weights: Weights, tokens: Token[]): string {
  const spellings = weights.fileInfo.metadata.tokenizer.ggml.tokens;
  let text = "";
  let start = 0;
  for (let end = 1; end <= tokens.length; end++) {
    const piece = weights.detokenize(tokens.slice(start, end), true);
    if (piece.endsWith("\ufffd") && end - start < 2 * MAX_CHARACTER_BYTES) continue;
    const spaces = /^[Ġ▁]*/.exec(spellings[tokens[start] as Token] ?? "")?.[0].length ?? 0;
    text += spaces > 0 ? piece.replace(/^ */, " ".repeat(spaces)) : piece;
    start = end;
  }
  return text;
}

/**
 * The tokens of `text` that stay the same whichever of `starts` follows. One that could merge with what follows is left
 * for the model to write, since it has never seen a text split there.
 */
export function settledTokens(weights: Weights, text: string, starts: string[]): Token[] {
  const split = (whole: string): Token[] => weights.tokenize(whole, false, "trimLeadingSpace");
  const tokens = split(text);
  const kept = [...new Set(starts)].map((start) => sharedLength(tokens, split(text + start)));
  return tokens.slice(0, Math.min(tokens.length, ...kept));
}
