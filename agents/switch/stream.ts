import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { InputError } from "../model.js";
import { backoffMs, type SwitchApi } from "./api.js";
import { Frame, type Payload, type Position, PROTOCOL } from "./protocol.js";

const HANDSHAKE_MS = 10_000;
const MISSED_PINGS = 3;
const PASSING_EVICTIONS = ["heartbeat_lapsed", "no_stream", "unfenced", "connection_error"];

export type Arrival =
  { type: "open" | "gap"; position: Position } | { type: "event"; position: Position; payload?: Payload };

export interface Listener {
  /** Where to resume: what is stored, not what has merely arrived. */
  position(): Position | undefined;
  arrive(arrival: Arrival): void;
  /** True once the backlog has arrived, false when the link drops. */
  caughtUp(is: boolean): void;
  /** How long to gather a backlog after connecting. */
  gatherMs: number;
}

function readFrame(data: WebSocket.RawData): Frame | undefined {
  try {
    return Frame.parse(JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

function whyClosed(code: number, room: string): string | undefined {
  if (code === 4401)
    return "Switch refused the agent's key. Remove the agent from the keys file, and register it again.";
  if (code === 4403)
    return `Switch says that the agent is not in room ${room}. Check --room, and invite it with !invite-agent.`;
  return code >= 4400 && code < 4500 && code !== 4429 ? `Switch refused the connection (${code}).` : undefined;
}

/** An agent's socket. It comes back by itself, and `listen` ends only when it must not. */
export class Stream {
  private generation: number | null | undefined;

  constructor(
    private readonly api: SwitchApi,
    private readonly listener: Listener,
  ) {}

  async listen(): Promise<never> {
    const { signal } = this.api;
    for (let failures = 0; ; failures++) {
      signal.throwIfAborted();
      if (await this.connect()) failures = 0;
      if (failures === 3) this.api.warn(`The link to ${this.api.server} is down. Trying again until it is back.`);
      await sleep(backoffMs(failures), undefined, { signal });
    }
  }

  private url(): string {
    const position = this.listener.position();
    const query = new URLSearchParams({
      connection_id: this.api.connection,
      scope: "single",
      rooms: this.api.room,
      filter: "all",
      protocol: String(PROTOCOL),
      protocol_accepts: String(PROTOCOL),
      client: "baton",
      start_at: position ? JSON.stringify(position) : "head",
    });
    if (this.generation != null) query.set("expected_generation", String(this.generation));
    return `${this.api.base.replace(/^http/, "ws")}/connection/ws?${query}`;
  }

  /** One socket's life. True when it got as far as the room. */
  private connect(): Promise<boolean> {
    const { api, listener } = this;
    const socket = new WebSocket(this.url(), { headers: { authorization: `Bearer ${api.credentials.key}` } });
    const drop = (): void => socket.terminate();
    let watchdog = setTimeout(drop, HANDSHAKE_MS);
    let gathering: NodeJS.Timeout | undefined;
    let backlog: Arrival[] | undefined = [];
    let connected = false;
    let fatal: string | undefined;
    let detail = "";

    // The backlog comes from two sources, in no promised order, and a claim must not overtake its ticket.
    const release = (): void => {
      const sentAt = (arrival: Arrival): number => (arrival.type === "event" && arrival.payload?.timestamp) || 0;
      for (const arrival of backlog?.sort((a, b) => sentAt(a) - sentAt(b)) ?? []) listener.arrive(arrival);
      backlog = undefined;
      listener.caughtUp(true);
    };
    const arrive = (arrival: Arrival): void => void (backlog ? backlog.push(arrival) : listener.arrive(arrival));

    const onFrame = (frame: Frame | undefined): void => {
      switch (frame?.event) {
        case "ping":
          socket.send('{"type":"pong"}');
          break;
        case "connection_state":
          connected = true;
          this.generation = frame.data.generation;
          clearTimeout(watchdog);
          watchdog = setTimeout(drop, frame.data.heartbeat_interval_seconds * MISSED_PINGS * 1000);
          gathering = setTimeout(release, listener.gatherMs);
          listener.arrive({ type: "open", position: frame.data.position });
          break;
        case "message":
        case "command":
        case "room_join":
          arrive({ type: "event", ...frame.data });
          break;
        case "gap":
          // What came before it has the old numbering, and the history will bring it back.
          backlog &&= [];
          arrive({ type: "gap", position: frame.data.resumed_position });
          break;
        case "room_released":
          fatal = "Another connection of this agent took over the room. Stop that one first, if this one should serve.";
          drop();
          break;
        case "evicted":
          if (PASSING_EVICTIONS.includes(frame.data.code)) return;
          fatal =
            frame.data.code === "taken_over"
              ? "Another process took over this connection. Stop that one first, if this one should serve."
              : `Switch closed the connection for good (${frame.data.code}: ${frame.data.reason}).`;
          drop();
          break;
        case "refused":
          detail = ` It said: ${JSON.stringify(frame.data.detail)}`
            .replaceAll(api.credentials.key, "[redacted]")
            .slice(0, 400);
      }
    };

    api.signal.addEventListener("abort", drop);
    socket.on("message", (data) => {
      watchdog.refresh();
      onFrame(readFrame(data));
    });
    // The server may count this open even if we never learn its number, and would then take us for a rival.
    socket.on("upgrade", () => {
      this.generation = undefined;
    });
    socket.on("error", ({ message }) => {
      if (/response: 40[0134]/.test(message))
        fatal = `${api.server} refused the socket (${message}). Check --server and the key.`;
    });
    return new Promise((resolve, reject) => {
      socket.on("close", (code) => {
        clearTimeout(watchdog);
        clearTimeout(gathering);
        api.signal.removeEventListener("abort", drop);
        listener.caughtUp(false);
        const why = fatal ?? whyClosed(code, api.room);
        if (why) reject(new InputError(why + detail));
        else resolve(connected);
      });
    });
  }
}
