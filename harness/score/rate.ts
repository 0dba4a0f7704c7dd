import jStat from "jstat";
import type { Count } from "../record/scores.js";
import type { Rate } from "../record/summary.js";

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** How many scenarios of equal size would carry as much evidence (Kish, Survey Sampling, 1965). */
export function effectiveSize(sizes: readonly number[]): number {
  return sum(sizes) ** 2 / sum(sizes.map((size) => size ** 2));
}

/**
 * A rate with its 95% Clopper–Pearson interval, from one count for each scenario.
 * Trials of one scenario tend to fail together, so only more scenarios narrow it.
 */
export function rateOf(scenarios: readonly Count[]): Rate | undefined {
  const sizes = scenarios.map(([, of]) => of);
  const [hits, of] = [sum(scenarios.map(([hit]) => hit)), sum(sizes)];
  if (of === 0) return undefined;
  const size = effectiveSize(sizes);
  const rate = hits / of;
  const successes = rate * size;
  return {
    hits,
    of,
    rate,
    low: hits === 0 ? 0 : Math.min(rate, jStat.beta.inv(0.025, successes, size - successes + 1)),
    high: hits === of ? 1 : Math.max(rate, jStat.beta.inv(0.975, successes + 1, size - successes)),
  };
}
