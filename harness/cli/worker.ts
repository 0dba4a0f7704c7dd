import { serverOf } from "../../agents/providers/redis.js";
import { serve } from "../../agents/providers/worker.js";
import { STOP_SIGNALS } from "./signals.js";
import { tell } from "./terminal.js";

export interface WorkerFlags {
  queue: string;
  model: string[];
  concurrency?: number;
}

export async function workerCommand({ queue, model: models, concurrency = 4 }: WorkerFlags): Promise<void> {
  const stop = new AbortController();
  const onSignal = (): void => {
    // Exiting, unlike dying of the signal, also ends the programs of `command:` models.
    if (stop.signal.aborted) process.exit(0);
    tell("Stopping when the calls in flight are done. Ctrl-C again stops at once.");
    stop.abort();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  const { env } = process;
  await serve({ server: serverOf(queue, env), models, concurrency, env, stop: stop.signal, log: tell });
  // BullMQ's own connections may still be trying to reach a Redis that is gone.
  process.exit(0);
}
