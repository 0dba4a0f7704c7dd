import { findTimes, linesOf, quoted, readBlock } from "../../ledger/index.js";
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

/** A time with no case beside it may be dropped, or put on the wrong case, by any drafter. */
export function looseTimes(steps: readonly Step[], ids: readonly string[]): string | undefined {
  const known = new Set(ids.map(tailOf));
  const loose = steps.filter(
    ({ say = "" }) => findTimes(say).length > 0 && !tailsIn(say).some((tail) => known.has(tail)),
  );
  if (loose.length === 0) return undefined;
  return [
    "Check what became of these messages, which give a time but name none of the ticket's cases:",
    ...loose.slice(-MAX_LISTED).map(({ at, from, say = "" }) => `  ${at} ${from}: ${quoted(say, 100)}`),
    ...(loose.length > MAX_LISTED ? [`  … and ${loose.length - MAX_LISTED} earlier`] : []),
  ].join("\n");
}
