import type { Step } from "../../scenario/schema.js";
import { checkpointsOf, hasLabels } from "../../scenario/steps.js";
import type { Trial } from "../record/events.js";
import type { Manifest, PinnedScenario, Pins, Track } from "../record/manifest.js";
import { ledgerCheckpointsOf } from "./checkpoints.js";
import { sum } from "./metrics.js";

/** What a scenario gives a track to try, before repeats. */
export interface Unit {
  track: Track;
  step?: number;
  checkpoints: number;
}

const labels = ({ draft, review }: Partial<Step>, track: Track): boolean =>
  ((track === "extraction" || track === "pipeline") && draft !== undefined) ||
  (track === "detection" && review !== undefined);

export function unitsOf(
  { scenario: { steps }, plantedAt, ledgerOnly }: Omit<PinnedScenario, "name" | "hash">,
  tracks: readonly Track[],
): Unit[] {
  if (plantedAt !== undefined) return [{ track: "planted", step: plantedAt, checkpoints: 0 }];
  return tracks.flatMap((track): Unit[] => {
    if (track === "live") return [{ track, checkpoints: 0 }];
    if (track === "rehearsal") return [{ track, checkpoints: sum(steps.map((step) => checkpointsOf(step).length)) }];
    if (track === "ledger") {
      const checkpoints = sum(steps.map((step) => ledgerCheckpointsOf(step).length));
      return checkpoints > 0 ? [{ track, checkpoints }] : [];
    }
    if (ledgerOnly || track === "planted") return [];
    return steps.flatMap((step, index) =>
      labels(step, track) && !step.unconfirmed ? [{ track, step: index, checkpoints: 0 }] : [],
    );
  });
}

/** The units of all a run's scenarios. */
export const plannedUnits = ({ manifest, scenarios }: Pins): Unit[] =>
  scenarios.flatMap((pinned) => unitsOf(pinned, manifest.tracks));

/** What the repeats of one unit have in common. */
export const unitKey = ({ scenario, track, step }: Pick<Trial, "scenario" | "track" | "step">): string =>
  `${scenario}#${track}#${step}`;

/** How many labels these tracks pass over, because nobody has confirmed them. */
export function unconfirmedIn(steps: readonly Step[], tracks: readonly Track[]): number {
  // A chat with no label at all still has its ticket to be confirmed.
  if (!hasLabels(steps)) return Number(tracks.some((track) => labels({ draft: "" }, track)));
  return steps.filter((step) => step.unconfirmed && tracks.some((track) => labels(step, track))).length;
}

/** A trial's id is the same in every run of the scenario. Steps and repeats count from 1 in it. */
export function* trialsOf(pinned: PinnedScenario, { tracks, repeat: repeats }: Manifest): Generator<Trial> {
  for (const { track, step } of unitsOf(pinned, tracks)) {
    for (let repeat = 1; repeat <= repeats; repeat++) {
      const trial = `${pinned.name}#${track}${step === undefined ? "" : `-${step + 1}`}#${repeat}`;
      yield { trial, scenario: pinned.name, track, step, repeat };
    }
  }
}
