import { has, pattern, stemsOf, TABLES } from "../../../agents/chat/lexicon.js";
import { type DeskNames, plainWords } from "../../../agents/chat/names.js";
import type { Promised } from "../../../ledger/index.js";
import { affirmed, beforeTopic, type Line, type NamedPromise, ownWords } from "./lines.js";

/** A promise of the known-correct ticket, or of a draft, or of both. */
export interface PromisePair {
  expected?: NamedPromise | undefined;
  actual?: NamedPromise | undefined;
}

/** The words that tell one text from another. */
const tellingIn = (text: string): string[] =>
  stemsOf(text.replace(pattern(String.raw`(?<!\p{L}){empty_word}(?!\p{L})`, "giu"), ""));

/** The words of an action that no list has, such as "unlock account". A name after the first word is the customer's. */
function unlistedIn(promise: Promised): string[] {
  const own = ownWords(promise).replace(/(?<= )\p{Lu}\p{L}+/gu, "");
  return has(own, "{any_contact}") ? [] : tellingIn(own);
}

/** Whether a draft promises the same thing. Where the label names no way of contact, any way will do, but no action. */
export function isSameThing(expected: NamedPromise, actual: NamedPromise): boolean {
  if (expected.denied !== actual.denied && !expected.kept) return false;
  if (expected.name !== undefined) return expected.name === actual.name;
  const unlisted = unlistedIn(expected);
  const own = beforeTopic(actual.text);
  return (
    actual.action === undefined && (unlisted.length === 0 || tellingIn(own).some((word) => unlisted.includes(word)))
  );
}

export type Fits<Item, Other> = (item: Item, other: Other) => boolean;

/** Pairs each item with at most one of `others`. Every item is tried with one test before any is with the next. */
export function paired<Item, Other>(
  items: readonly Item[],
  others: readonly Other[],
  tests: readonly Fits<Item, Other>[],
): Map<Item, Other> {
  const pairs = new Map<Item, Other>();
  const free = new Set(others);
  for (const fits of tests) {
    for (const item of items) {
      const match = pairs.has(item) ? undefined : [...free].find((other) => fits(item, other));
      if (match && free.delete(match)) pairs.set(item, match);
    }
  }
  return pairs;
}

/** Pairs the promises of two lines, the most alike first. */
export function pairsOf(label: Line | undefined, drafted: Line | undefined): PromisePair[] {
  const known = label?.promises ?? [];
  const given = drafted?.promises ?? [];
  const due = (a: Promised, b: Promised): boolean => a.due === b.due;
  const pairs = paired(known, given, [(a, b) => due(a, b) && isSameThing(a, b), isSameThing, due, () => true]);
  const said = new Set([...known, ...(label?.remarked ?? []), ...given].map(({ name }) => name));
  const invented = [
    ...given.filter((actual) => ![...pairs.values()].includes(actual)),
    ...(drafted?.remarked ?? []).filter(({ name }) => !said.has(name)),
  ];
  return [
    ...known.map((expected) => ({ expected, actual: pairs.get(expected) })),
    ...invented.map((actual) => ({ actual })),
  ];
}

/** Who is waited on. With no name of the desk's in the label, the first clauses must agree: "L2, logs" and "L2, logs pending". */
export function isSameParty(expected: string | null, actual: string | null, names: DeskNames): boolean {
  const partyOf = (text: string | null): string | undefined => names.partyOf(text && affirmed(text, names.parties));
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
