import { namesOf } from "../agents/chat/names.js";
import { respond as ledgerResponse } from "../ledger/index.js";

/** The ledger's answer to a message. It knows the everyday words for actions, as it does in a room. */
export const respond: typeof ledgerResponse = (ledger, heard, setting) =>
  ledgerResponse(ledger, heard, { actionOf: namesOf(setting).actionOf, ...setting });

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
export { evaluate, rehearse, resume } from "./runs.js";
export { type LoadedScenario, loadScenarios } from "./scenario/load.js";
export type { Scenario } from "./scenario/schema.js";
