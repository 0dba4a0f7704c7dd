import { addDays, type Clock, DAY_ENDS, HOUR, instantOf, isDate, localAt } from "../clock.js";
import type { Case, CaseLine, Promised } from "../events.js";
import { withPromises } from "../state.js";
import { folded } from "../text.js";
import { type TimeFault, wordingFault } from "./checks.js";
import { promisedTimes } from "./times.js";
import { ISO_DATE, replaced, timeWords } from "./words.js";
import { otherZoneOf, zonesIn } from "./zones.js";

type Due = Omit<Promised, "text">;

/** Words that make the day itself the deadline. */
export const THIS_DAY = timeWords.words("(?:{day_end}|{today})(?: (?:{at} )?(?:{day_end}|{today}))?", "giu");

/** A date that says which thing is meant, as in "the invoice of 2026-10-02". */
const PAST_DATE = timeWords.words(`{of_date} ${ISO_DATE.source}`, "giu");

/** Typeset dashes and full-width digits would hide a date or a time. */
export const asTyped = (text: string): string =>
  text.replace(/[–—−]/g, "-").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));

/** The parts of a promise field. In "9;30" the mark is a slip for a colon. */
export const partsOf = (promise: string): string[] =>
  asTyped(promise)
    .split(/;(?!\d\d(?!\d))|(?<!\d);/)
    .flatMap((part) => part.trim() || []);

export const isContact = (promise: string): boolean => timeWords.words("^{contact}").test(promise);

/** Whether a text says nothing that a kept promise did not. Another with the same deadline has not been kept with it. */
function isReworded(was: Promised, text: string): boolean {
  // Many promises share a day, while two contacts at one minute are the same.
  const idle = timeWords.words(`{at}|{on}|{whom}|{done}${!was.day && isContact(was.text) ? "|{contact}" : ""}`, "giu");
  const said = (promise: string): string[] =>
    folded(withDeadline(promise, "").replace(idle, "")).match(/[\p{L}\d]+/gu) ?? [];
  return said(text).every((word) => said(was.text).includes(word));
}

/** A line with its promises. `before` is the same case on the last ticket. */
export function readCase(line: CaseLine, before: Case | undefined, clock: Clock): Case | TimeFault {
  const promises: Promised[] = [];
  const earlier = new Set(before?.promises);
  for (const text of partsOf(line.promise ?? "")) {
    // Of two promises with one deadline, the one with the same words is the one that is repeated.
    const likeliest = [...earlier].sort((a, b) => Number(b.text.startsWith(text)) - Number(a.text.startsWith(text)));
    const read = readDue(text, likeliest, clock);
    if ("cause" in read) return read;
    const last = promises.at(-1);
    // What is added to a kept promise has not been kept with it.
    const isNew = last?.kept && !before?.promises.some((each) => each.kept && each.text.includes(text));
    if (last && read.due === null && !isNew) last.text += `; ${text}`;
    else {
      const same = likeliest.find((each) => each.due === read.due && (each.due !== null || each.text.startsWith(text)));
      const kept = same && earlier.delete(same) && same.kept && isReworded(same, text);
      promises.push({ text, ...read, ...(kept && { kept }) });
    }
  }
  return withPromises(line, promises);
}

/** Reads one promise's deadline, in the ticket's strict form. A deadline among `before` keeps its instant. */
export function readDue(written: string, before: readonly Promised[], clock: Clock): Due | TimeFault {
  const zones = zonesIn(written, clock.zone);
  const promise =
    zones.length === 0 ? written : replaced(written, zones, "").replace(/\(\)/g, "").replace(/ +/g, " ").trim();
  const spellings = promisedTimes(promise);
  const dates = [...new Set((spellings.length > 0 ? promise : promise.replace(PAST_DATE, "")).match(ISO_DATE))];
  const impossible = spellings.find(({ time }) => time === undefined)?.text ?? dates.find((date) => !isDate(date));
  if (impossible !== undefined) return { cause: "impossible_time", text: impossible };
  if (dates.length > 1 || new Set(spellings.map(({ time }) => time)).size > 1) {
    return { cause: "two_times", text: written };
  }

  const [[date], time] = [dates, spellings[0]?.time];
  if (time === undefined) return readDay(written, date, before, clock);
  const fault = wordingFault(promise, spellings);
  if (fault) return fault;
  const kept = repeated(before, date, time, clock);
  const due = kept ?? instantOf({ date: date ?? dayOf(time, clock), time }, clock);
  if (due === undefined) return { cause: "skipped_time", text: time };
  const other = otherZoneOf(zones, due, clock.zone);
  if (other) return { cause: "other_zone", text: other.text };
  if (kept === undefined && date === undefined && spellings.every(({ text }) => isOtherHalf(text, due, clock))) {
    return { cause: "unclear_time", text: written };
  }
  return { due, dated: date !== undefined };
}

/** `3:30` is how many people write 15:30, and at 19:50 `8:30` is hardly this morning's. */
function isOtherHalf(written: string, due: number, { now }: Clock): boolean {
  const hour = Number(timeWords.pattern(String.raw`^([1-9]|1[01])(?::|{hour_mark} ?)\d\d$`).exec(written)?.[1]);
  return hour <= 6 ? due <= now - 2 * HOUR || due >= now + 8 * HOUR : hour > 6 && due < now - 9 * HOUR;
}

/** A promise with no clock time. It is due at the end of a day, or it has no deadline. */
function readDay(
  written: string,
  date: string | undefined,
  before: readonly Promised[],
  clock: Clock,
): Due | TimeFault {
  const { now, zone, dayEnds = DAY_ENDS } = clock;
  const rest = written.replace(THIS_DAY, "").replace(ISO_DATE, "");
  const fault = wordingFault(rest, []);
  if (fault) return { ...fault, text: fault.text === rest ? written : fault.text };
  if (date === undefined && written.search(THIS_DAY) < 0) return { due: null, dated: false };
  const today = localAt(now, zone).date;
  const same = before.find(
    (each) => each.day && ((!date && !each.dated) || localAt(Number(each.due), zone).date === (date ?? today)),
  );
  const at = (time: string): number | undefined => instantOf({ date: date ?? today, time }, clock);
  const due = same?.due ?? (Number(at(dayEnds)) >= now ? at(dayEnds) : at("23:59"));
  if (due === undefined) return { cause: "skipped_time", text: written };
  // A zone is known by the time that it follows, as in "EOD PT".
  const other = otherZoneOf(zonesIn(written.replace(THIS_DAY, dayEnds), zone), due, zone);
  return other ? { cause: "other_zone", text: other.text } : { due, dated: date !== undefined, day: true };
}

/** A time that the last ticket gave too keeps its instant. Dropping its date makes it a new time. */
function repeated(
  before: readonly Promised[],
  date: string | undefined,
  time: string,
  clock: Clock,
): number | undefined {
  const same = before.find(({ due, dated }) => {
    const was = due === null ? undefined : localAt(due, clock.zone);
    return was?.time === time && (date === undefined ? !dated : was.date === date);
  });
  return same?.due ?? undefined;
}

/** The day of a bare time. */
export function dayOf(time: string, clock: Clock): string {
  const today = localAt(clock.now, clock.zone);
  // A time that today skips has no instant, so the wall clock measures the distance to it.
  const onTheWall = (at: string): number => Date.parse(`${today.date}T${at}Z`);
  const due = instantOf({ date: today.date, time }, clock);
  const ahead = due === undefined ? onTheWall(time) - onTheWall(today.time) : due - clock.now;
  if (ahead < -12 * HOUR) return addDays(today.date, 1);
  return ahead > 20 * HOUR ? addDays(today.date, -1) : today.date;
}

/** The promise with another deadline in place of its own. */
export function withDeadline(promise: string, deadline: string): string {
  const undated = promise.replace(ISO_DATE, "\n");
  const times = promisedTimes(undated);
  const marked =
    times.length > 0
      ? replaced(promise.replace(ISO_DATE, ""), promisedTimes(promise.replace(ISO_DATE, "")), "\n")
      : undated.replace(THIS_DAY, "\n");
  const placed = marked.includes("\n") ? marked : marked.replace(/;|$/, " \n$&");
  return placed.replace("\n", deadline).replaceAll("\n", "").replace(/ +/g, " ").trim();
}
