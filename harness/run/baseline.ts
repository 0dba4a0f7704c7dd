import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Warn } from "../../agents/errors.js";
import { planComparison } from "../compare/compare.js";
import { type CertainLoss, EarlyStop, stoppedComparison } from "../compare/early-stop.js";
import type { Comparison } from "../record/comparison.js";
import { FILES, readManifest, readPins } from "../record/folder.js";
import type { Pins } from "../record/manifest.js";
import type { Tally } from "../score/tally.js";
import { compare, scoredRun } from "./compare-folders.js";

/** The folder of the run that this one is gated against, if any. */
export const baselineOf = (dir: string, { manifest: { gate } }: Pins): string | undefined =>
  gate.baseline === undefined ? undefined : join(dir, gate.baseline);

/** Refuses a baseline that is of no use, and under `--stop-early` gives the watch for a loss against it. */
export async function watchBaseline(dir: string, pins: Pins, warn?: Warn): Promise<EarlyStop | undefined> {
  const baseDir = baselineOf(dir, pins);
  if (baseDir === undefined) return undefined;
  const basePins = readPins(baseDir);
  const { gate, repeat } = pins.manifest;
  const [gap] = gate.stopEarly ? [] : planComparison(basePins, pins, gate).gaps;
  if (gap) warn?.(`This run will get no verdict against ${baseDir}. ${gap}`);
  if (!gate.stopEarly && !basePins.manifest.gate.stopEarly) return undefined;
  const base = await scoredRun(baseDir, basePins, Math.min(repeat, basePins.manifest.repeat));
  if (base.whole.comparison?.stoppedEarly) {
    throw new InputError(`${baseDir} stopped early at a regression, so it is no baseline. Name a whole run.`);
  }
  return gate.stopEarly ? new EarlyStop(base, pins) : undefined;
}

/** Whether the folder still holds the run that a comparison was made with. */
export function holdsBase(baseDir: string, { base }: Comparison): boolean {
  return existsSync(join(baseDir, FILES.manifest)) && readManifest(baseDir).run === base.run;
}

/** The verdict to record, if there is a new one. An earlier one stands, unless it lacked evidence that its base now has. */
export async function newComparison(dir: string, tally: Tally, loss?: CertainLoss): Promise<Comparison | undefined> {
  const { comparison: earlier, finished, pins } = tally;
  const baseDir = baselineOf(dir, pins);
  if (baseDir === undefined || !(finished || loss)) return undefined;
  if (earlier && (earlier.complete || !holdsBase(baseDir, earlier))) return undefined;
  const { metric, margin, allowUndetermined, shared } = pins.manifest.gate;
  const compared = await compare(baseDir, dir, { metric, margin, allowUndetermined, shared });
  const comparison = loss && !finished ? stoppedComparison(compared, loss) : compared;
  return comparison.why === earlier?.why ? undefined : comparison;
}
