import { AGENT_NAMES, type AgentName, addresseesOf } from "../../agents/room.js";
import { addDays, type Clock, HOUR, instantOf, type Local, localAt, readBlock } from "../../ledger/index.js";
import { hashOf } from "../hash.js";
import type { Checkpoint, Scenario, Step } from "./schema.js";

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

/** A bare time may step over midnight by this much. Further back, it is more likely a slip. */
const OVER_MIDNIGHT = 6 * HOUR;

/** Splits `14:40` or `2026-11-07 00:10`. */
export function splitStamp(stamp: string): Partial<Local> & { time: string } {
  const dated = stamp.length > 5;
  return { date: dated ? stamp.slice(0, 10) : undefined, time: stamp.slice(dated ? 11 : 0).padStart(5, "0") };
}

/** The clock after a step's `at`, or why it cannot go there. */
export function advance(
  before: Clock | undefined,
  at: string | undefined,
  { date: firstDay, desk: { zone, day_ends: dayEnds } }: Scenario,
): Clock | string {
  if (at === undefined) return before ?? 'The first step needs a time. Add at: "14:40".';
  const from = before ?? { now: -Infinity, zone };
  const { date, time } = splitStamp(at);
  const day = date ?? (before ? localAt(before.now, zone).date : firstDay);
  const now = instantOf({ date: day, time }, from);
  if (now === undefined) return `The clocks in ${zone} skip ${time} on ${day}. Use a time that exists.`;
  if (now >= from.now) return { now, zone, dayEnds };
  const next = date ? undefined : instantOf({ date: addDays(day, 1), time }, from);
  if (next !== undefined && next - from.now <= OVER_MIDNIGHT) return { now: next, zone, dayEnds };
  return `"${at}" is before the step above, and the clock only moves forward. For the next day write "${addDays(day, 1)} ${time}".`;
}

/** A scenario is known by its chat and labels. The desk's words are pins, and `must` changes no request and no score. */
export function contentHash({ date, desk: { zone, day_ends }, room, steps: marked }: Scenario): string {
  const steps = marked.map(({ must: _, ...step }) => step);
  const sortingKeys = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return hashOf(JSON.stringify({ date, zone, day_ends, room, steps }, sortingKeys));
}

/** Whether any step has a ticket, a review or a checkpoint to judge by. */
export const hasLabels = (steps: readonly Step[]): boolean =>
  steps.some(({ draft, review, expect }) => draft ?? review ?? expect);
