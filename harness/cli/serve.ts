import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { findConfig } from "../kernel/config.js";
import { Dispatcher } from "../kernel/dispatcher.js";
import { printable } from "../output/page.js";
import { DEFAULT_RUNS } from "../run/pin.js";
import { API, createApp } from "../server/app.js";
import { type ListenOptions, listen } from "../server/listen.js";
import { routineRoutes } from "../server/routines.js";
import { Store } from "../store/store.js";
import { untilStopped, warn } from "./watch.js";

export async function serveCommand(dir?: string, flags: ListenOptions & { config?: string } = {}): Promise<void> {
  const token = flags.token || process.env.BATON_TOKEN || undefined;
  const config = findConfig(flags.config);
  const root = dir ?? config?.runs ?? DEFAULT_RUNS;
  // Routines may not have run yet.
  if (config) mkdirSync(config.runs, { recursive: true });
  const dispatcher = config && new Dispatcher(await Store.open(config.store), config, warn);
  try {
    await untilStopped(async (signal) => {
      const app = createApp({ root, token }).route(API, routineRoutes(dispatcher));
      const { server, url } = await listen(app, { ...flags, token });
      console.log(printable(`Serving the runs in ${root} at ${url}`));
      if (token) console.log(`In a browser, add your token: ${url}/?token=TOKEN`);
      if (config)
        console.log(printable(`Firing the routines of ${config.file} on schedule. Restart after editing it.`));
      if (!signal.aborted) await once(signal, "abort");
      server.close().closeAllConnections();
    });
  } finally {
    await dispatcher?.close();
    dispatcher?.store.close();
  }
}
