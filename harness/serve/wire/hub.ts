import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { parseJson } from "../../../agents/parse-json.js";
import { AGENT_NAMES, type AgentName, isRoomCommand, type Message } from "../../../agents/room.js";
import { reviewIn } from "../../../agents/switch/attached.js";
import { type Credentials, Position, PROTOCOL, type Roster } from "../../../agents/switch/protocol.js";
import { hashOf } from "../../hash.js";
import type { LocalRoom } from "../../measure/engine/local-room.js";
import { agentMember, type RoomEvent } from "../../measure/record/room-events.js";
import { MAX_MESSAGE_LENGTH } from "../../scenario/schema.js";

const HEARTBEAT_SECONDS = 2;

/** One entry of the room's log. Its place, from 1, is its number in both of the protocol's sources. */
interface LogEntry {
  kind: "message" | "room_join";
  message: Message;
  to: readonly AgentName[];
}

const send = (socket: WebSocket, event: string, data: object = {}): void =>
  socket.send(JSON.stringify({ event, data }));

function refuse(socket: WebSocket, status: number, detail: unknown): void {
  send(socket, "refused", { status, detail });
  socket.close(4000 + status);
}

/** An entry as `read_context` gives it. */
function entryOf({ kind, message }: LogEntry): { id: string; body: string | null } & Record<string, unknown> {
  const { id, from, text, at } = message;
  const body = kind === "message" && !isRoomCommand(text) ? text : null;
  return { id, kind, sender: from.id, sender_name: from.name, body, timestamp: at };
}

const Post = z.object({ room_id: z.string(), content: z.string().min(1).max(MAX_MESSAGE_LENGTH) });
const instant = z.iso.datetime({ offset: true }).transform(Date.parse).optional();
const ReadContext = z.strictObject({
  room_id: z.string(),
  limit: z.int().default(50),
  since: instant,
  before: instant,
});

function fail(status: 400 | 401 | 403 | 404 | 409, detail: string): never {
  throw new HTTPException(status, { message: detail, res: Response.json({ detail }, { status }) });
}

function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : fail(400, z.prettifyError(result.error));
}

/**
 * A `LocalRoom` behind the part of the Switch protocol that Baton's agents use. Its keys never leave the process and its
 * log only grows, so it has no rival connections to evict and no gaps to report.
 */
export class Hub {
  readonly log: LogEntry[] = [];
  readonly routes = new Hono();
  readonly credentials = Object.fromEntries(
    AGENT_NAMES.map((name) => [name, { id: name, key: randomBytes(24).toString("base64url") }]),
  ) as Record<AgentName, Credentials>;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  private readonly connections = new Map<AgentName, { id: string | null; socket: WebSocket }>();

  constructor(
    readonly id: string,
    private readonly room: LocalRoom,
  ) {
    this.routes.post("/agents/:agent/:kind{message|ops}/:op?", async (context) => {
      const { agent: name, kind, op = "" } = context.req.param();
      const agent = this.agentOf(name, context.req.header("authorization")) ?? fail(401, "Unknown key.");
      const args: unknown = await context.req.json().catch(() => fail(400, "The body is not JSON."));
      if (kind === "ops")
        return context.json({ result: await this.op(agent, op, args, context.req.header("x-switch-connection-id")) });
      const { room_id, content } = parsed(Post, args);
      this.requireMember(agent, room_id);
      const before = this.log.length;
      await room.seat(agent).post(content, agent === "checker" ? { review: reviewIn(content) } : {});
      // A post that a scenario holds back has no id yet.
      const event_id = this.log[before]?.message.id ?? `held-${randomBytes(6).toString("hex")}`;
      return context.json({ ok: true, event_id });
    });
  }

  /** Everyone here is known by an id that the room gave them. */
  get roster(): Roster {
    return {
      agents: Object.fromEntries(AGENT_NAMES.map((name) => [name, agentMember(name).id])),
      people: new Map(this.room.people.map(({ id, role }) => [id, role])),
      trustChatAccounts: false,
    };
  }

  /** Call it with each of the room's events. */
  add(event: RoomEvent): void {
    if (event.type === "message") this.log.push({ kind: "message", message: event.message, to: event.to ?? [] });
    else if (event.type === "joined") {
      const at = this.log.at(-1)?.message.at ?? this.room.clock.now;
      const message = { id: `join-${event.member.name}`, at, from: event.member, text: "" };
      this.log.push({ kind: "room_join", message, to: [] });
    } else return;
    for (const [agent, { socket }] of this.connections) this.deliver(socket, agent, this.log.length);
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  /** For the HTTP server's `upgrade` event. */
  readonly upgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    this.sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => socket.terminate());
      const [, name, search] = /^\/agents\/(\w+)\/connection\/ws\?(.*)/.exec(String(request.url)) ?? [];
      const query = new URLSearchParams(search);
      const agent = this.agentOf(name, request.headers.authorization);
      if (!agent) return socket.close(4401);
      if (query.get("protocol") !== String(PROTOCOL))
        return refuse(socket, 409, `This room speaks protocol ${PROTOCOL}.`);
      if (query.get("rooms") !== this.id || !this.room.member(agent))
        return refuse(socket, 403, "Not a member of that room.");
      const from = query.get("start_at") ?? "head";
      const start = from === "head" ? {} : Position.safeParse(parseJson(from)).data;
      if (!start) return refuse(socket, 400, "Bad start_at.");
      this.connections.set(agent, { id: query.get("connection_id"), socket });
      this.stream(socket, agent, start);
    });
  };

  /** Sends a new socket what it has missed, and keeps it alive. */
  private stream(socket: WebSocket, agent: AgentName, start: Position): void {
    const heartbeat = setInterval(() => send(socket, "ping"), HEARTBEAT_SECONDS * 1000);
    socket.on("close", () => clearInterval(heartbeat));
    const position = { s: this.log.length, [`r:${this.id}`]: this.log.length, ...start };
    send(socket, "connection_state", { position, protocol: PROTOCOL, heartbeat_interval_seconds: HEARTBEAT_SECONDS });
    for (let number = Math.min(...Object.values(position)) + 1; number <= this.log.length; number++) {
      this.deliver(socket, agent, number, position);
    }
  }

  private deliver(socket: WebSocket, agent: AgentName, number: number, after: Position = {}): void {
    const entry = this.log[number - 1] as LogEntry;
    const { kind, message, to } = entry;
    const addressed = to.includes(agent);
    const source = addressed ? "s" : `r:${this.id}`;
    if (message.from.name === agent || number <= (after[source] ?? 0)) return;
    const { id, ...said } = entryOf(entry);
    // The people are the scenario's own, so the room can vouch for them.
    const sender_role = addressed && message.from.kind === "human" ? "member" : null;
    const payload = { ...said, message_id: id, addressed, sender_role };
    const event = kind === "message" && said.body === null ? "command" : kind;
    send(socket, event, { room_id: this.id, position: { [source]: number }, payload });
  }

  private agentOf(name: string | undefined, authorization = ""): AgentName | undefined {
    // Hashes are compared, so the time taken tells nothing of the key.
    return AGENT_NAMES.find(
      (agent) => agent === name && hashOf(authorization) === hashOf(`Bearer ${this.credentials[agent].key}`),
    );
  }

  private requireMember(agent: AgentName, room: string): void {
    if (room !== this.id) fail(404, "Unknown room.");
    if (!this.room.member(agent)) fail(403, "Not a member of this room.");
  }

  private async op(agent: AgentName, name: string, args: unknown, connection: string | undefined): Promise<unknown> {
    if (name === "list_rooms") return this.room.member(agent) ? [{ room_id: this.id, name: this.id }] : [];
    if (name === "read_context") {
      const { room_id, limit, since = -Infinity, before = Infinity } = parsed(ReadContext, args);
      this.requireMember(agent, room_id);
      const matching = this.log.filter(({ message: { at } }) => at >= since && at < before);
      const page = matching.slice(-Math.max(1, Math.min(500, limit)));
      const threads = page.map((entry) => ({ root: entryOf(entry), replies: [] }));
      return { threads, truncated: page.length < matching.length, oldest_timestamp: page[0]?.message.at ?? null };
    }

    const live = this.connections.get(agent);
    if (!live || live.id !== connection || live.socket.readyState !== live.socket.OPEN)
      fail(409, "That connection is not live.");
    const seat = this.room.seat(agent);
    const { instructions, members, documents } = await seat.read();
    // A document's name is its id here.
    const documentOf = (id: string) =>
      documents.find((document) => document.name === id) ?? fail(400, "No such document.");
    switch (name) {
      case "connect_to_room":
        return {
          instructions,
          participants: members.map(({ id, name, kind, role }) => ({
            id,
            name,
            type: kind === "agent" ? kind : "user",
            room_role: role,
          })),
          documents: documents.map(({ name, creator }) => ({ id: name, name, created_by_agent_id: creator ?? null })),
        };
      case "load_internal_documents":
        return parsed(z.object({ ids: z.array(z.string()) }), args).ids.map((id) => ({
          id,
          name: id,
          content: documentOf(id).content,
        }));
      case "create_room_document": {
        const { name: id, content } = parsed(z.object({ name: z.string(), content: z.string() }), args);
        if (documents.some((document) => document.name === id)) fail(400, "That name is taken.");
        await seat.writeDocument(id, content);
        return { document_id: id };
      }
      case "update_room_document": {
        const { document_id, content } = parsed(z.object({ document_id: z.string(), content: z.string() }), args);
        if (documentOf(document_id).creator !== agentMember(agent).id) fail(403, "Only its creator may edit it.");
        await seat.writeDocument(document_id, content);
        return { document_id, status: "ok" };
      }
      default:
        return fail(404, "Unknown operation.");
    }
  }
}
