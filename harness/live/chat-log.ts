import type { AgentName } from "../../agents/room.js";
import { RoomEvent } from "../record/room-events.js";
import type { Store } from "../store/store.js";

/** What the store knows of a message beside its event. Null is what does not apply. */
export interface Envelope {
  /** The sender's own name for a send. A send that repeats it stores nothing. */
  key: string | null;
  /** The id of the message that an agent was dealing with when it wrote this one. */
  answers: string | null;
  /** 1 when it is the ledger's word that a command did nothing. */
  refused: number | null;
}

export interface ChatEntry extends Envelope {
  /** Its place in the store. It grows, and may skip. */
  seq: number;
  event: RoomEvent;
}

type Row = Omit<ChatEntry, "event"> & { event: string };

const entryOf = (row: Row): ChatEntry => ({ ...row, event: RoomEvent.parse(JSON.parse(row.event)) });

/** The stored chat of one of Baton's own rooms. Its writes belong inside a `Store.change`. */
export class ChatLog {
  constructor(
    private readonly store: Store,
    private readonly room: string,
  ) {}

  all(): ChatEntry[] {
    return this.store.all<Row>("SELECT * FROM chat WHERE room = ? ORDER BY seq", this.room).map(entryOf);
  }

  /** The id that the next entry has, if it is a message. */
  nextId(): string {
    return `c${this.store.get<{ seq: number }>("SELECT coalesce(max(seq), 0) + 1 AS seq FROM chat")?.seq}`;
  }

  append(event: RoomEvent, { key = null, answers = null, refused = null }: Partial<Envelope> = {}): ChatEntry {
    const sender = event.type === "message" ? event.message.from.id : null;
    const sql = "INSERT INTO chat (room, event, sender, key, answers, refused) VALUES (?, ?, ?, ?, ?, ?)";
    const { lastInsertRowid } = this.store.run(sql, this.room, JSON.stringify(event), sender, key, answers, refused);
    return { seq: Number(lastInsertRowid), event, key, answers, refused };
  }

  sentWith(sender: string, key: string): ChatEntry | undefined {
    const sql = "SELECT * FROM chat WHERE room = ? AND sender = ? AND key = ?";
    const row = this.store.get<Row>(sql, this.room, sender, key);
    return row && entryOf(row);
  }

  /** The place of the last message that the agent has dealt with. */
  placeOf(agent: AgentName): number {
    const sql = "SELECT seq FROM places WHERE room = ? AND agent = ?";
    return this.store.get<{ seq: number }>(sql, this.room, agent)?.seq ?? 0;
  }

  setPlace(agent: AgentName, seq: number): void {
    this.store.run("INSERT OR REPLACE INTO places VALUES (?, ?, ?)", this.room, agent, seq);
  }
}
