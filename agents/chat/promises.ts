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

/** What a text says of other promises than the contact. `known` are those that the case has. */
export function othersIn(text: string, desk: Desk, said: Wall, known: Others): OtherMention[] {
  const { actionOf, channels } = desk.names;
  const dueIn = (phrase = ""): Wall | undefined => timeIn(phrase, said, desk.zone) ?? dayIn(phrase, said);
  const wayIn = (phrase: string): string | undefined => {
    const outbound = phrase.replace(words("{no_contact}", "giu"), "");
    return channels.in(outbound).find((way) => !isDenied(outbound, way.index) && !has(way.words, "{cue_past}"))?.value;
  };
  let contact: string | undefined;
  const sentences = splitSentences(text);
  const phrasesIn = (sentence = ""): string[] => sentence.split(pattern(JOINT, "iu")).filter(Boolean);
  return sentences.flatMap((sentence, place) => {
    const phrases = phrasesIn(sentence);
    const [following = ""] = phrasesIn(sentences[place + 1]);
    return phrases.flatMap((phrase, at): OtherMention[] => {
      const [action, way] = [actionOf(phrase), wayIn(phrase)];
      const next = phrases[at + 1] ?? (has(following, "{cue_that}") ? following : "");
      // In "refund approved, by Friday" the deadline has a phrase of its own.
      const goesOn =
        action && dueIn(phrase) === undefined && !actionOf(next) && !wayIn(next) && has(next, "^{by_day}|{promise}");
      const from = text.indexOf(phrase);
      const own =
        goesOn && dueIn(next) !== undefined ? text.slice(from, text.indexOf(next, from) + next.length) : phrase;
      // In "we'll refund it and email the receipt at 6", the action is due by the time of the contact.
      const joined = [phrases[at + 1] ?? "", phrases[at - 1] ?? ""].find(
        (each) => action && wayIn(each) && sentence.match(pattern(" {and} ")),
      );
      const due = dueIn(own) ?? (joined && has(phrase, "{we_will}|{on_the_call}") ? dueIn(joined) : undefined);
      const further =
        way &&
        (known.has(way) || (due !== undefined && contact !== undefined && way !== contact && !has(text, "{instead}")));
      if (!action && !further && due !== undefined) contact ??= way;
      const name = action ?? (further ? way : undefined);
      return name && (due !== undefined || known.has(name) || has(phrase, "{will_do}"))
        ? [
            {
              name,
              due,
              phrase: own,
              sentence: sentence.includes(own) ? sentence : own,
              withContact: Boolean(action && way),
            },
          ]
        : [];
    });
  });
}
