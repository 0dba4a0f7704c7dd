import { matchesIn } from "../../ledger/index.js";
import { pattern, stemsOf } from "./lexicon.js";
import { type DeskNames, unaccented } from "./names.js";

const LINK = /\b(?:https?:\/\/|www\.)\S+/gi;
const CODE = /(?<![\p{L}\d$£€₹@/:-]|\d[.,]|msg#)#?[A-Za-z\d]+(?:-[A-Za-z\d]+)*(?![\p{L}\d@/]|[:.,]\d)/gu;
const ID =
  /^(?:[A-Z]{1,8}(?:-[A-Z]{1,8})?-[A-Z]?\d[A-Z\d-]*|[A-Za-z]{2,8}-\d{3}[\d-]*|(?=.*\d)[A-Z\d-]{5,24}|#\d{3,})$/;
/** Times, sizes, telephone numbers and dates. */
const MEASURE = /^(?:\d{1,2}(?:[HG]\d\d|\d*[AP]M)|\d+(?:[KMG]B?|VND|USD)|0\d{8,}|\d{1,4}(?:-\d{1,4})+)$/;
/** Within a sentence, this is a sum of money. */
const ROUND = /^\d{1,3}0{3,}$/;
/** The end of an id that people cite it by: three characters or more with a digit, or a digit and a letter. */
const TAIL = /^(?=.*\d)(?:...|\d[A-Z]$|[A-Z]\d$)/;
const NAME = /(?<![\p{L}\d])\p{Lu}\p{Ll}+/gu;
const MAX_ID = 40;

const bare = (code: string): string => code.replace(/^#/, "").toUpperCase();

/** The words of a text that could be ids. "case 4821" is read as "#4821", and a link holds none. */
function codesIn(text: string): { code: string; before: string }[] {
  const marked = text.replace(LINK, " ").replace(pattern(String.raw`\b({case_word}) (?=\d{3})`, "giu"), "$1 #");
  return matchesIn(marked, CODE)
    .filter(([code]) => code.length <= MAX_ID)
    .map(({ 0: code, index }) => ({ code, before: marked.slice(Math.max(0, index - 20), index) }));
}

/** What the ids of one desk have in common: their first letters, or else their length and kind of characters. */
export const shapeOf = (id: string): string =>
  /^[A-Z]+-/.exec(id)?.[0] ?? `${id.length}${/[A-Z]/.test(id) ? " mixed" : " digits"}`;

/** The cases that each word has been used for. A word that fits two means neither. */
class Index {
  private readonly cases = new Map<string, Set<string>>();

  add(keys: string[], id: string): void {
    for (const key of keys) this.cases.set(key, (this.cases.get(key) ?? new Set<string>()).add(id));
  }

  rename(from: string, to?: string): void {
    for (const ids of this.cases.values()) if (ids.delete(from) && to) ids.add(to);
  }

  has(key: string): boolean {
    return Boolean(this.cases.get(key)?.size);
  }

  find(keys: string[]): string[] {
    return keys.flatMap((key) => (this.cases.get(key)?.size === 1 ? [...(this.cases.get(key) ?? [])] : []));
  }
}

interface SubjectsSetting {
  names: DeskNames;
  staff: readonly string[];
  /** The ticket's lines, whose ids count whatever their shape. */
  listed?: ReadonlyMap<string, unknown>;
  /** The desk's examples of its ids. With these, a code of another shape is no case. */
  examples?: readonly string[] | undefined;
  /** A name is known only as it is written. In some languages nearly every name is a common word too. */
  exactNames?: boolean;
}

/** Finds the cases that words point to: by id, by an id's end, by a name, or by a word from what was said of the case. */
export class Subjects {
  private readonly ids = new Set<string>();
  private readonly tails = new Index();
  private readonly names = new Index();
  private readonly topics = new Index();

  constructor(private readonly setting: SubjectsSetting) {}

  /** The ids in a text that are not yet known. `subject` is the case that its writer was speaking of. */
  newIn(text: string, subject?: string): string[] {
    const { names, listed, examples } = this.setting;
    const isListed = (code: string): boolean => Boolean(listed?.has(bare(code))) && /\d|^[^a-z]+$/.test(code);
    const codes = codesIn(text).filter(({ code, before }) => {
      if (isListed(code)) return true;
      if (examples) return examples.some((example) => shapeOf(example) === shapeOf(bare(code))) && /\d/.test(code);
      const isSum = ROUND.test(code) && /\p{L}/u.test(before);
      return ID.test(code) && !MEASURE.test(code) && !isSum && !names.parties.first(code);
    });
    const sure = codes.find(({ code }) => code.startsWith("#") || this.ids.has(bare(code)));
    const lead = subject ?? bare((sure ?? codes[0])?.code ?? "");
    // Beside a case, a code of another shape that a word introduces is an order or a product: "order 7731905 for #48213".
    const isAside = ({ code, before }: (typeof codes)[number]): boolean =>
      !isListed(code) &&
      bare(code).length !== lead.length &&
      shapeOf(bare(code)) !== shapeOf(lead) &&
      pattern(String.raw`\p{Ll} $(?<!\b(?:{and}|on|{case_word}) )|^[Oo]rder $`, "u").test(before);
    const ids = codes.filter((each) => !isAside(each)).map(({ code }) => bare(code));
    return [...new Set(ids)].filter((id) => !this.ids.has(id) && !this.tails.has(id));
  }

  add(id: string): void {
    this.ids.add(id);
    const tails = Array.from(id, (_, from) => id.slice(from)).filter((tail) => TAIL.test(tail));
    this.tails.add(tails, id);
  }

  /** All that stood for one id now stands for another, or for nothing. */
  rename(from: string, to?: string): void {
    this.ids.delete(from);
    this.tails.rename(from);
    for (const index of [this.names, this.topics]) index.rename(from, to);
    if (to) this.add(to);
  }

  /** The names in a text, other than the staff's. */
  namesIn(text: string): string[] {
    const own = this.withoutDesk(text);
    const names = matchesIn(own, NAME).filter(({ 0: word, index }) => {
      const before = own.slice(Math.max(0, index - 9), index);
      const starts = pattern(String.raw`(?:^|(?<!\b{title})[.!?]\s)\s*$`, "u").test(before);
      const beforeId = /^ \(?[\p{Lu}\d]{2}/u.test(own.slice(index + word.length, index + word.length + 4));
      const isOtherWord = pattern("^(?:{title}|{no_name})$", "u").test(word) || this.setting.staff.includes(word);
      return (!starts || beforeId) && !isOtherWord;
    });
    return names.map(([word]) => word);
  }

  /** The customers that a text names by title and name, like "Mr Haddad". */
  customersIn(text: string): { words: string; isKnown: boolean }[] {
    const titled = matchesIn(text, pattern(String.raw`(?<!\p{L}){title}\.? (\p{Lu}\p{Ll}+)`, "gu"));
    return titled
      .filter(([, name = ""]) => !this.setting.staff.includes(name))
      .map(([words, name = ""]) => ({
        words,
        isKnown: this.names.has(this.keyOf(name)) || stemsOf(name).some((stem) => this.topics.has(stem)),
      }));
  }

  /** Whose promise a text speaks of: a customer by title and name, or else by name. */
  whoseIn(text: string): string | undefined {
    return this.customersIn(text)[0]?.words ?? (this.namesIn(text).slice(0, 2).join(" ") || undefined);
  }

  /** Learns from the words that raised a case. `party` is who it waits on, whose name does not stand for it. */
  describe(id: string, text: string, party = ""): void {
    const names = this.namesIn(text)
      .filter((name) => !party.includes(name))
      .map((name) => this.keyOf(name));
    this.names.add([...names, ...names.map(unaccented)], id);
    this.topics.add(stemsOf(this.withoutDesk(text)), id);
  }

  /** The cases that a text gives by their id, or by its end. */
  cited(text: string): string[] {
    const codes = codesIn(text).map(({ code }) => bare(code));
    return [...new Set(codes.flatMap((code) => (this.ids.has(code) ? [code] : this.tails.find([code]))))];
  }

  /** The cases that a text names. Ids come before names, since they are surer. */
  named(text: string): string[] {
    const words = (text.match(/\p{L}+/gu) ?? []).map((word) => this.keyOf(word));
    return [...new Set([...this.cited(text), ...this.names.find(words)])];
  }

  /** The cases whose first description shares a word with the text, those that share most first. */
  hinted(text: string): string[] {
    const hits = this.topics.find([...new Set(stemsOf(text))]);
    const count = (id: string): number => hits.filter((each) => each === id).length;
    return [...new Set(hits)].sort((a, b) => count(b) - count(a));
  }

  /** A short name may also be a common word, so it keeps its capital. */
  private keyOf(word: string): string {
    return !this.setting.exactNames && /^[a-z]{3,}$/i.test(word) ? word.toLowerCase().replace(/e?s$|e$/, "") : word;
  }

  /** The desk's own words stand for no case. */
  private withoutDesk(text: string): string {
    const { channels, parties } = this.setting.names;
    return channels.without(parties.without(text));
  }
}
