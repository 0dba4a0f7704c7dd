import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../agents/errors.js";
import { jsonText } from "../files.js";
import { grouped, money, plural } from "../format.js";
import { Damaged, FILES, holdsRun } from "../measure/record/folder.js";
import type { RunOutcome } from "../measure/record/outcome.js";
import { comparisonLine, comparisonPieces } from "../measure/report/text/comparison.js";
import { outcomeJunit, runJunit } from "../measure/report/text/junit.js";
import { listed, type Piece, toMarkdown, toTerminal } from "../measure/report/text/pieces.js";
import { gatePieces, summaryPieces } from "../measure/report/text/summary.js";
import type { Estimate } from "../measure/run/dry-run.js";
import { RunBroken, type RunResult } from "../measure/run/options.js";
import { endWith, io, say, tell } from "./terminal.js";

export interface OutputFlags {
  json?: boolean;
  details?: boolean;
  junit?: string;
  markdown?: string;
}

interface Shown {
  value: { status: number };
  verdict: string;
  /** The terminal gets the verdict before the rest. */
  first?: boolean;
  pieces: Piece[];
  /** What the terminal gets in place of `pieces`, unless details are asked for. */
  short?: Piece[];
  junit(): string;
}

/** For commands whose output is no verdict. */
export function print(value: object, pieces: Piece[], { json }: OutputFlags): void {
  io().stdout.write(json ? jsonText({ format: 1, ...value }) : toTerminal(pieces));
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

export function show(shown: Shown, flags: OutputFlags): void {
  const { value, verdict: heading, first, pieces, short = pieces, junit } = shown;
  const body = flags.details ? pieces : short;
  io().stdout.write(flags.json ? jsonText(value) : toTerminal(first ? [{ heading }, ...body] : [...body, { heading }]));
  endWith(value.status);
  writeOutput("--junit", flags.junit, junit);
  writeOutput("--markdown", flags.markdown, () => toMarkdown([{ heading }, ...pieces]));
}

const stateOf = (error: unknown): RunOutcome["state"] =>
  error instanceof Damaged ? "damaged" : error instanceof InputError ? "not started" : "errored";

const UNENDED: RunOutcome = { state: "killed", cause: "No verdict: the run has not ended, or its process was killed." };

/** Runs a command so that its JUnit and Markdown files tell how it ended, and never show an earlier run's success. */
export async function reporting({ junit, markdown }: OutputFlags, work: () => Promise<void>): Promise<void> {
  checkOutput("--junit", junit);
  checkOutput("--markdown", markdown);
  const write = (outcome: RunOutcome, result?: RunResult): void => {
    // A pipe or a terminal cannot be written over.
    const kept = (file: string | undefined): string | undefined =>
      outcome !== UNENDED || (file && statSync(file, { throwIfNoEntry: false })?.isFile() !== false) ? file : undefined;
    writeOutput("--junit", kept(junit), () => (result ? runJunit(result) : outcomeJunit(outcome)));
    writeOutput("--markdown", kept(markdown), () => toMarkdown([{ heading: outcome.cause }]));
  };
  write(UNENDED);
  try {
    await work();
  } catch (error) {
    if (error instanceof RunBroken) write(error.result.outcome, error.result);
    else write({ state: stateOf(error), cause: (error as Error).message });
    throw error;
  }
}

export function showRun(run: RunResult, flags: OutputFlags, more: Piece[] = []): void {
  const { comparison } = run;
  const pieces = [...(comparison ? comparisonPieces(comparison) : []), ...summaryPieces(run), ...more];
  const decided = comparison?.status === run.status && comparison;
  const own = decided ? [...gatePieces(run), ...listed("Warnings", run.warnings)] : summaryPieces(run, false);
  const short = [...(comparison ? comparisonPieces(comparison, false) : []), ...own, ...more];
  // There is one verdict, so a comparison that passes cannot cover a failed threshold.
  const verdict = decided ? comparisonLine(decided) : run.outcome.cause;
  show({ value: run, verdict, first: Boolean(comparison), pieces, short, junit: () => runJunit(run) }, flags);
  if (!flags.json) say(`Run folder: ${run.dir}`);
  const report = join(run.dir, FILES.report);
  if (!flags.json && existsSync(report)) say(`Report: ${report}`);
  if (run.next === undefined) return;
  const causes = flags.json ? [run.outcome.cause] : [];
  const raise = run.next.endsWith(" N") ? "   (N is the new cap for the whole run)" : "";
  tell(...causes, `Nothing is lost. Go on with: ${run.next}${raise}`);
}

/** Refuses a place that cannot take a report, or where one would destroy a run's evidence. */
export function checkOutput(flag: string, file: string | undefined): void {
  if (file === undefined) return;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory() || /[/\\]$/.test(file))
    throw new InputError(`${flag} ${file}: This is a folder. Name a file.`);
  const real = stats?.isFile() ? realpathSync(file) : file;
  const dir = dirname(real);
  const own = holdsRun(dir) && Object.values<string>(FILES).includes(basename(real));
  if (own || (basename(dir) === "pins" && holdsRun(dirname(dir))))
    throw new InputError(`${flag} ${file}: This file belongs to a run, and Baton never overwrites one. Name another.`);
}

export function writeOutput(flag: string, file: string | undefined, text: () => string): void {
  if (file === undefined) return;
  checkOutput(flag, file);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text());
}
