import type { RunFacts } from "../record/comparison.js";
import { modelsOf, type Pins } from "../record/manifest.js";
import { trackOf } from "../score/metric-table.js";
import { unitsOf } from "../score/plan.js";
import { sum } from "../score/rate.js";
import { rolesOf } from "../score/summary.js";
import type { Tally } from "../score/tally.js";

/** The scenarios that a run set out to measure for a metric: each content's hash, and the names that it goes by. */
export function plannedFor(pins: Pins, metric: string): Map<string, string[]> {
  const planned = new Map<string, string[]>();
  for (const pinned of pins.scenarios) {
    if (!unitsOf(pinned, pins.manifest.tracks).some(({ track }) => track === trackOf(metric))) continue;
    if (!planned.get(pinned.hash)?.push(pinned.name)) planned.set(pinned.hash, [pinned.name]);
  }
  return planned;
}

/** Plants count with their parent, so the parent's hash does not show that they are the same. */
const plantsOf = (pins: Pins): string =>
  pins.scenarios
    .flatMap(({ plantedAt, scenario }) => (plantedAt === undefined ? [] : [JSON.stringify(scenario.steps)]))
    .sort()
    .join();

export function unfinishedIn(runs: Record<string, Tally>): string[] {
  return Object.entries(runs).flatMap(([side, { planned, scored, comparison }]) => {
    if (comparison?.stoppedEarly) return [`The ${side} run stopped early at a regression. Name a whole run.`];
    const missing = planned.trials - scored;
    return missing > 0 ? [`The ${side} run has ${missing} errored or unfinished trials. Resume it.`] : [];
  });
}

/** Why these runs did not set out to measure the same thing, if they did not. */
export function mismatchesIn(base: Pins, candidate: Pins, metrics: readonly string[]): string[] {
  for (const metric of metrics) {
    if (trackOf(metric) === "planted" && plantsOf(base) !== plantsOf(candidate)) {
      return ["The runs have different plants. Run both with --plant, the same scenarios and the same --seed."];
    }
    const [before, after] = [plannedFor(base, metric), plannedFor(candidate, metric)];
    // A copy of a scenario adds to its weight in the rate, so copies must match too.
    const only = (here: Map<string, string[]>, there: Map<string, string[]>): string[] =>
      [...here].flatMap(([hash, names]) => names.slice(there.get(hash)?.length ?? 0));
    const [gone, added] = [only(before, after), only(after, before)];
    if (gone.length + added.length > 0) {
      const counts = `${gone.length} only in the base, ${added.length} only in the candidate, such as ${gone[0] ?? added[0]}`;
      return [
        `The runs' scenarios differ for ${metric} (${counts}). ${gone.length > 0 ? "Run both on the same scenarios." : "Run both on the same scenarios, or add --shared."}`,
      ];
    }
  }
  return metrics.length > 0
    ? []
    : ["The runs share no headline metric. Run both on the same tracks, or name a --metric."];
}

const hasFaults = (pins: Pins): boolean =>
  pins.scenarios.some((pinned) =>
    unitsOf(pinned, pins.manifest.tracks).some(
      ({ step }) => step !== undefined && pinned.scenario.steps[step]?.review?.length,
    ),
  );

/** Why these runs could not tell a good checker from a silent one, if they measure a checker. */
export function checkerGapsIn(base: Pins, candidate: Pins, metrics: readonly string[]): string[] {
  if (!metrics.some((metric) => trackOf(metric) === "detection")) return [];
  if (plantsOf(base) && !plantsOf(candidate)) {
    return ["The base run has planted faults and the candidate has none. Run the candidate with --plant too."];
  }
  return hasFaults(base) && hasFaults(candidate)
    ? []
    : [
        'The runs share no labelled or planted fault, so a checker that always says "No findings" would be perfect. Run both with --plant, or label some faults.',
      ];
}

export function runFactsOf(tally: Tally): RunFacts {
  const roles = rolesOf(tally);
  const spends = Object.values(roles).flatMap(({ noModel, spend }) => (noModel ? [] : [spend]));
  const total = (values: (number | undefined)[]): number | undefined =>
    values.length > 0 && values.every((value) => value !== undefined) ? sum(values) : undefined;
  return {
    run: tally.pins.manifest.run,
    models: modelsOf(roles),
    trials: tally.planned.trials,
    calls: sum(spends.map(({ calls }) => calls)),
    tokens: total(spends.map(({ tokens }) => tokens && tokens.input + tokens.output)),
    cost: total(spends.map(({ cost }) => cost)),
  };
}
