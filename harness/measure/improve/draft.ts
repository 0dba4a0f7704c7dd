import { mkdirSync } from "node:fs";
import { InputError } from "../../../agents/errors.js";
import { forEachRole, type ModelRequest, type Role } from "../../../agents/model.js";
import { requireOneVendor } from "../../../agents/providers/endpoint.js";
import { needsModel, vendorsOf } from "../../../agents/providers/index.js";
import { withoutReasoning } from "../../../agents/replies/json.js";
import { quote, type Scene } from "../../../agents/scene.js";
import { HELD_OUT } from "../../scenario/schema.js";
import { Budget, Halted, type Spent } from "../engine/budget.js";
import { modelCalls, openModels } from "../engine/model-calls.js";
import { RecordedCalls } from "../engine/programs.js";
import { readPins } from "../record/folder.js";
import type { Manifest, PinnedScenario, RolePin } from "../record/manifest.js";
import { RecordWriter, readRecord } from "../record/reader.js";
import { limitsOf } from "../run/options.js";
import { checkServer } from "../run/role-pins.js";
import { problemsOf } from "../score/problems.js";
import { Tally } from "../score/tally.js";
import type { GateOptions } from "./judge.js";
import { TRACK_OF } from "./lessons.js";

// Together these keep the request within a small model's context.
const MAX_MISSES = 8;
const MAX_PROBLEMS = 3;
const MAX_MESSAGES = 5;
const MAX_CHARS = 160;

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
  cases: [],
  carried: [],
  nextVersion: 1,
  nextProvisional: 1,
  clock: { date: "", time: "", zone: "" },
  request: { time: "", from: "", agent: false, text: "" },
};

interface Drafting {
  role: Role;
  agent: RolePin;
  /** The folders of the runs whose misses it reads. */
  from: readonly string[];
  /** The model that drafts. */
  draftWith: string;
  /** The scenarios that it must not see, since they will judge the lesson. */
  unseen?: (pinned: PinnedScenario) => boolean;
}

/** What people said before a miss: the latest messages, and above all those that name its cases. */
function chatBefore({ scenario }: PinnedScenario, step: number | undefined, problems: string[]): string[] {
  const ids = problems.flatMap((problem) => /^[A-Z\d-]+(?=[ :])/.exec(problem) ?? []);
  const said = scenario.steps.slice(0, step).filter(({ say }) => say !== undefined);
  const naming = said.filter(({ say }) => ids.some((id) => say?.toUpperCase().includes(id)));
  const shown = new Set([...new Set([...naming.slice(-3), ...said.toReversed()])].slice(0, MAX_MESSAGES));
  return said.filter((each) => shown.has(each)).map(({ from, say }) => `${from}: ${say?.slice(0, MAX_CHARS)}`);
}

/** What the agent got wrong in a run. Nothing is learned from `test` scenarios. */
function missesIn(dir: string, { role, unseen }: Drafting): string[] {
  const tally = new Tally(readPins(dir));
  readRecord(dir, [tally]);
  return tally.worst().flatMap((result) => {
    const pinned = tally.pins.scenarios.find(({ name }) => name === result.scenario) as PinnedScenario;
    const own = result.track === TRACK_OF[role];
    if (!own || pinned.scenario.tags.includes(HELD_OUT) || unseen?.(pinned)) return [];
    const problems = problemsOf(result).slice(0, MAX_PROBLEMS);
    const chat = chatBefore(pinned, result.step, problems).map((line) => `  chat: ${quote(line)}`);
    return [[`- mistake: ${quote(problems.join("; "))}`, ...chat].join("\n")];
  });
}

function requestFor(drafting: Drafting): ModelRequest {
  const { role, agent, from } = drafting;
  const misses = from.flatMap((dir) => missesIn(dir, drafting)).slice(0, MAX_MISSES);
  if (misses.length === 0) {
    throw new InputError(
      `The ${role} has no miss in the scenarios that a lesson may come from, so there is nothing to draft from. Planted faults do not count. Add harder scenarios, or give a lesson with --text.`,
    );
  }
  const how = agent.strategy === "stepwise" ? " It does so by answering narrow questions about single messages." : "";
  const content = [
    `An agent ${JOBS[role]}.${how} These are its mistakes, each with a part of the chat before it, as quoted data:`,
    misses.join("\n"),
    "Write one instruction for the agent, of at most two sentences, that would prevent its most common mistake. Name no case, person or time. Reply with the instruction alone.",
  ].join("\n\n");
  const system = "You improve the instructions of an agent.";
  return { role, system, turns: [{ role: "user", content }], scene: NO_SCENE };
}

/** The drafting has a record of its own, in which its model stands in the agent's place. */
export function draftingRoles(agent: RolePin, model: string): Manifest["roles"] {
  const pin = model === agent.model ? agent : { ...agent, model, settings: {}, sha256: undefined, price: undefined };
  return forEachRole(() => pin);
}

/** Refuses a model that could not draft a lesson for this agent. */
export function checkDraftWith(model: string, role: Role, agent: string): void {
  if (!needsModel(model)) throw new InputError(`${model} cannot draft a lesson. Name a model, or give it with --text.`);
  requireOneVendor(vendorsOf(model, agent), role, process.env);
}

/** Asks a model for a lesson, with the queue, budget and record that a run's calls have. `dir` gets the record. */
export async function draftLesson(
  dir: string,
  drafting: Drafting,
  options: GateOptions = {},
  spentByOthers: readonly Spent[] = [],
): Promise<string> {
  const { role, draftWith: model } = drafting;
  checkDraftWith(model, role, drafting.agent.model);
  const request = requestFor(drafting);
  const { signal = new AbortController().signal, onWarning = () => {} } = options;
  const [roles, limits] = [draftingRoles(drafting.agent, model), limitsOf(options)];
  const [recordedCalls, budget] = [new RecordedCalls(false), new Budget(roles, spentByOthers)];
  const position = readRecord(dir, [recordedCalls, budget]);
  if (options.queue === undefined) checkServer(role, drafting.agent, onWarning);
  const models = await openModels(roles, { ...options, [role]: model }, limits, [role]);
  mkdirSync(dir, { recursive: true });
  const writer = new RecordWriter(dir, [budget], position);
  try {
    const call = modelCalls({
      ...{ roles, models, limits, recordedCalls, abort: signal, halt: signal },
      admit: () => budget.admit(limits, writer.elapsedMs, onWarning),
      append: (event) => writer.append(event),
    });
    const ask = recordedCalls.serve(call);
    const { text, stop } = await ask({ trial: "lesson", call: 0, step: 0, name: "lesson", request });
    if (stop !== "end") throw new InputError(`${model} gave no whole lesson (${stop}). Give one with --text.`);
    return withoutReasoning(text).replace(/^["“]([^"“”]*)["”]$/, "$1");
  } catch (error) {
    throw signal.aborted ? new Halted("Interrupted.") : error;
  } finally {
    await Promise.all([models.close(), writer.close()]);
  }
}
