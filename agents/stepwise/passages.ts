import type { Desk } from "../chat/desk.js";
import { has, pattern } from "../chat/lexicon.js";
import { QUOTE_MARK, splitSentences, withoutQuotes } from "../chat/sentences.js";
import type { Subjects } from "../chat/subjects.js";
import type { Wall } from "../chat/times.js";
import type { SceneMessage } from "../scene.js";
import type { Cases } from "./cases.js";
import type { Questions } from "./questions.js";

/** A part of one message that is about the same cases. */
interface Passage {
  /** The cases that it names. It may name none. */
  ids: string[];
  /** The sender's own words. */
  text: string;
  /** The same, with what they quote or paste. */
  whole: string;
}

/** One reading of a chat, with the cases that it has found so far. */
export interface Reading {
  cases: Cases;
  desk: Desk;
  questions: Questions;
}

/** A passage as it is being read. */
export interface Heard extends Passage, Reading {
  source: SceneMessage;
  said: Wall;
  /** Its sender hands over, and so takes no case. */
  leaving: boolean;
}

/** A sentence, or its clauses when they speak of different cases. */
function partsOf(sentence: string, named: (text: string) => string[]): string[] {
  if (named(sentence).length < 2) return [sentence];
  const clauses = sentence.split(pattern("(?<=,) | (?=(?:{and}|{but}) )"));
  const isList = clauses.some(
    (clause) => named(clause).length > 0 && clause.replace(/^and /i, "").split(" ").length < 3,
  );
  return isList ? [sentence] : clauses;
}

/** Splits a message where it turns to another case. Words that name none stay with the case before them, or the first. */
export function passagesOf(message: string, subjects: Subjects): Passage[] {
  const { own, quotes } = withoutQuotes(message);
  const known = (text: string): string[] =>
    subjects.named(text.replace(pattern(String.raw`{cue_likened} #?[\p{L}\d-]+`, "giu"), ""));
  const named = (text: string): string[] => {
    const fresh = subjects.newIn(text);
    return fresh.length > 0 ? fresh : known(text);
  };
  const passages: { ids: string[]; parts: string[] }[] = [];
  for (const part of splitSentences(own).flatMap((sentence) => partsOf(sentence, named))) {
    if (!part) continue;
    const last = passages.at(-1);
    // While a case is being raised, a name that another case shares is no turn to that one.
    const raising = last?.ids.some((id) => subjects.newIn(id).length > 0) && !/\d{3}/.test(part);
    // Nor is a code of another shape deep in the sentence, such as an order number.
    const fresh = subjects.newIn(part, last?.ids[0]);
    let ids = fresh.length > 0 || raising ? fresh : known(part);
    if (ids.length === 0 && !raising && last?.ids.length) {
      ids = subjects.hinted(part.match(/\bthe \p{L}+/giu)?.join(" ") ?? "").slice(0, 1);
    }
    // A question about a case does not take in the words before it.
    const loose = last?.ids.length === 0 && (ids.length === 0 || !has(last.parts.join(" "), "{no_id}"));
    const joins = loose && (fresh.length > 0 || !part.endsWith("?"));
    const apart = last?.ids.length && ids.length === 0 && has(part, "{no_id}");
    if (last && !apart && (joins || ids.every((id) => last.ids.includes(id)))) {
      last.parts.push(part);
      if (last.ids.length === 0) last.ids = ids;
    } else passages.push({ ids, parts: [part] });
  }
  return passages.map(({ ids, parts }) => {
    const text = parts.join(" ");
    return {
      ids,
      whole: text.replaceAll(QUOTE_MARK, () => quotes.shift() ?? ""),
      text: text.replaceAll(QUOTE_MARK, "…"),
    };
  });
}
