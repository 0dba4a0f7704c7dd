import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../agents/errors.js";
import { plural } from "../format.js";
import { resume, SERVICES } from "../library.js";
import { readPins } from "../record/folder.js";
import type { CompareOptions, Track } from "../record/manifest.js";
import { holdsRanking } from "../record/ranking.js";
import { readComparison } from "../report/data/comparison.js";
import { NOT_BUILT, viewerPage } from "../report/html.js";
import { comparisonLine, comparisonPieces } from "../report/text/comparison.js";
import { comparisonJunit } from "../report/text/junit.js";
import { section } from "../report/text/pieces.js";
import { compare } from "../run/compare-folders.js";
import type { EvalOptions, ResumeOptions } from "../run/options.js";
import { pin, tracksOf } from "../run/prepare.js";
import { replay } from "../run/replay.js";
import { startRun } from "../run/run.js";
import { optionsOf } from "./options.js";
import { type OutputFlags, show, showEstimate, showRun } from "./show.js";
import { say } from "./terminal.js";
import { watching } from "./watch.js";

export type RunFlags = OutputFlags & Record<string, unknown>;

async function run(tracks: Track[], options: EvalOptions, flags: RunFlags): Promise<void> {
  const pinned = await pin(tracks, options);
  if (!flags.dryRun) {
    return showRun(
      await watching(pinned.pins, Boolean(flags.json), (watch) => startRun(pinned, { ...options, ...watch }, SERVICES)),
      flags,
    );
  }
  showEstimate(await (await import("../run/dry-run.js")).dryRun(pinned.pins), flags);
}

export function rehearseCommand(paths: string[], flags: RunFlags): Promise<void> {
  return run(["rehearsal"], optionsOf(paths, flags), flags);
}

export function evalCommand(paths: string[], flags: RunFlags): Promise<void> {
  const options = optionsOf(paths, flags);
  return run(tracksOf(options), options, flags);
}

export async function resumeCommand(
  dir: string,
  { json, junit, markdown, details, ...limits }: OutputFlags & ResumeOptions,
): Promise<void> {
  if (holdsRanking(dir)) return (await import("./rank.js")).resumeRankingCommand(dir, { json, ...limits });
  const result = await watching(readPins(dir), Boolean(json), (watch) => resume(dir, { ...limits, ...watch }));
  showRun(result, { json, junit, markdown, details });
}

export async function replayCommand(dir: string, flags: OutputFlags): Promise<void> {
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

export async function compareCommand(
  base: string,
  candidate: string,
  { json, junit, markdown, report, details: _, ...options }: OutputFlags & CompareOptions & { report?: string },
): Promise<void> {
  const value = await compare(base, candidate, options);
  const shown = {
    value,
    verdicts: [comparisonLine(value)],
    pieces: comparisonPieces(value),
    junit: () => comparisonJunit(value),
  };
  show(shown, { json, junit, markdown });
  if (report === undefined) return;
  const page = viewerPage({ comparison: await readComparison(value, base, candidate) });
  if (!page) throw new InputError(NOT_BUILT);
  mkdirSync(dirname(report), { recursive: true });
  writeFileSync(report, page.html);
  if (!json) say(`Report: ${report}`);
}
