import { once } from "node:events";
import { LRUCache } from "lru-cache";
import type { AgentName, Message } from "../../agents/room.js";
import type { MemberListener } from "../../agents/switch/member.js";
import { agentMember } from "../record/room-events.js";
import { type LiveHost, TICK_MS } from "./host.js";
import { type RoomAccess, SwitchAgents } from "./switch-agents.js";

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
