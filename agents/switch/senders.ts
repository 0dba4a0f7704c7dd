import type { Sender } from "../../ledger/index.js";
import { AGENT_NAMES, type AgentName } from "../room.js";
import type { Said } from "./protocol.js";

// `agent:` is the form in a rehearsal over the wire.
const MACHINE = /^(?:@switch-(?:agent-|admin:|bridge-)|agent:)/;
const CHAT_ACCOUNT = /^@switch-[a-z]+-[^:]+:/;

/** Who is who in a room, by whole sender id. */
export interface Roster {
  /** The three agents, as far as they are known yet. */
  agents: Partial<Record<AgentName, string>>;
  /** People who may claim, each with their role. */
  people: ReadonlyMap<string, string | undefined>;
  /** Lets any chat account claim. Other teams' bots have such accounts too. */
  trustChatAccounts: boolean;
}

/** Anyone who is not known to be a machine. That is enough to read their words, but not to take their claim. */
export function senderOf(said: Said, { agents, people }: Roster): Sender {
  const { sender: id, sender_kind, on_behalf_of } = said;
  const name = said.sender_name || id;
  const platform = Boolean(sender_kind || on_behalf_of);
  const agent = AGENT_NAMES.find((each) => agents[each] === id);
  if (agent && !platform) return { id, name: agent, kind: "agent" };
  if (!platform && !MACHINE.test(id)) return { id, name, kind: "human", role: people.get(id) };
  const posing = AGENT_NAMES.some((each) => each === name.toLowerCase());
  return { id: platform ? `platform:${id}` : id, name: posing ? `unverified ${name}` : name, kind: "agent" };
}

/** R6: a person for the ledger is on the roster, or Switch has vouched for them with a workspace role. */
export function mayClaim({ id, kind }: Sender, { people, trustChatAccounts }: Roster, vouched: boolean): boolean {
  return kind === "human" && (vouched || people.has(id) || (trustChatAccounts && CHAT_ACCOUNT.test(id)));
}
