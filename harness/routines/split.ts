import type { Role } from "../../agents/model.js";
import type { PinnedScenario } from "../record/manifest.js";
import { HELD_OUT } from "../scenario/schema.js";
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
