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
  respond,
  type SavedLedger,
  type Sender,
  type Status,
  saveLedger,
  statusOf,
} from "../ledger/index.js";
export { evaluate, rehearse, resume } from "./library.js";
export type { RankLimits, RankOptions } from "./rank/options.js";
export { type RankResult, rank, resumeRanking } from "./rank/rank.js";
export { rankFolders } from "./rank/results.js";
export type { Comparison, Verdict } from "./record/comparison.js";
export type { RunEvent } from "./record/events.js";
export type { CompareOptions } from "./record/manifest.js";
export type { Ranking } from "./record/ranking.js";
export type { Rate } from "./record/summary.js";
export { compare } from "./run/compare-folders.js";
export type { EvalOptions, RehearseOptions, ReplayOptions, ResumeOptions } from "./run/options.js";
export { type ReplayResult, replay } from "./run/replay.js";
export type { RunResult } from "./run/result.js";
export { type LoadedScenario, loadScenarios } from "./scenario/load.js";
export type { Scenario } from "./scenario/schema.js";
export type { MetricName } from "./score/metric-table.js";
export { type ShiftsOptions, shifts } from "./shifts/shifts.js";
