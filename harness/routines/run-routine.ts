import type { Pinned } from "../run/prepare.js";
import type { RunResult } from "../run/result.js";
import { startRun } from "../run/run.js";
import type { Store } from "../store/store.js";
import { type Config, routineIn } from "./config.js";
import { coordination } from "./coordinator.js";
import type { GateOptions } from "./lesson-runs.js";
import { pinRoutine, routineOptions } from "./routine.js";

/** A routine's run whose inputs are pinned. */
export interface Ready extends Pinned {
  start(watch?: GateOptions): Promise<RunResult>;
}

/** Pins a routine's next run. If that fails there is no folder to record it in, so the store is told. */
export async function readyRoutine(
  store: Store,
  config: Config,
  name: string,
  { onWarning }: GateOptions = {},
): Promise<Ready> {
  routineIn(config, name);
  try {
    const options = { ...routineOptions(config, name), onWarning };
    const pinned = await pinRoutine(store, config, name, options);
    return { ...pinned, start: (watch) => startRun(pinned, { ...options, ...watch }, { coordination }) };
  } catch (error) {
    store.log("run.refused", name, { status: 2, outcome: { state: "not started", cause: (error as Error).message } });
    throw error;
  }
}
