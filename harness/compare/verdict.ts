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
  const rewardsSilence = lowerIsBetter(metric) || metric === "planted.control";
  return family && `${family}.${rewardsSilence ? "flagged" : "false_alarm"}`;
}

/** False alarms must be shown to have held. For flagged faults it is also enough that they did not fall. */
export function held(price: string, change: (Change & { verdict: Verdict }) | undefined): boolean {
  if (change?.verdict === "unchanged" || change?.verdict === "improved") return true;
  return !lowerIsBetter(price) && (change?.delta ?? 0) >= 0;
}
