import type { Miss } from "../../../agents/room.js";
import type { TrialResult } from "../record/events.js";
import type { CaseScore, PromiseScore, ReviewedCase } from "../record/scores.js";

const MISSES: Record<Miss, string> = {
  refused: "the model refused",
  cut_off: "the reply was cut off",
  too_long: "the prompt was too long for the model",
  unreadable: "the reply was unreadable",
};

function inDraft({ id, expected, actual, wrong }: CaseScore): string[] {
  if (!actual) return [`${id}: expected on the ticket, got no line`];
  if (!expected) return [`${id}: expected no line, got one`];
  return wrong.map((field) => `${id} ${field}: expected ${expected[field] ?? "none"}, got ${actual[field] ?? "none"}`);
}

function inReview({ id, labelled, reported, outcome }: ReviewedCase): string[] {
  if (outcome === "clean" || outcome === "diagnosed") return [];
  const kinds = new Set(reported.map(({ kind }) => kind ?? "a finding of no kind"));
  return [`${id}: expected ${labelled.join(" and ") || "no finding"}, got ${[...kinds].join(" and ") || "no finding"}`];
}

function inHandover({ id, first, flagged, revised }: PromiseScore): string[] {
  const how = first ? (flagged ? "caught, but not mended" : "not caught") : "drafted right, then broken";
  return revised ? [`${id}: dropped (${how}): ${revised}`] : [];
}

/** What a trial got wrong, each as expected against actual. Empty for a trial that is wholly right. */
export function problemsOf({
  error,
  misses,
  checkpoints = [],
  draft,
  review = [],
  promises = [],
  counts,
  track,
}: TrialResult): string[] {
  if (error !== undefined) return [error];
  const invalid = counts["extraction.valid"]?.[0] === 0;
  return [
    ...(track === "rehearsal" ? [] : misses.map((miss) => MISSES[miss])),
    ...checkpoints.flatMap(({ name, failures }) =>
      failures.map(({ key, expected, actual }) => `${name}: expected ${key} ${expected}, got ${actual}`),
    ),
    ...(invalid ? ["expected a ticket that the ledger records, got none"] : (draft ?? []).flatMap(inDraft)),
    ...review.flatMap(inReview),
    ...promises.flatMap(inHandover),
  ];
}
