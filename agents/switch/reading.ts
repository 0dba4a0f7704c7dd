import { z } from "zod";
import type { Clock, Sender } from "../../ledger/index.js";
import { type Message, type RoomView, TICKET_DOCUMENT } from "../room.js";
import { type Window, windowOf } from "../scene.js";
import { HISTORY_PAGE, type SwitchApi } from "./api.js";
import { attachedTo, type StoredTicket, ticketIn, withTickets } from "./attached.js";
import { isNotice } from "./posting.js";
import { Documents, type Entry, RoomFacts, type Roster, senderOf } from "./protocol.js";

function connectToRoom(api: SwitchApi): Promise<z.infer<typeof RoomFacts>> {
  return api.op("connect_to_room", { room_id: api.room, include_general_instructions: false }, RoomFacts);
}

export function messageOf(entry: Entry, roster: Roster, stored: StoredTicket): Message | undefined {
  if (entry.kind !== "message" || !entry.body) return undefined;
  const message = { id: entry.id, at: entry.timestamp, from: senderOf(entry, roster), text: entry.body };
  return { ...message, ...attachedTo(message, roster.agents, stored) };
}

/** The room as it stands, with as much history as an agent would read. */
export async function readRoom(
  api: SwitchApi,
  roster: Roster,
  readLimit: number,
  stored: StoredTicket,
  clock: Clock,
): Promise<RoomView> {
  const messagesOf = (entries: Entry[]): Message[] =>
    entries.flatMap((entry) => messageOf(entry, roster, stored) ?? []).filter((message) => !isNotice(message));
  const windowIn = (entries: Entry[]): Window => windowOf(messagesOf(entries), readLimit);
  const history = await api.history(undefined, (entries) => windowIn(entries).full);
  // `msg#N` counts from the first message given, which must not slide along with the pages of a long history.
  const messages = withTickets(messagesOf(history), roster, clock.zone).slice(
    history.length < HISTORY_PAGE ? 0 : windowIn(history).earliest,
  );

  return api.patiently(async () => {
    const { instructions, participants, documents } = await connectToRoom(api);
    const ids = documents.map(({ id }) => id);
    const loaded = ids.length > 0 ? await api.op("load_internal_documents", { ids }, Documents) : [];
    // Documents name their creator by an id that no message carries. Only the agent's name links the two.
    const drafterName = history.findLast(({ sender }) => sender === roster.agents.baton)?.sender_name ?? "baton";
    const drafter = participants.find(({ name, type }) => type === "agent" && name === drafterName)?.id;
    const byDrafter = (id: string): boolean =>
      documents.some((each) => each.id === id && each.created_by_agent_id === (drafter ?? ""));
    const ticket = loaded.find(({ id, name }) => name === TICKET_DOCUMENT && byDrafter(id));
    return {
      instructions: (instructions ?? "").replace(/^\s*## Room-specific instructions/, "").trim(),
      documents: loaded.map(({ id, name, content }) => ({
        name,
        content,
        creator: byDrafter(id) ? roster.agents.baton : undefined,
      })),
      members: participants.map(
        ({ id, name, type, room_role }): Sender => ({
          id,
          name,
          kind: type === "agent" ? "agent" : "human",
          role: room_role ?? undefined,
        }),
      ),
      messages,
      ticket: ticket && ticketIn(ticket.content, undefined, clock),
    };
  });
}

export function writeDocument(api: SwitchApi, name: string, content: string): Promise<unknown> {
  return api.patiently(async () => {
    const existing = (await connectToRoom(api)).documents.find((document) => document.name === name);
    if (existing) return api.op("update_room_document", { document_id: existing.id, content }, z.unknown());
    const about = {
      description: "The ticket that the ledger last recorded.",
      instructions: "Read it. Only @baton edits it.",
    };
    return api.op("create_room_document", { name, content, ...about }, z.unknown());
  });
}
