import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { InputError, Outage } from "../../../agents/errors.js";
import { Role } from "../../../agents/model.js";
import { needsModel, RULES, readModelName } from "../../../agents/providers/index.js";
import { shellWord } from "../../../agents/shell.js";
import { jsonText, writeWhole } from "../../files.js";
import { plural } from "../../format.js";
import { hashOf } from "../../hash.js";
import { hasFaults } from "../compare/evidence.js";
import { CAP_NAMES, CapReached, Halted, type Spent, spentIn, totalOf } from "../engine/budget.js";
import { checkCaps } from "../engine/model-calls.js";
import { loadPrograms } from "../engine/programs.js";
import {
  holdsImprovement,
  IMPROVEMENT_FILE,
  lockRun,
  parseStored,
  readPins,
  refuseIfUsed,
  scenarioLines,
} from "../record/folder.js";
import { Limits, Manifest, PinnedScenario, type Pins } from "../record/manifest.js";
import { type EvalOptions, limitsOf, type RunResult, whyStopped } from "../run/options.js";
import { DEFAULT_RUNS, pin } from "../run/prepare.js";
import { checkDraftWith, draftingRoles, draftLesson } from "./draft.js";
import { ARMS, forRole, type GateOptions, judge, noteVerdict, playOn, raised } from "./judge.js";
import {
  FEWEST_TO_SPLIT,
  hashesOf,
  isSettled,
  Lesson,
  metricFor,
  openTo,
  refuseTwin,
  split,
  statusOf,
  TRACK_OF,
  tidy,
  triesOn,
} from "./lessons.js";

/** The inputs of one `baton improve`, and how far it has got. Its runs are in folders beside the file. */
const Improvement = z.object({
  format: z.literal(1),
  role: Role,
  metric: z.string(),
  /** The user's own lesson. */
  text: z.string().optional(),
  draftWith: z.string(),
  /** Where the new prompt goes, from the folder. */
  write: z.string(),
  /** The caps among them are for all its calls together. */
  limits: Limits,
  /** What an earlier release spent on drafting, of which it kept no record. */
  drafting: z.record(z.enum(CAP_NAMES), z.number()).optional(),
  lesson: Lesson.optional(),
  manifest: Manifest,
  prompts: z.record(Role, z.string()),
  learning: z.array(PinnedScenario),
  judging: z.array(PinnedScenario),
});
type Improvement = z.infer<typeof Improvement>;

function readImprovement(dir: string): Improvement {
  const file = join(dir, IMPROVEMENT_FILE);
  return parseStored(Improvement, readFileSync(file, "utf8"), () => file);
}

const saveImprovement = (dir: string, improvement: Improvement): void =>
  writeWhole(join(dir, IMPROVEMENT_FILE), jsonText(improvement));

const resumeLine = (dir: string): string => `baton resume ${shellWord(dir)}`;

/** The lessons of the folders beside this one, which are the earlier tries. */
function lessonsBeside(dir: string): Lesson[] {
  const parent = dirname(resolve(dir));
  return readdirSync(parent).flatMap((folder) => {
    try {
      const { lesson } = readImprovement(join(parent, folder));
      return lesson ? [{ ...lesson, folder }] : [];
    } catch {
      return [];
    }
  });
}

export interface Improving {
  role: Role;
  metric?: string | undefined;
  text?: string | undefined;
  draftWith?: string | undefined;
  /** The new prompt's file. */
  write?: string | undefined;
}

/** Refuses scenarios on which no lesson could be promoted. */
function requireEnough(role: Role, open: PinnedScenario[]): void {
  const count = hashesOf(open).length;
  if (count < FEWEST_TO_SPLIT) {
    throw new InputError(
      `Found ${plural(count, "scenario")} with a confirmed label for the ${role}, not counting those tagged test. With fewer than ${FEWEST_TO_SPLIT}, no gain could be told from chance. Add more.`,
    );
  }
  if (role === "drafter" || hasFaults(split(open).judging, ["detection"])) return;
  throw new InputError(
    "The scenarios that would judge the lesson have no labelled fault, so one that silences the checker would gain too. Label some faults.",
  );
}

/** Pins the inputs and splits the scenarios, all before any model is called. Gives the folder. */
export async function planImprovement(given: Improving, options: EvalOptions): Promise<string> {
  const { role } = given;
  const metric = metricFor(role, given.metric);
  const model = String(options[role] ?? RULES);
  if (!needsModel(model))
    throw new InputError(`The ${role} is "${model}", which reads no prompt. Name a model with --${role}.`);
  const { pins } = await pin([TRACK_OF[role]], forRole(role, { ...options, metric: undefined }));
  const { manifest, prompts } = pins;
  const open = openTo(role, pins.scenarios);
  requireEnough(role, open);
  await loadPrograms(pins);
  checkCaps(manifest.roles, manifest.limits);
  const { draftWith = model } = given;
  readModelName(draftWith, role, {}, process.env);
  if (given.text === undefined) checkDraftWith(draftWith, role, model);
  const text = given.text === undefined ? undefined : tidy(given.text);

  const dir = options.out ?? join(DEFAULT_RUNS, `improve-${manifest.run}`);
  if (holdsImprovement(dir))
    throw new InputError(
      `${dir} already holds an improvement. Choose another --out, or go on with: ${resumeLine(dir)}`,
    );
  refuseIfUsed(dir);
  const { write = join(dir, `${role}.md`) } = given;
  if (existsSync(write))
    throw new InputError(`${write} exists, and Baton never overwrites a prompt. Name a new file with --write.`);
  mkdirSync(dir, { recursive: true });
  saveImprovement(dir, {
    format: 1,
    role,
    metric,
    text,
    draftWith,
    write: relative(dir, write),
    limits: manifest.limits,
    manifest,
    prompts,
    ...split(open),
  });
  return dir;
}

export interface Improved {
  dir: string;
  /** As the command line's exit status. */
  status: 0 | 1 | 3;
  /** The names of the scenarios in each part. */
  learning: string[];
  judging: string[];
  lesson?: Lesson | undefined;
  /** The new prompt's file. Only a promoted lesson has one. */
  prompt?: string | undefined;
  /** Why it has no verdict yet, and the command that goes on. */
  stopped?: string;
  next?: string;
}

/** What the stages have spent, by their records. They share one budget. */
function spentOn(dir: string, { role, manifest, draftWith, drafting }: Improvement, except?: string): Spent[] {
  const stages = ["learning", "drafting", ...ARMS].filter((stage) => stage !== except);
  const rolesIn = (stage: string): Manifest["roles"] =>
    stage === "drafting" ? draftingRoles(manifest.roles[role], draftWith) : manifest.roles;
  const recorded = stages.map((stage) => spentIn(join(dir, stage), rolesIn(stage)));
  return drafting ? [drafting, ...recorded] : recorded;
}

function pinsOf(state: Improvement, part: "learning" | "judging"): Pins {
  const { manifest, prompts, [part]: scenarios } = state;
  const own = {
    run: `${manifest.run}-${part}`,
    started: new Date().toISOString(),
    scenarios: { count: scenarios.length, hash: hashOf(scenarioLines(scenarios)) },
  };
  return { manifest: { ...manifest, ...own }, prompts, scenarios };
}

/** Each stage goes on from what its folder holds, so nothing is asked twice. Throws if one cannot finish. */
async function playStages(dir: string, state: Improvement, options: GateOptions): Promise<void> {
  const { role, metric, draftWith, manifest } = state;
  const agent = manifest.roles[role];
  const play = async (folder: string, pins: Pins): Promise<RunResult> => {
    const partOf = { command: resumeLine(dir), spentByOthers: spentOn(dir, state, basename(folder)) };
    const result = await playOn(folder, pins, options, { partOf });
    if (result.status === 3) throw new CapReached(whyStopped(result), result.outcome.raise);
    return result;
  };
  const draft = (): Promise<string> => {
    const drafting = { role, agent, from: [join(dir, "learning")], draftWith };
    return draftLesson(join(dir, "drafting"), drafting, options, spentOn(dir, state, "drafting"));
  };

  const learned = state.text === undefined ? await play(join(dir, "learning"), pinsOf(state, "learning")) : undefined;
  const lesson: Lesson = {
    id: 1,
    state: "PROPOSED",
    routine: "",
    role,
    text: state.lesson?.text ?? state.text ?? tidy(await draft()),
    draftedBy: learned && draftWith,
    metric,
    from: learned ? [learned.run] : [],
    scenarios: hashesOf(state.judging),
    folder: basename(resolve(dir)),
  };
  state.lesson = lesson;
  saveImprovement(dir, state);
  refuseTwin(lessonsBeside(dir), lesson, agent.model);
  const judged = await judge(lesson, dir, pinsOf(state, "judging"), play);
  const earlierTries = triesOn(lessonsBeside(dir), lesson).length;
  const evidence = { ...judged, lesson: 1, model: agent.model, earlierTries };
  state.lesson = { ...lesson, state: judged.verdict, evidence };
  saveImprovement(dir, state);
  await noteVerdict(dir, state.lesson);
}

/** Writes the very prompt that was judged. A file that somebody else has put there is left alone. */
function writePrompt(dir: string, { role, write }: Improvement): string {
  const [file, text] = [join(dir, write), readPins(join(dir, "with")).prompts[role]];
  if (existsSync(file) && readFileSync(file, "utf8") !== text) {
    throw new InputError(
      `The lesson is promoted, but ${file} holds other text, and is left as it is. Move it, then: ${resumeLine(dir)}`,
    );
  }
  mkdirSync(dirname(file), { recursive: true });
  writeWhole(file, text);
  return file;
}

/** Takes a planned improvement as far as its budget allows: finds misses, drafts a lesson, and gates it. */
export async function improve(dir: string, options: GateOptions = {}): Promise<Improved> {
  const release = lockRun(dir);
  try {
    const state = readImprovement(dir);
    state.limits = limitsOf(options, state.limits);
    saveImprovement(dir, state);
    let unfinished: Pick<Improved, "stopped" | "next"> = {};
    try {
      if (!state.lesson || !isSettled(state.lesson)) await playStages(dir, state, { ...options, ...state.limits });
    } catch (error) {
      if (!(error instanceof Halted || error instanceof Outage)) throw error;
      const raise = error instanceof CapReached && raised(error.flag, totalOf(spentOn(dir, state)));
      unfinished = { stopped: error.message, next: [resumeLine(dir), raise].filter(Boolean).join(" ") };
    }
    const { lesson, learning, judging } = state;
    return {
      dir,
      status: statusOf(lesson),
      learning: learning.map(({ name }) => name),
      judging: judging.map(({ name }) => name),
      lesson,
      prompt: lesson?.state === "PROMOTED" ? writePrompt(dir, state) : undefined,
      ...unfinished,
    };
  } finally {
    release();
  }
}
