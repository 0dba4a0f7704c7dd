import type { Services } from "./measure/run/execute.js";
import { EvalOptions, parseOptions, RehearseOptions, ResumeOptions, type RunResult } from "./measure/run/options.js";
import { pin, tracksOf } from "./measure/run/prepare.js";
import { resumeRun, startRun } from "./measure/run/run.js";

const coordinator = () => import("./serve/routines/coordinator.js");

/** Each service is loaded only by a run that needs it, so that a plain run needs no SQLite and no server. */
export const SERVICES: Services = {
  coordination: {
    open: async (plan, run) => (await coordinator()).coordination.open(plan, run),
    reportEnd: async (plan, result) => (await coordinator()).coordination.reportEnd(plan, result),
  },
  rehearseOverWire: async (playback, agents) =>
    (await import("./serve/wire/rehearse.js")).rehearseOverWire(playback, agents),
};

/** Plays scenarios end to end, and judges their checkpoints. */
export async function rehearse(options: RehearseOptions = {}): Promise<RunResult> {
  const parsed = parseOptions(RehearseOptions, options);
  return startRun(await pin(["rehearsal"], parsed), parsed, SERVICES);
}

/** Measures the ledger, the drafter and the checker, each in isolation. */
export async function evaluate(options: EvalOptions = {}): Promise<RunResult> {
  const parsed = parseOptions(EvalOptions, options);
  return startRun(await pin(tracksOf(parsed), parsed), parsed, SERVICES);
}

/** Goes on with a run from its last recorded event, with its pinned inputs. */
export async function resume(dir: string, options: ResumeOptions = {}): Promise<RunResult> {
  return resumeRun(dir, parseOptions(ResumeOptions, options), SERVICES);
}
