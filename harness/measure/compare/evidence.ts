import type { Comparison, RunFacts } from "../record/comparison.js";
import { modelsOf, type Pins } from "../record/manifest.js";
import { trackOf } from "../score/metric-table.js";
import { sum } from "../score/metrics.js";
import { unitsOf } from "../score/plan.js";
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

/** Why these runs are no evidence, whatever they set out to measure. */
export function flawsIn(runs: Record<string, Tally>): string[] {
  return Object.entries(runs).flatMap(([side, { planned, scored, comparison, unfit }]) => {
    if (comparison?.stoppedEarly) return [`The ${side} run stopped early at a regression. Name a whole run.`];
    if (planned.trials > scored)
      return [`The ${side} run has ${planned.trials - scored} errored or unfinished trials. Resume it.`];
    const cut = `The server cut prompts of the ${side} run. Give the model more context, and run it again.`;
    return unfit.byScenario()?.prompt_cut ? [cut] : [];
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
    fromBase: tally.fromBase || undefined,
  };
}

/** Two runs' pins, without the scenarios that are not to be judged. */
export interface Narrowed {
  base: Pins;
  candidate: Pins;
  unshared?: Comparison["unshared"];
  /** The hashes of the scenarios that were edited, in the base and in the candidate. */
  edited?: Set<string>[];
}

/** The deepest folder that holds all these paths, with its last slash. */
function folderOf(paths: readonly string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, "") ?? "";
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}

/**
 * Leaves out the scenarios that the candidate added or changed. One that the candidate lacks stays in the base, so that
 * it still shows as faulty evidence.
 */
export function narrowedToShared(base: Pins, candidate: Pins): Narrowed {
  const [before, after] = [base, candidate].map(({ scenarios }) => {
    const names = new Map<string, string[]>();
    for (const { hash, name, plantedAt } of scenarios) {
      if (plantedAt === undefined) names.set(hash, [...(names.get(hash) ?? []), name]);
    }
    return names;
  }) as [Map<string, string[]>, Map<string, string[]>];
  // A further copy adds to a scenario's weight, so it counts as a change.
  const isShared = (hash: string): boolean => before.get(hash)?.length === after.get(hash)?.length;
  const [baseFolder, candidateFolder] = [before, after].map((names) => folderOf([...names.values()].flat()));
  // Names are paths from where the command ran. If the runs have none in common, they ran in different places.
  const baseNames = new Set(base.scenarios.map(({ name }) => name));
  const samePlace = candidate.scenarios.some(({ name }) => baseNames.has(name));
  const isSameFile = (was: string, now: string): boolean =>
    samePlace ? was === now : was.slice(baseFolder?.length) === now.slice(candidateFolder?.length);
  const unsharedIn = (names: Map<string, string[]>): string[] =>
    [...names].flatMap(([hash, each]) => (isShared(hash) ? [] : each));
  const [earlier, others] = [unsharedIn(before), unsharedIn(after)];
  const changed = others.filter((now) => earlier.some((was) => isSameFile(was, now)));
  const isLacking = (hash: string): boolean =>
    Boolean(before.get(hash)?.some((was) => !changed.some((now) => isSameFile(was, now))));
  const hashesOf = (names: Map<string, string[]>, test: (name: string) => boolean): Set<string> =>
    new Set([...names].flatMap(([hash, each]) => (each.some(test) ? [hash] : [])));
  return {
    base: { ...base, scenarios: base.scenarios.filter(({ hash }) => isShared(hash) || isLacking(hash)) },
    candidate: { ...candidate, scenarios: candidate.scenarios.filter(({ hash }) => isShared(hash)) },
    unshared: { added: others.filter((name) => !changed.includes(name)), changed },
    edited: [
      hashesOf(before, (was) => changed.some((now) => isSameFile(was, now))),
      hashesOf(after, (now) => changed.includes(now)),
    ],
  };
}
