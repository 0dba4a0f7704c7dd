import { inAnyLanguage, type LanguageTable } from "./languages/index.js";
import { linesOf, plain, withoutEmphasis, withoutListMarker } from "./text.js";

export type Command =
  | { name: "claim"; case: string; version: number }
  | { name: "release" | "history"; case: string }
  | { name: "status" | "new handover" }
  /** `case` is named in what falls short of a claim. */
  | { name: "help"; case?: string };

/** A status lists every case, so a message of thousands would need a reply too long to build. */
export const MAX_COMMANDS = 100;

const BEFORE = inAnyLanguage(({ courtesy }) => courtesy.before);
// A command is a sentence of its own, so "don't @ledger claim …" and "… v1 if they ring" accept no promise.
const ADDRESS = new RegExp(String.raw`(?:^|(?<!\b(?:e\.?g|i\.e|vd))[.!] |^(?:${BEFORE}),? )@ledger[:,]? (.+)$`, "i");
const COURTESY = new RegExp(`(?:,? (?:${inAnyLanguage(({ courtesy }) => courtesy.after)}))?[.!]{0,3}$`, "i");
const ID = "#?([a-z0-9][a-z0-9-]*)";

const command = (name: keyof LanguageTable["commands"], rest: string): RegExp =>
  new RegExp(`^(?:${inAnyLanguage(({ commands }) => commands[name])})${rest}`);

const STATUS = command("status", "\\??$");
const NEW_HANDOVER = command("new handover", "$");
const CLAIM = command("claim", ` ${ID}(?: v(\\d{1,9})$)?`);
const ON_CASE = (["release", "history"] as const).map((name) => ({ name, pattern: command(name, ` ${ID}$`) }));

function readCommand(line: string): Command | undefined {
  const said = ADDRESS.exec(line)?.[1];
  if (said === undefined) return undefined;
  const words = said.replace(COURTESY, "").trim().toLowerCase();
  if (STATUS.test(words)) return { name: "status" };
  if (NEW_HANDOVER.test(words)) return { name: "new handover" };
  const [, claimed, version] = CLAIM.exec(words) ?? [];
  if (claimed && !version) return { name: "help", case: claimed.toUpperCase() };
  if (claimed) return { name: "claim", case: claimed.toUpperCase(), version: Number(version) };
  for (const { name, pattern } of ON_CASE) {
    const id = pattern.exec(words)?.[1];
    if (id) return { name, case: id.toUpperCase() };
  }
  return undefined;
}

/** The commands in a message addressed to the ledger, one a line. Anything else said to it gets help, once. */
export function readCommands(message: string): Command[] {
  const lines = linesOf(plain(message))
    .map((line) => withoutEmphasis(withoutListMarker(line)))
    // A quoted line holds someone else's words.
    .filter((line) => /@ledger/i.test(line) && !line.startsWith(">"));
  if (lines.length === 0 || lines.length > MAX_COMMANDS) return [{ name: "help" }];
  const read = lines.map((line): Command => readCommand(line) ?? { name: "help" });
  const help = read.find(({ name }) => name === "help");
  return [...read.filter(({ name }) => name !== "help"), ...(help ? [help] : [])];
}
