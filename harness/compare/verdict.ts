import type { Verdict } from "../record/comparison.js";
import { lowerIsBetter } from "../score/metric-table.js";
import type { Change } from "./change.js";

export const ALPHA = 0.05;
export const DEFAULT_MARGIN = 0.1;

export const gainOf = (metric: string, { delta }: Pick<Change, "delta">): number =>
  lowerIsBetter(metric) ? -delta : delta;

/** `identical`: the two runs have the same pins and the same scores. */
export function verdictOf(metric: string, change: Change, alpha: number, margin: number, identical = false): Verdict {
  if (change.p <= alpha) return gainOf(metric, change) > 0 ? "improved" : "regressed";
  const worstLoss = lowerIsBetter(metric) ? change.high : -change.low;
  return worstLoss < margin || identical ? "unchanged" : "undetermined";
}
