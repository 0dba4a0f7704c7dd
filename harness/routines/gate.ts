import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../agents/errors.js";
import { gainOf } from "../compare/verdict.js";
import type { Coordination } from "../record/brief.js";
import type { Comparison } from "../record/comparison.js";
import { FILES, readPins } from "../record/folder.js";
import type { Limits } from "../record/manifest.js";
import { compare } from "../run/compare-folders.js";
import type { ResumeOptions } from "../run/options.js";
import type { Pinned } from "../run/prepare.js";
import type { RunResult } from "../run/result.js";
import { annotate, resumeRun, startRun } from "../run/run.js";
import type { Store } from "../store/store.js";
import type { Config } from "./config.js";
import { coordination } from "./coordinator.js";
import {
  type Evidence,
  isSettled,
  type Lesson,
  lessonIn,
  recordVerdict,
  scenariosOf,
  taught,
  triesOn,
} from "./lessons.js";
import { TRACK_OF } from "./propose.js";
import { pinRoutine, routineOptions } from "./routine.js";

export const ARMS = ["without", "with"] as const;

export type GateOptions = Pick<ResumeOptions, keyof Limits | "signal" | "onProgress" | "onWarning">;

type LessonRuling = Pick<Evidence, "verdict" | "why">;

/** `own` judges the lesson's metric, and `headline` its agent's headline metric. Both are on complete evidence. */
function rulingOf(own: Comparison, headline: Comparison): LessonRuling {
  if (gainOf(String(own.metric), { delta: own.delta ?? 0 }) <= 0)
    return { verdict: "ARCHIVED", why: `${own.metric} did not get better.` };
  if (headline.verdict === "regressed")
    return { verdict: "ARCHIVED", why: `${own.metric} gained, but ${headline.why}` };
  if (headline.metric === "detection.exact" && !("detection.flagged" in headline.metrics))
    return {
      verdict: "UNDETERMINED",
      why: "The scenarios have no labelled fault, so a lesson that silences the checker would gain too.",
    };
  if (own.verdict === "improved") return { verdict: "PROMOTED", why: own.why };
  const blocked = own.metrics[String(own.metric)]?.p ?? 1;
  return { verdict: "UNDETERMINED", why: blocked <= 0.05 ? own.why : `The gain in ${own.metric} is within noise.` };
}

/** The routine's agent as it stands, on the lesson's scenarios. No advisory reaches it, so both arms read the same. */
async function pinWithout(store: Store, config: Config, lesson: Lesson, out: string): Promise<Pinned> {
  const declared = { ...routineOptions(config, lesson.routine, false), tags: undefined };
  // The other agent is not asked, so it needs no key.
  const idle = lesson.role === "drafter" ? "checker" : "drafter";
  const options = {
    ...declared,
    [idle]: undefined,
    [`${idle}Prompt`]: undefined,
    [`${idle}Settings`]: undefined,
    [`${idle}Strategy`]: undefined,
    out,
  };
  const given = { tracks: [TRACK_OF[lesson.role]], loaded: scenariosOf(store, lesson.id) };
  const { pins, dir } = await pinRoutine(store, config, lesson.routine, options, given);
  const { routine: _, scopes, ...plan } = pins.manifest.coordination as Coordination;
  const coordination = { ...plan, scopes: scopes.slice(1), topics: {}, gating: lesson.id };
  return { dir, pins: { ...pins, manifest: { ...pins.manifest, coordination } } };
}

/** Made from the other arm's pins, so that the lesson is all that differs. */
function pinWith(without: string, { id, role, text }: Lesson, dir: string): Pinned {
  const { manifest, ...pins } = taught(readPins(without), [{ id, role, text }]);
  const plan = manifest.coordination as Coordination;
  const coordination = { ...plan, lessons: [...plan.lessons, { id, role, text }] };
  const own = { run: `${manifest.run}-with`, started: new Date().toISOString(), coordination };
  return { dir, pins: { ...pins, manifest: { ...manifest, ...own } } };
}

export const evidenceDir = (config: Config, { folder }: Lesson, arm: (typeof ARMS)[number]): string =>
  join(config.runs, folder, arm);

/** Evaluates with and without the lesson, and gives its verdict. A gate that stopped goes on where it was. */
export async function gate(store: Store, config: Config, id: number, options: GateOptions = {}): Promise<Lesson> {
  const lesson = lessonIn(store, id);
  if (lesson.state === "WITHDRAWN") throw new InputError(`Lesson ${id} was withdrawn. Propose another.`);
  if (isSettled(lesson)) return lesson;
  const [without, withIt] = [evidenceDir(config, lesson, "without"), evidenceDir(config, lesson, "with")];
  const play = async (dir: string, pinned: () => Pinned | Promise<Pinned>): Promise<RunResult> =>
    existsSync(join(dir, FILES.manifest))
      ? resumeRun(dir, options, { coordination })
      : startRun(await pinned(), options, { coordination });

  let last = await play(without, () => pinWithout(store, config, lesson, without));
  if (last.status !== 3) last = await play(withIt, () => pinWith(without, lesson, withIt));
  const facts = { lesson: id, model: last.roles[lesson.role]?.model, earlierTries: triesOn(store, lesson).length };
  const lacking = (why: string): Lesson =>
    recordVerdict(store, { ...facts, verdict: "UNDETERMINED", why, complete: false });
  if (last.status === 3) return lacking(last.stopped ?? `${last.trials.errored} trials errored.`);

  const own = await compare(without, withIt, { metric: lesson.metric });
  const headline = await compare(without, withIt, { metric: `${TRACK_OF[lesson.role]}.exact` });
  if (!own.complete) return lacking(own.why);
  const foreign = own.pins.find(({ what }) => what !== `${lesson.role} prompt`);
  if (foreign || own.pins.length === 0)
    return lacking(`The lesson is not all that differs between ${without} and ${withIt}.`);

  const judged = recordVerdict(store, {
    ...facts,
    ...rulingOf(own, headline),
    complete: true,
    change: own.metrics[lesson.metric],
  });
  if (judged.evidence?.complete) {
    const { lesson: _, verdict, why, earlierTries } = judged.evidence;
    await annotate(withIt, { type: "verdict", lesson: id, verdict, why, earlierTries });
  }
  return judged;
}
