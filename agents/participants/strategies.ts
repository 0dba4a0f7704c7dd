import { z } from "zod";
import type { AgentProgram, Prompt } from "../program.js";

export const StrategyName = z.enum(["single", "stepwise"]);
export type StrategyName = z.infer<typeof StrategyName>;

/** A way for an agent to use its model. */
export interface Strategy {
  /** Which of the shipped prompts it takes. */
  defaultPrompt: string;
  /** Whether the `rules` baseline can stand in for the model. */
  takesRules: boolean;
  /** Throws an InputError for a prompt that the program cannot use, before any model is called. */
  load(prompt: Prompt, file: string): Promise<AgentProgram>;
}

const single: AgentProgram = ({ question }, ask) => ask("answer", question);

export const STRATEGIES: Record<StrategyName, Strategy> = {
  single: { defaultPrompt: "text", takesRules: true, load: async () => single },
  stepwise: {
    defaultPrompt: "stepwise",
    takesRules: false,
    load: async (prompt, file) => (await import("../stepwise/index.js")).checked(prompt, file),
  },
};
