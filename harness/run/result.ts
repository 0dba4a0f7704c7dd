import { InputError } from "../../agents/errors.js";
import { Role } from "../../agents/model.js";
import { providerOf } from "../../agents/providers/index.js";
import { serverOf } from "../../agents/providers/redis.js";
import { shellWord } from "../../agents/shell.js";
import type { Manifest } from "../record/manifest.js";
import type { Summary } from "../record/summary.js";

export interface RunResult extends Summary {
  dir: string;
  /** The command, or for a run with functions the call, that goes on with a run that has no verdict yet. */
  next?: string;
}

/** Something that the user must mend has ended a run, whose outputs are written. */
export class RunBroken extends InputError {
  constructor(
    readonly why: string,
    readonly result: RunResult,
    advice: string,
  ) {
    super(`${why}\n${advice}`);
  }
}

/** A function cannot be stored, so a run that has one goes on only from code. */
export function howToResume(dir: string, { roles }: Manifest, queue?: string): string {
  const functions = Role.options.flatMap((role) => [
    ...(providerOf(roles[role].model) === "function" ? [role] : []),
    ...(providerOf(roles[role].strategy ?? "") === "function" ? [`${role}Strategy`] : []),
  ]);
  if (functions.length > 0) return `resume(${JSON.stringify(dir)}, { ${functions.join(", ")} })`;
  return `baton resume ${shellWord(dir)}${queue === undefined ? "" : ` --queue ${shellWord(serverOf(queue, {}).shown)}`}`;
}
