import { z } from "zod";
import { Role } from "../../../agents/model.js";
import { Comparison } from "./comparison.js";
import { Trial, TrialResult } from "./events.js";
import { RolePin, RUN_FORMAT, Track } from "./manifest.js";
import { RunOutcome } from "./outcome.js";

export const Rate = z.object({ hits: z.number(), of: z.number(), rate: z.number(), low: z.number(), high: z.number() });
export type Rate = z.infer<typeof Rate>;

export const Spend = z.object({
  /** Attempts, so retries count. */
  calls: z.number(),
  replies: z.number(),
  /** Absent when a provider reported no counts: a part would pass for the whole. */
  tokens: z.object({ input: z.number(), output: z.number(), cached: z.number(), cacheWrite: z.number() }).optional(),
  cost: z.number().optional(),
  latencyMs: z.object({ p50: z.number(), p90: z.number(), p99: z.number() }).optional(),
});
export type Spend = z.infer<typeof Spend>;

export const Threshold = z.object({
  metric: z.string(),
  bound: z.enum(["min", "max"]),
  limit: z.number(),
  rate: z.number().optional(),
  /** The rate leaves out unreadable replies, and most replies were unreadable. */
  mostlyUnreadable: z.boolean().optional(),
  /** The server cut prompts, so the agents did not read all that they are scored on. */
  promptsCut: z.boolean().optional(),
  met: z.boolean(),
});
export type Threshold = z.infer<typeof Threshold>;

export const Metrics = z.record(z.string(), Rate);
export type Metrics = z.infer<typeof Metrics>;

const Totals = z.record(z.string(), z.number());

const WrongTrial = Trial.extend({ problems: z.array(z.string()) });

/** Why a model did not get the whole of a request. */
export const Unfit = z.enum(["too_long", "prompt_cut", "unread"]);
export type Unfit = z.infer<typeof Unfit>;

export const CurveAxis = z.enum(["size", "back", "changes"]);
export type CurveAxis = z.infer<typeof CurveAxis>;

const CurvePoint = z.object({
  /** The part of the axis that it stands for, like `500`, `10–29` or `5+`. */
  group: z.string(),
  facts_right: Rate.optional(),
  flagged: Rate.optional(),
  false_alarm: Rate.optional(),
});
export const CurveMeasure = CurvePoint.keyof().exclude(["group"]);
export type CurveMeasure = z.infer<typeof CurveMeasure>;

export const Curves = z.record(CurveAxis, z.array(CurvePoint));
export type Curves = z.infer<typeof Curves>;

export const Summary = z.object({
  format: z.literal(RUN_FORMAT),
  run: z.string(),
  /** As the command line's exit status: 0 done, 1 failed, 3 no verdict. */
  status: z.literal([0, 1, 3]),
  outcome: RunOutcome,
  tracks: z.array(Track),
  repeat: z.number(),
  /** `noModel` marks the `rules` baseline. A role that had nothing to do is absent. */
  roles: z.partialRecord(Role, RolePin.extend({ noModel: z.boolean(), spend: Spend })),
  trials: z.object({ total: z.number(), errored: z.number(), unfinished: z.number() }),
  checkpoints: z.object({ passed: z.number(), total: z.number() }),
  metrics: Metrics,
  byTag: z.record(z.string(), Metrics),
  /** Over the scenarios not tagged `test`, when the run has some that are. */
  notTest: Metrics.optional(),
  /** Over the steps that have `facts`. */
  curves: Curves.optional(),
  thresholds: z.array(Threshold),
  /** The verdict against `baseline`, which `status` allows for. */
  comparison: Comparison.optional(),
  kinds: z.record(z.string(), Totals),
  anomalies: Totals,
  misses: Totals,
  /** For each cause, the scenarios that did not fit, each with its number of such trials. */
  unfit: z.partialRecord(Unfit, Totals).optional(),
  /** Each outage, with the number of trials that it left errored. */
  errors: Totals,
  checked: z.array(TrialResult),
  worst: z.array(WrongTrial),
  /** How many steps with `must: true` the run tries, and the worst repeat of each that was wrong. */
  must: z.object({ total: z.number(), failed: z.array(WrongTrial) }).optional(),
  /** Risks that the ledger suite labels but no rule covers. The ledger does not catch them. */
  outsideRules: z.array(z.object({ scenario: z.string(), kinds: z.array(z.string()) })),
  /** Labels that were skipped, because nobody has confirmed them. */
  unconfirmed: z.number().optional(),
  warnings: z.array(z.string()),
  /** How many replies were the baseline's, and cost nothing. */
  fromBase: z.number().optional(),
  /** It was started with `--failed`. */
  onlyFailed: z.boolean().optional(),
  stopped: z.string().optional(),
  elapsedMs: z.number(),
});
export type Summary = z.infer<typeof Summary>;
