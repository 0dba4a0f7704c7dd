import { isProvisional } from "../../ledger/index.js";
import type { Desk, Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import { mentionsIn } from "../room.js";
import type { SceneMessage } from "../scene.js";
import { Cases, type HeardCase, reopen } from "./cases.js";
import { raise } from "./open-case.js";
import { type Heard, passagesOf, type Reading } from "./passages.js";
import type { Questions } from "./questions.js";
import { follow } from "./read-passage.js";

async function hear(heard: Heard): Promise<void> {
  const { ids, text, source, cases } = heard;
  const fresh = ids.filter((id) => !cases.get(id));
  if (fresh.length > 0 && (await raise(fresh, heard))) return;
  const named = cases.among(fresh.length > 0 ? cases.subjects.named(text).filter((id) => !fresh.includes(id)) : ids);
  // A question to a colleague settles nothing. One to an agent may be an order.
  const unmarked = !/[.!?] /.test(text) && has(text, "{cue_asking}") && !has(text, "{cue_agreed}");
  const onlyAsks = source.number !== undefined && (unmarked || /^[^.!]*\?$/.test(text));
  if (onlyAsks || !/[\p{L}\d]/u.test(text) || (fresh.length > 0 && named.length === 0)) {
    for (const each of named) cases.note(each, { text, source });
  } else await follow(named, heard);
}

/** Takes a case's promise from a line of the ticket. */
function adopt({ line, due, channel, others }: Listed, cases: Cases, source?: SceneMessage): HeardCase {
  const each = cases.get(line.id) ?? cases.add(line.id);
  each.promised = {
    due: due === undefined ? undefined : { value: due, source },
    channel: channel === undefined ? undefined : { value: channel, source },
  };
  each.others = new Map([...others].map(([name, value]) => [name, { value, source }]));
  if (isProvisional(line.id)) cases.subjects.describe(line.id, line.promise ?? "");
  each.before = undefined;
  reopen(each);
  return each;
}

/** A person's own edit overrules all that was said before it, so no model is asked. */
function applyEdits(message: SceneMessage, cases: Cases, desk: Desk): void {
  for (const id of message.receipt?.edited ?? []) {
    const known = cases.get(id);
    const line = message.receipt?.ticket?.cases?.find((each) => each.id === id);
    if (line) {
      const each = adopt(desk.termsOf(line), cases, message);
      each.raised ??= message;
      cases.note(each, { text: known?.told[0]?.text ?? line.promise ?? id, source: message });
    } else if (known) known.closed = message;
  }
}

/** Follows the chat once, passage by passage, and gives each to `hear`. No question shows a later message. */
export async function followChat(
  desk: Desk,
  questions: Questions,
  hear: (heard: Heard) => Promise<void>,
): Promise<Reading> {
  const { messages, carried, people } = desk.scene;
  const cases = new Cases(desk);
  for (const line of carried.map((each) => desk.termsOf(each))) adopt(line, cases).waiting = { value: line.waiting };
  for (const source of messages) {
    const mentions = mentionsIn(source.text);
    if (!source.earlier) applyEdits(source, cases, desk);
    if (source.agent || mentions.includes("ledger")) continue;
    const leaving = people.some(({ name, role }) => name === source.from && role === "outgoing");
    const heard = { source, said: desk.sentAt(source), leaving, cases, desk, questions };
    for (const passage of passagesOf(source.text, cases.subjects)) {
      const { ids, text } = passage;
      // What came before the carried ticket only tells whose each case is, and what is said to an agent is only a request.
      if (source.earlier) for (const { id } of cases.among(ids.slice(0, 1))) cases.subjects.describe(id, text);
      else if (mentions.length === 0 || ids.length > 0) await hear({ ...heard, ...passage });
    }
  }
  return { cases, desk, questions };
}

/** The drafter's reading: what each passage settles. */
export async function read(desk: Desk, questions: Questions): Promise<Reading> {
  const { cases } = await followChat(desk, questions, hear);
  // A promise with no id is easily missed, so one that the ticket has is kept unless some case has taken it over.
  const isTaken = ({ due }: Listed): boolean => cases.all.some(({ promised }) => promised.due?.value === due);
  for (const [id, each] of desk.listed)
    if (isProvisional(id) && !cases.wasUsed(id) && !isTaken(each)) adopt(each, cases);
  return { cases, desk, questions };
}
