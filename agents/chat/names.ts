import { LRUCache } from "lru-cache";
import { around, type Language, matchesIn } from "../../ledger/index.js";
import type { Vocabulary } from "../room.js";
import type { Scene } from "../scene.js";
import { pattern, TABLES, type Table } from "./lexicon.js";

/** Something that a text mentions: its words there, their place, and what they stand for. */
export interface Mention<Value> {
  words: string;
  index: number;
  value: Value;
}

/** A word as it is typed with no Vietnamese keyboard. */
export const unaccented = (word: string): string =>
  word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d").replaceAll("Đ", "D");

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const lower = (text: string): string => text.normalize("NFC").toLowerCase();

/** A text's whole words in lower case, accents kept. */
export const plainWords = (text: string | null): string => (lower(text ?? "").match(WORD) ?? []).join(" ");

const ENDINGS = ["", "s", "d", "ed", "ing", "ped", "ping"];
/** The most marks and spaces that may part the words of one phrase. */
const MAX_GAP = 3;

/** Finds a vocabulary's names in text, under any of their words. */
export class Names {
  private readonly byPhrase = new Map<string, string>();
  /** What phrases begin with: "get" and "get back" for "get back to". */
  private readonly openings = new Set<string>();
  readonly all: string[];

  /** Unless it is `exact`, a word also counts with an English ending, and a phrase with no accents. */
  constructor(
    readonly vocabulary: Vocabulary,
    exact = false,
  ) {
    this.all = Object.keys(vocabulary);
    const forms = Object.entries(vocabulary).flatMap(([name, others]) =>
      [name, ...others].map(plainWords).flatMap((word) => {
        // One syllable with no accents could be many words, and "phoning" has lost the "e" of "phone".
        const loose = word.includes(" ") ? unaccented(word) : word.replace(/(?<=^[a-z]+)e$/, "ing");
        return word ? (exact ? [word] : [word, loose]).map((form) => ({ form, name })) : [];
      }),
    );
    for (const ending of exact ? [""] : ENDINGS) {
      for (const { form, name } of forms) if (!this.byPhrase.has(form + ending)) this.byPhrase.set(form + ending, name);
    }
    for (const { form } of forms) for (const { index } of form.matchAll(/ /g)) this.openings.add(form.slice(0, index));
  }

  /** Where phrases overlap, the first counts, and then the longest. */
  in(given: string | null): Mention<string>[] {
    const text = given ?? "";
    const words = matchesIn(text, WORD);
    const found: Mention<string>[] = [];
    let end = 0;
    for (const [at, { index }] of words.entries()) {
      const mention = index < end ? undefined : this.longestAt(text, words, at);
      if (!mention) continue;
      found.push(mention);
      end = index + mention.words.length;
    }
    return found;
  }

  first(text: string | null): string | undefined {
    return this.in(text)[0]?.value;
  }

  /** The parts of a text before, between and after its names, or these of them. */
  around(text: string, mentions = this.in(text)): string[] {
    const spans = mentions.map(({ words, index }) => ({ text: words, index }));
    return around(text, spans);
  }

  without(text: string): string {
    return this.around(text).join(" ");
  }

  /** The longest phrase that begins at one of a text's words. */
  private longestAt(text: string, words: readonly RegExpExecArray[], first: number): Mention<string> | undefined {
    const index = Number(words[first]?.index);
    let longest: Mention<string> | undefined;
    let opening = "";
    let end = index;
    for (let at = first; at < words.length; at++) {
      const word = words[at] as RegExpExecArray;
      if (word.index - end > MAX_GAP) break;
      const phrase = opening + lower(word[0]);
      const value = this.byPhrase.get(phrase);
      end = word.index + word[0].length;
      if (value !== undefined) longest = { words: text.slice(index, end), index, value };
      if (!this.openings.has(phrase)) break;
      opening = `${phrase} `;
    }
    return longest;
  }
}

/** The everyday words for each channel or action, those of this language first. */
function everyday(part: "channels" | "actions", language: Language): Vocabulary {
  const tables: Table[] = [TABLES[language], ...Object.values(TABLES)];
  const keys = new Set(tables.flatMap((table) => Object.keys(table[part])));
  return Object.fromEntries(
    [...keys].map((key) => [key, [...new Set(tables.flatMap((table) => table[part][key] ?? []))]]),
  );
}

/** The desk's own names with the everyday words that can mean no other of them, and then the everyday ones that it lacks. */
function withEveryday(own: Vocabulary, groups: readonly string[][]): Vocabulary {
  const names = { ...own };
  for (const words of groups) {
    const known = new Set(words.map(plainWords));
    const owners = Object.keys(names).filter((name) =>
      [name, ...(names[name] ?? [])].some((word) => known.has(plainWords(word))),
    );
    const [owner = String(words[0]), rival] = owners;
    if (rival === undefined) names[owner] = [...(names[owner] ?? []), ...words];
  }
  return names;
}

/** The names that a desk's tickets may use. */
export interface DeskNames {
  /** Ways to reach a customer. */
  channels: Names;
  /** What is done for a customer, such as a refund. */
  actions: Names;
  parties: Names;
  /** The party that is the customer. */
  customer: string;
  /** The channel that comes first in a promise. In "message on WhatsApp", an everyday word only introduces the desk's own. */
  channelOf(promise: string | null): string | undefined;
  /** The action that a promise is, unless a channel comes first, as in "call about the refund". */
  actionOf(promise: string): string | undefined;
  /** As scores count it: by whole words, with accents kept. */
  partyOf(waiting: string | null): string | undefined;
}

type Given = Pick<Scene, "channels" | "parties" | "language">;
const known = new LRUCache<string, DeskNames>({ max: 100 });

export function namesOf({ channels: given = {}, parties = {}, language }: Given): DeskNames {
  const key = JSON.stringify([given, parties, language]);
  const made = known.get(key);
  if (made) return made;
  const actionWords = Object.values(everyday("actions", language));
  // A desk lists its actions among its channels.
  const isAction = ([name]: [string, string[]]): boolean =>
    actionWords.some((words) => words.includes(plainWords(name)));
  const channels = Object.fromEntries(Object.entries(given).filter((entry) => !isAction(entry)));
  const actions = new Names(withEveryday(Object.fromEntries(Object.entries(given).filter(isAction)), actionWords));
  const { message = [], text = [], app = [], ...others } = everyday("channels", language);
  // A text is a message, and so is one in an app, unless the desk tells them apart.
  const listed = withEveryday(channels, [...Object.values(others), [...message, ...text], text]);
  const [own, who, exact] = [new Names(channels, true), new Names(parties), new Names(parties, true)];
  const ways = new Names(withEveryday(listed, [[String(message[0]), ...app.filter((word) => !own.first(word))]]));
  const customer = [language, ...Object.keys(TABLES)].flatMap((code) => TABLES[code as Language].customer);
  const names: DeskNames = {
    channels: ways,
    actions,
    parties: who,
    customer: who.first(customer.join(", ")) ?? String(customer[0]),
    channelOf(promise) {
      const [first] = own.in(promise);
      const introduced = first && pattern("(?:^| ){by_way_of} (?:the )?$").test(String(promise).slice(0, first.index));
      return introduced ? first.value : ways.first(promise);
    },
    actionOf(promise) {
      // The letters of an id such as PAY-26 are no word.
      const text = promise.replace(/\p{L}+-\d/gu, "");
      const own = text.slice(0, pattern(String.raw`;|(?<!\p{L}){on_topic}(?!\p{L})`).exec(text)?.index);
      const [[action], [way]] = [actions.in(own), ways.in(own)];
      return action && !(way && way.index <= action.index) ? action.value : undefined;
    },
    partyOf: (waiting) => exact.first(waiting),
  };
  known.set(key, names);
  return names;
}
