import { plain } from "../../ledger/index.js";
import type { SceneMessage } from "../scene.js";
import type { Wall } from "../text/when.js";
import { LIKENED, NO_ID } from "./cues.js";
import type { Desk } from "./desk.js";
import type { Questions } from "./questions.js";
import type { Subjects } from "./subjects.js";
import type { Listed } from "./ticket.js";

/** A stretch of one message that is about the same cases. */
export interface Passage {
  /** The cases that it names. It may name none. */
  ids: string[];
  /** The sender's own words. */
  text: string;
  /** The same, with what they quote or paste. */
  whole: string;
}

/** A passage as it is being read. */
export interface Heard {
  text: string;
  source: SceneMessage;
  said: Wall;
  /** Its sender hands over, and so takes no case. */
  leaving: boolean;
  desk: Desk;
  listed: Map<string, Listed>;
  /** The ids that people have added to the ticket themselves. */
  added: ReadonlySet<string>;
  questions: Questions;
}

// A quotation of a few words is a name or a term. A longer one is somebody else speaking.
const QUOTED =
  /"[^"]{25,2000}"|“[^“”]{25,2000}”|(?<![\p{L}\d])'(?:[^']|'(?=\p{L})|(?<=s)'(?= )){25,2000}'(?!\p{L})|```[^`]*```|(?:^ ?>.*\n?)+|^(?:From:|Subject:|Dear \p{L}+,$|Kính gửi |\[BATON)[\s\S]*/gmu;
const END = /(?<=[!?;])\s|(?<=\.)(?<!\b(?:Mrs?|Ms|Dr|St|e\.g|[ap]\.m)\.)\s|\n/u;
/** Stands in for a quotation while the message is split. No chat has this private-use character. */
const MARK = "\ue000";

/** A sentence, or its clauses when they speak of different cases. */
function partsOf(sentence: string, named: (text: string) => string[]): string[] {
  if (named(sentence).length < 2) return [sentence];
  const clauses = sentence.split(/(?<=,) | (?=(?:and|but|còn|nhưng) )/iu);
  const isList = clauses.some(
    (clause) => named(clause).length > 0 && clause.replace(/^and /i, "").split(" ").length < 3,
  );
  return isList ? [sentence] : clauses;
}

const shapeOf = (id: string): string => id.replace(/[A-Z\d]/g, "x");

function isAside(id: string, part: string, subject: string | undefined): boolean {
  const before = part.slice(0, part.toUpperCase().indexOf(id));
  const first = subject ?? before.match(/[A-Z\d-]*\d[A-Z\d-]{3,}/)?.[0];
  return (
    first !== undefined &&
    shapeOf(first) !== shapeOf(id) &&
    /\p{Ll}+ (?:#|is )?$/u.test(before) &&
    !/\b(?:and|also|on|plus|và|thêm) $/iu.test(before)
  );
}

/** Splits a message where it turns to another case. Words that name none stay with the case before them, or the first. */
export function passagesOf(message: string, subjects: Subjects): Passage[] {
  const quotes: string[] = [];
  const marked = plain(message.replaceAll(MARK, ""))
    .replace(/[‘’]/g, "'")
    .replace(QUOTED, (quote) => {
      quotes.push(quote.trim());
      return `${MARK} `;
    })
    .replace(/@(?:baton|checker)\b[,:]?/gi, "");
  const known = (text: string): string[] => subjects.named(text.replace(LIKENED, ""));
  const named = (text: string): string[] => {
    const fresh = subjects.newIn(text);
    return fresh.length > 0 ? fresh : known(text);
  };
  const passages: { ids: string[]; parts: string[] }[] = [];
  for (const part of marked.split(END).flatMap((sentence) => partsOf(sentence.trim(), named))) {
    if (!part) continue;
    const last = passages.at(-1);
    // While a case is being raised, a name that another case shares is no turn to that one.
    const raising = last?.ids.some((id) => subjects.newIn(id).length > 0) && !/\d{3}/.test(part);
    // Nor is a code of another shape deep in the sentence, such as an order number.
    const fresh = subjects.newIn(part).filter((id) => !isAside(id, part, last?.ids[0]));
    let ids = fresh.length > 0 ? fresh : raising ? [] : known(part);
    if (ids.length === 0 && !raising && last?.ids.length) {
      ids = subjects.hinted(part.match(/\bthe \p{L}+/giu)?.join(" ") ?? "").slice(0, 1);
    }
    // A question about a case does not take in the words before it.
    const loose = last?.ids.length === 0 && (ids.length === 0 || !NO_ID.test(last.parts.join(" ")));
    const joins = loose && (fresh.length > 0 || !part.endsWith("?"));
    const apart = last?.ids.length && ids.length === 0 && NO_ID.test(part);
    if (last && !apart && (joins || ids.every((id) => last.ids.includes(id)))) {
      last.parts.push(part);
      if (last.ids.length === 0) last.ids = ids;
    } else passages.push({ ids, parts: [part] });
  }
  return passages.map(({ ids, parts }) => {
    const text = parts.join(" ");
    return { ids, whole: text.replaceAll(MARK, () => quotes.shift() ?? ""), text: text.replaceAll(MARK, "…") };
  });
}
