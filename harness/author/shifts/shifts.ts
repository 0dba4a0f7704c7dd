import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { quote } from "../../../agents/scene.js";
import { addDays, type CaseLine, LANGUAGES, writeBlock } from "../../../ledger/index.js";
import { parseOptions } from "../../measure/run/options.js";
import { loadDesk } from "../../scenario/load.js";
import { HELD_OUT, type Scenario, SIZE_TAG, type Step } from "../../scenario/schema.js";
import { withSafeguards } from "../../scenario/upcast.js";
import { type Calendar, calendarFor, clockOf, Dice, stampOf } from "./calendar.js";
import { type Cast, castOf } from "./cast.js";
import { Chat } from "./chat.js";
import { Day } from "./day.js";
import { idsLike, USUAL_IDS } from "./events.js";
import type { Line } from "./labels.js";
import { simulate } from "./simulate.js";
import { loadWording, Phrasebook, type Wording } from "./wording.js";

const scalar = (value: unknown): string =>
  typeof value !== "string" || /^(?!(?:null|true|false)$)\p{L}[\p{L}\d-]*$/iu.test(value)
    ? String(value)
    : quote(value);

function flow(fields: object): string {
  const pairs = Object.entries(fields).map(([key, value]) => `${key}: ${scalar(value)}`);
  return `{ ${pairs.join(", ")} }`;
}

function entryOf(key: string, value: unknown): string[] {
  if (Array.isArray(value))
    return value.length === 0 ? [`${key}: []`] : [`${key}:`, ...value.map((item) => `  - ${flow(item)}`)];
  const lines = String(value).split("\n");
  return lines.length > 1 ? [`${key}: |-`, ...lines.map((line) => `  ${line}`)] : [`${key}: ${scalar(value)}`];
}

function stepLines(step: Step): string[] {
  if (step.say?.includes("\n") === false) return [`  - ${flow(step)}`];
  return Object.entries(step)
    .flatMap(([key, value]) => entryOf(key, value))
    .map((line, index) => `${index === 0 ? "  - " : "    "}${line}`);
}

/** A shift as a scenario file, with a message on each line. */
function fileOf({ steps, ...head }: Scenario): string {
  return [
    "# Made by `baton shifts`. The chat is simulated, and the labels follow from the simulation.",
    `${stringify(head, { lineWidth: 0, aliasDuplicateObjects: false })}steps:`,
    ...steps.flatMap(stepLines),
    "",
  ].join("\n");
}

export interface ShiftPlan {
  seed: string;
  messages: number;
  cases: number;
  /** Examples of the desk's case ids. */
  ids: readonly string[];
  heldOut: boolean;
}

function caseLineOf(line: Line, now: number, calendar: Calendar): CaseLine {
  const { id, due, channel, action, waiting, owner, source } = line;
  const contact = due === null ? channel : `${channel ?? "update"} ${stampOf(due, now, calendar)}`;
  const promise =
    [contact, action && `${action.name} ${addDays(calendar.date, action.day)}`].filter(Boolean).join("; ") || null;
  return { id, promise, waiting, owner, source: `${source.from} ${clockOf(source.at)}` };
}

function stepsOf({ entries, calendar, cast }: Day, chat: Chat): Step[] {
  let [version, before] = [0, -1];
  return entries.flatMap((entry): Step[] => {
    const { at: now, from } = entry;
    const at = now === before ? {} : { at: stampOf(now, Math.max(before, 0), calendar) };
    before = now;
    if (entry.type === "said") return [{ ...at, from, say: chat.word(entry) }];
    chat.interrupt();
    if (entry.type === "review") return [{ ...at, from, review: entry.labels, facts: entry.facts }];
    const lines = entry.lines.map((line) => caseLineOf(line, now, calendar));
    const block = writeBlock(++version, lines);
    if (entry.facts) return [{ ...at, from, draft: block, facts: entry.facts }];
    // It is asked for like the others, so that a checker cannot tell which ticket may be wrong from the start.
    return [
      { ...at, from, say: LANGUAGES[cast.desk.language].requests.draft, verbatim: true },
      { from: "baton", say: block },
    ];
  });
}

/** The events of a shift, and every id that it may speak of. */
export function dayFor({ seed, messages, cases, ids: examples }: ShiftPlan, cast: Cast): { day: Day; ids: string[] } {
  const dice = new Dice(seed);
  const calendar = calendarFor(messages, cast.desk.zone, dice);
  const ids = idsLike(examples, cases + 1, dice);
  const day = new Day(cast, calendar, messages, ids.slice(0, cases), dice);
  simulate(day, String(ids.at(-1)));
  return { day, ids };
}

/** One shift. It depends on its arguments alone. */
export function shiftOf(plan: ShiftPlan, cast: Cast, wording: Wording): Scenario {
  const { seed, messages, cases, heldOut } = plan;
  const { day, ids } = dayFor(plan, cast);
  const { calendar } = day;
  // The words have dice of their own, so that a new wording leaves the events as they were.
  const chat = new Chat(cast, calendar, ids, new Phrasebook(wording, heldOut, new Dice(`${seed} words`)));
  return {
    format: 2,
    title: `A generated shift of ${messages} messages and ${cases} cases`,
    date: calendar.date,
    tags: ["generated", heldOut ? HELD_OUT : "dev", `${SIZE_TAG}${messages}`],
    desk: withSafeguards(cast.desk, false),
    steps: stepsOf(day, chat),
  };
}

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
