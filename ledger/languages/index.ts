import * as all from "./all.js";
import type { LanguageTable } from "./en.js";

export type { LanguageTable };

export const LANGUAGES = { ...all } satisfies Record<string, LanguageTable>;
export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The words that `pick` takes from each language's table, as the alternatives of a regular expression. */
export const inAnyLanguage = (pick: (table: LanguageTable) => readonly string[]): string =>
  Object.values(LANGUAGES)
    .flatMap(pick)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");

export type Values = Record<string, string | number | undefined>;

/** Puts a value in place of each `{name}`. */
export const fill = (template: string, values: Values): string =>
  template.replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));

/** Patterns made of every language's words. In a template, `{name}` stands for those words, and a line break for `|`. */
export interface Lexicon {
  pattern(template: string, flags?: string): RegExp;
  /** Matches whole words only. */
  words(template: string, flags?: string): RegExp;
}

const LONG_PATTERN = 700;

/** `wordStart` is what may not stand before a word. Words that no table has match nothing. */
export function lexiconOf(tables: readonly Record<string, string>[], wordStart = String.raw`(?<![\p{L}\d])`): Lexicon {
  const expand = (template: string): string =>
    template.replace(/\s*\n\s*/g, "|").replace(/\{([a-z_]+)\}/g, (_, name: string) => {
      const all = tables.flatMap((table) => (table[name] ? [expand(`(?:${table[name]})`)] : []));
      return `(?:${all.join("|") || "(?!)"})`;
    });
  const compiling = (before: string, after: string): Lexicon["pattern"] => {
    const made: Record<string, Map<string, RegExp>> = {};
    return (template, flags = "iu") => {
      const known = made[flags]?.get(template);
      if (known) return known;
      const regex = new RegExp(expand(before + template + after), flags);
      // V8 first compiles a pattern to bytecode, which is slow for a long one, unless its first text is this long.
      if (regex.source.length > LONG_PATTERN) " ".repeat(1000).search(regex);
      made[flags] = (made[flags] ?? new Map()).set(template, regex);
      return regex;
    };
  };
  return { pattern: compiling("", ""), words: compiling(`${wordStart}(?:`, String.raw`)(?![\p{L}\d])`) };
}

export type Phrase = keyof LanguageTable["ledger"];

export const phrase = (language: Language, name: Phrase, values: Values = {}): string =>
  fill(LANGUAGES[language].ledger[name], values);
