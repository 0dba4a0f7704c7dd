import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../agents/errors.js";
import { Role } from "../../agents/model.js";
import { needsModel } from "../../agents/providers/index.js";
import { shellWord } from "../../agents/shell.js";
import { holdsRun } from "../measure/record/folder.js";
import { trackOf } from "../measure/score/metric-table.js";
import { tell } from "./terminal.js";

type Flags = Record<string, unknown>;

const CONFIG_FILE = "baton.yaml";
const COMPARISON = ["baseline", "metric", "margin", "allowUndetermined", "shared", "stopEarly"];

/** A command's paths and flags, with the `defaults` of baton.yaml for those that were not given. */
export async function withDefaults<Given extends Flags>(
  command: "eval" | "rehearse" | "rank" | "improve",
  paths: string[],
  given: Given,
): Promise<[string[], Given]> {
  const flags = { ...given, baseline: given.baseline || undefined };
  if (!existsSync(CONFIG_FILE)) return [paths, flags];
  const { loadConfig, optionsIn } = await import("../serve/routines/config.js");
  const { defaults } = loadConfig(CONFIG_FILE);
  if (!defaults) return [paths, flags];
  tell(`Using the defaults in ${CONFIG_FILE}.`);
  const { paths: own = [], tags: tag, tracks: track, min, max, ...options } = optionsIn(CONFIG_FILE, defaults);
  const found: Flags = { ...options, tag, track };
  const drop = (names: string[]): void => {
    for (const name of names) delete found[name];
  };

  for (const role of Role.options) {
    const { maxTokens, temperature, effort } = options[`${role}Settings`] ?? {};
    Object.assign(found, {
      [`${role}MaxTokens`]: maxTokens,
      [`${role}Temperature`]: temperature,
      [`${role}Effort`]: effort,
    });
    const names = [role, `${role}Prompt`, `${role}Strategy`, `${role}Price`];
    const models = [given[role] ?? found[role] ?? []].flat().map(String).filter(needsModel);
    if (models.some((model) => model !== found[role])) drop([`${role}Price`]);
    if (command === "rank") for (const name of names) found[name] &&= [found[name]];
    // A prompt and settings are for a model, so they go when the role has none.
    if (models.length === 0) drop(Object.keys(found).filter((name) => name.startsWith(role) && name !== role));
  }
  if (command !== "eval") drop(["track", "plant"]);
  const isBaseline =
    options.baseline !== undefined &&
    given.out !== undefined &&
    resolve(String(given.out)) === resolve(options.baseline);
  if (command !== defaults.command || isBaseline || given.baseline === false) drop(COMPARISON);
  if (!given.baseline && !found.baseline) drop(COMPARISON);
  if (!given.baseline && found.baseline && !holdsRun(String(found.baseline)))
    throw new InputError(
      `${CONFIG_FILE} names a baseline that holds no run yet. Record it: baton ${command} --out ${shellWord(String(found.baseline))}`,
    );

  // Where a flag chooses the tracks, the thresholds on other tracks have nothing to judge.
  const tracks = given.track as string[] | undefined;
  const applies = ([metric]: [string, number]): boolean =>
    command === defaults.command &&
    (!tracks || tracks.includes(String(trackOf(metric)).replace("planted", "detection")));
  if (tracks && !tracks.includes("detection")) drop(["plant"]);
  const thresholds = Object.entries({ min, max }).map(([bound, limits = {}]) => [
    bound,
    { ...Object.fromEntries(Object.entries(limits).filter(applies)), ...Object(given[bound]) },
  ]);
  const named = Object.entries(flags).filter(([, value]) => value !== undefined);
  return [paths.length > 0 ? paths : own, { ...found, ...Object.fromEntries([...named, ...thresholds]) }];
}
