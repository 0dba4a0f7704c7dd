import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { parseOptions } from "../run/options.js";
import { loadDesk } from "../scenario/load.js";
import { castOf } from "./cast.js";
import { fileOf } from "./file.js";
import { USUAL_IDS } from "./ids.js";
import { type ShiftPlan, shiftOf } from "./shift.js";
import { loadWording } from "./wording.js";

/** One opens the case, and the rest of the day needs some too. */
const LEAST_MESSAGES_A_CASE = 2;
const USUAL_MESSAGES_A_CASE = 12;

function wholeNumber(least: number, most: number): z.ZodNumber {
  const error = `Give a whole number from ${least} to ${most}`;
  return z.number({ error }).int(error).min(least, error).max(most, error);
}

const sizes = z.array(wholeNumber(10, 10_000)).min(1);

// This is a plain object first, since only then do its comments reach the declaration files.
const OPTIONS = {
  /** The path of a desk file. */
  desk: z.string(),
  /** The folder to write to. No file in it is changed. */
  out: z.string().min(1, "Name a folder"),
  /** How many shifts to write in all. The default is 24. */
  count: wholeNumber(1, 10_000).default(24),
  /** About how many messages a shift has. With several sizes, the shifts take them in turn. */
  messages: z.preprocess((given: number | number[]) => [given].flat(), sizes).default([50, 150, 500]),
  /** How many cases a shift has. The default is one for every 12 messages. */
  cases: wholeNumber(1, 1000).optional(),
  /** Another seed gives other shifts. The default is 1. */
  seed: z.union([z.string().min(1), z.number()]).default(1),
};
const ShiftsOptions = z.strictObject(OPTIONS);
export type ShiftsOptions = z.input<z.ZodObject<typeof OPTIONS>>;

/** Writes simulated shifts for a desk as scenario files, and gives their paths. No model is called. */
export function shifts(options: ShiftsOptions): string[] {
  const { desk: deskFile, out, count, messages: sizes, cases, seed } = parseOptions(ShiftsOptions, options);
  const fewest = Math.min(...sizes);
  if (cases !== undefined && cases * LEAST_MESSAGES_A_CASE > fewest) {
    throw new InputError(
      `${cases} cases do not fit in ${fewest} messages. Ask for at least ${cases * LEAST_MESSAGES_A_CASE} messages, or at most ${Math.floor(fewest / LEAST_MESSAGES_A_CASE)} cases.`,
    );
  }
  const desk = loadDesk(deskFile);
  const wording = loadWording(desk.language);
  const cast = castOf(desk, wording);
  const textOf = (plan: ShiftPlan): string => fileOf(shiftOf(plan, cast, wording));

  const planned = Array.from({ length: count }, (_, index) => {
    const messages = Number(sizes[index % sizes.length]);
    return {
      file: join(out, `shift-${messages}-${String(index + 1).padStart(3, "0")}.yaml`),
      seed: `${seed} ${index} ${messages}`,
      messages,
      cases: cases ?? Math.max(2, Math.round(messages / USUAL_MESSAGES_A_CASE)),
      ids: desk.ids ?? USUAL_IDS,
      heldOut: Math.floor(index / sizes.length) % 2 === 1,
    };
  });
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${out}: This is a file. Name a folder.`);
  }
  const taken = planned.find((plan) => existsSync(plan.file) && readFileSync(plan.file, "utf8") !== textOf(plan));
  if (taken) {
    throw new InputError(`Nothing was written, because ${taken.file} holds something else. Name another folder.`);
  }
  mkdirSync(out, { recursive: true });
  for (const plan of planned) writeFileSync(plan.file, textOf(plan));
  return planned.map(({ file }) => file);
}
