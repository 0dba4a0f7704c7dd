import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError, ModelSettings, Role } from "../../agents/model.js";
import { hashOf } from "../hash.js";
import { Scenario, Step } from "../scenario/schema.js";
import { Coordination } from "./brief.js";

export const RUN_FORMAT = 1;

export const FILES = {
  manifest: "run.json",
  record: "record.jsonl",
  summary: "summary.json",
  transcript: "transcript.md",
  report: "report.html",
  scenarios: "pins/scenarios.jsonl",
  drafter: "pins/drafter.md",
  checker: "pins/checker.md",
} as const;

export const EvalTrack = z.enum(["ledger", "extraction", "detection"]);
export const Track = z.enum([...EvalTrack.options, "rehearsal", "planted", "live"]);
export type Track = z.infer<typeof Track>;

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
  settings: ModelSettings,
  /** Of the model's name and settings. */
  hash: z.string(),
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

export function scenarioLines(scenarios: readonly PinnedScenario[]): string {
  return scenarios.map((scenario) => `${JSON.stringify(scenario)}\n`).join("");
}

/** A reader sees the old file or the new one, never half of it. */
export function writeWhole(file: string, text: string): void {
  writeFileSync(`${file}.part`, text, { flush: true });
  renameSync(`${file}.part`, file);
}

export function refuseIfUsed(dir: string): void {
  const { manifest, record, summary, transcript, report } = FILES;
  const found = [manifest, record, summary, transcript, report].find((name) => existsSync(join(dir, name)));
  if (!found) return;
  throw new InputError(
    `${dir} already holds ${found === manifest ? "a run" : found}, and Baton never overwrites one. ` +
      `Choose another --out${found === manifest ? `, or go on with: baton resume ${dir}` : "."}`,
  );
}

/** The manifest comes last, so a folder that has one has all its pins. */
export function writePins(dir: string, { manifest, prompts, scenarios }: Pins): void {
  mkdirSync(join(dir, "pins"), { recursive: true });
  writeWhole(join(dir, FILES.scenarios), scenarioLines(scenarios));
  for (const role of Role.options) writeWhole(join(dir, FILES[role]), prompts[role]);
  writeWhole(join(dir, FILES.manifest), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Parses JSON that Baton wrote. `place` names it if it is damaged. */
export function parseStored<T>(schema: z.ZodType<T>, text: string, place: () => string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (issue?.path[0] === "format")
      throw new InputError(`${place()}: This run has a format that needs a newer Baton.`);
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : "not JSON";
    throw new InputError(`${place()}: This is damaged (${cause}). Restore it from a copy, or start a new run.`);
  }
}

export function readManifest(dir: string): Manifest {
  const file = join(dir, FILES.manifest);
  if (!existsSync(file)) throw new InputError(`${dir} holds no run (no ${FILES.manifest}). Name a run's own folder.`);
  return parseStored(Manifest, readFileSync(file, "utf8"), () => file);
}

export function readPins(dir: string): Pins {
  const manifest = readManifest(dir);
  const pinned = (name: string, hash: string): string => {
    const file = join(dir, name);
    // Git may have changed the line ends.
    const text = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : undefined;
    if (text !== undefined && hashOf(text) === hash) return text;
    throw new InputError(
      `${file}: This is missing, or has changed since the run pinned it. Restore it, or start a new run.`,
    );
  };
  const { drafter, checker } = manifest.roles;
  return {
    manifest,
    prompts: {
      drafter: pinned(FILES.drafter, drafter.prompt.hash),
      checker: pinned(FILES.checker, checker.prompt.hash),
    },
    scenarios: pinned(FILES.scenarios, manifest.scenarios.hash)
      .trimEnd()
      .split("\n")
      .map((line, index) => parseStored(PinnedScenario, line, () => `${join(dir, FILES.scenarios)}:${index + 1}`)),
  };
}

/** A live room's record can be read, but has nothing to play again. */
export function requireScript({ tracks }: Manifest): void {
  if (!tracks.includes("live")) return;
  throw new InputError("This is the record of a live room, which has no script to play. Open its report.html.");
}
