import type { TrialResult } from "../../record/events.js";
import { kindCellsOf } from "../../score/detection.js";
import { lowerIsBetter, metricOf } from "../../score/metric-table.js";
import type { Outcome, State } from "./rows.js";

const MAX_PROBLEMS = 6;
const MAX_PROBLEM_CHARS = 240;

export function stateOf({ error }: TrialResult, problems: readonly string[]): State {
  return error !== undefined ? "errored" : problems.length > 0 ? "wrong" : "right";
}

export function openOutcome(track: string): Outcome {
  return { state: "open", track, problems: [], counted: [], missed: [], kinds: [], anomalies: [], misses: [] };
}

function kindsIn({ track, review = [] }: TrialResult): string[] {
  if (track === "planted") return [];
  return [...new Set(review.flatMap(kindCellsOf).map((cell) => cell.join(">")))];
}

/** The same for results with the same outcome, and much cheaper to make than the outcome. */
export function keyOf(result: TrialResult, problems: readonly string[]): string {
  let key = `${result.track} ${result.error === undefined} ${result.misses}`;
  for (const metric in result.counts) {
    const [hits, of] = result.counts[metric] as [number, number];
    key += metric + (hits === of ? "=" : hits === 0 ? "0" : "<");
  }
  for (const { kind } of result.anomalies) key += kind;
  for (const { labelled, reported } of result.review ?? [])
    key += `|${labelled}>${reported.map(({ kind }) => kind ?? "?")}`;
  for (const problem of problems.slice(0, MAX_PROBLEMS)) key += `\n${problem.slice(0, MAX_PROBLEM_CHARS)}`;
  return key;
}

export function outcomeOf(result: TrialResult, problems: readonly string[]): Outcome {
  const counts = Object.entries(result.counts);
  const missed = counts.filter(
    ([metric, [hits, of]]) => metricOf(metric)?.better !== "neither" && (lowerIsBetter(metric) ? hits > 0 : hits < of),
  );
  return {
    state: stateOf(result, problems),
    track: result.track,
    problems: problems
      .slice(0, MAX_PROBLEMS)
      .map((problem) => (problem.length > MAX_PROBLEM_CHARS ? `${problem.slice(0, MAX_PROBLEM_CHARS)}…` : problem)),
    counted: counts.map(([metric]) => metric),
    missed: missed.map(([metric]) => metric),
    kinds: kindsIn(result),
    anomalies: [...new Set(result.anomalies.map(({ kind }) => kind))],
    misses: [...new Set(result.misses)],
  };
}
