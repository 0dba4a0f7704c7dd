import type { WebSocket } from "ws";
import { type AgentName, isRoomCommand, type Message } from "../../agents/room.js";
import { type Position, PROTOCOL } from "../../agents/switch/protocol.js";
import type { RoomEvent } from "../record/room-events.js";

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
