import { findTimes } from "../../ledger/index.js";
import { has, pattern, words } from "../chat/lexicon.js";

/** "Looks fine" speaks of the whole case, and "the channel is fine" may speak of a part. */
const WHOLLY_FINE = pattern("^(?:{filler}(?:'s)? )*(?:{fine}(?: {after_fine})?|{no_fault}|none|n/a)$");
const PARTLY_FINE = pattern("(?:^| )(?:{fine}(?: {after_fine})?|{no_fault})$");
const FAULT = words("{fault}");

/** Whether what a checker wrote of a case says only that it is fine. */
export function saysFine(said: string): boolean {
  const text = said.replace(/[✓✔✅👍]\ufe0f?/gu, ". ok.").replace(/\(?source: [^)]*\)?/gi, "");
  const clauses = text.split(/[.;,!—–()[\]|→]|: | - /).flatMap((clause) => clause.trim() || []);
  const rest = clauses.filter((clause) => !WHOLLY_FINE.test(clause)).join(". ");
  if (FAULT.test(rest) || text.includes("?")) return false;
  // A last word of "fine" settles whatever was weighed before it.
  if (WHOLLY_FINE.test(clauses.at(-1) ?? "")) return true;
  const times = new Set(findTimes(rest).map(({ time }) => time));
  const approves = clauses.some((clause) => PARTLY_FINE.test(clause) || WHOLLY_FINE.test(clause));
  return approves && !has(rest, "{contrast}") && times.size <= 1;
}

const QUOTATION = /"[^"]*"|“[^”]*”|«[^»]*»|(?<!\p{L})['‘][^'’]*['’](?!\p{L})/gu;
/**
 * Where a line gives the verdict "No findings" as its own, the words that follow that in the sentence.
 * A quotation, a negation, a condition or an echo of the prompt is no verdict.
 */
export function afterCleanVerdict(line: string): string | undefined {
  for (const sentence of line.replace(QUOTATION, '"').split(/(?<=[.!?]) /)) {
    const found = words("{clean}").exec(sentence);
    if (!found) continue;
    const clause =
      sentence
        .slice(0, found.index)
        .split(/, so |; /)
        .at(-1) ?? "";
    const after = sentence.slice(found.index + found[0].length);
    if (!has(clause, "{not_asserted}") && !has(after, "{qualified}") && !after.includes("?")) return after;
  }
  return undefined;
}

/** Whether a line objects to the ticket in so many words, like "However, SR-1 should be at 16:45". */
export const objects = (line: string): boolean =>
  line.split(/(?<=[.!?]) /).some((sentence) => /^(?:however|but|except)\b/i.test(sentence) && FAULT.test(sentence));
