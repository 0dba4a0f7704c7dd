import { InputError } from "../../agents/model.js";
import type { Coordinator } from "../routines/coordinator.js";
import type { Tally } from "../score/tally.js";
import type { Collector } from "../view/collector.js";
import { type Budget, CapReached, Halted } from "./budget.js";
import { liveCalls, type Models, openModels, poolsFor } from "./calls.js";
import { playAll } from "./engine.js";
import type { RunEvent } from "./events.js";
import { limitsOf, type ResumeOptions } from "./options.js";
import { type Pins, REVISION, RUN_FORMAT } from "./pins.js";
import { loadPrograms } from "./programs.js";
import { type Edge, RecordWriter } from "./record.js";
import type { Tape } from "./tape.js";
import type { LiveTrial } from "./trial.js";

/** A run, read up to the edge of its record. */
export interface RunSoFar {
  dir: string;
  pins: Pins;
  tape: Tape;
  tally: Tally;
  budget: Budget;
  collector: Collector;
  edge: Edge;
}

export interface Means {
  /** If they are open already. */
  models?: Models | undefined;
  live?: LiveTrial | undefined;
}

/** Plays the trials that the record lacks, within the run's limits and leases. Gives what stopped it, if anything. */
export async function perform(run: RunSoFar, options: ResumeOptions, means: Means): Promise<unknown> {
  const { dir, pins, tape, tally, budget, collector, edge } = run;
  const { manifest } = pins;
  const limits = limitsOf(options, tape.limits ?? manifest.limits);
  const watcher = {
    add: (event: RunEvent): void => {
      tape.follow(event);
      options.onEvent?.(event);
      if (event.type === "result") options.onProgress?.(tally.scored + tally.errored.size, tally.planned.trials);
    },
  };
  const writer = new RecordWriter(dir, [tally, budget, collector, watcher], edge);
  const append = (event: RunEvent): void => writer.append(event);
  const warn = (message: string): void => options.onWarning?.(message);

  let failure: unknown;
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

  const unwatch = budget.watchClock(limits, writer.elapsedMs, warn, onFailure);
  let { models } = means;
  let coordinator: Coordinator | undefined;
  const fence = (): void => coordinator?.check();
  try {
    const programs = await loadPrograms(pins, (role) => options[`${role}Strategy`]);
    models ??= await openModels(manifest, limits, options);
    append({ type: "start", format: RUN_FORMAT, at: new Date().toISOString(), limits, revision: REVISION });
    if (manifest.coordination) {
      const { Coordinator } = await import("../routines/coordinator.js");
      coordinator = await Coordinator.open(manifest.coordination, { dir, manifest, tape, append, warn, onFailure });
      await coordinator.begin(halt.signal).catch(onFailure);
    }
    const call = liveCalls({
      roles: manifest.roles,
      models,
      limits,
      abort: abort.signal,
      halt: halt.signal,
      tape,
      giveUpOnInputError: !means.live,
      admit: () => {
        fence();
        budget.admit(limits, writer.elapsedMs, warn);
      },
      append,
    });
    const { live } = means;
    await playAll(pins, {
      programs,
      serve: tape.serve((asked) => call(coordinator?.brief(asked) ?? asked)),
      emit: append,
      wire: manifest.wire,
      live: live && ((trial, cast) => live(trial, cast, { fence, abort })),
      pools: poolsFor(manifest),
      concurrency: limits.concurrency,
      done: tape.done,
      halt,
      onFailure,
    });
    coordinator?.release();
    // A stop that came as the last trials ended has stopped nothing.
    if (failure instanceof Halted && tally.scored === tally.planned.trials) failure = undefined;
    const known = failure instanceof Halted || failure instanceof InputError;
    append({ type: "stop", why: known ? (failure as Error).message : undefined });
    return failure;
  } finally {
    options.signal?.removeEventListener("abort", interrupt);
    unwatch();
    coordinator?.close();
    await models?.close();
    await writer.close();
  }
}
