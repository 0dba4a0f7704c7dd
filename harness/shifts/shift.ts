import { type CaseLine, LANGUAGES, writeBlock } from "../../ledger/index.js";
import { HELD_OUT, type Scenario, SIZE_TAG, type Step } from "../scenario/schema.js";
import { type Calendar, calendarFor, clockOf, stampOf } from "./calendar.js";
import type { Cast } from "./cast.js";
import { Chat } from "./chat.js";
import { Day } from "./day.js";
import { Dice } from "./dice.js";
import { idsLike } from "./ids.js";
import type { Line } from "./labels.js";
import { Phrasebook } from "./phrasebook.js";
import { simulate } from "./simulate.js";
import type { Wording } from "./wording.js";

export interface ShiftPlan {
  seed: string;
  messages: number;
  cases: number;
  /** Examples of the desk's case ids. */
  ids: readonly string[];
  heldOut: boolean;
}

function caseLineOf({ id, due, channel, waiting, owner, source }: Line, now: number, calendar: Calendar): CaseLine {
  const promise = due === null ? channel : `${channel ?? "update"} ${stampOf(due, now, calendar)}`;
  return { id, promise, waiting, owner, source: `${source.from} ${clockOf(source.at)}` };
}

function stepsOf({ entries, calendar, cast }: Day, chat: Chat): Step[] {
  let [version, before] = [0, -1];
  return entries.flatMap((entry): Step[] => {
    const { at: now, from } = entry;
    const at = now === before ? {} : { at: stampOf(now, Math.max(before, 0), calendar) };
    before = now;
    if (entry.type === "said") return [{ ...at, from, say: chat.word(entry) }];
    chat.interrupt();
    if (entry.type === "review") return [{ ...at, from, review: entry.labels, facts: entry.facts }];
    const block = writeBlock(
      ++version,
      entry.lines.map((line) => caseLineOf(line, now, calendar)),
    );
    if (entry.facts) return [{ ...at, from, draft: block, facts: entry.facts }];
    // It is asked for like the others, so that a checker cannot tell which ticket may be wrong from the start.
    return [
      { ...at, from, say: LANGUAGES[cast.desk.language].requests.draft, verbatim: true },
      { from: "baton", say: block },
    ];
  });
}

/** The events of a shift, and every id that it may speak of. */
export function dayFor({ seed, messages, cases, ids: examples }: ShiftPlan, cast: Cast): { day: Day; ids: string[] } {
  const dice = new Dice(seed);
  const calendar = calendarFor(messages, cast.desk.zone, dice);
  const ids = idsLike(examples, cases + 1, dice);
  const day = new Day(cast, calendar, messages, ids.slice(0, cases), dice);
  simulate(day, String(ids.at(-1)));
  return { day, ids };
}

/** One shift. It depends on its arguments alone. */
export function shiftOf(plan: ShiftPlan, cast: Cast, wording: Wording): Scenario {
  const { seed, messages, cases, heldOut } = plan;
  const { day, ids } = dayFor(plan, cast);
  const { calendar } = day;
  // The words have dice of their own, so that a new wording leaves the events as they were.
  const chat = new Chat(cast, calendar, ids, new Phrasebook(wording, heldOut, new Dice(`${seed} words`)));
  return {
    format: 1,
    title: `A generated shift of ${messages} messages and ${cases} cases`,
    date: calendar.date,
    tags: ["generated", heldOut ? HELD_OUT : "dev", `${SIZE_TAG}${messages}`],
    desk: cast.desk,
    steps: stepsOf(day, chat),
  };
}
