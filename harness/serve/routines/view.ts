import { join } from "node:path";
import { Cron } from "croner";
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
import { ownScope } from "./routine.js";

function nextSlot({ schedule }: Routine, after: number): number | undefined {
  return schedule && new Cron(schedule.cron, { timezone: schedule.zone }).nextRun(new Date(after))?.getTime();
}

export const isUnderWay = (store: Store, name: string): boolean =>
  leasesIn(store).some(({ scope }) => scope === ownScope(name));

/** Says which routines this process is to fire. Slots that passed while no server was up are not made up for. */
export class Schedule {
  private readonly slots = new Map<string, number | undefined>();

  constructor(
    private readonly store: Store,
    private readonly config: Config,
  ) {
    for (const [name, routine] of Object.entries(config.routines)) this.slots.set(name, nextSlot(routine, store.now()));
  }

  /** However many slots a routine has missed since the last call, it is due once. */
  due(): string[] {
    const now = this.store.now();
    return Object.entries(this.config.routines).flatMap(([name, routine]) => {
      const slot = this.slots.get(name);
      if (slot === undefined || slot > now) return [];
      this.slots.set(name, nextSlot(routine, now));
      return this.claim(name, slot) ? [name] : [];
    });
  }

  /** Of several servers, the first to write a slot has it. */
  private claim(name: string, slot: number): boolean {
    const { store } = this;
    return store.change(() => {
      if (store.get("SELECT 1 FROM firings WHERE routine = ? AND slot >= ?", name, slot)) return false;
      store.run("INSERT INTO firings (routine, slot) VALUES (?, ?)", name, slot);
      const free = !isUnderWay(store, name);
      store.log(free ? "routine.fired" : "routine.skipped", name, { slot });
      return free;
    });
  }
}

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

export function lessonPieces({
  id,
  state,
  role,
  routine,
  text,
  draftedBy,
  metric,
  scenarios,
  evidence,
}: Lesson): Piece[] {
  const { change, model, why, earlierTries } = evidence ?? {};
  const list = [
    `"${text}"${draftedBy ? ` (drafted by ${draftedBy})` : ""}`,
    `For the ${role}${routine && ` of ${routine}`}, judged by ${metric} on ${plural(scenarios.length, "scenario")}.`,
    ...(change
      ? [
          `${model}: ${percent(change.base)} without it, ${percent(change.candidate)} with it: ${signedPoints(change.delta)} points (${signedPoints(change.low)} to ${signedPoints(change.high)}).`,
        ]
      : []),
    ...(evidence ? [`${why} Earlier tries on these scenarios: ${earlierTries}.`] : []),
  ];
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
