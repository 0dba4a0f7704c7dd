import { has, pattern, stemsOf, TABLES } from "../../../agents/chat/lexicon.js";
import { type DeskNames, plainWords } from "../../../agents/chat/names.js";
import { type Case, type Promised, withDeadline } from "../../../ledger/index.js";

/** A promise of the known-correct ticket, or of a draft, or of both. */
export interface PromisePair {
  expected?: Promised | undefined;
  actual?: Promised | undefined;
}

/** A promise without its remarks and its deadline. */
const ownWords = ({ text }: Promised): string => withDeadline(text.split(";", 1).join(), "");

/** The action or the channel that a promise names. */
export const nameOf = (promise: Promised, { actionOf, channelOf }: DeskNames): string | undefined =>
  actionOf(promise.text) ?? channelOf(ownWords(promise)) ?? channelOf(promise.text);

/** The words that tell one text from another. */
const tellingIn = (text: string): string[] =>
  stemsOf(text.replace(pattern(String.raw`(?<!\p{L}){empty_word}(?!\p{L})`, "giu"), ""));

/** The words of an action that no list has, such as "unlock account". A name after the first word is the customer's. */
function unlistedIn(promise: Promised): string[] {
  const words = ownWords(promise).replace(/(?<= )\p{Lu}\p{L}+/gu, "");
  return has(words, "{any_contact}") ? [] : tellingIn(words);
}

/** Whether a draft promises the same thing. Where the label names no way of contact, any way will do, but no action. */
export function isSameThing(expected: Promised, actual: Promised, names: DeskNames): boolean {
  const [name, unlisted] = [nameOf(expected, names), unlistedIn(expected)];
  if (name !== undefined) return name === nameOf(actual, names);
  if (unlisted.length > 0) return tellingIn(actual.text).some((word) => unlisted.includes(word));
  return names.actionOf(actual.text) === undefined;
}

/** Pairs the promises of two lines, the most alike first. */
export function pairsOf(label: Case | undefined, drafted: Case | undefined, names: DeskNames): PromisePair[] {
  const pairs: PromisePair[] = (label?.promises ?? []).map((expected) => ({ expected }));
  const free = new Set(drafted?.promises);
  const thing = (a: Promised, b: Promised): boolean => isSameThing(a, b, names);
  const due = (a: Promised, b: Promised): boolean => a.due === b.due;
  for (const fits of [(a: Promised, b: Promised) => thing(a, b) && due(a, b), thing, due, () => true]) {
    for (const pair of pairs) {
      pair.actual ??= [...free].find((each) => fits(pair.expected as Promised, each) && free.delete(each));
    }
  }
  return [...pairs, ...[...free].map((actual) => ({ actual }))];
}

/** Who is waited on. With no name of the desk's in the label, the first clauses must agree: "L2, logs" and "L2, logs pending". */
export function isSameParty(expected: string | null, actual: string | null, { partyOf }: DeskNames): boolean {
  const party = partyOf(expected);
  if (party !== undefined) return party === partyOf(actual);
  if (expected === null || actual === null || plainWords(expected) === plainWords(actual))
    return plainWords(expected) === plainWords(actual);
  const wordsIn = (text: string): string[] =>
    plainWords(text.split(/[,;(:]| [-–—] /, 1).join())
      .replace(pattern(String.raw`(?<!\p{L})(?:{article}|{empty_word}|{cue_waits}|on|for)(?!\p{L})`, "giu"), "")
      .split(" ")
      .flatMap((word) => (CUSTOMER.includes(word) ? "customer" : word || []));
  const [few = [], many = []] = [wordsIn(expected), wordsIn(actual)].sort((a, b) => a.length - b.length);
  return few.length > 0 && few.every((word) => many.includes(word));
}

const CUSTOMER = Object.values(TABLES).flatMap(({ customer }) => customer);
