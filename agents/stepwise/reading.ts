import { isProvisional } from "../../ledger/index.js";
import type { Desk, Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import type { Finding } from "../findings.js";
import { mentionsIn } from "../room.js";
import type { SceneMessage } from "../scene.js";
import { settle } from "./apply-news.js";
import { Cases, type HeardCase, type Sourced } from "./cases.js";
import { raise } from "./open-case.js";
import { type Heard, type Passage, passagesOf } from "./passages.js";
import type { Questions } from "./questions.js";
import { follow } from "./read-passage.js";

async function hear({ ids, whole }: Passage, cases: Cases, heard: Heard): Promise<void> {
  const { text, source } = heard;
  const fresh = ids.filter((id) => !cases.get(id));
  if (fresh.length > 0 && (await raise(fresh, cases, heard))) return;
  const named = cases.among(fresh.length > 0 ? cases.subjects.named(text).filter((id) => !fresh.includes(id)) : ids);
  // A question to a colleague settles nothing. One to an agent may be an order.
  const unmarked = !/[.!?] /.test(text) && has(text, "{cue_asking}") && !has(text, "{cue_agreed}");
  const onlyAsks = source.number !== undefined && (unmarked || /^[^.!]*\?$/.test(text));
  if (onlyAsks || !/[\p{L}\d]/u.test(text) || (fresh.length > 0 && named.length === 0)) {
    for (const each of named) cases.note(each, { text, source });
  } else await follow(named, cases, heard, whole);
}

/** Takes a case's promise from a line of the ticket. */
function adopt({ line, due, channel }: Listed, cases: Cases, source?: SceneMessage): HeardCase {
  const each = cases.get(line.id) ?? cases.add(line.id);
  each.promised = {
    due: due === undefined ? undefined : { value: due, source },
    channel: channel === undefined ? undefined : { value: channel, source },
  };
  [each.closed, each.unreal, each.before] = [undefined, undefined, undefined];
  return each;
}

/** A person's own edit overrules all that was said before it, so no model is asked. */
function applyEdits(message: SceneMessage, cases: Cases, desk: Desk): void {
  for (const id of message.receipt?.edited ?? []) {
    const [known, line] = [cases.get(id), message.receipt?.ticket?.cases?.find((each) => each.id === id)];
    if (line) {
      const each = adopt(desk.termsOf(line), cases, message);
      each.raised ??= message;
      if (!known) cases.note(each, { text: line.promise ?? id, source: message });
    } else if (known) known.closed = message;
  }
}

/** The facts that each kind of finding is about. */
const FACTS: Record<string, (each: HeardCase) => (Sourced<unknown> | undefined)[]> = {
  "wrong-time": ({ promised }) => [promised.due],
  "wrong-channel": ({ promised }) => [promised.channel, promised.plan],
  "wrong-waiting": ({ waiting }) => [waiting],
};

/** Asks again about a message that a finding cites, if the first reading took no such fact from it. */
async function reread(
  findings: Finding[],
  passages: Passage[],
  cases: Cases,
  heard: Omit<Heard, "text">,
): Promise<void> {
  const { source } = heard;
  for (const { case: id, kind = "", cites } of findings) {
    const each = cases.get(id);
    const facts = each && cites && cites === source.number ? FACTS[kind]?.(each) : undefined;
    const passage = passages.find(({ ids }) => ids.includes(id)) ?? passages.find(({ ids }) => ids.length === 0);
    if (!each || !facts || !passage || facts.some((fact) => fact?.source === source)) continue;
    await settle(each, "reopened", { ...heard, text: passage.text });
  }
}

/** A review's word is enough to put a case back, unless a person closed it. It is never enough to drop one. */
function restore({ review }: SceneMessage, cases: Cases): void {
  const missing = (review?.findings ?? []).filter(({ kind }) => kind === "missing-case");
  for (const each of cases.among(missing.map((finding) => finding.case))) {
    if (!each.closed?.agent) [each.closed, each.unreal] = [undefined, undefined];
  }
}

/**
 * Follows the chat once, passage by passage. No question shows a later message, so its answer holds as the chat grows.
 * The drafter is `revising`: it heeds the checker's findings.
 */
export async function read(desk: Desk, questions: Questions, { revising = false } = {}): Promise<Cases> {
  const { messages, carried, people } = desk.scene;
  const cases = new Cases(desk.newSubjects());
  const added = new Set(messages.flatMap(({ receipt }) => receipt?.edited ?? []));
  const findings = revising ? messages.flatMap(({ review }) => review?.findings ?? []) : [];
  for (const line of carried.map((each) => desk.termsOf(each))) adopt(line, cases).waiting = { value: line.waiting };

  for (const source of messages) {
    applyEdits(source, cases, desk);
    if (revising) restore(source, cases);
    const mentions = mentionsIn(source.text);
    if (source.agent || mentions.includes("ledger")) continue;
    const leaving = people.some(({ name, role }) => name === source.from && role === "outgoing");
    const heard = { source, said: desk.sentAt(source), leaving, desk, added, questions };
    const passages = passagesOf(source.text, cases.subjects);
    for (const passage of passages) {
      // What is said to an agent is only a request, unless it names a case.
      if (mentions.length === 0 || passage.ids.length > 0) await hear(passage, cases, { ...heard, text: passage.text });
    }
    await reread(findings, passages, cases, heard);
  }
  // A promise with no id is easily missed, so one that the ticket has is kept unless some case has taken it over.
  const isTaken = ({ due }: Listed): boolean => cases.all.some(({ promised }) => promised.due?.value === due);
  for (const [id, each] of desk.listed)
    if (isProvisional(id) && !cases.wasUsed(id) && !isTaken(each)) adopt(each, cases);
  return cases;
}
