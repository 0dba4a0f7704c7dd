import { createHmac, randomBytes } from "node:crypto";
import { AGENT_NAMES, type Message } from "../../agents/room.js";
import { type Clock, emptyLedger, evolve, type Ledger, type Sender } from "../../ledger/index.js";
import { LocalRoom } from "../engine/local-room.js";
import { hashOf } from "../hash.js";
import { RoomEvent } from "../record/room-events.js";
import type { Desk } from "../scenario/schema.js";
import type { Store } from "../store/store.js";
import { Hub } from "./hub.js";
import { ledgerEventsAfter, saveRoom } from "./room-store.js";

/** The room for teams without Switch: the rehearsals' room on the real clock, with its chat kept in the store. */
export class OwnRoom {
  readonly hub: Hub;
  readonly clock: Clock;
  private readonly room: LocalRoom;
  private readonly secret: string;
  private known = { ledger: emptyLedger, seq: 0 };

  constructor(
    private readonly store: Store,
    readonly name: string,
    readonly desk: Desk,
    newLinks: boolean,
  ) {
    this.clock = {
      zone: desk.zone,
      get now(): number {
        return store.now();
      },
    };
    this.room = new LocalRoom(desk, {}, this.clock, (event) => {
      // Stored before any agent hears it.
      store.run("INSERT INTO chat (room, event) VALUES (?, ?)", name, JSON.stringify(event));
      this.hub.feed.add(event, this.clock.now);
      // The agents listen by socket, so there is nobody here to wait for.
      queueMicrotask(() => void this.room.settle());
    });
    this.hub = new Hub(name, this.room);
    for (const row of store.all<{ event: string }>("SELECT event FROM chat WHERE room = ? ORDER BY seq", name)) {
      const event = RoomEvent.parse(JSON.parse(row.event));
      this.room.restore(event);
      this.hub.feed.add(event, 0);
    }
    for (const agent of AGENT_NAMES) this.room.join(agent);

    saveRoom(store, { room: name, zone: desk.zone, language: desk.language });
    const sql = `UPDATE rooms SET link_secret = ${newLinks ? "?" : "coalesce(link_secret, ?)"} WHERE room = ? RETURNING link_secret`;
    this.secret = String(store.get<{ link_secret: string }>(sql, randomBytes(32).toString("hex"), name)?.link_secret);
  }

  /** The secret in a person's link. It stays the same across restarts. */
  passOf(person: string): string {
    return createHmac("sha256", this.secret).update(person).digest("base64url").slice(0, 32);
  }

  personWith(pass: string): Sender | undefined {
    const name = Object.keys(this.desk.people).find((person) => hashOf(this.passOf(person)) === hashOf(pass));
    return name === undefined ? undefined : this.room.member(name);
  }

  say(from: Sender, text: string): void {
    this.room.post(from, text);
  }

  /** At most the newest `most` messages after the cursor, and the next cursor. */
  messagesAfter(cursor: number, most: number): { messages: Message[]; cursor: number } {
    const { log } = this.hub.feed;
    const entries = log.slice(Math.max(cursor, log.length - most));
    return {
      messages: entries.filter(({ kind }) => kind === "message").map(({ message }) => message),
      cursor: log.length,
    };
  }

  /** As stored, so the board never shows a claim that is not durable. */
  ledger(): Ledger {
    for (const { seq, event } of ledgerEventsAfter(this.store, this.name, this.known.seq)) {
      this.known = { seq, ledger: evolve(this.known.ledger, event) };
    }
    return this.known.ledger;
  }
}
