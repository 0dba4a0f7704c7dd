import { z } from "zod";
import { type Clock, type Language, LedgerEvent, Sender } from "../ledger/index.js";
import { Review } from "./findings.js";
import { Receipt } from "./receipt.js";

export const AGENT_NAMES = ["baton", "checker", "ledger"] as const;
export const AgentName = z.enum(AGENT_NAMES);
export type AgentName = z.infer<typeof AgentName>;

export const TICKET_DOCUMENT = "Current handover ticket";

/** What an agent's message means, as data beside its words. */
export const Attached = z.object({ receipt: Receipt.optional(), review: Review.optional() });
export type Attached = z.infer<typeof Attached>;

export const Message = z.object({ id: z.string(), at: z.number(), from: Sender, text: z.string(), ...Attached.shape });
export type Message = z.infer<typeof Message>;

export interface RoomDocument {
  name: string;
  content: string;
  /** The sender id of the agent that may edit it. The desk's own documents have none. */
  creator?: string;
}

/** The room as it stands, which is all that an agent knows. */
export interface RoomView {
  instructions: string;
  documents: readonly RoomDocument[];
  members: readonly Sender[];
  messages: readonly Message[];
  /** The drafter's document as data, in a room whose messages may not reach back to the ticket in force. */
  ticket?: Receipt["ticket"];
}

/** Why a model's reply could not be used. Each is the model's miss, never an outage. */
export const Miss = z.enum(["refused", "cut_off", "too_long", "unreadable"]);
export type Miss = z.infer<typeof Miss>;

/** What an agent tells the record but not the chat. */
export const Note = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ledger"), event: LedgerEvent }),
  z.object({ type: z.literal("miss"), agent: AgentName, miss: Miss }),
  z.object({ type: z.literal("mending") }),
]);
export type Note = z.infer<typeof Note>;

/** Names, each with its other words. */
export const Vocabulary = z.record(z.string(), z.array(z.string()));
export type Vocabulary = z.infer<typeof Vocabulary>;

/** One agent's place in a room. Rehearsals, evaluations and live rooms all give the agents this and no more. */
export interface Room {
  readonly language: Language;
  /** The desk's parties and channels, and examples of its ids. A room with no desk has none. */
  readonly vocabulary?: { parties: Vocabulary; channels: Vocabulary; ids?: string[] | undefined } | undefined;
  /** A checker is there to answer, so with safeguards R9 holds. */
  readonly hasChecker: boolean;
  /** The desk's key: R7 to R9 hold, and the checker reviews each of the drafter's versions unasked. */
  readonly safeguards?: boolean | undefined;
  /** The sender id of everyone on the desk, in a room that admits nobody else. */
  readonly staff?: readonly string[] | undefined;
  /** How many characters of chat a model is given at most. */
  readonly readLimit: number;
  clock(): Clock;
  /** The sender id of one of the three agents. A display name proves nothing. */
  idOf(agent: AgentName): string;
  read(): Promise<RoomView>;
  post(text: string, attached?: Attached): Promise<void>;
  /** Creates the document, or replaces it. Rejects when another member created it. */
  writeDocument(name: string, content: string): Promise<void>;
  note(note: Note): void;
}

/** Hears every message but its own. `addressed` says that it was mentioned, and that the room allowed it. */
export interface Agent {
  hear(message: Message, addressed: boolean, room: Room): Promise<void>;
  /** The room's clock has run on. */
  tick?(room: Room): Promise<void>;
}

/** Who acts for each agent. A member with nobody here stays silent. */
export type Agents = Partial<Record<AgentName, Agent>>;

/** A pattern for an agent's whole name, as it follows an @. */
export const AGENT_NAME = String.raw`(?:${AGENT_NAMES.join("|")})(?![\p{L}\d]|[._-][\p{L}\d])`;
const MENTION = new RegExp(String.raw`(?<![\p{L}\d@])@${AGENT_NAME}`, "giu");

/** The agents that a text mentions. `ops@ledger.example` and `@ledger-2` mention none. */
export function mentionsIn(text: string): AgentName[] {
  const names = (text.match(MENTION) ?? []).map((mention) => mention.slice(1).toLowerCase());
  return AGENT_NAMES.filter((name) => names.includes(name));
}

/** On Switch, and so in a rehearsal, text that starts with `!` is for the room itself, and reaches no agent. */
export const isRoomCommand = (text: string): boolean => /^!\w/.test(text);

/** The agents that a message is meant for. */
export function addresseesOf(text: string, from: string): AgentName[] {
  return isRoomCommand(text) ? [] : mentionsIn(text).filter((agent) => agent !== from);
}

// Who may address whom. A rehearsal, Baton's own room and the Switch client all go by this file.

/** How often agents may address each other after a person's message, unless the room's rules say otherwise. */
const DEFAULT_HOPS = 4;

export interface AddressRules {
  policy?: Partial<Record<AgentName, "anyone" | "people" | string[]>> | undefined;
  hops?: number | undefined;
}

interface Routing {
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

/** Takes the place of an agent that was given no model. */
export const SILENT: Agent = { hear: async () => {} };
