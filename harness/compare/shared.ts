import type { Comparison } from "../record/comparison.js";
import type { Pins } from "../record/manifest.js";

/** Two runs' pins, without the scenarios that are not to be judged. */
export interface Narrowed {
  base: Pins;
  candidate: Pins;
  unshared?: Comparison["unshared"];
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
  return {
    base: { ...base, scenarios: base.scenarios.filter(({ hash }) => isShared(hash) || isLacking(hash)) },
    candidate: { ...candidate, scenarios: candidate.scenarios.filter(({ hash }) => isShared(hash)) },
    unshared: { added: others.filter((name) => !changed.includes(name)), changed },
  };
}
