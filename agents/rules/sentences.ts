import { linesOf, plain } from "../../ledger/index.js";

// A quotation of a few words is a name or a term. A longer one is somebody else speaking.
const QUOTED = /"[^"]{25,2000}"|“[^“”]{25,2000}”|(?<![\p{L}\d])'(?:[^']|'(?=\p{L})|(?<=s)'(?= )){25,2000}'(?!\p{L})/gu;
const PASTED = /```[^`]*```|^ ?>.*$|@ledger.*$|^(?:From:|Subject:|Dear \p{L}+,$|Kính gửi |\[BATON)[\s\S]*/gimu;
const END = /(?<=[!?;])\s|(?<=\.)(?<!\b(?:Mrs?|Ms|Dr|St|e\.g|[ap]\.m)\.)\s|, (?=(?:can|could) you )/iu;
const ASKING = /^(?:so )?(?:(?:do|should|shall|can) (?:i|we)|what|when|who|why|how|is (?:it|that)|does)\b/i;

/** The sender's own sentences: what they quote, paste or command is not their word. A question ends in its mark. */
export function sentencesOf(message: string): string[] {
  const own = plain(message).replace(/[‘’]/g, "'").replace(PASTED, "").replace(QUOTED, "");
  // "Can you move it to four?" only sounds like a question, when it is put to the drafter.
  const direct = own.replace(/^@baton\W{1,3}(?:can|could) you ([^?]*)\??/i, "$1.");
  return linesOf(direct.replace(/@(?:baton|checker)\b[,:]?/gi, ""))
    .flatMap((line) => line.split(END))
    .map((sentence) => sentence.trim())
    .filter(Boolean)
    .map((sentence) => (ASKING.test(sentence) && !/[.?!]$/.test(sentence) ? `${sentence}?` : sentence));
}

export function clausesOf(sentence: string): string[] {
  return sentence
    .split(/[,:] | [-–—] |[()]| (?=(?:but|so|(?<=\d )waiting|nhưng|nên|and (?:I|we)) |and (?:I|we)')/iu)
    .map((clause) => clause.replace(/[.!;]{1,3}$/, "").trim())
    .filter(Boolean);
}
