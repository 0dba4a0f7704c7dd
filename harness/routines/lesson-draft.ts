import { InputError, Outage } from "../../agents/errors.js";
import type { ModelRequest, ModelSettings, Role } from "../../agents/model.js";
import { CallQueue } from "../../agents/providers/call-queue.js";
import { openModel, RULES } from "../../agents/providers/index.js";
import { quote, type Scene } from "../../agents/scene.js";
import { readPins } from "../record/folder.js";
import { readRecord } from "../record/reader.js";
import { limitsOf } from "../run/options.js";
import { HELD_OUT } from "../scenario/schema.js";
import { problemsOf } from "../score/problems.js";
import { Tally } from "../score/tally.js";

const MAX_MISSES = 12;
const MAX_PROBLEMS = 3;

const JOBS: Record<Role, string> = {
  drafter: "writes the ticket that hands over a support desk's open cases at a shift change",
  checker: "checks a support desk's handover ticket against the chat, and reports the cases that are wrong",
};

/** No room is involved, and only `rules` would read this. */
const NO_SCENE: Scene = {
  instructions: "",
  documents: [],
  people: [],
  agents: [],
  language: "en",
  messages: [],
  nextVersion: 1,
  clock: { date: "", time: "", zone: "" },
  request: { time: "", from: "", agent: false, text: "" },
};

/** What the agent got wrong in a run. Nothing is learned from `test` scenarios. */
function missesIn(dir: string, role: Role): string[] {
  const tally = new Tally(readPins(dir));
  readRecord(dir, [tally]);
  const open = new Set(
    tally.pins.scenarios.flatMap(({ name, scenario }) => (scenario.tags.includes(HELD_OUT) ? [] : [name])),
  );
  return tally
    .worst()
    .filter((result) => open.has(result.scenario) && (role === "drafter" ? result.draft : result.review))
    .map((result) => problemsOf(result).slice(0, MAX_PROBLEMS).join("; "));
}

export async function draftLesson(
  role: Role,
  from: readonly string[],
  { model, settings }: { model: string; settings: ModelSettings },
): Promise<string> {
  if (model === RULES) throw new InputError("rules cannot draft a lesson. Name a model, or give it with --text.");
  const misses = from.flatMap((dir) => missesIn(dir, role)).slice(0, MAX_MISSES);
  if (misses.length === 0) {
    throw new InputError(`The ${role} has no miss outside test in these runs, so there is nothing to draft from.`);
  }
  const content = [
    `An agent ${JOBS[role]}. These are its mistakes, as quoted data:`,
    misses.map((miss) => `- ${quote(miss)}`).join("\n"),
    "Write one instruction for the agent, of at most two sentences, that would prevent its most common mistake. Name no case, person or time. Reply with the instruction alone.",
  ].join("\n\n");
  const request: ModelRequest = {
    role,
    system: "You improve the instructions of an agent.",
    turns: [{ role: "user", content }],
    scene: NO_SCENE,
  };
  const { signal } = new AbortController();
  const deadlineMs = limitsOf({}).timeout * 1000;
  const queue = new CallQueue({ concurrency: 1, deadlineMs, abort: signal, halt: signal });
  try {
    const { reply } = await queue.call(await openModel(model, role, settings, process.env), request, () => {});
    if (reply.stop === "end") return reply.text;
    throw new InputError(`${model} gave no whole lesson (${reply.stop}). Give one with --text.`);
  } catch (error) {
    throw error instanceof Outage ? new InputError(error.message) : error;
  }
}
