import type { Miss } from "../../../agents/room.js";
import type { TrialResult } from "../record/events.js";
import type { CaseScore, Field, PromiseScore, ReviewedCase, Shown } from "../record/scores.js";

const MISSES: Record<Miss, string> = {
  refused: "the model refused",
  cut_off: "the reply was cut off",
  too_long: "the prompt was too long for the model",
  unreadable: "the reply was unreadable",
};

function inDraft({ id, expected, actual, wrong }: CaseScore): string[] {
  if (!actual) return [`${id}: expected on the ticket, got no line`];
  if (!expected) return [`${id}: expected no line, got one`];
  // A promise that names no channel is shown in its own words.
  const shown = (line: Shown, field: Field): string => line[field] ?? ((field === "channel" && line.promise) || "none");
  return wrong.map((field) => `${id} ${field}: expected ${shown(expected, field)}, got ${shown(actual, field)}`);
}

function inReview({ id, labelled, reported, outcome }: ReviewedCase): string[] {
  if (outcome === "clean" || outcome === "diagnosed") return [];
  const kinds = new Set(reported.map(({ kind }) => kind ?? "a finding of no kind"));
  return [`${id}: expected ${labelled.join(" and ") || "no finding"}, got ${[...kinds].join(" and ") || "no finding"}`];
}

function inHandover({ id, promise, invented, first, flagged, revised }: PromiseScore): string[] {
  if (invented) return [`${id}: invented: nobody promised "${promise}"`];
  const how = first ? (flagged ? "caught, but not mended" : "not caught") : "drafted right, then broken";
  return revised ? [`${id}: dropped (${how}): ${revised}`] : [];
}

/** What a trial got wrong, as expected against actual, by the case or checkpoint that it is about. */
export function problemsByName(result: TrialResult): Map<string, string[]> {
  const { error, misses, checkpoints = [], draft = [], review = [], promises = [], counts, track } = result;
  if (error !== undefined) return new Map([["the call", [error]]]);
  const invalid = counts["extraction.valid"]?.[0] === 0;
  const named = new Map<string, string[]>();
  const add = (name: string, ...problems: string[]): void => {
    if (problems.length > 0) named.set(name, [...(named.get(name) ?? []), ...problems]);
  };
  if (track !== "rehearsal") for (const miss of misses) add("the reply", MISSES[miss]);
  if (invalid) add("the reply", "expected a ticket that the ledger records, got none");
  for (const { name, failures } of checkpoints) {
    for (const { key, expected, actual } of failures) add(name, `${name}: expected ${key} ${expected}, got ${actual}`);
  }
  if (!invalid) for (const each of draft) add(each.id, ...inDraft(each));
  for (const each of review) add(each.id, ...inReview(each));
  for (const each of promises) add(each.id, ...inHandover(each));
  return named;
}

/** Empty for a trial that is wholly right. */
export const problemsOf = (result: TrialResult): string[] => [...problemsByName(result).values()].flat();

/** The problems, and what a pipeline's agents got wrong on the way to a ticket that is right. */
export function allProblemsOf(result: TrialResult): string[] {
  const slips = (result.promises ?? []).flatMap(({ id, falseAlarm, first, revised }) => [
    ...(falseAlarm ? [`${id}: false alarm: it was right, and got a finding`] : []),
    ...(first && !revised ? [`${id}: drafted wrong, then mended: ${first}`] : []),
  ]);
  return [...problemsOf(result), ...new Set(slips)];
}
