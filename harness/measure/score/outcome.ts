import { RULES } from "../../../agents/providers/index.js";
import { grouped, plural } from "../../format.js";
import type { Trial } from "../record/events.js";
import type { PinnedScenario, Pins } from "../record/manifest.js";
import type { RunOutcome, RunState } from "../record/outcome.js";
import type { Summary } from "../record/summary.js";
import { MIN_READABLE, sum } from "./metrics.js";
import { unitKey, unitsOf } from "./plan.js";
import type { LatestStart, Tally } from "./tally.js";
import { thresholdLine } from "./thresholds.js";

type Figures = Omit<Summary, "outcome" | "checked">;

const KILLED = "It ended without recording why, as when its process is killed.";
const UNRECORDED = "The release that made it kept no verdict against its baseline.";

const measuresAgents = ({ roles, tracks }: Figures): boolean =>
  Object.keys(roles).length > 0 && !tracks.includes("rehearsal");

function labelOf({ roles }: Figures): string {
  const all = Object.entries(roles);
  const baseline = all.filter(([, { model }]) => model === RULES).map(([role]) => role);
  if (baseline.length === 0) return "";
  return ` (${baseline.length < all.length ? `${baseline}: ` : ""}rules baseline, no model)`;
}

/** How many replies could not be used, where that is most of a track's. */
export function unreadableIn({ metrics, tracks }: Pick<Summary, "metrics" | "tracks">): string | undefined {
  const rates = tracks.flatMap((track) => metrics[`${track}.valid`] ?? []).filter(({ rate }) => rate < MIN_READABLE);
  const [good, all] = [sum(rates.map(({ hits }) => hits)), sum(rates.map(({ of }) => of))];
  return all > 0 ? `${grouped(all - good)} of ${grouped(all)} replies could not be read or recorded` : undefined;
}

function factsOf(figures: Figures): string {
  const { status, trials, checkpoints, thresholds, comparison, must, tracks } = figures;
  const facts = [
    unreadableIn(figures),
    !tracks.includes("rehearsal") && `${plural(trials.total, "trial")} scored`,
    tracks.includes("rehearsal") && checkpoints.total === 0 && "no checkpoints to judge",
    checkpoints.total > 0 &&
      `${checkpoints.passed}/${checkpoints.total} ${measuresAgents(figures) ? "of the ledger's own " : ""}checkpoints passed`,
    figures.onlyFailed && "only the scenarios that another run got wrong",
    must && `${must.total - must.failed.length}/${must.total} must steps passed`,
    thresholds.length > 0 && `${thresholds.filter(({ met }) => met).length}/${thresholds.length} thresholds met`,
    comparison
      ? `${comparison.verdict} against run ${comparison.base.run}`
      : status === 3 && "not yet compared with its baseline",
  ];
  return `${{ 0: "Done", 1: "Failed", 3: "No verdict" }[status]}: ${facts.filter(Boolean).join(", ")}${labelOf(figures)}`;
}

const withReason = (state: RunState, facts: string, reason: string | undefined): RunOutcome => ({
  state,
  cause: reason ? `${facts}. ${reason}` : facts,
});

/** The outcome of a run that has all the evidence that it set out to get. */
export function verdictOf(figures: Figures): RunOutcome {
  const { status, checkpoints, thresholds, comparison, must } = figures;
  if (comparison?.stoppedEarly) {
    const { scenarios, of } = comparison.stoppedEarly;
    const facts = `regressed against run ${comparison.base.run}, and stopped early after ${scenarios} of ${of} scenarios`;
    return { state: "regressed", cause: `Failed: ${facts}${labelOf(figures)}` };
  }
  const facts = factsOf(figures);
  if (comparison?.verdict === "regressed") return withReason("regressed", facts, comparison.why);
  if (status === 3) return withReason("undetermined", facts, comparison?.why);
  if (status === 0) {
    // The ledger's own checkpoints say nothing of the agents that a run measures.
    const compared = comparison && comparison.verdict !== "undetermined";
    const checked = (checkpoints.total > 0 && !measuresAgents(figures)) || thresholds.length > 0 || must || compared;
    return { state: checked && !figures.onlyFailed ? "passed" : "done", cause: facts };
  }
  const [step, unmet] = [must?.failed[0], thresholds.find(({ met }) => !met)];
  const reason = step
    ? `Step ${Number(step.step) + 1} of ${step.scenario} is wrong.`
    : unmet && `${thresholdLine(unmet).replace(/^FAIL /, "")}.`;
  return withReason("failed", facts, reason);
}

/** The outcome of a run that lacks trials, or its comparison. */
function gapOf(figures: Figures, { started, stop }: LatestStart): RunOutcome {
  if (!started) return { state: "not started", cause: stop?.why ?? "It has not begun." };
  if (stop?.fault) return { state: "errored", cause: String(stop.why) };
  const { total, errored, unfinished } = figures.trials;
  const facts =
    errored + unfinished > 0
      ? `No verdict: of ${plural(total, "trial")}, ${errored} errored and ${unfinished} unfinished`
      : factsOf(figures);
  if (stop?.why !== undefined) return { ...withReason("stopped", facts, stop.why), raise: stop.raise };
  if (stop && errored > 0) return withReason("errored", facts, Object.keys(figures.errors)[0]);
  return withReason("killed", facts, KILLED);
}

/** A run's one outcome. Only the caller can know whether a process is still `writing` its record. */
export function outcomeOf(figures: Figures, tally: Tally, writing: boolean): RunOutcome {
  const { latestStart, ended, planned, pins } = tally;
  if (writing && latestStart.waitingFor !== undefined)
    return { state: "waiting", cause: `Waiting for the lease on "${latestStart.waitingFor}"` };
  if (writing) {
    const progress = `Running: ${grouped(ended)} of ${grouped(planned.trials)} trials have ended`;
    return { state: "running", cause: figures.tracks.includes("live") ? "The room is open" : progress };
  }
  const { status, comparison } = figures;
  if (status === 3 && !comparison) return gapOf(figures, latestStart);
  if (status === 0 && !comparison && pins.manifest.gate.baseline !== undefined)
    return withReason("undetermined", factsOf(figures), UNRECORDED);
  return verdictOf(figures);
}

/** The steps with `must: true` that a run tries. A plant changes its step's ticket, so it is none of them. */
export class MustSteps {
  private readonly keys: Set<string>;

  constructor({ manifest, scenarios }: Pins) {
    const keysIn = (pinned: PinnedScenario): string[] =>
      unitsOf(pinned, manifest.tracks)
        .filter(({ track, step = -1 }) => track !== "planted" && pinned.scenario.steps[step]?.must)
        .map((unit) => unitKey({ ...unit, scenario: pinned.name }));
    this.keys = new Set(scenarios.flatMap(keysIn));
  }

  get size(): number {
    return this.keys.size;
  }

  has(trial: Trial): boolean {
    return this.keys.has(unitKey(trial));
  }
}
