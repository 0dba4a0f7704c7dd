import type { Comparison, Flip } from "../record/comparison.js";
import { type CompareOptions, REVISION, RUN_FORMAT } from "../record/manifest.js";
import type { Counts } from "../record/scores.js";
import { HEADLINES, metricOf } from "../score/metric-table.js";
import { METRICS } from "../score/metrics.js";
import type { Tally } from "../score/tally.js";
import { changeOf, type Pair } from "./change.js";
import { checkerGapsIn, gapsIn, plannedFor, runFactsOf } from "./evidence.js";
import { ADVISORIES, type Inputs, pinDifferences, sameTextNotes } from "./input-differences.js";
import { decisiveOf, type Measured, type Ruling, ruleOn } from "./ruling.js";
import { ALPHA, DEFAULT_MARGIN, gainOf, verdictOf } from "./verdict.js";

/** A run as today's scorers count it. */
export interface ScoredRun {
  whole: Tally;
  /** Only the repeats that the other run has too. */
  paired: Tally;
}

/** Judges a candidate run against a base run, scenario by scenario. */
export function compareRuns(baseRun: ScoredRun, candidateRun: ScoredRun, options: CompareOptions): Comparison {
  const { metric: named, margin = DEFAULT_MARGIN, allowUndetermined } = options;
  const [base, candidate] = [baseRun.whole, candidateRun.whole];
  const headlinesIn = (runs: number): string[] =>
    HEADLINES.filter((metric) => [base, candidate].filter((run) => plannedFor(run, metric).size > 0).length === runs);
  const judged = named ? [named] : headlinesIn(2);
  const alpha = ALPHA / Math.max(1, judged.length);

  const repeats = [base, candidate].map(({ pins }) => pins.manifest.repeat);
  const shared = Math.min(...repeats);
  // A scenario that lost a trial to an outage would seem to have moved.
  const [before, after] = [baseRun.paired.wholeScenarios(), candidateRun.paired.wholeScenarios()];
  const checkerGaps = checkerGapsIn(base, candidate, judged);
  const caveats = [
    ...(named ? checkerGaps : []),
    ...sameTextNotes(base.pins, candidate.pins),
    ...Object.entries({ base, candidate })
      .filter(([, { pins }]) => pins.manifest.revision !== REVISION)
      .map(([side]) => `The ${side} run is from another release, so its recorded replies were scored again.`),
    ...(named ? [] : headlinesIn(1)).map((metric) => `Only one run has ${metric}, so it is not judged.`),
    ...(Math.max(...repeats) > shared
      ? [`The runs' repeats differ, so each trial counts only its first${shared > 1 ? ` ${shared}` : ""}.`]
      : []),
  ];
  const pairsFor = (metric: string): (Pair & { hash: string })[] =>
    [...after].flatMap(([hash, counts]) => {
      const other: Counts | undefined = before.get(hash);
      if (!other || !(metric in other || metric in counts)) return [];
      return [{ hash, base: other[metric] ?? [0, 0], candidate: counts[metric] ?? [0, 0] }];
    });
  const inputsOf = ({ pins, advisories }: Tally): Inputs => ({ ...pins, advisories });
  const pins = pinDifferences(inputsOf(base), inputsOf(candidate));
  if (pins.some(({ what }) => what === ADVISORIES)) caveats.push("The runs read different advisories.");
  const measure = (metric: string): Measured | undefined => {
    const pairs = pairsFor(metric);
    const level = judged.includes(metric) ? alpha : ALPHA;
    const change = changeOf(pairs, level);
    const identical = pins.length === 0 && pairs.every((pair) => String(pair.base) === String(pair.candidate));
    return change && { ...change, verdict: verdictOf(metric, change, level, margin, identical) };
  };

  const gaps = [...gapsIn(base, candidate, judged), ...(named ? [] : checkerGaps)];
  const rulings = judged.map((metric): Ruling => {
    const change = measure(metric);
    if (!change) gaps.push(`A run has nothing to count for ${metric}.`);
    return change && gaps.length === 0
      ? ruleOn(metric, change, { alpha, margin, measure })
      : { metric, change, verdict: "undetermined", why: "" };
  });
  const decisive = decisiveOf(rulings);
  const complete = gaps.length === 0;
  const verdict = complete && decisive ? decisive.verdict : "undetermined";
  const excused = allowUndetermined && complete && !decisive?.blocked;
  const change = decisive?.change;

  const metrics = [...new Set([...METRICS, ...judged])].flatMap((metric) => {
    const { variance: _, verdict: __, ...measured } = (metricOf(metric)?.better !== "neither" && measure(metric)) || {};
    const ruled = rulings.find((ruling) => ruling.metric === metric)?.verdict;
    return "delta" in measured ? [[metric, { ...measured, verdict: ruled && (complete ? ruled : verdict) }]] : [];
  });
  const flipped = judged.flatMap((metric) => {
    const [baseNames, names] = [plannedFor(base, metric), plannedFor(candidate, metric)];
    return pairsFor(metric).flatMap(({ hash, ...pair }): Flip[] => {
      const delta = pair.candidate[0] / pair.candidate[1] - pair.base[0] / pair.base[1];
      const scenario = { scenario: String(names.get(hash)?.[0]), baseScenario: String(baseNames.get(hash)?.[0]) };
      return delta ? [{ metric, ...scenario, ...pair, better: gainOf(metric, { delta }) > 0 }] : [];
    });
  });
  return {
    format: RUN_FORMAT,
    verdict,
    status: verdict === "regressed" ? 1 : verdict === "undetermined" && !excused ? 3 : 0,
    metric: decisive?.metric ?? null,
    delta: change?.delta ?? null,
    low: change?.low ?? null,
    high: change?.high ?? null,
    why: (complete ? [decisive?.why, ...caveats] : gaps).join(" "),
    complete,
    scenariosNeeded: complete ? decisive?.needed : undefined,
    margin,
    confidence: 1 - alpha,
    metrics: Object.fromEntries(metrics),
    flipped: flipped.sort((a, b) => Number(a.better) - Number(b.better)),
    pins,
    base: runFactsOf(base),
    candidate: runFactsOf(candidate),
  };
}
