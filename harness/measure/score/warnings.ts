import type { Role } from "../../../agents/model.js";
import { plural } from "../../format.js";
import type { RunEvent } from "../record/events.js";
import { type Summary, Unfit } from "../record/summary.js";
import { bump, byKey, sum } from "./metrics.js";

const MAX_NAMED = 5;

const WHAT_HAPPENED: Record<Unfit, string> = {
  too_long: "did not fit the model's context (too_long), which is scored as a miss",
  prompt_cut: "had a prompt that the server may have shortened (prompt_cut)",
  unread: "had more chat than an agent reads (unread), so the model was not shown the oldest messages",
};

/** The trials in which a model did not get the whole of its request. */
export class UnfitTrials {
  /** Only a trial's result names its scenario, so until then its id stands for that. */
  private readonly trials = new Map<string, { scenario: string; causes: Set<Unfit> }>();

  add(event: RunEvent): void {
    if (event.type === "result") Object.assign(this.trials.get(event.trial) ?? {}, { scenario: event.scenario });
    if (event.type !== "reply") return;
    const { trial, unread, reply } = event;
    const happened = { too_long: reply.stop === "too_long", prompt_cut: reply.promptCut, unread };
    for (const cause of Unfit.options.filter((each) => happened[each])) {
      const { scenario = trial, causes = new Set<Unfit>() } = this.trials.get(trial) ?? {};
      this.trials.set(trial, { scenario, causes: causes.add(cause) });
    }
  }

  has(cause: Unfit): boolean {
    return [...this.trials.values()].some(({ causes }) => causes.has(cause));
  }

  /** For each cause, the number of trials in each scenario. Undefined when everything fitted. */
  byScenario(): Summary["unfit"] {
    const trials = [...this.trials].sort(byKey);
    const found = Unfit.options.flatMap((cause) => {
      const counts = new Map<string, number>();
      for (const [, { scenario, causes }] of trials) if (causes.has(cause)) bump(counts, scenario);
      return counts.size > 0 ? [[cause, Object.fromEntries(counts)]] : [];
    });
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  }
}

export function unfitWarnings(unfit: Summary["unfit"] = {}): string[] {
  return Unfit.options.flatMap((cause) => {
    const scenarios = Object.entries(unfit[cause] ?? {});
    if (scenarios.length === 0) return [];
    const trials = sum(scenarios.map(([, count]) => count));
    const named = scenarios.slice(0, MAX_NAMED).map(([name, count]) => `${name} (${count})`);
    const more = scenarios.length > MAX_NAMED ? `, and ${scenarios.length - MAX_NAMED} more in summary.json` : "";
    return [`${plural(trials, "trial")} ${WHAT_HAPPENED[cause]}: ${named.join(", ")}${more}.`];
  });
}

const REDACTED = "A credential in the text was replaced with [redacted] before scoring, which may lower the figures.";
const MOVED = "The run was resumed on another server, so its rates may mix two models.";
const PROMPT_CUT =
  "The server counted far fewer prompt tokens than were sent, so it may have cut the prompt. Give the model more context.";

/** Counts what a user must know of a run's replies. The result does not depend on their order. */
export class ReplyWarnings {
  private readonly seen = new Map<string, { count: number; example: string | undefined }>();
  private moved: readonly Role[] = [];
  /** The roles that have any reply, their own or a reused one. */
  readonly answered = new Set<string>();

  add(event: RunEvent): void {
    if (event.type === "start") this.moved = event.moved ?? [];
    if (event.type !== "reply") return;
    const { role, reply } = event;
    const { cause, serverSaid, redacted, promptCut } = reply;
    this.answered.add(role);
    if (this.moved.includes(role)) this.count(`${role}: ${MOVED}`);
    if (cause) this.count(`${role}: ${cause}`, serverSaid);
    if (redacted) this.count(`${role}: ${REDACTED}`);
    if (promptCut) this.count(`${role}: ${PROMPT_CUT}`);
  }

  list(): string[] {
    return [...this.seen]
      .sort(byKey)
      .map(
        ([text, { count, example }]) =>
          `${count} ${count === 1 ? "reply" : "replies"} of the ${text}${example ? ` (${example})` : ""}`,
      );
  }

  private count(text: string, said?: string): void {
    const { count = 0, example } = this.seen.get(text) ?? {};
    this.seen.set(text, { count: count + 1, example: [example, said].sort()[0] });
  }
}
