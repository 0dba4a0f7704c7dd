import { randomBytes } from "node:crypto";
import { InputError } from "../../agents/errors.js";
import type { Role } from "../../agents/model.js";
import { RULES } from "../../agents/providers/index.js";
import { readPins } from "../record/folder.js";
import type { PinnedScenario } from "../record/manifest.js";
import { HELD_OUT } from "../scenario/schema.js";
import { trackOf } from "../score/metric-table.js";
import { requireMetric, withoutPassK } from "../score/metrics.js";
import { unitsOf } from "../score/plan.js";
import type { Store } from "../store/store.js";
import type { Config } from "./config.js";
import { draftLesson } from "./lesson-draft.js";
import { type Lesson, MAX_LESSON_LENGTH, register, triesOn } from "./lessons.js";
import { pinRoutine, routineOptions } from "./routine.js";

/** An evaluation tries each agent alone, so a lesson can move only its own agent's track. */
export const TRACK_OF = { drafter: "extraction", checker: "detection" } as const;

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
  earlierTries: number;
}

function metricFor({ role, metric = `${TRACK_OF[role]}.exact` }: Proposing): string {
  requireMetric(metric);
  if (trackOf(metric) === TRACK_OF[role] && withoutPassK(metric) === metric) return metric;
  throw new InputError(`A lesson for the ${role} is judged on a plain ${TRACK_OF[role]} metric, not ${metric}.`);
}

function tidy(text: string): string {
  const line = text.normalize("NFC").replace(/\s+/g, " ").trim();
  if (line !== "" && line.length <= MAX_LESSON_LENGTH) return line;
  throw new InputError(`A lesson has 1 to ${MAX_LESSON_LENGTH} characters, not ${line.length}. Give one with --text.`);
}

/** Registers a lesson's text, metric and scenarios. Nothing is compared yet. */
export async function propose(store: Store, config: Config, given: Proposing): Promise<Proposed> {
  const { routine, role, from, paths } = given;
  const metric = metricFor(given);
  const options = { ...routineOptions(config, routine, false), ...(paths?.length ? { paths, tags: undefined } : {}) };
  const tracks = [TRACK_OF[role]];
  const { pins } = await pinRoutine(store, config, routine, options, { tracks });
  const { model, settings } = pins.manifest.roles[role];
  if (model === RULES) {
    throw new InputError(
      `The ${role} of "${routine}" is rules, which reads no prompt. Name a model in ${config.file}.`,
    );
  }

  const sources = from.map(readPins);
  // By name too, since an edited scenario is still the one that the lesson came from.
  const seen = new Set(sources.flatMap(({ scenarios }) => scenarios.flatMap(({ name, hash }) => [name, hash])));
  const heldOut = new Set(
    pins.scenarios.filter((each) => each.scenario.tags.includes(HELD_OUT)).map(({ hash }) => hash),
  );
  const isSource = ({ name, hash }: PinnedScenario): boolean => seen.has(name) || seen.has(hash);
  const open = pins.scenarios.filter((each) => !heldOut.has(each.hash) && unitsOf(each, tracks).length > 0);
  const fresh = open.filter((each) => !isSource(each));
  const leftOut = { source: open.length - fresh.length, test: pins.scenarios.length - open.length };
  if (fresh.length === 0) {
    throw new InputError(
      `No scenario is left to try it on: ${leftOut.source} are in the runs that it came from, and ${leftOut.test} are tagged test. Name others after the routine.`,
    );
  }

  const draftedBy = given.text === undefined ? (given.draftWith ?? model) : undefined;
  const drafter = { model: String(draftedBy), settings: draftedBy === model ? settings : {} };
  const proposal = {
    routine,
    role,
    text: tidy(given.text ?? (await draftLesson(role, from, drafter))),
    draftedBy,
    metric,
    from: sources.map(({ manifest }) => manifest.run),
    scenarios: [...new Set(fresh.map(({ hash }) => hash))],
    folder: `lesson-${randomBytes(4).toString("hex")}`,
  };
  const tries = triesOn(store, proposal);
  const twin = tries.find(
    ({ text, evidence, ...other }) =>
      other.role === role && text.toLowerCase() === proposal.text.toLowerCase() && evidence?.model === model,
  );
  if (twin) {
    throw new InputError(
      `This is lesson ${twin.id}, which is ${twin.state} on these scenarios with this model. A second try would reward luck. Name other scenarios.`,
    );
  }
  const lesson = register(
    store,
    proposal,
    fresh.map(({ name, scenario }) => ({ name, scenario })),
  );
  return { lesson, leftOut, earlierTries: tries.length };
}
