import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { jsonText, writeWhole } from "../../files.js";
import { Budget, Halted } from "../engine/budget.js";
import { checkCaps, type Models, openModels } from "../engine/model-calls.js";
import { loadPrograms, RecordedCalls } from "../engine/programs.js";
import type { Reader, RunEvent } from "../record/events.js";
import {
  FILES,
  holdsRun,
  lockRun,
  readManifest,
  readPins,
  refuseIfUsed,
  requireScript,
  writePins,
} from "../record/folder.js";
import { type Pins, REVISION } from "../record/manifest.js";
import { type RecordPosition, RecordWriter, readRecord } from "../record/reader.js";
import { isResumable } from "../record/states.js";
import { Collector } from "../report/data/collector.js";
import { readComparison } from "../report/data/comparison.js";
import { reportOf } from "../report/data/run.js";
import { transcriptOf, writeReport } from "../report/html.js";
import { summaryOf } from "../score/summary.js";
import { Tally } from "../score/tally.js";
import { baseOf, newComparison, watchBaseline } from "./baseline.js";
import { execute, type OpenRun, type Services, stopFor } from "./execute.js";
import { pinModelFiles } from "./model-files.js";
import { howToResume, type ResumeOptions, RunBroken, type RunResult } from "./options.js";
import type { Pinned } from "./prepare.js";
import { scoreToday } from "./replay.js";
import { requireSameFunctions } from "./role-pins.js";

async function append(dir: string, event: RunEvent, readers: Reader[] = [], position?: RecordPosition): Promise<void> {
  const record = new RecordWriter(dir, readers, readRecord(dir, [], position));
  try {
    record.append(event);
  } finally {
    await record.close();
  }
}

/**
 * Reads a run so that it can go on. Results by another release's scorers are left out, and their trials are then
 * played again from the recorded replies. A run that such a release finished stays as it was recorded.
 */
async function readToContinue(dir: string, pins: Pins, readers: Reader[]): Promise<RecordPosition> {
  let revision = pins.manifest.revision;
  if (revision === REVISION) return readRecord(dir, readers);
  const today = await scoreToday(dir, pins);
  if (today.finished && today.revision !== REVISION) return readRecord(dir, readers);
  const add = (event: RunEvent, t: number): void => {
    if (event.type === "start") revision = event.revision ?? revision;
    if (event.type !== "result" || revision === REVISION) for (const reader of readers) reader.add(event, t);
  };
  return readRecord(dir, [{ add }]);
}

/** Writes the run's outputs. `again` is the command that goes on with it. */
async function conclude(dir: string, tally: Tally, collector: Collector, again: string): Promise<RunResult> {
  const summary = summaryOf(tally);
  writeWhole(join(dir, FILES.summary), jsonText(summary));
  writeWhole(join(dir, FILES.transcript), transcriptOf(collector, summary));
  const report = reportOf(collector, summary);
  const { comparison, outcome } = summary;
  if (comparison) report.comparison = await readComparison(comparison, baseOf(comparison, dir, tally.pins), dir);
  writeReport(join(dir, FILES.report), report);
  const raise = outcome.raise && again.startsWith("baton") ? ` ${outcome.raise} N` : "";
  return { ...summary, dir, next: isResumable(outcome) ? again + raise : undefined };
}

/** Plays what the record lacks, and writes the run's outputs. The caller holds the lock. */
async function continueRun(run: OpenRun): Promise<RunResult> {
  const { dir, pins, options, services } = run;
  const { manifest } = pins;
  const recordedCalls = new RecordedCalls(false);
  const tally = new Tally(pins);
  const budget = new Budget(manifest.roles, services.partOf?.spentByOthers);
  const collector = new Collector(pins, tally.planned.trials);
  const position = await readToContinue(dir, pins, [recordedCalls, tally, budget, collector]);
  const unfinished = !tally.finished && !tally.comparison?.stoppedEarly;
  const earlyStop = unfinished && manifest.gate.stopEarly ? await watchBaseline(dir, pins) : undefined;
  if (earlyStop) readRecord(dir, [earlyStop]);
  const soFar = { recordedCalls, tally, budget, collector, position, earlyStop };
  let failure = unfinished ? await execute(run, soFar) : undefined;
  if (failure !== undefined && !(failure instanceof Halted || failure instanceof InputError)) throw failure;

  const before = tally.comparison;
  try {
    const comparison = await newComparison(dir, tally, earlyStop?.loss);
    if (comparison) await append(dir, { type: "comparison", comparison }, [tally], position);
  } catch (error) {
    // The run's own figures are written even if its baseline cannot be read.
    failure = error;
    await append(dir, stopFor(error), [tally], position);
  }
  const again = services.partOf?.command ?? howToResume(dir, manifest, options.queue);
  const result = await conclude(dir, tally, collector, again);
  if (manifest.coordination && (unfinished || tally.comparison !== before))
    await services.coordination?.reportEnd(manifest.coordination, result);
  if (failure === undefined || failure instanceof Halted) return result;
  // A live room has no script to go on with. It is started again.
  if (services.live || !(failure instanceof InputError)) throw failure;
  const advice = `Then go on with: ${again}\nA resume keeps the run's models and their settings. To change one, start a run in a new folder.`;
  throw new RunBroken(failure.message, result, advice);
}

async function locked(dir: string, work: () => Promise<RunResult>): Promise<RunResult> {
  let release: (() => void) | undefined;
  try {
    release = lockRun(dir);
    return await work();
  } catch (error) {
    if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(String((error as NodeJS.ErrnoException).code))) throw error;
    const next = holdsRun(dir) ? `: ${howToResume(dir, readManifest(dir))}` : " start the run again.";
    throw new InputError(
      `The disk is full, so ${dir} cannot be written. What it holds is kept. Free some space, then${next}`,
    );
  } finally {
    release?.();
  }
}

/** Throws for all that would keep a run from starting. */
async function checkedModels({ dir, pins }: Pinned, options: ResumeOptions): Promise<Models> {
  await loadPrograms(pins, options);
  const { roles, limits } = pins.manifest;
  checkCaps(roles, limits);
  await watchBaseline(dir, pins);
  await pinModelFiles(pins.manifest, options);
  return openModels(roles, options, limits);
}

/** Makes the folder of a run that could not start. */
function recordRefusal({ dir, pins }: Pinned, error: unknown): Promise<RunResult> {
  mkdirSync(dir, { recursive: true });
  return locked(dir, async () => {
    writePins(dir, pins);
    const tally = new Tally(pins);
    await append(dir, stopFor(error), [tally]);
    return conclude(dir, tally, new Collector(pins, tally.planned.trials), howToResume(dir, pins.manifest));
  });
}

/** Starts a run whose inputs are pinned. */
export async function startRun(pinned: Pinned, options: ResumeOptions, services: Services = {}): Promise<RunResult> {
  const { pins, dir } = pinned;
  refuseIfUsed(dir);
  const models = await checkedModels(pinned, options).catch(async (error: unknown) => {
    // Nobody watches a routine's terminal. A typed command leaves no folder, so that it can be typed again.
    const { coordination } = pins.manifest;
    if (coordination?.routine) await services.coordination?.reportEnd(coordination, await recordRefusal(pinned, error));
    throw error;
  });
  try {
    mkdirSync(dir, { recursive: true });
    return await locked(dir, () => {
      refuseIfUsed(dir);
      writePins(dir, pins);
      return continueRun({ dir, pins, options, services, models });
    });
  } finally {
    await models.close();
  }
}

/** Goes on with a run from its last recorded event, with its pinned inputs. */
export async function resumeRun(dir: string, options: ResumeOptions, services: Services): Promise<RunResult> {
  const pins = readPins(dir);
  requireScript(pins.manifest);
  requireSameFunctions(pins.manifest, options);
  return locked(dir, () => continueRun({ dir, pins, options, services }));
}

/** Goes on with the run in this folder if there is one, under the caps that are given now and no others. */
export function startOrResume(pinned: Pinned, options: ResumeOptions): Promise<RunResult> {
  if (!holdsRun(pinned.dir)) return startRun(pinned, options);
  const partOf = { command: howToResume(pinned.dir, pinned.pins.manifest), spentByOthers: [] };
  return resumeRun(pinned.dir, options, { partOf });
}

/** Adds what was learned about a finished run to its record, and so to its report. */
export function annotate(dir: string, event: RunEvent): Promise<RunResult> {
  return locked(dir, async () => {
    await append(dir, event);
    return continueRun({ dir, pins: readPins(dir), options: {}, services: {} });
  });
}
