import { setImmediate } from "node:timers/promises";
import { storyOf, type Trial } from "../record/events.js";
import type { Pins } from "../record/manifest.js";
import { trialsOf } from "../score/plan.js";
import { type PlayedScript, playBack } from "./playback.js";
import { playTrial, type TrialContext } from "./trial.js";

export interface PlayOptions extends TrialContext {
  /** For each pool. The default is one trial at a time. */
  concurrency?: number;
  /** Splits the trials among pools of workers, so that those which wait for one server hold up no others. */
  pools?: readonly ((trial: Trial) => boolean)[];
  /** Whether to leave a trial out, as one that already has a score. */
  skip?(trial: string): boolean;
  /** No trial starts after it. */
  halt?: AbortSignal;
  /** Takes each failure that is not an outage. Without it, the first is thrown. */
  onFailure?(error: unknown): void;
}

/** Plays a run's trials. A new run, a resume, a replay and a dry run differ only in where the replies come from. */
export async function playTrials({ manifest, scenarios }: Pins, options: PlayOptions): Promise<void> {
  const { concurrency = 1, pools = [() => true], skip, halt, onFailure, emit } = options;

  // Made one at a time as workers ask, so memory does not grow with the number of trials.
  function* jobs(inPool: (trial: Trial) => boolean): Generator<() => Promise<void>> {
    for (const pinned of scenarios) {
      let played: Promise<PlayedScript> | undefined;
      const script = (): Promise<PlayedScript> => {
        played ??= playBack(pinned.scenario).then((result) => {
          emit({ type: "room", log: storyOf(pinned.name), scenario: pinned.name, from: 0, events: result.log });
          return result;
        });
        return played;
      };
      for (const trial of trialsOf(pinned, manifest)) {
        if (halt?.aborted) return;
        if (!inPool(trial) || skip?.(trial.trial)) continue;
        yield async () => emit({ type: "result", ...trial, ...(await playTrial(trial, pinned, script, options)) });
      }
    }
  }

  // One trial starts in each turn of the event loop, so that its request goes out at once and Ctrl-C is heard.
  let last = Promise.resolve();
  const turn = (): Promise<void> => {
    last = last.then(() => setImmediate());
    return last;
  };
  const work = async (queue: Iterable<() => Promise<void>>): Promise<void> => {
    await turn();
    for (const job of queue) {
      await job().catch(onFailure);
      await turn();
    }
  };
  await Promise.all(pools.map(jobs).flatMap((queue) => Array.from({ length: concurrency }, () => work(queue))));
}
