import type { ModelReply, ModelRequest, Role } from "./model.js";
import type { Prompt } from "./prompt.js";
import type { Scene } from "./scene.js";

/** What a model is asked in one call. Turns alternate, and the user's comes first. */
export type Question = Pick<ModelRequest, "system" | "turns" | "schema" | "choicesVary">;

export interface AskOptions {
  /** An earlier reply of this agent to the very same question may be given again, at no cost. */
  reuse?: boolean;
}

/**
 * Makes one recorded call to the agent's model. `name` must be the same each time that the task is played, and differ
 * from the names of the task's other calls: resume and replay find a reply by it, however the calls finish.
 */
export type Ask = (name: string, question: Question, options?: AskOptions) => Promise<ModelReply>;

/** One message that an agent has to answer. */
export interface Task {
  role: Role;
  /** The room as data. `scene.request` is the message to answer. */
  scene: Scene;
  prompt: Prompt;
  /** The whole task as one question, which is all that the `single` strategy asks. A mending has the refusal in it. */
  question: Question;
  /** Set when the ledger refused the drafter's ticket, and this is its one try to mend it. */
  mending?: { reply: string; refusal: string };
}

/** An agent. What it returns is read like a model's reply: a ticket block, findings, an answer, or their JSON. */
export type AgentProgram = (task: Task, ask: Ask) => Promise<string | ModelReply>;
