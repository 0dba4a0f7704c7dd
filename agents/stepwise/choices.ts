import { matchesIn } from "../../ledger/index.js";
import type { Desk } from "../chat/desk.js";
import { has, pattern, words } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import { clausesOf, isDenied, splitSentences } from "../chat/sentences.js";
import { type TimeMention, timesIn, type Wall } from "../chat/times.js";
import type { HeardCase } from "./cases.js";

export interface OfferedTime extends TimeMention {
  /** Whom its clause speaks of: us, contacting the customer, or some other party. */
  beside?: "contact" | "party";
}

interface OfferedParty extends Mention<string> {
  /** It follows a word of waiting. */
  awaited?: boolean;
}

/** What a passage could support. No other value is offered to the model. */
export interface Offers {
  times: OfferedTime[];
  channels: Mention<string>[];
  parties: OfferedParty[];
  /** It speaks of waiting, though perhaps on somebody whom it does not name. */
  waits: boolean;
}

const AWAITED = pattern(String.raw`(?<={cue_awaited} (?:the )?)(?!the )\p{L}+`, "gu");
const WAITED_ON = pattern(String.raw`(?<=(?<!\p{L}){waits_on} (?:{article} )?)(?!{article} )\p{L}[\p{L}\d]*`, "giu");
const CAPITAL = /^\p{Lu}/u;
const PERSON = pattern(String.raw`^(?:{cue_pronoun}|\p{Lu}\p{Ll}+)$`, "u");

export const valuesOf = <Value>(mentions: Mention<Value>[]): Value[] => [
  ...new Set(mentions.map(({ value }) => value)),
];

/** The answers of a table that are marked as possible. */
export const choicesOf = <Choice extends string>(possible: Record<Choice, boolean>): Choice[] =>
  (Object.keys(possible) as Choice[]).filter((choice) => possible[choice]);

const thirdPartiesIn = (text: string, { names }: Desk): Mention<string>[] =>
  names.parties.in(text).filter(({ value }) => value !== names.customer);

/** Nearly every message speaks of the customer, so they count as a party only where they follow a word of waiting. */
export function partiesIn(text: string, desk: Desk): OfferedParty[] {
  const { staff } = desk;
  const { parties, customer } = desk.names;
  const awaited = matchesIn(text, AWAITED).filter(({ 0: word, index }) => {
    const [party] = parties.in(text.slice(index));
    if (party && text.startsWith(party.words, index)) return party.value === customer;
    if (party && text.startsWith(party.words, index + word.length + 1)) return false;
    if (!PERSON.test(word)) return false;
    if (CAPITAL.test(word)) return parties.all.length > 0 && !staff.includes(word);
    // "Them" is the party just named, if there is one.
    const sentences = text.slice(0, index).split(/[.!?] /);
    return thirdPartiesIn(sentences.at(-1) ?? "", desk).length === 0;
  });
  const cued = matchesIn(text, WAITED_ON).filter(({ index }) => !has(text.slice(0, index).slice(-25), "{no_wait}"));
  // With no list of parties, a name after a word of waiting is one.
  const unlisted = (parties.all.length === 0 ? cued : [])
    .filter(([word]) => CAPITAL.test(word) && !has(word, "{title}") && !staff.includes(word))
    .map(({ 0: words, index }) => ({ words, index, value: words }));
  const customers = awaited.map(({ 0: words, index }) => ({ words, index, value: customer }));
  const all = [...thirdPartiesIn(text, desk), ...unlisted, ...customers];
  return all.map((party) => ({ ...party, awaited: cued.some(({ index }) => index === party.index) }));
}

/** Beside a time that comes with a way of contact, one that comes with a party instead is that party's. */
function ownTimes(all: TimeMention[], desk: Desk, promised: boolean): TimeMention[] {
  const times = all.filter(
    ({ clause, index }) => !has(clause.slice(0, index), "{cue_span}(?= $)") || has(clause, "{cue_promising}|{moved}"),
  );
  const contacts = ({ clause }: TimeMention): boolean => waysIn(clause, desk).length > 0;
  const theirs = ({ clause, sentence }: TimeMention): boolean =>
    has(clause, "{cue_estimating}") || thirdPartiesIn(sentence, desk).length > 0;
  if (times.some(contacts)) return times.filter((time) => contacts(time) || !theirs(time));
  // With no promise yet, "they say noon" makes none. Later it is left in, so that the model can call it an estimate.
  return times.filter(({ clause }) => promised || !has(clause, "{cue_estimating}") || has(clause, "{cue_promising}"));
}

/** The ways of contact that could be with the customer. "Ring the depot" is none, and "text stands" is no news. */
function waysIn(text: string, { names: { channels, parties, customer } }: Desk): Mention<string>[] {
  const outbound = text.normalize("NFC").replace(words("{cue_inbound}", "giu"), " ");
  return channels.in(outbound).filter(({ words, index }) => {
    const after = outbound.slice(index + words.length).replace(pattern("^ {cue_to} "), " ");
    const [party] = parties.in(after);
    const toParty = party && party.value !== customer && after.startsWith(` ${party.words}`);
    return !toParty && !has(after, "^ {cue_standing}") && !has(words, "{cue_past}");
  });
}

/** Whether a text names a way of contact other than to rule it out. */
export const isMeant = (way: string, text: string, { names }: Desk): boolean =>
  splitSentences(text)
    .flatMap(clausesOf)
    .some((clause) => names.channels.in(clause).some(({ value, index }) => value === way && !isDenied(clause, index)));

function besideOf({ clause }: TimeMention, desk: Desk): OfferedTime["beside"] {
  if (waysIn(clause, desk).length > 0) return has(clause, "{cue_denial}") ? undefined : "contact";
  if (/^their /i.test(clause) || thirdPartiesIn(clause, desk).length > 0) return "party";
  return has(clause, "{will_do}") ? "contact" : undefined;
}

export function offersIn(text: string, desk: Desk, said: Wall, due?: Wall): Offers {
  const isPromise = (clause: string): boolean => waysIn(clause, desk).length > 0 || has(clause, "{update}");
  const ways = waysIn(text, desk);
  const meant = ways.filter(({ value }) => isMeant(value, text, desk));
  const times = ownTimes(timesIn(text, { said, due, zone: desk.zone, isPromise }), desk, due !== undefined);
  return {
    times: times.map((time) => ({ ...time, beside: besideOf(time, desk) })),
    channels: meant.length > 0 ? meant : ways,
    parties: partiesIn(text, desk),
    waits: has(text, "{cue_waits}") || has(text, "{cue_held}"),
  };
}

/** What the offers hold that the case does not have already. */
export function freshIn({ times, channels, parties, waits }: Offers, { promised, waiting }: HeardCase): Offers {
  return {
    times: times.filter(({ value }) => value !== promised.due?.value),
    channels: channels.filter(({ value }) => value !== (promised.plan ?? promised.channel)?.value),
    parties: parties.filter(({ value }) => value !== waiting?.value),
    waits,
  };
}

export const countOf = ({ times, channels, parties }: Offers): number =>
  valuesOf(times).length + valuesOf(channels).length + valuesOf(parties).length;
