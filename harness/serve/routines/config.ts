import { existsSync } from "node:fs";
import { Cron } from "croner";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { ModelSettings, Role } from "../../../agents/model.js";
import { StrategyName } from "../../../agents/participants/strategies.js";
import { pathFrom } from "../../files.js";
import { CompareOptions, EvalTrack, Limits, Price } from "../../measure/record/manifest.js";
import { EvalOptions, parseOptions } from "../../measure/run/options.js";
import { DEFAULT_RUNS } from "../../measure/run/prepare.js";
import { isShipped } from "../../measure/run/role-pins.js";
import { requireMetric } from "../../measure/score/metrics.js";
import { Desk } from "../../scenario/schema.js";
import { YamlFile } from "../../scenario/yaml.js";
import { DEFAULT_STORE } from "../store/store.js";

export const CONFIG_FILE = "baton.yaml";

/** `YamlFile` reads numbers as text. */
const number = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess((value) => (typeof value === "string" && /^\s*[\d.]+\s*$/.test(value) ? Number(value) : value), schema);

/** A check by a function that throws, in that function's words. */
const passes =
  <T>(check: (value: T) => unknown) =>
  (value: T, context: z.RefinementCtx): void => {
    try {
      check(value);
    } catch (error) {
      context.addIssue({ code: "custom", message: (error as Error).message });
    }
  };

function checkCron(cron: string): void {
  const fix = 'Write minute, hour, day, month and weekday, like "0 2 * * *".';
  let next: Date | null;
  try {
    next = new Cron(cron).nextRun();
  } catch {
    throw new Error(`This is not understood. ${fix}`);
  }
  if (!next) throw new Error(`This never comes. ${fix}`);
}

const words = z.string().trim().normalize("NFC").min(1, "This is empty. Write something, or leave the key out.");
const name = words.regex(/^[\p{L}\d][\p{L}\d._-]{0,99}$/u, "A name is letters, digits, dots and hyphens.");
const zone = Desk.shape.zone.refine(
  (text) => !/^[+\u2212-]|^\d/.test(text),
  "A schedule needs a zone's name, like Asia/Ho_Chi_Minh, and not an offset.",
);
const metric = words.superRefine(passes(requireMetric));
const thresholds = z.record(metric, number(z.number("Write a rate from 0 to 1, like 0.8.").min(0).max(1))).optional();

const Agent = z.strictObject({
  model: words,
  prompt: words.optional(),
  strategy: StrategyName.optional(),
  max_tokens: number(ModelSettings.shape.maxTokens).optional(),
  temperature: number(ModelSettings.shape.temperature).optional(),
  effort: ModelSettings.shape.effort,
  price: z.record(z.string(), number(z.number())).pipe(Price).optional(),
});
const agent = z.preprocess((value) => (typeof value === "string" ? { model: value } : value), Agent).optional();

export const Routine = z.strictObject({
  objective: words,
  schedule: z.strictObject({ cron: words.superRefine(passes(checkCron)), zone }).optional(),
  run: z.strictObject({
    command: z.enum(["eval", "rehearse"]).default("eval"),
    paths: z.array(words).optional(),
    tags: z.array(words).optional(),
    tracks: z.array(EvalTrack).optional(),
    plant: z.boolean().optional(),
    repeat: number(z.int().min(1)).optional(),
    concurrency: number(Limits.shape.concurrency).optional(),
    timeout: number(Limits.shape.timeout).optional(),
    rpm: number(Limits.shape.rpm).optional(),
    drafter: agent,
    checker: agent,
  }),
  constraints: z
    .strictObject({
      min: thresholds,
      max: thresholds,
      baseline: words.optional(),
      metric: metric.optional(),
      margin: number(CompareOptions.shape.margin).optional(),
      allow_undetermined: z.boolean().optional(),
      shared: z.boolean().optional(),
      stop_early: z.boolean().optional(),
    })
    .prefault({}),
  budget: z
    .strictObject({
      calls: number(Limits.shape.maxCalls).optional(),
      tokens: number(Limits.shape.maxTokens).optional(),
      cost: number(Limits.shape.maxCost).optional(),
      seconds: number(Limits.shape.maxSeconds).optional(),
    })
    .prefault({}),
  coordination: z
    .strictObject({
      leases: z.array(name).default([]),
      lease_seconds: number(z.number().min(1).max(86_400)).default(30),
      /** Each topic, with the agents that read it. */
      advisories: z.record(name, z.array(Role)).default({}),
    })
    .prefault({}),
  /** The routines whose promoted lessons it reads. Its own, unless given. */
  memory: z.strictObject({ lessons: z.array(name) }).optional(),
  workspace: words.default("."),
});
export type Routine = z.infer<typeof Routine>;

/** The keys of a routine's `run` and `constraints`, side by side or each under its own name. */
const Defaults = z.preprocess(
  (value) => {
    const { run, constraints, ...rest } = Object(value);
    return { ...run, ...constraints, ...rest };
  },
  z.strictObject({ ...Routine.shape.run.shape, ...Routine.shape.constraints.unwrap().shape }),
);

const ConfigFile = z
  .strictObject({
    format: z.literal("1", "This release reads `format: 1` of this file. A higher format needs a newer Baton."),
    defaults: Defaults.optional(),
    store: words.default(DEFAULT_STORE),
    runs: words.default(DEFAULT_RUNS),
    routines: z.record(name, Routine).default({}),
  })
  .superRefine(({ routines }, context) => {
    for (const [routine, { run, memory }] of Object.entries(routines)) {
      const refuse = (path: string[], message: string): void =>
        context.addIssue({ code: "custom", path: ["routines", routine, ...path], message });
      const unknown = memory?.lessons.find((each) => !Object.hasOwn(routines, each));
      if (unknown) refuse(["memory", "lessons"], `There is no routine "${unknown}". List routines of this file.`);
      if (run.command === "rehearse" && (run.tracks || run.plant))
        refuse(["run", "command"], "A rehearsal has no tracks or plants. Leave them out.");
    }
  });

export interface Config extends z.infer<typeof ConfigFile> {
  file: string;
}

export function loadConfig(file = CONFIG_FILE): Config {
  if (!existsSync(file))
    throw new InputError(`There is no ${file}. Write one with your routines, or name it with --config.`);
  const config = new YamlFile(file).parse(ConfigFile);
  return { ...config, file, store: pathFrom(file, config.store), runs: pathFrom(file, config.runs) };
}

/** For commands that also work with no routines. */
export const findConfig = (file?: string): Config | undefined =>
  file !== undefined || existsSync(CONFIG_FILE) ? loadConfig(file) : undefined;

export function routineIn({ file, routines }: Config, routine: string): Routine {
  const found = Object.hasOwn(routines, routine) ? routines[routine] : undefined;
  if (found) return found;
  throw new InputError(`${file} has no routine "${routine}". It has: ${Object.keys(routines).join(", ") || "none"}.`);
}

export const scopesIn = ({ routines }: Config): string[] =>
  Object.values(routines).flatMap(({ coordination }) => coordination.leases);

export const topicsIn = ({ routines }: Config): string[] =>
  Object.values(routines).flatMap(({ coordination }) => Object.keys(coordination.advisories));

/** The options that a routine's `run` and `constraints`, or the defaults, stand for. Paths are relative to `file`. */
export function optionsIn(file: string, given: Routine["run"] & Routine["constraints"]): EvalOptions {
  const { command: _, drafter, checker, paths, baseline, allow_undetermined, stop_early, ...plain } = given;
  const ofAgents = Object.entries({ drafter, checker }).flatMap(([role, own]) => {
    const { model, prompt, strategy, max_tokens: maxTokens, temperature, effort, price } = own ?? {};
    return [
      [role, model],
      [`${role}Prompt`, isShipped(prompt) ? prompt : pathFrom(file, prompt)],
      [`${role}Strategy`, strategy],
      [`${role}Settings`, { maxTokens, temperature, effort }],
      [`${role}Price`, price],
    ];
  });
  return parseOptions(EvalOptions, {
    ...plain,
    ...Object.fromEntries(ofAgents),
    paths: paths?.map((path) => pathFrom(file, path)),
    baseline: baseline && pathFrom(file, baseline),
    allowUndetermined: allow_undetermined,
    stopEarly: stop_early,
  });
}
