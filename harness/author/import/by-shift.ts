import { InputError, type Warn } from "../../../agents/errors.js";
import { DEFAULT_READ_LIMIT } from "../../../agents/scene.js";
import { grouped, plural } from "../../format.js";
import { addTo } from "../../lists.js";
import type { Scenario } from "../../scenario/schema.js";
import { MAX_KEPT, MAX_MESSAGES, someOf } from "./chat.js";
import { handoverOf, type ImportOptions, type Overall, readChat } from "./import.js";
import { type Carried, MAX_CARRIED_LENGTH, OpenCases, QUIET_DAYS } from "./open-cases.js";
import { scenarioOf } from "./steps.js";
import type { Placed } from "./timeline.js";

export interface Shift {
  /** Of its file, by the handover that ends it: `2026-11-06-1400.yaml`. */
  name: string;
  scenario: Scenario;
  /** How many of its first steps are from earlier shifts. */
  carried: number;
  /** The cases that were open when it began. */
  open: string[];
  /** The person who said the most in it, and so hands it over. */
  asker: string | undefined;
}

function byHandover(messages: readonly Placed[], shifts: readonly string[]): Map<string, Placed[]> {
  const groups = new Map<string, Placed[]>();
  let handover = "";
  for (const message of messages) {
    // When the clocks go back over a handover, the shift that it ended does not begin again.
    if (`${message.date} ${message.time}` >= handover) handover = handoverOf(message, shifts);
    if (addTo(groups, handover, message) > MAX_MESSAGES) {
      throw new InputError(
        `The shift that ends ${handover} is over the limit of ${grouped(MAX_MESSAGES)} messages. Give --shifts more times, or choose one --channel.`,
      );
    }
  }
  return groups;
}

function busiest(messages: readonly Placed[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { from, notes } of messages)
    if (from && !notes?.includes("bot")) counts.set(from, (counts.get(from) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Turns a team's chat into a scenario for each shift in which something was said. */
export async function importShifts(
  paths: readonly string[],
  options: ImportOptions & { shifts: string[] },
  warn: Warn,
): Promise<Overall & { shifts: Shift[] }> {
  const { messages, earlier, ids, finish } = await readChat(paths, options, warn);
  const groups = [...byHandover(messages, options.shifts)];
  const cases = new OpenCases(ids);
  cases.recall(earlier.slice(-MAX_KEPT), Number(messages[0]?.at));
  const carries = groups.map(([, own], index) => {
    options.onProgress?.("Dividing into shifts", index, groups.length);
    return cases.carryInto(own, Number(own[0]?.at));
  });
  const used = new Set(carries.flatMap((carried) => carried.messages));
  const { threads, ...overall } = finish(earlier.filter((message) => used.has(message)));
  const crowded: string[] = [];
  const long: string[] = [];
  const warned = new Set<string>();
  // A message that several shifts repeat would otherwise be warned of in each.
  const once: Warn = (warning) => {
    if (!warned.has(warning)) warn(warning);
    warned.add(warning);
  };
  const shifts = groups.map(([handover, own], index): Shift => {
    const name = `${handover.replace(" ", "-").replace(":", "")}.yaml`;
    const carried = carries[index] as Carried;
    if (carried.unfit.length > 0) crowded.push(`${name} lacks ${someOf(carried.unfit, 3)}`);
    const all = [...carried.messages, ...own];
    if (all.reduce((sum, { text }) => sum + text.length, 0) > DEFAULT_READ_LIMIT) long.push(name);
    const scenario = scenarioOf(all, { desk: overall.desk, threads }, once, `The handover of ${handover}`);
    return { name, scenario, carried: carried.messages.length, open: carried.cases, asker: busiest(own) };
  });
  if (cases.lapsed.size > 0) {
    warn(
      `Stopped carrying ${plural(cases.lapsed.size, "case")} that nobody closed, after ${QUIET_DAYS} days without a word: ${someOf([...cases.lapsed])}.`,
    );
  }
  if (crowded.length > 0) {
    warn(
      `A shift takes ${grouped(MAX_CARRIED_LENGTH)} characters from earlier ones, so the open cases that were quiet the longest are missing from ${plural(crowded.length, "shift")}: ${crowded.slice(0, 3).join("; ")}.`,
    );
  }
  if (long.length > 0)
    warn(`${someOf(long)}: The agents read only the end of so long a chat. Give --shifts more times.`);
  return { ...overall, shifts };
}
