import { z } from "zod";

export const PROTOCOL = 9;

/** How far each source of events has been read. */
export const Position = z.record(z.string(), z.number());
export type Position = z.infer<typeof Position>;

export const Credentials = z.object({ id: z.string(), key: z.string() });
export type Credentials = z.infer<typeof Credentials>;

/** What a live message and an entry of the history have in common. */
const Said = z.object({
  sender: z.string(),
  sender_name: z.string().nullish(),
  sender_kind: z.string().nullish(),
  on_behalf_of: z.unknown().optional(),
  timestamp: z.number(),
});
export type Said = z.infer<typeof Said>;

export const Payload = Said.extend({
  message_id: z.string(),
  body: z.string().nullish(),
  addressed: z.boolean().default(false),
  sender_role: z.string().nullish(),
});
export type Payload = z.infer<typeof Payload>;

export const Entry = Said.extend({ id: z.string(), kind: z.string().default("message"), body: z.string().nullish() });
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
