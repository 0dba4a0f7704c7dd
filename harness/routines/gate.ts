import { join } from "node:path";
import { InputError } from "../../agents/errors.js";
import type { Coordination } from "../record/brief.js";
import { readManifest } from "../record/folder.js";
import type { Pins, RolePin } from "../record/manifest.js";
import { RunBroken } from "../run/result.js";
import type { Store } from "../store/store.js";
import { changedCaps, raised, spentBy } from "./caps.js";
import type { Config } from "./config.js";
import { coordination } from "./coordinator.js";
import { type GateOptions, holdsRun, type Judgement, judge, lacking, noteVerdict, playOn } from "./lesson-runs.js";
import { lessonIn, lessonsIn, moveEvidence, recordVerdict, scenariosOf } from "./lesson-store.js";
import { isSettled, type Lesson, refuseTwin, triesOn } from "./lessons.js";
import { forRole, pinRoutine, routineOptions } from "./routine.js";
import { TRACK_OF } from "./split.js";

export const evidenceDir = (config: Config, { folder }: Lesson): string => join(config.runs, folder);

/** The routine's agent as it stands, on the lesson's scenarios. No advisory reaches it, so both arms read the same. */
async function pinsWithout(store: Store, config: Config, lesson: Lesson): Promise<Pins> {
  const declared = forRole(lesson.role, routineOptions(config, lesson.routine, false));
  const options = { ...declared, tags: undefined, out: join(evidenceDir(config, lesson), "without") };
  const given = { tracks: [TRACK_OF[lesson.role]], loaded: scenariosOf(store, lesson.id) };
  const { pins } = await pinRoutine(store, config, lesson.routine, options, given);
  const { routine: _, scopes, ...plan } = pins.manifest.coordination as Coordination;
  const coordination = { ...plan, scopes: scopes.slice(1), topics: {}, gating: lesson.id };
  return { ...pins, manifest: { ...pins.manifest, coordination } };
}

const agentOf = ({ hash, strategy, prompt }: RolePin): string => [hash, strategy, prompt.hash].join();

/** Evaluates with and without the lesson, and gives its verdict. A gate that stopped goes on where it was. */
export async function gate(store: Store, config: Config, id: number, options: GateOptions = {}): Promise<Lesson> {
  const lesson = lessonIn(store, id);
  if (lesson.state === "WITHDRAWN") throw new InputError(`Lesson ${id} was withdrawn. Propose another.`);
  if (isSettled(lesson)) return lesson;
  const { role } = lesson;
  const dir = evidenceDir(config, lesson);
  let model: string | undefined;
  const record = (judged: Judgement): Lesson => {
    const earlierTries = triesOn(lessonsIn(store), lesson).length;
    return recordVerdict(store, { ...judged, lesson: id, model, earlierTries });
  };
  try {
    const pins = await pinsWithout(store, config, lesson);
    const { roles, limits } = pins.manifest;
    model = roles[role].model;
    refuseTwin(lessonsIn(store), lesson, model);
    const begun = holdsRun(join(dir, "without")) ? readManifest(join(dir, "without")) : pins.manifest;
    if (agentOf(begun.roles[role]) !== agentOf(roles[role])) {
      options.onWarning?.(`The ${role} of "${lesson.routine}" has changed since this gate began, so it begins again.`);
      moveEvidence(store, id);
      return gate(store, config, id, options);
    }
    let raise: string | undefined;
    const judged = await judge(lesson, dir, pins, async (arm, pinned) => {
      const result = await playOn(arm, pinned, { ...changedCaps(limits, begun.limits), ...options }, { coordination });
      raise = raised(result.outcome.raise, spentBy(result));
      return result;
    });
    const settled = record({ ...judged, raise });
    await noteVerdict(dir, settled);
    return settled;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The gate goes on by its own command, and not by that of one of its runs.
    const why = error instanceof RunBroken ? error.why : error.message;
    record(lacking(why));
    throw new InputError(why);
  }
}
