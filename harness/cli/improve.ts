import { shellWord } from "../../agents/shell.js";
import { plural } from "../format.js";
import { improve } from "../routines/improve.js";
import { type Improving, planImprovement } from "../routines/improvement.js";
import type { GateOptions } from "../routines/lesson-runs.js";
import { evidenceLine, lessonPieces } from "../routines/text.js";
import { optionsOf } from "./options.js";
import type { RunFlags } from "./running.js";
import { type OutputFlags, print } from "./show.js";
import { tell } from "./terminal.js";
import { watching } from "./watch.js";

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
  process.exitCode = status;
}

export async function improveCommand(paths: string[], flags: RunFlags & Improving): Promise<void> {
  const options = optionsOf(paths, flags);
  await resumeImprovement(await planImprovement(flags, options), { json: flags.json, queue: options.queue });
}
