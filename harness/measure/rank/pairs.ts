import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import type { Role } from "../../../agents/model.js";
import { StrategyName } from "../../../agents/participants/strategies.js";
import { requireOneVendor } from "../../../agents/providers/endpoint.js";
import { NO_CHECKER, needsModel, RULES, settingsFor, vendorsOf } from "../../../agents/providers/index.js";
import { checkCaps } from "../engine/model-calls.js";
import { type Pins, Price } from "../record/manifest.js";
import { EvalOptions, limitsOf, ResumeOptions } from "../run/options.js";
import { pin } from "../run/prepare.js";
import { type PinnedRole, pinRole } from "../run/role-pins.js";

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

const MAX_PAIRS = 200;

/** One row of a ranking: a run, and its folder's name within the ranking's. */
export interface Pair {
  name: string;
  pins: Pins;
}

const orDefault = <T>(given: readonly T[] | undefined): readonly (T | undefined)[] =>
  given?.length ? given : [undefined];

/** Each model of a role with each prompt and strategy, once. `rules` reads no prompt, so it comes only once. */
function variantsOf(role: Role, options: RankOptions): PinnedRole[] {
  const names = [...new Set(orDefault(options[`${role}s`]).map((name) => name ?? RULES))];
  const [models, prices] = [names.filter(needsModel), options[`${role}Prices`] ?? []];
  if (models.length === 0 && (options[`${role}Prompts`]?.length || options[`${role}Strategies`]?.length)) {
    throw new InputError(`A prompt or a strategy needs a model to try it on. Name one with --${role}.`);
  }
  if (prices.length > 1 && prices.length !== models.length) {
    throw new InputError(
      `There are ${prices.length} prices for ${models.length} models. Give --${role}-price once, or once for each --${role} that is a model, in the same order.`,
    );
  }
  requireOneVendor(vendorsOf(...models), role, process.env);
  const variants = names.flatMap((model) => {
    if (!needsModel(model)) return [pinRole(role, { model })];
    const settings = settingsFor(model, options[`${role}Settings`] ?? {});
    const price = prices[models.indexOf(model)] ?? prices[0];
    return orDefault(options[`${role}Strategies`]).flatMap((strategy) =>
      orDefault(options[`${role}Prompts`]).map((prompt) =>
        pinRole(role, { model, settings, price, strategy, prompt }, options.onWarning),
      ),
    );
  });
  return [...new Map(variants.map((each) => [JSON.stringify(each.pin), each])).values()];
}

const slugOf = ({ pin }: PinnedRole): string =>
  String(pin.model.split(/[:/\\ ]/).at(-1))
    .replace(/\W+/g, "-")
    .slice(0, 30);

/** Pins a run for each pair. A drafter's run with no checker comes first, and lends its drafts to the others. */
export async function pinPairs(options: RankOptions): Promise<{ dir: string; pairs: Pair[] }> {
  const drafters = variantsOf("drafter", options);
  const named = variantsOf("checker", options).filter((each) => each.pin.model !== NO_CHECKER);
  const checkers = [pinRole("checker", { model: NO_CHECKER }), ...named];
  if (drafters.length * checkers.length > MAX_PAIRS) {
    throw new InputError(`That makes ${drafters.length * checkers.length} pairs. Name at most ${MAX_PAIRS}.`);
  }
  const { paths, scenarios, tags, repeat, out, onWarning } = options;
  const { pins, dir } = await pin(["pipeline"], { paths, scenarios, tags, repeat, out, onWarning });

  const pairs: Pair[] = [];
  for (const drafter of drafters) {
    let draftsFrom: string | undefined;
    for (const checker of checkers) {
      const number = pairs.length + 1;
      const name = `${String(number).padStart(2, "0")}-${slugOf(drafter)}-${slugOf(checker)}`;
      const roles = { drafter: drafter.pin, checker: checker.pin };
      checkCaps(roles, limitsOf(options));
      const manifest = { ...pins.manifest, run: `${pins.manifest.run}-${number}`, roles, draftsFrom };
      pairs.push({ name, pins: { ...pins, manifest, prompts: { drafter: drafter.text, checker: checker.text } } });
      draftsFrom ??= `../${name}`;
    }
  }
  return { dir, pairs };
}
