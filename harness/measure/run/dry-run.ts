import { forEachRole, type ModelReply, Role } from "../../../agents/model.js";
import { NO_CHECKER, needsModel } from "../../../agents/providers/index.js";
import { rules } from "../../../agents/rules/index.js";
import { hashOf } from "../../hash.js";
import { answererOf, checkCaps, type ModelCallOptions } from "../engine/model-calls.js";
import { playTrials } from "../engine/play-trials.js";
import { loadPrograms, type Serve } from "../engine/programs.js";
import type { Pins } from "../record/manifest.js";
import { sum } from "../score/metrics.js";
import { costOf } from "../score/spend.js";
import { Tally } from "../score/tally.js";

const BYTES_PER_TOKEN = 3.5;

export interface Estimate {
  trials: number;
  /** Without retries and mending. Revisions are counted where `rules` would find a fault. */
  calls: number;
  tokens: { input: number; output: number };
  cost?: number;
}

/** The first answer that a narrow question's schema allows. */
function sampleOf({ enum: choices, properties, type }: Record<string, unknown> = {}): unknown {
  if (Array.isArray(choices)) return choices[0];
  if (!properties) return { boolean: false, array: [], string: "-" }[String(type)] ?? 0;
  return Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, sampleOf(schema)]));
}

/** What a run would ask for. `rules` stands in for the models, so that a rehearsal reaches its later steps. */
export async function dryRun(pins: Pins, fromBase?: ModelCallOptions["fromBase"]): Promise<Estimate> {
  const { roles, repeat, limits, draftsFrom } = pins.manifest;
  checkCaps(roles, limits);
  const used = forEachRole(() => ({ calls: 0, input: 0, output: 0 }));
  const tokensIn = (text: string): number => Math.round(Buffer.byteLength(text) / BYTES_PER_TOKEN) * repeat;
  const [asked, reviewed] = [new Set<string>(), new Set<string>()];
  const serve: Serve = async (call) => {
    const [{ request, reuseScope, trial }, known] = [call, fromBase?.(call)];
    if (known) return known;
    const { role, system, turns, schema } = request;
    if (roles[role].model === NO_CHECKER) return { text: "No findings", stop: "end" };
    if (role === "checker") reviewed.add(trial);
    const isShared = draftsFrom !== undefined && !reviewed.has(trial);
    const reply: ModelReply = roles[role].strategy
      ? { text: JSON.stringify(sampleOf(schema)), stop: "end" }
      : await rules(request, new AbortController().signal);
    const text = [system, ...turns.map(({ content }) => content), schema ? JSON.stringify(schema) : ""].join("");
    const key = reuseScope && hashOf(`${reuseScope} ${answererOf(role, roles[role])} ${text}`);
    if (!needsModel(roles[role].model) || isShared || (key && asked.has(key))) return reply;
    if (key) asked.add(key);
    used[role].calls += repeat;
    used[role].input += tokensIn(text);
    used[role].output += tokensIn(reply.text);
    return reply;
  };
  await playTrials(
    { ...pins, manifest: { ...pins.manifest, repeat: 1 } },
    { programs: await loadPrograms(pins), serve, emit: () => {}, concurrency: 1 },
  );

  const total = (part: "calls" | "input" | "output"): number => sum(Object.values(used).map((each) => each[part]));
  const costs = Role.options
    .filter((role) => used[role].calls > 0)
    .map((role) => roles[role].price && costOf(used[role], roles[role].price));
  return {
    trials: new Tally(pins).planned.trials,
    calls: total("calls"),
    tokens: { input: total("input"), output: total("output") },
    cost: costs.length > 0 && costs.every((cost) => cost !== undefined) ? sum(costs) : undefined,
  };
}

export function sumOfEstimates(estimates: readonly Estimate[]): Estimate {
  const total = (read: (each: Estimate) => number): number => sum(estimates.map(read));
  const paid = estimates.filter(({ calls }) => calls > 0);
  return {
    trials: total(({ trials }) => trials),
    calls: total(({ calls }) => calls),
    tokens: { input: total(({ tokens }) => tokens.input), output: total(({ tokens }) => tokens.output) },
    cost: paid.length > 0 && paid.every(({ cost }) => cost !== undefined) ? total(({ cost = 0 }) => cost) : undefined,
  };
}
