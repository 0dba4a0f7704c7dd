import type { Gate } from "../record/manifest.js";
import type { Rate, Threshold } from "../record/summary.js";
import { trackOf } from "./metric-table.js";
import { MIN_READABLE } from "./metrics.js";

export function thresholdsOf(gate: Gate, metrics: Record<string, Rate>, promptsCut?: true): Threshold[] {
  return (["min", "max"] as const).flatMap((bound) =>
    Object.entries(gate[bound] ?? {}).map(([metric, limit]) => {
      const rate = metrics[metric]?.rate;
      // These two count only readable replies.
      const readable =
        (/\.(?:precision|false_alarm)$/.test(metric) ? metrics[`${trackOf(metric)}.valid`]?.rate : 1) ?? 1;
      const mostlyUnreadable = readable < MIN_READABLE || undefined;
      // With nothing to count, nothing shows that it holds.
      const holds = rate !== undefined && (bound === "min" ? rate >= limit : rate <= limit);
      return {
        metric,
        bound,
        limit,
        rate,
        mostlyUnreadable,
        promptsCut,
        met: holds && !mostlyUnreadable && !promptsCut,
      };
    }),
  );
}

export function thresholdLine({ metric, bound, limit, rate, mostlyUnreadable, promptsCut, met }: Threshold): string {
  if (promptsCut) return `FAIL ${metric} is no evidence, since the server cut prompts. Give the model more context`;
  const actual = rate === undefined ? "had nothing to count" : `is ${Number(rate.toFixed(4))}`;
  if (mostlyUnreadable && rate !== undefined) return `FAIL ${metric} counts only readable replies, and most were not`;
  return `${met ? "pass" : "FAIL"} ${metric} ${actual}; it must be at ${bound === "min" ? "least" : "most"} ${limit}`;
}
