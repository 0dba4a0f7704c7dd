import { pattern } from "../../../agents/chat/lexicon.js";
import { namesOf } from "../../../agents/chat/names.js";
import type { Review } from "../../../agents/findings.js";
import { type Case, type Finding, findTimes, isProvisional, type Ledger, localAt } from "../../../ledger/index.js";
import type { Desk, Scenario } from "../../scenario/schema.js";
import { type Fits, paired } from "./promises.js";

// NEW-1 is only the name that someone happened to give a promise, so such a promise is known by its due time and channel.

/** A known-correct promise with a provisional id. A label may give no more than that id. */
export type Known = Pick<Case, "id"> & Partial<Case>;

type Test<T> = Fits<T, Known>;

const provisionalIn = <T extends Known>(cases: Iterable<T>): T[] => [...cases].filter(({ id }) => isProvisional(id));

/** A drafted NEW-1 that is not the known NEW-1 becomes "NEW-1 (another)", so that the two are not compared. */
const apart = (id: string, known: readonly Known[]): string =>
  known.some((each) => each.id === id) ? `${id} (another)` : id;

/** The known promise that each drafted provisional case stands for, if one has its due time. */
function knownFor(drafted: Ledger["cases"], known: readonly Known[], desk: Desk): Map<Case, Known> {
  const { channelOf, actionOf, partyOf } = namesOf(desk);
  const thingIn = (promise: string | null): string | undefined => actionOf(promise ?? "") ?? channelOf(promise);
  const due: Test<Case> = (a, b) => a.due === b.due;
  const channel: Test<Case> = (a, b) => due(a, b) && thingIn(a.promise) === thingIn(b.promise ?? null);
  const party: Test<Case> = (a, b) => channel(a, b) && partyOf(a.waiting) === partyOf(b.waiting ?? null);
  const owner: Test<Case> = (a, b) => party(a, b) && a.owner === b.owner;
  return paired(provisionalIn(drafted.values()), provisionalIn(known), [owner, party, channel, due]);
}

/** A draft with each provisional case under the name that the known-correct ticket has for it. */
export function draftAsKnown(drafted: Ledger["cases"], known: readonly Known[], desk: Desk): Ledger["cases"] {
  const matches = knownFor(drafted, known, desk);
  return new Map(
    [...drafted.values()].map((open) => {
      const id = isProvisional(open.id) ? (matches.get(open)?.id ?? apart(open.id, known)) : open.id;
      return [id, { ...open, id }];
    }),
  );
}

/** People write 15:30 as 3:30, so times are compared on a twelve-hour dial. */
const onDial = (time: string): string => `${Number(time.slice(0, 2)) % 12}${time.slice(2)}`;

const timesIn = (text: string): string[] => findTimes(text).flatMap(({ time }) => (time ? onDial(time) : []));

/**
 * A review of `ticket` with each provisional id as `known` has it. A finding on a promise that the ticket lacks has
 * only its reason to go by: it pairs with a lacking promise unless that reason gives another due time or channel.
 */
export function reviewAsKnown(
  review: Review,
  ticket: Ledger["cases"],
  known: readonly Known[],
  { desk, steps }: Scenario,
): Review {
  const { channelOf } = namesOf(desk);
  const listed = new Map([...knownFor(ticket, known, desk)].map(([{ id }, match]) => [id, match.id]));
  const nameOf = ({ case: id, kind }: Finding): string | undefined =>
    !isProvisional(id) ? id : kind === "missing-case" ? undefined : listed.get(id);

  const loose = review.findings.filter((finding) => nameOf(finding) === undefined);
  const reasons = (id: string): string =>
    loose
      .flatMap((each) =>
        each.case === id ? each.why.replace(pattern(String.raw`\(source:[^)]*\)|{evidence}`, "giu"), "") : [],
      )
      .join("\n");
  const due: Test<string> = (id, promise) =>
    promise.due != null && timesIn(reasons(id)).includes(onDial(localAt(promise.due, desk.zone).time));
  // A reason may cite when a message was sent, or what the ticket has, and mean neither as the due time.
  const cited = (id: string): string[] => timesIn([ticket.get(id)?.promise, ...steps.map(({ at }) => at)].join("\n"));
  const possible: Test<string> = (id, promise) => {
    const excused = new Set([...cited(id), ...timesIn(promise.source ?? "")]);
    return promise.due == null || timesIn(reasons(id)).every((time) => excused.has(time));
  };
  const noChannel: Test<string> = (id, promise) =>
    promise.promise === undefined || channelOf(reasons(id)) === undefined;
  const channel: Test<string> = (id, promise) => channelOf(reasons(id)) === channelOf(promise.promise ?? null);
  const both =
    (test: Test<string>): Test<string> =>
    (id, promise) =>
      test(id, promise) && channel(id, promise);

  const lacking = provisionalIn(known).filter(({ id }) => ![...listed.values()].includes(id));
  const matches = paired([...new Set(loose.map((each) => each.case))], lacking, [
    both(due),
    due,
    both(possible),
    (id, promise) => possible(id, promise) && noChannel(id, promise),
  ]);
  const renamed = (finding: Finding): string =>
    nameOf(finding) ?? matches.get(finding.case)?.id ?? listed.get(finding.case) ?? apart(finding.case, known);
  return { ...review, findings: review.findings.map((finding) => ({ ...finding, case: renamed(finding) })) };
}
