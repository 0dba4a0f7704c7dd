import { isProvisional } from "../../ledger/index.js";
import { mentionsIn } from "../room.js";
import type { Scene } from "../scene.js";
import { Cases } from "./cases.js";
import { AGREED, ASKING } from "./cues.js";
import { type Desk, deskOf } from "./desk.js";
import { addedIn, adopt, applyEdits } from "./edits.js";
import { raise } from "./open-case.js";
import { type Heard, type Passage, passagesOf } from "./passages.js";
import type { Questions } from "./questions.js";
import { follow } from "./read-passage.js";
import { objectionsIn, reread, restore } from "./revise.js";
import { Subjects } from "./subjects.js";
import { isPartial, type Listed, listedIn, wallAt } from "./ticket.js";

/** What the chat has settled, beside the ticket in force. */
export interface Reading {
  desk: Desk;
  cases: Cases;
  listed: Map<string, Listed>;
}

async function hear({ ids, whole }: Passage, cases: Cases, heard: Heard): Promise<void> {
  const { text, source } = heard;
  const fresh = ids.filter((id) => !cases.get(id));
  if (fresh.length > 0 && (await raise(fresh, cases, heard))) return;
  const named = cases.among(fresh.length > 0 ? cases.subjects.named(text).filter((id) => !fresh.includes(id)) : ids);
  // A question to a colleague settles nothing. One to an agent may be an order.
  const unmarked = !/[.!?] /.test(text) && ASKING.test(text) && !AGREED.test(text);
  const onlyAsks = source.number !== undefined && (unmarked || /^[^.!]*\?$/.test(text));
  if (onlyAsks || !/[\p{L}\d]/u.test(text) || (fresh.length > 0 && named.length === 0)) {
    for (const each of named) cases.note(each, { text, source });
  } else await follow(named, cases, heard, whole);
}

/**
 * Follows the chat once, passage by passage. No question shows a later message, so its answer holds as the chat grows.
 * The drafter is `revising`: it heeds the checker's findings.
 */
export async function read(scene: Scene, questions: Questions, { revising = false } = {}): Promise<Reading> {
  const desk = deskOf(scene);
  const listed = listedIn(scene, desk);
  const cases = new Cases(new Subjects(desk, new Set(listed.keys())));
  const added = addedIn(scene);
  const objections = revising ? objectionsIn(scene, new Set(listed.keys())) : [];
  for (const each of isPartial(scene) ? listed.values() : []) adopt(each, cases).waiting = { value: each.waiting };

  for (const source of scene.messages) {
    applyEdits(source, cases, desk, scene);
    restore(objections, source, cases);
    const mentions = mentionsIn(source.text);
    if (source.agent || mentions.includes("ledger")) continue;
    const leaving = scene.people.some(({ name, role }) => name === source.from && role === "outgoing");
    const heard = { source, said: wallAt(source, scene), leaving, desk, listed, added, questions };
    const passages = passagesOf(source.text, cases.subjects);
    for (const passage of passages) {
      // What is said to an agent is only a request, unless it names a case.
      if (mentions.length === 0 || passage.ids.length > 0) await hear(passage, cases, { ...heard, text: passage.text });
    }
    await reread(objections, passages, cases, heard);
  }
  // A promise with no id is easily missed, so one that the ticket has is kept unless some case has taken it over.
  const isTaken = ({ due }: Listed): boolean => cases.all.some(({ promised }) => promised.due?.value === due);
  for (const [id, each] of listed) if (isProvisional(id) && !cases.wasUsed(id) && !isTaken(each)) adopt(each, cases);
  return { desk, cases, listed };
}
