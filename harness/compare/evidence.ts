import type { RunFacts } from "../record/comparison.js";
import { modelsOf } from "../record/manifest.js";
import { trackOf } from "../score/metric-table.js";
import { unitsOf } from "../score/plan.js";
import { sum } from "../score/rate.js";
import { rolesOf } from "../score/summary.js";
import type { Tally } from "../score/tally.js";

/** The scenarios that a run set out to measure for a metric: each content's hash, and the names that it goes by. */
export function plannedFor({ pins }: Tally, metric: string): Map<string, string[]> {
  const planned = new Map<string, string[]>();
  for (const pinned of pins.scenarios) {
    if (!unitsOf(pinned, pins.manifest.tracks).some(({ track }) => track === trackOf(metric))) continue;
    if (!planned.get(pinned.hash)?.push(pinned.name)) planned.set(pinned.hash, [pinned.name]);
  }
  return planned;
}

/** Plants count with their parent, so the parent's hash does not show that they are the same. */
const plantsOf = ({ pins }: Tally): string =>
  pins.scenarios
    .flatMap(({ plantedAt, scenario }) => (plantedAt === undefined ? [] : [JSON.stringify(scenario.steps)]))
    .sort()
    .join();

export function gapsIn(base: Tally, candidate: Tally, metrics: readonly string[]): string[] {
  const gaps = Object.entries({ base, candidate }).flatMap(([side, { planned, scored }]) =>
    scored < planned.trials
      ? [`The ${side} run has ${planned.trials - scored} errored or unfinished trials. Resume it.`]
      : [],
  );
  for (const metric of metrics) {
    if (trackOf(metric) === "planted" && plantsOf(base) !== plantsOf(candidate)) {
      return [
        ...gaps,
        "The runs have different plants. Run both with --plant, the same scenarios and the same --seed.",
      ];
    }
    const [before, after] = [plannedFor(base, metric), plannedFor(candidate, metric)];
    // A copy of a scenario adds to its weight in the rate, so copies must match too.
    const only = (here: Map<string, string[]>, there: Map<string, string[]>): string[] =>
      [...here].flatMap(([hash, names]) => names.slice(there.get(hash)?.length ?? 0));
    const [gone, added] = [only(before, after), only(after, before)];
    if (gone.length + added.length > 0) {
      const counts = `${gone.length} only in the base, ${added.length} only in the candidate, such as ${gone[0] ?? added[0]}`;
      return [...gaps, `The runs' scenarios differ for ${metric} (${counts}). Run both on the same scenarios.`];
    }
  }
  return metrics.length > 0
    ? gaps
    : [...gaps, "The runs share no headline metric. Run both on the same tracks, or name a --metric."];
}

const hasFaults = ({ pins }: Tally): boolean =>
  pins.scenarios.some((pinned) =>
    unitsOf(pinned, pins.manifest.tracks).some(
      ({ step }) => step !== undefined && pinned.scenario.steps[step]?.review?.length,
    ),
  );

/** Why these runs could not tell a good checker from a silent one, if they measure a checker. */
export function checkerGapsIn(base: Tally, candidate: Tally, metrics: readonly string[]): string[] {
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
