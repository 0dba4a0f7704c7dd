import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { Role } from "../../agents/model.js";
import { needsModel, RULES, readModelName } from "../../agents/providers/index.js";
import { shellWord } from "../../agents/shell.js";
import { CAP_NAMES } from "../engine/budget.js";
import { checkCaps } from "../engine/model-calls.js";
import { loadPrograms } from "../engine/programs.js";
import { jsonText, writeWhole } from "../files.js";
import { plural } from "../format.js";
import { holdsImprovement, IMPROVEMENT_FILE, parseStored, refuseIfUsed } from "../record/folder.js";
import { Limits, Manifest, PinnedScenario } from "../record/manifest.js";
import type { EvalOptions } from "../run/options.js";
import { DEFAULT_RUNS, pin } from "../run/prepare.js";
import { unitsOf } from "../score/plan.js";
import { Lesson, metricFor } from "./lessons.js";
import { forRole } from "./routine.js";
import { FEWEST_TO_SPLIT, hashesOf, openTo, split, TRACK_OF } from "./split.js";
import { tidy } from "./teaching.js";

/** The inputs of one `baton improve`, and how far it has got. Its runs are in folders beside the file. */
export const Improvement = z.object({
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
  /** What a drafting that has no record has spent. */
  drafting: z.record(z.enum(CAP_NAMES), z.number()).optional(),
  lesson: Lesson.optional(),
  manifest: Manifest,
  prompts: z.record(Role, z.string()),
  learning: z.array(PinnedScenario),
  judging: z.array(PinnedScenario),
});
export type Improvement = z.infer<typeof Improvement>;

export function readImprovement(dir: string): Improvement {
  const file = join(dir, IMPROVEMENT_FILE);
  return parseStored(Improvement, readFileSync(file, "utf8"), () => file);
}

export const saveImprovement = (dir: string, improvement: Improvement): void =>
  writeWhole(join(dir, IMPROVEMENT_FILE), jsonText(improvement));

/** The lessons of the folders beside this one, which are the earlier tries. */
export function lessonsBeside(dir: string): Lesson[] {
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
  const hasFault = (pinned: PinnedScenario): boolean =>
    unitsOf(pinned, ["detection"]).some(({ step }) => pinned.scenario.steps[Number(step)]?.review?.length);
  if (role === "drafter" || split(open).judging.some(hasFault)) return;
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
  const text = given.text === undefined ? undefined : tidy(given.text);

  const dir = options.out ?? join(DEFAULT_RUNS, `improve-${manifest.run}`);
  if (holdsImprovement(dir)) {
    throw new InputError(
      `${dir} already holds an improvement. Choose another --out, or go on with: baton resume ${shellWord(dir)}`,
    );
  }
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
