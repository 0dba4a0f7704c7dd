import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { jsonText } from "../files.js";
import { grouped, money, plural } from "../format.js";
import { FILES } from "../record/folder.js";
import { comparisonLine, comparisonPieces } from "../report/text/comparison.js";
import { runJunit } from "../report/text/junit.js";
import { type Piece, toMarkdown, toTerminal } from "../report/text/pieces.js";
import { summaryPieces, verdictLine } from "../report/text/summary.js";
import type { Estimate } from "../run/dry-run.js";
import type { RunResult } from "../run/result.js";
import { say, tell } from "./terminal.js";

export interface OutputFlags {
  json?: boolean;
  details?: boolean;
  junit?: string;
  markdown?: string;
}

interface Shown {
  value: { status: number };
  verdicts: string[];
  pieces: Piece[];
  /** What the terminal gets in place of `pieces`, unless details are asked for. */
  brief?: Piece[];
  junit(): string;
}

/** For commands whose output is no verdict. */
export function print(value: object, pieces: Piece[], { json }: OutputFlags): void {
  process.stdout.write(json ? jsonText({ format: 1, ...value }) : toTerminal(pieces));
}

export function showEstimate(estimate: Estimate, flags: OutputFlags): void {
  const { trials, calls, tokens, cost } = estimate;
  const priced = cost === undefined ? "" : `; cost about ${money(cost)}`;
  const pieces = [
    { text: `${plural(trials, "trial")} would make ${plural(calls, "model call")}, before retries and mending.` },
    { text: `About ${grouped(tokens.input)} tokens in and ${grouped(tokens.output)} out, before reasoning${priced}.` },
  ];
  print({ dryRun: true, ...estimate }, pieces, flags);
}

export function show({ value, verdicts, pieces, brief = pieces, junit }: Shown, flags: OutputFlags): void {
  const headings = verdicts.map((heading) => ({ heading }));
  process.stdout.write(flags.json ? jsonText(value) : toTerminal([...(flags.details ? pieces : brief), ...headings]));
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
  const after = [...(comparison ? comparisonPieces(comparison) : []), ...more];
  const [pieces, brief] = [
    [...summaryPieces(run), ...after],
    [...summaryPieces(run, false), ...after],
  ];
  const verdicts = [verdictLine(run), ...(comparison ? [comparisonLine(comparison)] : [])];
  // The last line is the one that is read, so a passing comparison must not cover a failed threshold.
  if (run.status !== comparison?.status) verdicts.reverse();
  show({ value: run, verdicts, pieces, brief, junit: () => runJunit(run) }, flags);
  if (!flags.json) say(`Run folder: ${run.dir}`);
  const report = join(run.dir, FILES.report);
  if (!flags.json && existsSync(report)) say(`Report: ${report}`);
  if (run.next === undefined) return;
  const causes = flags.json ? [verdictLine(run), ...Object.keys(run.errors).slice(0, 1)] : [];
  const raise = run.next.endsWith(" N") ? "   (N is the new cap for the whole run)" : "";
  tell(...causes, `Nothing is lost. Go on with: ${run.next}${raise}`);
}
