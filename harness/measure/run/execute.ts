import { join } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { Role } from "../../../agents/model.js";
import type { EarlyStop } from "../compare/early-stop.js";
import { type Budget, CapReached, Halted, type Spent } from "../engine/budget.js";
import { checkCaps, type Models, modelCalls, openModels, poolsFor } from "../engine/model-calls.js";
import { playTrials } from "../engine/play-trials.js";
import { type Call, loadPrograms, RecordedCalls } from "../engine/programs.js";
import type { TrialContext } from "../engine/trial.js";
import type { Coordination } from "../record/brief.js";
import type { RunEvent, StopEvent } from "../record/events.js";
import { RECORD_LAYOUT, REVISION, RUN_FORMAT } from "../record/manifest.js";
import { type RecordPosition, RecordWriter, readRecord } from "../record/reader.js";
import type { Summary } from "../record/summary.js";
import type { Collector } from "../report/data/collector.js";
import type { Tally } from "../score/tally.js";
import { baseReplies } from "./baseline.js";
import { limitsOf, type ResumeOptions } from "./options.js";
import type { Pinned } from "./prepare.js";
import { postedAnswers } from "./replay.js";
import { checkServer } from "./role-pins.js";

const CALLS_A_SPARE_TRIAL = 8;

/** What a coordinator may know of its run, and do to it. */
export interface CoordinatedRun extends Pinned {
  recordedCalls: RecordedCalls;
  append(event: RunEvent): void;
  warn(message: string): void;
  onFailure(error: unknown): void;
}

/** A run's side of the store: its leases and the advisories that its agents read. */
export interface RunCoordinator {
  /** Waits for the run's leases. */
  begin(signal: AbortSignal): Promise<void>;
  /** Throws once a lease is lost. */
  check(): void;
  /** Gives a call the advisories that its step began with. */
  brief(call: Call): Call;
  release(): void;
  close(): void;
}

/** What a live room gets from its run. `fence` throws once its lease is lost, and `abort` ends the run's calls. */
export interface LiveRun extends Pick<TrialContext, "programs" | "serve" | "emit"> {
  fence(): void;
  abort: AbortController;
}

/** What some runs need from the layers above this one. The caller passes it in, so that imports run one way. */
export interface Services {
  /** For a run whose manifest has `coordination`. */
  coordination?: {
    open(plan: Coordination, run: CoordinatedRun): Promise<RunCoordinator>;
    reportEnd(plan: Coordination, result: Summary & { dir: string }): Promise<void>;
  };
  /** For a run whose manifest has `wire`. */
  rehearseOverWire?: TrialContext["rehearse"];
  /** Serves a live room, which has no trials to play. */
  live?(run: LiveRun): Promise<void>;
  /** For a run that shares its caps with others, as the pairs of a ranking do. `command` goes on with them all. */
  partOf?: { command: string; spentByOthers: readonly Spent[] };
}

/** One start or resume of a run. A start has opened its `models` already. */
export interface OpenRun extends Pinned {
  options: ResumeOptions;
  services: Services;
  models?: Models;
}

/** What is made from a run's record, up to its end. */
interface RunSoFar {
  recordedCalls: RecordedCalls;
  tally: Tally;
  budget: Budget;
  collector: Collector;
  position: RecordPosition;
  earlyStop: EarlyStop | undefined;
}

function callsIn(dir: string): RecordedCalls {
  const calls = new RecordedCalls(true);
  readRecord(dir, [calls]);
  return calls;
}

/** The end of a start or resume, with what caused it. Only Baton's own errors are known to hold no secret. */
export function stopFor(failure: unknown): StopEvent {
  if (failure === undefined) return { type: "stop" };
  if (failure instanceof Halted)
    return { type: "stop", why: failure.message, raise: failure instanceof CapReached ? failure.flag : undefined };
  const why =
    failure instanceof InputError ? failure.message : "An unexpected error ended it. Its terminal has the error.";
  return { type: "stop", why, fault: true };
}

/** Plays the trials that the record lacks, within the run's limits and leases. Gives what stopped it, if anything. */
export async function execute(run: OpenRun, soFar: RunSoFar): Promise<unknown> {
  const { dir, pins, options, services } = run;
  const { recordedCalls, tally, budget, collector, position, earlyStop } = soFar;
  const { manifest } = pins;
  // A run that shares its caps is given all of them each time.
  const limits = limitsOf(options, services.partOf ? undefined : (recordedCalls.limits ?? manifest.limits));
  const unkeepable = budget.unkeepable(limits);
  if (unkeepable) throw new InputError(unkeepable);
  const watcher = {
    add: (event: RunEvent): void => {
      recordedCalls.follow(event);
      options.onEvent?.(event);
      earlyStop?.add(event);
      stopAtLoss();
      if (event.type === "result") options.onProgress?.(tally.ended, tally.planned.trials);
    },
  };
  const writer = new RecordWriter(dir, [tally, budget, collector, watcher], position);
  const append = (event: RunEvent): void => writer.append(event);
  const warn = (message: string): void => options.onWarning?.(message);

  let failure: unknown;
  // After `halt` no call starts, and `abort` also ends those in flight.
  const halt = new AbortController();
  const abort = new AbortController();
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
  const stopAtLoss = (): void => {
    if (earlyStop?.loss && !halt.signal.aborted) onFailure(new CapReached("A regression is certain."));
  };

  let unwatch = (): void => {};
  let { models } = run;
  let coordinator: RunCoordinator | undefined;
  const fence = (): void => coordinator?.check();
  try {
    let programs = await loadPrograms(pins, options);
    checkCaps(manifest.roles, limits);
    const queued = options.queue !== undefined || undefined;
    const moved = Role.options.filter(
      (role) => !queued && checkServer(role, manifest.roles[role], warn, recordedCalls.queued),
    );
    models ??= await openModels(manifest.roles, options, limits);
    const at = new Date().toISOString();
    const start = { format: RUN_FORMAT, layout: RECORD_LAYOUT, at, limits, revision: REVISION, queued } as const;
    append({ type: "start", ...start, moved: moved.length > 0 ? moved : undefined });
    if (manifest.coordination) {
      const coordinated = { dir, pins, recordedCalls, append, warn, onFailure };
      coordinator = await services.coordination?.open(manifest.coordination, coordinated);
      await coordinator?.begin(halt.signal).catch(onFailure);
      // A lesson may have been taken out of the prompts during the wait.
      programs = await loadPrograms(pins, options);
    }
    unwatch = budget.watchClock(limits, writer.elapsedMs, warn, onFailure);
    const call = modelCalls({
      roles: manifest.roles,
      models,
      limits,
      abort: abort.signal,
      halt: halt.signal,
      recordedCalls,
      drafts: manifest.draftsFrom === undefined ? undefined : callsIn(join(dir, manifest.draftsFrom)),
      fromBase: baseReplies(dir, pins),
      giveUpOnInputError: !services.live,
      admit: () => {
        fence();
        budget.admit(limits, writer.elapsedMs, warn);
      },
      append,
    });
    const serve = recordedCalls.serve((asked) => call(coordinator?.brief(asked) ?? asked));
    const context = { programs, serve, emit: append };
    if (!services.live) {
      await playTrials(pins, {
        ...context,
        posted: postedAnswers(dir, pins),
        rehearse: manifest.wire ? services.rehearseOverWire : undefined,
        pools: poolsFor(manifest),
        // Spare trials have a request ready when a call ends. A small server gets none, since it keeps few prompts.
        concurrency: limits.concurrency + Math.floor(limits.concurrency / CALLS_A_SPARE_TRIAL),
        skip: (trial) => recordedCalls.done.has(trial),
        halt: halt.signal,
        onFailure,
      });
    } else if (!halt.signal.aborted) await services.live({ ...context, fence, abort }).catch(onFailure);
    coordinator?.release();
    // A stop that came as the last trials ended has stopped nothing.
    if (failure instanceof Halted && tally.scored === tally.planned.trials) failure = undefined;
    append(stopFor(failure));
    return failure;
  } finally {
    options.signal?.removeEventListener("abort", interrupt);
    unwatch();
    coordinator?.close();
    await models?.close();
    await writer.close();
  }
}
