import { mkdirSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import type { Launcher } from "../../harness/serve/routines/launcher.js";
import { API, createApp } from "../../harness/serve/server/app.js";
import { listen } from "../../harness/serve/server/guard.js";
import { routineRoutes } from "../../harness/serve/server/routines.js";
import { startBaton } from "../support.js";

export const until = <T>(holds: () => T | Promise<T>) => vi.waitUntil(holds, { timeout: 90_000, interval: 50 });

/** Starts `baton serve` on a free loopback port, and gives its address. */
export async function serve(args: string[], options?: Parameters<typeof startBaton>[1]) {
  const { child, output } = startBaton(["serve", ...args, "--port", "0"], options);
  return until(() => {
    if (child.exitCode !== null) throw new Error(output.stderr);
    return /http:\S+/.exec(output.stdout)?.[0];
  });
}

/** The same server, in this process. */
export async function serveHere(root: string, launcher?: Launcher) {
  mkdirSync(root, { recursive: true });
  const { server, url } = await listen(createApp({ root }).route(API, routineRoutes(launcher)), { port: 0 });
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await launcher?.close();
  });
  return url;
}
