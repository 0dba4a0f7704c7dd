import { type Change, scenariosNeeded } from "./change.js";
import { ALPHA, gainOf, held, PRECEDENCE, priceOf, type Verdict, verdictOf } from "./verdict.js";

export type Measured = Change & { verdict: Verdict };

/** The verdict on one judged metric, with its reason. */
export interface Ruling {
  metric: string;
  change: Measured | undefined;
  verdict: Verdict;
  why: string;
  /** About how many scenarios would settle it. */
  needed?: number | undefined;
  /** Its gain was bought with a regression, which no option excuses. */
  blocked?: boolean;
}

export interface Standard {
  alpha: number;
  margin: number;
  measure(metric: string): Measured | undefined;
}

const points = (rate: number): string => `${Number((rate * 100).toFixed(1))} points`;

/** Rules on a change whose evidence is complete. */
export function ruleOn(metric: string, change: Measured, { alpha, margin, measure }: Standard): Ruling {
  const toSettle = (name: string, open: Measured, level: number): number | undefined =>
    open.verdict === "undetermined" ? scenariosNeeded(open, margin + gainOf(name, open), level) : undefined;

  const price = priceOf(metric);
  const paid = price ? measure(price) : undefined;
  if (change.verdict === "improved" && price && !held(price, paid)) {
    const blocked = paid?.verdict === "regressed";
    const state = blocked ? "regressed" : paid ? "is not shown to have held" : "has nothing to count";
    const why = `${metric} gained, but ${price} ${state}, so that is no improvement.`;
    return { metric, change, verdict: "undetermined", why, needed: paid && toSettle(price, paid, ALPHA), blocked };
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
      PRECEDENCE.indexOf(a.verdict) - PRECEDENCE.indexOf(b.verdict) ||
      Number(b.blocked ?? false) - Number(a.blocked ?? false) ||
      Math.max(0, loss(b)) - Math.max(0, loss(a)) ||
      loss(a) - loss(b),
  )[0];
}
