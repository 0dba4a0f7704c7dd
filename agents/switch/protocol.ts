import { z } from "zod";
import type { Sender } from "../../ledger/index.js";
import type { Receipt } from "../receipt.js";
import { AGENT_NAMES, type AgentName, type Note } from "../room.js";

export const PROTOCOL = 9;

/** How far each source of events has been read. */
export const Position = z.record(z.string(), z.number());
export type Position = z.infer<typeof Position>;

export const Credentials = z.object({ id: z.string(), key: z.string() });
export type Credentials = z.infer<typeof Credentials>;

/** What a live message and an entry of the history have in common. */
const SwitchMessage = z.object({
  sender: z.string(),
  sender_name: z.string().nullish(),
  sender_kind: z.string().nullish(),
  on_behalf_of: z.unknown().optional(),
  timestamp: z.number(),
});
export type SwitchMessage = z.infer<typeof SwitchMessage>;

export const Payload = SwitchMessage.extend({
  message_id: z.string(),
  body: z.string().nullish(),
  addressed: z.boolean().default(false),
  sender_role: z.string().nullish(),
});
export type Payload = z.infer<typeof Payload>;

export const Entry = SwitchMessage.extend({
  id: z.string(),
  kind: z.string().default("message"),
  body: z.string().nullish(),
});
export type Entry = z.infer<typeof Entry>;

// A root that the server has lost has null fields.
const MaybeEntry = Entry.nullable().catch(null);

export const History = z.object({
  threads: z.array(z.object({ root: MaybeEntry, replies: z.array(MaybeEntry).default([]) })),
  truncated: z.boolean(),
  oldest_timestamp: z.number().nullish(),
});

export const RoomFacts = z.object({
  instructions: z.string().nullish(),
  participants: z.array(
    z.object({ id: z.string(), name: z.string(), type: z.string(), room_role: z.string().nullish() }),
  ),
  documents: z.array(z.object({ id: z.string(), name: z.string(), created_by_agent_id: z.string().nullish() })),
});

export const Documents = z.array(z.object({ id: z.string(), name: z.string(), content: z.string() }));
export const Rooms = z.array(z.object({ room_id: z.string(), name: z.string().nullish() }));

const frame = <Name extends string, Shape extends z.ZodRawShape>(event: Name, data: Shape) =>
  z.object({ event: z.literal(event), data: z.object(data) });
const positioned = { position: Position.default({}) };

/** The frames that Baton acts on. Any other is ignored. */
export const Frame = z.discriminatedUnion("event", [
  z.object({ event: z.literal("ping") }),
  frame("connection_state", {
    ...positioned,
    generation: z.number().nullish(),
    heartbeat_interval_seconds: z.number().default(10),
  }),
  frame("message", { ...positioned, room_id: z.string().nullish(), payload: Payload }),
  frame("command", positioned),
  frame("room_join", positioned),
  frame("gap", { resumed_position: Position.default({}) }),
  frame("subscription_changed", { rooms: z.array(z.string()) }),
  frame("room_released", {}),
  frame("evicted", { code: z.string(), reason: z.string().nullish() }),
  frame("refused", { status: z.number(), detail: z.unknown().optional() }),
]);
export type Frame = z.infer<typeof Frame>;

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
export function senderOf(said: SwitchMessage, { agents, people }: Roster): Sender {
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

/** Where an agent has got to in a room. */
export const Bookmark = z.object({
  connection: z.string(),
  position: Position.optional(),
  /** The time of the last entry from before it came. */
  began: z.number(),
  /** The time of the newest message dealt with. */
  since: z.number(),
});
export type Bookmark = z.infer<typeof Bookmark>;

/** All that follows from one arrival. It is stored whole, or not at all. */
export interface Handling {
  bookmark: Bookmark;
  seen?: string[];
  /** Whether Switch vouched for this sender as a person. */
  vouched?: { sender: string; is: boolean } | undefined;
  notes?: Note[];
  replies?: string[];
}

export interface Unsent {
  id: number;
  text: string;
  /** It may have been posted already. */
  tried: boolean;
  /** The bookmark's time when it was written. */
  since: number;
}

/** What one agent keeps of one room across restarts. */
export interface Memory {
  bookmark(): Bookmark | undefined;
  hasSeen(messageId: string): boolean;
  /** For messages from the history, which carry no role. */
  isVouched(sender: string): boolean;
  /** The ticket of a version, if a ledger on this store recorded it. */
  ticketOf(version: number): Receipt["ticket"];
  commit(outcome: Handling): void;
  nextUnsent(): Unsent | undefined;
  markTried(id: number): void;
  markSent(id: number, messageId: string | undefined): void;
}
