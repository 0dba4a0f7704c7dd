import { type Clock, findTimes, hasHardTime, linesOf, quoted, readBlock } from "../../ledger/index.js";
import { tailOf, tailsIn } from "../scenario/citing.js";
import type { Step } from "../scenario/schema.js";

// What a ticket and its findings have no place for, and a person should still read.

const MAX_LISTED = 5;
const hasWords = (line: string): boolean => /[\p{L}\d]/u.test(line.replace(/^\s*[`~]{3}\w*\s*$/, ""));

/** The drafter's words around its block. */
export function drafterRemarks(message: string): string[] {
  const block = readBlock(message);
  const cases = new Set(block && "cases" in block ? block.cases.map(({ line }) => line) : []);
  const inBlock = (line: string, index: number): boolean =>
    cases.has(index + 1) || /^\W*(?:baton ?v\d+|none)\W*$/i.test(line);
  return linesOf(message).filter((line, index) => hasWords(line) && !inBlock(line, index));
}

function listed(heading: string, steps: readonly Step[]): string | undefined {
  if (steps.length === 0) return undefined;
  return [
    heading,
    ...steps.slice(-MAX_LISTED).map(({ at, from, say = "" }) => `  ${at} ${from}: ${quoted(say, 100)}`),
    ...(steps.length > MAX_LISTED ? [`  … and ${steps.length - MAX_LISTED} earlier`] : []),
  ].join("\n");
}

/** A time with no case beside it may be dropped, or put on the wrong case, by any drafter. */
export function looseTimes(steps: readonly Step[], ids: readonly string[]): string | undefined {
  const known = new Set(ids.map(tailOf));
  return listed(
    "Check what became of these messages, which give a time but name none of the ticket's cases:",
    steps.filter(({ say = "" }) => findTimes(say).length > 0 && !tailsIn(say).some((tail) => known.has(tail))),
  );
}

/** Any drafter may slip where a time has to be worked out, and the ledger sees only the result. */
export function hardTimes(steps: readonly Step[], clock: Clock): string | undefined {
  return listed(
    "Check the due times against these messages, whose time or day had to be worked out:",
    steps.filter(({ say = "" }) => hasHardTime(say, clock)),
  );
}
