import type { Sender } from "../ledger/index.js";
import type { AgentName } from "./room.js";

// Who may address whom. A rehearsal, Baton's own room and the Switch client all go by this file.

/** How often agents may address each other after a person's message, unless the room's rules say otherwise. */
export const DEFAULT_HOPS = 4;

export interface AddressRules {
  policy?: Partial<Record<AgentName, "anyone" | "people" | string[]>> | undefined;
  hops?: number | undefined;
}

export interface Routing {
  /** The agents that the message reaches as a request. */
  to: AgentName[];
  blocked: { agent: AgentName; cause: "policy" | "hops" }[];
}

function mayAddress(from: Sender, agent: AgentName, { policy }: AddressRules): boolean {
  const allowed = policy?.[agent] ?? "anyone";
  return Array.isArray(allowed)
    ? allowed.some((name) => name.replace(/^@/, "").toLowerCase() === from.name.toLowerCase())
    : allowed === "anyone" || from.kind === "human";
}

/** The count of hops once a message has reached these agents. The ledger addresses nobody, so it starts no loop. */
export function hopsAfter(hops: number, from: Sender, to: readonly AgentName[]): number {
  return from.kind === "human" ? 0 : hops + to.filter((agent) => agent !== "ledger").length;
}

/** Which of a message's mentions get through, when agents have made `hops` since a person last spoke. */
export function route(from: Sender, mentioned: readonly AgentName[], hops: number, rules: AddressRules): Routing {
  const routing: Routing = { to: [], blocked: [] };
  for (const agent of mentioned) {
    const tooMany = agent !== "ledger" && hopsAfter(hops, from, [...routing.to, agent]) > (rules.hops ?? DEFAULT_HOPS);
    if (!mayAddress(from, agent, rules)) routing.blocked.push({ agent, cause: "policy" });
    else if (tooMany) routing.blocked.push({ agent, cause: "hops" });
    else routing.to.push(agent);
  }
  return routing;
}
