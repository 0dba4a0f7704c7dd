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

/** A text without the names that it denies or only speaks of, as in "no call", "refund update" and "credit card". */
function affirmed(text: string, names: Names, isAction = false): string {
  const [before, after] = isAction ? ["{denial}|{about_action}", "{of_action}"] : ["{denial}", "(?!)"];
  if (!has(text, `${before}|${after}`)) return text;
  const idle = names
    .in(text)
    .filter(
      ({ words, index }) =>
        has(text.slice(0, index), `(?:${before})(?= (?:(?:{article}|an?|to|by) )?$)`) ||
        pattern(String.raw`^ ${after}(?!\p{L})`).test(text.slice(index + words.length)),
    );
  return around(
    text,
    idle.map(({ words, index }) => ({ text: words, index })),
  ).join("");
}

const spokenOf = (text: string, { actions, channels }: DeskNames): string =>
  affirmed(affirmed(text.replace(words("{refund_of}"), "refund"), actions, true), channels);

function named(promise: Promised, names: DeskNames): NamedPromise {
  const [head, text] = [ownWords(promise), spokenOf(promise.text, names)];
  const action = names.actionOf(text);
  const name = action ?? names.channelOf(spokenOf(head, names)) ?? names.channelOf(text);
  const denied = (name === undefined && has(head, "^{denial}")) || pattern("{taken_back}").test(head);
  return { action, name, denied, ...promise };
}

/** Whether words promise an action, as "issue a refund" does. "shipment stuck" and "she wants a refund" do not. */
function promisesAction(written: string, names: DeskNames): boolean {
  const text = spokenOf(written, names);
  const [before, after] = names.actions.around(text);
  const opens = pattern("^(?:{do_action} )*$").test(String(before));
  return (
    opens &&
    after !== undefined &&
    pattern(String.raw`^\W*(?:$|\d|{after_action}(?!\p{L}))`).test(after) &&
    !has(text, "if|{not}")
  );
}

/** "call and refund 16:00" is two promises with one deadline, and so is the hedge "call or email". */
function promisesIn(promise: Promised, names: DeskNames): NamedPromise[] {
  const [first = "", ...rest] = beforeTopic(ownWords(promise)).split(pattern(",? (?:{and}|{either}|then|[&+]) | ?, "));
  if (rest.length === 0) return [named(promise, names)];
  const sides = [first, ...rest].map((text) => named({ ...promise, text }, names));
  const promised = sides.filter(({ name, action, text }, at) =>
    at === 0 ? name : action ? promisesAction(text, names) : name && names.channels.in(text)[0]?.index === 0,
  );
  const things = new Map(promised.map((side) => [side.name, side]));
  return things.size > 1 ? [...things.values()] : [named(promise, names)];
}

function actionsRemarked({ text }: Promised, names: DeskNames): NamedPromise[] {
  const remarks = text.split("; ").slice(1);
  return remarks.flatMap((each) =>
    promisesAction(each, names) ? named({ text: each, due: null, dated: false }, names) : [],
  );
}

/** A ticket's lines by their ids. Finding a promise's name is slow, so it is done here and only once. */
export function scoredLinesOf(ticket: Ledger["cases"] | undefined, desk: Desk): Map<string, Line> {
  const names = namesOf(desk);
  const lineOf = (open: Case): Line => {
    const { promise, waiting, owner } = withPlainFields(open, Object.keys(desk.people));
    const promises = open.promises.flatMap((each) => promisesIn(each, names));
    const remarked = open.promises.flatMap((each) => actionsRemarked(each, names));
    const isEmpty = promise === null || (open.due === null && pattern("^(?:-;|{no_promise})").test(promise));
    const party = waiting !== null && has(waiting, "^{no_wait}") ? null : waiting;
    return { promises: isEmpty ? [] : promises, remarked, waiting: party, owner, written: { ...open, promises } };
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
