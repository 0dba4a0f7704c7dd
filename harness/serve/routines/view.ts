import { join } from "node:path";
import { RULES } from "../../../agents/providers/index.js";
import { shellWord } from "../../../agents/shell.js";
import { percent, plural, signedPoints, utcMinute } from "../../format.js";
import { ARMS } from "../../measure/improve/judge.js";
import type { Lesson } from "../../measure/improve/lessons.js";
import type { Advisory } from "../../measure/record/brief.js";
import { holdsRun, writersOf } from "../../measure/record/folder.js";
import { isResumable } from "../../measure/record/states.js";
import { type Piece, section } from "../../measure/report/text/pieces.js";
import type { Store, StoreEvent } from "../store/store.js";
import { liveAdvisories } from "./advisories.js";
import type { Config, Routine } from "./config.js";
import { historyOf, type RoutineRun } from "./history.js";
import { type LeaseRow, leasesIn } from "./leases.js";
import { lessonsIn } from "./lesson-store.js";
import { isUnderWay, nextSlot } from "./routine.js";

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
  /** It is promoted, but for a model that its routine no longer has. */
  unread: boolean;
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
      const model = config.routines[lesson.routine]?.run[lesson.role]?.model ?? RULES;
      const unread = lesson.state === "PROMOTED" && lesson.evidence?.model !== model;
      return { ...lesson, unread, gating: arms.some((dir) => writersOf(dir).length > 0) };
    }),
    events: store.events(MAX_EVENTS),
  };
}

export function advisoryPieces(advisories: readonly Advisory[]): Piece[] {
  const list = advisories.map(
    ({ id, topic, severity, text, publisher, provenance, expires }) =>
      `${id}. [${topic}, ${severity}] "${text}" from ${publisher} (${provenance}), until ${utcMinute(expires)}`,
  );
  return section("Advisories", list, { list });
}

export function lessonPieces(lesson: Lesson): Piece[] {
  const { id, state, role, routine, text, draftedBy, metric, scenarios, evidence } = lesson;
  const list = [
    `"${text}"${draftedBy ? ` (drafted by ${draftedBy})` : ""}`,
    `For the ${role}${routine && ` of ${routine}`}, judged by ${metric} on ${plural(scenarios.length, "scenario")}.`,
  ];
  if (evidence?.change) {
    const { base, candidate, delta, low, high } = evidence.change;
    const change = `${signedPoints(delta)} points (${signedPoints(low)} to ${signedPoints(high)})`;
    list.push(`${evidence.model}: ${percent(base)} without it, ${percent(candidate)} with it: ${change}.`);
  }
  if (evidence) list.push(`${evidence.why} Earlier tries on these scenarios: ${evidence.earlierTries}.`);
  return [{ heading: `Lesson${routine && ` ${id}`}: ${state}` }, { list }];
}

export const evidenceLine = (dir: string): string =>
  `Evidence: baton compare ${ARMS.map((arm) => shellWord(join(dir, arm))).join(" ")}`;

/** `runsDir` is the folder of the routines' runs. */
export function routinePieces({ routines, leases, advisories }: RoutinesView, runsDir: string): Piece[] {
  const cards = routines.flatMap(({ name, next, runs, live }): Piece[] => {
    const lines = [...runs.slice(-1), ...live].flatMap(({ at, run, outcome }) => [
      `${outcome.state}, ${utcMinute(at)}${run && `, run ${run}`}`,
      outcome.cause,
      ...(run && isResumable(outcome)
        ? [`Go on with: baton resume ${shellWord(join(runsDir, run))}${outcome.raise ? ` ${outcome.raise} N` : ""}`]
        : []),
    ]);
    const slot = next === undefined ? "It has no schedule." : `Next, under baton serve: ${utcMinute(next)}`;
    return [{ heading: `${name} · ${lines[0] ?? "no run yet"}` }, { list: [...lines.slice(1), slot] }];
  });
  const held = leases.map(({ scope, state, holder }) => [scope, state, holder]);
  return [
    ...cards,
    ...section("Leases", held, { table: [["Scope", "State", "Holder"], ...held] }),
    ...advisoryPieces(advisories),
  ];
}
