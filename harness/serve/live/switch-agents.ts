import { once } from "node:events";
import { LRUCache } from "lru-cache";
import { LedgerAgent } from "../../../agents/participants/ledger-agent.js";
import type { Agent, AgentName, Agents, Message } from "../../../agents/room.js";
import { SwitchApi } from "../../../agents/switch/api.js";
import { Member, type MemberListener, type MemberOptions } from "../../../agents/switch/member.js";
import type { Credentials } from "../../../agents/switch/protocol.js";
import { agentMember } from "../../measure/record/room-events.js";
import type { Store } from "../store/store.js";
import { type LiveHost, ledgerOf, memoryOf, TICK_MS } from "./room-store.js";

/** Which agents join which room, and as whom. */
export interface RoomAccess
  extends Pick<
    MemberOptions,
    "roster" | "language" | "vocabulary" | "safeguards" | "hasChecker" | "rules" | "readLimit" | "clock"
  > {
  server: string;
  room: string;
  credentials: Partial<Record<AgentName, Credentials>>;
  store: Store;
}

export interface SwitchAgentsOptions extends Pick<MemberOptions, "pollMs" | "gatherMs"> {
  /** Without a ledger here, it is the one that the store holds. */
  agents: Agents;
  listener(agent: AgentName): MemberListener;
  warn(message: string): void;
  fence?(): void;
  /** Wraps each agent. */
  wrap?(agent: Agent, name: AgentName): Agent;
}

/** The same three agents as in a rehearsal, each behind the Switch client. */
export class SwitchAgents {
  readonly members = new Map<AgentName, Member>();
  /** Rejects when one of them can serve no longer. */
  readonly failed: Promise<never>;
  private readonly leaving = new AbortController();
  private readonly serving: Promise<never>[];

  constructor({ server, room, credentials, store, ...setting }: RoomAccess, options: SwitchAgentsOptions) {
    const { agents, listener, warn, fence = () => {}, wrap = (agent) => agent, pollMs, gatherMs } = options;
    for (const [name, key] of Object.entries(credentials) as [AgentName, Credentials][]) {
      const api = new SwitchApi(server, key, room, this.leaving.signal, warn);
      const memory = memoryOf(store, room, name, fence);
      const agent = wrap(agents[name] ?? new LedgerAgent(ledgerOf(store, room)), name);
      this.members.set(
        name,
        new Member({ ...setting, name, agent, api, memory, listener: listener(name), pollMs, gatherMs }),
      );
    }
    this.serving = [...this.members.values()].map((member) => member.serve());
    this.failed = Promise.race(this.serving);
    this.failed.catch(() => {});
  }

  async leave(): Promise<void> {
    this.leaving.abort();
    await Promise.allSettled([...this.serving, ...[...this.members.values()].map((member) => member.idle())]);
  }
}

/** Agents hear a message within moments of each other, unless one is slow, so this many ids are enough to record it once. */
const MAX_REMEMBERED = 10_000;

export interface SwitchListeners {
  listener(agent: AgentName): MemberListener;
  onMessage(message: Message): void;
}

/** Serves a room on Switch until the host's signal. */
export async function serveSwitchRoom(access: RoomAccess, given: SwitchListeners, host: LiveHost): Promise<void> {
  const { agents, record, warn, fence, signal } = host;
  const recorded = new LRUCache<string, true>({ max: MAX_REMEMBERED });
  const listener = (name: AgentName): MemberListener => ({
    ...given.listener(name),
    note: record,
    document: (document, content) => record({ type: "document", by: agentMember(name), name: document, content }),
    message: (message) => {
      if (recorded.has(message.id)) return;
      record({ type: "message", message });
      given.onMessage(message);
      recorded.set(message.id, true);
    },
  });
  const seated = new SwitchAgents(access, { agents, listener, warn, fence, pollMs: 2000, gatherMs: 300 });
  const ticking = setInterval(() => void seated.members.get("ledger")?.tick(), TICK_MS);
  if (!signal.aborted) await Promise.race([seated.failed, once(signal, "abort")]).catch(host.fail);
  clearInterval(ticking);
  await seated.leave();
}
