import type { Comparison } from "../../record/comparison.js";
import { comparisonLine, spendRows } from "../text/comparison.js";
import { detailsOf } from "./detail.js";
import { FollowedRun } from "./followed-run.js";
import type { ComparisonView } from "./run.js";

/** How many changes of each direction come with their trials. The server gives the others when they are asked for. */
const SIDE_BY_SIDE = { served: 25, file: 100 };

/** Without the base run, the changes are only listed. */
export function comparisonViewOf(
  comparison: Comparison,
  base: FollowedRun | undefined,
  candidate: FollowedRun,
  whole = SIDE_BY_SIDE.served,
): ComparisonView {
  const kept = [false, true].flatMap((fixed) =>
    comparison.named.filter((each) => each.fixed === fixed).slice(0, whole),
  );
  return {
    comparison,
    line: comparisonLine(comparison),
    spend: spendRows(comparison.base, comparison.candidate),
    base: base?.details(kept.map(({ trials }) => trials.base)) ?? detailsOf([], []),
    candidate: candidate.details(kept.map(({ trials }) => trials.candidate)),
  };
}

export async function readComparison(
  comparison: Comparison,
  baseDir: string | undefined,
  candidateDir: string,
): Promise<ComparisonView> {
  const base = baseDir === undefined ? undefined : await new FollowedRun(baseDir).catchUp();
  return comparisonViewOf(comparison, base, await new FollowedRun(candidateDir).catchUp(), SIDE_BY_SIDE.file);
}
