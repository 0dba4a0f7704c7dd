import { type Command, Option } from "commander";
import { shellWord } from "../../../agents/shell.js";
import { plural } from "../../format.js";
import { type Improving, improve, planImprovement } from "../../measure/improve/improve.js";
import type { GateOptions } from "../../measure/improve/judge.js";
import { evidenceLine, lessonPieces } from "../../serve/routines/view.js";
import { withDefaults } from "../defaults.js";
import { collect, count, named, withHelpAll, withLimits, withModels } from "../flags.js";
import { type OutputFlags, print } from "../show.js";
import { endWith, tell } from "../terminal.js";
import { optionsOf, watching } from "../watch.js";
import type { RunFlags } from "./run.js";

export async function resumeImprovement(
  dir: string,
  { json, ...limits }: Pick<OutputFlags, "json"> & GateOptions,
): Promise<void> {
  const improved = await watching(undefined, true, (watch) => improve(dir, { ...limits, ...watch }));
  const { status, learning, judging, lesson, prompt, stopped, next } = improved;
  const parts = `Split: ${plural(learning.length, "scenario")} to learn from, and ${judging.length} others to judge on.`;
  const last = prompt
    ? `Wrote ${prompt}. Use it with: --${lesson?.role}-prompt ${shellWord(prompt)}`
    : `${stopped === undefined ? "" : `No verdict: ${stopped} `}No prompt was written.`;
  const evidence = lesson?.evidence?.complete ? [{ list: [evidenceLine(dir)] }] : [];
  print(improved, [{ text: parts }, ...(lesson ? lessonPieces(lesson) : []), ...evidence, { heading: last }], { json });
  if (next) tell(`Nothing is lost. Go on with: ${next}`);
  endWith(status);
}

async function improveCommand(paths: string[], flags: RunFlags & Improving): Promise<void> {
  const options = optionsOf(...(await withDefaults("improve", paths, flags)));
  await resumeImprovement(await planImprovement(flags, options), { json: flags.json, queue: options.queue });
}

export const JSON_FLAG = ["--json", "print one JSON object"] as const;
export const DRAFT_FLAG = [
  "--draft-with <model>",
  "the model that drafts the lesson (default: the agent's own)",
] as const;
export const METRIC_FLAG = ["--metric <name>", "what it should better (default: the agent's headline metric)"] as const;
export const roleFlag = (): Option =>
  new Option("--role <agent>", "whose prompt").choices(["drafter", "checker"]).makeOptionMandatory();

export function declare(program: Command): void {
  const example = "improve scenarios --role drafter --drafter openai:my-model --write prompts/drafter-2.md";
  const improving = named(program, "improve", example)
    .addOption(roleFlag())
    .option("--write <file>", "the new prompt, if the lesson is promoted (default: ROLE.md in --out)")
    .option("--out <dir>", "the folder of its runs (default: transcripts/improve-<id>)")
    .option(...DRAFT_FLAG)
    .option("--text <text>", "judge this lesson, and draft none")
    .option(...METRIC_FLAG)
    .option("--tag <tag>", "only scenarios with this tag (repeatable)", collect)
    .option("--repeat <n>", "fresh calls for each trial (default: 1)", count)
    .option(...JSON_FLAG);
  withHelpAll(withLimits(withModels(improving))).action(improveCommand);
}
