import { InputError, Outage } from "../../agents/errors.js";
import { forEachRole, ModelReply, type Role } from "../../agents/model.js";
import type { AgentSetup } from "../../agents/participants/model-agent.js";
import { STRATEGIES, StrategyName } from "../../agents/participants/strategies.js";
import type { AgentProgram, Ask, Task } from "../../agents/program.js";
import { type Prompt, readPrompt } from "../../agents/prompt.js";
import { hashOf } from "../hash.js";
import type { Trial } from "../record/events.js";
import type { Pins } from "../record/manifest.js";
import type { Call, Serve } from "./recorded-calls.js";

/** Each role's prompt and program, ready for any trial of a run. */
export type Programs = Record<Role, { prompt: Prompt; program: AgentProgram }>;

/** A strategy as a run pins it. A function is known by its name and its source. */
export const strategyPin = (chosen: StrategyName | AgentProgram): string =>
  typeof chosen === "string" ? chosen : `function:${chosen.name || "anonymous"}@${hashOf(String(chosen)).slice(0, 8)}`;

/** A user's own program cannot be stored, so `chosen` has to give it again. */
export async function loadPrograms(
  { manifest, prompts }: Pins,
  chosen: Partial<Record<Role, StrategyName | AgentProgram | undefined>> = {},
): Promise<Programs> {
  const loading = forEachRole(async (role) => {
    const { strategy = "single", prompt: file } = manifest.roles[role];
    const given = chosen[role] ?? StrategyName.safeParse(strategy).data;
    if (given === undefined) {
      throw new InputError(
        `This run's ${role} has the strategy ${strategy}. Resume or replay it from code, with { ${role}Strategy }.`,
      );
    }
    if (strategyPin(given) !== strategy) {
      throw new InputError(`This run's ${role} has the strategy ${strategy}. Start a new run for another.`);
    }
    const prompt = readPrompt(prompts[role], file.name);
    const program = typeof given === "string" ? await STRATEGIES[given].load(prompt, file.name, role) : given;
    return [role, { prompt, program }];
  });
  return Object.fromEntries(await Promise.all(Object.values(loading)));
}

function replyOf(returned: unknown, role: Role): ModelReply {
  const reply = typeof returned === "string" ? { text: returned, stop: "end" } : returned;
  const { data } = ModelReply.safeParse(reply);
  if (data) return data;
  throw new InputError(`The ${role}'s strategy gave no answer. Return a string, or a reply of ask().`);
}

/** Runs a program on one task. It ends only when every call has, so that each reply that was paid for is recorded. */
async function runProgram(program: AgentProgram, task: Task, ask: Ask): Promise<ModelReply> {
  const calls = new Map<string, Promise<unknown>>();
  const failures: unknown[] = [];
  let ended = false;
  const checked: Ask = (name, question, options) => {
    const misuse = (ended && "after it had answered") || (calls.has(name) && "twice in one task");
    const reply = misuse
      ? Promise.reject(new InputError(`The ${task.role}'s strategy asked "${name}" ${misuse}. Name each call once.`))
      : ask(name, question, options);
    const settled = reply.catch((error: unknown) => failures.push(error));
    calls.set(name, misuse ? Promise.all([calls.get(name), settled]) : settled);
    return reply;
  };
  const [outcome] = await Promise.allSettled([(async () => program(task, checked))()]);
  ended = true;
  await Promise.all(calls.values());
  // A program that caught a failed call would otherwise have an outage scored as its model's answer.
  if (failures.length > 0) throw failures.find((failure) => !(failure instanceof Outage)) ?? failures[0];
  if (outcome.status === "rejected") throw outcome.reason;
  return replyOf(outcome.value, task.role);
}

/** An agent's next answer in a trial, where the record settles it. */
export type PostedAnswer = (trial: string, role: Role) => ModelReply | undefined;

/** The agents' setups for one trial. `stepOf` tells the step that a task belongs to. */
export function setupsFor(
  programs: Programs,
  serve: Serve,
  { trial, reuseScope }: Pick<Trial, "trial"> & Pick<Call, "reuseScope">,
  stepOf: (task: Task) => number,
  posted?: PostedAnswer,
): Record<Role, AgentSetup> {
  let calls = 0;
  return forEachRole((role) => {
    const { program, prompt } = programs[role];
    let [lastStep, tasks] = [-1, 0];
    const run = async (task: Task): Promise<ModelReply> => {
      const answer = posted?.(trial, role);
      if (answer) return answer;
      const step = stepOf(task);
      [lastStep, tasks] = [step, step === lastStep ? tasks + 1 : 1];
      const number = tasks;
      return runProgram(program, task, (name, { system, turns, schema, choicesVary }, { reuse } = {}) =>
        serve({
          trial,
          call: calls++,
          step,
          name: `${number}/${name}`,
          mending: task.mending && true,
          reuseScope: reuse ? reuseScope : undefined,
          request: { role, system, turns, schema, choicesVary, scene: task.scene },
        }),
      );
    };
    return { prompt, run };
  });
}
