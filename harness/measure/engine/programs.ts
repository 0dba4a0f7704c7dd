import { LRUCache } from "lru-cache";
import { InputError, Outage } from "../../../agents/errors.js";
import { forEachRole, type ModelReply, type ModelRequest, Role, replyIn } from "../../../agents/model.js";
import type { AgentSetup } from "../../../agents/participants/roles.js";
import { STRATEGIES, StrategyName } from "../../../agents/participants/strategies.js";
import { type AgentProgram, type Ask, type Prompt, readPrompt, type Task } from "../../../agents/program.js";
import { NO_CHECKER } from "../../../agents/providers/index.js";
import { hashOf } from "../../hash.js";
import { addTo } from "../../lists.js";
import { type Brief, briefed } from "../record/brief.js";
import type { Reader, ReplyEvent, RunEvent, Trial } from "../record/events.js";
import type { Limits, Pins } from "../record/manifest.js";
import type { Stored } from "../record/texts.js";

export interface Call extends Pick<ReplyEvent, "trial" | "call" | "step" | "name" | "mending" | "brief"> {
  request: ModelRequest;
  /** The call may reuse the reply to an identical request that was made in the same scope. */
  reuseScope?: string | undefined;
}

/** Gives a call its reply, from the record or from a model. */
export type Serve = (call: Call) => Promise<ModelReply>;

/** Enough for the questions about a long shift, in a few megabytes. */
const MAX_REUSABLE = 20_000;

/** What the record already holds. Replay and resume both serve its replies while they last. */
export class RecordedCalls implements Reader {
  readonly done = new Set<string>();
  /** The texts of requests, by hash. Without `keepAll`, only the hashes are kept. */
  readonly texts = new Map<string, Stored>();
  /** The replies that a later call may take, by their key. */
  readonly reusable = new LRUCache<string, Promise<ModelReply>>({ maxSize: MAX_REUSABLE, sizeCalculation: () => 1 });
  limits: Limits | undefined;
  queued: true | undefined;
  /** The lessons and advisories that new steps begin with. */
  brief: Brief | undefined;
  private readonly briefs = new Map<number, Brief>();
  /** For each trial under way, the brief that each of its steps began with. */
  private readonly begun = new Map<string, Map<number | undefined, number>>();
  private readonly replies = new Map<string, ReplyEvent[]>();

  /** A resume needs only the replies of trials that have no score yet. */
  constructor(private readonly keepAll: boolean) {}

  add(event: RunEvent): void {
    this.follow(event);
    if (event.type === "start") [this.limits, this.queued] = [event.limits, event.queued];
    else if (event.type === "reply") {
      addTo(this.replies, event.trial, event);
      this.keepForReuse(event);
    } else if (event.type === "result" && event.error === undefined) {
      this.done.add(event.trial);
      if (!this.keepAll) this.replies.delete(event.trial);
    }
  }

  keepForReuse({ key, reply }: ReplyEvent): void {
    if (key && reply.stop === "end") this.reusable.set(key, Promise.resolve(reply));
  }

  /** The part of `add` that a run needs of its own new events too. */
  follow(event: RunEvent): void {
    if (event.type === "text") this.texts.set(event.hash, this.keepAll ? event.text : "");
    else if (event.type === "parts") this.texts.set(event.hash, this.keepAll ? event.parts : "");
    else if (event.type === "brief") {
      this.brief = event;
      this.briefs.set(event.version, event);
    } else if ((event.type === "attempt" || event.type === "reply") && event.brief !== undefined) {
      this.begun.set(event.trial, (this.begun.get(event.trial) ?? new Map()).set(event.step, event.brief));
    } else if (event.type === "result" && event.error === undefined) this.begun.delete(event.trial);
  }

  /** The brief that this call's step began with, if it has begun. */
  briefOf({ trial, step }: Call): Brief | undefined {
    return this.briefs.get(this.begun.get(trial)?.get(step) ?? 0);
  }

  /** The reply that was recorded for this call, once. */
  take({ trial, step, name, request }: Call): ReplyEvent | undefined {
    const recorded = this.replies.get(trial) ?? [];
    // Matched by place, not by wording, so that a run outlives a change in the layout of requests.
    // Replies with no name are from agents that made one call at a time, so their order is their place.
    const at = recorded.findIndex(
      (each) => each.step === step && each.role === request.role && (each.name ?? name) === name,
    );
    return at < 0 ? undefined : recorded.splice(at, 1)[0];
  }

  /** Gives the recorded replies while they last, and then turns to `beyond`. */
  serve(beyond: Serve, onServed?: (call: Call, recorded: ReplyEvent) => void): Serve {
    return async (call) => {
      const found = this.take(call);
      if (!found) return beyond(call);
      onServed?.({ ...call, request: briefed(call.request, this.briefs.get(found.brief ?? 0)) }, found);
      return found.reply;
    };
  }
}

/** Each role's prompt and program, ready for any trial of a run. */
export type Programs = Record<Role, { prompt: Prompt; program: AgentProgram; absent: boolean }>;

/** A strategy as a run pins it. A function is known by its name and its source. */
export const strategyPin = (chosen: StrategyName | AgentProgram): string =>
  typeof chosen === "string" ? chosen : `function:${chosen.name || "anonymous"}@${hashOf(String(chosen)).slice(0, 8)}`;

type ChosenStrategies = Partial<Record<`${Role}Strategy`, StrategyName | AgentProgram | undefined>>;

/** A user's own program cannot be stored, so `chosen` has to give it again. */
export async function loadPrograms({ manifest, prompts }: Pins, chosen: ChosenStrategies = {}): Promise<Programs> {
  const loading = Role.options.map(async (role) => {
    const { strategy = "single", prompt: file } = manifest.roles[role];
    const given = chosen[`${role}Strategy`] ?? StrategyName.safeParse(strategy).data;
    if (given === undefined) {
      throw new InputError(
        `This run's ${role} has the strategy ${strategy}. Resume or replay it from code, with { ${role}Strategy }.`,
      );
    }
    if (strategyPin(given) !== strategy) {
      throw new InputError(`This run's ${role} has the strategy ${strategy}. Start a new run for another.`);
    }
    const prompt = readPrompt(prompts[role], file.name);
    const program = typeof given === "string" ? await STRATEGIES[given].load(prompt, file.name) : given;
    return [role, { prompt, program, absent: manifest.roles[role].model === NO_CHECKER }];
  });
  return Object.fromEntries(await Promise.all(loading));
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
  const reply = replyIn(outcome.value);
  if (!reply) throw new InputError(`The ${task.role}'s strategy gave no answer. Return a string, or a reply of ask().`);
  return reply;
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
    let latest = { step: -1, number: 0 };
    const run = async (task: Task): Promise<ModelReply> => {
      const answer = posted?.(trial, role);
      if (answer) return answer;
      const step = stepOf(task);
      const number = step === latest.step ? latest.number + 1 : 1;
      latest = { step, number };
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
