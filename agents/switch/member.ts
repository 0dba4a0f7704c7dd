import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Clock, Language } from "../../ledger/index.js";
import { InputError } from "../model.js";
import { type Agent, type AgentName, addresseesOf, type Message, type Note, type Room } from "../room.js";
import type { SwitchApi } from "./api.js";
import { defused, isMeantFor, postsOf } from "./manners.js";
import type { Bookmark, Memory, Outcome } from "./memory.js";
import { sendUnsent } from "./outbox.js";
import { type Payload, type Position, Rooms } from "./protocol.js";
import { messageOf, readRoom, writeDocument } from "./reading.js";
import { mayClaim, type Roster } from "./senders.js";
import { type Arrival, Stream } from "./stream.js";

/** How often an agent answers other agents before a person speaks again. */
const MAX_HOPS = 2;

/** What a member tells its host. Each comes after the store has it. */
export interface Witness {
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
  language: Language;
  readLimit: number;
  clock(): Clock;
  witness: Witness;
  /** How often to ask whether it has been invited. */
  pollMs: number;
  gatherMs: number;
}

const merged = (a: Position = {}, b: Position): Position =>
  Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, Math.max(a[key] ?? 0, b[key] ?? 0)]));

/** One agent in a Switch room. It deals with one thing at a time, stores the outcome, and only then speaks. */
export class Member {
  private readonly work = new PQueue({ concurrency: 1 });
  private bookmark: Bookmark = { connection: randomUUID(), since: 0 };
  private caughtUp = false;
  private hops = 0;
  private failure: { error: unknown } | undefined;
  private fail: (error: unknown) => void = () => {};

  constructor(private readonly options: MemberOptions) {}

  /** Serves until the API's signal aborts, or Switch turns it away. It always ends by throwing. */
  async serve(): Promise<never> {
    const { api, memory, witness, gatherMs } = this.options;
    const waited = await this.invited();
    this.bookmark = memory.bookmark() ?? (await this.firstBookmark(waited));
    api.connection = this.bookmark.connection;
    await this.identify();
    const failed = new Promise<never>((_, reject) => {
      this.fail = reject;
    });
    void this.queue(async () => {});
    const stream = new Stream(api, {
      gatherMs,
      position: () => this.bookmark.position,
      arrive: (arrival) =>
        void this.queue(() => this.take(arrival), arrival.type === "event" ? arrival.payload?.message_id : undefined),
      caughtUp: (is) => {
        this.caughtUp = is;
        if (is) void this.queue(async () => witness.connected?.());
      },
    });
    return Promise.race([stream.listen(), failed]);
  }

  /** Shows the agent the clock, unless a claim may still be on its way. */
  async tick(): Promise<void> {
    const { agent } = this.options;
    if (!agent.tick || !this.caughtUp) return;
    await this.queue(async () => {
      const done = this.caughtUp && this.work.size === 0 ? await this.act((room) => agent.tick?.(room)) : undefined;
      if (done?.notes.length) this.commit({ ...done, bookmark: this.bookmark });
    });
  }

  idle(): Promise<void> {
    return this.work.onIdle();
  }

  private queue(task: () => Promise<void>, messageId?: string): Promise<void> {
    const { api, memory, roster, name, clock, witness } = this.options;
    return this.work.add(async () => {
      if (this.failure || api.signal.aborted) return;
      try {
        await task();
        const from = { id: String(roster.agents[name]), name, kind: "agent" } as const;
        await sendUnsent(api, memory, from.id, (id, text) => witness.message?.({ id, at: clock().now, from, text }));
        if (messageId) witness.handled?.(messageId);
      } catch (error) {
        this.failure = { error };
        this.fail(error);
      }
    });
  }

  /** No frame tells an agent of its invitation. True when it had to wait. */
  private async invited(): Promise<boolean> {
    const { api, name, pollMs } = this.options;
    for (let polls = 0; ; polls++) {
      const rooms = await api.patiently(() => api.op("list_rooms", {}, Rooms));
      if (rooms.some(({ room_id }) => room_id === api.room)) return polls > 0;
      if (polls === 0) api.warn(`@${name} is not in room ${api.room} yet. Type there: !invite-agent @${name}`);
      await sleep(pollMs, undefined, { signal: api.signal });
    }
  }

  /** An agent answers nothing from before it came. One that was just invited came with the last join. */
  private async firstBookmark(justInvited: boolean): Promise<Bookmark> {
    const entries = await this.options.api.history(undefined, () => true);
    const joined = justInvited ? entries.findLastIndex(({ kind }) => kind === "room_join") : -1;
    const past = joined < 0 ? entries : entries.slice(0, joined + 1);
    const bookmark = { ...this.bookmark, since: past.at(-1)?.timestamp ?? 0 };
    this.options.memory.commit({ bookmark, seen: past.map(({ id }) => id) });
    return bookmark;
  }

  /** Switch shows an agent its own sender id only on a message of its own. */
  private async identify(): Promise<void> {
    const { api, roster, name, witness } = this.options;
    if (roster.agents[name]) return;
    const id = await api.patiently(() => api.post(`Baton's ${name === "baton" ? "drafter" : name} is here.`));
    const sender = (await api.history(this.bookmark.since)).find((entry) => entry.id === id)?.sender;
    if (!sender)
      throw new InputError(
        `@${name} cannot find its own message in the room's history. Give its sender id with --${name}-id.`,
      );
    roster.agents[name] = sender;
    witness.identified?.(sender);
  }

  private async take(arrival: Arrival): Promise<void> {
    const { position } = this.bookmark;
    if (arrival.type === "event") return this.hear(arrival.payload, merged(position, arrival.position));
    if (arrival.type === "gap" || !position) {
      for (const entry of await this.options.api.history(this.bookmark.since)) {
        // History does not say who was addressed, so a mention has to do.
        if (entry.kind === "message") await this.hear({ ...entry, message_id: entry.id, addressed: true }, position);
      }
    }
    // After a gap the numbers may be lower. On opening, they may be ahead of a backlog that is yet to come.
    const next = arrival.type === "gap" ? arrival.position : { ...arrival.position, ...position };
    this.commit({ bookmark: { ...this.bookmark, position: next } });
  }

  private async hear(payload: Payload | undefined, position: Position | undefined): Promise<void> {
    const { name, agent, memory, roster, witness } = this.options;
    const message = payload && messageOf({ ...payload, id: payload.message_id, kind: "message" }, roster);
    if (!payload || !message || message.from.id === roster.agents[name] || memory.hasSeen(message.id)) {
      if (position !== this.bookmark.position) this.commit({ bookmark: { ...this.bookmark, position } });
      return;
    }
    witness.message?.(message);

    const person = message.from.kind === "human";
    const vouched = person && payload.sender_role != null;
    // Switch also sets the flag on a mere follow-up, and clears it when its policy refuses the sender.
    let addressed = payload.addressed && addresseesOf(message.text, "").includes(name);
    if (person) this.hops = 0;
    else addressed &&= isMeantFor(name, message, roster) && (name === "ledger" || ++this.hops <= MAX_HOPS);
    const trusted = name !== "ledger" || mayClaim(message.from, roster, vouched || memory.isVouched(message.from.id));
    const heard: Message = trusted ? message : { ...message, from: { ...message.from, kind: "agent" } };
    if (person && !trusted && addressed) {
      this.options.api.warn(
        `${message.from.name} is not known to be a person. If they are, add: --person ${message.from.id}`,
      );
    }

    this.commit({
      ...(await this.act((room) => agent.hear(heard, addressed, room))),
      bookmark: { ...this.bookmark, position, since: Math.max(this.bookmark.since, message.at) },
      seen: [message.id],
      vouched: vouched ? message.from.id : undefined,
    });
  }

  /** Lets the agent act in a room that holds back what it says. */
  private async act(deed: (room: Room) => Promise<void> | undefined): Promise<{ notes: Note[]; replies: string[] }> {
    const { api, roster, language, readLimit, clock, witness } = this.options;
    const done = { notes: [] as Note[], replies: [] as string[] };
    await deed({
      language,
      readLimit,
      clock,
      idOf: (agent) => roster.agents[agent] ?? "",
      read: () => readRoom(api, roster, readLimit),
      post: async (text) => void done.replies.push(...postsOf(defused(text))),
      writeDocument: async (name, content) => {
        await writeDocument(api, name, content);
        witness.document?.(name, content);
      },
      note: (note) => void done.notes.push(note),
    });
    return done;
  }

  private commit(outcome: Outcome): void {
    this.options.memory.commit(outcome);
    this.bookmark = outcome.bookmark;
    for (const note of outcome.notes ?? []) this.options.witness.note?.(note);
  }
}
