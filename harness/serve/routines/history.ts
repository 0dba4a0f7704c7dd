import { join } from "node:path";
import { z } from "zod";
import { holdsRun } from "../../measure/record/folder.js";
import { RunOutcome } from "../../measure/record/outcome.js";
import { isUnderWay } from "../../measure/record/states.js";
import { Metrics } from "../../measure/record/summary.js";
import { glanceAt } from "../../measure/report/data/followed-run.js";
import type { Store } from "../store/store.js";
import type { Config } from "./config.js";

const MAX_EVENTS = 1000;

export const RoutineRun = z.object({
  /** When it ended or, if no end is recorded, when it began. In milliseconds. */
  at: z.number(),
  /** Its id, and its folder's name among the runs. It is empty if the run's inputs could not be read. */
  run: z.string().default(""),
  status: z.number().default(3),
  outcome: RunOutcome,
  stopped: z.string().optional(),
  /** Against the routine's baseline. */
  verdict: z.string().optional(),
  models: z.record(z.string(), z.string()).default({}),
  /** Empty while trials are errored or unfinished. */
  metrics: Metrics.default({}),
  /** The metrics that it was judged on. */
  gated: z.array(z.string()).default([]),
});
export type RoutineRun = z.infer<typeof RoutineRun>;

const Logged = RoutineRun.partial({ outcome: true });

/** The first release logged an end without its outcome. */
function outcomeIn({ status, verdict, stopped }: z.infer<typeof Logged>): RunOutcome {
  const cause = stopped ?? (verdict ? `It is ${verdict} against its baseline.` : `Its exit status was ${status}.`);
  if (verdict === "regressed") return { state: "regressed", cause };
  if (status === 1) return { state: "failed", cause };
  if (status === 0) return { state: "passed", cause };
  if (verdict) return { state: "undetermined", cause };
  return { state: stopped ? "stopped" : "errored", cause };
}

function outcomeOnDisk(dir: string): RunOutcome | undefined {
  try {
    return holdsRun(dir) ? glanceAt(dir).summary.outcome : undefined;
  } catch (error) {
    return { state: "damaged", cause: (error as Error).message };
  }
}

/** A routine's runs in the order that they began. A killed run logs no end, so its folder is asked. */
export function historyOf(store: Store, config: Config, name: string): Record<"runs" | "live", RoutineRun[]> {
  const sql = `SELECT seq, at, type, detail FROM events WHERE subject = ?
    AND type IN ('run.refused', 'run.started', 'run.recovered', 'run.ended') ORDER BY seq DESC LIMIT ?`;
  const events = store.all<{ seq: number; at: number; type: string; detail: string }>(sql, name, MAX_EVENTS);
  // A run that was resumed has several, and its last one counts.
  const latest = new Map(
    events.reverse().map(({ seq, at, type, detail }) => {
      const logged = Logged.parse({ at, ...JSON.parse(detail) });
      return [logged.run || seq, { logged, ended: type === "run.ended" || type === "run.refused" }];
    }),
  );
  const all = [...latest.values()].map(({ logged, ended }, index): RoutineRun => {
    const asked = logged.run !== "" && (!ended || index === latest.size - 1);
    const found = asked ? outcomeOnDisk(join(config.runs, logged.run)) : undefined;
    const gone: RunOutcome = { state: "killed", cause: "It recorded no end, and its folder is gone." };
    if (!ended) return { ...logged, outcome: found ?? gone };
    if (found?.state === "damaged") return { ...logged, status: 3, outcome: found };
    return { ...logged, outcome: logged.outcome ?? outcomeIn(logged) };
  });
  return {
    runs: all.filter(({ outcome }) => !isUnderWay(outcome)),
    live: all.filter(({ outcome }) => isUnderWay(outcome)),
  };
}
