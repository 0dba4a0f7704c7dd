import { COMMON, contentOf, wordsOf } from "./words.js";

const ID =
  /^(?:[A-Za-z]{1,8}(?:-[A-Za-z]{1,8})?-[A-Za-z]?\d{2,}[A-Za-z\d-]*|\d{5,9}|(?=.*\d)(?=.*[A-Z])[A-Z\d-]{5,24})$/;
const NO_ID = /^(?:\d{1,2}(?:[HG]\d\d|[AP]M)|\d+(?:[KMG]B?|VND|USD)|\d+000|covid-19)$/i;

export const looksLikeId = (word: string): boolean => word.length <= 40 && ID.test(word) && !NO_ID.test(word);

/** Which case people mean by an id, its last digits, a name or a word from its story. */
export class Subjects {
  /** A key that fits two cases is kept as null, and means neither. */
  private readonly names = new Map<string, string | null>();
  private readonly topics = new Map<string, string | null>();

  constructor(private readonly staff: ReadonlySet<string>) {}

  add(id: string): void {
    for (let from = 1; from <= id.length - 3; from++) {
      if (/\d/.test(id.slice(from))) file(this.names, id.slice(from).toLowerCase(), id);
    }
    this.names.set(id.toLowerCase(), id);
  }

  /** Learns from the words that raised a case. `party` is who it waits on, whose name does not stand for it. */
  describe(id: string, text: string, party = ""): void {
    const others = new Set(wordsOf(party.toLowerCase()));
    for (const word of contentOf(text)) file(this.topics, word, id);
    for (const word of wordsOf(text)) {
      const key = word.toLowerCase();
      const isName = /^\p{Lu}\p{Ll}+$/u.test(word) && !COMMON.has(key) && !this.staff.has(key) && !others.has(key);
      if (isName) file(this.names, key, id);
    }
  }

  named(text: string): string[] {
    return find(this.names, wordsOf(text.toLowerCase()));
  }

  hinted(text: string): string[] {
    return find(this.topics, contentOf(text));
  }
}

function file(index: Map<string, string | null>, key: string, id: string): void {
  index.set(key, index.has(key) && index.get(key) !== id ? null : id);
}

function find(index: Map<string, string | null>, words: string[]): string[] {
  return [...new Set(words.flatMap((word) => index.get(word) ?? []))];
}
