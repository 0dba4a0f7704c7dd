import { z } from "zod";
import { ModelSettings, Role } from "../../../agents/model.js";
import { Scenario, Step } from "../../scenario/schema.js";
import { upcastScenario } from "../../scenario/upcast.js";
import { Coordination } from "./brief.js";

export const RUN_FORMAT = 1;

/** How the record stores requests. The first layout had no `parts` events. */
export const RECORD_LAYOUT = 2;

/** Counts the changes to how requests are worded and replies are scored. */
export const REVISION = 3;

export const EvalTrack = z.enum(["ledger", "extraction", "detection", "pipeline"]);
export const Track = z.enum([...EvalTrack.options, "rehearsal", "planted", "live"]);
export type Track = z.infer<typeof Track>;

/** The roles that each track asks, in order. */
export const TRACK_ROLES: Record<Track, readonly Role[]> = {
  ledger: [],
  extraction: ["drafter"],
  detection: ["checker"],
  planted: ["checker"],
  pipeline: Role.options,
  rehearsal: Role.options,
  live: Role.options,
};

const price = z.number().nonnegative();
/** For a million tokens. Cache reads and writes cost a vendor's usual share of `input` unless given. */
export const Price = z.strictObject({
  input: price,
  output: price,
  cached: price.optional(),
  cacheWrite: price.optional(),
});
export type Price = z.infer<typeof Price>;

export const RolePin = z.object({
  model: z.string(),
  /** For a function, the hash of its name and source code. */
  source: z.string().optional(),
  /** The hash of what serves it, for a model whose replies a later run may reuse. */
  server: z.string().optional(),
  /** For a local model, of its file. */
  sha256: z.string().optional(),
  settings: ModelSettings,
  /** Of the model's name and settings. */
  hash: z.string(),
  /** `single`, unless given. */
  strategy: z.string().optional(),
  prompt: z.object({ name: z.string(), hash: z.string() }),
  price: Price.optional(),
});
export type RolePin = z.infer<typeof RolePin>;

/** Node's timers overflow beyond this. */
const MAX_SECONDS = 2_000_000;

// These are plain objects first, since only then do their comments reach the declaration files.
export const LIMITS = {
  /** How many calls are open at once, for each server. */
  concurrency: z.int().min(1).max(1024),
  /** Seconds for a whole call, retries included. */
  timeout: z.number().positive().max(MAX_SECONDS),
  /** Calls a minute, for each server. */
  rpm: z.number().min(0.01).optional(),
  /** A cap on the whole run's calls, with retries and second tries at a refused ticket. */
  maxCalls: z.int().nonnegative().optional(),
  /** A cap on the whole run's tokens, in and out. */
  maxTokens: z.int().positive().optional(),
  /** A cap on the whole run's cost. It needs prices. */
  maxCost: z.number().positive().optional(),
  /** A cap on the whole run's wall time. */
  maxSeconds: z.number().positive().max(MAX_SECONDS).optional(),
};
/** How fast and how far a run may go. These change no figure, so a resume may change them. */
export const Limits = z.object(LIMITS);
export type Limits = z.infer<typeof Limits>;

const rate = z.number().min(0).max(1);

const COMPARE = {
  /** The metric to judge, in place of the headline ones. */
  metric: z.string().optional(),
  /** The loss that `unchanged` rules out. The default is 0.1. */
  margin: rate.positive().optional(),
  /** Gives status 0 when complete evidence cannot tell. */
  allowUndetermined: z.boolean().optional(),
  /** Judges the scenarios that both runs have unchanged, and lists those that the candidate added or changed. */
  shared: z.boolean().optional(),
};
export const CompareOptions = z.object(COMPARE);
export type CompareOptions = z.infer<z.ZodObject<typeof COMPARE>>;

const GATE = {
  /** The run fails when a metric named here is below its rate. */
  min: z.record(z.string(), rate).optional(),
  /** The run fails when a metric named here is above its rate. */
  max: z.record(z.string(), rate).optional(),
  /** The folder of a run to compare with. In a manifest, it is relative to the run's own folder. */
  baseline: z.string().optional(),
  /** Plays the scenarios in a seeded random order, and stops once a loss against `baseline` is certain. */
  stopEarly: z.boolean().optional(),
  /** Makes every call, also where `baseline` has the reply to the same request. */
  fresh: z.boolean().optional(),
  /** The folder of a run. Only the scenarios that it got wrong are played. */
  failed: z.string().optional(),
};
/** What decides the exit status, besides the checkpoints. */
export const Gate = CompareOptions.extend(GATE);
export type Gate = CompareOptions & z.infer<z.ZodObject<typeof GATE>>;

export const Manifest = z.object({
  format: z.literal(RUN_FORMAT),
  run: z.string(),
  baton: z.string(),
  revision: z.int(),
  started: z.iso.datetime(),
  tracks: z.array(Track),
  repeat: z.int().positive(),
  roles: z.record(Role, RolePin),
  scenarios: z.object({ count: z.number(), hash: z.string() }),
  /** Labels left out of the run, because nobody has confirmed them. */
  unconfirmed: z.number().optional(),
  /** The places of steps with `must` that none of the tracks tries. */
  untried: z.array(z.string()).optional(),
  limits: Limits,
  gate: Gate,
  /** The agents sat behind the Switch client. */
  wire: z.boolean().optional(),
  /** In a ranking, the folder of the run whose first drafts this one takes, relative to its own. */
  draftsFrom: z.string().optional(),
  coordination: Coordination.optional(),
});
export type Manifest = z.infer<typeof Manifest>;

export const PinnedScenario = z.object({
  name: z.string(),
  /** Of its chat and labels, so a new name, title, tag or desk keeps it. A plant has its parent's, and counts with it. */
  hash: z.string(),
  /** Kept out of the model figures. */
  ledgerOnly: z.boolean().optional(),
  plantedAt: z.number().optional(),
  /** The clean reviews that are controls for plants. */
  controls: z.array(z.number()).optional(),
  /** A live room has no script. */
  scenario: Scenario.extend({ steps: z.array(Step) }).overwrite((stored) => upcastScenario(stored).scenario),
});
export type PinnedScenario = z.infer<typeof PinnedScenario>;

/** Every input of a run. */
export interface Pins {
  manifest: Manifest;
  prompts: Record<Role, string>;
  scenarios: PinnedScenario[];
}

/** Each role's model. */
export const modelsOf = (roles: Partial<Manifest["roles"]>): Record<string, string> =>
  Object.fromEntries(Object.entries(roles).map(([role, { model }]) => [role, model]));
