import { addDays, localAt } from "../../../ledger/index.js";
import { seeded, shuffled } from "../../hash.js";

/** Choices that depend on the seed alone. */
export class Dice {
  private readonly random: () => number;

  constructor(seed: string) {
    this.random = seeded(seed);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error("There is nothing to pick from.");
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffle<T>(items: readonly T[]): T[] {
    return shuffled(items, this.random);
  }

  /** The items in a random order, in which heavier ones tend to come first. */
  byWeight<T extends { weight: number }>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, key: -Math.log(1 - this.random()) / item.weight }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}

// A shift's times are minutes on the wall clock since the midnight before it starts.

export const DAY = 24 * 60;
/** Before this hour, "tomorrow" could mean the coming morning or the one after. */
export const DAWN = 5 * 60;
const LONGEST = 8 * 60;

export interface Calendar {
  date: string;
  start: number;
  length: number;
}

export const dayOf = (time: number): number => Math.floor(time / DAY);
export const twoDigits = (value: number): string => String(value).padStart(2, "0");
export const clockOf = (time: number): string => `${twoDigits(Math.floor((time % DAY) / 60))}:${twoDigits(time % 60)}`;

/** `15:30`, with the date in front on another day than that of `now`. */
export function stampOf(time: number, now: number, { date }: Calendar): string {
  return dayOf(time) === dayOf(now) ? clockOf(time) : `${addDays(date, dayOf(time))} ${clockOf(time)}`;
}

/** Around a change of the clocks, "01:30" and "in two hours" can each have two readings. */
function clocksChangeNear(date: string, zone: string): boolean {
  const times = [-1, 0, 1, 2, 3, 4, 5, 6].map((days) => localAt(Date.parse(addDays(date, days)), zone).time);
  return new Set(times).size > 1;
}

/** When a shift of this many messages takes place. One in four runs over midnight. */
export function calendarFor(messages: number, zone: string, dice: Dice): Calendar {
  let date = addDays("2026-01-01", dice.between(0, 364));
  while (clocksChangeNear(date, zone)) date = addDays(date, 7);
  const length = Math.min(LONGEST, 30 + messages);
  const start = dice.chance(0.25)
    ? DAY - Math.round((length * dice.between(30, 85)) / 100)
    : dice.between(7 * 60, 18 * 60 - length);
  return { date, start, length };
}
