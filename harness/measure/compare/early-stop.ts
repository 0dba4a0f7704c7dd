import type { Comparison } from "../record/comparison.js";
import type { Reader, RunEvent } from "../record/events.js";
import type { Pins } from "../record/manifest.js";
import type { Count, Counts } from "../record/scores.js";
import { sum } from "../score/metrics.js";
import { unitsOf } from "../score/plan.js";
import { addCounts } from "../score/tally.js";
import { ALPHA, gainOf } from "./change.js";
import { planComparison, type ScoredRun } from "./compare.js";
import { familyOf, type Scored } from "./judgement.js";

/** The shares of its wealth that each of five equal bettors stakes on the candidate doing worse on the next scenario. */
const STAKES = [0.1, 0.3, 0.5, 0.7, 0.9];

/**
 * A test for a loss that stays valid however often it is looked at. If a scenario is as likely to gain as to lose, the
 * bettors' mean wealth is a martingale, which ever reaches 1/alpha with a chance of at most alpha (Ville's inequality).
 * Each metric has its own bettors, and the mean is of them all, so one test covers every metric.
 */
export class SequentialTest {
  private wealth: number[][];
  private most = 1;

  constructor(metrics = 1) {
    this.wealth = Array.from({ length: metrics }, () => STAKES.map(() => 1));
  }

  /** Each of `gains` is one scenario's change in a rate, from -1 to 1, with a loss below zero. */
  add(...gains: number[]): void {
    this.wealth = this.wealth.map((own, metric) =>
      own.map((held, at) => held * (1 - Number(STAKES[at]) * Number(gains[metric]))),
    );
    this.most = Math.max(this.most, sum(this.wealth.flat()) / this.wealth.flat().length);
  }

  /** One-sided. */
  get p(): number {
    return 1 / this.most;
  }

  /** The place of the metric that has lost most surely. */
  get leader(): number {
    const totals = this.wealth.map(sum);
    return totals.indexOf(Math.max(...totals));
  }
}

/** The last look is two-sided, so it spends only half of `alpha` on losses. The early looks get the other half. */
export const earlyAlpha = (alpha: number): number => alpha / 2;

/** A loss that the sequential test has shown to be more than chance explains. */
export interface CertainLoss {
  metric: string;
  p: number;
  /** How many scenarios showed it, of how many. */
  scenarios: number;
  of: number;
}

const rateIn = (count: Count | undefined): number => (count ? count[0] / count[1] : Number.NaN);

/** Watches a run's results for a certain loss against its baseline. */
export class EarlyStop implements Reader {
  loss: CertainLoss | undefined;
  private readonly base: Map<string, Counts>;
  private readonly repeats: number;
  private readonly hashOf: Map<string, string>;
  /** Each scenario's totals so far, by the hash of its content, in the order of play. */
  private readonly scenarios = new Map<string, { missing: number; counts: Counts }>();
  private readonly order: string[];
  private readonly metrics: string[];
  private readonly test: SequentialTest;
  private readonly totals: Scored = { base: {}, candidate: {} };
  private seen = 0;

  constructor({ whole, paired }: ScoredRun, pins: Pins) {
    const { gate, tracks } = pins.manifest;
    const { judged, candidate } = planComparison(whole.pins, pins, gate);

    this.base = paired.wholeScenarios();
    this.repeats = paired.pins.manifest.repeat;
    this.hashOf = new Map(candidate.scenarios.map(({ name, hash }) => [name, hash]));
    for (const pinned of candidate.scenarios) {
      const missing = (this.scenarios.get(pinned.hash)?.missing ?? 0) + unitsOf(pinned, tracks).length * this.repeats;
      this.scenarios.set(pinned.hash, { missing, counts: {} });
    }
    this.order = [...this.scenarios.keys()];
    this.metrics = gate.metric ? judged : familyOf(judged);
    this.test = new SequentialTest(this.metrics.length);
  }

  add(event: RunEvent): void {
    if (event.type !== "result" || event.error !== undefined || event.repeat > this.repeats) return;
    const scenario = this.scenarios.get(String(this.hashOf.get(event.scenario)));
    if (!scenario) return;
    scenario.missing--;
    addCounts(scenario.counts, event.counts);
    // Scenarios count in their seeded order, since the order in which they end may depend on how they went.
    while (!this.loss && this.scenarios.get(this.order[this.seen] ?? "")?.missing === 0) {
      this.look(String(this.order[this.seen++]));
    }
  }

  private look(hash: string): void {
    const scored = { base: this.base.get(hash) ?? {}, candidate: this.scenarios.get(hash)?.counts ?? {} };
    const gainIn = ({ base, candidate }: Scored, metric: string): number =>
      gainOf(metric, { delta: rateIn(candidate[metric]) - rateIn(base[metric]) }) || 0;
    this.test.add(...this.metrics.map((metric) => gainIn(scored, metric)));
    for (const side of ["base", "candidate"] as const) addCounts(this.totals[side], scored[side]);
    const [metric, { p }] = [String(this.metrics[this.test.leader]), this.test];
    // The rate itself weighs scenarios by their size, so it has to have fallen too.
    if (p <= earlyAlpha(ALPHA) && gainIn(this.totals, metric) < 0)
      this.loss = { metric, p, scenarios: this.seen, of: this.order.length };
  }
}

/** The verdict of a run that stopped early, from the comparison of the scenarios that it got to. */
export function stoppedComparison(partial: Comparison, { metric, p, scenarios, of }: CertainLoss): Comparison {
  const change = partial.metrics[metric];
  const { delta = null, low = null, high = null } = change ?? {};
  return {
    ...partial,
    verdict: "regressed",
    status: 1,
    complete: true,
    metric,
    delta,
    low,
    high,
    why: `Stopped early, after ${scenarios} of ${of} scenarios: ${metric} lost more than chance explains (p = ${p.toPrecision(2)}). A run that stops at a loss tends to overstate its size.`,
    metrics: change ? { ...partial.metrics, [metric]: { ...change, p, verdict: "regressed" } } : partial.metrics,
    stoppedEarly: { scenarios, of },
  };
}
