import {
  AGENT_NAMES,
  type Agent,
  type AgentName,
  addresseesOf,
  type Message,
  mentionsIn,
  type Room,
  type RoomDocument,
} from "../../agents/room.js";
import { DEFAULT_READ_LIMIT } from "../../agents/window.js";
import type { Clock, Sender } from "../../ledger/index.js";
import { agentMember, type RoomEvent } from "../record/room-events.js";
import type { Desk, RoomRules } from "../scenario/schema.js";

const DEFAULT_HOPS = 4;

/** The agent that `!invite-agent @name` invites. */
export function inviteeOf(text: string): AgentName | undefined {
  return /^!invite-agent\s/i.test(text) ? mentionsIn(text)[0] : undefined;
}

/** A room in this process. Messages reach the agents one at a time, so the same replies always give the same story. */
export class LocalRoom {
  /** Who acts for each agent. A member with nobody here stays silent. */
  agents: Partial<Record<AgentName, Agent>> = {};
  private members: readonly Sender[];
  private documents: readonly RoomDocument[];
  private messages: Message[] = [];
  private hops = 0;
  private openToPeople = false;
  private readonly undelivered: { message: Message; to: AgentName[] }[] = [];
  private readonly held = new Map<AgentName, string[]>();

  constructor(
    private readonly desk: Desk,
    private readonly rules: RoomRules,
    public clock: Clock,
    readonly emit: (event: RoomEvent) => void,
  ) {
    const people = Object.entries(desk.people);
    this.members = people.map(([name, role]) => ({ id: `person:${name}`, name, kind: "human", role }));
    this.documents = Object.entries(desk.documents).map(([name, content]) => ({ name, content }));
  }

  /** A copy with no agents, whose future this room never sees. Any person may address an agent in it. */
  fork(emit: (event: RoomEvent) => void): LocalRoom {
    const copy = new LocalRoom(this.desk, this.rules, this.clock, emit);
    // Otherwise a model that the policy kept from being asked would be scored as silent.
    copy.openToPeople = true;
    copy.members = this.members;
    copy.documents = this.documents;
    copy.messages = [...this.messages];
    return copy;
  }

  /** Applies an event with nobody hearing it. That is also how a stored room comes back. */
  restore(event: RoomEvent): void {
    if (event.type === "message") this.messages.push(event.message);
    else if (event.type === "joined") this.members = [...this.members, event.member];
    else if (event.type === "document") {
      const { name, content, by } = event;
      this.documents = [
        ...this.documents.filter((document) => document.name !== name),
        { name, content, creator: by.id },
      ];
    }
  }

  get people(): Sender[] {
    return this.members.filter(({ kind }) => kind === "human");
  }

  member(name: string): Sender | undefined {
    return this.members.find((member) => member.name === name);
  }

  join(agent: AgentName): void {
    if (this.member(agent)) return;
    this.happen({ type: "joined", member: agentMember(agent) });
  }

  post(from: Sender, text: string, addressees = addresseesOf(text, from.name)): void {
    const message = { id: `m${this.messages.length + 1}`, at: this.clock.now, from, text };
    const human = from.kind === "human";
    if (human) this.hops = 0;
    const mentions = addressees
      .filter((agent) => this.member(agent))
      .map((agent) => ({ agent, cause: this.barrier(from, agent) }));
    const to = mentions.filter(({ cause }) => !cause).map(({ agent }) => agent);
    this.happen({ type: "message", message, to: to.length > 0 ? to : undefined });
    for (const { agent, cause } of mentions) if (cause) this.emit({ type: "blocked", from, agent, cause });
    const invitee = human && inviteeOf(text);
    if (invitee) this.join(invitee);
    this.undelivered.push({ message, to });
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
    const texts = this.held.get(agent) ?? [];
    this.held.delete(agent);
    for (const text of texts) this.post(agentMember(agent), text);
  }

  seat(agent: AgentName): Room {
    return {
      language: this.desk.language,
      vocabulary: this.desk,
      readLimit: DEFAULT_READ_LIMIT,
      clock: () => this.clock,
      idOf: (name) => agentMember(name).id,
      read: async () => ({
        instructions: this.desk.instructions,
        documents: this.documents,
        members: this.members,
        messages: [...this.messages],
      }),
      post: async (text) => {
        const held = this.held.get(agent);
        if (held) held.push(text);
        else this.post(agentMember(agent), text);
      },
      writeDocument: async (name, content) => this.writeDocument(agentMember(agent), name, content),
      note: this.emit,
    };
  }

  private happen(event: RoomEvent): void {
    this.restore(event);
    this.emit(event);
  }

  private writeDocument(by: Sender, name: string, content: string): void {
    const existing = this.documents.find((document) => document.name === name);
    if (existing && existing.creator !== by.id) throw new Error(`Only its creator may edit "${name}".`);
    this.happen({ type: "document", by, name, content });
  }

  /** What keeps this mention from reaching the agent, if anything. */
  private barrier(from: Sender, agent: AgentName): "policy" | "hops" | undefined {
    if (this.openToPeople && from.kind === "human") return undefined;
    const allowed = this.rules.policy?.[agent] ?? "anyone";
    const permitted = Array.isArray(allowed)
      ? allowed.some((name) => name.replace(/^@/, "").toLowerCase() === from.name.toLowerCase())
      : allowed === "anyone" || from.kind === "human";
    if (!permitted) return "policy";
    // The ledger addresses nobody, so a word to it cannot start a loop.
    const hop = from.kind === "agent" && agent !== "ledger";
    return hop && ++this.hops > (this.rules.hops ?? DEFAULT_HOPS) ? "hops" : undefined;
  }
}
