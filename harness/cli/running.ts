import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, type Role } from "../../agents/model.js";
import { comparisonLine, comparisonPieces } from "../output/comparison.js";
import { grouped, money, plural } from "../output/format.js";
import { comparisonJunit, runJunit } from "../output/junit.js";
import { type Piece, printable, section, toMarkdown, toTerminal } from "../output/page.js";
import { summaryPieces, verdictLine } from "../output/summary.js";
import { NOT_BUILT, viewerPage } from "../report/html.js";
import { EvalOptions, parseOptions, type ResumeOptions } from "../run/options.js";
import { pin } from "../run/pin.js";
import { type CompareOptions, FILES, readPins, type Track } from "../run/pins.js";
import { type RunResult, resume, start, tracksOf } from "../run/run.js";
import { warn, watching } from "./watch.js";

export interface OutputFlags {
  json?: boolean;
  junit?: string;
  markdown?: string;
}

export type RunFlags = OutputFlags & Record<string, unknown>;

interface Shown {
  value: { status: number };
  verdicts: string[];
  pieces: Piece[];
  junit(): string;
}

/** For commands whose output is no verdict. */
export function print(value: object, pieces: Piece[], { json }: OutputFlags): void {
  process.stdout.write(json ? `${JSON.stringify({ format: 1, ...value }, null, 2)}\n` : toTerminal(pieces));
}

function show({ value, verdicts, pieces, junit }: Shown, flags: OutputFlags): void {
  const headings = verdicts.map((heading) => ({ heading }));
  process.stdout.write(flags.json ? `${JSON.stringify(value, null, 2)}\n` : toTerminal([...pieces, ...headings]));
  process.exitCode = value.status;
  const write = (file: string | undefined, text: () => string): void => {
    if (file === undefined) return;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text());
  };
  write(flags.junit, junit);
  write(flags.markdown, () => toMarkdown([...headings.toReversed(), ...pieces]));
}

export function showRun(run: RunResult, flags: OutputFlags, more: Piece[] = []): void {
  const { comparison } = run;
  const pieces = [...summaryPieces(run), ...(comparison ? comparisonPieces(comparison) : []), ...more];
  const verdicts = [verdictLine(run), ...(comparison ? [comparisonLine(comparison)] : [])];
  // The last line is the one that is read, so a passing comparison must not cover a failed threshold.
  if (run.status !== comparison?.status) verdicts.reverse();
  show({ value: run, verdicts, pieces, junit: () => runJunit(run) }, flags);
  if (!flags.json) console.log(printable(`Run folder: ${run.dir}`));
  const report = join(run.dir, FILES.report);
  if (!flags.json && existsSync(report)) console.log(printable(`Report: ${report}`));
  if (run.next === undefined) return;
  const causes = flags.json ? [verdictLine(run), ...Object.keys(run.errors).slice(0, 1)] : [];
  const raise = run.next.endsWith(" N") ? "   (N is the new cap for the whole run)" : "";
  console.error(printable([...causes, `Nothing is lost. Go on with: ${run.next}${raise}`].join("\n")));
}

/** The library's options for these flags. */
export function optionsOf(paths: string[], flags: RunFlags): EvalOptions {
  const settings = (role: Role): unknown => ({
    maxTokens: flags[`${role}MaxTokens`],
    temperature: flags[`${role}Temperature`],
    effort: flags[`${role}Effort`],
  });
  return parseOptions(EvalOptions.strip(), {
    ...flags,
    paths,
    tags: flags.tag,
    tracks: flags.track,
    drafterSettings: settings("drafter"),
    checkerSettings: settings("checker"),
    onWarning: warn,
  });
}

async function run(tracks: Track[], options: EvalOptions, flags: RunFlags): Promise<void> {
  const pinned = await pin(tracks, options);
  if (!flags.dryRun) {
    return showRun(
      await watching(pinned.pins, Boolean(flags.json), (watch) => start(pinned, { ...options, ...watch })),
      flags,
    );
  }
  const estimate = await (await import("../run/dry-run.js")).dryRun(pinned.pins);
  const { trials, calls, tokens, cost } = estimate;
  const lines = [
    `${plural(trials, "trial")} would make ${plural(calls, "model call")}, before retries and mending.`,
    `About ${grouped(tokens.input)} tokens in and ${grouped(tokens.output)} out, before reasoning${cost === undefined ? "" : `; cost about ${money(cost)}`}.`,
  ];
  console.log(flags.json ? JSON.stringify({ format: 1, dryRun: true, ...estimate }, null, 2) : lines.join("\n"));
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
  { json, junit, markdown, ...limits }: OutputFlags & ResumeOptions,
): Promise<void> {
  const result = await watching(readPins(dir), Boolean(json), (watch) => resume(dir, { ...limits, ...watch }));
  showRun(result, { json, junit, markdown });
}

export async function replayCommand(dir: string, flags: OutputFlags): Promise<void> {
  const result = await (await import("../run/replay.js")).replay(dir);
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
  { json, junit, markdown, report, ...options }: OutputFlags & CompareOptions & { report?: string },
): Promise<void> {
  const value = await (await import("../compare/compare.js")).compare(base, candidate, options);
  const shown = {
    value,
    verdicts: [comparisonLine(value)],
    pieces: comparisonPieces(value),
    junit: () => comparisonJunit(value),
  };
  show(shown, { json, junit, markdown });
  if (report === undefined) return;
  const { readComparison } = await import("../report/comparison.js");
  const page = viewerPage({ comparison: await readComparison(value, base, candidate) });
  if (!page) throw new InputError(NOT_BUILT);
  mkdirSync(dirname(report), { recursive: true });
  writeFileSync(report, page.html);
  if (!json) console.log(printable(`Report: ${report}`));
}
