import type { Trial } from "../record/events.js";
import type { PinnedScenario, Pins } from "../record/manifest.js";
import { unitsOf } from "./plan.js";

const keyOf = ({ scenario, track, step }: Pick<Trial, "scenario" | "track" | "step">): string =>
  `${scenario}#${track}#${step}`;

/** The steps with `must: true` that a run tries. A plant changes its step's ticket, so it is none of them. */
export class MustSteps {
  private readonly keys: Set<string>;

  constructor({ manifest, scenarios }: Pins) {
    const keysIn = (pinned: PinnedScenario): string[] =>
      unitsOf(pinned, manifest.tracks)
        .filter(({ track, step = -1 }) => track !== "planted" && pinned.scenario.steps[step]?.must)
        .map((unit) => keyOf({ ...unit, scenario: pinned.name }));
    this.keys = new Set(scenarios.flatMap(keysIn));
  }

  get size(): number {
    return this.keys.size;
  }

  has(trial: Trial): boolean {
    return this.keys.has(keyOf(trial));
  }
}
