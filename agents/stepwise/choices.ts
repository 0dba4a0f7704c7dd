import type { Wall } from "../text/when.js";
import type { Case } from "./cases.js";
import { DENIAL, ESTIMATING, HELD, INBOUND, PROMISING, STANDING, WAITS } from "./cues.js";
import { type Desk, unaccented } from "./desk.js";
import { type Clocked, timesIn } from "./times.js";

/** Something that a passage mentions: its words there, and what they stand for. */
export interface Mention<Value> {
  words: string;
  value: Value;
}

export interface OfferedTime extends Mention<Wall> {
  /** Whom its clause speaks of: us, contacting the customer, or some other party. */
  beside?: "contact" | "party";
}

/** What a passage could support. No other value is offered to the model. */
export interface Offers {
  times: OfferedTime[];
  channels: Mention<string>[];
  parties: Mention<string>[];
  /** It speaks of waiting, though perhaps on somebody whom it does not name. */
  waits: boolean;
}

const AWAITED =
  /(?<=(?:[Ww]ait\p{L}* (?:on|for)|[Aa]waiting|need|[Cc]hờ|[Đđ]ợi|\b[Cc]ho|back with|now with) (?:the )?)(?!the )\p{L}+/gu;
const PERSON = /^(?:him|her|them|his|their|anh|chị|cô|chú|bác|ông|bà|\p{Lu}\p{Ll}+)$/u;
/** "She rang" tells of a contact, and promises none. */
const PAST = /(?:ed|^rang)$/i;

export const valuesOf = <Value>(mentions: Mention<Value>[]): Value[] => [
  ...new Set(mentions.map(({ value }) => value)),
];

/** Nearly every message speaks of the customer, so they count as a party only where they follow a word of waiting. */
function partiesIn(text: string, { parties, customer, staff }: Desk): Mention<string>[] {
  const others = (part: string): Mention<string>[] => parties.in(part).filter(({ value }) => value !== customer);
  const awaited = [...text.matchAll(AWAITED)].filter(({ 0: word, index }) => {
    // Typed with accents, "cho" means "for", and only "chờ" means "waiting on".
    if (/cho $/i.test(text.slice(0, index)) && unaccented(text) !== text) return false;
    const [party] = parties.in(text.slice(index));
    if (party && text.startsWith(party.words, index)) return party.value === customer;
    // "Them" is the party just named, if there is one.
    const sentence =
      text
        .slice(0, index)
        .split(/[.!?] /)
        .at(-1) ?? "";
    const name = /^\p{Lu}/u.test(word);
    const known = name ? parties.all.length > 0 && !staff.includes(word) : others(sentence).length === 0;
    return known && PERSON.test(word);
  });
  return [...others(text), ...awaited.map(([words]) => ({ words, value: customer }))];
}

/** Beside a time that comes with a way of contact, one that comes with a party instead is that party's. */
function ownTimes(times: Clocked[], desk: Desk, promised: boolean): Clocked[] {
  const contacts = ({ clause }: Clocked): boolean => waysIn(clause, desk).length > 0;
  const theirs = ({ clause, sentence }: Clocked): boolean =>
    ESTIMATING.test(clause) || desk.parties.in(sentence).some(({ value }) => value !== desk.customer);
  if (times.some(contacts)) return times.filter((time) => contacts(time) || !theirs(time));
  // With no promise yet, "they say noon" makes none. Later it is left in, so that the model can call it an estimate.
  return times.filter(({ clause }) => promised || !ESTIMATING.test(clause) || PROMISING.test(clause));
}

/** The ways of contact that could be with the customer. "Ring the depot" is none, and "text stands" is no news. */
function waysIn(text: string, { channels, parties, customer }: Desk): Mention<string>[] {
  const outbound = text.normalize("NFC").replace(INBOUND, " ");
  let end = 0;
  return channels.in(outbound).filter(({ words }) => {
    end = outbound.indexOf(words, end) + words.length;
    const after = outbound.slice(end).replace(/^ (?:the|cho|bên) /i, " ");
    const [party] = parties.in(after);
    const toParty = party && party.value !== customer && after.startsWith(` ${party.words}`);
    return !toParty && !STANDING.test(after) && (!PAST.test(words) || /^(?:emailed|texted)$/.test(words));
  });
}

function besideOf({ clause }: Clocked, desk: Desk): OfferedTime["beside"] {
  if (waysIn(clause, desk).length > 0) return DENIAL.test(clause) ? undefined : "contact";
  return /^their /i.test(clause) || desk.parties.in(clause).some(({ value }) => value !== desk.customer)
    ? "party"
    : undefined;
}

export function offersIn(text: string, desk: Desk, said: Wall, due?: Wall): Offers {
  return {
    times: ownTimes(timesIn(text, { said, due, zone: desk.zone }), desk, due !== undefined).map((time) => ({
      ...time,
      beside: besideOf(time, desk),
    })),
    channels: waysIn(text, desk),
    parties: partiesIn(text, desk),
    waits: WAITS.test(text) || HELD.test(text),
  };
}

/** What the offers hold that the case does not have already. */
export function freshIn({ times, channels, parties, waits }: Offers, { promised, waiting }: Case): Offers {
  return {
    times: times.filter(({ value }) => value !== promised.due?.value),
    channels: channels.filter(({ value }) => value !== (promised.plan ?? promised.channel)?.value),
    parties: parties.filter(({ value }) => value !== waiting?.value),
    waits,
  };
}

export const countOf = ({ times, channels, parties }: Offers): number =>
  valuesOf(times).length + valuesOf(channels).length + valuesOf(parties).length;
