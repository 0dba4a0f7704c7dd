import { LANGUAGE_CODES, type Language, linesOf, type Phrase, phrase } from "../../ledger/index.js";
import type { Scene } from "../scene.js";

/** Matches one of the ledger's own lines, so that its wording has one source. */
function patternOf(language: Language, name: Phrase): RegExp {
  const keys = ["case", "cases", "holder", "by", "version", "due"];
  const line = phrase(language, name, Object.fromEntries(keys.map((key) => [key, `<${key}>`])));
  return new RegExp(`^${line.replace(/[.()]/g, "\\$&").replace(/<\w+>/g, "(?$&.+?)")}$`);
}

const NAMES = [
  "claimed",
  "released",
  "holder_left",
  "started",
  "complete",
  "incomplete",
  "undecided",
  "disputed",
] as const;
const LINES = LANGUAGE_CODES.flatMap((language) => NAMES.map((name) => ({ name, pattern: patternOf(language, name) })));

/** Who holds each case, and which cases lack a valid claim, as the ledger's replies last showed. */
export function claimsIn({ messages }: Scene, listed: string[]): { holders: Map<string, string>; unclaimed: string[] } {
  const holders = new Map<string, string>();
  let unclaimed: string[] = [];
  const lines = messages.filter(({ agent, from }) => agent && from === "ledger").flatMap(({ text }) => linesOf(text));
  let verdict = false;
  for (const line of lines) {
    const { name, pattern } = LINES.find((each) => each.pattern.test(line)) ?? {};
    const { case: id = "", cases, holder = "" } = pattern?.exec(line)?.groups ?? {};
    if (name === "claimed") holders.set(id, holder);
    else if (name === "released" || name === "holder_left") {
      holders.delete(id);
      unclaimed.push(id);
    } else if (name === "started") {
      holders.clear();
      unclaimed = [...listed];
    } else if (name === "incomplete") unclaimed = String(cases).split(", ");
    // A verdict's first line names the unclaimed cases, if there are any.
    else if (name === "complete" || (name && !verdict)) unclaimed = [];
    verdict = name === "incomplete" || name === "undecided";
  }
  return { holders, unclaimed };
}
