import type { Comparison, Flip } from "../../record/comparison.js";
import { withoutPassK } from "../../score/metrics.js";
import { comparisonLine, spendRows } from "../text/comparison.js";
import { detailsOf } from "./detail.js";
import { FollowedRun } from "./followed-run.js";
import { pageOf, type Row } from "./rows.js";
import type { ComparisonView } from "./run.js";

/** How many flips of each direction come with their trials. The server gives the others when they are asked for. */
const SIDE_BY_SIDE = { served: 25, file: 100 };

function byScenario(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) if (!groups.get(row.about.name)?.push(row)) groups.set(row.about.name, [row]);
  return groups;
}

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
  whole = SIDE_BY_SIDE.served,
): ComparisonView {
  const [before, after] = [byScenario(base?.rows() ?? []), byScenario(candidate.rows())];
  const flips = comparison.flipped.map((flip) => ({
    ...flip,
    trials: trialsFor(flip, before.get(flip.baseScenario) ?? [], after.get(flip.scenario) ?? []),
  }));
  const kept = [false, true].flatMap((better) => flips.filter((flip) => flip.better === better).slice(0, whole));
  return {
    comparison,
    line: comparisonLine(comparison),
    spend: spendRows(comparison.base, comparison.candidate),
    flips,
    base: base?.details(kept.flatMap(({ trials }) => trials?.base ?? [])) ?? detailsOf([], []),
    candidate: candidate.details(kept.flatMap(({ trials }) => trials?.candidate ?? [])),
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
    SIDE_BY_SIDE.file,
  );
}
