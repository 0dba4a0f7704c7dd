import { Verdict } from "../record/comparison.js";
import type { Counts } from "../record/scores.js";
import { HEADLINES, harmsOf, lowerIsBetter, trackOf } from "../score/metric-table.js";
import { MIN_READABLE } from "../score/metrics.js";
import { ALPHA, type Change, changeOf, DEFAULT_MARGIN, gainOf, jointP, scenariosNeeded } from "./change.js";

/** One scenario's counts in the two runs. */
export type Scored = Record<"base" | "candidate", Counts>;

export interface Standard {
  /** The headlines that both runs have. */
  headlines: readonly string[];
  /** It alone decides whether the candidate regressed. */
  metric?: string | undefined;
  alpha?: number;
  margin?: number | undefined;
  /** Whether the agents of a metric's track were given all that the base's were. */
  samePins?(metric: string): boolean;
}

export interface Judgement {
  verdict: Verdict;
  /** The metric that decided, and why. */
  metric: string;
  why: string;
  /** About how many scenarios would settle it. */
  needed?: number | undefined;
  /** It is `undetermined` for a reason that no option excuses. */
  blocked?: boolean;
  /** Each metric that was judged, with its p in the joint test. */
  changes: Map<string, Change>;
}

/** A fall this large is never excused as noise, however few the scenarios. */
const COLLAPSE = 0.5;

const points = (rate: number): string => `${Number((rate * 100).toFixed(1))} points`;

export const changeIn = (scored: readonly Scored[], metric: string, alpha: number): Change | undefined =>
  changeOf(
    scored.map(({ base, candidate }) => ({ base: base[metric] ?? [0, 0], candidate: candidate[metric] ?? [0, 0] })),
    alpha,
  );

/** The headlines, each followed by its track's harms. */
export const familyOf = (headlines: readonly string[]): string[] =>
  headlines.flatMap((headline) => [headline, ...harmsOf(trackOf(headline))]);

/** A loss in any of the family is a claim, and so is a gain in a headline. One test covers them all. */
function tested(scored: readonly Scored[], headlines: readonly string[], alpha: number): Judgement["changes"] {
  const changes = familyOf(headlines).flatMap((metric) => {
    const change = changeIn(scored, metric, alpha / headlines.length);
    return change ? [[metric, change] as const] : [];
  });
  const claims = changes.flatMap(([metric, { differences }]) => {
    const losses = { metric, column: differences.map((delta) => -gainOf(metric, { delta })) };
    return HEADLINES.includes(metric) ? [losses, { metric, column: losses.column.map((each) => -each) }] : [losses];
  });
  const columns = claims.map(({ column }) => column);
  const ps = jointP(columns, alpha);
  const pOf = (metric: string): number => Math.min(...ps.filter((_, at) => claims[at]?.metric === metric));
  return new Map(changes.map(([metric, change]) => [metric, { ...change, p: pOf(metric) }]));
}

type Ruling = Omit<Judgement, "changes">;

/** The one judgement of a candidate against a base. Comparisons, rankings and lessons all go by it. */
export function judgeScores(scored: readonly Scored[], standard: Standard): Judgement | undefined {
  const { headlines, metric: chosen, alpha = ALPHA, margin = DEFAULT_MARGIN, samePins } = standard;
  const changes = tested(scored, headlines, alpha);
  const loss = ([metric, change]: [string, Change]): number => -gainOf(metric, change);
  const worst = [...changes].sort((a, b) => loss(b) - loss(a));
  const losses = worst.filter((each) => each[1].p <= alpha && loss(each) > 0).map(([metric]) => metric);
  if (chosen) {
    const own = changeIn(scored, chosen, alpha);
    if (!own) return undefined;
    changes.set(chosen, own);
  }
  const deciding = chosen ? [chosen] : headlines;
  if (deciding.length === 0 || !deciding.every((metric) => changes.has(metric))) return undefined;

  const rule = (metric: string): Ruling => {
    const change = changes.get(metric) as Change;
    const gain = gainOf(metric, change);
    const ruled = (verdict: Verdict, why: string): Ruling => ({ metric, verdict, why });
    const beyondChance = `more than chance explains (p = ${change.p.toPrecision(2)}).`;
    if (change.p <= alpha && gain < 0) return ruled("regressed", `${metric} lost ${beyondChance}`);
    if (change.p <= alpha) return ruled("improved", `${metric} gained ${beyondChance}`);
    if ((lowerIsBetter(metric) ? change.high : -change.low) < margin)
      return ruled("unchanged", `A loss of ${points(margin)} in ${metric} is ruled out, and no change is shown.`);
    if (samePins?.(metric) && scored.every(({ base, candidate }) => String(base[metric]) === String(candidate[metric])))
      return ruled("unchanged", `The pins behind ${metric} are identical, and so is each scenario's score.`);
    const why = `The change in ${metric} is within chance, and a loss of ${points(margin)} is not ruled out.`;
    const needed = scenariosNeeded(change, margin + gain, alpha / deciding.length);
    return { ...ruled("undetermined", why), needed, blocked: -gain >= COLLAPSE };
  };
  const rulings = [...new Set([...deciding, ...(chosen ? [] : losses)])].map(rule);
  for (const { metric, verdict } of rulings) Object.assign(changes.get(metric) ?? {}, { verdict });
  // Among equals a headline is named before a harm, and the worst loss or else the largest gain before the rest.
  const size = ({ metric, verdict }: Ruling): number =>
    gainOf(metric, changes.get(metric) as Change) * (verdict === "improved" ? -1 : 1) -
    2 * Number(deciding.includes(metric));
  rulings.sort((a, b) => Verdict.options.indexOf(a.verdict) - Verdict.options.indexOf(b.verdict) || size(a) - size(b));
  const decided = { ...(rulings[0] as Ruling), changes };
  if (decided.verdict === "regressed") return decided;

  const [unreadable] = worst.filter(
    ([metric, { candidate }]) => /\.(?:valid|drafted)$/.test(metric) && candidate < MIN_READABLE,
  );
  if (unreadable) {
    const why = `${unreadable[0]} shows that most of the candidate's replies could not be used, so it cannot pass.`;
    return { ...decided, verdict: "undetermined", why, blocked: true };
  }
  if (decided.verdict !== "improved") return decided;
  if (losses.length > 0) {
    const why = `${decided.metric} gained, but ${losses[0]} is clearly worse, so that is a trade and no improvement.`;
    return { ...decided, verdict: "unchanged", why };
  }
  // With few faults to find, a checker that finds none could not be shown to be worse.
  const [fallen] = worst.find((each) => loss(each) >= COLLAPSE || (loss(each) > 0 && each[1].candidate === 0)) ?? [];
  const why = `${decided.metric} gained, but ${fallen} collapsed, on too few scenarios to tell from chance.`;
  return fallen ? { ...decided, verdict: "undetermined", why, blocked: true } : decided;
}
