import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { AGENT_NAMES, type AgentName, isRoomCommand, type Message } from "../../../agents/room.js";
import { reviewIn } from "../../../agents/switch/attached.js";
import { type Credentials, Position, PROTOCOL, type Roster } from "../../../agents/switch/protocol.js";
import { hashOf } from "../../hash.js";
import type { LocalRoom } from "../../measure/engine/local-room.js";
import { agentMember, type RoomEvent } from "../../measure/record/room-events.js";
import { MAX_MESSAGE_LENGTH } from "../../scenario/schema.js";

const HEARTBEAT_SECONDS = 2;
const MISSED_PONGS = 3;

/** One entry of the room's log. Its place, from 1, is its number in both of the protocol's sources. */
export interface LogEntry {
  kind: "message" | "room_join";
  message: Message;
  to: readonly AgentName[];
}

interface Connection {
  id: string;
  generation: number;
  socket: WebSocket;
}

const send = (socket: WebSocket, event: string, data: object = {}): void =>
  socket.send(JSON.stringify({ event, data }));

export function refuse(socket: WebSocket, status: number, detail: unknown): void {
  send(socket, "refused", { status, detail });
  socket.close(4000 + status);
}

/** The room's log, and the sockets that it streams to: one for each agent. */
export class Feed {
  readonly log: LogEntry[] = [];
  private readonly connections = new Map<AgentName, Connection>();
  private generations = 0;

  constructor(readonly room: string) {}

  add(event: RoomEvent, now: number): void {
    if (event.type === "message") this.log.push({ kind: "message", message: event.message, to: event.to ?? [] });
    else if (event.type === "joined") {
      const at = this.log.at(-1)?.message.at ?? now;
      this.log.push({
        kind: "room_join",
        message: { id: `join-${event.member.name}`, at, from: event.member, text: "" },
        to: [],
      });
    } else return;
    for (const [agent, { socket }] of this.connections) this.deliver(socket, agent, this.log.length);
  }

  isLive(agent: AgentName, connectionId: string | undefined): boolean {
    const connection = this.connections.get(agent);
    return (
      connection !== undefined &&
      connection.id === connectionId &&
      connection.socket.readyState === connection.socket.OPEN
    );
  }

  open(socket: WebSocket, agent: AgentName, id: string, start: Position, expectedGeneration: string | null): void {
    const before = this.connections.get(agent);
    if (before?.id === id && expectedGeneration !== null && expectedGeneration !== String(before.generation)) {
      refuse(socket, 409, { code: "taken_over" });
      return;
    }
    if (before?.id === id) {
      send(before.socket, "evicted", { code: "taken_over", reason: "Another socket opened this connection." });
      before.socket.close(1000);
    } else if (before) send(before.socket, "room_released", { room_id: this.room });
    const generation = ++this.generations;
    this.connections.set(agent, { id, generation, socket });
    this.beat(socket);

    const head = { s: this.log.length, [`r:${this.room}`]: this.log.length };
    const unknown = Object.values(start).some((number) => number > this.log.length);
    const position: Position = unknown ? head : { ...head, ...start };
    const state = {
      connection_id: id,
      generation,
      position,
      protocol: PROTOCOL,
      heartbeat_interval_seconds: HEARTBEAT_SECONDS,
    };
    send(socket, "connection_state", state);
    if (unknown) send(socket, "gap", { resumed_position: head, rooms: [this.room], reason: "unknown position" });
    for (let number = Math.min(...Object.values(position)) + 1; number <= this.log.length; number++) {
      this.deliver(socket, agent, number, position);
    }
  }

  close(): void {
    for (const { socket } of this.connections.values()) socket.terminate();
  }

  private beat(socket: WebSocket): void {
    let missed = 0;
    const timer = setInterval(() => {
      if (++missed <= MISSED_PONGS) return send(socket, "ping");
      send(socket, "evicted", { code: "heartbeat_lapsed", reason: "No pong." });
      socket.close(1000);
    }, HEARTBEAT_SECONDS * 1000);
    socket.on("message", () => {
      missed = 0;
    });
    socket.on("close", () => clearInterval(timer));
  }

  private deliver(socket: WebSocket, agent: AgentName, number: number, after: Position = {}): void {
    const { kind, message, to } = this.log[number - 1] as LogEntry;
    const addressed = to.includes(agent);
    const source = addressed ? "s" : `r:${this.room}`;
    if (message.from.name === agent || number <= (after[source] ?? 0)) return;
    const { id, body, ...said } = entryOf({ kind, message, to });
    // Each person came in by a link of their own, so the room can vouch for them.
    const sender_role = addressed && message.from.kind === "human" ? "member" : null;
    const payload = { ...said, message_id: id, body, addressed, sender_role };
    send(socket, kind === "message" && body === null ? "command" : kind, {
      room_id: this.room,
      position: { [source]: number },
      payload,
    });
  }
}

/** An entry as `read_context` gives it. */
export function entryOf({
  kind,
  message: { id, from, text, at },
}: LogEntry): { id: string; body: string | null } & Record<string, unknown> {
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

/** A `LocalRoom` behind the part of the Switch protocol that Baton's agents use. Its host passes the room's events to `feed`. */
export class Hub {
  readonly feed: Feed;
  readonly routes = new Hono();
  readonly credentials = Object.fromEntries(
    AGENT_NAMES.map((name) => [name, { id: name, key: randomBytes(24).toString("base64url") }]),
  ) as Record<AgentName, Credentials>;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });

  constructor(
    readonly id: string,
    private readonly room: LocalRoom,
  ) {
    this.feed = new Feed(id);
    this.routes.post("/agents/:agent/:kind{message|ops}/:op?", async (context) => {
      const { agent: name, kind, op = "" } = context.req.param();
      const agent = this.agentOf(name, context.req.header("authorization")) ?? fail(401, "Unknown key.");
      const args: unknown = await context.req.json().catch(() => fail(400, "The body is not JSON."));
      if (kind === "ops")
        return context.json({ result: await this.op(agent, op, args, context.req.header("x-switch-connection-id")) });
      const { room_id, content } = parsed(Post, args);
      this.requireMember(agent, room_id);
      const before = this.feed.log.length;
      await room.seat(agent).post(content, agent === "checker" ? { review: reviewIn(content) } : {});
      // A post that a scenario holds back has no id yet.
      return context.json({
        ok: true,
        event_id: this.feed.log[before]?.message.id ?? `held-${randomBytes(6).toString("hex")}`,
      });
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
      try {
        const from = query.get("start_at") ?? "head";
        const start = from === "head" ? {} : Position.parse(JSON.parse(from));
        this.feed.open(
          socket,
          agent,
          z.string().parse(query.get("connection_id")),
          start,
          query.get("expected_generation"),
        );
      } catch {
        refuse(socket, 400, "Bad connection_id or start_at.");
      }
    });
  };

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
      const matching = this.feed.log.filter(({ message: { at } }) => at >= since && at < before);
      const page = matching.slice(-Math.max(1, Math.min(500, limit)));
      const threads = page.map((entry) => ({ root: entryOf(entry), replies: [] }));
      return { threads, truncated: page.length < matching.length, oldest_timestamp: page[0]?.message.at ?? null };
    }

    if (!this.feed.isLive(agent, connection)) fail(409, "That connection is not live.");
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
