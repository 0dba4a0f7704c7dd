import { z } from "zod";
import { InputError, ModelSettings } from "../../agents/model.js";
import type { AgentProgram } from "../../agents/program.js";
import type { Fetch } from "../../agents/providers/endpoint.js";
import type { ModelFunction } from "../../agents/providers/index.js";
import { StrategyName } from "../../agents/strategies.js";
import type { RunEvent } from "./events.js";
import { EvalTrack, Gate, Limits, Price } from "./pins.js";

const model = z.union([z.string(), z.custom<ModelFunction>((value) => typeof value === "function")]);

const strategy = z.union([StrategyName, z.custom<AgentProgram>((value) => typeof value === "function")], {
  error: `Use ${StrategyName.options.join(", ")} or a function`,
});

export const ReplayOptions = z.strictObject({
  /** How the agent uses its model: a strategy's name, or a program of your own. A run keeps the one that it began with. */
  drafterStrategy: strategy.optional(),
  checkerStrategy: strategy.optional(),
});
export type ReplayOptions = z.input<typeof ReplayOptions>;

/** What may differ each time a run is started or resumed. */
export const ResumeOptions = z.strictObject({
  ...Limits.partial().shape,
  ...ReplayOptions.shape,
  /** A model's name, or a function of your own. On a resume, only the function that the run began with. */
  drafter: model.optional(),
  checker: model.optional(),
  /** A Redis URL. Calls then go to `baton worker`. */
  queue: z.string().optional(),
  /** Sends the requests to model servers, in place of Baton's HTTP client. */
  fetch: z.custom<Fetch>((value) => typeof value === "function").optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onEvent: z.custom<(event: RunEvent) => void>().optional(),
  onProgress: z.custom<(done: number, total: number) => void>().optional(),
  onWarning: z.custom<(message: string) => void>().optional(),
});
export type ResumeOptions = z.input<typeof ResumeOptions>;

export const RehearseOptions = z.strictObject({
  ...ResumeOptions.shape,
  ...Gate.shape,
  /** Scenario files and folders. The default is bundled. */
  paths: z.array(z.string()).optional(),
  /** Keeps the scenarios that have any of these tags. */
  tags: z.array(z.string()).optional(),
  /** The path of a prompt file, or `text` or `json` for a shipped one. */
  drafterPrompt: z.string().optional(),
  checkerPrompt: z.string().optional(),
  drafterSettings: ModelSettings.optional(),
  checkerSettings: ModelSettings.optional(),
  drafterPrice: Price.optional(),
  checkerPrice: Price.optional(),
  /** For a rehearsal: plays it through the room server and the Switch client. */
  wire: z.boolean().optional(),
  repeat: z.int().min(1).max(1_000_000).optional(),
  /** The run's own folder. The default is `transcripts/<run id>`. */
  out: z.string().min(1).optional(),
});
export type RehearseOptions = z.input<typeof RehearseOptions>;

export const EvalOptions = RehearseOptions.extend({
  tracks: z.array(EvalTrack).optional(),
  plant: z.boolean().optional(),
  /** For the plants. */
  seed: z.int().optional(),
});
export type EvalOptions = z.input<typeof EvalOptions>;

export function parseOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `Option ${path.join(".") || "list"}: ${message}.`);
  throw new InputError(problems.join("\n"));
}

const DEFAULT_LIMITS: Limits = { concurrency: 4, timeout: 600 };

export function limitsOf(options: Partial<Limits>, before = DEFAULT_LIMITS): Limits {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Limits.parse({ ...before, ...Object.fromEntries(given) });
}
