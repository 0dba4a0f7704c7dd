import { namesOf } from "../../../agents/chat/names.js";
import type { Review } from "../../../agents/findings.js";
import { withPlainFields } from "../../../agents/replies/ticket.js";
import { type Case, type Clock, type Ledger, type Promised, sameName, showDue } from "../../../ledger/index.js";
import type { Desk } from "../../scenario/schema.js";
import { type CaseScore, type Counts, Field, type PromiseScore, type Shown } from "../record/scores.js";
import { counted, one, share } from "./metrics.js";
import { isSameParty, isSameThing, nameOf, type PromisePair, pairsOf } from "./promises.js";
import { draftAsKnown } from "./provisional.js";

export interface Drafted {
  /** What the ledger recorded of the final reply. Undefined when it recorded nothing. */
  cases: Ledger["cases"] | undefined;
  mended: boolean;
}

/** A label may say "nobody" or "none" in words too. */
function plainly(open: Case, { people }: Desk): Case {
  const line = withPlainFields(open, Object.keys(people));
  return line.promise === null ? { ...line, promises: [] } : line;
}

function wrongFields(label: Case, drafted: Case | undefined, desk: Desk): Field[] {
  const [names, expected, actual] = [namesOf(desk), plainly(label, desk), drafted && plainly(drafted, desk)];
  if (!actual)
    return Field.options.filter(
      (field) => field !== "channel" || expected.promises.some((each) => nameOf(each, names)),
    );
  const pairs = pairsOf(expected, actual, names);
  const right: Record<Field, boolean> = {
    due: pairs.every((pair) => (pair.expected?.due ?? null) === (pair.actual?.due ?? null)),
    // A promise that is lacking or invented has no right channel.
    channel: pairs.every(({ expected, actual }) =>
      expected && actual
        ? isSameThing(expected, actual, names)
        : (expected ?? actual)?.due !== null && !(expected && nameOf(expected, names)),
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
  const closed = [...(last?.values() ?? [])].filter(({ id }) => !truth.has(id));
  const cases = written && draftAsKnown(written, [...truth.values(), ...closed], desk);
  const shown = ({ promises, promise, waiting, owner }: Case): Shown => ({
    due: promises.flatMap((each) => showDue(each, clock) ?? []).join("; ") || null,
    channel: promises.flatMap((each) => nameOf(each, namesOf(desk)) ?? []).join("; ") || null,
    waiting,
    owner,
    promise,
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

/** One handover: the ticket in force after the first draft and after the revision, and the known-correct one. */
export interface Handover extends Record<"first" | "revised" | "truth", Ledger["cases"]> {
  review: Review;
}

/** How a ticket fails a promise, or undefined when it keeps it. Who is waited on and the owner are no part of one. */
function faultIn({ expected, actual }: PromisePair, desk: Desk, clock: Clock): string | undefined {
  if (!expected || !actual) return "not on the ticket";
  const names = namesOf(desk);
  const thing = (promise: Promised): string => nameOf(promise, names) ?? `"${promise.text}"`;
  const faults = [
    expected.due !== actual.due && `due ${showDue(actual, clock) ?? "none"}, not ${showDue(expected, clock) ?? "none"}`,
    !isSameThing(expected, actual, names) && `channel ${thing(actual)}, not ${thing(expected)}`,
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
  const known = [...truth.values()];
  const [first, revised] = [draftAsKnown(tickets.first, known, desk), draftAsKnown(tickets.revised, known, desk)];
  const pairsIn = (ticket: Ledger["cases"], id: string): PromisePair[] => {
    const [label, line] = [truth.get(id), ticket.get(id)].map((open) => open && plainly(open, desk));
    return pairsOf(label, line, namesOf(desk));
  };
  const promises = known.flatMap(({ id }) => {
    const after = pairsIn(revised, id);
    return pairsIn(first, id).flatMap((pair, at) => {
      const faults = { first: faultIn(pair, desk, clock), revised: faultIn(after[at] ?? {}, desk, clock) };
      return pair.expected ? [{ id, promise: pair.expected.text, flagged: flagged.has(id), ...faults }] : [];
    });
  });
  const written = [...revised.keys()].flatMap((id) =>
    pairsIn(revised, id).flatMap((pair) => (pair.actual ? [{ id, ...pair }] : [])),
  );
  const invented = written.flatMap(({ id, expected, actual }) =>
    expected ? [] : [{ id, promise: actual?.text, flagged: flagged.has(id), invented: true }],
  );
  const wrong = promises.filter((promise) => promise.first);
  const right = promises.filter((promise) => !promise.first);
  const sound = known.filter((open) => review.readable && wrongFields(open, first.get(open.id), desk).length === 0);
  const counts = counted({
    "pipeline.wrong": [wrong.length, promises.length],
    "pipeline.caught": share(wrong, (promise) => promise.flagged),
    "pipeline.escaped": [wrong.filter((promise) => !promise.flagged).length, promises.length],
    "pipeline.mended": share(wrong, (promise) => !promise.revised),
    "pipeline.broken": share(right, (promise) => Boolean(promise.revised)),
    "pipeline.dropped": share(promises, (promise) => Boolean(promise.revised)),
    "pipeline.invented": [invented.length, written.length],
    "pipeline.safe": promises.length > 0 ? one(promises.every((promise) => !promise.revised)) : [0, 0],
    "pipeline.false_alarm": share(sound, ({ id }) => flagged.has(id)),
    "pipeline.valid": one(review.readable),
  });
  const alarms = new Set(sound.flatMap(({ id }) => (flagged.has(id) ? [id] : [])));
  const unpromised = [...alarms].filter((id) => !promises.some((each) => each.id === id));
  const all = [...promises, ...invented, ...unpromised.map((id) => ({ id, flagged: true }))];
  return { counts, promises: all.map((each) => (alarms.has(each.id) ? { ...each, falseAlarm: true } : each)) };
}
