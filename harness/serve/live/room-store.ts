import { InputError } from "../../../agents/errors.js";
import type { AgentName } from "../../../agents/room.js";
import { Bookmark, type Memory, type Unsent } from "../../../agents/switch/protocol.js";
import {
  emptyLedger,
  evolve,
  type Language,
  type Ledger,
  type LedgerEvent,
  StoredEvent,
} from "../../../ledger/index.js";
import { ledgerEventsIn } from "../../measure/record/room-events.js";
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

export function ledgerEventsOf(store: Store, room: string): LedgerEvent[] {
  const rows = store.all<{ event: string }>("SELECT event FROM ledger_events WHERE room = ? ORDER BY seq", room);
  return rows.map(({ event }) => StoredEvent.parse(JSON.parse(event)));
}

export function saveLedgerEvents(store: Store, room: string, events: readonly LedgerEvent[]): void {
  for (const event of events) store.insert("ledger_events", { room, event: JSON.stringify(event) });
}

export function ledgerOf(store: Store, room: string): Ledger {
  return ledgerEventsOf(store, room).reduce(evolve, emptyLedger);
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
      const sql = "SELECT bookmark FROM bookmarks WHERE room = ? AND agent = ?";
      const row = store.get<{ bookmark: string }>(sql, room, agent);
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
        for (const text of replies) store.insert("unsent", { room, agent, text, since: bookmark.since });
      }),
    nextUnsent: () => {
      const sql = "SELECT id, text, tried, since FROM unsent WHERE room = ? AND agent = ? ORDER BY id";
      const row = store.get<Unsent>(sql, room, agent);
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
