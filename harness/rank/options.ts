import { z } from "zod";
import { StrategyName } from "../../agents/participants/strategies.js";
import { Price } from "../record/manifest.js";
import { EvalOptions, ResumeOptions } from "../run/options.js";

const RANK = {
  /** The drafters' models. Each is tried with each of its prompts and strategies. The default is `rules`. */
  drafters: z.array(z.string()).optional(),
  /** The checkers' models. "No checker" is always tried too. The default is `rules`. */
  checkers: z.array(z.string()).optional(),
  drafterPrompts: z.array(z.string()).optional(),
  checkerPrompts: z.array(z.string()).optional(),
  drafterStrategies: z.array(StrategyName).optional(),
  checkerStrategies: z.array(StrategyName).optional(),
  /** One price for all the drafters that are models, or one for each, in their order. */
  drafterPrices: z.array(Price).optional(),
  /** The same for the checkers. */
  checkerPrices: z.array(Price).optional(),
};

/** What may differ each time that a ranking is started or resumed. The caps are for all its pairs together. */
export const RankLimits = ResumeOptions.omit({
  drafter: true,
  checker: true,
  drafterStrategy: true,
  checkerStrategy: true,
});
export type RankLimits = z.input<typeof RankLimits>;

const Common = EvalOptions.pick({
  paths: true,
  scenarios: true,
  tags: true,
  repeat: true,
  out: true,
  drafterSettings: true,
  checkerSettings: true,
});

export const RankOptions = z.strictObject({ ...RankLimits.shape, ...Common.shape, ...RANK });
export type RankOptions = RankLimits & z.input<typeof Common> & z.input<z.ZodObject<typeof RANK>>;
