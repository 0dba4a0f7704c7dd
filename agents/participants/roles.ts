import { Role } from "../model.js";
import type { Agent, AgentName, Agents } from "../room.js";
import { Checker } from "./checker.js";
import { Drafter } from "./drafter.js";
import type { AgentSetup } from "./model-agent.js";

interface RoleFacts {
  /** What people call it in the room, after an @. */
  agent: AgentName;
  /** The scenario's step that asks it for its work. */
  step: "draft" | "review";
  create(setup: AgentSetup): Agent;
}

/** Each job that a model does. */
export const ROLES: Record<Role, RoleFacts> = {
  drafter: { agent: "baton", step: "draft", create: (setup) => new Drafter(setup) },
  checker: { agent: "checker", step: "review", create: (setup) => new Checker(setup) },
};

/** An agent for each role, by its name in the room. */
export function agentsFor(setups: Record<Role, AgentSetup>): Agents {
  return Object.fromEntries(Role.options.map((role) => [ROLES[role].agent, ROLES[role].create(setups[role])]));
}
