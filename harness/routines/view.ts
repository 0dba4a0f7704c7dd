import { z } from "zod";
import type { Advisory } from "../record/brief.js";
import { Metrics } from "../record/summary.js";
import type { Store, StoreEvent } from "../store/store.js";
import { liveAdvisories } from "./advisories.js";
import type { Config, Routine } from "./config.js";
import { type LeaseRow, leasesIn } from "./leases.js";
import { type Lesson, lessonsIn } from "./lessons.js";
import { isUnderWay, nextSlot } from "./schedule.js";

const MAX_RUNS = 400;
const MAX_EVENTS = 100;

export const RoutineRun = z.object({
  /** When it ended, in milliseconds. */
  at: z.number(),
  /** Its id, and its folder's name among the runs. */
  run: z.string(),
  status: z.number(),
  stopped: z.string().optional(),
  /** Against the routine's baseline. */
  verdict: z.string().optional(),
  models: z.record(z.string(), z.string()),
  /** Empty while trials are errored or unfinished. */
  metrics: Metrics,
});
export type RoutineRun = z.infer<typeof RoutineRun>;

export interface RoutineView extends Pick<Routine, "objective" | "schedule"> {
  name: string;
  next: number | undefined;
  underWay: boolean;
  /** Oldest first. */
  runs: RoutineRun[];
}

export interface RoutinesView {
  routines: RoutineView[];
  leases: LeaseRow[];
  advisories: Advisory[];
  /** A lesson's runs are `FOLDER/without` and `FOLDER/with`. */
  lessons: Lesson[];
  /** The newest changes to the store, oldest first. */
  events: StoreEvent[];
}

function runsOf(store: Store, name: string): RoutineRun[] {
  const sql = "SELECT at, detail FROM events WHERE type = 'run.ended' AND subject = ? ORDER BY seq DESC LIMIT ?";
  const ends = store
    .all<{ at: number; detail: string }>(sql, name, MAX_RUNS)
    .map(({ at, detail }) => RoutineRun.parse({ at, ...JSON.parse(detail) }));
  // A run that was resumed ended more than once.
  return ends.filter(({ run }, at) => ends.findIndex((each) => each.run === run) === at).reverse();
}

export function routinesViewOf(store: Store, config: Config): RoutinesView {
  return {
    routines: Object.entries(config.routines).map(([name, routine]) => ({
      name,
      objective: routine.objective,
      schedule: routine.schedule,
      next: nextSlot(routine, store.now()),
      underWay: isUnderWay(store, name),
      runs: runsOf(store, name),
    })),
    leases: leasesIn(store),
    advisories: liveAdvisories(store),
    lessons: lessonsIn(store),
    events: store.events(MAX_EVENTS),
  };
}
