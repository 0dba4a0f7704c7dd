import {
  AGENT_NAMES,
  type AgentName,
  type Agents,
  type Attached,
  addresseesOf,
  isRoomCommand,
  type Message,
  mentionsIn,
  type Room,
} from "../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import type { Clock, Sender } from "../../ledger/index.js";
import { agentMember, type RoomEvent } from "../record/room-events.js";
import type { Desk, RoomRules } from "../scenario/schema.js";
import { RoomState } from "./room-state.js";

/** The agent that `!invite-agent @name` invites. */
export function inviteeOf(text: string): AgentName | undefined {
  return /^!invite-agent\s/i.test(text) ? mentionsIn(text)[0] : undefined;
}

/** A rehearsal's room. Messages reach the agents one at a time, so the same replies always give the same story. */
export class LocalRoom {
  agents: Agents = {};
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
    const { read, ...reader } = this.state.reader();
    return {
      ...reader,
      read: async () => {
        const view = await read();
        return { ...view, messages: view.messages.filter(({ text }) => !isRoomCommand(text)) };
      },
      readLimit: DEFAULT_READ_LIMIT,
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
