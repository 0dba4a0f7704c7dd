import { z } from "zod";
import type { Receipt } from "../receipt.js";
import type { Note } from "../room.js";
import { Position } from "./protocol.js";

/** Where an agent has got to in a room. */
export const Bookmark = z.object({
  connection: z.string(),
  position: Position.optional(),
  /** The time of the last entry from before it came. */
  began: z.number(),
  /** The time of the newest message dealt with. */
  since: z.number(),
});
export type Bookmark = z.infer<typeof Bookmark>;

/** All that follows from one arrival. It is stored whole, or not at all. */
export interface Handling {
  bookmark: Bookmark;
  seen?: string[];
  /** Whether Switch vouched for this sender as a person. */
  vouched?: { sender: string; is: boolean } | undefined;
  notes?: Note[];
  replies?: string[];
}

export interface Unsent {
  id: number;
  text: string;
  /** It may have been posted already. */
  tried: boolean;
  /** The bookmark's time when it was written. */
  since: number;
}

/** What one agent keeps of one room across restarts. */
export interface Memory {
  bookmark(): Bookmark | undefined;
  hasSeen(messageId: string): boolean;
  /** For messages from the history, which carry no role. */
  isVouched(sender: string): boolean;
  /** The ticket of a version, if a ledger on this store recorded it. */
  ticketOf(version: number): Receipt["ticket"];
  commit(outcome: Handling): void;
  nextUnsent(): Unsent | undefined;
  markTried(id: number): void;
  markSent(id: number, messageId: string | undefined): void;
}
