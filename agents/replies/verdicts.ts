import { findTimes } from "../../ledger/index.js";

const NO_FAULT =
  "no (?:issues?|problems?|faults?|findings?|errors?|discrepanc(?:y|ies)|mismatch|concerns?|changes? (?:is )?needed|action needed)(?: (?:found|here|detected|to report|with it))?|nothing (?:wrong|to (?:report|flag))|not a (?:fault|finding|problem)|không (?:có )?(?:vấn đề|lỗi|sai sót)(?: gì)?";
const FINE =
  "(?:ok|okay|fine|good|right|correct|accurate|clean|consistent|verified|passe[sd]|pass|in order|up to date|checks out|match(?:es)?|agrees?|đúng|khớp|ổn|chính xác)(?: (?:with |với )?(?:the )?(?:latest )?(?:chat|ticket|messages?|conversation|msg#\\d+|tin nhắn|phiếu)| as (?:is|written|listed)| rồi)?";
const FILLER =
  "(?:so|and|thus|therefore|which|this|that|it|the|ticket|line|entry|case|everything|all|fields|details|is|are|looks?|seems?|also|still|phiếu|đã|đều)(?:'s)? ";

/** "Looks fine" speaks of the whole case, and "the channel is fine" may speak of a part. */
const WHOLLY_FINE = new RegExp(`^(?:${FILLER})*(?:${FINE}|${NO_FAULT}|none|n/a)$`, "iu");
const PARTLY_FINE = new RegExp(`(?:^| )(?:${FINE}|${NO_FAULT})$`, "iu");

const wordFrom = (words: string): RegExp => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, "iu");
const FAULT = wordFrom(
  "wrong(?!-)|incorrect|should|must|differs?|missing|outdated|stale|sai|thiếu|(?:not|n't|no longer|không|chưa) (?:\\p{L}+ )?(?:match|agree|right|correct|fine|ok|consistent|khớp|đúng)",
);
const CONTRAST = wordFrom(
  "but|however|except|although|while|whereas|instead|otherwise|other|only|now|moved|changed|closed|not|cannot|\\p{L}+n't|wants|asked|nhưng|dời|đổi",
);

/** Whether what a checker wrote of a case says only that it is fine. */
export function saysFine(words: string): boolean {
  const text = words.replace(/[✓✔✅👍]\ufe0f?/gu, ". ok.").replace(/\(?source: [^)]*\)?/gi, "");
  const clauses = text.split(/[.;,!—–()[\]|→]|: | - /).flatMap((clause) => clause.trim() || []);
  const rest = clauses.filter((clause) => !WHOLLY_FINE.test(clause)).join(". ");
  if (FAULT.test(rest) || text.includes("?")) return false;
  // A last word of "fine" settles whatever was weighed before it.
  if (WHOLLY_FINE.test(clauses.at(-1) ?? "")) return true;
  const times = new Set(findTimes(rest).map(({ time }) => time));
  const approves = clauses.some((clause) => PARTLY_FINE.test(clause) || WHOLLY_FINE.test(clause));
  return approves && !CONTRAST.test(rest) && times.size <= 1;
}

const CLEAN = wordFrom(
  "no findings|ticket v\\d+ matches|(?:phiếu|ticket|bản)(?: bàn giao)? v\\d+ (?:đã |hoàn toàn )?(?:khớp|trùng khớp)|không (?:có )?phát hiện(?: (?:lỗi|sai sót|vấn đề))?(?: nào| gì)?(?=[.!]|$)",
);
const QUOTATION = /"[^"]*"|“[^”]*”|«[^»]*»|(?<!\p{L})['‘][^'’]*['’](?!\p{L})/gu;
const NOT_ASSERTED = wordFrom(
  "not|\\p{L}+n['’]t|cannot|unable|never|if|unless|whether|when|would|reply|write|say|said|says|respond|output|asks?|told|nếu|không|chưa|trả lời|viết|nói",
);
const QUALIFIED = wordFrom(
  "if|unless|except|but|other than|apart from|besides|only|would|is (?:not|wrong)|does not|nếu|nhưng|trừ|ngoài|một phần|không|chưa",
);

/**
 * Where a line gives the verdict "No findings" as its own, the words that follow that in the sentence.
 * A quotation, a negation, a condition or an echo of the prompt is no verdict.
 */
export function afterCleanVerdict(line: string): string | undefined {
  for (const sentence of line.replace(QUOTATION, '"').split(/(?<=[.!?]) /)) {
    const found = CLEAN.exec(sentence);
    if (!found) continue;
    const clause =
      sentence
        .slice(0, found.index)
        .split(/, so |; /)
        .at(-1) ?? "";
    const after = sentence.slice(found.index + found[0].length);
    if (!NOT_ASSERTED.test(clause) && !QUALIFIED.test(after) && !after.includes("?")) return after;
  }
  return undefined;
}

/** Whether a line objects to the ticket in so many words, like "However, SR-1 should be at 16:45". */
export const objects = (line: string): boolean =>
  line.split(/(?<=[.!?]) /).some((sentence) => /^(?:however|but|except)\b/i.test(sentence) && FAULT.test(sentence));
