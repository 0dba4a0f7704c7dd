import { CASE_ID } from "./block.js";
import { inAnyLanguage, type LanguageTable } from "./languages/index.js";
import { linesOf, plain, withoutEmphasis, withoutListMarker } from "./text.js";

/** A person's word on the ticket itself. */
export type Edit =
  | { name: "add" | "move"; case: string; promise: string }
  | { name: "close" | "keep" | "done"; case: string }
  /** `which` is the number or the kind of one finding. */
  | { name: "dismiss"; case: string; which?: string };

export type Command =
  | { name: "claim"; case: string; version: number }
  | { name: "release"; case: string }
  | { name: "history"; case?: string }
  | Edit
  | { name: "status" | "new handover" | "waive review" }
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

const ALONE = (["status", "history", "new handover", "waive review"] as const).map((name) => ({
  name,
  pattern: command(name, name === "status" || name === "history" ? "\\??$" : "$"),
}));
const CLAIM = command("claim", ` ${ID}`);
const CLAIMS = command("claim", " (.+?),? v(\\d{1,9})$");
const DISMISS = command("dismiss", ` ${ID}(?: (?:#|f)?(\\d{1,9}|[a-z]+-[a-z]+))?$`);
const ON_CASES = (["release", "history", "close", "keep", "done"] as const).map((name) => ({
  name,
  pattern: command(name, " (.+)$"),
}));
const BETWEEN_IDS = new RegExp(`,? (?:${inAnyLanguage(({ and }) => and)}) |, ?| `, "i");
// A promise that ends in a question mark is a question.
const WITH_PROMISE = (["add", "move"] as const).map((name) => ({
  name,
  pattern: command(name, ` ${ID}(?:[:,]? (\\?|.*[^?]))?$`),
}));
/** In "add a case for Mr Haddad" the first word is no id. */
const MEANT_AS_ID = /\d|^[A-Z-]{2,}$/;

/** The ids in a list. Among several, each must look like one: "close SR-1 tomorrow" and "close SR-1 5pm" are no lists. */
function idsIn(list = ""): string[] {
  const ids = list.split(BETWEEN_IDS).map((id) => id.replace(/^#/, ""));
  const sure = (id: string): boolean => MEANT_AS_ID.test(id) && !/^(?:v\d+|\d\d?(?:[ap]m|h\d*))$/i.test(id);
  const all = ids.every((id) => CASE_ID.test(id) && (ids.length === 1 || sure(id)));
  return all ? [...new Set(ids.map((id) => id.toUpperCase()))] : [];
}

function commandsIn(line: string): Command[] {
  const words = ADDRESS.exec(line)?.[1]?.replace(COURTESY, "").trim() ?? "";
  for (const { name, pattern } of ALONE) if (pattern.test(words)) return [{ name }];
  const [, claimed, version] = CLAIMS.exec(words) ?? [];
  if (version) return idsIn(claimed).map((id) => ({ name: "claim", case: id, version: Number(version) }));
  const [, disputed, which] = DISMISS.exec(words) ?? [];
  if (disputed)
    return [{ name: "dismiss", case: disputed.toUpperCase(), ...(which && { which: which.toLowerCase() }) }];
  for (const { name, pattern } of ON_CASES) {
    const ids = idsIn(pattern.exec(words)?.[1]);
    if (ids.length > 0) return ids.map((id) => ({ name, case: id }));
  }
  for (const { name, pattern } of WITH_PROMISE) {
    const [, id, promise = ""] = pattern.exec(words) ?? [];
    if (id && (name === "move" || MEANT_AS_ID.test(id))) return [{ name, case: id.toUpperCase(), promise }];
  }
  return [];
}

/** Help, which names the case if the words were meant as a claim. */
function helpFor(words = ""): Command {
  const id = CLAIM.exec(words)?.[1];
  return id ? { name: "help", case: id.toUpperCase() } : { name: "help" };
}

function readLine(line: string): Command[] {
  const commands = commandsIn(line);
  return commands.length > 0 ? commands : [helpFor(/@ledger[:,]? (.+)/i.exec(line)?.[1])];
}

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
  const all = lines.slice(0, MAX_COMMANDS + 1).flatMap(readLine);
  if (all.length === 0 || all.length > MAX_COMMANDS) return [{ name: "help" }];
  const read = withoutRepeats(all);
  const help = read.find(({ name }) => name === "help");
  return [...read.filter(({ name }) => name !== "help"), ...(help ? [help] : [])];
}
