import { AGENT_NAMES, type AgentName, addresseesOf } from "../../agents/room.js";
import { readBlock } from "../../ledger/index.js";
import type { Checkpoint, Step } from "./schema.js";

export function checkpointsOf({ expect = [] }: Step): Checkpoint[] {
  return Array.isArray(expect) ? expect : [expect];
}

/** The agent whose words this step scripts, if any. */
export function scriptedAgent({ from }: Step): AgentName | undefined {
  return AGENT_NAMES.find((agent) => agent === from.replace(/^@/, "").toLowerCase());
}

/** The agents whose answer a step waits for. */
export function askedIn(step: Step): AgentName[] {
  if (step.say === undefined) return [step.review ? "checker" : "baton"];
  if (step.verbatim) return [];
  const named = addresseesOf(step.say, scriptedAgent(step) ?? step.from);
  return readBlock(step.say.replace(/v\{\w+\}/g, "v1")) ? [...new Set(["ledger" as const, ...named])] : named;
}

/** Fills in `v{current}` and `v{previous}`. Undefined when the ledger has no such version. */
export function withVersions(text: string, versions: readonly number[]): string | undefined {
  const known = { current: versions.at(-1), previous: versions.at(-2) };
  let missing = false;
  const filled = text.replace(/v\{(current|previous)\}/g, (_, which: keyof typeof known) => {
    missing ||= known[which] === undefined;
    return `v${known[which]}`;
  });
  return missing ? undefined : filled;
}
