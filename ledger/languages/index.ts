import { en, type LanguageTable } from "./en.js";
import { vi } from "./vi.js";

export type { LanguageTable };

/** Every language that a desk can have. docs/architecture.md says how to add one. */
export const LANGUAGES = { en, vi } satisfies Record<string, LanguageTable>;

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
