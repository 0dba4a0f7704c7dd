import { isNumbered } from "../../../../agents/scene.js";
import { emptyLedger, evolve, localAt } from "../../../../ledger/index.js";
import type { RunEvent } from "../../record/events.js";
import type { RoomEvent } from "../../record/room-events.js";
import { LEDGER, type Meaning, meaningOf } from "../text/captions.js";
import { type Board, boardOf } from "./board.js";

/** Something that happened to the run, and not in its room. */
export interface Mark {
  kind: "lease" | "brief" | "advisory" | "recovery" | "verdict";
  caption: string;
  label?: string;
  /** The advisories and lessons, quoted. */
  text?: string;
}

const LEASE_STATES = {
  waiting: "waits for",
  held: "holds",
  lost: "has lost",
  released: "releases",
} as const;

export function markOf(event: RunEvent): Mark | undefined {
  if (event.type === "lease") {
    return { kind: "lease", caption: `The run ${LEASE_STATES[event.state]} the lease on "${event.scope}".` };
  }
  if (event.type === "recovery") {
    const moved = event.moved ? " The workspace has moved since it began." : "";
    return { kind: "recovery", caption: `The run is resumed with brief ${event.brief}.${moved}` };
  }
  if (event.type === "verdict") {
    const { lesson, verdict, why, earlierTries } = event;
    const caption = `Lesson ${lesson} is ${verdict}. ${why} Earlier tries on these scenarios: ${earlierTries}.`;
    return { kind: "verdict", caption };
  }
  if (event.type !== "brief") return undefined;
  const { version, advisories, lessons } = event;
  const quoted = [
    ...advisories.map(
      ({ id, severity, topic, publisher, readers, text }) =>
        `Advisory ${id} (${severity}, ${topic}) from ${publisher}, for the ${readers.join(" and ")}: ${text}`,
    ),
    ...lessons.map(({ id, role, text }) => `Lesson ${id}, for the ${role}: ${text}`),
  ];
  return {
    kind: advisories.length > 0 ? "advisory" : "brief",
    label: String(version),
    caption: `Brief ${version} is in force${quoted.length > 0 ? "" : ", with no advisory and no lesson"}.`,
    text: quoted.join("\n") || undefined,
  };
}

/** A mark in a trial: it comes before this position of the trial's log. */
export type PlacedMark = Mark & { event: number };

const MAX_LISTED = 200;

/** The marks of a record, as far as it has been read. */
export class Marks {
  /** The latest, each with the run's milliseconds so far. */
  readonly listed: (Mark & { t: number })[] = [];
  /** They come once every trial has ended, and close the score of each. */
  readonly verdicts: Mark[] = [];
  private readonly standing = new Map<string, PlacedMark>();
  private readonly briefs = new Map<number, Mark>();

  /** Gives the mark that the trials under way get. A brief is not one: a trial may still be answering under the last. */
  add(event: RunEvent, t: number): Mark | undefined {
    const mark = markOf(event);
    if (!mark) return undefined;
    if (this.listed.push({ ...mark, t }) > MAX_LISTED) this.listed.shift();
    if (event.type === "brief") return void this.briefs.set(event.version, mark);
    if (event.type === "verdict") return void this.verdicts.push(mark);
    const key = event.type === "lease" ? `lease ${event.scope}` : event.type;
    this.standing.delete(key);
    this.standing.set(key, { ...mark, event: 0 });
    return mark;
  }

  /** What a trial that begins now begins with. */
  inForce(): PlacedMark[] {
    return [...this.standing.values()];
  }

  brief(version: number): Mark | undefined {
    return this.briefs.get(version);
  }
}

/** One note of the score, and one line of the conversation. */
export interface Moment extends Meaning {
  /** The position of its event in the log. */
  event: number;
  /** The scenario's step. A live room has none. */
  step?: number;
  time: string;
  /** Its N in `msg#N`. */
  number?: number | undefined;
  /** The ledger from here on. Given only where it changes. */
  board?: Board;
}

function instantIn(event: RoomEvent): number | undefined {
  if (event.type === "step") return event.at;
  if (event.type === "message") return event.message.at;
  return event.type === "ledger" ? event.event.at : undefined;
}

/** A log as moments. `before` is the part of the story that it branches off. */
export function momentsOf(log: readonly RoomEvent[], zone: string, before: readonly RoomEvent[] = []): Moment[] {
  const moments: Moment[] = [];
  let ledger = emptyLedger;
  let now: number | undefined;
  let step: number | undefined;
  let shown = { ledger, now, written: "" };
  let count = 0;
  for (const [index, event] of [...before, ...log].entries()) {
    now = instantIn(event) ?? now;
    if (event.type === "step") step = event.step;
    const was = ledger;
    if (event.type === "ledger") ledger = evolve(ledger, event.event);
    const number = event.type === "message" && isNumbered(event.message) ? ++count : undefined;
    // Until the clock starts, the room is only being set up.
    if (now === undefined || index < before.length) continue;
    const clock = { now, zone };
    const meaning = meaningOf(event, was, clock);
    const last = moments.at(-1);
    // The ledger takes in a review without a word, and the board shows it beside the checker's message.
    if (last && event.type === "ledger" && event.event.type === "ReviewRecorded") last.board = boardOf(ledger, clock);
    if (!meaning) continue;

    // The ledger's decision, and the reply that tells of it, are one note.
    const isUntoldDecision = last?.who === LEDGER && last.kind !== "aside" && !last.text;
    if (isUntoldDecision && meaning.kind === "message" && meaning.who === LEDGER) {
      last.text = meaning.text;
      continue;
    }
    const board = ledger === shown.ledger && now === shown.now ? undefined : boardOf(ledger, clock);
    const written = board ? JSON.stringify(board) : shown.written;
    const { time } = localAt(now, zone);
    const changed = written === shown.written ? undefined : board;
    moments.push({ ...meaning, event: index - before.length, step, time, number, board: changed });
    shown = { ledger, now, written };
  }
  return moments;
}

/** The moments, with the run's marks among them. A mark has no time in the room, so it takes its neighbour's. */
export function withMarks(moments: readonly Moment[], marks: readonly PlacedMark[]): Moment[] {
  const placed = marks.map((mark): Moment => {
    const near = moments.find(({ event }) => event >= mark.event) ?? moments.at(-1);
    return { ...mark, who: "", step: near?.step, time: near?.time ?? "" };
  });
  return [...placed, ...moments].sort((a, b) => a.event - b.event);
}
