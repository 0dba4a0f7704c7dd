import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { ModelSettings, Role } from "../../../agents/model.js";
import { StrategyName } from "../../../agents/participants/strategies.js";
import type { AgentProgram } from "../../../agents/program.js";
import type { Fetch } from "../../../agents/providers/endpoint.js";
import { type ModelFunction, providerOf } from "../../../agents/providers/index.js";
import type { ModelProgress } from "../../../agents/providers/local/file.js";
import { serverOf } from "../../../agents/providers/redis.js";
import { shellWord } from "../../../agents/shell.js";
import { Scenario } from "../../scenario/schema.js";
import { NO_CAP } from "../engine/budget.js";
import type { RunEvent } from "../record/events.js";
import { EvalTrack, Gate, LIMITS, Limits, type Manifest, Price } from "../record/manifest.js";
import type { Summary } from "../record/summary.js";

const model = z.union([z.string(), z.custom<ModelFunction>((value) => typeof value === "function")]);

const strategy = z.union([StrategyName, z.custom<AgentProgram>((value) => typeof value === "function")], {
  error: `Use ${StrategyName.options.join(", ")} or a function`,
});

// Each set of options is a plain object first, since only then do its comments reach the declaration files.
type InputOf<Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape, z.core.$strict>>;

const REPLAY = {
  /** How the drafter uses its model: a strategy's name, or a program of your own. A run keeps the one that it began with. */
  drafterStrategy: strategy.optional(),
  /** How the checker uses its model. */
  checkerStrategy: strategy.optional(),
};
export const ReplayOptions = z.strictObject(REPLAY);
export type ReplayOptions = InputOf<typeof REPLAY>;

const RESUME = {
  /** A cap on the whole run's tokens, in and out. `"none"` removes one. */
  maxTokens: LIMITS.maxTokens.or(z.literal(NO_CAP)).optional(),
  /** A cap on the whole run's cost. It needs prices. `"none"` removes one. */
  maxCost: LIMITS.maxCost.or(z.literal(NO_CAP)).optional(),
  /** The drafter's model: a name, or a function of your own. On a resume, only the function that the run began with. */
  drafter: model.optional(),
  /** The checker's model. */
  checker: model.optional(),
  /** A Redis URL. Calls then go to `baton worker`. */
  queue: z.string().optional(),
  /** Sends the requests to model servers, for the vendors' SDKs. */
  fetch: z.custom<Fetch>((value) => typeof value === "function").optional(),
  /** Stops the run. What is recorded is kept, and the run can be resumed. */
  signal: z.instanceof(AbortSignal).optional(),
  /** Gets each event as it is recorded. */
  onEvent: z.custom<(event: RunEvent) => void>().optional(),
  /** Gets the number of trials that have ended, and their total. */
  onProgress: z.custom<(done: number, total: number) => void>().optional(),
  /** Gets the progress of a local model as it is downloaded, hashed and loaded. */
  onModelProgress: z.custom<(progress: ModelProgress) => void>().optional(),
  /** Gets each warning. Without it, the library prints nothing. */
  onWarning: z.custom<(message: string) => void>().optional(),
};
export const ResumeOptions = z.strictObject({ ...Limits.partial().shape, ...REPLAY, ...RESUME });
/** What may differ each time a run is started or resumed. */
export type ResumeOptions = Partial<Omit<InputOf<typeof LIMITS>, keyof typeof RESUME>> &
  ReplayOptions &
  InputOf<typeof RESUME>;

const REHEARSE = {
  /** Scenario files and folders. The default is bundled. */
  paths: z.array(z.string()).optional(),
  /** Scenarios from `loadScenarios`, changed or not. They are played after those of `paths`. */
  scenarios: z
    .array(z.object({ name: z.string(), scenario: Scenario, warnings: z.array(z.string()).default([]) }))
    .optional(),
  /** Keeps the scenarios that have any of these tags. */
  tags: z.array(z.string()).optional(),
  /** The path of the drafter's prompt file, or `text` or `json` for a shipped one. */
  drafterPrompt: z.string().optional(),
  /** The path of the checker's prompt file, or `text` or `json` for a shipped one. */
  checkerPrompt: z.string().optional(),
  /** The drafter's output cap, temperature and effort. Each is sent only when given. */
  drafterSettings: ModelSettings.optional(),
  /** The checker's output cap, temperature and effort. */
  checkerSettings: ModelSettings.optional(),
  /** What the drafter's model costs for a million tokens. */
  drafterPrice: Price.optional(),
  /** What the checker's model costs for a million tokens. */
  checkerPrice: Price.optional(),
  /** Plays a rehearsal through the room server and the Switch client. */
  wire: z.boolean().optional(),
  /** How often each trial is played, with fresh calls. */
  repeat: z.int().min(1).max(1_000_000).optional(),
  /** The run's own folder. The default is `transcripts/<run id>`. */
  out: z.string().min(1).optional(),
};
export const RehearseOptions = z.strictObject({ ...ResumeOptions.shape, ...Gate.shape, ...REHEARSE });
export type RehearseOptions = ResumeOptions & Gate & InputOf<typeof REHEARSE>;

const EVAL = {
  /** What to measure. The default is the ledger, extraction and detection. `pipeline` runs only when it is named. */
  tracks: z.array(EvalTrack).optional(),
  /** Also plants faults in the tickets of clean reviews. */
  plant: z.boolean().optional(),
  /** Chooses the plants, and the order of play under `stopEarly`. */
  seed: z.int().optional(),
};
export const EvalOptions = RehearseOptions.extend(EVAL);
export type EvalOptions = RehearseOptions & InputOf<typeof EVAL>;

export function parseOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `Option ${path.join(".") || "list"}: ${message}.`);
  throw new InputError(problems.join("\n"));
}

const DEFAULT_LIMITS: Limits = { concurrency: 4, timeout: 600 };

export function limitsOf(options: Pick<ResumeOptions, keyof Limits>, before = DEFAULT_LIMITS): Limits {
  const limits = Limits.keyof().options.map((name) => [name, options[name] ?? before[name]]);
  return Limits.parse(Object.fromEntries(limits.filter(([, value]) => value !== undefined && value !== NO_CAP)));
}

export interface RunResult extends Summary {
  dir: string;
  /** The command, or for a run with functions the call, that goes on with a run that has no verdict yet. */
  next?: string;
}

/** Something that the user must fix has ended a run, whose outputs are written. */
export class RunBroken extends InputError {
  constructor(
    readonly why: string,
    readonly result: RunResult,
    advice: string,
  ) {
    super(`${why}\n${advice}`);
  }
}

/** A function cannot be stored, so a run that has one goes on only from code. */
export function howToResume(dir: string, { roles }: Manifest, queue?: string): string {
  const functions = Role.options.flatMap((role) => [
    ...(providerOf(roles[role].model) === "function" ? [role] : []),
    ...(providerOf(roles[role].strategy ?? "") === "function" ? [`${role}Strategy`] : []),
  ]);
  if (functions.length > 0) return `resume(${JSON.stringify(dir)}, { ${functions.join(", ")} })`;
  return `baton resume ${shellWord(dir)}${queue === undefined ? "" : ` --queue ${shellWord(serverOf(queue, {}).shown)}`}`;
}

/** Why a run has no verdict yet. */
export const whyStopped = ({ stopped, errors }: RunResult): string =>
  stopped ?? `A model call failed: ${Object.keys(errors)[0]}`;
