import { basename } from "node:path";
import { InputError, type Warn } from "../../../agents/errors.js";
import { addDays, HOUR, instantOf, isDate, isZone, type Local, localAt } from "../../../ledger/index.js";
import { type Note, type SourceMessage, someOf } from "./chat.js";
import type { Reading } from "./reading.js";
import { DATE_ORDERS, hasYear, isDated, readDate } from "./stamp.js";

/** A bare time may step over midnight by this much. Further back, it is more likely out of order. */
const OVER_MIDNIGHT = 12 * HOUR;

export interface Placed extends SourceMessage, Local {
  at: number;
  /** Which of the files it is from. */
  file: number;
  /** Its position in the whole chat. */
  order: number;
}

export interface Calendar {
  zone: string;
  /** `--date`. */
  date?: string | undefined;
  /** The day to assume for a chat that names none. Without it, such a chat is refused. */
  today?: string | undefined;
}

/** The zone of a chat for which neither a flag nor a desk names one. */
export function zoneOf({ files, zones, warn }: Reading, file: string): string {
  const offsets = new Set<string | undefined>();
  for (const { messages } of files) for (const { stamp } of messages) if ("instant" in stamp) offsets.add(stamp.offset);
  const zone = zones.size === 1 ? [...zones].find(isZone) : undefined;
  const suggested = zone ?? (offsets.size === 1 ? [...offsets][0] : undefined);
  // In another zone, the messages' times would not match the times that people promise in them.
  if (offsets.size > 0 && suggested === undefined) {
    throw new InputError(
      `${file}: The file does not say what the team's clocks show. Add its time zone, like --zone Europe/Dublin.`,
    );
  }
  const chosen = suggested ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  warn(`Took the time zone ${chosen} from ${suggested ? "the export" : "this computer"}. For another, add --zone.`);
  return chosen;
}

/** Each written date as an ISO one. All of a file's dates are in one order, which they or `--date` must settle. */
function datesOf(messages: readonly SourceMessage[], { date, today }: Calendar): Map<string, string> {
  const places = new Map<string, string>();
  for (const { stamp, place } of messages) {
    if ("date" in stamp && stamp.date !== undefined && !places.has(stamp.date)) places.set(stamp.date, place);
  }
  const year = (date ?? today)?.slice(0, 4);
  let readings = DATE_ORDERS.map((order) => ({ order, days: new Map<string, string>() }));
  for (const [written, place] of places) {
    if (!year && !hasYear(written))
      throw new InputError(`${place}: "${written}" has no year. Add the day in full: --date YYYY-MM-DD.`);
    readings = readings.filter(({ order, days }) => {
      const day = readDate(written, order, year);
      return day !== undefined && days.set(written, day);
    });
    if (readings.length === 0) {
      throw new InputError(
        `${place}: "${written}" is no date, or has another order than those above. Write it like 2026-11-06.`,
      );
    }
  }
  // The day of the first message settles more than a later one, and a short year comes first only when asked.
  const [first, second] =
    [
      readings.filter(({ days }) => date !== undefined && days.values().next().value === date),
      readings.filter(({ days }) => [...days.values()].some((day) => day === date)),
      readings.filter(({ order }) => order !== "ymd"),
    ].find((some) => some.length > 0) ?? readings;
  for (const [written, place] of places) {
    const [one, other] = [first?.days.get(written), second?.days.get(written)];
    if (other === undefined || one === other) continue;
    throw new InputError(
      `${place}: The date "${written}" can be read two ways. Say which: --date ${one} or --date ${other}.`,
    );
  }
  return first?.days ?? new Map();
}

function isNewestFirst(messages: readonly SourceMessage[], dates: Map<string, string>): boolean {
  const keys = messages.map(({ stamp }) =>
    "instant" in stamp
      ? stamp.instant
      : Date.parse(`${dates.get(stamp.date ?? "") ?? "1970-01-01"}T${stamp.time}Z`) + stamp.seconds * 1000,
  );
  const moves = keys.slice(1).map((key, index) => key - Number(keys[index]));
  // With no dates, a single step back is midnight.
  const enough = messages.some(({ stamp }) => !isDated(stamp)) ? 2 : 1;
  return moves.every((move) => move <= 0) && moves.filter((move) => move < 0).length >= enough;
}

const minuteOf = (at: number): number => at - (at % 60_000);

/** Gives each message of one file its instant and its local time. */
function placeFile(
  written: SourceMessage[],
  file: number,
  dates: Map<string, string>,
  calendar: Calendar,
  warn: Warn,
): Placed[] {
  const { zone, date, today } = calendar;
  const placed: Placed[] = [];
  const twice: string[] = [];
  const firstDay = (place: string): string => {
    if (date !== undefined) return date;
    if (today === undefined)
      throw new InputError(`${place}: This message has a time but no date. Add its day: --date YYYY-MM-DD.`);
    warn(`The chat has no date, so it starts today, ${today}. For another day, add --date.`);
    return today;
  };
  const instantFor = ({ stamp, place }: SourceMessage, before: Placed | undefined, notes: Note[]): number => {
    if ("instant" in stamp) return stamp.instant;
    const now = before ? minuteOf(before.at) : -Infinity;
    const on = (day: string, after = now): number | undefined =>
      instantOf({ date: day, time: stamp.time }, { now: after, zone });
    const above = dates.get(stamp.date ?? "") ?? before?.date ?? firstDay(place);
    const undated = stamp.date === undefined && before !== undefined;
    const passed = undated && !stamp.nextDay && stamp.time < before.time && !(Number(on(above)) >= now);
    const day = passed || (undated && stamp.nextDay) ? addDays(above, 1) : above;
    const at = on(day);
    if (at === undefined)
      throw new InputError(`${place}: The clocks in ${zone} skip ${stamp.time} on that day. Check --zone and --date.`);
    if (passed && at - now > OVER_MIDNIGHT) {
      throw new InputError(
        `${place}: ${stamp.time} is before the message above. Put them in order, or for the next day write "${day} ${stamp.time}".`,
      );
    }
    if (passed) notes.push("midnight");
    if (at < now) notes.push("sorted");
    if (on(day, -Infinity) !== on(day, Infinity)) twice.push(place);
    return at + Math.floor(stamp.seconds * 1000);
  };
  for (const message of isNewestFirst(written, dates) ? written.toReversed() : written) {
    const notes = message.notes ?? [];
    const at = instantFor(message, placed.at(-1), notes);
    placed.push({ ...message, notes, at, file, order: 0, ...localAt(minuteOf(at), zone) });
  }
  if (twice.length > 0) {
    warn(
      `${someOf(twice)}: The clocks in ${zone} went back, and showed this time twice. Took the first that keeps the messages in order.`,
    );
  }
  return placed;
}

/** The messages of all the files, oldest first. */
export function placeAll({ files, warn }: Reading, calendar: Calendar): Placed[] {
  const { date } = calendar;
  const borrowing: string[] = [];
  const undated: string[] = [];
  const all = files.flatMap(({ messages }) => messages);
  let shared: Map<string, string> | undefined;
  const placed = files.flatMap(({ name, messages }, file) => {
    // One `--date` cannot serve several files, so each may bring its day in its name.
    const named = basename(name)
      .match(/\d{4}-\d\d-\d\d/g)
      ?.find(isDate);
    const opensBare = messages[0] && !isDated(messages[0].stamp);
    const own = { ...calendar, date: files.length > 1 && opensBare ? (named ?? date) : date };
    if (opensBare && !named) undated.push(name);
    let dates: Map<string, string>;
    try {
      dates = datesOf(messages, own);
    } catch (error) {
      if (files.length === 1) throw error;
      shared ??= datesOf(all, calendar);
      dates = shared;
      borrowing.push(name);
    }
    return placeFile(messages, file, dates, own, warn);
  });
  if (borrowing.length > 0) warn(`${someOf(borrowing)}: Read the day and the month in the order of the other files.`);
  if (undated.length > 1)
    warn(
      `${someOf(undated)}: These name no day, so all start on the same one. Else put each one's day in its name, like 2026-11-06.txt.`,
    );
  if (date !== undefined && !placed.some((message) => message.date === date)) {
    warn(`The file has its own dates, and none is ${date}. To keep only some days, use --since and --until.`);
  }
  for (const [order, message] of placed.sort((a, b) => a.at - b.at).entries()) message.order = order;
  return placed;
}
