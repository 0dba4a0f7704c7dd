import { plural } from "../../format.js";
import { type Comparison, type Flip, Verdict } from "../record/comparison.js";
import { type CompareOptions, type Pins, REVISION, RUN_FORMAT } from "../record/manifest.js";
import type { Counts } from "../record/scores.js";
import { type Guard, HEADLINES, METRIC_TABLE, metricOf } from "../score/metric-table.js";
import { METRICS, MIN_READABLE } from "../score/metrics.js";
import type { Tally } from "../score/tally.js";
import {
  ALPHA,
  type Change,
  changeOf,
  DEFAULT_MARGIN,
  gainOf,
  type Pair,
  scenariosNeeded,
  verdictOf,
} from "./change.js";
import {
  ADVISORIES,
  checkerGapsIn,
  mismatchesIn,
  type Narrowed,
  narrowedToShared,
  pinDifferences,
  plannedFor,
  runFactsOf,
  sameTextNotes,
  unfinishedIn,
} from "./evidence.js";

export type Measured = Change & { verdict: Verdict };

/** The verdict on one judged metric, with its reason. */
export interface Ruling {
  metric: string;
  change: Measured | undefined;
  verdict: Verdict;
  why: string;
  /** About how many scenarios would settle it. */
  needed?: number | undefined;
  /** It rests on a regression elsewhere or on unreadable replies, which no option excuses. */
  blocked?: boolean;
}

export interface Standard {
  alpha: number;
  margin: number;
  measure(metric: string): Measured | undefined;
}

const points = (rate: number): string => `${Number((rate * 100).toFixed(1))} points`;

function holds({ guardMetric, needs }: Guard, change: Measured | undefined): boolean {
  if (!change) return needs !== "held";
  if (change.verdict !== "undetermined") return change.verdict !== "regressed";
  return needs === "not_regressed" || (needs === "not_worse" && gainOf(guardMetric, change) >= 0);
}

/** Rules on a change whose evidence is complete. */
export function ruleOn(metric: string, change: Measured, { alpha, margin, measure }: Standard): Ruling {
  const toSettle = (name: string, open: Measured, level: number): number | undefined =>
    open.verdict === "undetermined" ? scenariosNeeded(open, margin + gainOf(name, open), level) : undefined;

  const { guards = [], readableMetric } = metricOf(metric) ?? {};
  const readable = readableMetric === undefined ? undefined : measure(readableMetric);
  if (
    readable &&
    change.verdict !== "regressed" &&
    (readable.verdict === "regressed" || readable.candidate < MIN_READABLE)
  ) {
    const state = readable.verdict === "regressed" ? "regressed" : "shows that most of the candidate's are not";
    const why = `${metric} counts only readable replies, and ${readableMetric} ${state}, so it cannot pass.`;
    return { metric, change, verdict: "undetermined", why, blocked: true };
  }

  const allGuards: readonly Guard[] = readableMetric
    ? [...guards, { guardMetric: readableMetric, needs: "not_worse" }]
    : guards;
  const failed = (change.verdict === "improved" ? allGuards : [])
    .map((guard) => ({ ...guard, measured: measure(guard.guardMetric) }))
    .filter((guard) => !holds(guard, guard.measured));
  const worst = failed.find(({ measured }) => measured?.verdict === "regressed") ?? failed[0];
  if (worst) {
    const { guardMetric, measured } = worst;
    const blocked = measured?.verdict === "regressed";
    const state = blocked ? "regressed" : measured ? "is not shown to have held" : "has nothing to count";
    const why = `${metric} gained, but ${guardMetric} ${state}, so that is no improvement.`;
    const needed = measured && toSettle(guardMetric, measured, ALPHA);
    return { metric, change, verdict: "undetermined", why, needed, blocked };
  }
  const whys: Record<Verdict, string> = {
    improved: `${metric} gained more than chance explains (p = ${change.p.toPrecision(2)}).`,
    regressed: `${metric} lost more than chance explains (p = ${change.p.toPrecision(2)}).`,
    unchanged:
      verdictOf(metric, change, alpha, margin) === "unchanged"
        ? `A loss of ${points(margin)} in ${metric} is ruled out, and no change is shown.`
        : `The pins are identical, and so is each scenario's score on ${metric}.`,
    undetermined: `The change in ${metric} is within chance, and a loss of ${points(margin)} is not ruled out.`,
  };
  const { verdict } = change;
  return { metric, change, verdict, why: whys[verdict], needed: toSettle(metric, change, alpha) };
}

/** Of metrics with the same verdict, the worst loss is the one to name, or else the largest gain. */
export function decisiveOf(rulings: readonly Ruling[]): Ruling | undefined {
  const loss = ({ metric, change }: Ruling): number => (change ? -gainOf(metric, change) : 0);
  return rulings.toSorted(
    (a, b) =>
      Verdict.options.indexOf(a.verdict) - Verdict.options.indexOf(b.verdict) ||
      Number(b.blocked ?? false) - Number(a.blocked ?? false) ||
      Math.max(0, loss(b)) - Math.max(0, loss(a)) ||
      loss(a) - loss(b),
  )[0];
}

/** A run as today's scorers count it. */
export interface ScoredRun {
  whole: Tally;
  /** Only the repeats that the other run has too. */
  paired: Tally;
}

/** The headline metrics that exactly this many of the runs have. */
const headlinesIn = (runs: readonly Pins[], count: number): string[] =>
  HEADLINES.filter((metric) => runs.filter((pins) => plannedFor(pins, metric).size > 0).length === count);

/** What a comparison will judge, and why it could not, as far as the pins tell. */
export function planComparison(
  base: Pins,
  candidate: Pins,
  { metric, shared }: CompareOptions,
): Narrowed & { judged: string[]; gaps: string[]; caveats: string[] } {
  const judged = metric ? [metric] : headlinesIn([base, candidate], 2);
  const narrowed = shared ? narrowedToShared(base, candidate) : { base, candidate };
  const checkerGaps = checkerGapsIn(narrowed.base, narrowed.candidate, judged);
  const unjudged = headlinesIn([base, candidate], 1).map((each) => `Only one run has ${each}, so it is not judged.`);
  return {
    ...narrowed,
    judged,
    gaps: [...mismatchesIn(narrowed.base, narrowed.candidate, judged), ...(metric ? [] : checkerGaps)],
    caveats: metric ? checkerGaps : unjudged,
  };
}

/** Judges a candidate run against a base run, scenario by scenario. */
export function compareRuns(baseRun: ScoredRun, candidateRun: ScoredRun, options: CompareOptions): Comparison {
  const { margin = DEFAULT_MARGIN, allowUndetermined } = options;
  const [base, candidate] = [baseRun.whole, candidateRun.whole];
  const plan = planComparison(base.pins, candidate.pins, options);
  const { judged, unshared } = plan;
  const alpha = ALPHA / Math.max(1, judged.length);

  const repeats = [base, candidate].map(({ pins }) => pins.manifest.repeat);
  const shared = Math.min(...repeats);
  // A scenario that lost a trial to an outage would seem to have moved.
  const [before, after] = [baseRun.paired.wholeScenarios(), candidateRun.paired.wholeScenarios()];
  const kept = new Set(plan.candidate.scenarios.map(({ hash }) => hash));
  const leftOut = unshared ? unshared.added.length + unshared.changed.length : 0;
  const caveats = [
    ...plan.caveats,
    ...(leftOut > 0 ? [`${plural(leftOut, "new or changed scenario")} went unjudged.`] : []),
    ...sameTextNotes(base.pins, candidate.pins),
    ...Object.entries({ base, candidate })
      .filter(([, { pins }]) => pins.manifest.revision !== REVISION)
      .map(([side]) => `The ${side} run is from another release, so its recorded replies were scored again.`),
    ...(Math.max(...repeats) > shared
      ? [`The runs' repeats differ, so each trial counts only its first${shared > 1 ? ` ${shared}` : ""}.`]
      : []),
  ];
  const pairsFor = (metric: string): (Pair & { hash: string })[] =>
    [...after].flatMap(([hash, counts]) => {
      const other: Counts | undefined = before.get(hash);
      if (!other || !kept.has(hash) || !(metric in other || metric in counts)) return [];
      return [{ hash, base: other[metric] ?? [0, 0], candidate: counts[metric] ?? [0, 0] }];
    });
  const pins = pinDifferences(
    { ...plan.base, advisories: base.advisories },
    { ...plan.candidate, advisories: candidate.advisories },
  );
  if (pins.some(({ what }) => what === ADVISORIES)) caveats.push("The runs read different advisories.");
  const measure = (metric: string): Measured | undefined => {
    const pairs = pairsFor(metric);
    const level = judged.includes(metric) ? alpha : ALPHA;
    const change = changeOf(pairs, level);
    const identical = pins.length === 0 && pairs.every((pair) => String(pair.base) === String(pair.candidate));
    return change && { ...change, verdict: verdictOf(metric, change, level, margin, identical) };
  };

  const gaps = [...unfinishedIn({ base, candidate }), ...plan.gaps];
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
  const unjudgedLosses = Object.keys(METRIC_TABLE).filter(
    (metric) => verdict !== "regressed" && !judged.includes(metric) && measure(metric)?.verdict === "regressed",
  );
  if (unjudgedLosses.length > 0) caveats.push(`Not judged, but clearly worse: ${unjudgedLosses.join(", ")}.`);
  const flipped = judged.flatMap((metric) => {
    const [baseNames, names] = [plannedFor(base.pins, metric), plannedFor(candidate.pins, metric)];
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
    unshared,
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
