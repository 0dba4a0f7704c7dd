import { InputError, type Warn } from "../../agents/errors.js";
import { isRoomCommand, mentionsIn } from "../../agents/room.js";
import { type Clock, MINUTE } from "../../ledger/index.js";
import { checkScenario } from "../scenario/check.js";
import { advance } from "../scenario/clock.js";
import { type Desk, Scenario, type Step } from "../scenario/schema.js";
import { withVersions } from "../scenario/steps.js";
import { someOf } from "./chat.js";
import type { Threads } from "./threads.js";
import type { Placed } from "./timeline.js";

function stepsOf(messages: readonly Placed[], threads: Threads, asker: string): Step[] {
  let from = asker;
  return messages.map((message, index): Step => {
    const { date, time, act } = message;
    const above = messages[index - 1];
    const [at, text] = [date === (above?.date ?? date) ? time : `${date} ${time}`, threads.textOf(message, above)];
    from = message.from || from;
    if (act === "inherited") return { at, from: "baton", say: text };
    if (act === "ticket") return { at, from, unconfirmed: true, draft: text };
    if (Array.isArray(act)) return { at, from, unconfirmed: true, review: act };
    const fillsIn = withVersions(text, []) === undefined;
    const special = fillsIn || (act !== "command" && (mentionsIn(text).length > 0 || isRoomCommand(text)));
    return special ? { at, from, verbatim: true, say: text } : { at, from, say: text };
  });
}

/** A step has only a wall time, which cannot always say in which of two equal hours it was. */
function warnOfRetimed(scenario: Scenario, messages: readonly Placed[], warn: Warn): void {
  let clock: Clock | undefined;
  const retimed = messages.filter(({ at }, index) => {
    clock = advance(clock, scenario.steps[index]?.at, scenario) as Clock;
    return Math.abs(clock.now - at) >= MINUTE;
  });
  if (retimed.length === 0) return;
  warn(
    `${someOf(retimed.map(({ date, time }) => `${date} ${time}`))}: Sent after the clocks went back. The scenario shows the same time, but plays it in the hour before they did.`,
  );
}

/** One step for each message, checked as a file would be. */
export function scenarioOf(
  messages: readonly Placed[],
  { desk, threads }: { desk: Desk; threads: Threads },
  warn: Warn,
  title?: string,
): Scenario {
  const steps = stepsOf(
    messages,
    threads,
    messages.find(({ from }) => from)?.from ?? String(Object.keys(desk.people)[0]),
  );
  const written = { format: 1, ...(title && { title }), date: messages[0]?.date, desk, steps };
  const { data: scenario, error } = Scenario.safeParse(written);
  const [problem] = error?.issues ?? checkScenario(scenario as Scenario).errors;
  if (problem || !scenario)
    throw new InputError(`${(messages[Number(problem?.path[1])] ?? messages[0])?.place}: ${problem?.message}`);
  warnOfRetimed(scenario, messages, warn);
  return scenario;
}
