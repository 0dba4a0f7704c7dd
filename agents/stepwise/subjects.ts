import { stemsOf } from "../text/words.js";
import { type Desk, unaccented } from "./desk.js";

const CODE = /(?<![\p{L}\d$£€₹@/:]|\d[.,]|msg#)#?[A-Za-z\d]+(?:-[A-Za-z\d]+)*(?![\p{L}\d@/]|[:.,]\d)/gu;
const ID =
  /^(?:[A-Z]{1,8}(?:-[A-Z]{1,8})?-[A-Z]?\d[A-Z\d-]*|[A-Za-z]{2,8}-\d{3}[\d-]*|(?=.*\d)[A-Z\d-]{5,24}|#\d{3,})$/;
/** Times, sizes, sums, telephone numbers and dates. */
const MEASURE = /^(?:\d{1,2}(?:[HG]\d\d|\d*[AP]M)|\d+(?:[KMG]B?|VND|USD)|\d{1,3}0000?|0\d{8,}|\d{1,4}(?:-\d{1,4})+)$/;
const NAME = /(?<![\p{L}\d])\p{Lu}\p{Ll}+/gu;
const TITLE =
  /^(?:Mrs?|Ms|Miss|Dr|Anh|Chị|Cô|Chú|Bác|Ông|Bà|Em|The|And|Also|Waiting|With|Promised|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)$/;

const codesIn = (text: string): string[] => text.match(CODE) ?? [];
const bare = (code: string): string => code.replace(/^#/, "").toUpperCase();

/** A short name may also be a common word, so it keeps its capital. Nearly every Vietnamese name is one. */
const nameKey = (word: string, { language }: Desk): string =>
  language !== "vi" && /^[a-z]{3,}$/i.test(word) ? word.toLowerCase().replace(/e?s$|e$/, "") : word;

/** The cases that each word has been used for. A word that fits two means neither. */
class Index {
  private readonly cases = new Map<string, Set<string>>();

  add(keys: string[], id: string): void {
    for (const key of keys) this.cases.set(key, (this.cases.get(key) ?? new Set<string>()).add(id));
  }

  remove(id: string): void {
    for (const ids of this.cases.values()) ids.delete(id);
  }

  find(keys: string[]): string[] {
    return keys.flatMap((key) => (this.cases.get(key)?.size === 1 ? [...(this.cases.get(key) ?? [])] : []));
  }
}

/** Finds the cases that words point to: by id, by an id's end, by a name, or by a word from the case's story. */
export class Subjects {
  private readonly ids = new Set<string>();
  private readonly names = new Index();
  private readonly topics = new Index();

  /** `listed` holds the ticket's ids, which count whatever their shape. */
  constructor(
    private readonly desk: Desk,
    private readonly listed: ReadonlySet<string>,
  ) {}

  /** What looks like an id, and is not yet known as one. */
  newIn(text: string): string[] {
    const numbered = text.replace(/\b(case|ticket|hồ sơ) (?=\d{3})/giu, "$1 #");
    const codes = codesIn(numbered).filter(
      (code) => (ID.test(code) && !MEASURE.test(code)) || (this.listed.has(bare(code)) && /\d|^[^a-z]+$/.test(code)),
    );
    const fresh = codes.filter((code) => !this.desk.parties.first(code) || this.listed.has(bare(code))).map(bare);
    return [...new Set(fresh)].filter((id) => this.endingIn(id).length === 0);
  }

  add(id: string): void {
    this.ids.add(id);
  }

  remove(id: string): void {
    this.ids.delete(id);
    this.names.remove(id);
    this.topics.remove(id);
  }

  /** The desk's own words stand for no case. */
  private own(text: string): string {
    return this.desk.channels.without(this.desk.parties.without(text));
  }

  /** The names in a text, other than the staff's. */
  namesIn(text: string): string[] {
    const own = this.own(text);
    const names = [...own.matchAll(NAME)].filter(({ 0: word, index }) => {
      const starts = /(?:^|[.!?]\s)\s*$/.test(own.slice(0, index));
      const beforeId = /^ \(?[\p{Lu}\d]{2}/u.test(own.slice(index + word.length));
      return (!starts || beforeId) && !TITLE.test(word) && !this.desk.staff.includes(word);
    });
    return names.map(([word]) => nameKey(word, this.desk));
  }

  /** Learns from the words that raised a case. */
  describe(id: string, text: string): void {
    this.names.add(
      this.namesIn(text).flatMap((name) => [name, unaccented(name)]),
      id,
    );
    this.topics.add(stemsOf(this.own(text)), id);
  }

  private endingIn(code: string): string[] {
    if (this.ids.has(code)) return [code];
    const telling = /\d/.test(code) && (code.length > 2 || /^(?:\d[A-Z]|[A-Z]\d)$/.test(code));
    return telling ? [...this.ids].filter((id) => id.endsWith(code)) : [];
  }

  /** The cases that a text names. Ids come before names, since they are surer. */
  named(text: string): string[] {
    const byId = codesIn(text).flatMap((code) => {
      const ids = this.endingIn(bare(code));
      return ids.length === 1 ? ids : [];
    });
    return [
      ...new Set([...byId, ...this.names.find((text.match(/\p{L}+/gu) ?? []).map((word) => nameKey(word, this.desk)))]),
    ];
  }

  /** The cases whose story shares a word with the text, those that share most first. */
  hinted(text: string): string[] {
    const hits = this.topics.find([...new Set(stemsOf(text))]);
    const count = (id: string): number => hits.filter((each) => each === id).length;
    return [...new Set(hits)].sort((a, b) => count(b) - count(a));
  }
}
