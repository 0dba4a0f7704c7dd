import { type Ask, Role } from "../../agents/model.js";
import { RULES } from "../../agents/providers/index.js";
import { rules } from "../../agents/rules/index.js";
import { sum } from "../score/rate.js";
import { costOf } from "../score/spend.js";
import { Tally } from "../score/tally.js";
import { checkCaps } from "./calls.js";
import { playAll } from "./engine.js";
import type { Pins } from "./pins.js";

const BYTES_PER_TOKEN = 3.5;

export interface Estimate {
  trials: number;
  /** Without retries and mending. */
  calls: number;
  tokens: { input: number; output: number };
  cost?: number;
}

/** What a run would ask for. `rules` stands in for the models, so that a rehearsal reaches its later steps. */
export async function dryRun(pins: Pins): Promise<Estimate> {
  const { roles, repeat, limits } = pins.manifest;
  checkCaps(roles, limits);
  const used = { drafter: { calls: 0, input: 0, output: 0 }, checker: { calls: 0, input: 0, output: 0 } };
  const tokensIn = (text: string): number => Math.round(Buffer.byteLength(text) / BYTES_PER_TOKEN) * repeat;
  const ask: Ask = async (request) => {
    const reply = await rules(request, new AbortController().signal);
    if (roles[request.role].model === RULES) return reply;
    used[request.role].calls += repeat;
    const { system, turns, schema } = request;
    const parts = [system, ...turns.map(({ content }) => content), schema ? JSON.stringify(schema) : ""];
    used[request.role].input += tokensIn(parts.join(""));
    used[request.role].output += tokensIn(reply.text);
    return reply;
  };
  await playAll(
    { ...pins, manifest: { ...pins.manifest, repeat: 1 } },
    { askFor: () => ask, emit: () => {}, concurrency: 1 },
  );

  const total = (part: "calls" | "input" | "output"): number => used.drafter[part] + used.checker[part];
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
