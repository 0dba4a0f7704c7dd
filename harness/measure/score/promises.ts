import { has, pattern, stemsOf, TABLES } from "../../../agents/chat/lexicon.js";
import { type DeskNames, namesOf, plainWords } from "../../../agents/chat/names.js";
import { withPlainFields } from "../../../agents/replies/ticket.js";
import { type Case, type Ledger, type Promised, withDeadline } from "../../../ledger/index.js";
import type { Desk } from "../../scenario/schema.js";

/** A promise, with the action or the channel that it names. */
export interface NamedPromise extends Promised {
  action: string | undefined;
  name: string | undefined;
}

/** A ticket's case as the scorers compare it. Here "nobody" and "none" in words count as an empty field. */
export interface Line extends Pick<Case, "waiting" | "owner"> {
  promises: NamedPromise[];
  written: Omit<Case, "promises"> & Pick<Line, "promises">;
}

/** A promise of the known-correct ticket, or of a draft, or of both. */
export interface PromisePair {
  expected?: NamedPromise | undefined;
  actual?: NamedPromise | undefined;
}

/** A promise without its remarks and its deadline. */
const ownWords = ({ text }: Promised): string => withDeadline(text.split(";", 1).join(), "");

function named(promise: Promised, { actionOf, channelOf }: DeskNames): NamedPromise {
  const action = actionOf(promise.text);
  return { action, name: action ?? channelOf(ownWords(promise)) ?? channelOf(promise.text), ...promise };
}

/** A ticket's lines by their ids. Finding a promise's name is slow, so it is done here and only once. */
export function scoredLinesOf(ticket: Ledger["cases"] | undefined, desk: Desk): Map<string, Line> {
  const names = namesOf(desk);
  const lineOf = (open: Case): Line => {
    const { promise, waiting, owner } = withPlainFields(open, Object.keys(desk.people));
    const promises = open.promises.map((each) => named(each, names));
    return { promises: promise === null ? [] : promises, waiting, owner, written: { ...open, promises } };
  };
  return new Map([...(ticket ?? [])].map(([id, open]) => [id, lineOf(open)]));
}

/** The words that tell one text from another. */
const tellingIn = (text: string): string[] =>
  stemsOf(text.replace(pattern(String.raw`(?<!\p{L}){empty_word}(?!\p{L})`, "giu"), ""));

/** The words of an action that no list has, such as "unlock account". A name after the first word is the customer's. */
function unlistedIn(promise: Promised): string[] {
  const words = ownWords(promise).replace(/(?<= )\p{Lu}\p{L}+/gu, "");
  return has(words, "{any_contact}") ? [] : tellingIn(words);
}

/** Whether a draft promises the same thing. Where the label names no way of contact, any way will do, but no action. */
export function isSameThing(expected: NamedPromise, actual: NamedPromise): boolean {
  if (expected.name !== undefined) return expected.name === actual.name;
  const unlisted = unlistedIn(expected);
  if (unlisted.length > 0) return tellingIn(actual.text).some((word) => unlisted.includes(word));
  return actual.action === undefined;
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
  const invented = given.filter((actual) => ![...pairs.values()].includes(actual));
  return [
    ...known.map((expected) => ({ expected, actual: pairs.get(expected) })),
    ...invented.map((actual) => ({ actual })),
  ];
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
