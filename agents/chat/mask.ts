import { LRUCache } from "lru-cache";
import { matchesIn } from "../../ledger/index.js";
import { has, pattern } from "./lexicon.js";
import { phonesIn } from "./phones.js";

/** Each placeholder's word. "phone" and "email" name channels, so a reader would take them for the promise. */
const KINDS = {
  key: "key or token",
  password: "password or code",
  address: "email address",
  account: "bank account",
  card: "card detail",
  number: "phone number",
};
type Kind = keyof typeof KINDS;

const PLACEHOLDER = new RegExp(String.raw`\[(?:${Object.keys(KINDS).join("|")}) [A-Z]+\]`, "g");
/** The start of a word that is not a placeholder's own. */
const START = String.raw`(?<![\p{L}\d]|\[(?=[a-z]+ [A-Z]{1,3}\]))`;
/** A number that its wording shows to be a case id, an order or the like. */
const NAMED_ID = String.raw`(?:${START}(?!{account_is}){id_is}:? #?|(?<!{phone} ?)#)(\d[\d-]{5,40})
  ^(\d[\d-]{5,40}) \| promise`;
/** Up to six words between a name and its value, as in "the password for Lee is". */
const THEN = String.raw`(?<words>(?: [^\s,.;:=]{1,40}){0,6}?)(?<link>\*{0,2} ?(?<!\d)[:=]\*{0,2} {0,4}| (?:-|[-=]>|→) |['’]s | {is}:? )`;
const NO_AMOUNT_OR_DATE = String.raw`(?![\d.,]+ ?(?:\p{Sc}|(?:{money_word}|mah)(?!\p{L}))|\d{4}-\d\d-\d|\d\d?[./-]\d\d?[./-]20\d\d)`;
const WORD_END = String.raw`(?=["'”\x60]?(?:[.,;)]*(?<ends>\n|$)|[.,;)]* ))`;
const FIRST_WORD = /(?<![\p{L}\d-])[\p{L}\d]+/gu;
const TIME_OR_ID =
  /^(?:\d\d?(?:[:.h]\d\d|h)?(?:[ap]m)?|[\d/.-]{4,10}(?<=[/.-]\d+)|#\w+|[A-Z]{1,8}(?:-\d+)+|[A-Z]{2,5}\d{5,})$/;

function hasCardChecksum(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  return digits.reduce((sum, digit, at) => sum + (at % 2 ? (2 * digit) % 9 || digit : digit), 0) % 10 === 0;
}

function hasIbanChecksum(iban: string): boolean {
  const turned = [...iban.replaceAll(" ", "").replace(/^(.{4})(.*)/, "$2$1")];
  return BigInt(turned.map((sign) => Number.parseInt(sign, 36)).join("")) % 97n === 1n;
}

function isPassword(value: string, { words, link, ends }: Record<string, string | undefined>): boolean {
  const isTimeOrId = value.split("/").every((part) => TIME_OR_ID.test(part)) || TIME_OR_ID.test(value);
  if (isTimeOrId || value.length < 4 || /^\(|^\d\d?(?::\d\d|-?\p{L}{3}(?:-|$))|^\d{4}-\d\d-/u.test(value)) return false;
  if (/^\d+$/.test(value)) return !words && link !== undefined;
  const plain = /^\p{Lu}?\p{Ll}+(?:['’-]\p{Ll}+)?[!?:]*$|^\p{Lu}+$/u.test(value);
  if (words) return !plain && /[^\p{L}'’-]/u.test(value) && !/^[A-Z]+\d+$/.test(value);
  return !plain || (/[:=]/.test(link ?? "") && ends !== undefined);
}

/** "Tiger#4410", "Blue42sky" and "Maple786" are hardly anything else, while "Windows11" and "Office365" are names. */
const isStrong = (value: string): boolean =>
  [/\d/, /[a-z]/, /[!#$%&*@_]|[A-Z].*[a-z](?:\d+[a-z]|(?!365)\d{3})/].every((sign) => sign.test(value));

const isRandom = (value: string): boolean => [/\d/, /[a-z]/, /[A-Z]/].every((sign) => sign.test(value));

/** Each finds a `value`, and may ask more of it. A rule that comes first hides its values from the rest. */
const RULES: [Kind, string, ((value: string, groups: Record<string, string>, text: string) => boolean)?][] = [
  ["key", "(?<value>-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(?:-----END [A-Z ]*-----|$))"],
  ["password", String.raw`://[^\s/:@]{1,80}:(?<value>[^\s/@]{1,200})(?=@)`],
  [
    "key",
    String.raw`[?&#][\w-]{0,30}(?:token|key|code|sig|signature|auth|secret|password|pwd|otp|session)=(?<value>[^\s&#)>"]{6,})`,
  ],
  [
    "key",
    String.raw`https?://\S{0,200}?(?:reset|verify|invite|magic|confirm|activate|login|token|hooks)\S{0,80}?[/=](?<value>(?=[\w.-]*\d)[\w-][\w.-]{10,}[\w-])(?!/?\w)`,
    (value) => !TIME_OR_ID.test(value),
  ],
  [
    "key",
    String.raw`${START}(?<value>(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w.-]{14,}[\w-])`,
    (value) => /[\d_]/.test(value) || /^[A-Z]{20}$/.test(value),
  ],
  ["key", String.raw`${START}{key}(?:${THEN}| )["'\x60]?(?<value>(?=[\w+/=.~-]*\d)[\w+/=.~-]{15,}[\w=])`],
  ["key", String.raw`(?<![\w+-])(?<value>[\w+]{32,}=*)`, isRandom],
  [
    "address",
    String.raw`(?<![\p{L}\d_%+-])(?<value>[\p{L}\d_%+-][\p{L}\d._%+'-]{0,63}(?:[@＠]|%40)(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24})`,
  ],
  ["password", String.raw`${START}{password}(?::| =| {is})? ["“\x60](?<value>[^"“”\x60\n[]{4,80})["”\x60]`],
  [
    "password",
    String.raw`(?<=${START}{password}(?:${THEN}| )["'“\x60]?)(?<value>[^\s"'“”\x60[*]\S{0,200}?)${WORD_END}`,
    isPassword,
  ],
  [
    "password",
    String.raw`(?<![^\s"'“\x60(])(?!(?:msg|{id_is})#?\d)(?<value>[a-z\d][\w!#$%&*@+?-]{7,63})${WORD_END}`,
    (value, _, text) => isStrong(value) && has(text, "{password}|{login}"),
  ],
  [
    "password",
    String.raw`${START}{secret_code}(?: code| number|, the code)?(?:${THEN}| ?# ?| )${NO_AMOUNT_OR_DATE}(?<value>\d{3}[ -]\d{3}|\d{4}-\d{4}|\d{3,8})(?![\p{L}\d:])`,
    // Further off, a number may be the case or the time of "OTP issue: 48213" or "PIN letter moved to 1700".
    (_, { words, link }) => !words || (has(String(link), "{is_value}") && !has(words, "{id_is}|{no_code}")),
  ],
  [
    "account",
    String.raw`${START}(?<value>[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: \d[A-Z\d]{0,2}(?![:\d]))?))(?![\p{L}\d])`,
    hasIbanChecksum,
  ],
  [
    "card",
    String.raw`(?<![\p{L}\d#/-])(?<value>[2-6]\d{3}(?:\d{9,15}|(?:[\s.-]{1,3}\d{4}){3}|[\s.-]{1,3}\d{6}[\s.-]{1,3}\d{4,5}))(?![\p{L}\d])`,
    hasCardChecksum,
  ],
  ["card", String.raw`${START}{expires}:? (?<value>\d\d/(?:20)?\d\d)(?![\d/])`, (_, __, text) => has(text, "{card}")],
  ["card", String.raw`\[card [A-Z]+\][ ,]+(?<value>(?:0\d|1[0-2])/(?:20)?[2-4]\d(?:[ ,]+\d{3,4})?)(?![\d/:])`],
  [
    "account",
    String.raw`${START}{account_is}(?: \p{L}+){0,3}?:? ?${NO_AMOUNT_OR_DATE}(?<value>\d(?:\d|[ .-](?=\d\d(?!:))){5,23})`,
  ],
  [
    "account",
    String.raw`${START}{account}(?: \p{L}+){0,2}?:? ${NO_AMOUNT_OR_DATE}(?<value>\d{6,20})`,
    (value, _, text) => has(text, "{bank}") && !/^[1-9]\d{2,4}000$/.test(value),
  ],
];

/** The fields of a scene or an event that hold people's words. */
const WORDS = /^(?:text|content|promise|waiting|ticket|why|remarks)$/;

function withWords<T>(value: T, change: (text: string) => string, key = "text"): T {
  if (typeof value === "string") return (WORDS.test(key) ? change(value) : value) as T;
  if (Array.isArray(value)) return value.map((each) => withWords(each, change, key)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, withWords(each, change, name)])) as T;
}

/** A, B, …, Z, AA. Digits could pass for a time or the end of an id. */
const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

const shapeOf = (id: string): string => id.replace(/(?<!^)\d/g, "0");

/** Replaces the private values of one chat with placeholders. One value always gets the same one. */
export class Masker {
  /** The texts with a long number that could be an id as well as a phone number, and so stayed. */
  readonly doubtful = new Set<string>();
  /** The masked values, by their first word. They are masked wherever they stand again, with or without a clue. */
  private readonly seen = new Map<string, [string, Kind][]>();
  private readonly ids = new Set<string>();
  private readonly placeholders = new Map<Kind, Map<string, string>>();
  private readonly values = new Map<string, string>();
  /** A live room's agents read each message again at every turn. */
  private readonly done = new LRUCache<string, string>({ maxSize: 20_000, sizeCalculation: () => 1 });

  /** `examples` are the desk's case ids. */
  constructor(private readonly examples: readonly string[] = []) {}

  /** A number that any text calls an id is one throughout. */
  private learn(text: string): string {
    for (const [, named, listed] of /\d{3}/.test(text) ? matchesIn(text, pattern(NAMED_ID, "gimu")) : []) {
      const id = String(named ?? listed);
      if (this.ids.has(id) || has(text, "{bank}")) continue;
      this.ids.add(id);
      this.done.clear();
    }
    return text;
  }

  /** Masks a text, or the words anywhere in a scene or an event. */
  mask<T>(value: T): T {
    withWords(value, (text) => (this.done.has(text) ? text : this.learn(text)));
    return withWords(value, (text) => {
      const masked = this.done.get(text) ?? this.masked(text);
      this.done.set(text, masked);
      return masked;
    });
  }

  /** Puts the values back, for the people who typed them. */
  restore<T>(value: T): T {
    return withWords(value, (text) => text.replace(PLACEHOLDER, (found) => this.values.get(found) ?? found));
  }

  /** One line for the output, if anything was masked. */
  summary(): string[] {
    const counts = [...this.placeholders].map(([kind, { size }]) => `${KINDS[kind]}: ${size}`);
    return counts.length > 0 ? [`Masked ${this.values.size} (${counts.join(", ")}).`] : [];
  }

  private masked(original: string): string {
    const isId = (word: string): boolean =>
      this.ids.has(word) || this.examples.some((example) => shapeOf(example) === shapeOf(word));
    let text = original;
    for (const { 0: word, index } of matchesIn(original, FIRST_WORD).reverse()) {
      const isHere = (value: string): boolean =>
        text.startsWith(value, index) && !/^[\p{L}\d]/u.test(text.charAt(index + value.length));
      const [value, kind] = this.seen.get(word)?.find(([each]) => isHere(each)) ?? [];
      if (value && kind && !isId(value)) text = this.replaced(text, kind, [[index, index + value.length]]);
    }
    for (const [kind, form, holds] of RULES) {
      const spans = matchesIn(text, pattern(form, "dgiu")).flatMap(({ groups = {}, indices }) => {
        const { value = "" } = groups;
        return !isId(value) && (holds?.(value, groups, original) ?? true)
          ? [indices?.groups?.value as [number, number]]
          : [];
      });
      text = this.replaced(text, kind, spans);
    }
    const { spans, doubtful } = phonesIn(text, isId);
    if (doubtful > 0) this.doubtful.add(original);
    return this.replaced(text, "number", spans);
  }

  private remember(placeholder: string, value: string, kind: Kind): void {
    this.values.set(placeholder, value);
    const [first] = value.match(FIRST_WORD) ?? [];
    // A short code could as well be a time or the end of an id.
    if (!first || value.length < 7 || !value.startsWith(first)) return;
    if (!this.seen.get(first)?.push([value, kind])) this.seen.set(first, [[value, kind]]);
    this.done.clear();
  }

  private replaced(text: string, kind: Kind, spans: readonly [number, number][]): string {
    let [masked, end] = ["", 0];
    for (const [from, to] of spans) {
      const [value, known] = [text.slice(from, to), this.placeholders.get(kind) ?? new Map<string, string>()];
      const same = /^(?:key|password)$/.test(kind)
        ? value
        : value.toLowerCase().replace(/^[\d\W]+$/, (digits) => digits.replace(/\D/g, ""));
      const placeholder = known.get(same) ?? `[${kind} ${lettersOf(known.size)}]`;
      if (!known.has(same)) this.remember(placeholder, value, kind);
      this.placeholders.set(kind, known.set(same, placeholder));
      [masked, end] = [masked + text.slice(end, from) + placeholder, to];
    }
    return masked + text.slice(end);
  }
}

/** Whether a sender goes by a phone number or an address, as a contact that nobody saved does. */
export const isContact = (name: string): boolean =>
  /^[+(\d][\d ()\u2011.-]{6,}$/.test(name) || new Masker().mask(name) !== name;
