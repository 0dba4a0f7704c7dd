import { forEachRole, type ModelReply, Role } from "../../../agents/model.js";
import { NO_CHECKER, needsModel } from "../../../agents/providers/index.js";
import { rules } from "../../../agents/rules/index.js";
import { hashOf } from "../../hash.js";
import { answererOf, checkCaps, type ModelCallOptions } from "../engine/model-calls.js";
import { playTrials } from "../engine/play-trials.js";
import { loadPrograms, type Serve } from "../engine/programs.js";
import type { Pins } from "../record/manifest.js";
import { sum } from "../score/metrics.js";
import { plannedUnits } from "../score/plan.js";
import { costOf } from "../score/spend.js";

const BYTES_PER_TOKEN = 3.5;

export interface Estimate {
  trials: number;
  /** Without retries, or second tries at a refused ticket. Revisions are counted where `rules` would find a fault. */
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
  const asked = new Set<string>();
  const reviewed = new Set<string>();
  const serve: Serve = async (call) => {
    const known = fromBase?.(call);
    if (known) return known;
    const { request, reuseScope, trial } = call;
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
  const once = { ...pins, manifest: { ...pins.manifest, repeat: 1 } };
  await playTrials(once, { programs: await loadPrograms(pins), serve, emit: () => {} });

  const byRole = Role.options.map((role): Estimate => {
    const { calls, ...tokens } = used[role];
    return { trials: 0, calls, tokens, cost: roles[role].price && costOf(tokens, roles[role].price) };
  });
  return { ...sumOfEstimates(byRole), trials: plannedUnits(pins).length * repeat };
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
