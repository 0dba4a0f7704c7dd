import { parseOptions } from "../run/options.js";
import { CompareOptions, RUN_FORMAT } from "../run/pins.js";
import { ALWAYS_CLEAN, type Counts, HEADLINES, METRICS, requireMetric } from "../score/metrics.js";
import type { Tally } from "../score/tally.js";
import { type Change, changeOf, type Pair } from "./change.js";
import { factsOf, gapsIn, plannedFor, type RunFacts, tallyOf } from "./evidence.js";
import { ADVISORIES, type Inputs, type PinDifference, pinDifferences, sameTextNotes } from "./pins.js";
import { decisiveOf, type Measured, type Ruling, ruleOn } from "./ruling.js";
import { ALPHA, DEFAULT_MARGIN, gainOf, type Verdict, verdictOf } from "./verdict.js";

export interface MetricChange extends Omit<Change, "variance"> {
  /** On the metrics that were judged. */
  verdict?: Verdict;
}

export interface Flip extends Pair {
  metric: string;
  /** The scenario's name in each run. */
  scenario: string;
  baseScenario: string;
  better: boolean;
}

export interface Comparison {
  format: typeof RUN_FORMAT;
  verdict: Verdict;
  /** As the command line's exit status. */
  status: 0 | 1 | 3;
  /** The metric that decided. It, and its change, are null when the runs share nothing to compare. */
  metric: string | null;
  delta: number | null;
  low: number | null;
  high: number | null;
  why: string;
  /** False when trials are errored or unfinished, or the scenarios differ. No option lets that pass. */
  complete: boolean;
  scenariosNeeded?: number;
  margin: number;
  /** Of the judged metrics' intervals and tests. The others are at 0.95. */
  confidence: number;
  metrics: Record<string, MetricChange>;
  flipped: Flip[];
  pins: PinDifference[];
  base: RunFacts;
  candidate: RunFacts;
}

/** Judges a candidate run against a base run, scenario by scenario. Each is named by its folder. */
export async function compare(
  baseDir: string,
  candidateDir: string,
  options: CompareOptions = {},
): Promise<Comparison> {
  const { metric: named, margin = DEFAULT_MARGIN, allowUndetermined } = parseOptions(CompareOptions.strict(), options);
  if (named !== undefined) requireMetric(named);
  const [base, candidate] = [tallyOf(baseDir), tallyOf(candidateDir)];
  const headlinesIn = (runs: number): string[] =>
    HEADLINES.filter((metric) => [base, candidate].filter((run) => plannedFor(run, metric).size > 0).length === runs);
  const judged = named ? [named] : headlinesIn(2);
  const alpha = ALPHA / Math.max(1, judged.length);

  // The test needs the sides to be interchangeable. One try against the mean of ten is not: a good agent would
  // lose a little on most scenarios, and seem to have regressed.
  const repeats = [base, candidate].map(({ pins }) => pins.manifest.repeat);
  const shared = Math.min(...repeats);
  const scoresOf = (whole: Tally, dir: string): Map<string, Counts> =>
    (whole.pins.manifest.repeat > shared ? tallyOf(dir, shared) : whole).byScenario();
  const [before, after] = [scoresOf(base, baseDir), scoresOf(candidate, candidateDir)];
  const caveats = [
    ...sameTextNotes(base.pins, candidate.pins),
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

  const gaps = gapsIn(base, candidate, judged);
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
    const { variance: _, verdict: __, ...measured } = (metric !== ALWAYS_CLEAN && measure(metric)) || {};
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
    base: factsOf(base),
    candidate: factsOf(candidate),
  };
}
