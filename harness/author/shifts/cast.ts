import { Names, namesOf, plainWords } from "../../../agents/chat/names.js";
import { InputError } from "../../../agents/errors.js";
import { withPlainFields } from "../../../agents/replies/ticket.js";
import { mentionsIn } from "../../../agents/room.js";
import { type Case, type CaseLine, emptyLedger, findTimes, sameName, writeBlock } from "../../../ledger/index.js";
import { publish } from "../../scenario/check.js";
import type { Desk, Vocabulary } from "../../scenario/schema.js";
import { type Contact, fill, type Wording } from "./wording.js";

/** Who and what a desk's shifts may speak of, with only those words for them that have one reading. */
export interface Cast {
  /** The desk as the agents are shown it. */
  desk: Desk;
  people: string[];
  /** Who reports on cases, and who takes them. */
  reporters: string[];
  takers: string[];
  parties: Map<string, string[]>;
  /** The party that is the customer, if the desk has one. */
  customer: string | undefined;
  channels: Map<string, Contact[]>;
  actions: string[];
  /** Names for customers that nobody and nothing at the desk has. */
  customerNames: { titles: string[]; name: string }[];
}

const NOON = Date.UTC(2026, 0, 15, 12);

/** A ticket's line as the ledger and the scorer read it. */
function readBack(fields: Partial<CaseLine>, people: readonly string[]): Case | undefined {
  const text = writeBlock(1, [{ id: "A-1", promise: null, waiting: null, owner: null, source: null, ...fields }]);
  const read = publish(emptyLedger, text, { now: NOON, zone: "UTC" }).ledger.cases.get("A-1");
  return read && withPlainFields(read, people);
}

const termsOf = (vocabulary: Vocabulary): string[] => Object.entries(vocabulary).flat(2);

/** Each name with those of its words that mean nothing else at the desk, and would not be read as a time. */
function clearWords(vocabulary: Vocabulary, people: readonly string[]): [string, string[]][] {
  return Object.entries(vocabulary).map(([name, others]) => {
    const { [name]: _, ...rest } = vocabulary;
    const taken = new Set([...termsOf(rest), ...people].map(plainWords));
    const clear = (word: string): boolean =>
      !taken.has(plainWords(word)) &&
      new Names(vocabulary, true).first(word) === name &&
      mentionsIn(word).length + findTimes(word).length === 0 &&
      !/\n|v\{/.test(word);
    return [name, clear(name) ? [name, ...others.filter(clear)] : []];
  });
}

function contactsFor(name: string, words: readonly string[], channels: Vocabulary, wording: Wording): Contact[] {
  const everyday = Object.entries(wording.contacts)
    .filter(([known]) => words.some((word) => plainWords(word) === plainWords(known)))
    .map(([, contact]) => contact)
    .filter((contact) => contact.every((phrase) => namesOf({ channels, language: "en" }).channelOf(phrase) === name));
  if (everyday.length > 0) return everyday;
  return words.map((word) => wording.otherContact.map((phrase) => fill(phrase, { channel: () => word })) as Contact);
}

export function castOf(given: Desk, wording: Wording): Cast {
  const { zone, language, ids } = given;
  const orElse = (own: Vocabulary, usual: Vocabulary): Vocabulary => (Object.keys(own).length > 0 ? own : usual);
  const parties = orElse(given.parties, wording.parties);
  const channels = orElse(given.channels, wording.channels);
  // A desk's own documents and instructions could forbid or redefine anything, and no label would know of it.
  const { instructions, documents } = wording;
  const desk = { zone, language, people: given.people, instructions, documents, parties, channels, ids };

  const everyone = Object.keys(desk.people);
  const people = everyone.filter(
    (name) =>
      readBack({ owner: name }, everyone)?.owner === name &&
      !/v\{/.test(name) &&
      everyone.every((other) => other === name || !sameName(name, other)),
  );
  const withRole = (role: string): string[] => {
    const found = people.filter((name) => desk.people[name] === role);
    return found.length > 0 ? found : people;
  };

  const partyWords = clearWords(parties, everyone).filter(
    ([name, words]) =>
      words.length > 0 &&
      new Names(parties, true).first(readBack({ waiting: name }, everyone)?.waiting ?? null) === name,
  );
  const isCustomer = (word: string): boolean =>
    wording.customerWords.some((each) => plainWords(each) === plainWords(word));
  const customers = partyWords.filter(([, words]) => words.some(isCustomer)).map(([name]) => name);
  // With two parties that could be "the customer", neither can be waited on.
  const customer = customers.length === 1 ? customers[0] : undefined;

  const channelWords = clearWords(channels, everyone).filter(([name, words]) => {
    const [timed, untimed] = [`${name} 13:00`, name].map((promise) => readBack({ promise }, everyone));
    const readable = timed?.due === NOON + 3_600_000 && untimed?.due === null;
    return words.length > 0 && readable && namesOf({ channels, language: "en" }).channelOf(untimed.promise) === name;
  });

  for (const [what, usable] of Object.entries({ people, channels: channelWords })) {
    if (usable.length > 0) continue;
    throw new InputError(`The desk has no ${what} that a ticket can name in one clear way. Add one with a plain name.`);
  }
  const deskWords = [...everyone, ...termsOf(parties), ...termsOf(channels)].flatMap((term) =>
    plainWords(term).split(" "),
  );
  return {
    desk,
    people,
    reporters: withRole("outgoing"),
    takers: withRole("incoming"),
    parties: new Map(partyWords.filter(([name]) => name === customer || !customers.includes(name))),
    customer,
    channels: new Map(channelWords.map(([name, words]) => [name, contactsFor(name, words, channels, wording)])),
    actions: wording.actions.filter((action) => !new Names({ ...parties, ...channels }).first(action)),
    customerNames: wording.customers
      .flatMap(({ titles, names }) => names.map((name) => ({ titles, name })))
      .filter(({ name }) => !deskWords.some((word) => sameName(word, name))),
  };
}
