import { InputError, type Warn } from "../../../agents/errors.js";
import type { Agent, AgentName } from "../../../agents/room.js";
import { Bookmark, type Memory, type Unsent } from "../../../agents/switch/protocol.js";
import {
  emptyLedger,
  evolve,
  type Language,
  type Ledger,
  type LedgerEvent,
  StoredEvent,
} from "../../../ledger/index.js";
import { ledgerEventsIn, type RoomEvent } from "../../measure/record/room-events.js";
import { storedTicket } from "../store/migrations.js";
import type { Store } from "../store/store.js";

export interface StoredRoom {
  room: string;
  zone: string;
  language: Language;
}

export function saveRoom(store: Store, { room, zone, language }: StoredRoom): void {
  const sql =
    "INSERT INTO rooms (room, zone, language) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET zone = excluded.zone, language = excluded.language";
  store.run(sql, room, zone, language);
}

/** The room of this name or, with none given, the store's only one. */
export function findRoom(store: Store, name: string | undefined): StoredRoom {
  const rooms = store.all<StoredRoom>("SELECT room, zone, language FROM rooms ORDER BY room");
  const [found, other] = rooms.filter(({ room }) => name === undefined || room === name);
  if (found && !other) return found;
  throw new InputError(
    rooms.length === 0
      ? "This store has no room yet. Start one with baton room or baton join."
      : `Name one of the store's rooms with --room: ${rooms.map(({ room }) => room).join(", ")}.`,
  );
}

export function ledgerEventsAfter(store: Store, room: string, seq: number): { seq: number; event: LedgerEvent }[] {
  return store
    .all<{ seq: number; event: string }>(
      "SELECT seq, event FROM ledger_events WHERE room = ? AND seq > ? ORDER BY seq",
      room,
      seq,
    )
    .map((row) => ({ seq: row.seq, event: StoredEvent.parse(JSON.parse(row.event)) }));
}

export function saveLedgerEvents(store: Store, room: string, events: readonly LedgerEvent[]): void {
  for (const event of events)
    store.run("INSERT INTO ledger_events (room, event) VALUES (?, ?)", room, JSON.stringify(event));
}

export function ledgerOf(store: Store, room: string): Ledger {
  return ledgerEventsAfter(store, room, 0).reduce((ledger, { event }) => evolve(ledger, event), emptyLedger);
}

/** `fence` throws once this process may no longer speak for the agent. */
export function memoryOf(store: Store, room: string, agent: AgentName, fence: () => void): Memory {
  const see = (id: string): unknown => store.run("INSERT OR IGNORE INTO seen VALUES (?, ?, ?)", room, agent, id);
  const fenced = (work: () => unknown): void =>
    store.change(() => {
      fence();
      work();
    });
  return {
    bookmark: () => {
      const row = store.get<{ bookmark: string }>(
        "SELECT bookmark FROM bookmarks WHERE room = ? AND agent = ?",
        room,
        agent,
      );
      return row && Bookmark.parse(JSON.parse(row.bookmark));
    },
    hasSeen: (id) =>
      Boolean(store.get("SELECT 1 FROM seen WHERE room = ? AND agent = ? AND message = ?", room, agent, id)),
    isVouched: (sender) => Boolean(store.get("SELECT 1 FROM vouched WHERE room = ? AND sender = ?", room, sender)),
    ticketOf: (version) => storedTicket(store, room, version),
    commit: ({ bookmark, seen = [], vouched, notes = [], replies = [] }) =>
      fenced(() => {
        store.run("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", room, agent, JSON.stringify(bookmark));
        seen.forEach(see);
        if (vouched?.is) store.run("INSERT OR IGNORE INTO vouched VALUES (?, ?)", room, vouched.sender);
        else if (vouched) store.run("DELETE FROM vouched WHERE room = ? AND sender = ?", room, vouched.sender);
        saveLedgerEvents(store, room, ledgerEventsIn(notes));
        for (const text of replies) {
          store.run(
            "INSERT INTO unsent (room, agent, text, since) VALUES (?, ?, ?, ?)",
            room,
            agent,
            text,
            bookmark.since,
          );
        }
      }),
    nextUnsent: () => {
      const row = store.get<Unsent>(
        "SELECT id, text, tried, since FROM unsent WHERE room = ? AND agent = ? ORDER BY id",
        room,
        agent,
      );
      return row && { ...row, tried: Boolean(row.tried) };
    },
    markTried: (id) => fenced(() => store.run("UPDATE unsent SET tried = 1 WHERE id = ?", id)),
    markSent: (id, messageId) =>
      store.change(() => {
        store.run("DELETE FROM unsent WHERE id = ?", id);
        if (messageId) see(messageId);
      }),
  };
}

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
  /** False with `--checker none`. */
  hasChecker: boolean;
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
