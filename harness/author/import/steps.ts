import { InputError, type Warn } from "../../../agents/errors.js";
import { isRoomCommand, mentionsIn } from "../../../agents/room.js";
import { type Clock, MINUTE } from "../../../ledger/index.js";
import { checkScenario } from "../../scenario/check.js";
import { type Desk, Scenario, type Step } from "../../scenario/schema.js";
import { advance, withVersions } from "../../scenario/steps.js";
import { clean, type SourceMessage, someOf } from "./chat.js";
import { idsIn } from "./open-cases.js";
import type { Placed } from "./timeline.js";

const QUOTE_LENGTH = 60;
const MAX_ANCESTORS = 20;
const MISSING = "> (a message that is not in the export)";

/** A room has no threads, so a reply that does not follow its thread starts with the words that it answers. */
export class Threads {
  private readonly byId = new Map<string | undefined, SourceMessage>();
  private readonly quotes = new Map<string, string>();

  /** `messages` are all that a reply may answer, also those that are not imported. */
  constructor(
    messages: Iterable<SourceMessage>,
    private readonly masked: (message: SourceMessage) => string,
  ) {
    for (const message of messages) if (message.id !== undefined) this.byId.set(message.id, message);
  }

  isOrphan({ parent }: SourceMessage): boolean {
    return parent !== undefined && !this.byId.has(parent);
  }

  /** The text of `message`, as it should read below `above`. */
  textOf(message: SourceMessage, above: SourceMessage | undefined): string {
    const { parent, change, text } = message;
    const follows = !change && (above?.id === parent || above?.parent === parent);
    if (parent === undefined || parent === message.id || follows) return text;
    if (!this.quotes.has(parent)) this.quotes.set(parent, this.quoteOf(this.byId.get(parent)));
    return `${this.quotes.get(parent)}\n${text}`;
  }

  private quoteOf(parent: SourceMessage | undefined): string {
    if (!parent) return MISSING;
    const start = this.masked(parent)
      .slice(0, QUOTE_LENGTH + 1)
      .replaceAll("\n", " ");
    const quote = start.length > QUOTE_LENGTH ? `${clean(start.replace(/ \S*$/, ""))} …` : start;
    // The case may be named beyond the quote, or further up the thread.
    let ids: string[] = [];
    let above: SourceMessage | undefined = parent;
    for (let steps = 0; above && ids.length === 0 && steps < MAX_ANCESTORS; steps++) {
      ids = idsIn(this.masked(above));
      above = this.byId.get(above.parent);
    }
    const unseen = ids.filter((id) => !quote.toUpperCase().includes(id)).slice(0, 3);
    return `> ${parent.from}: ${quote}${unseen.length > 0 ? ` (${unseen.join(", ")})` : ""}`;
  }
}

function stepsOf(messages: readonly Placed[], threads: Threads, desk: Desk): Step[] {
  // A live room's tickets and reviews have no sender, so the last person who spoke asks for them.
  let from = messages.find((message) => message.from)?.from ?? String(Object.keys(desk.people)[0]);
  return messages.map((message, index): Step => {
    const { date, time, act } = message;
    const above = messages[index - 1];
    const at = date === (above?.date ?? date) ? time : `${date} ${time}`;
    const text = threads.textOf(message, above);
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
  const steps = stepsOf(messages, threads, desk);
  const written = { format: 2, ...(title && { title }), date: messages[0]?.date, desk, steps };
  const { data: scenario, error } = Scenario.safeParse(written);
  const [problem] = error?.issues ?? checkScenario(scenario as Scenario).errors;
  if (problem || !scenario)
    throw new InputError(`${(messages[Number(problem?.path[1])] ?? messages[0])?.place}: ${problem?.message}`);
  warnOfRetimed(scenario, messages, warn);
  return scenario;
}
