import { join } from "node:path";
import { InputError, Outage } from "../../../agents/errors.js";
import type { Role } from "../../../agents/model.js";
import { needsModel } from "../../../agents/providers/index.js";
import { spentIn } from "../../measure/engine/budget.js";
import { draftLesson } from "../../measure/improve/draft.js";
import {
  changedCaps,
  forRole,
  type GateOptions,
  type Judgement,
  judge,
  lacking,
  noteVerdict,
  playOn,
  raised,
} from "../../measure/improve/judge.js";
import {
  FEWEST_TO_JUDGE,
  hashesOf,
  isSettled,
  type Lesson,
  metricFor,
  openTo,
  refuseTwin,
  split,
  TRACK_OF,
  tidy,
  triesOn,
  twinsOf,
} from "../../measure/improve/lessons.js";
import type { Coordination } from "../../measure/record/brief.js";
import { holdsRun, readManifest, readPins } from "../../measure/record/folder.js";
import type { PinnedScenario, Pins, RolePin } from "../../measure/record/manifest.js";
import { RunBroken } from "../../measure/run/options.js";
import type { Store } from "../store/store.js";
import type { Config } from "./config.js";
import { coordination } from "./coordinator.js";
import { lessonIn, lessonsIn, moveEvidence, newFolder, recordVerdict, register, scenariosOf } from "./lesson-store.js";
import { pinRoutine, routineOptions } from "./routine.js";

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
      raise = raised(result.outcome.raise, spentIn(arm));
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

export interface Proposing {
  routine: string;
  role: Role;
  /** The folders of the runs that it came from. */
  from: string[];
  /** Without it, a model drafts one from those runs' misses. */
  text?: string | undefined;
  /** The model that drafts. The agent's own, unless given. */
  draftWith?: string | undefined;
  metric?: string | undefined;
  /** Scenarios to try it on. The routine's, unless given. */
  paths?: string[] | undefined;
}

export interface Proposed {
  lesson: Lesson;
  leftOut: { source: number; test: number };
  /** Set when the runs covered the routine's scenarios, which were then split: those that the lesson may come from. */
  learning?: string[] | undefined;
  earlierTries: number;
}

/** Registers a lesson's text, metric and scenarios. Nothing is compared yet. */
export async function propose(store: Store, config: Config, given: Proposing): Promise<Proposed> {
  const { routine, role, from, paths } = given;
  const metric = metricFor(role, given.metric);
  const declared = forRole(role, routineOptions(config, routine, false));
  const options = { ...declared, ...(paths?.length ? { paths, tags: undefined } : {}) };
  const { pins } = await pinRoutine(store, config, routine, options, { tracks: [TRACK_OF[role]] });
  const agent = pins.manifest.roles[role];
  if (!needsModel(agent.model)) {
    throw new InputError(
      `The ${role} of "${routine}" is ${agent.model}, which reads no prompt. Name a model in ${config.file}.`,
    );
  }

  const sources = from.map(readPins);
  // By name too, since an edited scenario is still the one that the lesson came from.
  const among = (scenarios: PinnedScenario[]): ((each: PinnedScenario) => boolean) => {
    const keys = new Set(scenarios.flatMap(({ name, hash }) => [name, hash]));
    return ({ name, hash }) => keys.has(name) || keys.has(hash);
  };
  const open = openTo(role, pins.scenarios);
  const covered = open.filter(among(sources.flatMap(({ scenarios }) => scenarios)));
  // The routine's own run covers all its scenarios, so the lesson may come from only a part of them.
  const splits = covered.length > 1 && open.length - covered.length < FEWEST_TO_JUDGE;
  const learning = splits ? split(covered).learning : covered;
  const judging = open.filter((each) => !learning.includes(each));
  const leftOut = { source: learning.length, test: pins.scenarios.length - open.length };
  if (judging.length === 0) {
    throw new InputError(
      `No scenario is left to try it on: ${leftOut.source} are in the runs that it came from, and ${leftOut.test} are tagged test. Name others after the routine.`,
    );
  }

  const draftWith = given.draftWith ?? agent.model;
  const unseen = among(judging);
  const folder = newFolder();
  const drafted = (): Promise<string> =>
    draftLesson(join(config.runs, folder, "drafting"), { role, agent, from, draftWith, unseen }).catch((error) => {
      throw error instanceof Outage ? new InputError(error.message) : error;
    });
  const proposal = {
    routine,
    role,
    text: tidy(given.text ?? (await drafted())),
    draftedBy: given.text === undefined ? draftWith : undefined,
    metric,
    from: sources.map(({ manifest }) => manifest.run),
    scenarios: hashesOf(judging),
    folder,
  };
  const lessons = lessonsIn(store);
  refuseTwin(lessons, proposal, agent.model);
  const waiting = twinsOf(lessons, proposal).find((twin) => !isSettled(twin) && twin.routine === routine);
  if (waiting) {
    throw new InputError(
      `This is the text of lesson ${waiting.id}, which has no final verdict yet. Go on with: baton lesson gate ${waiting.id}`,
    );
  }
  const kept = judging.map(({ name, scenario }) => ({ name, scenario }));
  const lesson = register(store, proposal, kept);
  const earlierTries = triesOn(lessons, proposal).length;
  return { lesson, leftOut, learning: splits ? learning.map(({ name }) => name) : undefined, earlierTries };
}
