import { setImmediate } from "node:timers/promises";
import { storyOf, type Trial } from "../record/events.js";
import type { Pins } from "../record/manifest.js";
import { trialsOf } from "../score/plan.js";
import { type PlayedScript, playBack } from "./playback.js";
import { playTrial, type TrialContext } from "./trial.js";

export interface PlayOptions extends TrialContext {
  /** For each pool. */
  concurrency: number;
  /** Splits the trials among pools of workers, so that those which wait for one server hold up no others. */
  pools?: readonly ((trial: Trial) => boolean)[];
  /** Trials that already have a score. */
  done?: Pick<ReadonlySet<string>, "has">;
  /** No trial starts after it. The first failure that is not an outage fires it. */
  halt?: AbortController;
  /** Told of each such failure. */
  onFailure?(error: unknown): void;
}

/** Plays a run's trials. A new run, a resume, a replay and a dry run differ only in where the replies come from. */
export async function playTrials({ manifest, scenarios }: Pins, options: PlayOptions): Promise<void> {
  const { concurrency, pools = [() => true], done, halt = new AbortController(), onFailure, ...context } = options;
  const { emit } = context;

  // Made one at a time as workers ask, so memory does not grow with the number of trials.
  function* jobs(inPool: (trial: Trial) => boolean): Generator<() => Promise<void>> {
    for (const pinned of scenarios) {
      let told: Promise<PlayedScript> | undefined;
      const story = (): Promise<PlayedScript> => {
        told ??= playBack(pinned.scenario).then((result) => {
          emit({ type: "room", log: storyOf(pinned.name), scenario: pinned.name, from: 0, events: result.log });
          return result;
        });
        return told;
      };
      for (const trial of trialsOf(pinned, manifest)) {
        if (halt.signal.aborted) return;
        if (!inPool(trial) || done?.has(trial.trial)) continue;
        yield async () => emit({ type: "result", ...trial, ...(await playTrial(trial, pinned, story, context)) });
      }
    }
  }

  const failures: unknown[] = [];
  // One trial starts in each turn of the event loop, so that its request goes out at once and Ctrl-C is heard.
  let last = Promise.resolve();
  const turn = (): Promise<void> => {
    last = last.then(() => setImmediate());
    return last;
  };
  const work = async (queue: Iterable<() => Promise<void>>): Promise<void> => {
    await turn();
    for (const job of queue) {
      await job().catch((error: unknown) => {
        failures.push(error);
        halt.abort(error);
        onFailure?.(error);
      });
      await turn();
    }
  };
  await Promise.all(pools.map(jobs).flatMap((queue) => Array.from({ length: concurrency }, () => work(queue))));
  if (!onFailure && failures.length > 0) throw failures[0];
}
