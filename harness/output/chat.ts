import { linesOf, localAt } from "../../ledger/index.js";
import type { RoomEvent } from "../stage/room.js";

/** A room event as lines of chat. Further lines are indented, so no text can pose as a sender. */
export function chatLines(event: RoomEvent, zone: string): string[] {
  switch (event.type) {
    case "message": {
      const { at, from, text } = event.message;
      const [first, ...rest] = linesOf(text);
      return [
        `${localAt(at, zone).time} ${from.kind === "agent" ? "@" : ""}${from.name}: ${first}`,
        ...rest.map((line) => `      | ${line}`),
      ];
    }
    case "joined":
      return [`      · @${event.member.name} joins`];
    case "document":
      return [`      · @${event.by.name} updates "${event.name}"`];
    case "blocked":
      return [`      · the ${event.cause === "hops" ? "hop limit" : "policy"} blocks the mention of @${event.agent}`];
    case "miss":
      return [`      · @${event.agent}'s model missed: ${event.miss}`];
    case "mending":
      return ["      · @baton tries once to mend its block"];
    default:
      return [];
  }
}
