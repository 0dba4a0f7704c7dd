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

type Named = Comparison["named"][number];

/** Each scenario's name, and what it is in any run. The hash is not enough, since plants share their parent's. */
const identitiesIn = ({ scenarios }: Pins, kept: ReadonlySet<string>): [name: string, identity: string][] =>
  scenarios
    .filter(({ hash }) => kept.has(hash))
    .map(({ name, hash, plantedAt: at = -1, scenario }) => [
      name,
      JSON.stringify([hash, at, scenario.steps[at]?.review]),
    ]);

/** What a run got wrong in the trials that the other run played too, by a key that is the same in both. */
function wrongIn(run: Tally, other: Pins, kept: ReadonlySet<string>, fixed: boolean): Map<string, Named> {
  const identities = new Map(identitiesIn(run.pins, kept));
  const otherNames = new Map(identitiesIn(other, kept).map(([name, identity]) => [identity, name]));
  const wrong = new Map<string, Named>();
  for (const result of run.worst()) {
    const { trial, scenario, step, track } = result;
    const otherName = otherNames.get(identities.get(scenario) ?? "");
    if (otherName === undefined || !other.manifest.tracks.includes(track)) continue;
    const otherTrial = otherName + trial.slice(scenario.length);
    const trials = fixed ? { base: trial, candidate: otherTrial } : { base: otherTrial, candidate: trial };
    for (const [name, [problem = ""]] of problemsByName(result)) {
      const key = `${identities.get(scenario)} ${track} ${step} ${name}`;
      wrong.set(key, { scenario, step, track, fixed, trials, name, problem });
    }
  }
  return wrong;
}

/** Each case, fault or checkpoint that one run got wrong and the other right. The broken ones come first. */
function namedChanges(base: Tally, candidate: Tally, kept: ReadonlySet<string>): Named[] {
  const before = wrongIn(base, candidate.pins, kept, true);
  const after = wrongIn(candidate, base.pins, kept, false);
  return [...after, ...before].filter(([key]) => before.has(key) !== after.has(key)).map(([, change]) => change);
}

type ScoredScenario = Scored & { hash: string };

/** The scenarios whose rate of a metric differs between the runs. */
function flipsIn(scored: readonly ScoredScenario[], metric: string, base: Pins, candidate: Pins): Flip[] {
  const baseNames = plannedFor(base, metric);
  const names = plannedFor(candidate, metric);
  return scored.flatMap(({ hash, base: { [metric]: was }, candidate: { [metric]: now } }) => {
    if (!was || !now) return [];
    const delta = now[0] / now[1] - was[0] / was[1];
    const scenario = { scenario: String(names.get(hash)?.[0]), baseScenario: String(baseNames.get(hash)?.[0]) };
    return delta ? { metric, ...scenario, base: was, candidate: now, better: gainOf(metric, { delta }) > 0 } : [];
  });
}

/** Why a verdict on the scenarios that were judged would not hold for the candidate as a whole. */
function doubtAbout(plan: Plan, runs: Tally[], margin: number): string | undefined {
  const { unshared, edited, headlines, candidate } = plan;
  if (candidate.manifest.gate.failed !== undefined)
    return "The candidate played only another run's misses, so it can show a loss, and nothing else. Run it whole.";
  const [before = {}, after = {}] = runs.map((tally, at) =>
    [...tally.byScenario(({ hash }) => Boolean(edited?.[at]?.has(hash))).values()].reduce<Counts>(addCounts, {}),
  );
  const lost = headlines.find(
    (metric) => Number(changeIn([{ base: before, candidate: after }], metric, ALPHA)?.delta) < -margin,
  );
  if (!lost) return undefined;
  return `The ${plural(Number(unshared?.changed.length), "edited scenario")} went unjudged, and lost more than the margin in ${lost}. Record the base again on them.`;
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
    .map((hash) => ({ hash, base: before.get(hash), candidate: after.get(hash) }) as ScoredScenario);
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
  const flipped = [...new Set([...judged, ...(judgement ? [judgement.metric] : [])])]
    .flatMap((metric) => flipsIn(scored, metric, base.pins, candidate.pins))
    .sort((a, b) => Number(a.better) - Number(b.better) || a.scenario.localeCompare(b.scenario));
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
    flipped,
    named: namedChanges(baseRun.paired, candidateRun.paired, kept),
    pins,
    base: runFactsOf(base),
    candidate: runFactsOf(candidate),
  };
}
