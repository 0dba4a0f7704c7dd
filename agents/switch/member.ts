import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { LANGUAGES } from "../../ledger/index.js";
import { InputError } from "../errors.js";
import {
  type AddressRules,
  type Agent,
  type AgentName,
  addresseesOf,
  hopsAfter,
  type Message,
  type Note,
  type Room,
  type RoomView,
  route,
} from "../room.js";
import type { SwitchApi } from "./api.js";
import { attachedTo, greetingOf, lacksTicket } from "./attached.js";
import { defused, isMeantFor, postsOf, sendUnsent } from "./posting.js";
import {
  type Bookmark,
  type Handling,
  type Memory,
  mayClaim,
  type Payload,
  type Position,
  Rooms,
  type Roster,
  senderOf,
} from "./protocol.js";
import { messageOf, readRoom, writeDocument } from "./reading.js";
import { type Arrival, Stream } from "./stream.js";

/** Waits for the agent's invitation, which no frame tells it of, and gives the place where it starts to read. */
async function enter(api: SwitchApi, name: AgentName, memory: Memory, pollMs: number): Promise<Bookmark> {
  let warned = "";
  for (;;) {
    const rooms = await api.patiently(() => api.op("list_rooms", {}, Rooms));
    if (rooms.some(({ room_id }) => room_id === api.room)) break;
    const others = rooms.map(({ room_id, name }) => `\n  It is in ${name ?? "a room"}: --room ${room_id}`);
    const warning = `@${name} is not in room ${api.room} yet. Type there: !invite-agent @${name}${others.join("")}`;
    if (warning !== warned) api.warn(warning);
    warned = warning;
    await sleep(pollMs, undefined, { signal: api.signal });
  }
  const stored = memory.bookmark();
  if (stored) return stored;

  // It answers nothing from before it came. If it had to wait, it came when it was invited.
  const entries = await api.history(undefined, () => true);
  const joined = entries.findLastIndex(({ kind, sender_name }) => kind === "room_join" && sender_name === name);
  const past = warned && joined >= 0 ? entries.slice(0, joined + 1) : entries;
  const began = past.at(-1)?.timestamp ?? 0;
  const bookmark = { connection: randomUUID(), began, since: began };
  memory.commit({ bookmark, seen: past.map(({ id }) => id) });
  return bookmark;
}

/** Switch shows an agent its own sender id only on a message of its own. */
async function ownSender(api: SwitchApi, name: AgentName, since: number): Promise<string> {
  const id = await api.patiently(() => api.post(greetingOf(name)));
  const sender = (await api.history(since)).find((entry) => entry.id === id)?.sender;
  if (sender) return sender;
  throw new InputError(
    `@${name} cannot find its own message in the room's history. Give its sender id with --${name}-id.`,
  );
}

/** One source of events may run behind the other, so a recovery starts this long before the newest message. */
const OVERLAP_MS = 60_000;

/** What a member tells its host. Each comes after the store has it. */
export interface MemberListener {
  message?(message: Message): void;
  note?(note: Note): void;
  document?(name: string, content: string): void;
  /** It has dealt with this message, and its replies are posted. */
  handled?(messageId: string): void;
  connected?(): void;
  /** It has learned its own sender id. */
  identified?(sender: string): void;
}

export interface MemberOptions {
  name: AgentName;
  agent: Agent;
  api: SwitchApi;
  memory: Memory;
  roster: Roster;
  rules?: AddressRules | undefined;
  /** What the agent is told of its room, beside what Switch has. */
  setting: Pick<Room, "language" | "vocabulary" | "safeguards" | "hasChecker" | "readLimit" | "clock">;
  listener: MemberListener;
  /** How often to ask whether it has been invited. */
  pollMs: number;
  gatherMs: number;
}

function positionAfter({ type, position }: Arrival, stored: Position = {}): Position {
  // After a gap the numbers may be lower. On opening, they may be ahead of a backlog that is yet to come.
  if (type === "gap") return { ...stored, ...position };
  if (type === "open") return { ...position, ...stored };
  const sources = Object.keys({ ...stored, ...position });
  return Object.fromEntries(sources.map((source) => [source, Math.max(stored[source] ?? 0, position[source] ?? 0)]));
}

/** One agent in a Switch room. It deals with one thing at a time, stores the outcome, and only then speaks. */
export class Member {
  private readonly work = new PQueue({ concurrency: 1 });
  /** Messages that have come by socket and wait their turn. They say more than the history does. */
  private readonly waiting = new Map<string, Payload>();
  private bookmark!: Bookmark;
  private caughtUp = false;
  private hops = 0;
  private failed = false;
  private fail: (error: unknown) => void = () => {};

  constructor(private readonly options: MemberOptions) {}

  /** Serves until the API's signal aborts, or Switch turns it away. It always ends by throwing. */
  async serve(): Promise<never> {
    const { api, name, memory, roster, listener, pollMs, gatherMs } = this.options;
    this.bookmark = await enter(api, name, memory, pollMs);
    api.connection = this.bookmark.connection;
    if (!roster.agents[name]) {
      roster.agents[name] = await ownSender(api, name, this.bookmark.since);
      listener.identified?.(roster.agents[name]);
    }
    const failure = new Promise<never>((_, reject) => {
      this.fail = reject;
    });
    void this.queue(() => this.speak());
    const stream = new Stream(api, {
      gatherMs,
      position: () => this.bookmark.position,
      arrive: (arrival) => {
        if (arrival.payload) this.waiting.set(arrival.payload.message_id, arrival.payload);
        void this.queue(() => this.take(arrival));
      },
      caughtUp: (is) => {
        this.caughtUp = is;
        if (is) void this.queue(async () => listener.connected?.());
      },
    });
    return Promise.race([stream.listen(), failure]);
  }

  /** Shows the agent the clock, unless a claim may still be on its way. */
  async tick(): Promise<void> {
    const { agent } = this.options;
    if (!this.caughtUp || this.work.size + this.work.pending > 0) return;
    await this.queue(async () => {
      const done = await this.act((room) => agent.tick?.(room));
      if (done.notes.length === 0) return;
      this.commit({ ...done, bookmark: this.bookmark });
      await this.speak();
    });
  }

  idle(): Promise<void> {
    return this.work.onIdle();
  }

  private queue(task: () => Promise<void>): Promise<void> {
    return this.work.add(async () => {
      if (this.failed || this.options.api.signal.aborted) return;
      await task().catch((error: unknown) => {
        this.failed = true;
        this.fail(error);
      });
    });
  }

  private speak(): Promise<void> {
    const { api, memory, roster, name, setting, listener } = this.options;
    const from = { id: String(roster.agents[name]), name, kind: "agent" } as const;
    return sendUnsent(api, memory, from.id, (id, text) => {
      const message = { id, at: setting.clock().now, from, text };
      this.route({ ...message, ...attachedTo(message, roster.agents, memory.ticketOf) });
      listener.message?.(message);
    });
  }

  /** The agents that a message reaches. Each member counts the room's hops for itself, its own posts included. */
  private route(message: Message): AgentName[] {
    const { roster, rules = {} } = this.options;
    const { from, text } = message;
    const mentioned = addresseesOf(text, "").filter(
      (agent) => from.kind === "human" || (from.id !== roster.agents[agent] && isMeantFor(agent, message, roster)),
    );
    const { to } = route(from, mentioned, this.hops, rules);
    this.hops = hopsAfter(this.hops, from, to);
    return to;
  }

  private read(): Promise<RoomView> {
    const { api, roster, setting, memory } = this.options;
    return readRoom(api, roster, setting.readLimit, memory.ticketOf, setting.clock());
  }

  private async take(arrival: Arrival): Promise<void> {
    const { type, payload } = arrival;
    const stored = this.bookmark.position;
    if (type === "gap" || !stored) await this.recover();
    const next = positionAfter(arrival, stored);
    if (payload) this.waiting.delete(payload.message_id);
    if (!(payload && (await this.hear(payload, next)))) this.commit({ bookmark: { ...this.bookmark, position: next } });
  }

  /** Hears from the history what the socket did not bring. */
  private async recover(): Promise<void> {
    const { api, name, memory, roster } = this.options;
    const { began, since, position } = this.bookmark;
    for (const entry of await api.history(Math.max(began, since - OVERLAP_MS))) {
      if (entry.kind !== "message") continue;
      // History shows neither a role nor whether the policy let a mention through. So no stranger starts a model call.
      const from = senderOf(entry, roster);
      const vouched = memory.isVouched(from.id);
      const addressed = name === "ledger" || from.kind === "agent" || mayClaim(from, roster, vouched);
      const recalled = { ...entry, message_id: entry.id, addressed, sender_role: vouched ? "member" : null };
      await this.hear(this.waiting.get(entry.id) ?? recalled, position);
    }
  }

  /** False when there was nothing new in it, and so nothing was stored. */
  private async hear(payload: Payload, position: Position | undefined): Promise<boolean> {
    const { name, agent, api, memory, roster, setting, listener } = this.options;
    let message = messageOf({ ...payload, id: payload.message_id, kind: "message" }, roster, memory.ticketOf);
    if (!message || message.from.id === roster.agents[name] || memory.hasSeen(message.id)) return false;
    const { id, from } = message;
    if (name !== "ledger" && lacksTicket(message))
      message = (await this.read()).messages.find((each) => each.id === id) ?? message;
    listener.message?.(message);

    const person = from.kind === "human";
    const vouched = person && payload.sender_role != null;
    // Switch also sets the flag on a mere follow-up, and clears it when its policy refuses the sender.
    const addressed = this.route(message).includes(name) && payload.addressed;
    const stranger = name === "ledger" && addressed && person && !mayClaim(from, roster, vouched);
    const heard: Message = stranger ? { ...message, from: { ...from, kind: "agent" } } : message;

    const done = await this.act((room) => agent.hear(heard, addressed, room));
    const refused = (note: Note): boolean =>
      note.type === "ledger" && "result" in note.event && note.event.result === "not_human";
    if (stranger && done.notes.some(refused)) {
      done.replies.push(LANGUAGES[setting.language].notices.unknown_person);
      api.warn(`${from.name} is not known to be a person. If they are, add: --person ${from.id}`);
    }
    this.commit({
      ...done,
      bookmark: { ...this.bookmark, position, since: Math.max(this.bookmark.since, message.at) },
      seen: [message.id],
      // Only an addressed message has a role.
      vouched: person && payload.addressed ? { sender: from.id, is: vouched } : undefined,
    });
    await this.speak();
    listener.handled?.(message.id);
    return true;
  }

  /** Lets the agent act in a room that holds back what it says. */
  private async act(action: (room: Room) => Promise<void> | undefined): Promise<{ notes: Note[]; replies: string[] }> {
    const { api, roster, setting, listener } = this.options;
    const done = { notes: [] as Note[], replies: [] as string[] };
    await action({
      ...setting,
      idOf: (agent) => roster.agents[agent] ?? "",
      read: () => this.read(),
      post: async (text) => void done.replies.push(...postsOf(defused(text), this.options.name)),
      writeDocument: async (name, content) => {
        await writeDocument(api, name, content);
        listener.document?.(name, content);
      },
      note: (note) => void done.notes.push(note),
    });
    return done;
  }

  private commit(outcome: Handling): void {
    this.options.memory.commit(outcome);
    this.bookmark = outcome.bookmark;
    for (const note of outcome.notes ?? []) this.options.listener.note?.(note);
  }
}
