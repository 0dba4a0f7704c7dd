import { has, pattern, words } from "../../../agents/chat/lexicon.js";
import { type DeskNames, type Names, namesOf } from "../../../agents/chat/names.js";
import { withPlainFields } from "../../../agents/replies/ticket.js";
import { type Case, type Ledger, type Promised, withDeadline } from "../../../ledger/index.js";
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

/** A promise without its remarks and its deadline. */
export const ownWords = ({ text }: Promised): string => withDeadline(text.split(";", 1).join(), "");

export const beforeTopic = (text: string): string => text.split(words("{on_topic}(?!-)"), 1).join();

/** A text without the names that it denies or only speaks of, as in "no call", "refund update" and "credit card". */
export function affirmed(text: string, names: Names, isAction = false): string {
  const [before, after] = isAction ? ["{denial}|{about_action}", "{of_action}"] : ["{denial}", "(?!)"];
  if (!has(text, `${before}|${after}`)) return text;
  const idle = names
    .in(text)
    .filter(
      ({ words, index }) =>
        has(text.slice(0, index), `(?:${before})(?= (?:(?:{article}|an?|to|by) )?$)`) ||
        pattern(String.raw`^ ${after}(?!\p{L})`).test(text.slice(index + words.length)),
    );
  return names.around(text, idle).join("");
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
