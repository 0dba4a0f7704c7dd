import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../agents/model.js";
import { serverOf } from "../../agents/providers/redis.js";
import { shellWord } from "../../agents/shell.js";
import type { Comparison } from "../compare/comparison.js";
import { jsonText, writeWhole } from "../files.js";
import { transcriptOf } from "../output/transcript.js";
import { writeReport } from "../report/write.js";
import { type Summary, summaryOf } from "../score/summary.js";
import { Tally } from "../score/tally.js";
import { Collector } from "../view/collector.js";
import { reportOf } from "../view/run.js";
import { Budget, CapReached, Halted } from "./budget.js";
import { openModels } from "./calls.js";
import type { Reader, RunEvent } from "./events.js";
import { FILES, readManifest, readPins, refuseIfUsed, requireScript, writePins } from "./folder.js";
import { lockRun } from "./lock.js";
import { EvalOptions, parseOptions, RehearseOptions, ResumeOptions } from "./options.js";
import { type Means, perform } from "./perform.js";
import { type Pinned, pin, requireSameFunctions } from "./pinning.js";
import { EvalTrack, type Pins, REVISION, revisionOf, type Track } from "./pins.js";
import { loadPrograms } from "./programs.js";
import { type Edge, RecordWriter, readRecord } from "./record.js";
import { Tape } from "./tape.js";
import type { LiveTrial } from "./trial.js";

export interface RunResult extends Summary {
  dir: string;
  /** The command that goes on with a run that has no verdict yet. */
  next?: string;
}

export function howToResume(dir: string, queue?: string): string {
  return `baton resume ${shellWord(dir)}${queue === undefined ? "" : ` --queue ${shellWord(serverOf(queue, {}).shown)}`}`;
}

async function append(dir: string, event: RunEvent, readers: Reader[] = [], edge?: Edge): Promise<void> {
  const record = new RecordWriter(dir, readers, readRecord(dir, [], edge));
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
async function readToContinue(dir: string, pins: Pins, readers: Reader[]): Promise<Edge> {
  let revision = revisionOf(pins.manifest);
  if (revision === REVISION) return readRecord(dir, readers);
  const today = await (await import("./replay.js")).scoreToday(dir, pins);
  if (today.finished && today.revision !== REVISION) return readRecord(dir, readers);
  const add = (event: RunEvent, t: number): void => {
    if (event.type === "start") revision = event.revision ?? revision;
    if (event.type !== "result" || revision === REVISION) for (const reader of readers) reader.add(event, t);
  };
  return readRecord(dir, [{ add }]);
}

/** Whether the folder still holds the run that a comparison was made with. */
function holdsBase(baseDir: string, { base }: Comparison): boolean {
  return existsSync(join(baseDir, FILES.manifest)) && readManifest(baseDir).run === base.run;
}

/** Records the verdict against the baseline. It stands, unless it lacked evidence that the same base now has. */
async function recordComparison(dir: string, baseDir: string, tally: Tally, edge: Edge): Promise<void> {
  const earlier = tally.comparison;
  if (earlier && (earlier.complete || !holdsBase(baseDir, earlier))) return;
  const { metric, margin, allowUndetermined } = tally.pins.manifest.gate;
  const { compare } = await import("./compare-folders.js");
  const comparison = await compare(baseDir, dir, { metric, margin, allowUndetermined });
  if (comparison.why !== earlier?.why) await append(dir, { type: "comparison", comparison }, [tally], edge);
}

async function writeOutputs(dir: string, collector: Collector, summary: Summary, baseDir?: string): Promise<void> {
  writeWhole(join(dir, FILES.summary), jsonText(summary));
  writeWhole(join(dir, FILES.transcript), transcriptOf(collector, summary));
  const report = reportOf(collector, summary);
  const { comparison } = summary;
  if (comparison) {
    const { readComparison } = await import("../report/comparison.js");
    report.comparison = await readComparison(
      comparison,
      baseDir && holdsBase(baseDir, comparison) ? baseDir : undefined,
      dir,
    );
  }
  writeReport(join(dir, FILES.report), report);
}

/** Plays what the record lacks, and writes the run's outputs. The caller holds the lock. */
async function goOn(dir: string, pins: Pins, options: ResumeOptions, means: Means = {}): Promise<RunResult> {
  const { manifest } = pins;
  const [tape, tally, budget] = [new Tape(false), new Tally(pins), new Budget(manifest.roles)];
  const collector = new Collector(pins, tally.planned.trials);
  const edge = await readToContinue(dir, pins, [tape, tally, budget, collector]);
  const unfinished = !tally.finished;
  const failure = unfinished
    ? await perform({ dir, pins, tape, tally, budget, collector, edge }, options, means)
    : undefined;
  if (failure !== undefined && !(failure instanceof Halted || failure instanceof InputError)) throw failure;

  const baseDir = manifest.gate.baseline === undefined ? undefined : join(dir, manifest.gate.baseline);
  let summary: Summary;
  try {
    if (baseDir !== undefined && tally.finished) await recordComparison(dir, baseDir, tally, edge);
  } finally {
    // The run's own figures are written even if its baseline cannot be read.
    summary = summaryOf(tally);
    await writeOutputs(dir, collector, summary, baseDir);
  }
  // A live room has no script to go on with. It is started again.
  if (means.live && failure instanceof InputError) throw failure;
  const again = howToResume(dir, options.queue);
  if (failure instanceof InputError)
    throw new InputError(
      `${failure.message}\nThen go on with: ${again}\nA resume keeps the run's models. For others, start a new run.`,
    );
  const raise = failure instanceof CapReached && failure.flag ? ` ${failure.flag} N` : "";
  const result: RunResult = { ...summary, dir, next: tally.finished ? undefined : again + raise };
  if (unfinished && manifest.coordination) {
    await (await import("../routines/coordinator.js")).reportEnd(manifest.coordination, result);
  }
  return result;
}

async function locked(dir: string, work: () => Promise<RunResult>): Promise<RunResult> {
  let release: (() => void) | undefined;
  try {
    release = lockRun(dir);
    return await work();
  } catch (error) {
    if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(String((error as NodeJS.ErrnoException).code))) throw error;
    const next = existsSync(join(dir, FILES.manifest)) ? `: ${howToResume(dir)}` : " start the run again.";
    throw new InputError(
      `The disk is full, so ${dir} cannot be written. What it holds is kept. Free some space, then${next}`,
    );
  } finally {
    release?.();
  }
}

/** Starts a run whose inputs are pinned. */
export async function start({ pins, dir }: Pinned, options: EvalOptions, live?: LiveTrial): Promise<RunResult> {
  refuseIfUsed(dir);
  if (options.baseline !== undefined) readPins(options.baseline);
  await loadPrograms(pins, (role) => options[`${role}Strategy`]);
  const models = await openModels(pins.manifest, pins.manifest.limits, options);
  try {
    mkdirSync(dir, { recursive: true });
    return await locked(dir, () => {
      refuseIfUsed(dir);
      writePins(dir, pins);
      return goOn(dir, pins, options, { models, live });
    });
  } finally {
    await models.close();
  }
}

export function tracksOf({ tracks, plant }: EvalOptions): Track[] {
  const chosen = EvalTrack.options.filter((track) => !tracks?.length || tracks.includes(track));
  return plant ? [...chosen, "planted"] : chosen;
}

/** Plays scenarios end to end, and judges their checkpoints. */
export async function rehearse(options: RehearseOptions = {}): Promise<RunResult> {
  const parsed = parseOptions(RehearseOptions, options);
  return start(await pin(["rehearsal"], parsed), parsed);
}

/** Measures the ledger, the drafter and the checker, each in isolation. */
export async function evaluate(options: EvalOptions = {}): Promise<RunResult> {
  const parsed = parseOptions(EvalOptions, options);
  return start(await pin(tracksOf(parsed), parsed), parsed);
}

/** Goes on with a run from its last recorded event, with its pinned inputs. */
export async function resume(dir: string, options: ResumeOptions = {}): Promise<RunResult> {
  const parsed = parseOptions(ResumeOptions, options);
  const pins = readPins(dir);
  requireScript(pins.manifest);
  requireSameFunctions(pins.manifest, parsed);
  return locked(dir, () => goOn(dir, pins, parsed));
}

/** Adds what was learned about a finished run to its record, and so to its report. */
export function annotate(dir: string, event: RunEvent): Promise<RunResult> {
  return locked(dir, async () => {
    await append(dir, event);
    return goOn(dir, readPins(dir), {});
  });
}
