import jStat from "jstat";
import { InputError } from "../../../agents/errors.js";
import { FindingKind } from "../../../agents/findings.js";
import type { Count, Counts } from "../record/scores.js";
import type { Rate } from "../record/summary.js";
import { HEADLINES, METRIC_TABLE, type MetricName, metricOf, trackOf } from "./metric-table.js";

export const one = (hit: boolean): Count => [Number(hit), 1];

export function share<T>(items: readonly T[], hit: (item: T) => boolean): Count {
  return [items.filter(hit).length, items.length];
}

/** A metric with nothing to count is left out. */
export function counted(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).filter(([, [, of]]) => of > 0));
}

/** What `detection.exact` would be for a checker that always says "No findings". */
export const ALWAYS_CLEAN = "detection.always_clean" satisfies MetricName;

/** A rate of readable replies passes nothing when fewer than this share of the replies are readable. */
export const MIN_READABLE = 0.5;

const NAMES = Object.keys(METRIC_TABLE);

/** Every metric's name, in the order shown. A track's rates by kind follow its other rates. */
export const METRICS: readonly string[] = [...new Set(NAMES.map(trackOf))].flatMap((track) => {
  const names = NAMES.filter((name) => trackOf(name) === track);
  const byKind = names.filter((name) => metricOf(name)?.byKind);
  return [...names, ...byKind.flatMap((name) => FindingKind.options.map((kind) => `${name}.${kind}`))];
});

export function withoutPassK(name: string): string {
  const metric = metricOf(name);
  return metric?.repeats === undefined ? name : metric.entry;
}

export function requireMetric(name: string): void {
  if (metricOf(name)?.better === "neither")
    throw new InputError(`${name} describes the labels, not an agent. Name another metric.`);
  if (METRICS.includes(withoutPassK(name))) return;
  const near = NAMES.filter((each) => each.startsWith(`${name.split(".", 1)[0]}.`));
  throw new InputError(
    `Unknown metric "${name}". Use one such as: ${(near.length > 0 ? near : HEADLINES).join(", ")}.`,
  );
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Counts one more of `key`. */
export const bump = <Key>(counts: Map<Key, number>, key: Key): Map<Key, number> =>
  counts.set(key, (counts.get(key) ?? 0) + 1);

/** Orders entries alike in every locale. */
export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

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
