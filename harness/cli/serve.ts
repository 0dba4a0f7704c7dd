import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { findConfig } from "../routines/config.js";
import { Launcher } from "../routines/launcher.js";
import { DEFAULT_RUNS } from "../run/prepare.js";
import { API, createApp } from "../server/app.js";
import { type ListenOptions, listen } from "../server/listen.js";
import { routineRoutes } from "../server/routines.js";
import { Store } from "../store/store.js";
import { untilStopped } from "./signals.js";
import { say, warn } from "./terminal.js";

export async function serveCommand(dir?: string, flags: ListenOptions & { config?: string } = {}): Promise<void> {
  const token = flags.token || process.env.BATON_TOKEN || undefined;
  const config = findConfig(flags.config);
  const root = dir ?? config?.runs ?? DEFAULT_RUNS;
  // Routines may not have run yet.
  if (config) mkdirSync(config.runs, { recursive: true });
  const launcher = config && new Launcher(await Store.open(config.store), config, warn);
  try {
    await untilStopped(async (signal) => {
      const app = createApp({ root, token }).route(API, routineRoutes(launcher));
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
