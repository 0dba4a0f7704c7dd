import { DAWN, DAY, dayOf } from "./calendar.js";
import { type Day, type Move, SPANS, weighted } from "./day.js";
import type { Case, ShiftEvent } from "./events.js";

/** What could be said of a case now, if anything. */
export type News = (day: Day, known: Case) => Omit<ShiftEvent, "id"> | undefined;

/** This keeps every case far from using up the times of a day. */
const MOST_MOVES = 40;

export const isPromised = ({ due, channel }: Case): boolean => due !== null && channel !== null;
// With two promises on a case, "pushed back an hour" could be about either.
const mayMove = (known: Case): boolean =>
  isPromised(known) && !known.action && Number(known.values.due?.length) < MOST_MOVES;

/** A move in which someone gives this news of an open case. `then` may follow it up. */
export function telling(news: News, then?: (day: Day, before: Case, from: string) => void): Move {
  return (day) => {
    // Few kinds of news fit every case, so a few cases are tried.
    for (let tries = 0; tries < 4; tries++) {
      const known = day.find(({ open }) => open);
      const event = known && news(day, known);
      if (!event) continue;
      const [before, from] = [{ ...known }, day.reporter()];
      day.say(from, [{ ...event, id: known.id }]);
      then?.(day, before, from);
      return true;
    }
    return false;
  };
}

export const newTime: News = (day, known) => {
  if (!mayMove(known)) return undefined;
  const { dice, now, calendar } = day;
  const was = Number(known.due);
  const span = dice.pick(SPANS);
  const [kind, due] = dice.chance(0.6) ? (["delayed", was + span] as const) : (["broughtForward", was - span] as const);
  const waking = dayOf(due) === dayOf(now) || due % DAY >= 7 * 60;
  if (dice.chance(0.25) && was > now && waking && day.mayPromise(due, known)) {
    return { kind, sets: { due }, names: { span } };
  }
  // After a midnight, a ticket would give this time bare, and the ledger would take it for the old one.
  const endsToday = calendar.start + 2 * calendar.length < DAY && now >= DAWN;
  if (dice.chance(0.1) && endsToday && was > now && was < DAY) return { kind: "movedADay", sets: { due: was + DAY } };
  return { kind: "moved", sets: { due: day.newTime(known) } };
};

/** An action by some day, or a new day for the one that the case has. The day lies near enough for its name to have one reading. */
const newAction: News = ({ dice, now, cast }, { action, due, channel }) => {
  const day = dayOf(now) + dice.between(2, 5);
  if (action) return day === action.day ? undefined : { kind: "actionMoved", sets: { action: { ...action, day } } };
  if (cast.actions.length === 0 || (due === null) !== (channel === null)) return undefined;
  return { kind: "actionPromised", sets: { action: { name: dice.pick(cast.actions), day } } };
};

export const newChannel: News = (day, known) => {
  const channel = day.other(day.cast.channels.keys(), known.channel);
  if (!isPromised(known) || channel === undefined) return undefined;
  return { kind: "channelChanged", sets: { channel }, names: { oldChannel: String(known.channel) } };
};

export const newParty: News = (day, known) => {
  const waiting = day.other([...day.cast.parties.keys(), null], known.waiting);
  if (waiting === undefined) return undefined;
  const kind = waiting === null ? "unblocked" : waiting === day.cast.customer ? "reroutedToCustomer" : "rerouted";
  return { kind, sets: { waiting } };
};

/** More than half of the cases stay open, so that the tickets are long. */
const closing: News = ({ cases }) => {
  const open = [...cases.values()].filter((each) => each.open).length;
  return open > 1 && open > 0.6 * cases.size ? { kind: "closed", sets: { open: false } } : undefined;
};

function promiseTo(day: Day, known?: Case): NonNullable<ShiftEvent["sets"]> {
  return { due: day.newTime(known), channel: day.dice.pick([...day.cast.channels.keys()]) };
}

/** A case's first full promise, or the next after one that has come due. */
const newPromise: News = (day, known) => {
  if (known.due === null && known.channel === null) return { kind: "promised", sets: promiseTo(day, known) };
  if (!mayMove(known) || Number(known.due) > day.now) return undefined;
  return { kind: "kept", sets: { due: day.newTime(known), channel: known.channel } };
};

function waitingAtFirst(day: Day, id: string): ShiftEvent {
  const parties = [...day.cast.parties.keys()];
  const waiting = parties.length > 0 && day.dice.chance(0.85) ? day.dice.pick(parties) : null;
  const kind = waiting === null ? "waitsOnNobody" : waiting === day.cast.customer ? "waitsOnCustomer" : "waitsOn";
  return { kind, id, sets: { waiting } };
}

/** How a new case's promise is told. Each part is worked out when it is said, since the clock runs on. */
function promiseAtFirst(day: Day, id: string): (() => ShiftEvent)[] {
  const time = (kind: ShiftEvent["kind"]) => () => ({ kind, id, sets: { due: day.newTime(day.cases.get(id)) } });
  const whole = (): ShiftEvent => ({ kind: "promised", id, sets: promiseTo(day) });
  const channel = (): ShiftEvent => ({
    kind: "promisedChannel",
    id,
    sets: { channel: promiseTo(day).channel ?? null },
  });
  const ways = [
    { weight: 60, parts: [whole] },
    { weight: 12, parts: [channel, time("timeAdded")] },
    { weight: 8, parts: [whole, time("corrected")] },
    { weight: 5, parts: [time("promisedTime")] },
    { weight: 4, parts: [channel] },
    { weight: 11, parts: [(): ShiftEvent => ({ kind: "notPromised", id, sets: { due: null, channel: null } })] },
  ];
  return day.dice.byWeight(ways.filter(({ parts }) => !day.crowded || parts.length === 1))[0]?.parts ?? [];
}

/** A new case, told in one message or over several, with others' talk in between. */
export const opening: Move = (day) => {
  const id = day.unopened.shift();
  if (id === undefined) return false;
  const from = day.reporter();
  const [promise, afterthought] = promiseAtFirst(day, id);
  const parts = [
    (): ShiftEvent => ({ kind: "opened", id, sets: { open: true } }),
    ...day.dice.shuffle([() => waitingAtFirst(day, id), ...(promise ? [promise] : [])]),
  ];
  const messages = [
    parts.splice(0, day.crowded ? 3 : day.dice.pick([1, 2, 3, 3])),
    parts,
    afterthought ? [afterthought] : [],
  ];
  const tell = ([first = [], ...rest]: (() => ShiftEvent)[][]): void => {
    const events = first.map((part) => part());
    day.say(from, events);
    if (rest.length > 0) day.later(id, () => tell(rest), day.dice.pick([0, 0, 2, 5]));
  };
  tell(messages.filter((message) => message.length > 0));
  return true;
};

/** A closed case opens again. All is said afresh, so that nobody has to guess what carries over. */
const reopening: Move = (day) => {
  const known = day.find(
    (each) => !each.open && !each.action && !day.ticket.has(each.id) && Number(each.values.open?.length) < 4,
  );
  if (!known) return false;
  const { id } = known;
  day.say(day.reporter(), [
    { kind: "reopened", id, sets: { open: true, owner: null } },
    waitingAtFirst(day, id),
    { kind: "promised", id, sets: promiseTo(day, known) },
  ]);
  return true;
};

// Who claims a case, and what its holder may not do.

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

/** These change what the next ticket should say. */
export const CHANGES = weighted(
  [8, telling(newTime)],
  [4, telling(newChannel)],
  [4, telling(newAction)],
  [6, telling(newParty)],
  [12, telling(newPromise)],
  [4, telling(closing)],
  [0.7, reopening],
);

/** A first promise is not among these, since it could be called a wrong time, a wrong channel or both. */
export const FAULTS = weighted(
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
