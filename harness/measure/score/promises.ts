import { has, pattern, stemsOf, TABLES, words } from "../../../agents/chat/lexicon.js";
import { type DeskNames, type Names, namesOf, plainWords } from "../../../agents/chat/names.js";
import { withPlainFields } from "../../../agents/replies/ticket.js";
import { around, type Case, type Ledger, type Promised, withDeadline } from "../../../ledger/index.js";
import type { Desk } from "../../scenario/schema.js";

/** A promise, with the action or the channel that it names. */
export interface NamedPromise extends Promised {
  action: string | undefined;
  name: string | undefined;
  /** Its words take it back, as in "no refund" and "call 16:30 (cancelled)". */
  denied: boolean;
}

/** A ticket's case as the scorers compare it. Here "nobody" and "none" in words count as an empty field. */
export interface Line extends Pick<Case, "waiting" | "owner"> {
  promises: NamedPromise[];
  /** The actions that only its remarks name, as in "text 18:00; full refund". */
  remarked: NamedPromise[];
  written: Omit<Case, "promises"> & Pick<Line, "promises">;
}

/** A promise of the known-correct ticket, or of a draft, or of both. */
export interface PromisePair {
  expected?: NamedPromise | undefined;
  actual?: NamedPromise | undefined;
}

/** A promise without its remarks and its deadline. */
const ownWords = ({ text }: Promised): string => withDeadline(text.split(";", 1).join(), "");

const beforeTopic = (text: string): string => text.split(words("{on_topic}(?!-)"), 1).join();

/** A text without the names that it denies, as in "no call, email 16:30". */
function affirmed(text: string, ...vocabularies: Names[]): string {
  if (!has(text, "{denial}")) return text;
  const denial = pattern(String.raw`(?<!\p{L}){denial} (?:(?:{article}|an?|to|by) )?$`);
  return vocabularies.reduce((rest, names) => {
    const denied = names.in(rest).filter(({ index }) => denial.test(rest.slice(0, index)));
    return around(
      rest,
      denied.map(({ words, index }) => ({ text: words, index })),
    ).join("");
  }, text);
}

function named(promise: Promised, { actionOf, channelOf, actions, channels }: DeskNames): NamedPromise {
  const head = ownWords(promise);
  const [own, text] = [affirmed(head, actions, channels), affirmed(promise.text, actions, channels)];
  const action = actionOf(text);
  const name = action ?? channelOf(own) ?? channelOf(text);
  const denied = (name === undefined && has(head, "^{denial}")) || pattern("{taken_back}").test(head);
  return { action, name, denied, ...promise };
}

/** "call and refund 16:00" is two promises with one deadline. */
function promisesIn(promise: Promised, names: DeskNames): NamedPromise[] {
  const sides = beforeTopic(ownWords(promise)).split(pattern(" {and} "));
  const each = sides.length > 1 ? sides.map((text) => named({ ...promise, text }, names)) : [];
  const things = new Map(each.filter(({ name }) => name).map((side) => [side.name, side]));
  return things.size > 1 ? [...things.values()] : [named(promise, names)];
}

/** A remark that opens with an action promises it. One that says how the action stands is only a remark. */
function actionsRemarked({ text }: Promised, names: DeskNames): NamedPromise[] {
  const remarks = text.split("; ").slice(1);
  return remarks
    .filter((remark) => !has(remark, "{fulfilled}|{only_remarked}|{not}"))
    .map((remark) => named({ text: remark, due: null, dated: false }, names))
    .filter(({ action, text }) => action && names.actions.first(text.split(" ", 3).join(" ")));
}

/** A ticket's lines by their ids. Finding a promise's name is slow, so it is done here and only once. */
export function scoredLinesOf(ticket: Ledger["cases"] | undefined, desk: Desk): Map<string, Line> {
  const names = namesOf(desk);
  const lineOf = (open: Case): Line => {
    const { promise, waiting, owner } = withPlainFields(open, Object.keys(desk.people));
    const promises = open.promises.flatMap((each) => promisesIn(each, names));
    const remarked = open.promises.flatMap((each) => actionsRemarked(each, names));
    return { promises: promise === null ? [] : promises, remarked, waiting, owner, written: { ...open, promises } };
  };
  return new Map([...(ticket ?? [])].map(([id, open]) => [id, lineOf(open)]));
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
