import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { forEachRole } from "../../../agents/model.js";
import { Limits } from "./manifest.js";
import { Metrics } from "./summary.js";

export const RANKING_FILES = {
  plan: "rank.json",
  result: "ranking.json",
  page: "ranking.html",
} as const;

export const holdsRanking = (dir: string): boolean => existsSync(join(dir, RANKING_FILES.plan));

/** What a ranking set out to do. Each pair is a run folder beside this file, and they are played in this order. */
export const RankingPlan = z.object({
  format: z.literal(1),
  pairs: z.array(z.string().regex(/^\w[\w.-]*$/)),
  /** The caps are for all pairs together. */
  limits: Limits,
});
export type RankingPlan = z.infer<typeof RankingPlan>;

export const RankingRow = z.object({
  /** Each role's model, and what sets it apart where several rows have that model. */
  ...forEachRole(() => z.string()),
  dir: z.string(),
  metrics: Metrics,
  /**
   * `tied` cannot be told from the best. A run with errored or unfinished trials is `unfinished`, and one whose prompts
   * the server shortened is `cut`. Beside either, the first is only `leading`.
   */
  standing: z.enum(["best", "leading", "tied", "worse", "cut", "unfinished", "not run"]),
  /** Of the paired test against the best row. */
  p: z.number().optional(),
  /** The metric in which it is clearly worse. */
  worseIn: z.string().optional(),
  /** Means for one handover. A shared first draft counts in each of its rows. Tokens and cost may be unknown. */
  handover: z.object({
    calls: z.number().optional(),
    tokens: z.number().optional(),
    cost: z.number().optional(),
    /** The 90th percentile of the time that a handover's calls took together. */
    p90Ms: z.number().optional(),
  }),
});
export type RankingRow = z.infer<typeof RankingRow>;

export const Ranking = z.object({
  format: z.literal(1),
  /** As the command line's exit status: 3 while no row can be called the best. */
  status: z.literal([0, 3]),
  /** The best comes first. */
  rows: z.array(RankingRow),
  scenarios: z.number(),
  /** A row is `worse` when its p is at most this, which allows for the number of rows. */
  alpha: z.number(),
  warnings: z.array(z.string()),
});
export type Ranking = z.infer<typeof Ranking>;
