import { linesOf, localAt } from "../../../ledger/index.js";
import type { RoomEvent } from "../../record/room-events.js";
import { asideOf, staveOf } from "./captions.js";

/** A room event as lines of chat. Further lines are indented, so no text can pose as a sender. */
export function chatLines(event: RoomEvent, zone: string): string[] {
  if (event.type !== "message") {
    const aside = asideOf(event);
    return aside ? [`      · ${aside.caption}`] : [];
  }
  const { at, from, text } = event.message;
  const [first, ...rest] = linesOf(text);
  return [`${localAt(at, zone).time} ${staveOf(from)}: ${first}`, ...rest.map((line) => `      | ${line}`)];
}
