import { InputError } from "../../agents/errors.js";
import { FindingKind } from "../../agents/findings.js";
import type { Count, Counts } from "../record/scores.js";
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
