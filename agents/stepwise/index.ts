import { type CaseLine, isProvisional, quoted, readCase, writeBlock } from "../../ledger/index.js";
import { type CaseFault, cite, Desk, say } from "../chat/desk.js";
import { InputError } from "../errors.js";
import type { CheckerOutput } from "../findings.js";
import type { AgentProgram, Prompt } from "../program.js";
import { quote } from "../scene.js";
import { type HeardCase, othersOf, reopen } from "./cases.js";
import type { Reading } from "./passages.js";
import { ruleAgainst } from "./permissions.js";
import { Questions, sectionsOf, Unanswered } from "./questions.js";
import { read } from "./reading.js";
import { threadsIn } from "./threads.js";
import { contradictionsOf, isLooseEnd, isReal } from "./verify.js";

/** What the chat does not state stays as the ticket has it. */
function lineOf(each: HeardCase, { cases, desk }: Reading): CaseLine {
  const { id, promised, others, waiting, owner, raised, told, formerly = "" } = each;
  const { line, due, channel } = desk.listed.get(id) ?? desk.listed.get(formerly) ?? {};
  const terms = {
    due: promised.due?.value ?? due,
    channel: promised.channel?.value ?? channel,
    others: othersOf(each),
  };
  const facts = [promised.due, promised.channel, waiting, ...others.values()];
  const sources = [raised, ...facts.map((fact) => fact?.source)];
  const source = desk.scene.messages.findLast((message) => sources.includes(message));
  const from = source && !source.agent ? quoted(`${source.from} ${source.time}`) : (line?.source ?? null);
  return {
    id,
    promise:
      desk.writePromises(id, terms, cases.subjects.whoseIn(told[0]?.text ?? "")) ??
      (line?.promises.some(({ due }) => due) ? null : (line?.promise ?? null)),
    waiting: waiting?.source ? waiting.value : (line?.waiting ?? null),
    owner: owner ? owner.value : (line?.owner ?? null),
    source: desk.listed.has(formerly) ? `${from}, was ${formerly}` : from,
  };
}

/** Changes each fact that a review found wrong, and no other, where the chat bears the finding out. */
async function revise(reading: Reading): Promise<void> {
  const { cases, desk, questions } = reading;
  const findings = desk.scene.messages.flatMap(({ review, earlier }) => (!earlier && review?.findings) || []);
  if (findings.length === 0) return;
  const threads = await threadsIn(desk, questions);
  for (const { case: id, kind } of findings) {
    const each = cases.get(id);
    const thread = threads.cases.get(id);
    if (!thread || each?.closed?.agent) continue;
    if (kind === "missing-case" && (each?.closed || !each) && (await isLooseEnd(thread, threads))) {
      reopen(each ?? cases.add(id, { raised: thread.raised, told: thread.told, provisional: thread.provisional }));
    }
    const open = cases.get(id);
    const now = open && !open.closed && readCase(lineOf(open, reading), desk.listed.get(id)?.line, desk.clock);
    if (!now || "cause" in now) continue;
    for (const { fault, mend } of await contradictionsOf(desk.termsOf(now), thread, threads))
      if (fault[0] === kind || !each) mend?.(open);
  }
}

/** What a person should check: a promise with no id, and an id that is left off the ticket as no case. */
function notesOn({ id, provisional, unreal, closed, told: [told] }: HeardCase, desk: Desk): string[] {
  const { answers } = desk.phrases;
  if (unreal && closed) return [say(answers.left_out, id, cite(closed))];
  return provisional && told && !closed ? [say(answers.provisional, id, told.text, cite(told.source))] : [];
}

/** The drafter's message: a ticket, or the facts that were asked for. */
async function draft(desk: Desk, questions: Questions, mending: boolean): Promise<string> {
  const { request, nextVersion } = desk.scene;
  const message = quote(request.text.replace(/@baton\b[,:]?/gi, "").trim());
  const wanted = mending ? "ticket" : await questions.choose("request", { message }, ["ticket", "question", "remark"]);
  const { answers } = desk.phrases;
  if (wanted === "remark") return answers.noted;

  const reading = await read(desk, questions);
  await revise(reading);
  const { cases } = reading;
  const open = cases.all.filter(({ closed }) => !closed);
  if (wanted === "question") {
    const named = cases.among(cases.subjects.named(request.text));
    const facts = (named.length > 0 ? named : open).map((each) =>
      each.closed ? `${each.id} ${answers.closed} (${cite(each.closed)}).` : desk.writeAnswer(lineOf(each, reading)),
    );
    return facts.join("\n") || answers.nothing_open;
  }
  const lines = open.map((each) => lineOf(each, reading));
  return [...cases.all.flatMap((each) => notesOn(each, desk)), writeBlock(nextVersion, lines)].join("\n");
}

/** Where a message contradicts a case's line, whether the ticket lacks the case, and whether its holder may have it. */
async function faultsOf(id: string, threads: Reading): Promise<CaseFault[]> {
  const thread = threads.cases.get(id);
  const line = threads.desk.listed.get(id);
  const holder = threads.desk.holderOf(id);
  // A promise with no id is easily overlooked in the chat, so that alone is no evidence against it.
  if (!thread) return isProvisional(id) ? [] : [["invented-case", undefined, "invented"]];
  if (!line) return (await isLooseEnd(thread, threads)) ? [["missing-case", thread.raised, "missing"]] : [];
  if (thread.closed) return [["closed-case", thread.closed, "closed"]];
  if (!(await isReal(thread, threads))) return [["invented-case", thread.raised, "invented"]];
  const faults = (await contradictionsOf(line, thread, threads)).map(({ fault }) => fault);
  const barred = holder && faults[0]?.[0] !== "closed-case" && (await ruleAgainst(thread, holder, threads));
  return barred ? [...faults, ["no-permission", barred.source, "barred", holder, barred.rule]] : faults;
}

/** The checker's message. */
async function review(desk: Desk, questions: Questions): Promise<string> {
  const threads = await threadsIn(desk, questions);
  const findings: CheckerOutput["findings"] = [];
  for (const id of new Set([...desk.listed.keys(), ...threads.cases.all.map(({ id }) => id)])) {
    for (const fault of await faultsOf(id, threads)) findings.push(desk.writeFinding(id, fault));
  }
  return JSON.stringify({ findings });
}

/** Code finds the cases and offers the choices, the model answers narrow questions, and code writes the result. */
export const stepwise: AgentProgram = async ({ role, scene, prompt, mending }, ask) => {
  const desk = new Desk(scene);
  const questions = new Questions(prompt.body, ask);
  try {
    return await (role === "drafter" ? draft(desk, questions, Boolean(mending)) : review(desk, questions));
  } catch (error) {
    if (error instanceof Unanswered) return error.reply;
    throw error;
  }
};

/** The program, once the prompt is known to have only sound sections. */
export function checked({ body }: Prompt, file: string): AgentProgram {
  try {
    sectionsOf(body);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
  return stepwise;
}
