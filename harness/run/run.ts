import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../agents/model.js";
import { serverOf } from "../../agents/providers/redis.js";
import type { Comparison } from "../compare/compare.js";
import { transcriptOf } from "../output/transcript.js";
import { writeReport } from "../report/write.js";
import { type Summary, summaryOf } from "../score/summary.js";
import { Tally } from "../score/tally.js";
import { Collector } from "../view/collector.js";
import { reportOf } from "../view/run.js";
import { Budget, CapReached, Halted } from "./budget.js";
import { liveCalls, type Models, openModels } from "./calls.js";
import { playAll } from "./engine.js";
import type { RunEvent } from "./events.js";
import { lockRun } from "./lock.js";
import { EvalOptions, limitsOf, parseOptions, RehearseOptions, ResumeOptions } from "./options.js";
import { pin } from "./pin.js";
import {
  EvalTrack,
  FILES,
  type Pins,
  RUN_FORMAT,
  readPins,
  refuseIfUsed,
  type Track,
  writePins,
  writeWhole,
} from "./pins.js";
import { RecordWriter, readRecord } from "./record.js";
import { Tape } from "./tape.js";

export interface RunResult extends Summary {
  dir: string;
  /** Against `baseline`. `status` then allows for its verdict. */
  comparison?: Comparison;
  /** The command that goes on with a run that has no verdict yet. */
  next?: string;
}

const quoted = (word: string): string =>
  /^[\w@%+=:,./\\-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export function resumeCommand(dir: string, queue?: string): string {
  return `baton resume ${quoted(dir)}${queue === undefined ? "" : ` --queue ${quoted(serverOf(queue, {}).shown)}`}`;
}

/** Plays what the record lacks, and writes the run's outputs. The caller holds the lock. */
async function goOn(dir: string, pins: Pins, options: ResumeOptions, opened?: Models): Promise<RunResult> {
  const { manifest } = pins;
  const [tape, tally, budget] = [new Tape(false), new Tally(pins), new Budget(manifest.roles)];
  const collector = new Collector(pins, tally.planned.trials);
  const edge = readRecord(dir, [tape, tally, budget, collector]);
  const limits = limitsOf(options, tape.limits ?? manifest.limits);
  let failure: unknown;

  if (tally.scored < tally.planned.trials) {
    const watcher = {
      add: (event: RunEvent): void => {
        if (event.type === "text") tape.add(event);
        options.onEvent?.(event);
        if (event.type === "result") options.onProgress?.(tally.scored + tally.errored.size, tally.planned.trials);
      },
    };
    const writer = new RecordWriter(dir, [tally, budget, collector, watcher], edge);
    const [halt, abort] = [new AbortController(), new AbortController()];
    const onFailure = (error: unknown): void => {
      if (failure === undefined || (failure instanceof Halted && !(error instanceof Halted))) failure = error;
      halt.abort(error);
      // At a cap, the calls in flight are paid for, so they finish.
      if (!(error instanceof CapReached)) abort.abort(error);
    };
    const interrupt = (): void =>
      onFailure(options.signal?.reason instanceof Halted ? options.signal.reason : new Halted("Interrupted."));
    options.signal?.addEventListener("abort", interrupt);
    if (options.signal?.aborted) interrupt();
    const append = (event: RunEvent): void => writer.append(event);
    const warn = (message: string): void => options.onWarning?.(message);
    const unwatch = budget.watchClock(limits, writer.elapsedMs, warn, onFailure);
    let models = opened;
    try {
      models ??= await openModels(manifest, limits, options);
      append({ type: "start", format: RUN_FORMAT, at: new Date().toISOString(), limits });
      const live = liveCalls({
        roles: manifest.roles,
        models,
        limits,
        abort: abort.signal,
        halt: halt.signal,
        hasText: (hash) => tape.texts.has(hash),
        admit: () => budget.admit(limits, writer.elapsedMs, warn),
        append,
      });
      await playAll(pins, {
        askFor: tape.serve(live),
        emit: append,
        concurrency: limits.concurrency,
        done: tape.done,
        halt,
        onFailure,
      });
      // A stop that came as the last trials ended has stopped nothing.
      if (failure instanceof Halted && tally.scored === tally.planned.trials) failure = undefined;
      const known = failure instanceof Halted || failure instanceof InputError;
      append({ type: "stop", why: known ? (failure as Error).message : undefined });
    } finally {
      options.signal?.removeEventListener("abort", interrupt);
      unwatch();
      await models?.close();
      await writer.close();
    }
  }
  if (failure !== undefined && !(failure instanceof Halted || failure instanceof InputError)) throw failure;

  const summary = summaryOf(tally);
  writeWhole(join(dir, FILES.summary), `${JSON.stringify(summary, null, 2)}\n`);
  writeWhole(join(dir, FILES.transcript), transcriptOf(collector, summary));
  const report = reportOf(collector, summary);
  writeReport(join(dir, FILES.report), report);
  const again = resumeCommand(dir, options.queue);
  if (failure instanceof InputError) throw new InputError(`${failure.message}\nThen go on with: ${again}`);
  const raise = failure instanceof CapReached && failure.flag ? ` ${failure.flag} N` : "";
  const result: RunResult = { ...summary, dir, next: summary.status === 3 ? again + raise : undefined };

  const { baseline, metric, margin, allowUndetermined } = manifest.gate;
  if (baseline === undefined || summary.status === 3) return result;
  const { compare } = await import("../compare/compare.js");
  const comparison = await compare(join(dir, baseline), dir, { metric, margin, allowUndetermined });
  const { readComparison } = await import("../report/comparison.js");
  const compared = await readComparison(comparison, join(dir, baseline), dir);
  writeReport(join(dir, FILES.report), { ...report, comparison: compared });
  return { ...result, comparison, status: summary.status || comparison.status };
}

async function locked(dir: string, work: () => Promise<RunResult>): Promise<RunResult> {
  let release: (() => void) | undefined;
  try {
    release = lockRun(dir);
    return await work();
  } catch (error) {
    if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(String((error as NodeJS.ErrnoException).code))) throw error;
    const next = existsSync(join(dir, FILES.manifest)) ? `: ${resumeCommand(dir)}` : " start the run again.";
    throw new InputError(
      `The disk is full, so ${dir} cannot be written. What it holds is kept. Free some space, then${next}`,
    );
  } finally {
    release?.();
  }
}

/** Starts a run whose inputs are pinned. */
export async function start({ pins, dir }: { pins: Pins; dir: string }, options: EvalOptions): Promise<RunResult> {
  refuseIfUsed(dir);
  if (options.baseline !== undefined) readPins(options.baseline);
  const models = await openModels(pins.manifest, pins.manifest.limits, options);
  try {
    mkdirSync(dir, { recursive: true });
    return await locked(dir, () => {
      refuseIfUsed(dir);
      writePins(dir, pins);
      return goOn(dir, pins, options, models);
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
  return locked(dir, () => goOn(dir, pins, parsed));
}
