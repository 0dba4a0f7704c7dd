import type { Comparison, Flip } from "../../record/comparison.js";
import { withoutPassK } from "../../score/metrics.js";
import { comparisonLine, spendRows } from "../text/comparison.js";
import { detailsOf } from "./detail.js";
import { FollowedRun } from "./followed-run.js";
import { pageOf, type Row } from "./rows.js";
import type { ComparisonView } from "./run.js";

/** For each direction. Further flips are listed with their counts only. */
const MAX_SIDE_BY_SIDE = 25;

/** The same step and repeat in both runs: one that went the way of the flip, if there is one. */
function trialsFor(
  flip: Flip,
  base: readonly Row[],
  candidate: readonly Row[],
): ComparisonView["flips"][number]["trials"] {
  const metric = withoutPassK(flip.metric);
  const rowsOf = (rows: readonly Row[], scenario: string): Map<string, Row> => {
    const found = pageOf(rows, { scenario, metric, limit: rows.length }).rows;
    return new Map(found.map((row) => [row.trial.slice(scenario.length), row]));
  };
  const before = rowsOf(base, flip.baseScenario);
  const pairs = [...rowsOf(candidate, flip.scenario)].flatMap(([place, after]) => {
    const other = before.get(place);
    return other ? [{ before: other, after }] : [];
  });
  const missed = ({ outcome }: Row): boolean => outcome.missed.includes(metric);
  const pair =
    pairs.find(({ before, after }) => missed(before) === flip.better && missed(after) !== flip.better) ??
    pairs.find(({ before, after }) => String(before.outcome.problems) !== String(after.outcome.problems)) ??
    pairs[0];
  return pair && { base: pair.before.trial, candidate: pair.after.trial };
}

/** Without the base run, flips are listed with their counts only. */
export function comparisonViewOf(
  comparison: Comparison,
  base: FollowedRun | undefined,
  candidate: FollowedRun,
): ComparisonView {
  const [before, after] = [base?.rows() ?? [], candidate.rows()];
  const flips = [false, true].flatMap((better) =>
    comparison.flipped
      .filter((flip) => flip.better === better)
      .map((flip, index) => ({
        ...flip,
        trials: index < MAX_SIDE_BY_SIDE ? trialsFor(flip, before, after) : undefined,
      })),
  );
  return {
    comparison,
    line: comparisonLine(comparison),
    spend: spendRows(comparison.base, comparison.candidate),
    flips,
    base: base?.details(flips.flatMap(({ trials }) => trials?.base ?? [])) ?? detailsOf([], []),
    candidate: candidate.details(flips.flatMap(({ trials }) => trials?.candidate ?? [])),
  };
}

export async function readComparison(
  comparison: Comparison,
  baseDir: string | undefined,
  candidateDir: string,
): Promise<ComparisonView> {
  const read = (dir: string): Promise<FollowedRun> => new FollowedRun(dir).catchUp();
  return comparisonViewOf(
    comparison,
    baseDir === undefined ? undefined : await read(baseDir),
    await read(candidateDir),
  );
}
