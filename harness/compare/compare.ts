import type { RunEvent } from "../run/events.js";
import { parseOptions } from "../run/options.js";
import { CompareOptions, RUN_FORMAT, readPins } from "../run/pins.js";
import { unitsOf } from "../run/plan.js";
import { readRecord } from "../run/record.js";
import { ALWAYS_CLEAN, type Counts, familyOf, HEADLINES, METRICS, requireMetric } from "../score/metrics.js";
import { sum } from "../score/rate.js";
import { rolesOf } from "../score/summary.js";
import { Tally } from "../score/tally.js";
import { type Change, changeOf, type Pair, scenariosNeeded } from "./change.js";
import { ADVISORIES, type Inputs, type PinDifference, pinDifferences } from "./pins.js";
import { ALPHA, DEFAULT_MARGIN, gainOf, held, PRECEDENCE, priceOf, type Verdict, verdictOf } from "./verdict.js";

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

export interface RunFacts {
  run: string;
  /** The models that had something to do. */
  models: Record<string, string>;
  trials: number;
  calls: number;
  tokens?: number;
  cost?: number;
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

/** A run's totals, or those of its first `repeats` repeats. */
function tallyOf(dir: string, repeats = Number.POSITIVE_INFINITY): Tally {
  const pins = readPins(dir);
  const repeat = Math.min(repeats, pins.manifest.repeat);
  const tally = new Tally({ ...pins, manifest: { ...pins.manifest, repeat } });
  const add = (event: RunEvent, t: number): void => {
    if (event.type !== "result" || event.repeat <= repeat) tally.add(event, t);
  };
  readRecord(dir, [{ add }]);
  return tally;
}

/** The scenarios that a run set out to measure for a metric: each content's hash, and the names that it goes by. */
function plannedFor({ pins }: Tally, metric: string): Map<string, string[]> {
  const planned = new Map<string, string[]>();
  for (const pinned of pins.scenarios) {
    if (!unitsOf(pinned, pins.manifest.tracks).some(({ track }) => track === familyOf(metric))) continue;
    if (!planned.get(pinned.hash)?.push(pinned.name)) planned.set(pinned.hash, [pinned.name]);
  }
  return planned;
}

/** Plants count with their parent, so the parent's hash does not show that they are the same. */
const plantsOf = ({ pins }: Tally): string =>
  pins.scenarios
    .flatMap(({ plantedAt, scenario }) => (plantedAt === undefined ? [] : [JSON.stringify(scenario.steps)]))
    .sort()
    .join();

function gapsIn(base: Tally, candidate: Tally, metrics: readonly string[]): string[] {
  const gaps = Object.entries({ base, candidate }).flatMap(([side, { planned, scored }]) =>
    scored < planned.trials
      ? [`The ${side} run has ${planned.trials - scored} errored or unfinished trials. Resume it.`]
      : [],
  );
  for (const metric of metrics) {
    if (familyOf(metric) === "planted" && plantsOf(base) !== plantsOf(candidate)) {
      return [
        ...gaps,
        "The runs have different plants. Run both with --plant, the same scenarios and the same --seed.",
      ];
    }
    const [before, after] = [plannedFor(base, metric), plannedFor(candidate, metric)];
    // A copy of a scenario adds to its weight in the rate, so copies must match too.
    const only = (here: Map<string, string[]>, there: Map<string, string[]>): string[] =>
      [...here].flatMap(([hash, names]) => names.slice(there.get(hash)?.length ?? 0));
    const [gone, added] = [only(before, after), only(after, before)];
    if (gone.length + added.length > 0) {
      const counts = `${gone.length} only in the base, ${added.length} only in the candidate, such as ${gone[0] ?? added[0]}`;
      return [...gaps, `The runs' scenarios differ for ${metric} (${counts}). Run both on the same scenarios.`];
    }
  }
  return metrics.length > 0
    ? gaps
    : [...gaps, "The runs share no headline metric. Run both on the same tracks, or name a --metric."];
}

function factsOf(tally: Tally): RunFacts {
  const roles = Object.entries(rolesOf(tally));
  const spends = roles.filter(([, { noModel }]) => !noModel).map(([, { spend }]) => spend);
  const total = (values: (number | undefined)[]): number | undefined =>
    values.length > 0 && values.every((value) => value !== undefined) ? sum(values) : undefined;
  return {
    run: tally.pins.manifest.run,
    models: Object.fromEntries(roles.map(([role, { model }]) => [role, model])),
    trials: tally.planned.trials,
    calls: sum(spends.map(({ calls }) => calls)),
    tokens: total(spends.map(({ tokens }) => tokens && tokens.input + tokens.output)),
    cost: total(spends.map(({ cost }) => cost)),
  };
}

const points = (rate: number): string => `${Number((rate * 100).toFixed(1))} points`;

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
  const measure = (metric: string): (Change & { verdict: Verdict }) | undefined => {
    const pairs = pairsFor(metric);
    const level = judged.includes(metric) ? alpha : ALPHA;
    const change = changeOf(pairs, level);
    const identical = pins.length === 0 && pairs.every((pair) => String(pair.base) === String(pair.candidate));
    return change && { ...change, verdict: verdictOf(metric, change, level, margin, identical) };
  };

  const toSettle = (metric: string, change: Change & { verdict: Verdict }, level: number): number | undefined =>
    change.verdict === "undetermined" ? scenariosNeeded(change, margin + gainOf(metric, change), level) : undefined;

  const gaps = gapsIn(base, candidate, judged);
  const rulings = judged.map((metric) => {
    const change = measure(metric);
    const ruling = (verdict: Verdict, why: string, needed?: number, blocked = false) => ({
      metric,
      change,
      verdict,
      why,
      needed,
      blocked,
    });
    if (!change) gaps.push(`A run has nothing to count for ${metric}.`);
    if (!change || gaps.length > 0) return ruling("undetermined", "");
    const price = priceOf(metric);
    const paid = price ? measure(price) : undefined;
    if (change.verdict === "improved" && price && !held(price, paid)) {
      const blocked = paid?.verdict === "regressed";
      const state = blocked ? "regressed" : paid ? "is not shown to have held" : "has nothing to count";
      const why = `${metric} gained, but ${price} ${state}, so that is no improvement.`;
      return ruling("undetermined", why, paid && toSettle(price, paid, ALPHA), blocked);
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
    return ruling(change.verdict, whys[change.verdict], toSettle(metric, change, alpha));
  });
  // Of metrics with the same verdict, the worst loss is the one to name, or else the largest gain.
  const loss = ({ metric, change }: (typeof rulings)[number]): number => (change ? -gainOf(metric, change) : 0);
  const [decisive] = rulings.toSorted(
    (a, b) =>
      PRECEDENCE.indexOf(a.verdict) - PRECEDENCE.indexOf(b.verdict) ||
      Number(b.blocked) - Number(a.blocked) ||
      Math.max(0, loss(b)) - Math.max(0, loss(a)) ||
      loss(a) - loss(b),
  );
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
