import { stemsOf, wordsOf } from "../text/words.js";
import { clausesOf } from "./sentences.js";
import { NO_CASE, TITLED } from "./words.js";

const ID = /^(?:[A-Z]{1,8}(?:-[A-Z]{1,8})?-[A-Z]?\d[A-Z\d-]*|[A-Za-z]{2,8}-\d{3}[\d-]*|(?=.*\d)[A-Z\d-]{5,24})$/;
const MEASURE = /^(?:\d{1,2}(?:[HG]\d\d|[AP]M)|\d+(?:[KMG]B?|VND|USD)|\d+000|0\d{8,}|\d{1,4}(?:-\d{1,4})+)$/;
const NUMBERED = /(?:(?<!msg)#|\b(?:case|ticket|hồ sơ) )(\d{3,9})(?![\d:h-])/giu;
const NAME = /(?<=\S )\p{Lu}\p{Ll}+|^\p{Lu}\p{Ll}+(?= \(?[\p{Lu}\d])/gu;

/** Which case people mean by an id, its last digits, a name or a word from its story. */
export class Subjects {
  /** A key that fits two cases is kept as null, and means neither. */
  private readonly names = new Map<string, string | null>();
  private readonly topics = new Map<string, string | null>();

  /** `listed` settles ids that look like words. */
  constructor(
    private readonly staff: ReadonlySet<string>,
    private readonly listed: ReadonlySet<string>,
  ) {}

  /** The full ids in a sentence. */
  idsIn(sentence: string): string[] {
    const ids: string[] = [];
    for (const clause of clausesOf(sentence)) {
      const text = clause.split(NO_CASE, 1).join("");
      const numbered = new Set(Array.from(text.matchAll(NUMBERED), ([, digits]) => digits));
      for (const [place, word] of wordsOf(text).entries()) {
        const shaped = numbered.has(word) || (word.length <= 40 && ID.test(word) && !MEASURE.test(word));
        // Deep in another case's story, a code of another length is a product or an order.
        const aside = place > 1 && (ids[0] ?? word).length !== word.length;
        const known = this.names.has(word.toLowerCase()) && /^\d/.test(word);
        if (!known && (this.listed.has(word) || (shaped && !aside))) ids.push(word.toUpperCase());
      }
    }
    return ids;
  }

  add(id: string): void {
    for (let from = 1; from < id.length; from++) {
      const tail = id.slice(from).toLowerCase();
      if (/\d/.test(tail) && /^(?:...|\d[a-z])/.test(tail)) file(this.names, tail, id);
    }
    this.names.set(id.toLowerCase(), id);
  }

  /** All that stood for one id now stands for another. */
  rename(from: string, to: string): void {
    for (const index of [this.names, this.topics]) {
      for (const [key, id] of index) if (id === from) index.set(key, to);
    }
    this.add(to);
  }

  /** Whether the text names a customer who is in no case's story. */
  namesStranger(text: string): boolean {
    const names = Array.from(text.matchAll(TITLED), ([, name = ""]) => name).flatMap(stemsOf);
    return names.some((name) => !this.staff.has(name) && !this.names.has(name) && !this.topics.has(name));
  }

  /** Learns from the words that raised a case. `party` is who it waits on, whose name does not stand for it. */
  describe(id: string, text: string, party: string): void {
    const others = new Set(stemsOf(party));
    for (const stem of stemsOf(text)) file(this.topics, stem, id);
    for (const stem of stemsOf(text.match(NAME)?.join(" ") ?? "")) {
      if (!this.staff.has(stem) && !others.has(stem)) file(this.names, stem, id);
    }
  }

  /** Ids come before names, since they are surer. */
  named(text: string): string[] {
    const codes = wordsOf(text.toLowerCase()).filter((word) => /\d/.test(word) || this.listed.has(word.toUpperCase()));
    return find(this.names, [...codes, ...stemsOf(text)]);
  }

  hinted(text: string): string[] {
    return find(this.topics, stemsOf(text));
  }
}

function file(index: Map<string, string | null>, key: string, id: string): void {
  index.set(key, index.has(key) && index.get(key) !== id ? null : id);
}

function find(index: Map<string, string | null>, words: string[]): string[] {
  return [...new Set(words.flatMap((word) => index.get(word) ?? []))];
}
