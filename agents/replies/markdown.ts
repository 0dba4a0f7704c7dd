import { linesOf, plain, withoutEmphasis, withoutListMarker } from "../../ledger/index.js";

/** One line of a reply. */
export interface Line {
  raw: string;
  /** Its words, with no Markdown and with plain punctuation. A table's row has its cells between bars. */
  text: string;
}

const FENCE = /^(?:`{3,}|~{3,})(?: ?[a-z]+$)?|`{3,}$/gi;
/** A horizontal rule, or the line under a table's head. */
const RULE = /^[-=_|:+ ]*$/;

function wordsOf(raw: string): string {
  const typed = raw
    .replace(/[：｜［］（）＃，]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\\(?=[[\]()#|*_.-])/g, "")
    .replace(/[【】]/g, (bracket) => (bracket === "【" ? "[" : "]"));
  const unmarked = withoutEmphasis(withoutListMarker(typed.trim().replace(/^(?:> ?)*(?:#{1,6} )?/, "")));
  const text = withoutListMarker(unmarked)
    .replace(/^\[[ x]\] /i, "")
    .replace(/(?<![\p{L}\d_])_|_(?![\p{L}\d_])/gu, "")
    .replace(/^\||\|$/g, "")
    .trim();
  return RULE.test(text) ? "" : text;
}

/** A reply's lines without its code fences. An odd number of those suggests that the reply was cut off. */
export function readLines(reply: string): { lines: Line[]; openFence: boolean } {
  let fences = 0;
  const lines = linesOf(plain(reply)).map((line): Line => {
    const raw = line.trim().replace(FENCE, () => {
      fences++;
      return "";
    });
    return { raw, text: wordsOf(raw) };
  });
  return { lines, openFence: fences % 2 === 1 };
}
