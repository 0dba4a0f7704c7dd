import { namesOf, plainWords } from "../../agents/chat/names.js";
import { withPlainFields } from "../../agents/replies/fields.js";
import { type Case, type Clock, type Ledger, sameName, showTime } from "../../ledger/index.js";
import { type CaseScore, type Counts, Field, type Shown } from "../record/scores.js";
import type { Desk } from "../scenario/schema.js";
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
