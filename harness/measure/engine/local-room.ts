import {
  type AddressRules,
  AGENT_NAMES,
  type AgentName,
  type Agents,
  type Attached,
  addresseesOf,
  hopsAfter,
  isRoomCommand,
  type Message,
  mentionsIn,
  type Room,
  type RoomDocument,
  route,
} from "../../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../../agents/scene.js";
import type { Clock, Sender } from "../../../ledger/index.js";
import type { Desk, RoomRules } from "../../scenario/schema.js";
import { agentMember, type RoomEvent } from "../record/room-events.js";

/** What a room holds, as its events have left it. A rehearsal's room and a live one both keep theirs in this. */
export class RoomState {
  members: readonly Sender[];
  private documents: readonly RoomDocument[];
  private messages: Message[] = [];
  private hops = 0;

  constructor(private readonly desk: Desk) {
    const people = Object.entries(desk.people);
    this.members = people.map(([name, role]) => ({ id: `person:${name}`, name, kind: "human", role }));
    this.documents = Object.entries(desk.documents).map(([name, content]) => ({ name, content }));
  }

  copy(): RoomState {
    const { members, documents, messages } = this;
    return Object.assign(new RoomState(this.desk), { members, documents, messages: [...messages] });
  }

  get messageCount(): number {
    return this.messages.length;
  }

  member(name: string): Sender | undefined {
    return this.members.find((member) => member.name === name);
  }

  apply(event: RoomEvent): void {
    if (event.type === "message") {
      this.messages.push(event.message);
      this.hops = hopsAfter(this.hops, event.message.from, event.to ?? []);
    } else if (event.type === "joined") this.members = [...this.members, event.member];
    else if (event.type === "document") {
      const { name, content, by } = event;
      this.documents = [
        ...this.documents.filter((document) => document.name !== name),
        { name, content, creator: by.id },
      ];
    }
  }

  /** The event of posting a message, and then one for each of its mentions that the rules block. */
  posting(message: Message, mentioned: readonly AgentName[], rules: AddressRules): RoomEvent[] {
    const { from } = message;
    const present = mentioned.filter((agent) => this.member(agent));
    const { to, blocked } = route(from, present, this.hops, rules);
    return [
      { type: "message", message, to: to.length > 0 ? to : undefined },
      ...blocked.map((mention): RoomEvent => ({ type: "blocked", from, ...mention })),
    ];
  }

  /** The event of writing a document. Throws when another member created it. */
  writing(by: Sender, name: string, content: string): RoomEvent {
    const existing = this.documents.find((document) => document.name === name);
    if (existing && existing.creator !== by.id) throw new Error(`Only its creator may edit "${name}".`);
    return { type: "document", by, name, content };
  }

  /** The part of an agent's place in the room that only reads. */
  reader(): Pick<Room, "language" | "vocabulary" | "safeguards" | "staff" | "idOf" | "read"> {
    const { desk } = this;
    return {
      language: desk.language,
      vocabulary: desk,
      safeguards: desk.safeguards,
      staff: this.members.map(({ id }) => id),
      idOf: (name) => agentMember(name).id,
      read: async () => ({
        instructions: desk.instructions,
        documents: this.documents,
        members: this.members,
        messages: [...this.messages],
      }),
    };
  }
}

/** The agent that `!invite-agent @name` invites. */
export function inviteeOf(text: string): AgentName | undefined {
  return /^!invite-agent\s/i.test(text) ? mentionsIn(text)[0] : undefined;
}

/** A rehearsal's room. Messages reach the agents one at a time, so the same replies always give the same chat. */
export class LocalRoom {
  agents: Agents = {};
  /** A checker answers here, or the script does for it. */
  hasChecker = false;
  private state: RoomState;
  private openToPeople = false;
  private readonly undelivered: { message: Message; to: AgentName[] }[] = [];
  private readonly held = new Map<AgentName, (() => void)[]>();

  constructor(
    private readonly desk: Desk,
    readonly rules: RoomRules,
    public clock: Clock,
    readonly emit: (event: RoomEvent) => void,
  ) {
    this.state = new RoomState(desk);
  }

  /** A copy with no agents, whose future this room never sees. Any person may address an agent in it. */
  fork(emit: (event: RoomEvent) => void): LocalRoom {
    const copy = new LocalRoom(this.desk, this.rules, this.clock, emit);
    // Otherwise a model that the policy kept from being asked would be scored as silent.
    copy.openToPeople = true;
    copy.state = this.state.copy();
    return copy;
  }

  get people(): Sender[] {
    return this.state.members.filter(({ kind }) => kind === "human");
  }

  member(name: string): Sender | undefined {
    return this.state.member(name);
  }

  join(agent: AgentName): void {
    if (!this.member(agent)) this.happen({ type: "joined", member: agentMember(agent) });
  }

  /** `addressees` stands in for the text's own mentions. */
  post(from: Sender, text: string, { addressees, ...attached }: Attached & { addressees?: AgentName[] } = {}): void {
    const message = { id: `m${this.state.messageCount + 1}`, at: this.clock.now, from, text, ...attached };
    const human = from.kind === "human";
    const rules = human && this.openToPeople ? {} : this.rules;
    for (const event of this.state.posting(message, addressees ?? addresseesOf(text, from.name), rules)) {
      this.happen(event);
      if (event.type === "message") this.undelivered.push({ message, to: event.to ?? [] });
    }
    const invitee = human && inviteeOf(text);
    if (invitee) this.join(invitee);
  }

  /** Delivers messages until no agent has more to say. `unheard` keeps a message from an agent. */
  async settle(unheard?: (agent: AgentName, message: Message) => boolean): Promise<void> {
    for (let next = this.undelivered.shift(); next; next = this.undelivered.shift()) {
      const { message, to } = next;
      for (const name of ["ledger", "baton", "checker"] as const) {
        const agent = this.agents[name];
        if (!agent || message.from.name === name || !this.member(name) || unheard?.(name, message)) continue;
        await agent.hear(message, to.includes(name), this.seat(name));
      }
    }
  }

  /** Lets the agents see the clock, and delivers what they say to it. */
  async tick(): Promise<void> {
    for (const name of AGENT_NAMES) await this.agents[name]?.tick?.(this.seat(name));
    await this.settle();
  }

  /** What this agent posts from now on waits for `release`, as if its model were slow. */
  hold(agent: AgentName): void {
    this.held.set(agent, this.held.get(agent) ?? []);
  }

  release(agent: AgentName): void {
    const posts = this.held.get(agent) ?? [];
    this.held.delete(agent);
    for (const post of posts) post();
  }

  seat(agent: AgentName): Room {
    const { read, language, vocabulary, safeguards, staff, idOf } = this.state.reader();
    return {
      language,
      vocabulary,
      safeguards,
      staff,
      idOf,
      read: async () => {
        const view = await read();
        return { ...view, messages: view.messages.filter(({ text }) => !isRoomCommand(text)) };
      },
      readLimit: DEFAULT_READ_LIMIT,
      hasChecker: this.hasChecker,
      clock: () => this.clock,
      post: async (text, attached) => {
        const post = (): void => this.post(agentMember(agent), text, attached);
        const held = this.held.get(agent);
        if (held) held.push(post);
        else post();
      },
      writeDocument: async (name, content) => this.happen(this.state.writing(agentMember(agent), name, content)),
      note: this.emit,
    };
  }

  private happen(event: RoomEvent): void {
    this.state.apply(event);
    this.emit(event);
  }
}
