import { namesOf, plainWords } from "../../../agents/chat/names.js";
import type { Review } from "../../../agents/findings.js";
import { withPlainFields } from "../../../agents/replies/ticket.js";
import { type Case, type Clock, type Ledger, sameName, showTime } from "../../../ledger/index.js";
import type { Desk } from "../../scenario/schema.js";
import { type CaseScore, type Counts, Field, type PromiseScore, type Shown } from "../record/scores.js";
import { counted, one, share } from "./metrics.js";
import { draftAsKnown } from "./provisional.js";

export interface Drafted {
  /** What the ledger recorded of the final reply. Undefined when it recorded nothing. */
  cases: Ledger["cases"] | undefined;
  mended: boolean;
}

function wrongFields(label: Case, drafted: Case | undefined, desk: Desk): Field[] {
  const [{ people }, { channelOf, partyOf }] = [desk, namesOf(desk)];
  // A label may say "nobody" in words too.
  const [expected, actual] = [
    withPlainFields(label, Object.keys(people)),
    drafted && withPlainFields(drafted, Object.keys(people)),
  ];
  const channel = channelOf(expected.promise);
  if (!actual) return Field.options.filter((field) => field !== "channel" || channel !== undefined);
  const party = partyOf(expected.waiting);
  const right: Record<Field, boolean> = {
    due: expected.due === actual.due,
    channel: channel === undefined || channel === channelOf(actual.promise),
    waiting:
      party === undefined
        ? plainWords(expected.waiting) === plainWords(actual.waiting)
        : party === partyOf(actual.waiting),
    owner: sameName(expected.owner ?? "", actual.owner ?? ""),
  };
  return Field.options.filter((field) => !right[field]);
}

/** Scores a draft against the known-correct ticket. `last` is the known-correct ticket before that. */
export function scoreDraft(
  { cases: written, mended }: Drafted,
  truth: Ledger["cases"],
  last: Ledger["cases"] | undefined,
  desk: Desk,
  clock: Clock,
): { counts: Counts; cases: CaseScore[] } {
  const closed = [...(last?.values() ?? [])].filter(({ id }) => !truth.has(id));
  const cases = written && draftAsKnown(written, [...truth.values(), ...closed], desk);
  const shown = ({ due, promise, waiting, owner }: Case): Shown => ({
    due: due === null ? null : showTime(due, clock),
    channel: namesOf(desk).channelOf(promise) ?? null,
    waiting,
    owner,
  });
  const known = [...truth.values()].map((open) => {
    const drafted = cases?.get(open.id);
    return {
      id: open.id,
      expected: shown(open),
      actual: drafted && shown(drafted),
      wrong: wrongFields(open, drafted, desk),
    };
  });
  const extra = [...(cases?.values() ?? [])].filter(({ id }) => !truth.has(id));
  const found = known.filter(({ actual }) => actual).length;
  const right = (field: Field) => (scored: CaseScore) => !scored.wrong.includes(field);

  const changed = known.filter(({ id }) => wrongFields(truth.get(id) as Case, last?.get(id), desk).length > 0);
  // A reply that records nothing closes nothing.
  const changes = [
    ...changed.map(({ wrong }) => wrong.length === 0),
    ...closed.map(({ id }) => cases?.has(id) === false),
  ];

  const valid = cases !== undefined;
  return {
    counts: counted({
      "extraction.valid": one(valid),
      "extraction.first_try": one(valid && !mended),
      "extraction.exact": one(valid && extra.length === 0 && known.every(({ wrong }) => wrong.length === 0)),
      "extraction.recall": [found, known.length],
      "extraction.precision": [found, found + extra.length],
      "extraction.due": share(known, right("due")),
      "extraction.channel": share(
        known.filter(({ expected }) => expected.channel !== null),
        right("channel"),
      ),
      "extraction.waiting": share(known, right("waiting")),
      "extraction.owner": share(known, right("owner")),
      "extraction.changed": share(changes, Boolean),
    }),
    cases: [...known, ...extra.map((open) => ({ id: open.id, actual: shown(open), wrong: [] }))],
  };
}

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
