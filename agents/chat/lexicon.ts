import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { LANGUAGE_CODES, type Language, lexiconOf, matchesIn } from "../../ledger/index.js";
import { PACKAGE_ROOT } from "../package.js";
import { Vocabulary } from "../room.js";

const Table = z.strictObject({
  channels: Vocabulary.default({}),
  actions: Vocabulary.default({}),
  customer: z.array(z.string()).default([]),
  words: z.record(z.string(), z.string()),
});
export type Table = z.infer<typeof Table>;

/** Each language's file in `agents/lexicon/`. */
export const TABLES = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [
    code,
    Table.parse(parse(readFileSync(join(PACKAGE_ROOT, "agents", "lexicon", `${code}.yaml`), "utf8"))),
  ]),
) as Record<Language, Table>;

export const { pattern, words } = lexiconOf(Object.values(TABLES).map((table) => table.words));

/** Whether the text has any of these words, as in `has(text, "{closed}")`. */
export const has = (text: string, template: string): boolean => words(template).test(text);

export const wordsOf = (text: string): string[] => text.match(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu) ?? [];

/** The telling words of a text, without their English endings. */
export const stemsOf = (text: string): string[] =>
  wordsOf(text.toLowerCase())
    .filter((word) => !pattern(String.raw`\d|^[a-z]{1,2}$|^{common}$`).test(word))
    .map((word) => word.replace(/(?<=...)(?:ing|ed|es|e|s)$/, ""));

const MONEY = String.raw`(?:[$£€₹]|\b[A-Z]{3} )(\d[\d,]{0,12})
  (?<![\d.,])(\d[\d.,]{0,12}) ?(?:({million})|({thousand})|{currency})(\d)?(?!\p{L})`;

/** The sums of money in a text. "2tr5" is 2,500,000. */
export function amountsIn(text: string): number[] {
  return matchesIn(text, pattern(MONEY, "gu")).map(([, prefixed, sum = "", million, thousand, tenths = "0"]) => {
    const whole = Number((prefixed ?? sum).replace(/[.,](?=\d{3}|$)/g, "").replace(",", "."));
    return (whole + Number(tenths) / 10) * (million ? 1e6 : thousand ? 1e3 : 1);
  });
}
