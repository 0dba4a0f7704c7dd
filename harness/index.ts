export type { Finding, Review } from "../agents/findings.js";
export { InputError, type ModelReply, type ModelRequest, type ModelSettings } from "../agents/model.js";
export type { AgentProgram, Ask, AskOptions, Question, Task } from "../agents/program.js";
export type { ModelFunction } from "../agents/providers/index.js";
export { reviewIn } from "../agents/replies/index.js";
export type { Scene } from "../agents/scene.js";
export {
  emptyLedger,
  type Heard,
  type Ledger,
  type LedgerEvent,
  type LedgerResponse,
  type LedgerSetting,
  respond,
  type Sender,
  type Status,
  statusOf,
} from "../ledger/index.js";
export type { Comparison, Verdict } from "./compare/comparison.js";
export { compare } from "./run/compare-folders.js";
export type { EvalOptions, RehearseOptions, ReplayOptions, ResumeOptions } from "./run/options.js";
export type { CompareOptions } from "./run/pins.js";
export { type ReplayResult, replay } from "./run/replay.js";
export { evaluate, type RunResult, rehearse, resume } from "./run/run.js";
export { type LoadedScenario, loadScenarios } from "./scenario/load.js";
export type { Scenario } from "./scenario/schema.js";
export type { MetricName } from "./score/metric-table.js";
export type { Rate } from "./score/rate.js";
