import { lowerIsBetter } from "../score/metrics.js";
import type { Change } from "./change.js";

export type Verdict = "regressed" | "undetermined" | "improved" | "unchanged";

export const ALPHA = 0.05;
export const DEFAULT_MARGIN = 0.1;

/** Of several metrics' verdicts, the earliest here decides. */
export const PRECEDENCE: readonly Verdict[] = ["regressed", "undetermined", "improved", "unchanged"];

export const gainOf = (metric: string, { delta }: Pick<Change, "delta">): number =>
  lowerIsBetter(metric) ? -delta : delta;

/** `identical`: the two runs have the same pins and the same scores. */
export function verdictOf(metric: string, change: Change, alpha: number, margin: number, identical = false): Verdict {
  if (change.p <= alpha) return gainOf(metric, change) > 0 ? "improved" : "regressed";
  const worstLoss = lowerIsBetter(metric) ? change.high : -change.low;
  return worstLoss < margin || identical ? "unchanged" : "undetermined";
}

/** The rate that a gain in this one could be bought with: alarms buy detection, and silence buys fewer alarms. */
export function priceOf(metric: string): string | undefined {
  const [family] = /^(?:detection|planted)(?=\.)/.exec(metric) ?? [];
  return family && `${family}.${lowerIsBetter(metric) ? "flagged" : "false_alarm"}`;
}
