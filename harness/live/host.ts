import type { Warn } from "../../agents/errors.js";
import type { Agent, AgentName } from "../../agents/room.js";
import type { RoomEvent } from "../record/room-events.js";

/** How often the ledger of a live room looks at the clock. */
export const TICK_MS = 1000;

/** An agent is waiting for its model, or its last request came to nothing. */
export interface Activity {
  state: "working" | "failed";
  since: number;
}

/** What a live room is given, whether it is Baton's own or on Switch. */
export interface LiveHost {
  agents: Record<AgentName, Agent>;
  activity: ReadonlyMap<AgentName, Activity>;
  /** Adds to the run's record what the store already has. */
  record(event: RoomEvent): void;
  /** Throws once another process may be serving the room. */
  fence(): void;
  warn: Warn;
  /** Closes the room with this error, unless it is closing already. */
  fail(error: unknown): void;
  /** Fires when the room is to close. */
  signal: AbortSignal;
}
