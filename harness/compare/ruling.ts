import { Verdict } from "../record/comparison.js";
import { type Guard, metricOf } from "../score/metric-table.js";
import { MIN_READABLE } from "../score/metrics.js";
import { type Change, scenariosNeeded } from "./change.js";
import { ALPHA, gainOf, verdictOf } from "./verdict.js";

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
