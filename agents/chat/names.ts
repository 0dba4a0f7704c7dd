import type { Language } from "../../ledger/index.js";
import type { Scene } from "../scene.js";
import { pattern, TABLES, type Table } from "./lexicon.js";

export type Vocabulary = Record<string, string[]>;

/** Something that a text mentions: its words there, their place, and what they stand for. */
export interface Mention<Value> {
  words: string;
  index: number;
  value: Value;
}

/** A word as it is typed with no Vietnamese keyboard. */
export const unaccented = (word: string): string =>
  word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d").replaceAll("Đ", "D");

/** A text's whole words in lower case, accents kept. */
export const plainWords = (text: string | null): string =>
  (
    text
      ?.normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(" ");

/** Finds a vocabulary's names in text, under any of their words. */
export class Names {
  private readonly byWord = new Map<string, string>();
  private readonly pattern: RegExp;
  readonly all: string[];

  /** Unless it is `exact`, a word also counts with an English ending, and a phrase with no accents. */
  constructor(
    readonly vocabulary: Vocabulary,
    exact = false,
  ) {
    this.all = Object.keys(vocabulary);
    for (const [name, others] of Object.entries(vocabulary)) {
      for (const word of [name, ...others].map(plainWords).filter(Boolean)) {
        // One syllable with no accents could be many words, and "phoning" has lost the "e" of "phone".
        const loose = word.includes(" ") ? unaccented(word) : word.replace(/(?<=^[a-z]+)e$/, "ing");
        for (const form of exact ? [word] : [word, loose]) if (!this.byWord.has(form)) this.byWord.set(form, name);
      }
    }
    const forms = [...this.byWord.keys()].sort((a, b) => b.length - a.length);
    const any = forms.map((form) => form.replaceAll(" ", String.raw`[^\p{L}\p{N}]{1,3}`)).join("|") || "(?!)";
    this.pattern = new RegExp(
      String.raw`(?<![\p{L}\p{N}])(${any})${exact ? "" : "(?:s|e?d|p?ing|ped)?"}(?![\p{L}\p{M}\p{N}])`,
      "giu",
    );
  }

  in(text: string | null): Mention<string>[] {
    return [...(text ?? "").normalize("NFC").matchAll(this.pattern)].flatMap(({ 0: words, 1: word = "", index }) => {
      const value = this.byWord.get(plainWords(word));
      return value === undefined ? [] : [{ words, index, value }];
    });
  }

  first(text: string | null): string | undefined {
    return this.in(text)[0]?.value;
  }

  /** The parts of a text before, between and after its names. */
  around(text: string): string[] {
    return text.split(this.pattern).filter((_, index) => index % 2 === 0);
  }

  without(text: string): string {
    return text.replace(this.pattern, " ");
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

type Listed = Pick<Scene, "channels" | "parties" | "language">;
const known = new WeakMap<object, Map<string, DeskNames>>();

const NONE: Vocabulary = {};

export function namesOf({ channels: given = NONE, parties = {}, language }: Listed): DeskNames {
  const key = JSON.stringify([parties, language]);
  const made = known.get(given)?.get(key);
  if (made) return made;
  const deeds = Object.values(everyday("actions", language));
  // A desk lists its actions among its channels.
  const isAction = ([name]: [string, string[]]): boolean => deeds.some((words) => words.includes(plainWords(name)));
  const channels = Object.fromEntries(Object.entries(given).filter((entry) => !isAction(entry)));
  const actions = new Names(withEveryday(Object.fromEntries(Object.entries(given).filter(isAction)), deeds));
  const { message = [], text = [], app = [], ...others } = everyday("channels", language);
  // A text is a message, and so is one in an app, unless the desk tells them apart.
  const listed = withEveryday(channels, [...Object.values(others), [...message, ...text], text]);
  const apps = app.filter((word) => !new Names(channels, true).first(word));
  const ways = new Names(withEveryday(listed, [[String(message[0]), ...apps]]));
  const [own, who, exact] = [new Names(channels, true), new Names(parties), new Names(parties, true)];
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
      const [own = ""] = promise
        .replace(/\p{L}+-\d/gu, "")
        .split(pattern(String.raw`;|(?<!\p{L}){on_topic}(?!\p{L})`), 1);
      const [[action], [way]] = [actions.in(own), ways.in(own)];
      return action && !(way && way.index <= action.index) ? action.value : undefined;
    },
    partyOf: (waiting) => exact.first(waiting),
  };
  known.set(given, (known.get(given) ?? new Map()).set(key, names));
  return names;
}
