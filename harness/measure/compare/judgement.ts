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
  changes: Map<string, Change & { verdict?: Verdict }>;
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
  const claims = changes.flatMap(([metric, { differences }]) =>
    (HEADLINES.includes(metric) ? [-1, 1] : [-1]).map((way) => ({
      metric,
      column: differences.map((delta) => way * gainOf(metric, { delta })),
    })),
  );
  const ps = jointP(
    claims.map(({ column }) => column),
    alpha,
  );
  const pOf = (metric: string): number => Math.min(...ps.filter((_, at) => claims[at]?.metric === metric));
  return new Map(changes.map(([metric, change]) => [metric, { ...change, p: pOf(metric) }]));
}

/** The one judgement of a candidate against a base. Comparisons, rankings and lessons all go by it. */
export function judgeScores(scored: readonly Scored[], standard: Standard): Judgement | undefined {
  const { headlines, metric: chosen, alpha = ALPHA, margin = DEFAULT_MARGIN, samePins } = standard;
  const changes = tested(scored, headlines, alpha);
  const loss = ([metric, change]: [string, Change]): number => -gainOf(metric, change);
  const worst = [...changes].sort((a, b) => loss(b) - loss(a));
  const losses = worst.filter((each) => each[1].p <= alpha && loss(each) > 0);
  const own = chosen === undefined ? undefined : changeIn(scored, chosen, alpha);
  if (chosen !== undefined && own) changes.set(chosen, own);
  const deciding = chosen === undefined ? headlines : [chosen];
  if (deciding.length === 0 || !deciding.every((metric) => changes.has(metric) && (own || !chosen))) return undefined;

  const rule = (metric: string): Omit<Judgement, "changes"> => {
    const change = changes.get(metric) as Change;
    const p = `(p = ${change.p.toPrecision(2)})`;
    if (change.p <= alpha && gainOf(metric, change) < 0)
      return { metric, verdict: "regressed", why: `${metric} lost more than chance explains ${p}.` };
    if (change.p <= alpha)
      return { metric, verdict: "improved", why: `${metric} gained more than chance explains ${p}.` };
    if ((lowerIsBetter(metric) ? change.high : -change.low) < margin)
      return {
        metric,
        verdict: "unchanged",
        why: `A loss of ${points(margin)} in ${metric} is ruled out, and no change is shown.`,
      };
    if (samePins?.(metric) && scored.every(({ base, candidate }) => String(base[metric]) === String(candidate[metric])))
      return {
        metric,
        verdict: "unchanged",
        why: `The pins behind ${metric} are identical, and so is each scenario's score.`,
      };
    const why = `The change in ${metric} is within chance, and a loss of ${points(margin)} is not ruled out.`;
    const needed = scenariosNeeded(change, margin + gainOf(metric, change), alpha / deciding.length);
    return { metric, verdict: "undetermined", why, needed, blocked: -gainOf(metric, change) >= COLLAPSE };
  };
  const judged = new Set([...deciding, ...(chosen ? [] : losses.map(([metric]) => metric))]);
  const rulings = [...judged].map(rule);
  for (const { metric, verdict } of rulings) Object.assign(changes.get(metric) ?? {}, { verdict });
  // Among equals a headline is named before a harm, and the worst loss or else the largest gain before the rest.
  const size = ({ metric, verdict }: (typeof rulings)[number]): number =>
    gainOf(metric, changes.get(metric) as Change) * (verdict === "improved" ? -1 : 1) -
    2 * Number(deciding.includes(metric));
  const [ruling] = rulings.sort(
    (a, b) => Verdict.options.indexOf(a.verdict) - Verdict.options.indexOf(b.verdict) || size(a) - size(b),
  );
  const decided = { ...(ruling as (typeof rulings)[number]), changes };
  if (decided.verdict === "regressed") return decided;

  const [unreadable] = worst.filter(
    ([metric, { candidate }]) => /\.(?:valid|drafted)$/.test(metric) && candidate < MIN_READABLE,
  );
  if (unreadable) {
    const why = `${unreadable[0]} shows that most of the candidate's replies could not be used, so it cannot pass.`;
    return { ...decided, verdict: "undetermined", why, blocked: true };
  }
  if (decided.verdict !== "improved") return decided;
  const [harm] = losses[0] ?? [];
  if (harm)
    return {
      ...decided,
      verdict: "unchanged",
      why: `${decided.metric} gained, but ${harm} is clearly worse, so that is a trade and no improvement.`,
    };
  // With few faults to find, a checker that finds none could not be shown to be worse.
  const [fallen] = worst.find((each) => loss(each) >= COLLAPSE || (loss(each) > 0 && each[1].candidate === 0)) ?? [];
  const why = `${decided.metric} gained, but ${fallen} collapsed, on too few scenarios to tell from chance.`;
  return fallen ? { ...decided, verdict: "undetermined", why, blocked: true } : decided;
}
