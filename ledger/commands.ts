import { inAnyLanguage, type LanguageTable } from "./languages/index.js";
import { linesOf, plain, withoutEmphasis, withoutListMarker } from "./text.js";

/** A person's word on the ticket itself. */
export type Edit =
  { name: "add" | "move"; case: string; promise: string } | { name: "close" | "keep" | "dismiss"; case: string };

export type Command =
  | { name: "claim"; case: string; version: number }
  | { name: "release"; case: string }
  | { name: "history"; case?: string }
  | Edit
  | { name: "status" | "new handover" }
  /** `case` is named in what falls short of a claim. */
  | { name: "help"; case?: string };

/** Each command gets a reply, so a message of thousands would flood the room. */
export const MAX_COMMANDS = 100;

const BEFORE = inAnyLanguage(({ courtesy }) => courtesy.before);
// A command is a sentence of its own, so "don't @ledger claim …" and "… v1 if they ring" accept no promise.
const ADDRESS = new RegExp(String.raw`(?:^|(?<!\b(?:e\.?g|i\.e|vd))[.!] |^(?:${BEFORE}),? )@ledger[:,]? (.+)$`, "i");
const COURTESY = new RegExp(`(?:,? (?:${inAnyLanguage(({ courtesy }) => courtesy.after)}))?[.!]{0,3}$`, "i");
const ID = "#?([a-z0-9][a-z0-9-]*)";

const command = (name: keyof LanguageTable["commands"], rest: string): RegExp =>
  new RegExp(`^(?:${inAnyLanguage(({ commands }) => commands[name])})${rest}`, "i");

const STATUS = command("status", "\\??$");
const NEW_HANDOVER = command("new handover", "$");
const CLAIM = command("claim", ` ${ID}(?: v(\\d{1,9})$)?`);
const HISTORY = command("history", "\\??$");
const ON_CASE = (["release", "history", "close", "keep", "dismiss"] as const).map((name) => ({
  name,
  pattern: command(name, ` ${ID}$`),
}));
// A promise that ends in a question mark is a question.
const WITH_PROMISE = (["add", "move"] as const).map((name) => ({
  name,
  pattern: command(name, ` ${ID}(?:[:,]? (\\?|.*[^?]))?$`),
}));
/** In "add a case for Mr Haddad" the first word is no id. */
const MEANT_AS_ID = /\d|^[A-Z-]{2,}$/;

function readCommand(line: string): Command | undefined {
  const said = ADDRESS.exec(line)?.[1];
  if (said === undefined) return undefined;
  const words = said.replace(COURTESY, "").trim();
  if (STATUS.test(words)) return { name: "status" };
  if (HISTORY.test(words)) return { name: "history" };
  if (NEW_HANDOVER.test(words)) return { name: "new handover" };
  const [, claimed, version] = CLAIM.exec(words) ?? [];
  if (claimed && version) return { name: "claim", case: claimed.toUpperCase(), version: Number(version) };
  for (const { name, pattern } of ON_CASE) {
    const id = pattern.exec(words)?.[1];
    if (id) return { name, case: id.toUpperCase() };
  }
  for (const { name, pattern } of WITH_PROMISE) {
    const [, id, promise = ""] = pattern.exec(words) ?? [];
    if (id && (name === "move" || MEANT_AS_ID.test(id))) return { name, case: id.toUpperCase(), promise };
  }
  return undefined;
}

/** Help, which names the case if the words were meant as a claim. */
function helpFor(words = ""): Command {
  const id = CLAIM.exec(words)?.[1];
  return id ? { name: "help", case: id.toUpperCase() } : { name: "help" };
}

const readLine = (line: string): Command => readCommand(line) ?? helpFor(/@ledger[:,]? (.+)/i.exec(line)?.[1]);

/** A question that a message repeats is answered once, where it stands last. */
function withoutRepeats(commands: readonly Command[]): Command[] {
  const keys = commands.map((each) => JSON.stringify(each));
  return commands.filter(
    ({ name }, at) => (name !== "status" && name !== "history") || !keys.includes(String(keys[at]), at + 1),
  );
}

/** The commands in a message addressed to the ledger, one a line. Anything else said to it gets help, once. */
export function readCommands(message: string): Command[] {
  const lines = linesOf(plain(message))
    .map((line) => withoutEmphasis(withoutListMarker(line)))
    // A quoted line holds someone else's words.
    .filter((line) => /@ledger/i.test(line) && !line.startsWith(">"));
  if (lines.length === 0 || lines.length > MAX_COMMANDS) return [{ name: "help" }];
  const read = withoutRepeats(lines.map(readLine));
  const help = read.find(({ name }) => name === "help");
  return [...read.filter(({ name }) => name !== "help"), ...(help ? [help] : [])];
}
