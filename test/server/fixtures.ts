import { vi } from "vitest";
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
