import { type CaseLine, LANGUAGES, quoted, writeBlock } from "../../ledger/index.js";
import { cite, Desk, say } from "../chat/desk.js";
import type { Task } from "../program.js";
import { quote, type Scene } from "../scene.js";
import type { HeardCase } from "./cases.js";
import type { Questions } from "./questions.js";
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
