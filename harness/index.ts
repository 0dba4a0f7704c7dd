import { namesOf } from "../agents/chat/names.js";
import { respond as ledgerResponse } from "../ledger/index.js";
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

/** The ledger's answer to a message. It knows the everyday words for actions, as it does in a room. */
export const respond: typeof ledgerResponse = (ledger, heard, setting) =>
  ledgerResponse(ledger, heard, { actionOf: namesOf(setting).actionOf, ...setting });

/** Goes on with a run from its last recorded event, with its pinned inputs. */
export async function resume(dir: string, options: ResumeOptions = {}): Promise<RunResult> {
  return resumeRun(dir, parseOptions(ResumeOptions, options), SERVICES);
}

export { InputError, Outage } from "../agents/errors.js";
export type { Finding, Review } from "../agents/findings.js";
export type { ModelReply, ModelRequest, ModelSettings } from "../agents/model.js";
export type { AgentProgram, Ask, AskOptions, Question, Task } from "../agents/program.js";
export type { ModelFunction } from "../agents/providers/index.js";
export { reviewIn } from "../agents/replies/index.js";
export type { Scene } from "../agents/scene.js";
export {
  emptyLedger,
  evolve,
  type Heard,
  type Ledger,
  type LedgerEvent,
  type LedgerResponse,
  type LedgerSetting,
  loadLedger,
  type SavedLedger,
  type Sender,
  type Status,
  saveLedger,
  statusOf,
} from "../ledger/index.js";
export { type ShiftsOptions, shifts } from "./author/shifts/shifts.js";
export type { RankLimits, RankOptions } from "./measure/rank/pairs.js";
export { type RankResult, rank, rankFolders, resumeRanking } from "./measure/rank/rank.js";
export type { Comparison, Verdict } from "./measure/record/comparison.js";
export type { RunEvent } from "./measure/record/events.js";
export type { CompareOptions } from "./measure/record/manifest.js";
export type { Ranking } from "./measure/record/ranking.js";
export type { Rate } from "./measure/record/summary.js";
export type { EvalOptions, RehearseOptions, ReplayOptions, ResumeOptions, RunResult } from "./measure/run/options.js";
export { compare, type ReplayResult, replay } from "./measure/run/replay.js";
export type { MetricName } from "./measure/score/metric-table.js";
export { type LoadedScenario, loadScenarios } from "./scenario/load.js";
export type { Scenario } from "./scenario/schema.js";
