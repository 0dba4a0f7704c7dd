import type { Review } from "../../../agents/findings.js";
import type { Label } from "../../scenario/schema.js";
import type { Counts, ReviewedCase } from "../record/scores.js";
import { counted, one, share } from "./metrics.js";

function outcomeOf(labelled: readonly string[], reported: ReviewedCase["reported"]): ReviewedCase["outcome"] {
  if (labelled.length === 0) return reported.length > 0 ? "false-alarm" : "clean";
  if (reported.length === 0) return "missed";
  const kinds = new Set(reported.flatMap(({ kind }) => kind ?? []));
  return kinds.size === labelled.length && labelled.every((kind) => kinds.has(kind)) ? "diagnosed" : "misdiagnosed";
}

/** Scores a review against its labels, under `detection.*` or `planted.*`. */
export function scoreReview(
  review: Review,
  labels: readonly Label[],
  onTicket: ReadonlySet<string>,
  family: string,
): { counts: Counts; cases: ReviewedCase[] } {
  // An unreadable review neither flags a case nor clears one.
  const { readable } = review;
  const [findings, judged] = readable ? [review.findings, onTicket] : [[], []];
  const ids = new Set([...judged, ...[...labels, ...findings].map((each) => each.case)]);
  const cases = [...ids].map((id) => {
    const labelled = labels.filter((label) => label.case === id).map(({ kind }) => kind);
    const reported = findings.filter((finding) => finding.case === id).map(({ kind, why }) => ({ kind, why }));
    return { id, onTicket: onTicket.has(id), labelled, reported, outcome: outcomeOf(labelled, reported) };
  });
  const faults = cases.flatMap(({ labelled, outcome }) => labelled.map((kind) => ({ kind, outcome })));
  const flagged = cases.filter(({ reported }) => reported.length > 0);
  const sound = cases.filter((each) => each.onTicket && each.labelled.length === 0);

  const counts: Counts = {
    [`${family}.valid`]: one(readable),
    [`${family}.exact`]: one(
      readable && !cases.some(({ outcome }) => outcome === "missed" || outcome === "false-alarm"),
    ),
    [`${family}.precision`]: share(flagged, ({ labelled }) => labelled.length > 0),
    [`${family}.false_alarm`]: share(sound, ({ outcome }) => outcome === "false-alarm"),
  };
  for (const kind of [undefined, ...new Set(labels.map((label) => label.kind))]) {
    const suffix = kind ? `.${kind}` : "";
    const these = faults.filter((fault) => !kind || fault.kind === kind);
    counts[`${family}.flagged${suffix}`] = share(these, ({ outcome }) => outcome !== "missed");
    counts[`${family}.diagnosed${suffix}`] = share(these, ({ outcome }) => outcome === "diagnosed");
  }
  return { counts: counted(counts), cases };
}

/** A case's cells in the table of labelled kind against reported kind. `none` is no label, or no finding. */
export function kindCellsOf({ labelled, reported }: ReviewedCase): [labelled: string, reported: string][] {
  const said = reported.length > 0 ? [...new Set(reported.map(({ kind }) => kind ?? "no kind"))] : ["none"];
  return (labelled.length > 0 ? labelled : ["none"]).flatMap((label) =>
    said.map((kind): [string, string] => [label, kind]),
  );
}
