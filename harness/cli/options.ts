import { Role } from "../../agents/model.js";
import { EvalOptions, parseOptions } from "../run/options.js";
import { warn } from "./terminal.js";

type Flags = Record<string, unknown>;

/** The options that have another name or shape than their flags. */
export function renamedIn(paths: string[], flags: Flags): Flags {
  const settings = Role.options.map((role) => [
    `${role}Settings`,
    { maxTokens: flags[`${role}MaxTokens`], temperature: flags[`${role}Temperature`], effort: flags[`${role}Effort`] },
  ]);
  return { paths, tags: flags.tag, tracks: flags.track, ...Object.fromEntries(settings), onWarning: warn };
}

/** The library's options for these flags. */
export const optionsOf = (paths: string[], flags: Flags): EvalOptions =>
  parseOptions(EvalOptions.strip(), { ...flags, ...renamedIn(paths, flags) });
