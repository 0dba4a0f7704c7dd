import type { Review } from "../../agents/findings.js";
import type { CaseScore, Counts, PromiseScore } from "../record/scores.js";
import { counted, one, share } from "./metrics.js";

/** One handover: the ticket in force after the first draft and after the revision, each against the known-correct one. */
export interface Handover {
  first: readonly CaseScore[];
  review: Review;
  revised: readonly CaseScore[];
}

/** How a ticket fails a promise, or undefined when it keeps it. Who is waited on and the owner are no part of one. */
function faultIn({ expected, actual, wrong }: CaseScore): string | undefined {
  if (!actual) return "not on the ticket";
  const faults = wrong
    .filter((field) => field === "due" || field === "channel")
    .map((field) => `${field} ${actual[field] ?? "none"}, not ${expected?.[field]}`);
  return faults.join("; ") || undefined;
}

/** Follows each promise, which is a known-correct case with a due time, from the first draft to the revision. */
export function scoreHandover({ first, review, revised }: Handover): { counts: Counts; promises: PromiseScore[] } {
  const flagged = new Set(review.findings.map((finding) => finding.case));
  const after = new Map(revised.filter(({ expected }) => expected).map((scored) => [scored.id, faultIn(scored)]));
  const promises = first
    .filter(({ expected }) => expected?.due)
    .map((scored) => ({
      id: scored.id,
      first: faultIn(scored),
      flagged: flagged.has(scored.id),
      revised: after.get(scored.id),
    }));
  const wrong = promises.filter((promise) => promise.first);
  const right = promises.filter((promise) => !promise.first);
  const sound = first.filter(({ expected, actual, wrong }) => review.readable && expected && actual && !wrong.length);
  const counts = counted({
    "pipeline.wrong": [wrong.length, promises.length],
    "pipeline.caught": share(wrong, (promise) => promise.flagged),
    "pipeline.escaped": [wrong.filter((promise) => !promise.flagged).length, promises.length],
    "pipeline.mended": share(wrong, (promise) => !promise.revised),
    "pipeline.broken": share(right, (promise) => Boolean(promise.revised)),
    "pipeline.dropped": share(promises, (promise) => Boolean(promise.revised)),
    "pipeline.safe": promises.length > 0 ? one(promises.every((promise) => !promise.revised)) : [0, 0],
    "pipeline.false_alarm": share(sound, ({ id }) => flagged.has(id)),
    "pipeline.valid": one(review.readable),
  });
  return { counts, promises };
}
