import jStat from "jstat";
import { seeded } from "../../hash.js";
import type { MetricChange } from "../record/comparison.js";
import type { Count } from "../record/scores.js";
import { lowerIsBetter } from "../score/metric-table.js";
import { effectiveSize, sum } from "../score/metrics.js";

/** One scenario's counts in the two runs. */
export interface Pair {
  base: Count;
  candidate: Count;
}

/** Its `p` is two-sided, from the sign-flip test. */
export interface Change extends MetricChange {
  /** The variance that one scenario adds, and what each adds to the change. */
  variance: number;
  differences: number[];
}

/** Differences are rounded to this many sizes. Any sizes give a valid test; these keep halves to sixths exact. */
const SIZES = 60;
const EXACT_UP_TO = 400;
const NOISE = 1e-12;

/**
 * Even when all n scenarios agree, the true variance may not be zero, so UNSEEN / n² is added. That gives ±3.7/n,
 * the exact 95% bound on a share of which none was seen in n.
 */
const UNSEEN = 3.5;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The chance of a total this far from zero, if each scenario's difference were as likely to go the other way. */
export function signFlipP(differences: readonly number[]): number {
  const moved = differences.filter((difference) => Math.abs(difference) > NOISE);
  if (moved.length === 0) return 1;
  const total = sum(moved);
  if (moved.length > EXACT_UP_TO) {
    // Totals come in steps, and without this continuity correction the curve would understate p.
    const halfStep = moved.reduce((least, each) => Math.min(least, Math.abs(each)), Number.POSITIVE_INFINITY);
    const z = Math.max(0, Math.abs(total) - halfStep) / Math.sqrt(sum(moved.map((each) => each ** 2)));
    return 2 * jStat.normal.cdf(-z, 0, 1);
  }
  const largest = Math.max(...moved.map(Math.abs));
  const rounded = moved.map((each) => Math.max(1, Math.round((Math.abs(each) / largest) * SIZES)));
  const unit = rounded.reduce(gcd);
  const sizes = rounded.map((size) => size / unit);
  const against = sum(sizes.filter((_, index) => Number(moved[index]) < 0 !== total < 0));
  // chances[n]: that the sizes pointing against the observed change add up to n.
  const chances = new Float64Array(against + 1).fill(1, 0, 1);
  for (const size of sizes) {
    for (let n = against; n >= 0; n--)
      chances[n] = (Number(chances[n]) + (n >= size ? Number(chances[n - size]) : 0)) / 2;
  }
  return Math.min(1, 2 * sum([...chances]));
}

/** The change in a rate between two runs of the same scenarios. Undefined when either has nothing to count. */
export function changeOf(pairs: readonly Pair[], alpha: number): Change | undefined {
  const total = (side: keyof Pair, part: 0 | 1): number => sum(pairs.map((pair) => pair[side][part]));
  const of = { base: total("base", 1), candidate: total("candidate", 1) };
  if (of.base === 0 || of.candidate === 0) return undefined;
  const [base, candidate] = [total("base", 0) / of.base, total("candidate", 0) / of.candidate];
  const delta = candidate - base;

  const beyond = ([hits, count]: Count, rate: number): number => hits - rate * count;
  // The pooled rate and the scale are the same for both sides, so swapping a scenario's runs only turns its sign.
  const pooled = (total("base", 0) + total("candidate", 0)) / (of.base + of.candidate);
  const scale = (1 / of.base + 1 / of.candidate) / 2;
  const differences = pairs.map((pair) => (beyond(pair.candidate, pooled) - beyond(pair.base, pooled)) * scale);
  const residuals = pairs.map(
    (pair) => beyond(pair.candidate, candidate) / of.candidate - beyond(pair.base, base) / of.base,
  );
  const size = effectiveSize(pairs.map((pair) => pair.base[1] / of.base + pair.candidate[1] / of.candidate));
  const degrees = Math.max(1, size - 1);
  const variance = (sum(residuals.map((each) => each ** 2)) * size) / degrees;
  const width = jStat.studentt.inv(1 - alpha / 2, degrees) * Math.sqrt(variance + UNSEEN / size ** 2);
  return {
    base,
    candidate,
    delta,
    low: Math.max(-1, delta - width),
    high: Math.min(1, delta + width),
    p: signFlipP(differences),
    scenarios: pairs.length,
    variance: variance * pairs.length,
    differences,
  };
}

/** About how many scenarios would give this change a verdict four times in five, by either route. */
export function scenariosNeeded({ delta, variance, scenarios }: Change, room: number, alpha: number): number {
  const z = jStat.normal.inv(1 - alpha / 2, 0, 1) + jStat.normal.inv(0.8, 0, 1);
  const toSee = (gap: number): number => {
    if (gap <= NOISE) return Number.POSITIVE_INFINITY;
    const ratio = (z / gap) ** 2;
    return (ratio * variance + Math.sqrt((ratio * variance) ** 2 + 4 * ratio * UNSEEN)) / 2;
  };
  // Even if all n scenarios move one way, p is 2 / 2^n.
  const toTest = Math.max(toSee(Math.abs(delta)), Math.log2(2 / alpha));
  return Math.max(scenarios + 1, Math.ceil(Math.min(toTest, toSee(room))));
}

export const ALPHA = 0.05;
export const DEFAULT_MARGIN = 0.1;

export const gainOf = (metric: string, { delta }: Pick<Change, "delta">): number =>
  lowerIsBetter(metric) ? -delta : delta;

/** Up to this many scenarios that moved, every way to flip them is tried. */
const ALL_FLIPS_UP_TO = 13;
const SAMPLED_FLIPS = 4999;

/**
 * One sign-flip test for several metrics (Westfall and Young's largest statistic). `losses` has, for each claim, what
 * each scenario adds to it. A claim's p is the chance that any of them would look as strong, if the runs were alike.
 */
export function jointP(losses: readonly (readonly number[])[], alpha: number): number[] {
  const columns = losses.map((column) => {
    const size = Math.hypot(...column);
    return column.map((each) => (size > NOISE ? each / size : 0));
  });
  const rows = (columns[0] ?? [])
    .map((_, at) => Float64Array.from(columns, (column) => Number(column[at])))
    .filter((row) => row.some((each) => Math.abs(each) > NOISE));
  const observed = columns.map(sum);
  const exact = rows.length <= ALL_FLIPS_UP_TO;
  const flips = exact ? 2 ** rows.length : Math.max(SAMPLED_FLIPS, Math.ceil(10 / alpha));
  const random = seeded("sign flips");
  // A sample counts the observed signs too, so that its p is never too small.
  const asStrong = observed.map(() => Number(!exact));
  const totals = new Float64Array(columns.length);
  for (let flip = 0; flip < flips; flip++) {
    totals.fill(0);
    rows.forEach((row, at) => {
      const sign = (exact ? (flip >> at) & 1 : random() < 0.5) ? -1 : 1;
      for (let claim = 0; claim < row.length; claim++)
        totals[claim] = (totals[claim] as number) + sign * (row[claim] as number);
    });
    const largest = Math.max(...totals);
    observed.forEach((total, claim) => {
      if (largest >= total - 1e-9) asStrong[claim] = Number(asStrong[claim]) + 1;
    });
  }
  return asStrong.map((count, claim) => (Number(observed[claim]) > NOISE ? count / (flips + Number(!exact)) : 1));
}
