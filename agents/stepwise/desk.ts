import type { Scene } from "../scene.js";
import type { Mention } from "./choices.js";

type Vocabulary = Record<string, string[]>;

/** Everyday words for the usual channels. The first two name the channel, in English and Vietnamese, in a room with no list. */
const EVERYDAY = [
  ["call", "gọi điện", "phone", "ring", "rang", "callback", "buzz", "gọi", "goi", "điện thoại"],
  ["message", "nhắn tin", "text", "sms", "nhắn", "tin nhắn"],
  ["email", "email", "e-mail", "mail", "inbox", "in writing"],
];
const CUSTOMER = ["customer", "khách", "client", "khách hàng"];

/** A word as it is typed with no Vietnamese keyboard. */
export const unaccented = (word: string): string =>
  word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d").replaceAll("Đ", "D");

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** Finds a vocabulary's names in text, under any of their words and with English endings. */
export class Names {
  private readonly byWord = new Map<string, string>();
  private readonly pattern: RegExp;
  readonly all: string[];

  constructor(vocabulary: Vocabulary) {
    this.all = Object.keys(vocabulary);
    for (const [name, others] of Object.entries(vocabulary)) {
      // One syllable with no accents could be many words.
      const bare = [name, ...others].filter((word) => word.includes(" ")).map(unaccented);
      for (const word of [name, ...others, ...bare])
        if (word.trim()) this.byWord.set(word.normalize("NFC").toLowerCase(), name);
    }
    // "Phoning" has lost the "e" of "phone".
    for (const [word, name] of [...this.byWord])
      if (/^[a-z]+e$/.test(word)) this.byWord.set(`${word.slice(0, -1)}ing`, name);
    const words = [...this.byWord.keys()].sort((a, b) => b.length - a.length).map(escaped);
    this.pattern = new RegExp(
      String.raw`(?<![\p{L}\d])(${words.join("|") || "(?!)"})(?:s|e?d|ing)?(?![\p{L}\d])`,
      "giu",
    );
  }

  in(text: string): Mention<string>[] {
    return [...text.normalize("NFC").matchAll(this.pattern)].flatMap(([words, word = ""]) => {
      const value = this.byWord.get(word.toLowerCase());
      return value === undefined ? [] : [{ words, value }];
    });
  }

  first(text: string | null): string | undefined {
    return this.in(text ?? "")[0]?.value;
  }

  /** The stretches of a text before, between and after its names. */
  around(text: string): string[] {
    return text.split(this.pattern).filter((_, index) => index % 2 === 0);
  }

  without(text: string): string {
    return text.replace(this.pattern, " ");
  }
}

/** The names that a ticket may use. */
export interface Desk {
  channels: Names;
  parties: Names;
  /** The party that is the customer. */
  customer: string;
  staff: string[];
  zone: string;
  language: Scene["language"];
}

export function deskOf({ channels = {}, parties = {}, people, language, clock }: Scene): Desk {
  const place = language === "vi" ? 1 : 0;
  const listed = new Names(channels);
  const known = { ...channels };
  for (const words of EVERYDAY) {
    const name = listed.first(words.join(", ")) ?? String(words[place]);
    known[name] = [...(known[name] ?? []), ...words.filter((word) => !listed.first(word))];
  }
  const names = new Names(parties);
  return {
    channels: new Names(known),
    parties: names,
    customer: names.first(CUSTOMER.join(", ")) ?? String(CUSTOMER[place]),
    zone: clock.zone,
    language,
    staff: people.map(({ name }) => name),
  };
}
