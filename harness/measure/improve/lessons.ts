import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { Role } from "../../../agents/model.js";
import { hashOf } from "../../hash.js";
import { HELD_OUT } from "../../scenario/schema.js";
import { type BriefLesson, LessonVerdict } from "../record/brief.js";
import type { PinnedScenario, Pins, RolePin } from "../record/manifest.js";
import { trackOf } from "../score/metric-table.js";
import { requireMetric, withoutPassK } from "../score/metrics.js";
import { unitsOf } from "../score/plan.js";

/** An evaluation tries each agent alone, so a lesson can move only its own agent's track. */
export const TRACK_OF = { drafter: "extraction", checker: "detection" } as const;

/** A gain on every one of fewer scenarios is still within chance. */
export const FEWEST_TO_JUDGE = 6;
export const FEWEST_TO_SPLIT = 9;

/** The contents of these scenarios. Copies count once. */
export const hashesOf = (scenarios: readonly PinnedScenario[]): string[] => [
  ...new Set(scenarios.map(({ hash }) => hash)),
];

/** The scenarios that a lesson may come from or be judged on: those with work for its agent, and no `test` ones. */
export function openTo(role: Role, scenarios: readonly PinnedScenario[]): PinnedScenario[] {
  const heldOut = new Set(hashesOf(scenarios.filter(({ scenario }) => scenario.tags.includes(HELD_OUT))));
  return scenarios.filter((each) => !heldOut.has(each.hash) && unitsOf(each, [TRACK_OF[role]]).length > 0);
}

/**
 * A third to learn from, and the rest to judge on. It goes by content and never by score, so the same scenarios
 * always split alike, and a second try cannot be judged on what the first one showed.
 */
export function split(scenarios: readonly PinnedScenario[]): Record<"learning" | "judging", PinnedScenario[]> {
  const hashes = hashesOf(scenarios).sort();
  const learning = new Set(hashes.slice(0, Math.ceil(hashes.length / 3)));
  return {
    learning: scenarios.filter(({ hash }) => learning.has(hash)),
    judging: scenarios.filter(({ hash }) => !learning.has(hash)),
  };
}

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

const MAX_LESSON_LENGTH = 600;

/** A lesson's text as one line. */
export function tidy(text: string): string {
  const line = text.normalize("NFC").replace(/\s+/g, " ").trim();
  if (line !== "" && line.length <= MAX_LESSON_LENGTH) return line;
  throw new InputError(`A lesson has 1 to ${MAX_LESSON_LENGTH} characters, not ${line.length}. Give one with --text.`);
}

/** A stepwise prompt ends in one question's section, and only text under another heading reaches every question. */
const endingOf = (text: string, { strategy }: RolePin): string =>
  strategy === "stepwise" ? `\n\n## lesson\n\n- ${text}\n` : `\n\n${text}\n`;

function withPrompt(pins: Pins, { role }: BriefLesson, prompt: string): Pins {
  const { manifest, prompts } = pins;
  const pin = { ...manifest.roles[role], prompt: { ...manifest.roles[role].prompt, hash: hashOf(prompt) } };
  return {
    ...pins,
    prompts: { ...prompts, [role]: prompt },
    manifest: { ...manifest, roles: { ...manifest.roles, [role]: pin } },
  };
}

/** The pins with each lesson at the end of its agent's prompt. */
export function taught(pins: Pins, lessons: readonly BriefLesson[]): Pins {
  return lessons.reduce((before, lesson) => {
    const ending = endingOf(lesson.text, pins.manifest.roles[lesson.role]);
    return withPrompt(before, lesson, before.prompts[lesson.role].trimEnd() + ending);
  }, pins);
}

/** Undoes `taught` with the same lessons. */
export function untaught(pins: Pins, lessons: readonly BriefLesson[]): Pins {
  return lessons.reduceRight((before, lesson) => {
    const ending = endingOf(lesson.text, pins.manifest.roles[lesson.role]);
    return withPrompt(before, lesson, `${before.prompts[lesson.role].slice(0, -ending.length)}\n`);
  }, pins);
}
