import { CHANGES, claiming, FAULTS, newParty, newTime, opening, planning, restricting } from "./changes.js";
import { type Day, type Moves, weighted } from "./day.js";
import { asking, estimate, HARMLESS, restating } from "./harmless.js";
import { draftFacts, type Line, labelsOf, reviewFacts, trueLines } from "./labels.js";
import { withSlips } from "./slips.js";

const AT_WORK = [
  ...HARMLESS,
  ...CHANGES,
  ...weighted([4, asking([newTime, newParty, restating, estimate])], [2, claiming]),
];
const BEFORE_A_REVIEW = [
  ...HARMLESS,
  ...weighted([12, claiming], [3, asking([restating, estimate])], [1, restricting()], [1, planning()]),
];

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
    const openings = Array(toOpen).fill(() => opening(day));
    playUntil(day, round.ticket * size, AT_WORK, openings);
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
