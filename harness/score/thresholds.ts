import { z } from "zod";
import type { Gate } from "../run/pins.js";
import { metricOf, trackOf } from "./metric-table.js";
import { ALWAYS_CLEAN, MIN_READABLE } from "./metrics.js";
import type { Rate } from "./rate.js";

export const Threshold = z.object({
  metric: z.string(),
  bound: z.enum(["min", "max"]),
  limit: z.number(),
  rate: z.number().optional(),
  /** The rate leaves out unreadable replies, and most replies were unreadable. */
  mostlyUnreadable: z.boolean().optional(),
  met: z.boolean(),
});
export type Threshold = z.infer<typeof Threshold>;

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
