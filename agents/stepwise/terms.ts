import { has, wordsOf } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import type { Wall } from "../chat/times.js";
import { quote } from "../scene.js";
import { type Offers, valuesOf } from "./choices.js";
import type { Heard } from "./passages.js";

/** What the model took from a passage. A null `waiting` is "nobody". */
export interface Terms {
  due?: Wall;
  channel?: string;
  waiting?: string | null;
}

const [NONE, NOBODY, CUSTOMER] = ["none", "nobody", "customer"];

const words = (mentions: Mention<unknown>[]): string[] => mentions.map((mention) => mention.words);
const meaning = <Value>(mentions: Mention<Value>[], answer: string | undefined): Value | undefined =>
  mentions.findLast((mention) => mention.words === answer)?.value;

/** In a room with no list of parties the model writes the name, which counts only if the passage has it. */
function partyIn(answer: string, text: string, parties: Mention<string>[]): string | null | undefined {
  if (answer.toLowerCase() === NOBODY) return null;
  const [written, known] = [wordsOf(answer), new Set(wordsOf(text.toLowerCase()))];
  const supported = written.length > 0 && written.every((word) => known.has(word.toLowerCase()));
  return meaning(parties, answer) ?? (supported ? written.join(" ") : undefined);
}

/**
 * Asks who the case waits on, and which of the passage's times and channels make the promise. `party` is who it waited
 * on, and `changed` is what the model has already said is new.
 */
export async function termsIn(
  { text, desk, questions }: Heard,
  { times, channels, parties: named, waits }: Offers,
  party?: string | null,
  changed?: "rescheduled" | "channel",
): Promise<Terms> {
  // A small model says "customer" whenever it may, so it may only when nobody else is a candidate.
  const unnamed =
    named.every(({ value }) => value === party) &&
    (waits || named.length > 0) &&
    !(party === undefined && has(text, "{cue_no_wait}"));
  const parties = unnamed ? [...named, { words: CUSTOMER, index: 0, value: desk.names.customer }] : named;
  const [only, another] = valuesOf(channels);
  // Once a case is raised, a party that a passage only mentions must be easy to pass over.
  const nobody =
    party !== undefined || has(text, "{cue_no_wait}") || (named.length === 0 && !has(text, "{cue_waits}"))
      ? [NOBODY]
      : [];
  const choices = parties.length > 0 ? [...words(parties), ...nobody] : undefined;
  // A case that is raised with "email at 17:20" has a promise, and the question is only which.
  const promised =
    changed === "rescheduled" || (party === undefined && times.some(({ beside }) => beside === "contact"));
  const answer = await questions.ask(
    "terms",
    { message: quote(text) },
    {
      waiting_on: desk.names.parties.all.length > 0 ? choices : "text",
      we_promised: times.length > 0 ? [...words(times), ...(promised ? [] : [NONE])] : undefined,
      by: another === undefined ? undefined : [...words(channels), ...(changed === "channel" ? [] : [NONE])],
    },
  );
  return {
    waiting: partyIn(answer.waiting_on ?? "", text, parties),
    due: meaning(times, answer.we_promised),
    channel: another === undefined ? only : meaning(channels, answer.by),
  };
}
