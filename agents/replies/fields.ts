import { type CaseLine, sameName } from "../../ledger/index.js";
import { pattern } from "../chat/lexicon.js";

const NOTHING = "[-–—]+|{nothing}";
const UNKNOWN = String.raw`\?+|{unknown}`;
const REMARK = String.raw`(?: \(.*\)|(?:,| [-–—]) .*)`;

const absent = (words: string, remark: string): RegExp =>
  pattern(String.raw`^\(?(?:${words})(?: yet| promised| made)?\)?\.?${remark}$`);

const ABSENT = {
  // "? (maybe 15:00)" and "none, but call at 15:00" stay as they are, so that no time is lost here.
  promise: absent(NOTHING, String.raw`(?: \(\D*\))?`),
  waiting: absent(`${NOTHING}|${UNKNOWN}`, String.raw`(?: \(.*\))?`),
  owner: absent(`${NOTHING}|${UNKNOWN}`, `${REMARK}?`),
};

/** "Sam (not yet claimed)" is Sam. "Sam (or Nora)" is left alone. */
function ownerIn(written: string, people: readonly string[]): string | null {
  const isPerson = (name: string): boolean => people.some((person) => sameName(person, name));
  if (isPerson(written)) return written;
  if (ABSENT.owner.test(written)) return null;
  const name = written.replace(new RegExp(`${REMARK}$|\\.$`), "");
  const others = written.slice(name.length).match(/\p{L}+/gu) ?? [];
  return isPerson(name) && !others.some((word) => isPerson(word) && !sameName(word, name)) ? name : written;
}

/** A case with the everyday ways to say "nothing" or to name a person reduced to the ledger's own. */
export function withPlainFields<Line extends CaseLine>(line: Line, people: readonly string[]): Line {
  const { promise, waiting, owner } = line;
  return {
    ...line,
    promise: promise === null || ABSENT.promise.test(promise) ? null : promise,
    waiting: waiting === null || ABSENT.waiting.test(waiting) ? null : waiting,
    owner: owner && ownerIn(owner, people),
  };
}
