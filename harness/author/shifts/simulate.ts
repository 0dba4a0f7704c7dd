import {
  closing,
  isPromised,
  type Move,
  movedAndBack,
  newAction,
  newChannel,
  newParty,
  newPromise,
  newTime,
  opening,
  reopening,
  switchedAndBack,
  telling,
} from "./changes.js";
import type { Day } from "./day.js";
import type { Case } from "./events.js";
import { draftFacts, type Line, labelsOf, reviewFacts, trueLines } from "./labels.js";
import {
  asking,
  estimate,
  notTaking,
  otherChannel,
  otherParty,
  otherTime,
  restating,
  smallTalk,
  stillOpen,
  withSlips,
} from "./slips.js";

// Who takes a case, who claims it, and what its holder may not do.

export const taking: Move = (day) => {
  const known = day.find(({ open, owner }) => open && owner === null);
  if (!known) return false;
  const owner = known.holder ?? day.dice.pick(day.cast.takers);
  day.say(owner, [{ kind: "taken", id: known.id, sets: { owner } }]);
  return true;
};

export const passingOn: Move = (day) => {
  const known = day.find(({ open, owner, holder }) => open && owner !== null && holder === null);
  if (!known?.owner) return false;
  const { id, owner: person } = known;
  const owner = day.other(day.cast.takers, person);
  if (owner && day.dice.chance(0.6)) day.say(owner, [{ kind: "takenOver", id, sets: { owner }, names: { person } }]);
  else day.say(person, [{ kind: "givenUp", id, sets: { owner: null } }]);
  return true;
};

export const claiming: Move = (day) => {
  const known = day.find(({ id, open, holder }) => open && holder === null && day.ticket.has(id));
  if (!known) return false;
  const holder = known.owner ?? day.dice.pick(day.cast.takers);
  day.say(holder, [{ kind: "claimed", id: known.id, sets: { holder } }]);
  return true;
};

const isHeld = (known: Case): boolean => known.open && known.holder !== null && isPromised(known);

/** Only someone else than the holder may contact the customer, for this many messages. */
function restricting(messages?: number): Move {
  return (day) => {
    const known = day.find((each) => isHeld(each) && Number(each.due) > day.now);
    const person = known && day.other(day.cast.people, known.holder);
    if (!known || person === undefined) return false;
    const { id } = known;
    const from = day.cast.people.find((name) => day.cast.desk.people[name] === "lead" && name !== person);
    const speaker = from ?? String(day.other(day.cast.people, person));
    day.say(speaker, [{ kind: "restricted", id, sets: { onlyBy: person }, names: { person } }]);
    day.later(id, () => day.say(speaker, [{ kind: "unrestricted", id, sets: { onlyBy: null } }]), messages);
    return true;
  };
}

/** The holder means to use another channel than the customer asked for, for this many messages. */
function planning(messages?: number): Move {
  return (day) => {
    // From anyone but its owner, a plan could be read as taking the case.
    const known = day.find(
      (each) => isHeld(each) && each.owner === each.holder && each.channelAsked && Number(each.due) > day.now,
    );
    const plan = known && day.other(day.cast.channels.keys(), known.channel);
    if (!known || plan === undefined) return false;
    const [{ id, channel }, from] = [known, String(known.holder)];
    day.say(from, [{ kind: "planned", id, sets: { plan }, names: { channel: plan } }]);
    day.later(id, () => day.say(from, [{ kind: "planDropped", id, sets: { plan: null, channel } }]), messages);
    return true;
  };
}

type Moves = { weight: number; move: Move }[];
const weighted = (...moves: [number, Move][]): Moves => moves.map(([weight, move]) => ({ weight, move }));

/** These leave a ticket as right as it was. */
const HARMLESS = weighted(
  [7, smallTalk],
  [5, telling(estimate)],
  [4, telling(otherTime)],
  [2, telling(otherChannel)],
  [2, telling(otherParty)],
  [2, telling(restating)],
  [1, telling(stillOpen)],
  [4, notTaking],
  [3, taking],
  [1, passingOn],
  [1.2, movedAndBack],
  [0.6, switchedAndBack],
);
const AT_WORK = [
  ...HARMLESS,
  ...weighted(
    [8, telling(newTime)],
    [4, telling(newChannel)],
    [4, telling(newAction)],
    [6, telling(newParty)],
    [12, telling(newPromise)],
    [4, telling(closing)],
    [0.7, reopening],
    [4, asking([newTime, newParty, restating, estimate])],
    [2, claiming],
  ),
];
const BEFORE_A_REVIEW = [
  ...HARMLESS,
  ...weighted([12, claiming], [3, asking([restating, estimate])], [1, restricting()], [1, planning()]),
];
/** A first promise is not among these, since it could be called a wrong time, a wrong channel or both. */
const FAULTS = weighted(
  [3, telling(newTime)],
  [3, telling(newChannel)],
  [2, telling(newAction)],
  [3, telling(newParty)],
  [3, telling(closing)],
  [2, opening],
  [1, reopening],
  [4, restricting(Infinity)],
  [4, planning(Infinity)],
);

/** Each ticket and its review, as shares of the shift's messages. `opened` is the share of cases open by the ticket. */
const ROUNDS = [
  { ticket: 0.55, review: 0.65, opened: 0.7, scripted: false },
  { ticket: 0.72, review: 0.78, opened: 0.8, scripted: true },
  { ticket: 0.92, review: 1, opened: 1, scripted: false },
];

function play(day: Day, moves: Moves): void {
  day.dice.byWeight(moves).some(({ move }) => move(day));
}

/** Plays `moves` until the day has this many messages, and each of `musts` at an even pace among them. */
function playUntil(day: Day, end: number, moves: Moves, musts: (() => unknown)[]): void {
  const [start, total] = [day.committed, musts.length];
  for (const [index, must] of [...musts, undefined].entries()) {
    // The day's first message opens a case, so that there is something to talk about.
    const offset = start === 0 ? 0 : day.dice.between(0, 9) / 10;
    const mark = must ? start + ((end - start) * (index + offset)) / total : end;
    while (day.committed < mark) if (!day.sayPending()) play(day, moves);
    must?.();
  }
}

function publish(day: Day, lines: Line[], scripted: boolean): void {
  const facts = scripted ? undefined : draftFacts(day.cases, day.ticket, day.messages);
  day.entries.push({ type: "ticket", at: day.now, from: day.dice.pick(day.cast.reporters), lines, facts });
  day.ticket = new Map(lines.map((line) => [line.id, line]));
  // The ledger forgets the claim on a case that a ticket leaves out.
  for (const known of day.cases.values()) if (!day.ticket.has(known.id)) known.holder = null;
}

/** Plays the whole day: work, a ticket, more talk and a review, three times over. No case has `spareId`. */
export function simulate(day: Day, spareId: string): void {
  const { dice, size, cases } = day;
  const total = day.unopened.length;
  // Even a few shifts then have about as many clean reviews as faulty ones.
  const clean = dice.shuffle([true, false, dice.chance(0.5)]);
  for (const [index, round] of ROUNDS.entries()) {
    const toOpen = Math.max(0, Math.ceil(round.opened * total) - cases.size);
    playUntil(
      day,
      round.ticket * size,
      AT_WORK,
      Array(toOpen).fill(() => opening(day)),
    );
    while (day.sayPending(Infinity));

    const faults = clean[index] ? 0 : dice.pick([1, 1, 2, 3]);
    const lines = trueLines(cases);
    publish(day, round.scripted ? withSlips(lines, faults, day, spareId) : lines, round.scripted);

    const atOnce = round.review < 1 && dice.chance(0.2);
    const musts = Array(round.scripted ? 0 : faults).fill(() => play(day, FAULTS));
    playUntil(day, atOnce ? 0 : round.review * size, BEFORE_A_REVIEW, musts);
    while (day.sayPending(Number.MAX_SAFE_INTEGER));
    day.entries.push({
      type: "review",
      at: day.now,
      from: dice.pick(day.cast.people),
      labels: labelsOf(cases, day.ticket),
      facts: reviewFacts(cases, day.ticket, day.messages),
    });
    // Otherwise the next drafter could as well keep the invented case as drop it.
    if (day.ticket.has(spareId)) day.say(day.reporter(), [{ kind: "disowned", id: spareId }]);
  }
}
