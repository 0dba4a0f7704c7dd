import { InputError } from "../../agents/errors.js";
import { type LiveOptions, serveLive } from "../live/live.js";
import { DEFAULT_STORE, isStoreFailure } from "../store/store.js";
import { LIVE_TIMEOUT_SECONDS } from "./flags.js";
import { optionsOf } from "./options.js";
import type { RunFlags } from "./running.js";
import { untilStopped } from "./signals.js";
import { say, tell } from "./terminal.js";

export interface StoreFlags {
  store?: string;
  room?: string;
}

export interface LiveFlags extends RunFlags, StoreFlags {
  advisories?: string[];
  leaseSeconds?: number;
  readLimit?: number;
}

export async function serveRoom(
  flags: LiveFlags,
  live: Pick<LiveOptions, "desk" | "store" | "room" | "agents" | "serve">,
): Promise<void> {
  const { store: storeFile = DEFAULT_STORE, leaseSeconds = 10, advisories: topics = [] } = flags;
  // The record holds the same chat as the store, so it is its owner's alone too.
  process.umask(0o077);
  const run = optionsOf([], { timeout: LIVE_TIMEOUT_SECONDS, ...flags });
  const result = await untilStopped((signal) =>
    serveLive({ ...live, storeFile, leaseSeconds, topics, run: { ...run, signal } }),
  ).catch((error: unknown) => {
    if (!isStoreFailure(error)) throw error;
    throw new InputError(
      `The store ${storeFile} failed (${error.message}). What was confirmed is kept. Mend that, and start again.`,
    );
  });
  if (result.stopped) tell(result.stopped);
  say(`The room is closed. Its record is in ${result.dir}`);
  process.exitCode = result.status;
}
