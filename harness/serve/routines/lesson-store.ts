import { randomBytes } from "node:crypto";
import { z } from "zod";
import { InputError, type Warn } from "../../../agents/errors.js";
import { type Evidence, isSettled, Lesson, type Proposal, refuseTwin } from "../../measure/improve/lessons.js";
import type { BriefLesson } from "../../measure/record/brief.js";
import type { Manifest } from "../../measure/record/manifest.js";
import type { LoadedScenario } from "../../scenario/load.js";
import { Scenario } from "../../scenario/schema.js";
import type { Store } from "../store/store.js";

export const newFolder = (): string => `lesson-${randomBytes(4).toString("hex")}`;

export function lessonsIn(store: Store): Lesson[] {
  return store
    .all<{ proposal: string; evidence: string | null }>("SELECT id, state, proposal, evidence FROM lessons ORDER BY id")
    .map(({ proposal, evidence, ...row }) =>
      Lesson.parse({ ...row, ...JSON.parse(proposal), evidence: evidence === null ? undefined : JSON.parse(evidence) }),
    );
}

export function lessonIn(store: Store, id: number): Lesson {
  const lesson = lessonsIn(store).find((each) => each.id === id);
  if (lesson) return lesson;
  throw new InputError(`There is no lesson ${id}. See: baton lesson list`);
}

/** As they were when it was proposed, whatever has become of the files. */
export function scenariosOf(store: Store, id: number): LoadedScenario[] {
  const stored = String(store.get<{ scenarios: string }>("SELECT scenarios FROM lessons WHERE id = ?", id)?.scenarios);
  const Stored = z.array(z.object({ name: z.string(), scenario: Scenario }));
  return Stored.parse(JSON.parse(stored)).map((each) => ({ ...each, warnings: [] }));
}

export function register(store: Store, proposal: Proposal, scenarios: Omit<LoadedScenario, "warnings">[]): Lesson {
  return store.change(() => {
    const row = { state: "PROPOSED", proposal: JSON.stringify(proposal), scenarios: JSON.stringify(scenarios) };
    const id = store.insert("lessons", row);
    store.log("lesson.proposed", proposal.routine, { lesson: id, text: proposal.text, metric: proposal.metric });
    return lessonIn(store, id);
  });
}

/** Changes nothing if the lesson was settled in the meantime. */
export function recordVerdict(store: Store, evidence: Evidence): Lesson {
  const { lesson: id, verdict, why } = evidence;
  return store.change(() => {
    const lesson = lessonIn(store, id);
    if (isSettled(lesson)) return lesson;
    // The gate of its twin may have ended first.
    if (evidence.complete) refuseTwin(lessonsIn(store), lesson, evidence.model);
    store.run("UPDATE lessons SET state = ?, evidence = ? WHERE id = ?", verdict, JSON.stringify(evidence), id);
    store.log("lesson.judged", lesson.routine, { lesson: id, verdict, why });
    return lessonIn(store, id);
  });
}

export function withdraw(store: Store, id: number): void {
  store.change(() => {
    const { state, routine } = lessonIn(store, id);
    if (state === "WITHDRAWN") return;
    store.run("UPDATE lessons SET state = 'WITHDRAWN' WHERE id = ?", id);
    store.log("lesson.withdrawn", routine, { lesson: id });
  });
}

/** Gives a lesson a new folder for its evidence. The runs in the old one stay, and no longer count. */
export function moveEvidence(store: Store, id: number): void {
  store.run("UPDATE lessons SET proposal = json_set(proposal, '$.folder', ?) WHERE id = ?", newFolder(), id);
}

/** A lesson is evidence about the model that it was judged with, so it reaches no other. */
export function promotedBy(
  store: Store,
  routines: readonly string[],
  roles: Manifest["roles"],
  warn?: Warn,
): BriefLesson[] {
  return lessonsIn(store).flatMap(({ id, state, routine, role, text, evidence }) => {
    if (state !== "PROMOTED" || !routines.includes(routine)) return [];
    if (evidence?.model === roles[role].model) return [{ id, role, text }];
    warn?.(
      `Lesson ${id} was promoted for ${evidence?.model}, so ${roles[role].model} does not read it. Propose it again, or withdraw it.`,
    );
    return [];
  });
}
