import { join } from "node:path";
import type { Role } from "../../../agents/model.js";
import { ALPHA, gainOf } from "../compare/change.js";
import { CAP_NAMES, CAPS, type Spent } from "../engine/budget.js";
import type { Comparison } from "../record/comparison.js";
import { holdsRun, readPins } from "../record/folder.js";
import type { Limits, Pins } from "../record/manifest.js";
import type { Services } from "../run/execute.js";
import type { EvalOptions, ResumeOptions, RunResult } from "../run/options.js";
import { compare } from "../run/replay.js";
import { annotate, resumeRun, startRun } from "../run/run.js";
import { type Evidence, type Lesson, taught } from "./lessons.js";

/** The two runs that judge a lesson. They are also the names of their folders. */
export const ARMS = ["without", "with"] as const;

export type GateOptions = Pick<
  ResumeOptions,
  keyof Limits | "queue" | "signal" | "onEvent" | "onProgress" | "onModelProgress" | "onWarning"
>;

/** Starts the run in a folder, or goes on with the one that is there. */
export const playOn = (dir: string, pins: Pins, options: GateOptions, services: Services = {}): Promise<RunResult> =>
  holdsRun(dir) ? resumeRun(dir, options, services) : startRun({ dir, pins }, options, services);

/** `own` judges the lesson's metric, and `headline` its agent's headline and harms. Both are on complete evidence. */
function rulingOf(own: Comparison, headline: Comparison): Pick<Evidence, "verdict" | "why"> {
  if (gainOf(String(own.metric), { delta: own.delta ?? 0 }) <= 0)
    return { verdict: "ARCHIVED", why: `${own.metric} did not get better.` };
  if (headline.verdict === "regressed")
    return { verdict: "ARCHIVED", why: `${own.metric} gained, but ${headline.why}` };
  if ("detection.exact" in headline.metrics && !("detection.flagged" in headline.metrics))
    return {
      verdict: "UNDETERMINED",
      why: "The scenarios have no labelled fault, so a lesson that silences the checker would gain too.",
    };
  if (own.verdict === "improved") return { verdict: "PROMOTED", why: own.why };
  // A gain beyond chance may still be no improvement, and the comparison then says why.
  const p = own.metrics[String(own.metric)]?.p ?? 1;
  return { verdict: "UNDETERMINED", why: p <= ALPHA ? own.why : `The gain in ${own.metric} is within noise.` };
}

/** Made from the other arm's pins, so that the lesson is all that differs. */
function pinsWith(without: string, { id, role, text }: Lesson): Pins {
  const { manifest, ...pins } = taught(readPins(without), [{ id, role, text }]);
  const plan = manifest.coordination;
  const coordination = plan && { ...plan, lessons: [...plan.lessons, { id, role, text }] };
  const own = { run: `${manifest.run}-with`, started: new Date().toISOString(), coordination };
  return { ...pins, manifest: { ...manifest, ...own } };
}

export type Judgement = Omit<Evidence, "lesson" | "earlierTries" | "model">;

export const lacking = (why: string): Judgement => ({ verdict: "UNDETERMINED", why, complete: false });

/** Evaluates `pins` without the lesson and with it, in two folders below `dir`, and rules on the difference. */
export async function judge(
  lesson: Lesson,
  dir: string,
  pins: Pins,
  play: (dir: string, pins: Pins) => Promise<RunResult>,
): Promise<Judgement> {
  const [without, withIt] = [join(dir, "without"), join(dir, "with")];
  let last = await play(without, pins);
  if (last.status !== 3) last = await play(withIt, pinsWith(without, lesson));
  if (last.status === 3) return lacking(last.outcome.cause);

  const own = await compare(without, withIt, { metric: lesson.metric });
  const headline = await compare(without, withIt);
  if (!own.complete) return lacking(own.why);
  const foreign = own.pins.find(({ what }) => what !== `${lesson.role} prompt`);
  if (foreign || own.pins.length === 0)
    return lacking(`The lesson is not all that differs between ${without} and ${withIt}.`);
  return { ...rulingOf(own, headline), complete: true, change: own.metrics[lesson.metric] };
}

/** Puts a final verdict into the record of the run that had the lesson. */
export async function noteVerdict(dir: string, { evidence }: Lesson): Promise<void> {
  if (!evidence?.complete) return;
  const { lesson, verdict, why, earlierTries } = evidence;
  await annotate(join(dir, "with"), { type: "verdict", lesson, verdict, why, earlierTries });
}

/** For work that the cap with this flag stopped: the flag with a value that allows as much again as was spent. */
export function raised(flag: string | undefined, spent: Spent): string | undefined {
  const cap = CAP_NAMES.find((each) => CAPS[each].flag === flag);
  return cap && `${flag} ${Number((2 * spent[cap]).toPrecision(2)) || 100}`;
}

/** The caps that have been changed since a run pinned them. */
export function changedCaps(now: Pick<GateOptions, keyof Limits>, pinned: Limits): GateOptions {
  return Object.fromEntries(CAP_NAMES.filter((cap) => now[cap] !== pinned[cap]).map((cap) => [cap, now[cap]]));
}

/** The options for trying one agent alone. The other is not asked, so it needs no key. */
export function forRole(role: Role, options: EvalOptions): EvalOptions {
  const idle = role === "drafter" ? "checker" : "drafter";
  return Object.fromEntries(Object.entries(options).filter(([key]) => !key.startsWith(idle)));
}
