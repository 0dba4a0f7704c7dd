import { isPromised, type Move } from "./changes.js";
import type { Case } from "./events.js";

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
export function restricting(messages?: number): Move {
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
export function planning(messages?: number): Move {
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
