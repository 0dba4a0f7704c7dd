import type { Details } from "../report/data/detail.js";
import type { Query, Row, RowPage } from "../report/data/rows.js";
import type { ComparisonView, RunView, ServedRun } from "../report/data/run.js";

/** One run, from a report's own data or from the server. The views cannot tell which. */
export interface Source {
  run: RunView & Partial<ServedRun>;
  trials(query: Query): Promise<RowPage>;
  /** Trials that the source leaves out are not in it. */
  details(trial: string): Promise<Details>;
  /** The trial whose detail stands for a row: its own, a repeat's that went alike, or none. Without this, its own. */
  shownFor?(row: Row): string | undefined;
  /** The run's folder, as far as the page knows it. */
  folder: string;
  /** What it leaves out, in words. */
  omitted?: string | undefined;
  /** Against the run's baseline. */
  comparison?: ComparisonView | undefined;
  /** The address of the evidence bundle. */
  bundle?: string;
}
