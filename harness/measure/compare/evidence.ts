import { addTo } from "../../lists.js";
import type { Comparison, RunFacts } from "../record/comparison.js";
import { modelsOf, type PinnedScenario, type Pins, type Track } from "../record/manifest.js";
import { trackOf } from "../score/metric-table.js";
import { sum } from "../score/metrics.js";
import { unitsOf } from "../score/plan.js";
import { rolesOf } from "../score/summary.js";
import type { Tally } from "../score/tally.js";

function namesByHash(scenarios: readonly PinnedScenario[]): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const { hash, name } of scenarios) addTo(names, hash, name);
  return names;
}

/** The scenarios that a run set out to measure for a metric: each content's hash, and the names that it goes by. */
export function plannedFor({ scenarios, manifest: { tracks } }: Pins, metric: string): Map<string, string[]> {
  return namesByHash(scenarios.filter((each) => unitsOf(each, tracks).some(({ track }) => track === trackOf(metric))));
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
    return unfit.has("prompt_cut") ? [cut] : [];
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
      const fix = `Run both on the same scenarios${gone.length > 0 ? "" : ", or add --shared"}.`;
      return [`The runs' scenarios differ for ${metric} (${counts}). ${fix}`];
    }
  }
  if (metrics.length > 0) return [];
  return ["The runs share no headline metric. Run both on the same tracks, or name a --metric."];
}

/** Whether these tracks give a checker any labelled or planted fault to find. */
export const hasFaults = (scenarios: readonly PinnedScenario[], tracks: readonly Track[]): boolean =>
  scenarios.some((pinned) =>
    unitsOf(pinned, tracks).some(({ step }) => step !== undefined && pinned.scenario.steps[step]?.review?.length),
  );

/** Why these runs could not tell a good checker from a silent one, if they measure a checker. */
export function checkerGapsIn(base: Pins, candidate: Pins, metrics: readonly string[]): string[] {
  if (!metrics.some((metric) => trackOf(metric) === "detection")) return [];
  if (plantsOf(base) && !plantsOf(candidate)) {
    return ["The base run has planted faults and the candidate has none. Run the candidate with --plant too."];
  }
  if ([base, candidate].every(({ scenarios, manifest }) => hasFaults(scenarios, manifest.tracks))) return [];
  return [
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
  const before = namesByHash(base.scenarios.filter(({ plantedAt }) => plantedAt === undefined));
  const after = namesByHash(candidate.scenarios.filter(({ plantedAt }) => plantedAt === undefined));
  // A further copy adds to a scenario's weight, so it counts as a change.
  const isShared = (hash: string): boolean => before.get(hash)?.length === after.get(hash)?.length;
  // Names are paths from where the command ran. If the runs have none in common, they ran in different places.
  const baseNames = new Set(base.scenarios.map(({ name }) => name));
  const samePlace = candidate.scenarios.some(({ name }) => baseNames.has(name));
  const unsharedIn = (names: Map<string, string[]>): { hash: string; name: string; file: string }[] => {
    const folder = samePlace ? "" : folderOf([...names.values()].flat());
    return [...names].flatMap(([hash, copies]) =>
      isShared(hash) ? [] : copies.map((name) => ({ hash, name, file: name.slice(folder.length) })),
    );
  };
  const earlier = unsharedIn(before);
  const later = unsharedIn(after);
  const isEdited = ({ file }: { file: string }): boolean =>
    [earlier, later].every((side) => side.some((each) => each.file === file));
  const gone = new Set(earlier.filter((each) => !isEdited(each)).map(({ hash }) => hash));
  const added = later.filter((each) => !isEdited(each)).map(({ name }) => name);
  return {
    base: { ...base, scenarios: base.scenarios.filter(({ hash }) => isShared(hash) || gone.has(hash)) },
    candidate: { ...candidate, scenarios: candidate.scenarios.filter(({ hash }) => isShared(hash)) },
    unshared: { added, changed: later.filter(isEdited).map(({ name }) => name) },
    edited: [earlier, later].map((side) => new Set(side.filter(isEdited).map(({ hash }) => hash))),
  };
}
