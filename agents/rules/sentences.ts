import { linesOf, plain } from "../../ledger/index.js";

// A quotation of a few words is a name or a term. A longer one is somebody else speaking.
const QUOTED = /"[^"]{25,2000}"|“[^“”]{25,2000}”|(?<![\p{L}\d])'(?:[^']|'(?=\p{L})){25,2000}'(?!\p{L})/gu;
const PASTED = /```[^`]*```|^ ?>.*$|^(?:From|Subject|Dear|Từ|Kính gửi)[: ][\s\S]*/gmu;
const END = /(?<=[!?;])\s|(?<=\.)(?<!\b(?:Mrs?|Ms|Dr|St|e\.g|[ap]\.m)\.)\s/iu;

/** The sender's own sentences: what they quote or paste is not their word. */
export function sentencesOf(message: string): string[] {
  const own = plain(message).replace(/[‘’]/g, "'").replace(PASTED, "").replace(QUOTED, "");
  return linesOf(own.replace(/(?<![\p{L}\d])@(?:baton|checker)\b[,:]?/giu, ""))
    .flatMap((line) => line.split(END))
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export function clausesOf(sentence: string): string[] {
  return sentence
    .split(/[,:] | [-–—] |[()]| (?=(?:but|so|nhưng|nên) )/iu)
    .map((clause) => clause.replace(/[.!;]{1,3}$/, "").trim())
    .filter(Boolean);
}
