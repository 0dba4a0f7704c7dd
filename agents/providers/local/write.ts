import { randomInt } from "node:crypto";
import type { Grammar } from "./grammar.js";
import type { Library, Sequence, Token, Weights } from "./library.js";
import { settledTokens, textOf } from "./pieces.js";

/** A batch cannot be interrupted, so this also bounds how long an abort waits. */
export const BATCH_SIZE = 128;

export interface Writing {
  library: Library;
  weights: Weights;
  sequence: Sequence;
  temperature: number;
  signal: AbortSignal;
}

export interface Written {
  tokens: Token[];
  text: string;
  /** False when the limit came first. */
  whole: boolean;
}

/** Reads what the sequence lacks of these tokens, and chooses the next. */
async function nextToken(writing: Writing, tokens: Token[], grammarEvaluationState?: object): Promise<Token> {
  const { sequence, temperature, signal } = writing;
  await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
  const unread = tokens.slice(sequence.nextTokenIndex);
  while (unread.length > BATCH_SIZE) {
    signal.throwIfAborted();
    await sequence.evaluateWithoutGeneratingNewTokens(unread.splice(0, BATCH_SIZE));
  }
  signal.throwIfAborted();
  // The library's own seed is the time in seconds, which would give neighbouring tokens the same draw.
  const options = { temperature, seed: randomInt(2 ** 31), grammarEvaluationState, yieldEogToken: true } as const;
  for await (const token of sequence.evaluate(unread, options)) return token;
  throw new Error("llama.cpp chose no token.");
}

/** Writes at most `limit` tokens, until the model ends its turn or has written `until`. */
export async function writeFreely(writing: Writing, prompt: Token[], limit: number, until?: string): Promise<Written> {
  const { weights } = writing;
  const tokens: Token[] = [];
  let whole = false;
  while (!whole && tokens.length < limit) {
    const token = await nextToken(writing, [...prompt, ...tokens]);
    if (weights.isEogToken(token)) return { tokens, text: textOf(weights, tokens), whole: true };
    tokens.push(token);
    whole = until !== undefined && textOf(weights, tokens.slice(-until.length)).includes(until);
  }
  return { tokens, text: textOf(weights, tokens), whole };
}

/** Writes a text that fits the grammar. The model is asked only where there is a choice, and reads the rest in batches. */
export async function writeToFit(writing: Writing, prompt: Token[], limit: number, grammar: Grammar): Promise<Written> {
  const { library, weights } = writing;
  let tokens: Token[] = [];
  let text = "";
  let rest = grammar;
  let state: object | undefined;
  /** Where the forced text ended when the model last chose a token. */
  let offered = 0;
  const moveTo = (next: Token[]): void => {
    const longer = textOf(weights, next);
    rest = rest.after(longer.slice(text.length));
    [tokens, text] = [next, longer];
  };

  for (;;) {
    const { forced } = rest;
    if (forced || rest.ended) {
      const beyond = rest.after(forced);
      // After `{"news":`, a model may write `"` alone where `"chat` is one token. The rest is then tokenized with it.
      const settled = settledTokens(weights, text + forced, text.length < offered ? [] : beyond.starts);
      if (beyond.ended && settled.length <= limit) return { tokens: settled, text: text + forced, whole: true };
      const ahead = settled.slice(0, limit);
      const reached = textOf(weights, ahead);
      if (reached.length > text.length && (text + forced).startsWith(reached)) {
        // A split inside a character would leave the new grammar half of one.
        while (textOf(weights, ahead.slice(0, -1)) === reached) ahead.pop();
        moveTo(ahead);
        state = undefined;
      }
    }
    if (tokens.length >= limit || rest.ended) return { tokens, text, whole: rest.ended };

    state ??= new library.LlamaGrammarEvaluationState({
      model: weights,
      grammar: await weights.llama.createGrammar({ grammar: rest.gbnf }),
    });
    offered = text.length + rest.forced.length;
    const token = await nextToken(writing, [...prompt, ...tokens], state);
    if (weights.isEogToken(token)) return { tokens, text, whole: true };
    moveTo([...tokens, token]);
  }
}
