import { DAY } from "./calendar.js";
import { isPromised, type Move, type News } from "./changes.js";
import type { Day } from "./day.js";
import type { Case } from "./events.js";
import { type Line, lineOf } from "./labels.js";

/** A mistake that a drafter could make. It gives the ticket with that mistake, or nothing if it does not fit. */
type Slip = (lines: Line[], day: Day, spareId: string) => Line[] | undefined;

function inOneLine(wrong: (known: Case, day: Day) => Partial<Line> | undefined): Slip {
  return (lines, day) => {
    // Any case is as likely as the next, so that what shows the slip often lies far back.
    const known = day.dice.shuffle([...day.cases.values()]).find((each) => each.open && isPromised(each));
    const fields = known && wrong(known, day);
    return fields && lines.map((line) => (line.id === known.id ? { ...line, ...fields } : line));
  };
}

/** The last time that was only mentioned for a case, such as a vendor's estimate. */
function mentionedTime({ id }: Case, { entries }: Day): number | undefined {
  return entries
    .flatMap((entry) => (entry.type === "said" ? entry.events : []))
    .findLast((event) => event.id === id && event.names?.due !== undefined)?.names?.due;
}

const SLIPS: Slip[] = [
  inOneLine((known, day) => {
    const { due, values } = known;
    const nextDay = Number(due) > day.now ? Number(due) + DAY : undefined;
    // A time that the case has had on another day could be read by the ledger as that one.
    const mentioned = [mentionedTime(known, day)].filter((time) => time !== undefined && day.mayPromise(time, known));
    const wrong = [values.due?.at(-2), ...mentioned, nextDay].filter((time) => typeof time === "number");
    return wrong.length > 0 ? { due: day.dice.pick(wrong) } : undefined;
  }),
  inOneLine(({ channel, values }, day) => {
    const wrong = values.channel?.at(-2) ?? day.other(day.cast.channels.keys(), channel);
    return wrong === undefined ? undefined : { channel: wrong };
  }),
  inOneLine(({ action, values }) => (action ? { action: values.action?.at(-2) ?? null } : undefined)),
  inOneLine(({ waiting, values }, day) => {
    const wrong = values.waiting?.at(-2) ?? day.other(day.cast.parties.keys(), waiting);
    return wrong === undefined ? undefined : { waiting: wrong };
  }),
  (lines, { dice }) => (lines.length > 1 ? lines.toSpliced(dice.between(0, lines.length - 1), 1) : undefined),
  (lines, day) => {
    const closed = day.dice.shuffle([...day.cases.values()]).find(({ open }) => !open);
    return closed && lines.toSpliced(day.dice.between(0, lines.length), 0, lineOf(closed));
  },
  (lines, day, id) => {
    const invented = { ...day.dice.pick(lines), id, due: day.newTime(), owner: null };
    return lines.toSpliced(day.dice.between(0, lines.length), 0, invented);
  },
];

/** The ticket with up to this many mistakes, each of another kind. No case has `spareId`. */
export function withSlips(lines: Line[], count: number, day: Day, spareId: string): Line[] {
  let [ticket, left] = [lines, count];
  for (const slip of day.dice.shuffle(SLIPS)) {
    const slipped = left > 0 ? slip(ticket, day, spareId) : undefined;
    if (slipped) [ticket, left] = [slipped, left - 1];
  }
  return ticket;
}

// Talk that changes nothing, though much of it sounds as if it did.

export const restating: News = ({ now }, known) =>
  isPromised(known) && Number(known.due) > now
    ? { kind: "restated", sets: { due: known.due, channel: known.channel } }
    : undefined;

export const estimate: News = (day, known) =>
  known.waiting === null || known.waiting === day.cast.customer || known.due === null
    ? undefined
    : { kind: "estimated", sets: { waiting: known.waiting }, names: { due: day.newTime(known) } };

export const otherTime: News = (day, known) =>
  known.due === null
    ? undefined
    : { kind: day.dice.pick(["whatIfTime", "moveRefused"] as const), names: { due: day.newTime(known) } };

export const otherChannel: News = (day, known) => {
  const channel = day.other(day.cast.channels.keys(), known.channel);
  return isPromised(known) && channel !== undefined ? { kind: "whatIfChannel", names: { channel } } : undefined;
};

export const otherParty: News = (day, known) => {
  const parties = [...day.cast.parties.keys()].filter((party) => party !== day.cast.customer);
  const waiting = day.other(parties, known.waiting);
  return waiting === undefined ? undefined : { kind: "whatIfParty", names: { waiting } };
};

export const stillOpen: News = () => ({ kind: "notClosed" });

/** A "seen", a request or a conditional yes, none of which takes a case. */
export const notTaking: Move = (day) => {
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

export const smallTalk: Move = (day) => {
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
