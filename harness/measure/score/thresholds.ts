import type { Gate } from "../record/manifest.js";
import type { Rate, Threshold } from "../record/summary.js";
import { metricOf, trackOf } from "./metric-table.js";
import { ALWAYS_CLEAN, MIN_READABLE } from "./metrics.js";

export function thresholdsOf(gate: Gate, metrics: Record<string, Rate>): Threshold[] {
  return (["min", "max"] as const).flatMap((bound) =>
    Object.entries(gate[bound] ?? {}).map(([metric, limit]) => {
      const rate = metrics[metric]?.rate;
      const readable = metrics[metricOf(metric)?.readableMetric ?? ""]?.rate ?? 1;
      const mostlyUnreadable = readable < MIN_READABLE || undefined;
      // With nothing to count, nothing shows that it holds.
      const met = rate !== undefined && !mostlyUnreadable && (bound === "min" ? rate >= limit : rate <= limit);
      return { metric, bound, limit, rate, mostlyUnreadable, met };
    }),
  );
}

/** Warns when the thresholds on the checker ask for nothing that silence would not give. */
export function silenceWarnings(thresholds: readonly Threshold[], metrics: Record<string, Rate>): string[] {
  const own = thresholds.filter(({ metric }) => ["detection", "planted"].includes(String(trackOf(metric))));
  const failsSilence = ({ metric, bound, limit }: Threshold): boolean => {
    const { entry, needsFinding } = metricOf(metric) ?? {};
    const silent = entry === "detection.exact" ? (metrics[ALWAYS_CLEAN]?.rate ?? 0) : needsFinding ? 0 : 1;
    return bound === "min" && silent < limit;
  };
  if (own.length === 0 || own.some(failsSilence)) return [];
  return [
    'A checker that always says "No findings" would meet these thresholds. Add --plant and --min planted.flagged=RATE.',
  ];
}

/** Warns when a threshold on faults found has none on false alarms beside it. */
export function shotgunWarnings(thresholds: readonly Threshold[]): string[] {
  const bounded = thresholds.map(({ metric }) => metricOf(metric));
  if (bounded.some((metric) => metric?.headline || metric?.readableMetric)) return [];
  const [guard] = bounded.flatMap((metric) => (metric?.needsFinding && metric.guards) || []);
  if (!guard) return [];
  return [`A checker that flags every case would meet these thresholds. Add --max ${guard.guardMetric}=RATE.`];
}

export function thresholdLine({ metric, bound, limit, rate, mostlyUnreadable, met }: Threshold): string {
  const actual = rate === undefined ? "had nothing to count" : `is ${Number(rate.toFixed(4))}`;
  if (mostlyUnreadable && rate !== undefined) return `FAIL ${metric} counts only readable replies, and most were not`;
  return `${met ? "pass" : "FAIL"} ${metric} ${actual}; it must be at ${bound === "min" ? "least" : "most"} ${limit}`;
}
