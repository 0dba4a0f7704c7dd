import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";

/** A reading of the room's clock. Instants are epoch milliseconds. */
export interface Clock {
  now: number;
  zone: string;
  /** When a deadline that is only a day falls due. */
  dayEnds?: string | undefined;
}

export const DAY_ENDS = "17:00";

/** What a wall calendar and clock show: `2026-11-06` and `15:30`. */
export interface Local {
  date: string;
  time: string;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

// Zone look-ups cost more than all the rules together, and a room asks for the same few again and again.
function remembered<A extends string | number, R extends object>(lookUp: (value: A, zone: string) => R): typeof lookUp {
  const zones = new LRUCache<string, LRUCache<A, R>>({
    max: 50,
    memoMethod: (zone) => new LRUCache<A, R>({ max: 2000, memoMethod: (value) => lookUp(value, zone) }),
  });
  return (value, zone) => zones.memo(zone).memo(value);
}

export const localAt: (at: number, zone: string) => Local = remembered((at: number, zone) => {
  const stamp = Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone).toPlainDateTime().toString();
  return { date: stamp.slice(0, 10), time: stamp.slice(11, 16) };
});

const instantsOf = remembered((stamp: string, zone): number[] => {
  const wall = Temporal.PlainDateTime.from(stamp);
  const readings = (["earlier", "later"] as const).map((disambiguation) =>
    wall.toZonedDateTime(zone, { disambiguation }),
  );
  return readings.filter((reading) => reading.toPlainDateTime().equals(wall)).map((at) => at.epochMilliseconds);
});

/**
 * When the wall clock shows this. Undefined for a time that daylight saving skips;
 * of a time that it repeats, the first that has not passed.
 */
export function instantOf({ date, time }: Local, { now, zone }: Clock): number | undefined {
  const instants = instantsOf(`${date}T${time}`, zone);
  return instants.find((at) => at >= now) ?? instants.at(-1);
}

export function isDate(date: string): boolean {
  return !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 24 * HOUR).toISOString().slice(0, 10);
}

/** `15:30` today, `2026-11-07 09:00` on any other day. */
export function showTime(at: number, { now, zone }: Clock): string {
  const { date, time } = localAt(at, zone);
  return date === localAt(now, zone).date ? time : `${date} ${time}`;
}

/** A day is shown as its date. */
export const showDue = (
  { due, day }: { due: number | null; day?: boolean | undefined },
  clock: Clock,
): string | null => (due === null ? null : day ? localAt(due, clock.zone).date : showTime(due, clock));
