import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { Role } from "../../agents/model.js";
import { hashOf } from "../hash.js";
import { type BriefLesson, LessonVerdict } from "../record/brief.js";
import type { Pins } from "../record/manifest.js";
import type { LoadedScenario } from "../scenario/load.js";
import { Scenario } from "../scenario/schema.js";
import type { Store } from "../store/store.js";

export const MAX_LESSON_LENGTH = 600;

/** All that is fixed before any comparison. */
export const Proposal = z.object({
  routine: z.string(),
  role: Role,
  text: z.string(),
  /** The model that wrote the text, if one did. */
  draftedBy: z.string().optional(),
  metric: z.string(),
  /** The ids of the runs that it came from. */
  from: z.array(z.string()),
  /** The content hashes of the scenarios that it is tried on. */
  scenarios: z.array(z.string()),
  /** Of its evidence, within the runs' folder. */
  folder: z.string(),
});
export type Proposal = z.infer<typeof Proposal>;

export const Evidence = LessonVerdict.extend({
  /** Only a verdict on complete evidence is final. */
  complete: z.boolean(),
  model: z.string().optional(),
  change: z
    .object({ base: z.number(), candidate: z.number(), delta: z.number(), low: z.number(), high: z.number() })
    .optional(),
});
export type Evidence = z.infer<typeof Evidence>;

export const Lesson = Proposal.extend({
  id: z.number(),
  state: z.enum(["PROPOSED", ...LessonVerdict.shape.verdict.options, "WITHDRAWN"]),
  evidence: Evidence.optional(),
});
export type Lesson = z.infer<typeof Lesson>;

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

/** The other lessons that have been through the gate on any of these scenarios. */
export function triesOn(store: Store, { scenarios, folder }: Proposal): Lesson[] {
  const own = new Set(scenarios);
  return lessonsIn(store).filter(
    (other) => other.folder !== folder && other.evidence && other.scenarios.some((hash) => own.has(hash)),
  );
}

export function register(store: Store, proposal: Proposal, scenarios: Omit<LoadedScenario, "warnings">[]): Lesson {
  return store.change(() => {
    const sql = "INSERT INTO lessons (state, proposal, scenarios) VALUES ('PROPOSED', ?, ?)";
    const id = Number(store.run(sql, JSON.stringify(proposal), JSON.stringify(scenarios)).lastInsertRowid);
    store.log("lesson.proposed", proposal.routine, { lesson: id, text: proposal.text, metric: proposal.metric });
    return lessonIn(store, id);
  });
}

export const isSettled = ({ state, evidence }: Lesson): boolean => state === "WITHDRAWN" || Boolean(evidence?.complete);

/** Changes nothing if the lesson was settled in the meantime. */
export function recordVerdict(store: Store, evidence: Evidence): Lesson {
  const { lesson: id, verdict, why } = evidence;
  return store.change(() => {
    const lesson = lessonIn(store, id);
    if (isSettled(lesson)) return lesson;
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

export function promotedBy(store: Store, routines: readonly string[]): BriefLesson[] {
  return lessonsIn(store)
    .filter(({ state, routine }) => state === "PROMOTED" && routines.includes(routine))
    .map(({ id, role, text }) => ({ id, role, text }));
}

/** The pins with each lesson at the end of its agent's prompt. */
export function taught(pins: Pins, lessons: readonly BriefLesson[]): Pins {
  const [prompts, roles] = [{ ...pins.prompts }, { ...pins.manifest.roles }];
  for (const { role, text } of lessons) {
    prompts[role] = `${prompts[role].trimEnd()}\n\n${text}\n`;
    roles[role] = { ...roles[role], prompt: { ...roles[role].prompt, hash: hashOf(prompts[role]) } };
  }
  return { ...pins, prompts, manifest: { ...pins.manifest, roles } };
}
