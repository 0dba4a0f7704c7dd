import { z } from "zod";
import { FindingKind } from "../../agents/findings.js";
import { InputError } from "../../agents/model.js";

/** Hits, and how many they are of. */
export const Count = z.tuple([z.number(), z.number()]);
export type Count = z.infer<typeof Count>;

export const Counts = z.record(z.string(), Count);
export type Counts = z.infer<typeof Counts>;

export const one = (hit: boolean): Count => [Number(hit), 1];

export function share<T>(items: readonly T[], hit: (item: T) => boolean): Count {
  return [items.filter(hit).length, items.length];
}

/** A metric with nothing to count is left out. */
export function counted(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).filter(([, [, of]]) => of > 0));
}

const REVIEW_METRICS = ["valid", "exact", "flagged", "diagnosed", "precision", "false_alarm"];
const perKind = (metric: string): string[] => FindingKind.options.map((kind) => `${metric}.${kind}`);
const reviewMetrics = (family: string): string[] =>
  [...REVIEW_METRICS, ...perKind("flagged"), ...perKind("diagnosed")].map((metric) => `${family}.${metric}`);

/** What `detection.exact` would be for a checker that always says "No findings". */
export const ALWAYS_CLEAN = "detection.always_clean";

/** Every metric, in the order shown. */
export const METRICS: readonly string[] = [
  "rehearsal.scenarios",
  "ledger.scenarios",
  ...["valid", "first_try", "exact", "recall", "precision", "due", "channel", "waiting", "owner", "changed"].map(
    (metric) => `extraction.${metric}`,
  ),
  ...reviewMetrics("detection").toSpliced(2, 0, ALWAYS_CLEAN),
  ...reviewMetrics("planted").toSpliced(2, 0, "planted.control"),
];

export const HEADLINES: readonly string[] = ["extraction.exact", "detection.exact", "rehearsal.scenarios"];

export const familyOf = (metric: string): string => metric.split(".", 1)[0] ?? metric;

export const lowerIsBetter = (metric: string): boolean => metric.endsWith(".false_alarm");

export const withoutPassK = (metric: string): string => metric.replace(/\.pass\^\d+$/, "");

export function requireMetric(metric: string): void {
  if (metric === ALWAYS_CLEAN)
    throw new InputError(`${metric} describes the labels, not an agent. Name another metric.`);
  const plain = withoutPassK(metric);
  if (plain === metric ? METRICS.includes(metric) : HEADLINES.includes(plain)) return;
  const near = METRICS.filter((each) => familyOf(each) === familyOf(metric) && each.split(".").length === 2);
  throw new InputError(
    `Unknown metric "${metric}". Use one such as: ${(near.length > 0 ? near : HEADLINES).join(", ")}.`,
  );
}
