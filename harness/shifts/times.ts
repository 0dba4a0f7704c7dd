import { addDays } from "../../ledger/index.js";
import { type Calendar, DAWN, DAY, dayOf, twoDigits } from "./calendar.js";
import type { Phrasebook } from "./phrasebook.js";
import type { List } from "./wording.js";

const SPOKEN: Record<number, List> = {
  0: "clockOnTheHour",
  15: "clockQuarterPast",
  30: "clockHalfPast",
  45: "clockQuarterTo",
};

/** The ways to say a time of day that leave no doubt about am or pm. */
function clockLists(hour: number, minute: number): List[] {
  if (hour === 0) return ["clockPadded"];
  // Near noon and midnight, "quarter to twelve in the morning" makes people think twice.
  const spoken = hour >= 6 && hour <= 22 && hour !== 11 && hour !== 12 ? SPOKEN[minute] : undefined;
  const plain: List[] = hour > 12 ? ["clockAfterNoon", "clockPadded"] : hour < 10 ? ["clockPadded"] : [];
  return [...plain, "clockTwelve", ...(spoken ? [spoken, spoken] : [])];
}

function clockInWords(time: number, book: Phrasebook): string {
  const [hour, minute] = [Math.floor((time % DAY) / 60), time % 60];
  const { hours, halves, parts } = book.wording.time;
  const atThisHour = (table: Record<string, string>): string | undefined =>
    Object.entries(table).findLast(([from]) => Number(from) <= hour)?.[1];
  return book.say(book.dice.pick(clockLists(hour, minute)), {
    HH: () => twoDigits(hour),
    h: () => String(hour % 12 || 12),
    mm: () => twoDigits(minute),
    hour: () => hours[hour % 12],
    nextHour: () => hours[(hour + 1) % 12],
    half: () => atThisHour(halves),
    part: () => atThisHour(parts),
  });
}

/** When a time is named, and the case's due time until then, if it had one. */
export interface Occasion {
  now: number;
  was?: number | null | undefined;
}

function dayList(time: number, { now, was }: Occasion, { dice }: Phrasebook): List {
  const days = dayOf(time) - dayOf(now);
  // In place of a time on another day, a bare time could mean that day too.
  if (days === 0) return dayOf(was ?? now) === dayOf(now) ? "today" : "namedToday";
  if (days > 1 || now % DAY < DAWN) return "onWeekday";
  if (time % DAY < DAWN) return "afterMidnight";
  return dice.chance(0.75) ? "tomorrow" : "onWeekday";
}

/** A time ahead, as someone would name it: "half past three in the afternoon", "9am tomorrow". */
export function timeInWords(time: number, occasion: Occasion, { date }: Calendar, book: Phrasebook): string {
  return book.say(dayList(time, occasion, book), {
    clock: () => clockInWords(time, book),
    weekday: () => book.wording.time.weekdays[new Date(addDays(date, dayOf(time))).getUTCDay()],
  });
}
