import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";

/** A reading of the room's clock. Instants are epoch milliseconds. */
export interface Clock {
  now: number;
  zone: string;
}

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

const DAY = 24 * HOUR;

const zonedAt = (at: number, zone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone);

/** The zone's offset, if it holds from the day before this UTC day to the day after. Most times then need only a sum. */
const steadyOffset = remembered((day: number, zone): { ms?: number } => {
  const [first, ...others] = [-1, 0, 1, 2].map((days) => zonedAt((day + days) * DAY, zone).offsetNanoseconds / 1e6);
  return others.every((offset) => offset === first) ? { ms: first } : {};
});

export const localAt: (at: number, zone: string) => Local = remembered((at: number, zone) => {
  const { ms } = steadyOffset(Math.floor(at / DAY), zone);
  const stamp = ms === undefined ? zonedAt(at, zone).toPlainDateTime().toString() : new Date(at + ms).toISOString();
  return { date: stamp.slice(0, 10), time: stamp.slice(11, 16) };
});

const instantsOf = remembered((stamp: string, zone): number[] => {
  const asUtc = Date.parse(`${stamp}Z`);
  const { ms } = new Date(asUtc).toJSON()?.startsWith(stamp) ? steadyOffset(Math.floor(asUtc / DAY), zone) : {};
  if (ms !== undefined) return [asUtc - ms];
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
