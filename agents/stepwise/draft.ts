import { type CaseLine, instantOf, quoted, writeBlock } from "../../ledger/index.js";
import type { Task } from "../program.js";
import { DAY, dateOf, timeOf, type Wall } from "../rules/when.js";
import { quote, type Scene } from "../scene.js";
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
  const same = due === undefined && channel === listedChannel;
  const how = channel ?? say(scene.language, "update");
  const sources = [raised, promised.due?.source, promised.channel?.source, waiting?.source];
  const source = scene.messages.findLast((message) => sources.includes(message));
  return {
    id,
    promise: same ? (line?.promise ?? null) : due === undefined ? how : `${how} ${writeDue(due, scene)}`,
    waiting: waiting?.source ? waiting.value : (line?.waiting ?? null),
    owner: owner ? owner.value : (line?.owner ?? null),
    source: source ? quoted(`${source.from} ${source.time}`) : (line?.source ?? null),
  };
}

function answerOf(each: Case, reading: Reading, scene: Scene): string {
  const { language } = scene;
  if (each.closed) return say(language, "isClosed", each.id, cite(each.closed));
  const { promise, waiting, owner, source } = lineOf(each, reading, scene);
  const nobody = say(language, "nobody");
  return say(
    language,
    "isOpen",
    each.id,
    promise ?? say(language, "nothing"),
    waiting ?? nobody,
    owner ?? nobody,
    source ?? "-",
  );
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
  if (wanted === "remark") return say(language, "noted");

  const reading = await read(scene, questions);
  const cases = reading.cases.all;
  const open = cases.filter(({ closed }) => !closed);
  const notes = reading.cases.loose.map(({ text, source }) => say(language, "loose", text, cite(source)));
  if (wanted === "question") {
    const named = reading.cases.among(reading.cases.subjects.named(request.text));
    const answers = (named.length > 0 ? named : open).map((each) => answerOf(each, reading, scene));
    return [...answers, ...(named.length > 0 ? [] : notes)].join("\n") || say(language, "noCase");
  }
  for (const { id, unreal, closed } of cases)
    if (unreal && closed) notes.push(say(language, "unreal", id, cite(closed)));
  const lines = open.map((each) => lineOf(each, reading, scene));
  return [...notes, writeBlock(versionFor(task), lines)].join("\n");
}
