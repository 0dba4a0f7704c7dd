import { withPromises } from "../../ledger/index.js";
import type { Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import { shapeOf } from "../chat/subjects.js";
import { quote, type SceneMessage } from "../scene.js";
import type { HeardCase } from "./cases.js";
import { type Contradiction, Evidence, statementOf, toldOf } from "./evidence.js";
import { isSupposed, startsWithId } from "./open-case.js";
import type { Reading } from "./passages.js";
import { speaksOfEnd } from "./read-passage.js";

/** The message that ends a case, unless a later one goes on with it. With `surely` false, doubt counts as an end. */
async function endOf(thread: HeardCase, surely: boolean, reading: Reading): Promise<SceneMessage | undefined> {
  const { desk, questions } = reading;
  const passages = toldOf(thread);
  if (!passages.some(({ text }) => speaksOfEnd(text, desk))) return undefined;
  for (const told of passages.toReversed()) {
    const { text, source, times, channels } = statementOf(told, desk);
    const opens =
      source === thread.raised &&
      (times.length > 0 || has(text, "{promise}|{will_do}|{waits_on}")) &&
      !has(text, "{closed}");
    const closes = async (name: "over" | "news", ...others: string[]): Promise<boolean> =>
      (await questions.choose(name, { message: quote(text) }, ["closed", ...others])) === "closed";
    if (speaksOfEnd(text, desk) && !opens && (await closes("over", "open"))) {
      if (!surely || has(text, "{closed}")) return source;
      if (await closes("news", "waiting", "mine", "unchanged", "maybe", "chat")) return source;
    }
    if (has(text, "{cue_again}|{reopened}") || (times.length > 0 && channels.length > 0)) return undefined;
  }
  return undefined;
}

/** Where the chat contradicts a line of the ticket. Its facts are checked only if the case belongs there at all. */
export async function contradictionsOf(line: Listed, thread: HeardCase, reading: Reading): Promise<Contradiction[]> {
  const end = await endOf(thread, true, reading);
  // A wrong closing would drop a promise, so only a person acts on this finding.
  return end ? [{ fault: ["closed-case", end, "closed"] }] : new Evidence(line, thread, reading).contradictions();
}

/** Whether the chat raised the case in earnest, and not as an example or the number of something else. */
export async function isReal({ id, raised, told }: HeardCase, { cases, desk, questions }: Reading): Promise<boolean> {
  const [first] = told;
  if (!first || !raised || raised.agent) return true;
  const { text } = first;
  const isUsual = cases.all.some((each) => each.id !== id && shapeOf(each.id) === shapeOf(id));
  const promises = has(text, "{cue_promising}|{waits_on}") || statementOf(first, desk).times.length > 0;
  const introduced = has(text.slice(0, Math.max(0, text.indexOf(id))), "{no_case}(?= $)");
  if (!introduced && !isSupposed(id, text) && (isUsual || startsWithId(id, text) || promises)) return true;
  const values = { message: quote(text), id: quote(id) };
  return (await questions.choose("case", values, ["open", "finished", "other"])) !== "other";
}

/** Whether a case that the ticket lacks is surely open, and owed something. */
export async function isLooseEnd(thread: HeardCase, reading: Reading): Promise<boolean> {
  if (thread.closed || !(await isReal(thread, reading)) || (await endOf(thread, false, reading))) return false;
  if (!thread.provisional) return true;
  const empty = withPromises({ id: thread.id, promise: null, waiting: null, owner: null, source: null }, []);
  return new Evidence(reading.desk.termsOf(empty), thread, reading).showsPromise();
}
