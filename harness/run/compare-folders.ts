import { compareRuns, type ScoredRun } from "../compare/compare.js";
import type { Comparison } from "../record/comparison.js";
import { readPins } from "../record/folder.js";
import { CompareOptions, type Pins } from "../record/manifest.js";
import { requireMetric } from "../score/metrics.js";
import { parseOptions } from "./options.js";
import { scoreToday } from "./replay.js";

/** A run by today's scorers, whole and with only its first `repeat` repeats. */
export async function scoredRun(dir: string, pins: Pins, repeat: number): Promise<ScoredRun> {
  const whole = await scoreToday(dir, pins);
  if (pins.manifest.repeat === repeat) return { whole, paired: whole };
  return { whole, paired: await scoreToday(dir, { ...pins, manifest: { ...pins.manifest, repeat } }) };
}

/** Judges a candidate run against a base run, scenario by scenario. Each is named by its folder. */
export async function compare(
  baseDir: string,
  candidateDir: string,
  options: CompareOptions = {},
): Promise<Comparison> {
  const parsed = parseOptions(CompareOptions.strict(), options);
  if (parsed.metric !== undefined) requireMetric(parsed.metric);
  const [base, candidate] = [readPins(baseDir), readPins(candidateDir)];
  // The test needs the sides to be interchangeable. One try against the mean of ten is not: a good agent would
  // lose a little on most scenarios, and seem to have regressed.
  const repeat = Math.min(base.manifest.repeat, candidate.manifest.repeat);
  return compareRuns(await scoredRun(baseDir, base, repeat), await scoredRun(candidateDir, candidate, repeat), parsed);
}
