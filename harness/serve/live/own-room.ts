import { createHmac, randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { AGENT_NAMES, type AgentName, type Attached, type Message, mentionsIn } from "../../../agents/room.js";
import { type Clock, evolve, type Ledger, type Sender } from "../../../ledger/index.js";
import { hashOf } from "../../hash.js";
import { RoomState } from "../../measure/engine/local-room.js";
import { agentMember, ledgerEventsIn, RoomEvent } from "../../measure/record/room-events.js";
import type { Desk } from "../../scenario/schema.js";
import type { Store } from "../store/store.js";
import { ledgerOf, saveLedgerEvents, saveRoom } from "./room-store.js";

/** What the store knows of a message beside its event. Null is what does not apply. */
interface Envelope {
  /** The sender's own name for a send. A send that repeats it stores nothing. */
  key: string | null;
  /** The id of the message that an agent was dealing with when it wrote this one. */
  answers: string | null;
  /** 1 when it is the ledger's word that a command did nothing. */
  refused: number | null;
}

interface ChatEntry extends Envelope {
  /** Its place in the store. It grows, and may skip. */
  seq: number;
  event: RoomEvent;
}

type Row = Omit<ChatEntry, "event"> & { event: string };

const entryOf = (row: Row): ChatEntry => ({ ...row, event: RoomEvent.parse(JSON.parse(row.event)) });

export interface StoredMessage extends Omit<ChatEntry, "event"> {
  message: Message;
  /** The agents that it reached as a request. */
  to: readonly AgentName[];
}

/** All that an agent did about one message, or about the clock. It is stored whole, or not at all. */
export interface Turn {
  heard: StoredMessage | undefined;
  /** Its notes, and the documents that it wrote. */
  events: RoomEvent[];
  posts: (Attached & { text: string })[];
}

const isRefusal = ({ type }: { type: string }): boolean => type.endsWith("Refused") || type === "HelpGiven";

/**
 * The room for teams without Switch. Each change is one transaction that checks the lease, and memory follows only
 * once it is stored, so nobody sees what a restart would lose.
 */
export class OwnRoom {
  readonly clock: Clock;
  readonly state: RoomState;
  /** Emits `stored` with the events of each change. */
  readonly changes = new EventEmitter<{ stored: [RoomEvent[]] }>();
  private readonly messages: StoredMessage[] = [];
  private readonly secret: string;
  private stored: Ledger;

  /** `fence` throws once another process may be serving the room. */
  constructor(
    private readonly store: Store,
    readonly name: string,
    readonly desk: Desk,
    newLinks: boolean,
    private readonly fence: () => void = () => {},
  ) {
    this.clock = {
      zone: desk.zone,
      dayEnds: desk.day_ends,
      get now(): number {
        return store.now();
      },
    };
    this.state = new RoomState(desk);
    this.stored = ledgerOf(store, name);
    for (const row of store.all<Row>("SELECT * FROM chat WHERE room = ? ORDER BY seq", name))
      this.remember(entryOf(row));
    this.change(() => {
      saveRoom(store, { room: name, zone: desk.zone, language: desk.language });
      const absent = AGENT_NAMES.filter((agent) => !this.state.member(agent));
      return absent.map((agent) => this.append({ type: "joined", member: agentMember(agent) }));
    });
    const sql = `UPDATE rooms SET link_secret = ${newLinks ? "?" : "coalesce(link_secret, ?)"} WHERE room = ? RETURNING link_secret`;
    this.secret = String(store.get<{ link_secret: string }>(sql, randomBytes(32).toString("hex"), name)?.link_secret);
  }

  /** The secret in a person's link. It stays the same across restarts. */
  passOf(person: string): string {
    return createHmac("sha256", this.secret).update(person).digest("base64url").slice(0, 32);
  }

  personWith(pass: string): Sender | undefined {
    const name = Object.keys(this.desk.people).find((person) => hashOf(this.passOf(person)) === hashOf(pass));
    return name === undefined ? undefined : this.state.member(name);
  }

  /** Stores a person's message and gives it. With a key that they have used before, it gives that send's message. */
  say(from: Sender, text: string, key?: string): Message {
    const sql = "SELECT * FROM chat WHERE room = ? AND sender = ? AND key = ?";
    const earlier = key === undefined ? undefined : this.store.get<Row>(sql, this.name, from.id, key);
    const [stored] = earlier ? [entryOf(earlier)] : this.change(() => this.post(from, { text }, { key }));
    return (stored as { event: { message: Message } }).event.message;
  }

  /** Stores an agent's turn together with its new place in the chat, so that no message is dealt with twice. */
  commit(agent: AgentName, { heard, events, posts }: Turn): void {
    const decided = ledgerEventsIn(events);
    const envelope = { answers: heard?.message.id, refused: decided.some(isRefusal) ? 1 : null };
    const notes = events.filter(({ type }) => type !== "document");
    this.change(() => {
      if (heard) this.store.run("INSERT OR REPLACE INTO places VALUES (?, ?, ?)", this.name, agent, heard.seq);
      saveLedgerEvents(this.store, this.name, decided);
      return [
        ...events.filter(({ type }) => type === "document").map((event) => this.append(event)),
        ...posts.flatMap((post) => this.post(agentMember(agent), post, envelope)),
      ];
    }, notes);
  }

  /** The place of the last message that the agent has dealt with. */
  placeOf(agent: AgentName): number {
    const sql = "SELECT seq FROM places WHERE room = ? AND agent = ?";
    return this.store.get<{ seq: number }>(sql, this.name, agent)?.seq ?? 0;
  }

  /** The first message after a place in the chat. */
  next(place: number): StoredMessage | undefined {
    return this.messages[this.countUpTo(place)];
  }

  /** At most the newest `most` messages between two places. `earlier` is the place before which some were left out. */
  between(after: number, before: number, most: number): { messages: StoredMessage[]; earlier: number | undefined } {
    const first = this.countUpTo(after);
    const end = this.countUpTo(before - 1);
    const messages = this.messages.slice(Math.max(first, end - most), end);
    return { messages, earlier: end - first > most ? messages[0]?.seq : undefined };
  }

  /** The place of the newest message. */
  get cursor(): number {
    return this.messages.at(-1)?.seq ?? 0;
  }

  /** As stored, so the board never shows a claim that is not durable. */
  ledger(): Ledger {
    return this.stored;
  }

  private countUpTo(place: number): number {
    return this.messages.findLastIndex(({ seq }) => seq <= place) + 1;
  }

  /** This room has no commands of its own, so a message that starts with `!` is one like any other. */
  private post(from: Sender, post: Turn["posts"][number], envelope?: Partial<Envelope>): ChatEntry[] {
    const next = this.store.get<{ seq: number }>("SELECT coalesce(max(seq), 0) + 1 AS seq FROM chat");
    const message = { id: `c${next?.seq}`, at: this.clock.now, from, ...post };
    const mentioned = mentionsIn(post.text).filter((agent) => agent !== from.name);
    return this.state.posting(message, mentioned, {}).map((event) => this.append(event, envelope));
  }

  /** Call it inside a `change`. */
  private append(event: RoomEvent, { key = null, answers = null, refused = null }: Partial<Envelope> = {}): ChatEntry {
    const sender = event.type === "message" ? event.message.from.id : null;
    const row = { room: this.name, event: JSON.stringify(event), sender, key, answers, refused };
    return { seq: this.store.insert("chat", row), event, key, answers, refused };
  }

  private change(write: () => ChatEntry[], notes: RoomEvent[] = []): ChatEntry[] {
    const entries = this.store.change(() => {
      this.fence();
      return write();
    });
    this.stored = ledgerEventsIn(notes).reduce(evolve, this.stored);
    for (const entry of entries) this.remember(entry);
    this.changes.emit("stored", [...notes, ...entries.map(({ event }) => event)]);
    return entries;
  }

  private remember({ event, ...entry }: ChatEntry): void {
    if (event.type === "message") this.messages.push({ ...entry, message: event.message, to: event.to ?? [] });
    this.state.apply(event);
  }
}
