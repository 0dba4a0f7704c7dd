import { type CaseLine, instantOf, LANGUAGES, quoted, writeBlock } from "../../ledger/index.js";
import type { Task } from "../program.js";
import { quote, type Scene } from "../scene.js";
import { claimsIn } from "../text/claims.js";
import { DAY, dateOf, timeOf, type Wall } from "../text/when.js";
import type { Case } from "./cases.js";
import type { Questions } from "./questions.js";
import { type Reading, read } from "./reading.js";
import { versionIn, wallAt } from "./ticket.js";
import { cite, say } from "./wording.js";

function writeDue(due: Wall, scene: Scene): string {
  // The ledger refuses a time that daylight saving skips, and moves a far bare time to another day.
  const exists = instantOf({ date: dateOf(due), time: timeOf(due) }, { now: 0, zone: scene.clock.zone }) !== undefined;
  const at = exists ? due : due + 60;
  const near = dateOf(at) === scene.clock.date && Math.abs(at - wallAt(scene.clock, scene)) < DAY / 2;
  return near ? timeOf(at) : `${dateOf(at)} ${timeOf(at)}`;
}

/** What the chat does not state stays as the ticket has it. */
function lineOf({ id, promised, waiting, owner, raised }: Case, { listed }: Reading, scene: Scene): CaseLine {
  const { line, due: listedDue, channel: listedChannel } = listed.get(id) ?? {};
  const [due, channel] = [promised.due?.value ?? listedDue, promised.channel?.value ?? listedChannel];
  // A person's own wording of the promise is kept.
  const worded = due === undefined || (due === listedDue && promised.due?.source?.agent);
  const same = worded && channel === listedChannel;
  const how = channel ?? LANGUAGES[scene.language].channels.update;
  const sources = [raised, promised.due?.source, promised.channel?.source, waiting?.source];
  const source = scene.messages.findLast((message) => sources.includes(message));
  return {
    id,
    promise: same ? (line?.promise ?? null) : due === undefined ? how : `${how} ${writeDue(due, scene)}`,
    waiting: waiting?.source ? waiting.value : (line?.waiting ?? null),
    owner: owner ? owner.value : (line?.owner ?? null),
    source: source && !source.agent ? quoted(`${source.from} ${source.time}`) : (line?.source ?? null),
  };
}

function answerOf(each: Case, reading: Reading, scene: Scene): string {
  const { answers } = LANGUAGES[scene.language];
  if (each.closed) return `${each.id} ${answers.closed} (${cite(each.closed)}).`;
  const { promise, waiting, owner, source } = lineOf(each, reading, scene);
  const taker = claimsIn(scene, []).holders.get(each.id) ?? owner;
  const parts = [
    promise ? `${answers.promised} ${promise}` : answers.no_time,
    waiting && `${answers.waiting} ${waiting}`,
    taker && `${answers.taken} ${taker}`,
  ];
  return say(source ? "{0}: {1} ({2})." : "{0}: {1}.", each.id, parts.filter(Boolean).join("; "), source ?? "");
}

/** What a person should check: a promise with no id, and an id that is left off the ticket as no case. */
function notesOn({ id, provisional, unreal, closed, story: [told] }: Case, { language }: Scene): string[] {
  const { answers } = LANGUAGES[language];
  if (unreal && closed) return [say(answers.left_out, id, cite(closed))];
  return provisional && told && !closed ? [say(answers.provisional, id, told.text, cite(told.source))] : [];
}

/** A ticket refused as not newer takes the version that the ledger's refusal names. */
function versionFor({ scene, mending }: Task): number {
  const named = Array.from(mending?.refusal.matchAll(/\bv(\d{1,9})\b/g) ?? [], ([, version]) => Number(version));
  return Math.max(scene.nextVersion, versionIn(mending?.reply ?? "") ?? 0, ...named);
}

/** The drafter's message: a ticket, or the facts that were asked for. */
export async function draft(task: Task, questions: Questions): Promise<string> {
  const { scene, mending } = task;
  const { language, request } = scene;
  const message = quote(request.text.replace(/@baton\b[,:]?/gi, "").trim());
  const wanted = mending ? "ticket" : await questions.choose("request", { message }, ["ticket", "question", "remark"]);
  const { answers } = LANGUAGES[language];
  if (wanted === "remark") return answers.noted;

  const reading = await read(scene, questions, { revising: true });
  const { cases } = reading;
  const open = cases.all.filter(({ closed }) => !closed);
  if (wanted === "question") {
    const named = cases.among(cases.subjects.named(request.text));
    return (
      (named.length > 0 ? named : open).map((each) => answerOf(each, reading, scene)).join("\n") || answers.nothing_open
    );
  }
  const lines = open.map((each) => lineOf(each, reading, scene));
  return [...cases.all.flatMap((each) => notesOn(each, scene)), writeBlock(versionFor(task), lines)].join("\n");
}
