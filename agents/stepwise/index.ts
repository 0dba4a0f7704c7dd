import { InputError } from "../errors.js";
import type { Role } from "../model.js";
import type { AgentProgram } from "../program.js";
import type { Prompt } from "../prompt.js";
import { draft } from "./draft.js";
import { Questions, SECTIONS, Unanswered } from "./questions.js";
import { review } from "./review.js";
import { sectionsOf } from "./sections.js";

/** Code finds the cases and offers the choices, the model answers narrow questions, and code writes the result. */
export const stepwise: AgentProgram = async (task, ask) => {
  const questions = new Questions(task.role, task.prompt.body, ask);
  try {
    return await (task.role === "drafter" ? draft(task, questions) : review(task.scene, questions));
  } catch (error) {
    if (error instanceof Unanswered) return error.reply;
    throw error;
  }
};

/** The program, once the prompt is known to have a sound section for each of the role's questions. */
export function checked({ body }: Prompt, file: string, role: Role): AgentProgram {
  try {
    sectionsOf(body, SECTIONS[role]);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
  return stepwise;
}
