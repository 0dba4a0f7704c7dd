import { randomInt } from "node:crypto";
import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Library, Sequence, Token, Weights } from "./library.js";

/** A batch cannot be interrupted, so this also bounds how long an abort waits. */
export const BATCH_SIZE = 128;
const MAX_RANGE = 1000;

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
  confidence?: number;
}

/** Reads what the sequence lacks of these tokens, but for a last batch, which it gives. */
async function lastBatchOf({ sequence, signal }: Writing, tokens: Token[]): Promise<Token[]> {
  await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
  const unread = tokens.slice(sequence.nextTokenIndex);
  while (unread.length > BATCH_SIZE && !signal.aborted) {
    await sequence.evaluateWithoutGeneratingNewTokens(unread.splice(0, BATCH_SIZE));
  }
  signal.throwIfAborted();
  return unread;
}

/** Writes at most `limit` tokens, until the model ends its turn or has written `until`. */
export async function writeFreely(
  writing: Writing,
  prompt: Token[],
  limit: number,
  until?: string,
  grammar?: object,
): Promise<Written> {
  const { library, weights, sequence, temperature, signal } = writing;
  const grammarEvaluationState = grammar && new library.LlamaGrammarEvaluationState({ model: weights, grammar });
  // The library's own seed is the time in seconds, which would give neighbouring calls the same draw.
  const options = { temperature, seed: randomInt(2 ** 31), grammarEvaluationState, yieldEogToken: true } as const;
  const tokens: Token[] = [];
  let whole = false;
  for await (const token of limit > 0 ? sequence.evaluate(await lastBatchOf(writing, prompt), options) : []) {
    signal.throwIfAborted();
    whole = weights.isEogToken(token);
    if (!whole) tokens.push(token);
    whole ||= until !== undefined && weights.detokenize(tokens.slice(-until.length), true).includes(until);
    if (whole || tokens.length >= limit) break;
  }
  return { tokens, text: weights.detokenize(tokens, true), whole };
}

/** The probability of each of these tokens coming next, if one of them must. */
async function oddsOf(writing: Writing, before: Token[], tokens: Token[]): Promise<number[]> {
  const batch = await lastBatchOf(writing, before);
  const wanted = { generateNext: { logits: { filter: { tokens } } } };
  const read = await writing.sequence.controlledEvaluate([...batch.slice(0, -1), [batch.at(-1) as Token, wanted]]);
  const logits = tokens.map((token) => Number(read.at(-1)?.next.logits.get(token)) / (writing.temperature || 1));
  const weights = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
  return weights.map((weight) => weight / weights.reduce((a, b) => a + b));
}

/** An object whose every field has a list of answers. */
const Form = z.object({ properties: z.record(z.string(), z.object({ enum: z.array(z.json()).min(1) })) });

/** Fills in a form. The model is asked only where the answers part, so most forms cost it a single token. */
async function fillIn(writing: Writing, prompt: Token[], { properties }: z.infer<typeof Form>): Promise<Written> {
  const split = (text: string): Token[] => writing.weights.tokenize(text, false, "trimLeadingSpace");
  const fields = Object.entries(properties);
  let [text, confidence] = ["{", 1];
  for (const [place, [name, field]] of fields.entries()) {
    const end = place < fields.length - 1 ? ',"' : "}";
    const texts = new Set(
      field.enum.map((answer) => `${text}${place > 0 ? "," : ""}${JSON.stringify(name)}:${JSON.stringify(answer)}`),
    );
    let left = [...texts].map((each) => ({ text: each, tokens: split(each + end) }));
    for (let at = 0; left.length > 1 && left.every(({ tokens }) => at < tokens.length); at++) {
      const next = [...new Set(left.map(({ tokens }) => tokens[at] as Token))];
      if (next.length === 1) continue;
      const odds = await oddsOf(writing, [...prompt, ...(left[0]?.tokens.slice(0, at) ?? [])], next);
      // Dividing by exponential noise draws each token as often as its probability says.
      const scores = odds.map((each) => (writing.temperature ? each / -Math.log(Math.random()) : each));
      const chosen = scores.indexOf(Math.max(...scores));
      confidence *= Number(odds[chosen]);
      left = left.filter(({ tokens }) => tokens[at] === next[chosen]);
    }
    text = String(left[0]?.text);
  }
  return { text: `${text}}`, tokens: split(`${text}}`), whole: true, confidence };
}

const UNENFORCED = ["pattern", "allOf", "not", "multipleOf", "exclusiveMinimum", "exclusiveMaximum", "uniqueItems"];

/** A part of a schema in the words that node-llama-cpp enforces. It would pass over the others in silence. */
function enforceable(key: string, part: Record<string, unknown> | null): unknown {
  if (typeof part !== "object" || part === null || Array.isArray(part) || key === "properties") return part;
  const refused = UNENFORCED.find((keyword) => keyword in part);
  if (refused) throw new InputError(`A local: model cannot be held to this schema. Leave out "${refused}".`);
  const { anyOf, type, minimum, maximum } = part;
  const length = Number(maximum) - Number(minimum) + 1;
  if (type === "integer" && length <= MAX_RANGE + 1)
    return { enum: Array.from({ length }, (_, at) => Number(minimum) + at) };
  return anyOf ? { oneOf: anyOf } : part;
}

/** Writes JSON to a schema, in at most `limit` tokens. */
export async function writeToFit(writing: Writing, prompt: Token[], limit: number, schema: object): Promise<Written> {
  const form = Form.safeParse(schema).data;
  if (form) {
    const filled = await fillIn(writing, prompt, form);
    return { ...filled, whole: filled.tokens.length <= limit };
  }
  const grammar = await writing.weights.llama.createGrammarForJsonSchema(
    JSON.parse(JSON.stringify(schema, enforceable)),
  );
  // The library's grammar ends with four line breaks.
  const written = await writeFreely(writing, prompt, limit, "\n\n\n\n", grammar);
  return { ...written, text: written.text.trim() };
}
