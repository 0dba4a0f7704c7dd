import { z } from "zod";
import { type Review, UNREADABLE } from "../../../agents/findings.js";
import { AgentName, Message, type Miss, Note } from "../../../agents/room.js";
import { type LedgerEvent, Sender } from "../../../ledger/index.js";

/** All that happens in a room, as the record keeps it. */
export const RoomEvent = z.discriminatedUnion("type", [
  ...Note.options,
  z.object({ type: z.literal("step"), step: z.number(), at: z.number() }),
  z.object({ type: z.literal("joined"), member: Sender }),
  z.object({ type: z.literal("message"), message: Message, to: z.array(AgentName).optional() }),
  z.object({ type: z.literal("document"), by: Sender, name: z.string(), content: z.string() }),
  z.object({ type: z.literal("blocked"), from: Sender, agent: AgentName, cause: z.enum(["policy", "hops"]) }),
]);
export type RoomEvent = z.infer<typeof RoomEvent>;

export const agentMember = (name: AgentName): Sender => ({ id: `agent:${name}`, name, kind: "agent" });

export function ledgerEventsIn(events: readonly RoomEvent[]): LedgerEvent[] {
  return events.flatMap((event) => (event.type === "ledger" ? [event.event] : []));
}

/** What an agent said among these events. */
export function saidBy(agent: AgentName, events: readonly RoomEvent[]): string[] {
  const { id } = agentMember(agent);
  return events.flatMap((event) =>
    event.type === "message" && event.message.from.id === id ? [event.message.text] : [],
  );
}

export const missesIn = (log: readonly RoomEvent[]): Miss[] =>
  log.flatMap((event) => (event.type === "miss" ? [event.miss] : []));

/** The checker's last review among these events. */
export const reviewIn = (log: readonly RoomEvent[]): Review =>
  log.flatMap((event) => (event.type === "message" && event.message.review) || []).at(-1) ?? UNREADABLE;
