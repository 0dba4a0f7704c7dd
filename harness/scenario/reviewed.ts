import { caseLinesIn, writeCaseLine } from "../../ledger/index.js";
import { hashOf } from "../hash.js";
import type { Scenario, Step } from "./schema.js";
import { scriptedAgent } from "./steps.js";
import type { Problem } from "./yaml.js";

// A review's labels are true of one ticket only. `made_for` holds that ticket's fingerprint, so that correcting the
// ticket voids the review, whichever program made the correction.

/** The comments that Baton puts beside `unconfirmed` and `made_for`. */
export const PROPOSAL_NOTE = " a proposal: correct it, then remove this line to have it scored";
export const FINGERPRINT_NOTE = " the ticket that this review is true of; correcting that ticket voids it";

const linesIn = (text = ""): string[] | undefined =>
  caseLinesIn(text.replace(/v\{\w+\}/g, "v1"))
    ?.map((line) => writeCaseLine({ ...line, source: null }).toLowerCase())
    .sort();

const ticketOf = (step: Step): string | undefined =>
  step.draft ?? (scriptedAgent(step) === "baton" && linesIn(step.say) ? step.say : undefined);

/** The step whose ticket a review rests on: the last one, or the next draft for a review with a ticket of its own. */
export function basisOf(steps: readonly Step[], review: number): number {
  return steps[review]?.ticket === undefined
    ? steps.findLastIndex((step, index) => index < review && ticketOf(step) !== undefined)
    : steps.findIndex(({ draft }, index) => index > review && draft !== undefined);
}

/** Layout, order, letter case, version and sources are no part of it, since no label depends on them. */
export function fingerprintAt(steps: readonly Step[], review: number): string {
  const basis = steps[basisOf(steps, review)];
  return hashOf(JSON.stringify([linesIn(basis && ticketOf(basis)), linesIn(steps[review]?.ticket)])).slice(0, 8);
}

export function isVoid(steps: readonly Step[], review: number): boolean {
  const fingerprint = steps[review]?.made_for;
  return fingerprint !== undefined && fingerprint !== fingerprintAt(steps, review);
}

/** Ties each proposed review to the ticket that it was proposed for. */
export const withFingerprints = (steps: readonly Step[]): Step[] =>
  steps.map((step, index) =>
    step.review && step.unconfirmed && !step.made_for ? { ...step, made_for: fingerprintAt(steps, index) } : step,
  );

export const voidReviews = ({ steps }: Scenario): Problem[] =>
  [...steps.keys()]
    .filter((index) => !steps[index]?.unconfirmed && isVoid(steps, index))
    .map((index) => ({
      path: ["steps", index, "made_for"],
      message:
        'The ticket has changed since this review was made, so the review is not scored. Correct it and remove its "made_for", or use baton label.',
    }));

/** The scenario as it is played: a void review is unconfirmed, and the fingerprints have done their work. */
export function withoutVoidLabels(scenario: Scenario): Scenario {
  const steps = scenario.steps.map(({ made_for: _, ...step }, index) =>
    isVoid(scenario.steps, index) ? { ...step, unconfirmed: true } : step,
  );
  return { ...scenario, steps };
}
