import { type CaseLine, LANGUAGES, quoted, writeBlock } from "../../ledger/index.js";
import { type CaseFault, cite, Desk, type Listed, say } from "../chat/desk.js";
import { show, type Wall } from "../chat/times.js";
import { InputError } from "../errors.js";
import type { CheckerOutput } from "../findings.js";
import type { Role } from "../model.js";
import type { AgentProgram, Prompt, Task } from "../program.js";
import { quote, type Scene } from "../scene.js";
import type { HeardCase } from "./cases.js";
import { ruleAgainst } from "./permissions.js";
import { Questions, SECTIONS, sectionsOf, Unanswered } from "./questions.js";
import { read } from "./reading.js";

/** What the chat does not state stays as the ticket has it. */
function lineOf({ id, promised, waiting, owner, raised }: HeardCase, desk: Desk): CaseLine {
  const { listed, scene } = desk;
  const { line, due: listedDue, channel: listedChannel } = listed.get(id) ?? {};
  const [due, channel] = [promised.due?.value ?? listedDue, promised.channel?.value ?? listedChannel];
  // A person's own wording of the promise is kept.
  const worded = due === undefined || (due === listedDue && promised.due?.source?.agent);
  const same = worded && channel === listedChannel;
  const sources = [raised, promised.due?.source, promised.channel?.source, waiting?.source];
  const source = scene.messages.findLast((message) => sources.includes(message));
  return {
    id,
    promise: same ? (line?.promise ?? null) : desk.writePromise(channel, due),
    waiting: waiting?.source ? waiting.value : (line?.waiting ?? null),
    owner: owner ? owner.value : (line?.owner ?? null),
    source: source && !source.agent ? quoted(`${source.from} ${source.time}`) : (line?.source ?? null),
  };
}

/** What a person should check: a promise with no id, and an id that is left off the ticket as no case. */
function notesOn({ id, provisional, unreal, closed, told: [told] }: HeardCase, { language }: Scene): string[] {
  const { answers } = LANGUAGES[language];
  if (unreal && closed) return [say(answers.left_out, id, cite(closed))];
  return provisional && told && !closed ? [say(answers.provisional, id, told.text, cite(told.source))] : [];
}

/** The drafter's message: a ticket, or the facts that were asked for. */
export async function draft(task: Task, questions: Questions): Promise<string> {
  const { scene, mending } = task;
  const { language, request } = scene;
  const message = quote(request.text.replace(/@baton\b[,:]?/gi, "").trim());
  const wanted = mending ? "ticket" : await questions.choose("request", { message }, ["ticket", "question", "remark"]);
  const { answers } = LANGUAGES[language];
  if (wanted === "remark") return answers.noted;

  const desk = new Desk(scene);
  const cases = await read(desk, questions, { revising: true });
  const open = cases.all.filter(({ closed }) => !closed);
  if (wanted === "question") {
    const named = cases.among(cases.subjects.named(request.text));
    return (
      (named.length > 0 ? named : open)
        .map((each) =>
          each.closed ? `${each.id} ${answers.closed} (${cite(each.closed)}).` : desk.writeAnswer(lineOf(each, desk)),
        )
        .join("\n") || answers.nothing_open
    );
  }
  const lines = open.map((each) => lineOf(each, desk));
  return [...cases.all.flatMap((each) => notesOn(each, scene)), writeBlock(scene.nextVersion, lines)].join("\n");
}

function differences(each: HeardCase, listed: Listed, holder: string | undefined, desk: Desk): CaseFault[] {
  const { promised, waiting, raised } = each;
  const { due, channel, plan } = promised;
  const faults: CaseFault[] = [];
  const time = (wall?: Wall): string => (wall === undefined ? "-" : show(wall, desk.now));
  if (due && due.value !== listed.due)
    faults.push(["wrong-time", due.source, "differs", time(due.value), time(listed.due)]);
  if (channel && channel.value !== listed.channel && (listed.channel || channel.source !== raised)) {
    faults.push(["wrong-channel", channel.source, "differs", channel.value, listed.channel ?? "-"]);
  } else if (channel && plan && plan.source?.from === (holder ?? each.owner?.value)) {
    faults.push(["wrong-channel", plan.source, "plan", channel.value, plan.value]);
  }
  if (waiting && !desk.sameParty(waiting.value, listed.waiting)) {
    faults.push(["wrong-waiting", waiting.source, "differs", waiting.value ?? "-", listed.waiting ?? "-"]);
  }
  return faults;
}

/** The checker's message: where the ticket differs from the chat, and whose claim the documents forbid. */
export async function review(scene: Scene, questions: Questions): Promise<string> {
  const desk = new Desk(scene);
  const [cases, { listed }] = [await read(desk, questions), desk];

  async function faultsOf(id: string): Promise<CaseFault[]> {
    const [each, line, holder] = [cases.get(id), listed.get(id), desk.holderOf(id)];
    if (!line) return each?.closed ? [] : [["missing-case", each?.raised, "missing"]];
    if (!each || each.unreal) return [["invented-case", each?.raised, "invented"]];
    if (each.closed) return [["closed-case", each.closed, "closed"]];
    const faults = differences(each, line, holder, desk);
    const barred = holder && (await ruleAgainst(each, holder, desk, questions));
    return barred ? [...faults, ["no-permission", barred.source, "barred", holder, barred.rule]] : faults;
  }

  const findings: CheckerOutput["findings"] = [];
  for (const id of new Set([...listed.keys(), ...cases.all.map(({ id }) => id)])) {
    for (const fault of await faultsOf(id)) findings.push(desk.writeFinding(id, fault));
  }
  return JSON.stringify({ findings });
}

/** Code finds the cases and offers the choices, the model answers narrow questions, and code writes the result. */
export const stepwise: AgentProgram = async (task, ask) => {
  const questions = new Questions(task.role, task.prompt.body, ask);
  try {
    return await (task.role === "drafter" ? draft(task, questions) : review(task.scene, questions));
  } catch (error) {
    if (error instanceof Unanswered) return error.reply;
    throw error;
  }
};

/** The program, once the prompt is known to have a sound section for each of the role's questions. */
export function checked({ body }: Prompt, file: string, role: Role): AgentProgram {
  try {
    sectionsOf(body, SECTIONS[role]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
  return stepwise;
}
