import { z } from "zod";
import { Role } from "../../../agents/model.js";
import { RUN_FORMAT } from "./manifest.js";
import { Count } from "./scores.js";

/** Of several metrics' verdicts, the earliest here decides. */
export const Verdict = z.enum(["regressed", "undetermined", "improved", "unchanged"]);
export type Verdict = z.infer<typeof Verdict>;

export const MetricChange = z.object({
  base: z.number(),
  candidate: z.number(),
  delta: z.number(),
  low: z.number(),
  high: z.number(),
  p: z.number(),
  scenarios: z.number(),
  /** Only the metrics that were judged have one. */
  verdict: Verdict.optional(),
});
export type MetricChange = z.infer<typeof MetricChange>;

export const Flip = z.object({
  metric: z.string(),
  /** The scenario's name in each run. */
  scenario: z.string(),
  baseScenario: z.string(),
  base: Count,
  candidate: Count,
  better: z.boolean(),
});
export type Flip = z.infer<typeof Flip>;

export const PinDifference = z.object({
  what: z.string(),
  /** Whose pin it is. A desk is both agents'. */
  role: Role.optional(),
  base: z.string(),
  candidate: z.string(),
  /** For a prompt or a desk, as a unified diff. */
  diff: z.string().optional(),
});
export type PinDifference = z.infer<typeof PinDifference>;

export const RunFacts = z.object({
  run: z.string(),
  /** The models that had something to do. */
  models: z.record(z.string(), z.string()),
  trials: z.number(),
  calls: z.number(),
  tokens: z.number().optional(),
  cost: z.number().optional(),
  /** How many replies were the baseline's, and cost nothing. */
  fromBase: z.number().optional(),
});
export type RunFacts = z.infer<typeof RunFacts>;

export const Comparison = z.object({
  format: z.literal(RUN_FORMAT),
  verdict: Verdict,
  /** As the command line's exit status. */
  status: z.literal([0, 1, 3]),
  /** The metric that decided. It, and its change, are null when the runs share nothing to compare. */
  metric: z.string().nullable(),
  delta: z.number().nullable(),
  low: z.number().nullable(),
  high: z.number().nullable(),
  why: z.string(),
  /** False when the evidence is faulty, as with errored trials or different scenarios. No option lets that pass. */
  complete: z.boolean(),
  /** The candidate stopped at a certain loss, after this many of its scenarios. */
  stoppedEarly: z.object({ scenarios: z.number(), of: z.number() }).optional(),
  /** Under `shared`, the candidate's scenarios that were not judged. */
  unshared: z.object({ added: z.array(z.string()), changed: z.array(z.string()) }).optional(),
  scenariosNeeded: z.number().optional(),
  margin: z.number(),
  /** Of the judged metrics' intervals and tests. The others are at 0.95. */
  confidence: z.number(),
  metrics: z.record(z.string(), MetricChange),
  flipped: z.array(Flip),
  /** Each case or checkpoint that was broken or fixed, with what was wrong with it. */
  named: z
    .array(
      z.object({
        scenario: z.string(),
        track: z.string(),
        step: z.number().optional(),
        name: z.string(),
        problem: z.string(),
        fixed: z.boolean(),
        /** The trial on each side that shows it. */
        trials: z.object({ base: z.string(), candidate: z.string() }),
      }),
    )
    .default([]),
  pins: z.array(PinDifference),
  base: RunFacts,
  candidate: RunFacts,
});
export type Comparison = z.infer<typeof Comparison>;
