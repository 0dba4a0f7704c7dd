import { emptyLedger, evolve, localAt } from "../../../ledger/index.js";
import type { RoomEvent } from "../../record/room-events.js";
import { LEDGER, type Meaning, meaningOf } from "../text/captions.js";
import { type Board, boardOf } from "./board.js";
import type { PlacedMark } from "./marks.js";

/** One note of the score, and one line of the conversation. */
export interface Moment extends Meaning {
  /** The position of its event in the log. */
  event: number;
  /** The scenario's step. A live room has none. */
  step?: number;
  time: string;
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
  let shown = "";
  for (const [index, event] of [...before, ...log].entries()) {
    now = instantIn(event) ?? now;
    if (event.type === "step") step = event.step;
    const was = ledger;
    if (event.type === "ledger") ledger = evolve(ledger, event.event);
    // Until the clock starts, the room is only being set up.
    if (now === undefined || index < before.length) continue;
    const clock = { now, zone };
    const meaning = meaningOf(event, was, clock);
    if (!meaning) continue;
    const last = moments.at(-1);
    // The ledger's decision, and the reply that tells of it, are one note.
    if (
      meaning.kind === "message" &&
      meaning.who === LEDGER &&
      last?.who === LEDGER &&
      last.kind !== "aside" &&
      !last.text
    ) {
      last.text = meaning.text;
      continue;
    }
    const board = boardOf(ledger, clock);
    const written = JSON.stringify(board);
    const { time } = localAt(now, zone);
    moments.push({
      ...meaning,
      event: index - before.length,
      step,
      time,
      board: written === shown ? undefined : board,
    });
    shown = written;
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
