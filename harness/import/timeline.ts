import type { Warn } from "../../agents/errors.js";
import { InputError } from "../../agents/errors.js";
import { addDays, HOUR, instantOf, type Local, localAt } from "../../ledger/index.js";
import type { Chat, Said } from "./chat.js";
import { DATE_ORDERS, hasYear, readDate } from "./stamp.js";

/** A bare time may step over midnight by this much. Further back, it is more likely out of order. */
const OVER_MIDNIGHT = 12 * HOUR;

export interface Placed extends Said, Local {
  at: number;
}

export interface Calendar {
  zone: string;
  /** `--date`. */
  date?: string | undefined;
  /** The day to assume for a chat that names none. Without it, such a chat is refused. */
  today?: string | undefined;
}

/** The zone of a chat for which neither a flag nor a desk names one. */
export function zoneOf({ messages, zone }: Chat, file: string, warn: Warn): string {
  const exact = messages.flatMap(({ stamp }) => ("instant" in stamp ? [stamp] : []));
  const offsets = new Set(exact.map(({ offset }) => offset));
  const suggested = zone ?? (offsets.size === 1 ? [...offsets][0] : undefined);
  // In another zone, the messages' times would not match the times that people promise in them.
  if (exact.length > 0 && suggested === undefined) {
    throw new InputError(
      `${file}: The file does not say what the team's clocks show. Add its time zone, like --zone Europe/Dublin.`,
    );
  }
  const chosen = suggested ?? new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  warn(`Took the time zone ${chosen} from ${suggested ? "the export" : "this computer"}. For another, add --zone.`);
  return chosen;
}

/** Each written date as an ISO one. All of a file's dates are in one order, which they or `--date` must settle. */
function datesOf(messages: readonly Said[], { date, today }: Calendar): Map<string, string> {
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

function isNewestFirst(messages: readonly Said[], dates: Map<string, string>): boolean {
  const keys = messages.map(({ stamp }) =>
    "instant" in stamp
      ? stamp.instant
      : Date.parse(`${dates.get(stamp.date ?? "") ?? "1970-01-01"}T${stamp.time}Z`) + stamp.seconds * 1000,
  );
  const moves = keys.slice(1).map((key, index) => key - Number(keys[index]));
  // With no dates, a single step back is midnight.
  const enough = messages.some(({ stamp }) => "date" in stamp && stamp.date === undefined) ? 2 : 1;
  return moves.every((move) => move <= 0) && moves.filter((move) => move < 0).length >= enough;
}

/** Gives each message its instant and its local time, oldest first. */
export function placeAll(written: readonly Said[], calendar: Calendar, warn: Warn): Placed[] {
  const { zone, date, today } = calendar;
  const dates = datesOf(written, calendar);
  const placed: Placed[] = [];
  const firstDay = (place: string): string => {
    if (date !== undefined) return date;
    if (today === undefined)
      throw new InputError(`${place}: This message has a time but no date. Add its day: --date YYYY-MM-DD.`);
    warn(`The chat has no date, so it starts today, ${today}. For another day, add --date.`);
    return today;
  };
  const instantFor = ({ stamp, place }: Said, before: Placed | undefined): number => {
    if ("instant" in stamp) return stamp.instant;
    const now = before ? minuteOf(before.at) : -Infinity;
    const on = (day: string): number | undefined => instantOf({ date: day, time: stamp.time }, { now, zone });
    const day = dates.get(stamp.date ?? "") ?? before?.date ?? firstDay(place);
    const passed =
      stamp.date === undefined && before !== undefined && stamp.time < before.time && !(Number(on(day)) >= now);
    const at = on(passed ? addDays(day, 1) : day);
    if (at === undefined)
      throw new InputError(`${place}: The clocks in ${zone} skip ${stamp.time} on that day. Check --zone and --date.`);
    if (passed && at - now > OVER_MIDNIGHT) {
      throw new InputError(
        `${place}: ${stamp.time} is before the message above. Put them in order, or for the next day write "${addDays(day, 1)} ${stamp.time}".`,
      );
    }
    return at + Math.floor(stamp.seconds * 1000);
  };
  for (const message of isNewestFirst(written, dates) ? written.toReversed() : written) {
    const at = instantFor(message, placed.at(-1));
    placed.push({ ...message, at, ...localAt(minuteOf(at), zone) });
  }
  if (date !== undefined && !placed.some((message) => message.date === date)) {
    warn(`The file has its own dates, and none is ${date}. To keep only some days, use --since and --until.`);
  }
  return placed.sort((a, b) => a.at - b.at);
}

const minuteOf = (at: number): number => at - (at % 60_000);
