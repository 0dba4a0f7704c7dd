import { once } from "node:events";
import { mkdirSync } from "node:fs";
import type { Command } from "commander";
import { serverOf } from "../../../agents/providers/redis.js";
import { serve } from "../../../agents/providers/worker.js";
import { DEFAULT_RUNS } from "../../measure/run/prepare.js";
import { findConfig } from "../../serve/routines/config.js";
import { Launcher } from "../../serve/routines/launcher.js";
import { API, createApp } from "../../serve/server/app.js";
import { type ListenOptions, listen } from "../../serve/server/guard.js";
import { routineRoutes } from "../../serve/server/routines.js";
import { Store } from "../../serve/store/store.js";
import { count, named, withAddress } from "../flags.js";
import { say, tell, warn } from "../terminal.js";
import { STOP_SIGNALS, untilStopped } from "../watch.js";

async function serveCommand(dir?: string, flags: ListenOptions & { config?: string } = {}): Promise<void> {
  const token = flags.token || process.env.BATON_TOKEN || undefined;
  const found = findConfig(flags.config);
  const config = found && Object.keys(found.routines).length > 0 ? found : undefined;
  const root = dir ?? found?.runs ?? DEFAULT_RUNS;
  // Routines may not have run yet.
  if (config) mkdirSync(config.runs, { recursive: true });
  const launcher = config && new Launcher(await Store.open(config.store), config, warn);
  try {
    await untilStopped(async (signal) => {
      const app = createApp({ root, token, routineRuns: config?.runs }).route(API, routineRoutes(launcher));
      const { server, url } = await listen(app, { ...flags, token });
      say(`Serving the runs in ${root} at ${url}`);
      if (token) say(`In a browser, add your token: ${url}/?token=TOKEN`);
      if (config) say(`Firing the routines of ${config.file} on schedule. Restart after editing it.`);
      if (!signal.aborted) await once(signal, "abort");
      server.close().closeAllConnections();
    });
  } finally {
    await launcher?.close();
    launcher?.store.close();
  }
}

export interface WorkerFlags {
  queue: string;
  model: string[];
  concurrency?: number;
}

async function workerCommand({ queue, model: models, concurrency = 4 }: WorkerFlags): Promise<void> {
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

export function declare(program: Command): void {
  withAddress(named(program, "serve", "serve transcripts"))
    .option("--config <file>", "the routines to fire (default: baton.yaml, if there is one)")
    .option("--token <token>", "ask every client for this; BATON_TOKEN keeps it out of the process list")
    .action(serveCommand);
  named(program, "worker", "worker --queue redis://HOST --model openai:my-model")
    .requiredOption("--queue <url>", "the Redis that the runs use")
    .requiredOption("--model <names...>", "the only models to run, named as the runs name them")
    .option("--concurrency <n>", "calls at once, for each model (default: 4)", count)
    .action(workerCommand);
}
