import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { Role } from "../../agents/model.js";
import { LessonVerdict } from "../record/brief.js";
import { trackOf } from "../score/metric-table.js";
import { requireMetric, withoutPassK } from "../score/metrics.js";
import { TRACK_OF } from "./split.js";

/** All that is fixed before any comparison. */
export const Proposal = z.object({
  /** Empty for a lesson of `baton improve`. */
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
  /** The flag that lets a gate go on after its budget stopped it. */
  raise: z.string().optional(),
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

export const isSettled = ({ state, evidence }: Lesson): boolean => state === "WITHDRAWN" || Boolean(evidence?.complete);

/** A verdict as an exit status. */
export const statusOf = (lesson?: Lesson): 0 | 1 | 3 =>
  lesson?.state === "PROMOTED" ? 0 : lesson?.state === "ARCHIVED" ? 1 : 3;

export function metricFor(role: Role, metric = `${TRACK_OF[role]}.exact`): string {
  requireMetric(metric);
  if (trackOf(metric) === TRACK_OF[role] && withoutPassK(metric) === metric) return metric;
  throw new InputError(`A lesson for the ${role} is judged on a plain ${TRACK_OF[role]} metric, not ${metric}.`);
}

function othersOn(lessons: readonly Lesson[], { scenarios, folder }: Proposal): Lesson[] {
  const own = new Set(scenarios);
  return lessons.filter((other) => other.folder !== folder && other.scenarios.some((hash) => own.has(hash)));
}

/** The other lessons that have been through the gate on any of these scenarios. */
export const triesOn = (lessons: readonly Lesson[], proposal: Proposal): Lesson[] =>
  othersOn(lessons, proposal).filter(({ evidence }) => evidence);

const wordsOf = (text: string): string => text.toLowerCase().replace(/[\p{P}\s]/gu, "");

/** The other lessons that say the same to the same agent, on any of these scenarios. */
export const twinsOf = (lessons: readonly Lesson[], proposal: Proposal): Lesson[] =>
  othersOn(lessons, proposal).filter(
    ({ role, text }) => role === proposal.role && wordsOf(text) === wordsOf(proposal.text),
  );

export function refuseTwin(lessons: readonly Lesson[], proposal: Proposal, model: string | undefined): void {
  const twin = twinsOf(lessons, proposal).find(({ evidence }) => evidence?.complete && evidence.model === model);
  if (!twin) return;
  const name = twin.routine ? `lesson ${twin.id}` : `the lesson of ${twin.folder}`;
  throw new InputError(
    `This is the text of ${name}, which is ${twin.state} on these scenarios with this model. A second try would reward luck. Name other scenarios, or give another --text.`,
  );
}
