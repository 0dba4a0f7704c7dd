import { once } from "node:events";
import { LRUCache } from "lru-cache";
import type { AgentName } from "../../../agents/room.js";
import { SwitchApi } from "../../../agents/switch/api.js";
import { Member, type MemberListener, type MemberOptions } from "../../../agents/switch/member.js";
import type { Credentials } from "../../../agents/switch/protocol.js";
import type { Clock } from "../../../ledger/index.js";
import { agentMember } from "../../measure/record/room-events.js";
import type { Desk } from "../../scenario/schema.js";
import type { Store } from "../store/store.js";
import { type LiveHost, TICK_MS } from "./live.js";
import { memoryOf } from "./room-store.js";

/** Which agents join which room, and as whom. */
interface RoomAccess extends Pick<MemberOptions, "roster" | "rules"> {
  server: string;
  room: string;
  credentials: Partial<Record<AgentName, Credentials>>;
  store: Store;
  desk: Desk;
  hasChecker: boolean;
  readLimit: number;
  clock(): Clock;
}

interface Seating extends Pick<MemberOptions, "pollMs" | "gatherMs">, Pick<LiveHost, "agents" | "warn" | "fence"> {
  listener(agent: AgentName): MemberListener;
}

/** The same three agents as in a rehearsal, each behind the Switch client. */
export class SwitchAgents {
  readonly members = new Map<AgentName, Member>();
  /** Rejects when one of them can serve no longer. */
  readonly failed: Promise<never>;
  private readonly leaving = new AbortController();
  private readonly serving: Promise<never>[];

  constructor(access: RoomAccess, { agents, listener, warn, fence, ...timing }: Seating) {
    const { server, room, credentials, store, roster, rules, desk, hasChecker, readLimit, clock } = access;
    const { language, safeguards } = desk;
    const setting = { language, safeguards, vocabulary: desk, hasChecker, readLimit, clock };
    for (const [name, key] of Object.entries(credentials) as [AgentName, Credentials][]) {
      const api = new SwitchApi(server, key, room, this.leaving.signal, warn);
      const memory = memoryOf(store, room, name, fence);
      const own = { name, agent: agents[name], api, memory, listener: listener(name) };
      this.members.set(name, new Member({ ...own, roster, rules, setting, ...timing }));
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

/** Serves a room on Switch until the host's signal. Of the listeners, only the first to hear a message is told of it. */
export async function serveSwitchRoom(
  access: RoomAccess,
  listenerFor: Seating["listener"],
  host: LiveHost,
): Promise<void> {
  const { agents, record, warn, fence, signal } = host;
  const recorded = new LRUCache<string, true>({ max: MAX_REMEMBERED });
  const listener = (name: AgentName): MemberListener => ({
    ...listenerFor(name),
    note: record,
    document: (document, content) => record({ type: "document", by: agentMember(name), name: document, content }),
    message: (message) => {
      if (recorded.has(message.id)) return;
      record({ type: "message", message });
      listenerFor(name).message?.(message);
      recorded.set(message.id, true);
    },
  });
  const seated = new SwitchAgents(access, { agents, listener, warn, fence, pollMs: 2000, gatherMs: 300 });
  const ticking = setInterval(() => void seated.members.get("ledger")?.tick(), TICK_MS);
  if (!signal.aborted) await Promise.race([seated.failed, once(signal, "abort")]).catch(host.fail);
  clearInterval(ticking);
  await seated.leave();
}
