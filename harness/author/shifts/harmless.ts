import { isPromised, type News, newChannel, newTime, telling } from "./changes.js";
import { type Move, weighted } from "./day.js";

// Talk that makes no ticket wrong, though much of it sounds as if it did.

export const restating: News = ({ now }, known) =>
  isPromised(known) && Number(known.due) > now
    ? { kind: "restated", sets: { due: known.due, channel: known.channel } }
    : undefined;

export const estimate: News = (day, known) =>
  known.waiting === null || known.waiting === day.cast.customer || known.due === null
    ? undefined
    : { kind: "estimated", sets: { waiting: known.waiting }, names: { due: day.newTime(known) } };

const otherTime: News = (day, known) =>
  known.due === null
    ? undefined
    : { kind: day.dice.pick(["whatIfTime", "moveRefused"] as const), names: { due: day.newTime(known) } };

const otherChannel: News = (day, known) => {
  const channel = day.other(day.cast.channels.keys(), known.channel);
  return isPromised(known) && channel !== undefined ? { kind: "whatIfChannel", names: { channel } } : undefined;
};

const otherParty: News = (day, known) => {
  const parties = [...day.cast.parties.keys()].filter((party) => party !== day.cast.customer);
  const waiting = day.other(parties, known.waiting);
  return waiting === undefined ? undefined : { kind: "whatIfParty", names: { waiting } };
};

const stillOpen: News = () => ({ kind: "notClosed" });

/** A "seen", a request or a conditional yes, none of which takes a case. */
const notTaking: Move = (day) => {
  const known = day.find(({ open, owner, holder }) => open && owner === null && holder === null);
  if (!known) return false;
  const { id } = known;
  const person = day.dice.pick(day.cast.takers);
  const asker = day.other(day.cast.reporters, person);
  if (asker && day.dice.chance(0.4)) day.say(asker, [{ kind: "requested", id, names: { person } }]);
  else day.say(person, [{ kind: day.dice.pick(["seen", "maybeTaken"] as const), id }]);
  return true;
};

/** A question whose answer comes after other talk, with one of these kinds of news or with none. */
export function asking(answers: readonly News[]): Move {
  return (day) => {
    const known = day.find(({ open }) => open);
    const from = day.reporter();
    const asker = day.other(day.cast.people, from);
    if (!known || asker === undefined) return false;
    const { id } = known;
    day.say(asker, [{ kind: "asked", id }]);
    const answer = (): void => {
      const news = day.dice.pick(answers)(day, known) ?? { kind: "noNews" };
      day.say(from, [{ ...news, id }], asker);
    };
    day.later(id, answer, day.dice.between(3, 20));
    return true;
  };
}

const smallTalk: Move = (day) => {
  const { dice, cast } = day;
  let from: string | undefined = dice.pick(cast.people);
  if (dice.chance(0.1)) day.say(from, [{ kind: "timedTalk", names: { due: day.now + 90 - (day.now % 30) + 5 } }]);
  else {
    // A second message in a row is worded as the reply to the first.
    for (let left = dice.between(1, 2); left > 0 && from !== undefined; left--) {
      day.say(from, [{ kind: "talk" }]);
      from = day.other(cast.people, from);
    }
  }
  return true;
};

const taking: Move = (day) => {
  const known = day.find(({ open, owner }) => open && owner === null);
  if (!known) return false;
  const owner = known.holder ?? day.dice.pick(day.cast.takers);
  day.say(owner, [{ kind: "taken", id: known.id, sets: { owner } }]);
  return true;
};

const passingOn: Move = (day) => {
  const known = day.find(({ open, owner, holder }) => open && owner !== null && holder === null);
  if (!known?.owner) return false;
  const { id, owner: person } = known;
  const owner = day.other(day.cast.takers, person);
  if (owner && day.dice.chance(0.6)) day.say(owner, [{ kind: "takenOver", id, sets: { owner }, names: { person } }]);
  else day.say(person, [{ kind: "givenUp", id, sets: { owner: null } }]);
  return true;
};

/** A change that the customer soon takes back. */
const movedAndBack: Move = telling(
  (day, known) => (Number(known.due) > day.now + 60 ? newTime(day, known) : undefined),
  (day, { id, due }, from) => day.later(id, () => day.say(from, [{ kind: "moveUndone", id, sets: { due } }])),
);

const switchedAndBack: Move = telling(newChannel, (day, { id, channel }, from) =>
  day.later(id, () => day.say(from, [{ kind: "channelUndone", id, sets: { channel } }])),
);

/** These leave a ticket as right as it was. */
export const HARMLESS = weighted(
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
