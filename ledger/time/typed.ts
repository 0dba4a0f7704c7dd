import { addDays, type Clock, HOUR, instantOf, type Local, localAt, MINUTE } from "../clock.js";
import type { Case, Promised } from "../events.js";
import { inAnyLanguage } from "../languages/index.js";
import { owedOn } from "../state.js";
import { matchesIn } from "../text.js";
import type { TimeFault } from "./checks.js";
import { asTyped, dayOf, partsOf, readDue, THIS_DAY, withDeadline } from "./due.js";
import { daysIn, inDigits, spanIn } from "./spoken.js";
import { hourFrom, promisedTimes, type Spelling } from "./times.js";
import { ISO_DATE, meaningOf, replaced, TIME, timeWords } from "./words.js";
import { zonesIn } from "./zones.js";

// A person's words are rewritten in the ticket's form: "call tomorrow 9am" becomes "call 2026-11-07 09:00". The strict
// reader then judges the result, so any word of time that was not understood here is still refused.

const { pattern, words } = timeWords;
const r = String.raw;

const TOWARD = new RegExp(`^(?:${inAnyLanguage(({ toward }) => toward)}) `, "i");
/** Deadlines that stand side by side, with the small words between them, are one. */
const SIDE_BY_SIDE = pattern(r`\n(?:(?:[ ,.@()-]|(?:{at}|{on}|{purpose}|the|in)(?= ))*\n)+`, "giu");
/** What is left beside the deadline may be a part of it: "15, 8pm", "a week on Friday", "last Friday", "Monday's". */
const LEFT_OVER = pattern(r`(?<!{label} |[$£€#\p{L}\d,.-])(?:\d{1,4}{nth}?|{spelt})[ ,]*(?:(?:{on}|at|@) )*\n
  \n[ ,]*(?:(?:{at}|{on}|@|for|the) ?)*(?:\d{1,4}{nth}?|{spelt}){end}|\n ?(?:['’]s|{day_unit}(?!\p{L}))
  (?<!\p{L})(?:{unit}|{day_unit}|{within}|{next}|{not_then})(?: (?:{at}|{on}|{purpose}|{shifts_day}))? \n`);
const JOINT = pattern(r`,? (?:${inAnyLanguage(({ and }) => and)}|{and_then})(?: {and_then})? |, `, "giu");

/** What a part says of its deadline, and its other words, with a mark where the deadline stood. */
interface Said {
  rest: string;
  span?: number;
  dates?: string[];
  /** It gave the year, or plainly counted from now. */
  sure?: boolean;
  time?: Spelling | undefined;
  /** The first of the twelve hours that "evening" and the like name. */
  half?: number | undefined;
  zone?: string | undefined;
}

function saidIn(part: string, { now, zone }: Clock): Said | undefined {
  const today = localAt(now, zone).date;
  const span = spanIn(part);
  if (span)
    return { rest: replaced(part, [span], TIME), span: span.value, sure: !words("{shifts_after}").test(span.text) };
  const half = meaningOf(words("{part_of_day}").exec(part)?.[0], "halves");
  const { found, dates } = daysIn(part, today, /[^\p{ASCII}]/u.test(part));
  const undated = replaced(part, found, `${TIME} `).replace(/\n (?= |$)/g, TIME);
  const inFigures = (text: string): string => inDigits(text.replaceAll(TIME, "; ;")).replaceAll("; ;", TIME);
  // Beside a day, a bare number is an hour: "tomorrow 9", "8 tonight".
  const bare = pattern(r`(?<=\n ?){hour}{end}|(?<=^|(?<!\p{L})(?:{contact}|{whom}|{at}) |@ ?){hour}(?=,? \n)`, "giu");
  const plain = inFigures(undated);
  const digits = promisedTimes(plain).length > 0 ? plain : inFigures(undated.replace(bare, "$& o'clock"));
  const [label, another] = zonesIn(digits, zone);
  const isSure =
    label?.zone && !another && pattern(r`^[A-Z]{2,4}$|^[ecmp][sd]?t$|[/+-]|time|{zone_before}`, "u").test(label.text);
  const unzoned = isSure ? replaced(digits, [label], "").replace(/\( ?\)/, "") : digits;
  const times = promisedTimes(unzoned);
  const [time] = times;
  if (times.some((each) => !each.time || each.time !== time?.time) || (isSure && !time)) return undefined;
  const timed = time
    ? replaced(unzoned, times, TIME).replace(words("{part_of_day}", "giu"), TIME)
    : unzoned.replace(THIS_DAY, TIME);
  if (!timed.includes(TIME) || (!time && half !== undefined)) return undefined;
  const sure = found.every(({ named }) => named) || found.some(({ text }) => /\d{4}|this/i.test(text));
  const days = found.length > 0 ? { dates, sure } : {};
  return { rest: timed.replace(SIDE_BY_SIDE, TIME), time, half, zone: isSure ? label.zone : undefined, ...days };
}

const onClock = (hour: number, time: string): string => `${String(hour).padStart(2, "0")}${time.slice(2)}`;

/** The times of day that a spelling may mean. "4:30" is the afternoon's, unless the night's is coming up. */
function timesOf({ text, time = "" }: Spelling, half: number | undefined, later: boolean, clock: Clock): string[] {
  const hour = Number(time.slice(0, 2));
  if (!pattern(r`^(?:[1-9]|1[0-2])(?:(?::|{hour_mark} ?)\d\d(?::\d\d)?|{hour_mark})$`).test(text)) return [time];
  if (half !== undefined) return [onClock(hourFrom(half, hour), time)];
  if (hour > 7) return [time];
  const afternoon = onClock(hour + 12, time);
  if (later) return [time, afternoon];
  const ahead = (Number(instantOf({ date: dayOf(time, clock), time }, clock)) - clock.now) / HOUR;
  if (ahead > 0 && ahead < 8) return [time];
  return hour === 7 || (ahead > -2 && ahead <= 0) ? [time, afternoon] : [afternoon];
}

/** Each likely reading of a deadline, on the clock that it was given by. A day has no time. */
function readingsOf({ dates, sure, time, half }: Said, moving: Promised | undefined, clock: Clock): Partial<Local>[] {
  const { now, zone } = clock;
  const today = localAt(now, zone).date;
  // "Friday" on a Friday may be next week's, and "Nov 5" on the 6th may be a slip for this year's.
  const days = dates?.flatMap((date) => {
    if (!sure && date === today) return [date, addDays(date, 7)];
    return !sure && date > addDays(today, 270) ? [`${Number(date.slice(0, 4)) - 1}${date.slice(4)}`, date] : [date];
  });
  if (!time) return (days ?? [today]).map((date) => ({ date }));
  const later = Boolean(days?.some((date) => date !== today));
  return timesOf(time, half, later, clock).flatMap((at) => {
    const instant = (date: string): number => Number(instantOf({ date, time: at }, clock));
    const on = (some: string[]): Local[] => [...new Set(some)].map((date) => ({ date, time: at }));
    // The small hours of "tonight" are tomorrow's, and midnight may open a day or end it.
    const overnight = at === "00:00" || (at < "06:00" && half !== undefined && half > 12);
    if (overnight && !later) return on([instant(today) > now ? today : addDays(today, 1)]);
    if (days) return on(overnight ? days.flatMap((date) => [date, addDays(date, 1)]) : days);
    const bare = dayOf(at, clock);
    const passed = instant(bare) < now - 2 * HOUR;
    const own = moving?.due && moving.due > now ? localAt(moving.due, zone).date : bare;
    if (own === bare || Math.abs(instant(bare) - Number(moving?.due)) < 6 * HOUR)
      return on(passed ? [bare, addDays(bare, 1)] : [bare]);
    return on(instant(bare) < now ? [own] : [bare, own]);
  });
}

/** A deadline as a ticket gives it. The date is left out where a bare time means the same. */
function stampOf({ date = "", time }: Partial<Local>, from: string, clock: Clock, dated = false): string {
  if (!time) return date;
  const at = instantOf({ date, time }, { ...clock, zone: from });
  const local = at === undefined ? { date, time } : localAt(at, clock.zone);
  const bare = !dated && local.date === localAt(clock.now, clock.zone).date && local.date === dayOf(local.time, clock);
  return bare ? local.time : `${local.date} ${local.time}`;
}

/**
 * The promises whose instant a person's words may keep. One that is kept, or of a past day, has to be copied beside
 * another, by the person or by the ledger in its `result`.
 */
export function repeatable(was: Case | undefined, typed: string, clock: Clock, result = typed): Promised[] {
  const dateAt = (at: number): string => localAt(at, clock.zone).date;
  const isCopied = (text: string): boolean =>
    result !== text && result.includes(";") && result.includes(text) && !(typed.includes(text) && text.match(THIS_DAY));
  return (was?.promises ?? []).filter(
    ({ text, due, kept }) => isCopied(text) || (!kept && dateAt(due ?? clock.now) >= dateAt(clock.now)),
  );
}

/** One part, rewritten. With only a deadline and no words, it moves the case's promise. */
function rewritten(part: string, was: Case | undefined, before: Promised[], clock: Clock): string | TimeFault {
  const unclear: TimeFault = { cause: "unclear_time", text: part };
  const said = saidIn(part.replace(/^(\d\d?)\.?(\d\d)$/, "$1:$2").replace(/^\d\d?$/, "$&:00"), clock);
  if (!said) {
    const strict = readDue(part, [], clock);
    // A person may name a day in words, so what is wrong is the time.
    return "cause" in strict && ["day_in_words", "span"].includes(strict.cause) ? unclear : part;
  }
  const { rest, span, zone = clock.zone } = said;
  if (LEFT_OVER.test(rest) || rest.split(TIME).length > 2) return unclear;
  const alone = !/[\p{L}\d]/u.test(rest.replace(words("{at}|{on}|{purpose}|the", "giu"), ""));
  const owed = alone && was ? (owedOn(was).length > 0 ? owedOn(was) : was.promises) : [];
  const strict = readDue(part, before, clock);
  const isRepeated = "due" in strict && strict.due !== null && before.some(({ due }) => due === strict.due);
  if (isRepeated && !alone) return part;

  const moving = owed.length > 0 ? owed : [was && owedOn(was)[0]];
  const choices = moving.flatMap((promise) => {
    // "30 min later" may count from the deadline that it moves.
    const starts = [clock.now, ...(promise?.due && !said.sure ? [promise.due] : [])];
    const readings = span
      ? starts.map((start) => localAt(start + Math.round(span) * MINUTE, zone))
      : readingsOf(said, alone || was?.promises.length === 1 ? promise : undefined, { ...clock, zone });
    return readings.map((reading) => {
      const stamp = stampOf(reading, zone, clock, readings.length > 1 || part.search(ISO_DATE) >= 0);
      if (owed.length === 0)
        return rest
          .replace(TIME, ` ${stamp} `)
          .replace(/ +(?=[ ,.)]|$)/g, "")
          .trim();
      return (was as Case).promises
        .map((each) => (each === promise ? withDeadline(each.text, stamp) : each.text))
        .join("; ");
    });
  });
  const [only, another] = choices;
  if (only === undefined) return unclear;
  if (another !== undefined) return { cause: "two_readings", text: choices.slice(0, 4).join("\n") };
  // What was in the ticket's form already stays as it was typed.
  const read = readDue(only, before, clock);
  const unchanged = "due" in strict && "due" in read && strict.due === read.due && owed.length === 0 && !strict.day;
  return unchanged ? part : only;
}

/** "refund by 5 and call at 4:30" is two promises, since each side has words and a deadline of its own. */
function promisesIn(part: string, clock: Clock): string[] {
  for (const { index, 0: joint } of matchesIn(part, JOINT)) {
    const sides = [part.slice(0, index), ...promisesIn(part.slice(index + joint.length), clock)];
    const opening = (side: string): string => saidIn(side, clock)?.rest.split(TIME, 1)[0] ?? "";
    const isPromise = (side: string): boolean =>
      /\p{L}/u.test(opening(side).replace(words("{at}|{on}|{or}|{not_promised}|the|maybe|again", "giu"), ""));
    // In "call Friday 9am and email at 11am", the day may be meant for both.
    const [first, second] = sides.map((side) => saidIn(side, clock));
    if (sides.every(isPromise) && !(first?.dates && first.time && second?.time && !second.dates)) return sides;
    if (first) break;
  }
  return [part];
}

/** What a person typed, in the ticket's own form. `was` is the case that it changes. */
export function inTicketForm(typed: string, was: Case | undefined, clock: Clock): string | TimeFault {
  const parts: string[] = [];
  const written = partsOf(was ? asTyped(typed).replace(TOWARD, "") : typed);
  const before = repeatable(was, typed, clock);
  for (const part of written.flatMap((each) => promisesIn(each, clock))) {
    const done = rewritten(part, was, before, clock);
    if (typeof done !== "string") return done;
    parts.push(done);
  }
  return parts.join("; ");
}
