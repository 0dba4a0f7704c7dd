import type { Desk } from "./desk.js";
import { has, pattern, words } from "./lexicon.js";
import { isDenied, splitSentences } from "./sentences.js";
import { dayIn, timeIn, type Wall } from "./times.js";

/** A case has one contact with the customer, and may have other promises: each action, or further channel, by name. */
export type Others = ReadonlyMap<string, Wall | undefined>;

/** Words that may make, move or end one of those other promises. */
export interface OtherMention {
  name: string;
  due: Wall | undefined;
  /** The words themselves, and their sentence. */
  phrase: string;
  sentence: string;
  /** The words promise the contact too, as in "refund it then text her at 3". */
  withContact: boolean;
}

/** A text with no more of these promises in it, so that what is left is about the contact. */
export const withoutOthers = (text: string, others: readonly OtherMention[]): string =>
  others.reduce((left, { phrase, withContact }) => (withContact ? left : left.replace(phrase, "…")), text);

const JOINT = String.raw`,? (?:{and}|{but}|then|&|\+)(?: {and}| then)? |[,:] | [-–—] |[()]| (?={new_clause})`;

const phrasesIn = (sentence: string): string[] => sentence.split(pattern(JOINT, "iu")).filter(Boolean);

/** The ways of contact that a clause asks for or promises, in order. */
export function channelsIn(clause: string, { names }: Desk): string[] {
  const text = clause.replace(words("{no_contact}", "giu"), "");
  const ways = names.channels.in(text).filter((way) => !isDenied(text, way.index) && !has(way.words, "{cue_past}"));
  return ways.map(({ value }) => value);
}

/** What a text says of other promises than the contact. `known` are those that the case has. */
export function othersIn(text: string, desk: Desk, said: Wall, known: Others): OtherMention[] {
  const { actionOf } = desk.names;
  const dueIn = (phrase: string): Wall | undefined => timeIn(phrase, said, desk.zone) ?? dayIn(phrase, said);
  const wayIn = (phrase: string): string | undefined => channelsIn(phrase, desk)[0];
  const sentences = splitSentences(text);
  const mentions: OtherMention[] = [];
  let contact: string | undefined;
  for (const [place, sentence] of sentences.entries()) {
    const phrases = phrasesIn(sentence);
    const [following = ""] = phrasesIn(sentences[place + 1] ?? "");
    for (const [at, phrase] of phrases.entries()) {
      const action = actionOf(phrase);
      const way = wayIn(phrase);
      const name = action ?? way;
      if (!name) continue;
      let own = phrase;
      let due = dueIn(phrase);
      if (action && due === undefined) {
        // In "refund approved, by Friday" the deadline has a phrase of its own.
        const next = phrases[at + 1] ?? (has(following, "{cue_that}") ? following : "");
        if (!actionOf(next) && !wayIn(next) && has(next, "^{by_day}|{promise}") && dueIn(next) !== undefined) {
          const from = text.indexOf(phrase);
          own = text.slice(from, text.indexOf(next, from) + next.length);
          due = dueIn(own);
        }
        // In "we'll refund it and email the receipt at 6", the action is due by the time of the contact.
        const joined = pattern(" {and} ").test(sentence) && [phrases[at + 1] ?? "", phrases[at - 1] ?? ""].find(wayIn);
        if (joined && has(phrase, "{we_will}|{on_the_call}")) due ??= dueIn(joined);
      }
      // The first way with a deadline is the contact, and only a further one is another promise.
      const isFurther = due !== undefined && contact !== undefined && way !== contact && !has(text, "{instead}");
      if (!action && !known.has(name) && !isFurther) {
        if (due !== undefined) contact ??= way;
      } else if (due !== undefined || known.has(name) || has(phrase, "{will_do}")) {
        const withContact = Boolean(action && way);
        mentions.push({ name, due, phrase: own, sentence: sentence.includes(own) ? sentence : own, withContact });
      }
    }
  }
  return mentions;
}
