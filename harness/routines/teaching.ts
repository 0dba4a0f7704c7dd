import { InputError } from "../../agents/errors.js";
import { hashOf } from "../hash.js";
import type { BriefLesson } from "../record/brief.js";
import type { Pins, RolePin } from "../record/manifest.js";

export const MAX_LESSON_LENGTH = 600;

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
