import { InputError } from "../../agents/errors.js";
import type { ModelRequest, Role } from "../../agents/model.js";
import { CallQueue } from "../../agents/providers/call-queue.js";
import { needsModel, openModel } from "../../agents/providers/index.js";
import { withoutReasoning } from "../../agents/replies/reasoning.js";
import { quote, type Scene } from "../../agents/scene.js";
import { Halted, type Spent } from "../engine/budget.js";
import { readPins } from "../record/folder.js";
import type { PinnedScenario, RolePin } from "../record/manifest.js";
import { readRecord } from "../record/reader.js";
import { limitsOf } from "../run/options.js";
import { HELD_OUT } from "../scenario/schema.js";
import { problemsOf } from "../score/problems.js";
import { costOf } from "../score/spend.js";
import { Tally } from "../score/tally.js";
import type { GateOptions } from "./lesson-runs.js";
import { TRACK_OF } from "./split.js";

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
  nextVersion: 1,
  clock: { date: "", time: "", zone: "" },
  request: { time: "", from: "", agent: false, text: "" },
};

export interface Drafting {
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
      `The ${role} has no miss in the scenarios that a lesson may come from, so there is nothing to draft from. Add harder ones, or give a lesson with --text.`,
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

/** Asks a model for a lesson. `onAttempt` may throw, to keep a call from starting. */
export async function draftLesson(
  drafting: Drafting,
  { onAttempt = () => {}, ...options }: GateOptions & { onAttempt?: () => void } = {},
): Promise<{ text: string; spent: Omit<Spent, "maxCalls"> }> {
  const { role, agent, draftWith: model } = drafting;
  if (!needsModel(model)) throw new InputError(`${model} cannot draft a lesson. Name a model, or give it with --text.`);
  const request = requestFor(drafting);
  const { settings = {}, price } = model === agent.model ? agent : ({} as Partial<RolePin>);
  const { signal = new AbortController().signal } = options;
  const deadlineMs = limitsOf(options).timeout * 1000;
  const queue = new CallQueue({ concurrency: 1, deadlineMs, abort: signal, halt: signal });
  try {
    const opened = await openModel(model, role, settings, process.env, undefined, options);
    const { reply, ms } = await queue.call(opened, request, onAttempt);
    if (reply.stop !== "end")
      throw new InputError(`${model} gave no whole lesson (${reply.stop}). Give one with --text.`);
    const { usage = { input: 0, output: 0 } } = reply;
    const maxCost = price ? costOf(usage, price) : 0;
    return {
      text: withoutReasoning(reply.text).replace(/^["“]([^"“”]*)["”]$/, "$1"),
      spent: { maxTokens: usage.input + usage.output, maxCost, maxSeconds: ms / 1000 },
    };
  } catch (error) {
    throw signal.aborted ? new Halted("Interrupted.") : error;
  }
}
