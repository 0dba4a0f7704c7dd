import { type DeskNames, namesOf } from "../../../agents/chat/names.js";
import type { Review } from "../../../agents/findings.js";
import { type Clock, type Ledger, sameName, showDue } from "../../../ledger/index.js";
import type { Desk } from "../../scenario/schema.js";
import { type CaseScore, type Counts, Field, type PromiseScore, type Shown } from "../record/scores.js";
import { type Line, type NamedPromise, scoredLinesOf } from "./lines.js";
import { counted, one, share } from "./metrics.js";
import { isSameParty, isSameThing, type PromisePair, pairsOf } from "./promises.js";
import { draftAsKnown } from "./provisional.js";

export interface Drafted {
  /** What the ledger recorded of the final reply. Undefined when it recorded nothing. */
  cases: Ledger["cases"] | undefined;
  mended: boolean;
}

function wrongFields(expected: Line, actual: Line | undefined, names: DeskNames): Field[] {
  if (!actual)
    return Field.options.filter((field) => field !== "channel" || expected.promises.some(({ name }) => name));
  const pairs = pairsOf(expected, actual);
  const right: Record<Field, boolean> = {
    due: pairs.every((pair) => (pair.expected?.due ?? null) === (pair.actual?.due ?? null)),
    // A promise that is lacking or invented has no right channel.
    channel: pairs.every(({ expected, actual }) =>
      expected && actual ? isSameThing(expected, actual) : (expected ?? actual)?.due !== null && !expected?.name,
    ),
    waiting: isSameParty(expected.waiting, actual.waiting, names),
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
  const names = namesOf(desk);
  const closed = [...(last?.values() ?? [])].filter(({ id }) => !truth.has(id));
  const labels = scoredLinesOf(truth, desk);
  const drafted = scoredLinesOf(written && draftAsKnown(written, [...truth.values(), ...closed], desk), desk);
  const shown = ({ written: { promises, promise, waiting, owner } }: Line): Shown => ({
    due: promises.flatMap((each) => showDue(each, clock) ?? []).join("; ") || null,
    channel: promises.flatMap(({ name }) => name ?? []).join("; ") || null,
    waiting,
    owner,
    promise,
  });
  const known = [...labels].map(([id, label]) => {
    const line = drafted.get(id);
    return { id, expected: shown(label), actual: line && shown(line), wrong: wrongFields(label, line, names) };
  });
  const extra = [...drafted].filter(([id]) => !truth.has(id));
  const found = known.filter(({ actual }) => actual).length;
  const right = (field: Field) => (scored: CaseScore) => !scored.wrong.includes(field);

  const valid = written !== undefined;
  const before = scoredLinesOf(last, desk);
  const changed = known.filter(({ id }) => wrongFields(labels.get(id) as Line, before.get(id), names).length > 0);
  // A reply that records nothing closes nothing.
  const changes = [
    ...changed.map(({ wrong }) => wrong.length === 0),
    ...closed.map(({ id }) => valid && !drafted.has(id)),
  ];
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
    cases: [...known, ...extra.map(([id, line]) => ({ id, actual: shown(line), wrong: [] }))],
  };
}

/** One handover: the ticket in force after the first draft and after the revision, and the known-correct one. */
export interface Handover extends Record<"first" | "revised" | "truth", Ledger["cases"]> {
  review: Review;
}

/** How a ticket fails a promise, or undefined when it keeps it. Who is waited on and the owner are no part of one. */
function faultIn({ expected, actual }: PromisePair, clock: Clock): string | undefined {
  if (!expected || !actual) return "not on the ticket";
  const thing = ({ name, text, denied }: NamedPromise): string => (!denied && name) || `"${text}"`;
  const faults = [
    expected.due !== actual.due && `due ${showDue(actual, clock) ?? "none"}, not ${showDue(expected, clock) ?? "none"}`,
    !isSameThing(expected, actual) && `channel ${thing(actual)}, not ${thing(expected)}`,
  ];
  return faults.filter(Boolean).join("; ") || undefined;
}

/** Follows each promise of the known-correct ticket, with or without a deadline, from the first draft to the revision. */
export function scoreHandover(
  { truth, review, ...tickets }: Handover,
  desk: Desk,
  clock: Clock,
): { counts: Counts; promises: PromiseScore[] } {
  const flagged = new Set(review.findings.map((finding) => finding.case));
  const labels = scoredLinesOf(truth, desk);
  const first = scoredLinesOf(draftAsKnown(tickets.first, [...truth.values()], desk), desk);
  const revised = scoredLinesOf(draftAsKnown(tickets.revised, [...truth.values()], desk), desk);
  const promises = [...labels].flatMap(([id, label]) => {
    const after = pairsOf(label, revised.get(id));
    return pairsOf(label, first.get(id)).flatMap((pair, at) => {
      const faults = { first: faultIn(pair, clock), revised: faultIn(after[at] ?? {}, clock) };
      return pair.expected ? [{ id, promise: pair.expected.text, flagged: flagged.has(id), ...faults }] : [];
    });
  });
  const written = [...revised].flatMap(([id, line]) =>
    pairsOf(labels.get(id), line).flatMap((pair) => (pair.actual ? [{ id, ...pair }] : [])),
  );
  const invented = written.flatMap(({ id, expected, actual }) =>
    expected ? [] : [{ id, promise: actual?.text, flagged: flagged.has(id), invented: true }],
  );
  const wrong = promises.filter((promise) => promise.first);
  const right = promises.filter((promise) => !promise.first);
  const names = namesOf(desk);
  // An id that is no case, and is on no ticket, has nothing wrong with it either.
  const sound = [...new Set([...labels.keys(), ...flagged])].filter((id) => {
    const [label, line] = [labels.get(id), first.get(id)];
    return review.readable && (label ? wrongFields(label, line, names).length === 0 : !line);
  });
  const alarms = new Set(sound.filter((id) => flagged.has(id)));
  const counts = counted({
    "pipeline.wrong": [wrong.length, promises.length],
    "pipeline.caught": share(wrong, (promise) => promise.flagged),
    "pipeline.escaped": [wrong.filter((promise) => !promise.flagged).length, promises.length],
    "pipeline.mended": share(wrong, (promise) => !promise.revised),
    "pipeline.broken": share(right, (promise) => Boolean(promise.revised)),
    "pipeline.dropped": share(promises, (promise) => Boolean(promise.revised)),
    "pipeline.invented": [invented.length, written.length],
    "pipeline.safe": promises.length > 0 ? one(promises.every((promise) => !promise.revised)) : [0, 0],
    "pipeline.false_alarm": [alarms.size, sound.length],
    "pipeline.valid": one(review.readable),
  });
  const unpromised = [...alarms].filter((id) => !promises.some((each) => each.id === id));
  const all = [...promises, ...invented, ...unpromised.map((id) => ({ id, flagged: true }))];
  return { counts, promises: all.map((each) => (alarms.has(each.id) ? { ...each, falseAlarm: true } : each)) };
}
