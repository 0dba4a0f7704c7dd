// A mock of Switch, after its agent protocol 9. It shares no code with the client or with Baton's own room.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { type WebSocket, WebSocketServer } from "ws";
import { type Account, Agent, type Frame, hex, LOG, type Position, ROOM } from "./accounts.js";

export const REGISTRATION_KEY = "mock-registration-key";

class Denied {
  constructor(
    readonly status: number,
    readonly detail: unknown,
  ) {}
}

/** Each operation's arguments. Any other is an error. */
const OPS = {
  list_rooms: ["include_archived"],
  read_context: ["room_id", "limit", "since", "before"],
  connect_to_room: ["room_id", "include_general_instructions"],
  load_internal_documents: ["ids"],
  create_room_document: ["name", "description", "instructions", "content"],
  update_room_document: ["document_id", "name", "description", "instructions", "content"],
};

export class MockSwitch {
  url = "";
  readonly agents: Record<string, Agent> = {};
  readonly log: (Omit<Account, "role"> & { id: string; kind: string; body: string | null; timestamp: number })[] = [];
  readonly threadOf = new Map<string, string>();
  readonly documents: { id: string; name: string; content: string; created_by_agent_id: string | null }[] = [];
  readonly people: Account[] = [];
  instructions = "";
  /** Those that are not in the room as soon as they register. */
  uninvited: string[] = [];
  heartbeatSeconds = 10;
  registrations = 0;
  now = () => Math.max(Date.now(), (this.log.at(-1)?.timestamp ?? 0) + 1);
  /** How many times a frame is sent. */
  copies = () => 1;
  /** A status refuses the post. `lost` takes it, and drops the answer. */
  onPost = (_text: string): number | "lost" | undefined => undefined;
  /** True when it has dealt with the socket. */
  onOpen = (_socket: WebSocket): unknown => false;

  static async start(settings: Partial<MockSwitch> = {}) {
    const mock = Object.assign(new MockSwitch(), settings);
    const server = createServer(async (request, response) => {
      try {
        const result = mock.answer(String(request.url), request.headers, await json(request));
        if (result === "lost") response.destroy();
        else response.end(JSON.stringify(result));
      } catch (error) {
        const { status = 500, detail = String(error) } = error as Denied;
        response.writeHead(status).end(status === 401 ? "Unauthorized" : JSON.stringify({ detail }));
      }
    });
    const sockets = new WebSocketServer({ server }).on("connection", (socket, { url, headers }) => {
      socket.on("error", () => {});
      if (!mock.onOpen(socket)) mock.open(socket, new URL(String(url), mock.url), headers.authorization);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    });
    mock.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return mock;
  }

  /** What an agent has posted, with the notices that Switch posts in its name. */
  wordsOf(name: string) {
    const sender = this.agents[name]?.account.sender;
    return this.log.filter((entry) => entry.sender === sender && entry.body).map(({ body }) => String(body));
  }

  say({ role, ...account }: Account, body: string, { thread = "", followUpTo = "" } = {}) {
    const [id, timestamp] = [`sw_${hex(16)}`, this.now()];
    const command = body.startsWith("!");
    this.log.push({ ...account, id, kind: "message", body: command ? null : body, timestamp });
    if (thread) this.threadOf.set(id, thread);
    for (const agent of Object.values(this.agents)) {
      if (!agent.member || agent.account.sender === account.sender || command) continue;
      const mentioned = new RegExp(`@${agent.name}(?![\\w-])`, "i").test(body) || followUpTo === agent.name;
      const addressed = mentioned && !agent.refuses.has(account.sender);
      const payload = {
        ...{ sender_kind: null, on_behalf_of: null, ...account, sender_role: (addressed && role) || null },
        ...{ addressed, message_id: id, body, timestamp, thread_id: thread || null, attachments: [] },
      };
      this.publish(agent, "message", addressed ? "s" : LOG, payload);
    }
    return id;
  }

  join({ sender, sender_name }: Account) {
    const timestamp = this.now();
    this.log.push({ sender, sender_name, id: `sw_${hex(16)}`, kind: "room_join", body: null, timestamp });
    for (const agent of Object.values(this.agents).filter(({ member }) => member))
      this.publish(agent, "room_join", LOG, { member: sender, member_name: sender_name, timestamp, listening: false });
  }

  invite(name: string) {
    const agent = this.agents[name];
    this.join(agent.account);
    agent.member = true;
    this.say(agent.account, `Hello! Mention @${name} whenever you need me.`);
  }

  private publish(agent: Agent, event: string, source: string, payload: object) {
    // The room's numbers skip.
    agent.head[source] += source === LOG ? 3 : 1;
    const frame = { event, data: { type: event, room_id: ROOM, position: { [source]: agent.head[source] }, payload } };
    agent.frames.push(frame);
    if (agent.live) this.deliver(agent, frame);
  }

  private deliver(agent: Agent, { event, data }: Frame) {
    for (let copies = this.copies(); copies > 0; copies--) agent.send(event, data);
  }

  private agentAt(path: string, authorization: unknown) {
    const id = path.split("/")[2];
    return Object.values(this.agents).find((agent) => agent.id === id && authorization === `Bearer ${agent.key}`);
  }

  private open(socket: WebSocket, { pathname, searchParams: query }: URL, authorization: unknown) {
    const refuse = (status: number, detail: unknown) => {
      socket.send(JSON.stringify({ event: "refused", data: { status, detail } }));
      socket.close(4000 + status);
    };
    const agent = this.agentAt(pathname, authorization);
    if (!agent || !pathname.endsWith("/connection/ws")) return socket.close(4401);
    agent.opens.push(query);
    const [id, start, expected] = ["connection_id", "start_at", "expected_generation"].map((key) => query.get(key));
    const from: Position = { ...agent.head, ...(start && start !== "head" && JSON.parse(start)) };
    if (!id || id.length > 64 || Object.keys(from).length > 2) return refuse(400, "Bad request.");
    if (query.get("protocol") !== "9" || query.get("filter") !== "all") return refuse(409, "No common protocol.");
    if (query.get("rooms") !== ROOM || !agent.member) return refuse(403, "Not in that room.");
    const before = agent.link;
    if (before?.id === id && expected && Number(expected) !== before.generation)
      return refuse(409, { code: "taken_over" });
    if (before?.id === id) {
      agent.send("evicted", { code: "taken_over", reason: "Opened again.", room_id: null });
      before.socket.close(1000);
    } else agent.send("room_released", { room_id: ROOM, session_id: null });

    const generation = (before?.generation ?? 0) + 1;
    agent.link = { id, generation, socket };
    this.beat(agent, socket);
    agent.send("ping");
    agent.send("connection_state", { generation, position: from, heartbeat_interval_seconds: this.heartbeatSeconds });
    agent.send("an_event_of_later_versions", { position: "none" });
    const lost = Object.keys(from).some((key) => from[key] < agent.floor[key] || from[key] > agent.head[key]);
    if (lost) agent.send("gap", { resumed_position: agent.floor, rooms: [ROOM], all_rooms: false, reason: "expired" });
    // One source after the other, so a claim comes before the ticket that it names.
    for (const source of ["s", LOG])
      for (const frame of agent.frames)
        if (frame.data.position[source] > (lost ? agent.floor : from)[source]) this.deliver(agent, frame);
  }

  private beat(agent: Agent, socket: WebSocket) {
    let unanswered = 0;
    const timer = setInterval(() => {
      if (++unanswered <= 3) return socket.send('{"event":"ping","data":{}}');
      agent.lapses++;
      socket.send('{"event":"evicted","data":{"code":"heartbeat_lapsed","reason":"No pong."}}');
      socket.close(1000);
    }, this.heartbeatSeconds * 1000);
    socket.on("message", (data) => {
      if (JSON.parse(String(data)).type === "pong") [unanswered, agent.pongs] = [0, agent.pongs + 1];
    });
    socket.on("close", () => clearInterval(timer));
  }

  private answer(path: string, headers, body) {
    if (path === "/agents") return this.register(headers.authorization, body);
    const agent = this.agentAt(path, headers.authorization);
    if (!agent) throw new Denied(401, "");
    const op = path.split("/ops/")[1];
    if (op) return { result: this.op(agent, op, body, headers["x-switch-connection-id"]) };
    if (!path.endsWith("/message") || body.room_id !== ROOM) throw new Denied(404, "Not found.");
    if (!agent.member) throw new Denied(403, "Not a member.");
    const fate = this.onPost(body.content);
    if (typeof fate === "number") throw new Denied(fate, "Not posted.");
    const event_id = this.say(agent.account, body.content);
    return fate ?? { ok: true, event_id };
  }

  private register(authorization: unknown, { name, description, connector_type, integration_profile: profile }) {
    if (authorization !== `Bearer ${REGISTRATION_KEY}`) throw new Denied(401, "");
    const lists = ["pre_invocation_mediation", "post_invocation_mediation", "event_reporting"];
    const whole = description && connector_type && profile.connection_model && profile.message_exchange;
    if (!whole || !lists.every((list) => Array.isArray(profile[list]))) throw new Denied(422, "A field is missing.");
    if (this.agents[name]) throw new Denied(409, "The name is taken.");
    this.registrations++;
    this.agents[name] = new Agent(name);
    if (!this.uninvited.includes(name)) this.invite(name);
    return { id: this.agents[name].id, api_key: this.agents[name].key };
  }

  private op(agent: Agent, op: string, args, connection: unknown) {
    if (!(op in OPS)) throw new Denied(404, "Unknown operation.");
    if (Object.keys(args).some((key) => !OPS[op].includes(key))) throw new Denied(400, "An extra argument.");
    if (connection && !(agent.live && connection === agent.link?.id)) throw new Denied(409, "The connection is dead.");
    if (op === "list_rooms") return agent.member ? [{ room_id: ROOM, name: "Discord: handover" }] : [];
    if (!agent.member) throw new Denied(403, "Not a member.");
    if (op === "read_context" && args.room_id === ROOM) return this.page(args);
    if (!connection) throw new Denied(400, "No connected room.");
    const documentOf = (id: string) => {
      const found = this.documents.find((document) => document.id === id);
      if (found) return found;
      throw new Denied(400, "Not found.");
    };
    if (op === "load_internal_documents") return args.ids.map(documentOf);
    if (op === "connect_to_room") {
      const general = args.include_general_instructions === false ? "" : "How to use Switch.\n";
      const agents = Object.values(this.agents).filter(({ member }) => member);
      return {
        instructions: general + (this.instructions && `## Room-specific instructions\n\n${this.instructions}`),
        participants: [
          ...agents.map(({ id, name }) => ({ id, name, type: "agent", room_role: null })),
          ...this.people.map(({ sender_name }) => ({ id: randomUUID(), name: sender_name, type: "user" })),
        ],
        documents: this.documents.map(({ content: _, ...about }) => about),
      };
    }
    if (op === "create_room_document") {
      if (OPS[op].some((key) => !(key in args)) || this.documents.some(({ name }) => name === args.name))
        throw new Denied(400, "A field is missing, or the name is taken.");
      this.documents.push({ id: randomUUID(), name: args.name, content: "", created_by_agent_id: agent.id });
    }
    const document = documentOf(args.document_id ?? this.documents.at(-1)?.id);
    if (document.created_by_agent_id !== agent.id) throw new Denied(403, "Only its creator may edit it.");
    document.content = args.content;
    this.say(agent.account, `📄 Updated "${document.name}"`);
    return { document_id: document.id };
  }

  private page({ limit = 50, since = "1970-01-01", before = "9999-01-01" }) {
    const [from, to] = [Date.parse(since), Date.parse(before)];
    const matching = this.log.filter(({ timestamp }) => timestamp >= from && timestamp < to);
    const page = matching.slice(-Math.min(500, limit));
    const threads = new Map();
    for (const entry of page) {
      const id = this.threadOf.get(entry.id) ?? entry.id;
      const root = id === entry.id ? entry : this.log.find((each) => each.id === id);
      const thread = threads.get(id) ?? { root: root ?? { id, elided: true, sender: null, body: null }, replies: [] };
      if (root !== entry) thread.replies.push(entry);
      // The most recently active comes last.
      threads.delete(id);
      threads.set(id, thread);
    }
    const oldest_timestamp = page[0]?.timestamp ?? null;
    return { threads: [...threads.values()], truncated: page.length < matching.length, oldest_timestamp };
  }
}
