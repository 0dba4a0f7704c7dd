import { DAY } from "./calendar.js";
import { isPromised } from "./changes.js";
import type { Day } from "./day.js";
import type { Case } from "./events.js";
import type { Line } from "./labels.js";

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
    return closed && lines.toSpliced(day.dice.between(0, lines.length), 0, { ...closed });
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
