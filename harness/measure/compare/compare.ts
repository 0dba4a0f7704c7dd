import { plural } from "../../format.js";
import { type Comparison, type Flip, MetricChange } from "../record/comparison.js";
import { type CompareOptions, type Pins, REVISION, RUN_FORMAT, TRACK_ROLES, type Track } from "../record/manifest.js";
import type { Counts } from "../record/scores.js";
import { HEADLINES, metricOf, trackOf } from "../score/metric-table.js";
import { METRICS } from "../score/metrics.js";
import { problemsByName } from "../score/problems.js";
import { addCounts, type Tally } from "../score/tally.js";
import { ALPHA, DEFAULT_MARGIN, gainOf } from "./change.js";
import {
  checkerGapsIn,
  flawsIn,
  mismatchesIn,
  type Narrowed,
  narrowedToShared,
  plannedFor,
  runFactsOf,
} from "./evidence.js";
import { changeIn, type Judgement, judgeScores, type Scored } from "./judgement.js";
import { ADVISORIES, pinDifferences, sameTextNotes } from "./pins.js";

/** A run as today's scorers count it. */
export interface ScoredRun {
  whole: Tally;
  /** Only the repeats that the other run has too. */
  paired: Tally;
}

/** The headline metrics that exactly this many of the runs have. */
const headlinesIn = (runs: readonly Pins[], count: number): string[] =>
  HEADLINES.filter((metric) => runs.filter((pins) => plannedFor(pins, metric).size > 0).length === count);

type Plan = Narrowed & Record<"headlines" | "judged" | "gaps" | "caveats", string[]>;

/** What a comparison will judge, and why it could not, as far as the pins tell. */
export function planComparison(whole: Pins, candidate: Pins, { metric, shared }: CompareOptions): Plan {
  const played = new Set(candidate.scenarios.map(({ hash }) => hash));
  const isPart = candidate.manifest.gate.failed !== undefined;
  const base = isPart ? { ...whole, scenarios: whole.scenarios.filter(({ hash }) => played.has(hash)) } : whole;
  const headlines = headlinesIn([base, candidate], 2);
  const judged = metric ? [metric] : headlines;
  const narrowed = shared ? narrowedToShared(base, candidate) : { base, candidate };
  const checkerGaps = isPart ? [] : checkerGapsIn(narrowed.base, narrowed.candidate, judged);
  const unjudged = headlinesIn([base, candidate], 1).map((each) => `Only one run has ${each}, so it is not judged.`);
  const partial =
    base.manifest.gate.failed === undefined ? [] : ["The base run played only another's misses. Name a whole run."];
  return {
    ...narrowed,
    headlines,
    judged,
    gaps: [...partial, ...mismatchesIn(narrowed.base, narrowed.candidate, judged), ...(metric ? [] : checkerGaps)],
    caveats: metric ? checkerGaps : unjudged,
  };
}

/** Each case, fault or checkpoint that one run got wrong and the other right. */
function namedChanges(base: Tally, candidate: Tally, kept: ReadonlySet<string>): Comparison["named"] {
  const sides = [base, candidate].map((tally) => {
    // Plants share their parent's hash, and the runs may know a scenario by other names.
    const keys = new Map(
      tally.pins.scenarios
        .filter(({ hash }) => kept.has(hash))
        .map(({ name, hash, plantedAt = -1, scenario }) => [
          name,
          JSON.stringify([hash, plantedAt, scenario.steps[plantedAt]?.review]),
        ]),
    );
    const wrong = tally.worst().flatMap((result) => {
      const [key, { track, step }] = [keys.get(result.scenario), result];
      const judged = key && [base, candidate].every(({ pins }) => pins.manifest.tracks.includes(track));
      return [...(judged ? problemsByName(result) : [])].map(
        ([name, [problem = ""]]) => [`${key} ${track} ${step} ${name}`, { key, result, name, problem }] as const,
      );
    });
    return { names: new Map([...keys].map(([name, key]) => [key, name])), wrong: new Map(wrong) };
  });
  return [false, true].flatMap((fixed) => {
    const [here, there] = fixed ? sides : sides.toReversed();
    return [...(here?.wrong ?? [])].flatMap(
      ([
        place,
        {
          key,
          result: { trial, scenario, step, track },
          ...rest
        },
      ]) => {
        const other = there?.names.get(String(key)) + trial.slice(scenario.length);
        const trials = fixed ? { base: trial, candidate: other } : { base: other, candidate: trial };
        return there?.wrong.has(place) ? [] : [{ scenario, step, track, fixed, trials, ...rest }];
      },
    );
  });
}

/** Why a verdict on the scenarios that were judged would not hold for the candidate as a whole. */
function doubtAbout(
  { unshared, edited, headlines, candidate }: Plan,
  runs: Tally[],
  margin: number,
): string | undefined {
  if (candidate.manifest.gate.failed !== undefined)
    return "The candidate played only another run's misses, so it can show a loss, and nothing else. Run it whole.";
  const [before = {}, after = {}] = runs.map((tally, at) =>
    [...tally.byScenario(({ hash }) => Boolean(edited?.[at]?.has(hash))).values()].reduce<Counts>(addCounts, {}),
  );
  const lost = headlines.find(
    (metric) => Number(changeIn([{ base: before, candidate: after }], metric, ALPHA)?.delta) < -margin,
  );
  return (
    lost &&
    `The ${plural(Number(unshared?.changed.length), "edited scenario")} went unjudged, and lost more than the margin in ${lost}. Record the base again on them.`
  );
}

/** Judges a candidate run against a base run, scenario by scenario. */
export function compareRuns(baseRun: ScoredRun, candidateRun: ScoredRun, options: CompareOptions): Comparison {
  const { margin = DEFAULT_MARGIN, allowUndetermined, metric: chosen } = options;
  const [base, candidate] = [baseRun.whole, candidateRun.whole];
  const plan = planComparison(base.pins, candidate.pins, options);
  const { judged, headlines, unshared } = plan;

  // A scenario that lost a trial to an outage would seem to have moved.
  const [before, after] = [baseRun.paired.wholeScenarios(), candidateRun.paired.wholeScenarios()];
  const kept = new Set(
    plan.candidate.scenarios.flatMap(({ hash }) => (before.has(hash) && after.has(hash) ? [hash] : [])),
  );
  const scored = [...kept]
    .sort()
    .map((hash) => ({ hash, base: before.get(hash), candidate: after.get(hash) }) as Scored & { hash: string });
  const pins = pinDifferences(
    { ...plan.base, advisories: base.advisories },
    { ...plan.candidate, advisories: candidate.advisories },
  );
  const samePins = (metric: string): boolean =>
    pins.every(
      ({ role, what }) => what === "Baton version" || (role && !TRACK_ROLES[trackOf(metric) as Track].includes(role)),
    );
  const judgement = judgeScores(scored, { headlines, metric: chosen, margin, samePins });

  const gaps = [...plan.gaps, ...flawsIn({ base, candidate })];
  if (!judgement && gaps.length === 0) gaps.push(`A run has nothing to count for ${judged.join(" or ")}.`);
  const doubt = judgement?.verdict !== "regressed" && doubtAbout(plan, [baseRun.paired, candidateRun.paired], margin);
  const complete = gaps.length === 0;
  const { verdict, why, needed, blocked }: Omit<Judgement, "metric" | "changes"> =
    complete && judgement && !doubt
      ? judgement
      : { verdict: "undetermined", why: complete ? String(doubt) : gaps.join(" "), blocked: true };

  const repeats = [base, candidate].map((each) => each.pins.manifest.repeat);
  const leftOut = unshared ? unshared.added.length + unshared.changed.length : 0;
  const caveats = [
    ...plan.caveats,
    leftOut > 0 && `${plural(leftOut, "new or changed scenario")} went unjudged.`,
    ...sameTextNotes(base.pins, candidate.pins),
    ...Object.entries({ base, candidate })
      .filter(([, each]) => each.pins.manifest.revision !== REVISION)
      .map(([side]) => `The ${side} run is from another release, so its recorded replies were scored again.`),
    repeats[0] !== repeats[1] &&
      `The runs' repeats differ, so each trial counts only its first${Math.min(...repeats) > 1 ? ` ${Math.min(...repeats)}` : ""}.`,
    pins.some(({ what }) => what === ADVISORIES) && "The runs read different advisories.",
  ];
  const metrics = [...new Set([...METRICS, ...judged])].flatMap((metric) => {
    const change =
      judgement?.changes.get(metric) ?? (metricOf(metric)?.better !== "neither" && changeIn(scored, metric, ALPHA));
    const shown = change && MetricChange.parse(change);
    return shown ? [[metric, { ...shown, verdict: shown.verdict && (complete ? shown.verdict : verdict) }]] : [];
  });
  const flipped = [...new Set([...judged, ...(judgement ? [judgement.metric] : [])])].flatMap((metric) => {
    const [baseNames, names] = [plannedFor(base.pins, metric), plannedFor(candidate.pins, metric)];
    return scored.flatMap(({ hash, base: { [metric]: was }, candidate: { [metric]: now } }): Flip[] => {
      const delta = was && now ? now[0] / now[1] - was[0] / was[1] : 0;
      const scenario = { scenario: String(names.get(hash)?.[0]), baseScenario: String(baseNames.get(hash)?.[0]) };
      return was && now && delta
        ? [{ metric, ...scenario, base: was, candidate: now, better: gainOf(metric, { delta }) > 0 }]
        : [];
    });
  });
  const { delta = null, low = null, high = null } = judgement?.changes.get(judgement.metric) ?? {};
  const excused = allowUndetermined && !blocked && leftOut <= kept.size;
  return {
    format: RUN_FORMAT,
    verdict,
    status: verdict === "regressed" ? 1 : verdict === "undetermined" && !excused ? 3 : 0,
    metric: judgement?.metric ?? judged[0] ?? null,
    delta,
    low,
    high,
    why: [why, ...(complete ? caveats : [])].filter(Boolean).join(" "),
    complete,
    unshared,
    scenariosNeeded: needed,
    margin,
    confidence: 1 - ALPHA / Math.max(1, judged.length),
    metrics: Object.fromEntries(metrics),
    flipped: flipped.sort((a, b) => Number(a.better) - Number(b.better) || a.scenario.localeCompare(b.scenario)),
    named: namedChanges(baseRun.paired, candidateRun.paired, kept),
    pins,
    base: runFactsOf(base),
    candidate: runFactsOf(candidate),
  };
}
