import { join } from "node:path";
import type { Advisory } from "../record/brief.js";
import { writersOf } from "../record/lock.js";
import type { Store, StoreEvent } from "../store/store.js";
import { liveAdvisories } from "./advisories.js";
import type { Config, Routine } from "./config.js";
import { historyOf, type RoutineRun } from "./history.js";
import { type LeaseRow, leasesIn } from "./leases.js";
import { ARMS, holdsRun } from "./lesson-runs.js";
import { lessonsIn } from "./lesson-store.js";
import type { Lesson } from "./lessons.js";
import { isUnderWay, nextSlot } from "./schedule.js";

const MAX_EVENTS = 100;

export interface RoutineView extends Pick<Routine, "objective" | "schedule"> {
  name: string;
  next: number | undefined;
  underWay: boolean;
  /** Those that have ended, oldest first. */
  runs: RoutineRun[];
  /** Those that are running or waiting. */
  live: RoutineRun[];
}

export interface LessonView extends Lesson {
  /** Its gate is under way. */
  gating: boolean;
}

export interface RoutinesView {
  routines: RoutineView[];
  leases: LeaseRow[];
  advisories: Advisory[];
  /** A lesson's runs are `FOLDER/without` and `FOLDER/with`. */
  lessons: LessonView[];
  /** The newest changes to the store, oldest first. */
  events: StoreEvent[];
}

export function routinesViewOf(store: Store, config: Config): RoutinesView {
  return {
    routines: Object.entries(config.routines).map(([name, routine]) => ({
      name,
      objective: routine.objective,
      schedule: routine.schedule,
      next: nextSlot(routine, store.now()),
      underWay: isUnderWay(store, name),
      ...historyOf(store, config, name),
    })),
    leases: leasesIn(store),
    advisories: liveAdvisories(store),
    lessons: lessonsIn(store).map((lesson) => {
      const arms = ARMS.map((arm) => join(config.runs, lesson.folder, arm)).filter(holdsRun);
      return { ...lesson, gating: arms.some((dir) => writersOf(dir).length > 0) };
    }),
    events: store.events(MAX_EVENTS),
  };
}
