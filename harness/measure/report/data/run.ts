import type { Comparison } from "../../record/comparison.js";
import type { Manifest } from "../../record/manifest.js";
import type { RunOutcome } from "../../record/outcome.js";
import type { Ranking } from "../../record/ranking.js";
import type { Metrics, Summary } from "../../record/summary.js";
import { mustLines, spendLine, thresholdLines } from "../text/summary.js";
import type { Collector } from "./collector.js";
import { type Details, detailsOf } from "./detail.js";
import type { Marks } from "./moments.js";
import { type PackedRows, packRows } from "./rows.js";

/** The overview's data. Sentences are the command line's own, so both say the same. */
export interface RunView {
  manifest: Manifest;
  summary: Omit<Summary, "checked">;
  verdict: string;
  spend: Record<string, string>;
  thresholds: string[];
  marks: Marks["listed"];
}

export interface Progress {
  /** Trials that errored before a resume are to do again, and so have not ended. */
  ended: number;
  errored: number;
  /** Trials that wait for a model's reply. */
  asking: number;
}

/** A run as the server has read it so far. */
export interface ServedRun extends RunView {
  id: string;
  running: boolean;
  progress: Progress;
  /** Its folder, as the one who started the server would type it. */
  folder: string;
  /** The number of lines read from the record. It grows whenever there is more to see. */
  seq: number;
  /** The id of its `--baseline`, if that is served too. */
  baseline?: string | undefined;
}

export interface RunEntry {
  /** Its folder, from the root. */
  id: string;
  /** `stopped` has no verdict, and `damaged` cannot be read. */
  state: "running" | "done" | "failed" | "stopped" | "damaged";
  /** The same, in full. */
  outcome: RunOutcome;
  /** The outcome's cause. */
  verdict?: string;
  /** The name that comparisons know it by. */
  run?: string;
  started?: string;
  tracks?: string[];
  models?: Record<string, string>;
  /** The id of its `--baseline`, if that is served too. */
  baseline?: string | undefined;
  /** The headline ones, the planted faults flagged, and false alarms. */
  metrics?: Metrics;
  /** The same over the scenarios tagged `test`, where it has any. */
  heldOut?: Metrics;
  /** Its rates lack some of its trials. */
  partial?: boolean;
  /** Each model's calls, tokens, cost and latency. */
  spend?: Record<string, string>;
}

export interface ComparisonView {
  comparison: Comparison;
  line: string;
  /** Rows of what, base, candidate and change. */
  spend: string[][];
  /** The trials of the first things that were broken, and of the first that were fixed. */
  base: Details;
  candidate: Details;
  /** The ids of the runs that are served. */
  ids?: { base?: string | undefined; candidate: string };
  /** A run is still going, so the comparison will change. */
  running?: boolean;
}

export interface RankingView {
  ranking: Ranking;
  /** The address of each row's report. */
  links: string[];
}

/** What a report file holds. */
export interface ReportData {
  run?: { view: RunView; rows: PackedRows; details: Details };
  comparison?: ComparisonView | undefined;
  ranking?: RankingView;
}

export const spendLines = ({ roles }: Pick<Summary, "roles">): Record<string, string> =>
  Object.fromEntries(Object.entries(roles).map(([role, { spend }]) => [role, spendLine(spend)]));

export function runViewOf({ pins: { manifest }, marks }: Collector, whole: Summary): RunView {
  const { checked: _, ...summary } = whole;
  return {
    manifest,
    summary,
    verdict: whole.outcome.cause,
    spend: spendLines(summary),
    thresholds: [...mustLines(summary), ...thresholdLines(summary)],
    marks: marks.listed,
  };
}

export function reportOf(collector: Collector, summary: Summary): ReportData {
  const details = detailsOf(collector.kept(), collector.pins.scenarios);
  return { run: { view: runViewOf(collector, summary), rows: packRows(collector.rows()), details } };
}
