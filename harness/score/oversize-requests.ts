import { plural } from "../format.js";
import type { RunEvent } from "../record/events.js";
import { type Summary, Unfit } from "../record/summary.js";

const MAX_NAMED = 5;

const WHAT_HAPPENED: Record<Unfit, string> = {
  too_long: "did not fit the model's context (too_long), which is scored as a miss",
  prompt_cut: "had a prompt that the server may have shortened (prompt_cut)",
  unread: "had more chat than an agent reads (unread), so the model was not shown the oldest messages",
};

/** The trials in which a model did not get the whole of its request. */
export class UnfitTrials {
  private readonly trials = new Map<Unfit, Set<string>>();

  private readonly scenarios = new Map<string, string>();

  add(event: RunEvent): void {
    if (event.type === "result" && [...this.trials.values()].some((trials) => trials.has(event.trial)))
      this.scenarios.set(event.trial, event.scenario);
    if (event.type !== "reply") return;
    const { trial, unread, reply } = event;
    const causes = { too_long: reply.stop === "too_long", prompt_cut: reply.promptCut, unread };
    for (const cause of Unfit.options) {
      if (causes[cause]) this.trials.set(cause, (this.trials.get(cause) ?? new Set<string>()).add(trial));
    }
  }

  /** For each cause, the number of trials in each scenario. Undefined when everything fitted. */
  byScenario(): Summary["unfit"] {
    const found = Unfit.options.flatMap((cause) => {
      const counts = new Map<string, number>();
      for (const trial of [...(this.trials.get(cause) ?? [])].sort()) {
        const scenario = this.scenarios.get(trial) ?? trial;
        counts.set(scenario, (counts.get(scenario) ?? 0) + 1);
      }
      return counts.size > 0 ? [[cause, Object.fromEntries(counts)]] : [];
    });
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  }
}

export function unfitWarnings(unfit: Summary["unfit"] = {}): string[] {
  return Unfit.options.flatMap((cause) => {
    const scenarios = Object.entries(unfit[cause] ?? {});
    if (scenarios.length === 0) return [];
    const trials = scenarios.reduce((total, [, count]) => total + count, 0);
    const named = scenarios.slice(0, MAX_NAMED).map(([name, count]) => `${name} (${count})`);
    const more = scenarios.length > MAX_NAMED ? `, and ${scenarios.length - MAX_NAMED} more in summary.json` : "";
    return [`${plural(trials, "trial")} ${WHAT_HAPPENED[cause]}: ${named.join(", ")}${more}.`];
  });
}
