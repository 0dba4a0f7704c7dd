import { z } from "zod";
import { ModelSettings, Role } from "../../agents/model.js";
import { Scenario, Step } from "../scenario/schema.js";
import { Coordination } from "./brief.js";

export const RUN_FORMAT = 1;

/** Counts the changes to how requests are worded and replies are scored. A run with no `revision` is of the first. */
export const REVISION = 2;

export const revisionOf = ({ revision = 1 }: { revision?: number | undefined }): number => revision;

export const EvalTrack = z.enum(["ledger", "extraction", "detection"]);
export const Track = z.enum([...EvalTrack.options, "rehearsal", "planted", "live"]);
export type Track = z.infer<typeof Track>;

/** The roles that each track asks, in order. */
export const TRACK_ROLES: Record<Track, readonly Role[]> = {
  ledger: [],
  extraction: ["drafter"],
  detection: ["checker"],
  planted: ["checker"],
  rehearsal: Role.options,
  live: Role.options,
};

const price = z.number().nonnegative();
/** For a million tokens. Cache reads and writes cost as much as other input unless given. */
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

/** How fast and how far a run may go. These change no figure, so a resume may change them. */
export const Limits = z.object({
  concurrency: z.int().min(1).max(1024),
  /** Seconds for a whole call, retries included. */
  timeout: z.number().positive().max(MAX_SECONDS),
  rpm: z.number().min(0.01).optional(),
  maxCalls: z.int().nonnegative().optional(),
  maxTokens: z.int().positive().optional(),
  maxCost: z.number().positive().optional(),
  maxSeconds: z.number().positive().max(MAX_SECONDS).optional(),
});
export type Limits = z.infer<typeof Limits>;

const rate = z.number().min(0).max(1);

export const CompareOptions = z.object({
  metric: z.string().optional(),
  margin: rate.positive().optional(),
  allowUndetermined: z.boolean().optional(),
});
export type CompareOptions = z.infer<typeof CompareOptions>;

/** What decides the exit status, besides the checkpoints. */
export const Gate = CompareOptions.extend({
  min: z.record(z.string(), rate).optional(),
  max: z.record(z.string(), rate).optional(),
  /** In a manifest, relative to the run's folder. */
  baseline: z.string().optional(),
});
export type Gate = z.infer<typeof Gate>;

export const Manifest = z.object({
  format: z.literal(RUN_FORMAT),
  run: z.string(),
  baton: z.string(),
  revision: z.int().optional(),
  started: z.iso.datetime(),
  tracks: z.array(Track),
  repeat: z.int().positive(),
  roles: z.record(Role, RolePin),
  scenarios: z.object({ count: z.number(), hash: z.string() }),
  /** Labels left out of the run, because nobody has confirmed them. */
  unconfirmed: z.number().optional(),
  limits: Limits,
  gate: Gate,
  /** The agents sat behind the Switch client. */
  wire: z.boolean().optional(),
  coordination: Coordination.optional(),
});
export type Manifest = z.infer<typeof Manifest>;

export const PinnedScenario = z.object({
  name: z.string(),
  /** Of the content, so a new name, title or tag keeps it. A plant has its parent's, and counts with it. */
  hash: z.string(),
  /** Kept out of the model figures. */
  ledgerOnly: z.boolean().optional(),
  plantedAt: z.number().optional(),
  /** The clean reviews that are controls for plants. */
  controls: z.array(z.number()).optional(),
  /** A live room has no script. */
  scenario: Scenario.extend({ steps: z.array(Step) }),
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
