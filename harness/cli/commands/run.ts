import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../../agents/errors.js";
import { plural } from "../../format.js";
import { holdsImprovement, IMPORT_FILE, readPins } from "../../measure/record/folder.js";
import { type CompareOptions, EvalTrack } from "../../measure/record/manifest.js";
import { holdsRanking } from "../../measure/record/ranking.js";
import { readComparison } from "../../measure/report/data/comparison.js";
import { NOT_BUILT, viewerPage } from "../../measure/report/html.js";
import { comparisonLine, comparisonPieces } from "../../measure/report/text/comparison.js";
import { comparisonJunit } from "../../measure/report/text/junit.js";
import { section } from "../../measure/report/text/pieces.js";
import { baseReplies } from "../../measure/run/baseline.js";
import type { ResumeOptions, RunResult } from "../../measure/run/options.js";
import { pin, tracksOf } from "../../measure/run/prepare.js";
import { compare, replay } from "../../measure/run/replay.js";
import { startRun } from "../../measure/run/run.js";
import { resume, SERVICES } from "../../runs.js";
import { withDefaults } from "../defaults.js";
import {
  collect,
  count,
  named,
  oneOf,
  rare,
  whole,
  withGate,
  withHelpAll,
  withLimits,
  withModels,
  withOutput,
  withVerdict,
} from "../flags.js";
import { checkOutput, type OutputFlags, reporting, show, showEstimate, showRun, writeOutput } from "../show.js";
import { say } from "../terminal.js";
import { optionsOf, watching } from "../watch.js";

export type RunFlags = OutputFlags & Record<string, unknown>;

async function run(command: "eval" | "rehearse", paths: string[], flags: RunFlags): Promise<void> {
  await reporting(flags.dryRun ? {} : flags, async () => {
    const options = optionsOf(...(await withDefaults(command, paths, flags)));
    const pinned = await pin(command === "eval" ? tracksOf(options) : ["rehearsal"], options);
    if (flags.dryRun) {
      const { dryRun } = await import("../../measure/run/dry-run.js");
      return showEstimate(await dryRun(pinned.pins, baseReplies(pinned.dir, pinned.pins)), flags);
    }
    const start = (watch: ResumeOptions): Promise<RunResult> => startRun(pinned, { ...options, ...watch }, SERVICES);
    showRun(await watching(pinned.pins, Boolean(flags.json), start), flags);
  });
}

async function resumeCommand(
  dir: string,
  { json, junit, markdown, details, ...limits }: OutputFlags & ResumeOptions,
): Promise<void> {
  if (holdsRanking(dir)) return (await import("./rank.js")).resumeRankingCommand(dir, { json, ...limits });
  if (holdsImprovement(dir)) return (await import("./improve.js")).resumeImprovement(dir, { json, ...limits });
  await reporting({ junit, markdown }, async () => {
    const result = await watching(readPins(dir), Boolean(json), (watch) => resume(dir, { ...limits, ...watch }));
    if (!existsSync(join(dir, IMPORT_FILE))) return showRun(result, { json, junit, markdown, details });
    const { finishImport } = await import("./import.js");
    const { readPlan } = await import("../../author/draft/plan.js");
    finishImport(readPlan(dir), result);
  });
}

async function replayCommand(dir: string, flags: OutputFlags): Promise<void> {
  const result = await replay(dir);
  const { differingRequests, differences, changedMetrics } = result.replay;
  const heading = `Today's code would send ${plural(differingRequests, "request")} differently; the recorded replies were scored`;
  const listed = differences.slice(0, 5).map(({ trial, step, why }) => `${trial}, step ${step}: ${why}`);
  const same =
    changedMetrics.length === 0
      ? "The figures are those recorded."
      : `Today's code counts these otherwise: ${changedMetrics.join(", ")}.`;
  showRun(result, flags, [
    ...section(heading, differences, { list: listed }),
    { heading: `Replayed with no model. ${same}` },
  ]);
}

async function compareCommand(
  base: string,
  candidate: string,
  { json, junit, markdown, report, details, ...options }: OutputFlags & CompareOptions & { report?: string },
): Promise<void> {
  checkOutput("--report", report);
  await reporting({ junit, markdown }, async () => {
    const value = await compare(base, candidate, options);
    const shown = {
      value,
      verdict: comparisonLine(value),
      first: true,
      pieces: comparisonPieces(value),
      short: comparisonPieces(value, false),
      junit: () => comparisonJunit(value),
    };
    show(shown, { json, junit, markdown, details });
    if (report === undefined) return;
    const page = viewerPage({ comparison: await readComparison(value, base, candidate) });
    if (!page) throw new InputError(NOT_BUILT);
    writeOutput("--report", report, () => page.html);
    if (!json) say(`Report: ${report}`);
  });
}

export function withTrials(added: Command): Command {
  return added
    .option("--tag <tag>", "only scenarios with this tag (repeatable)", collect)
    .option("--repeat <n>", "fresh calls for each trial (default: 1)", count)
    .option("--dry-run", "count the calls and tokens, and make none");
}

function withRun(added: Command): Command {
  for (const addFlags of [withTrials, withModels, withLimits, withGate, withOutput]) addFlags(added);
  added.option("--out <dir>", "the run's folder (default: transcripts/<run id>)");
  return withHelpAll(added);
}

export function declare(program: Command): void {
  const rehearse = named(program, "rehearse", "rehearse --drafter openai:my-model --checker openai:my-model");
  rehearse.option("--wire", "play it through the room server and the Switch client, over sockets");
  withRun(rehearse).action((paths: string[], flags: RunFlags) => run("rehearse", paths, flags));

  const evaluate = named(program, "eval", "eval --tag test --track detection --checker openai:my-model")
    .addOption(oneOf("--track <track>", "only this track (repeatable)", EvalTrack.options))
    .option("--plant", "also plant faults in the tickets of clean reviews")
    .addOption(rare("--seed <n>", "for the plants, and the order of --stop-early (default: 1)").argParser(whole));
  withRun(evaluate).action((paths: string[], flags: RunFlags) => run("eval", paths, flags));

  withOutput(withVerdict(named(program, "compare", "compare transcripts/before transcripts/after")))
    .option("--report <file>", "write the comparison as one HTML page")
    .action(compareCommand);
  withHelpAll(withOutput(withLimits(named(program, "resume", "resume transcripts/nightly --max-calls 2000")))).action(
    resumeCommand,
  );
  named(program, "replay", "replay transcripts/nightly")
    .option("--json", "print one JSON object")
    .option("--details", "also print the rates by kind of fault and by tag")
    .action(replayCommand);
}
