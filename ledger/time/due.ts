import { addDays, type Clock, HOUR, instantOf, isDate, localAt } from "../clock.js";
import type { Case } from "../events.js";
import { type TimeFault, wordingFault } from "./checks.js";
import { promisedTimes } from "./times.js";
import { ISO_DATE, replaced, timeWords } from "./words.js";
import { otherZoneOf, zonesIn } from "./zones.js";

type Due = Pick<Case, "due" | "dated">;

/** `3:30` is how many people write 15:30. */
const EITHER_HALF = timeWords.pattern(String.raw`^[1-6](?::|{hour_mark} ?)\d\d$`);

/** Reads a promise's due time. `before` is the same case on the last ticket. */
export function readDue(written: string, before: Case | undefined, clock: Clock): Due | TimeFault {
  // Typeset dashes and full-width digits would hide a date or a time.
  const zoned = written.replace(/[–—−]/g, "-").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const zones = zonesIn(zoned, clock.zone);
  const promise =
    zones.length === 0 ? zoned : replaced(zoned, zones, "").replace(/\(\)/g, "").replace(/ +/g, " ").trim();

  const spellings = promisedTimes(promise);
  const dates = [...new Set(promise.match(ISO_DATE))];
  const impossible = spellings.find(({ time }) => time === undefined)?.text ?? dates.find((date) => !isDate(date));
  if (impossible !== undefined) return { cause: "impossible_time", text: impossible };
  if (dates.length > 1 || new Set(spellings.map(({ time }) => time)).size > 1) {
    return { cause: "two_times", text: written };
  }
  const fault = wordingFault(promise, spellings);
  if (fault) return fault;

  const [date] = dates;
  const time = spellings[0]?.time;
  if (time === undefined) return { due: null, dated: false };
  const kept = repeated(before, date, time, clock);
  const due = kept ?? instantOf({ date: date ?? dayOf(time, clock), time }, clock);
  if (due === undefined) return { cause: "skipped_time", text: time };
  const other = otherZoneOf(zones, due, clock.zone);
  if (other) return { cause: "other_zone", text: other.text };
  const near = due > clock.now - 2 * HOUR && due < clock.now + 8 * HOUR;
  if (kept === undefined && date === undefined && !near && spellings.every(({ text }) => EITHER_HALF.test(text))) {
    return { cause: "unclear_time", text: written };
  }
  return { due, dated: date !== undefined };
}

/** A time that the last ticket gave too keeps its instant. Dropping its date makes it a new time. */
function repeated(before: Case | undefined, date: string | undefined, time: string, clock: Clock): number | undefined {
  if (before?.due == null) return undefined;
  const was = localAt(before.due, clock.zone);
  return was.time === time && (date === undefined ? !before.dated : was.date === date) ? before.due : undefined;
}

function dayOf(time: string, clock: Clock): string {
  const today = localAt(clock.now, clock.zone);
  // A time that today skips has no instant, so the wall clock measures the distance to it.
  const onTheWall = (at: string): number => Date.parse(`${today.date}T${at}Z`);
  const due = instantOf({ date: today.date, time }, clock);
  const ahead = due === undefined ? onTheWall(time) - onTheWall(today.time) : due - clock.now;
  if (ahead < -12 * HOUR) return addDays(today.date, 1);
  return ahead > 20 * HOUR ? addDays(today.date, -1) : today.date;
}
