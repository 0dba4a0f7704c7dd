import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { InputError, type Warn } from "../errors.js";
import { parseJson } from "../parse-json.js";
import { backoffMs, type SwitchApi } from "./api.js";
import { Frame, type Payload, type Position, PROTOCOL } from "./protocol.js";

const HANDSHAKE_MS = 10_000;
const MISSED_PINGS = 3;
/** A room that is never silent has had its backlog after this many gathering times. */
const MAX_GATHERS = 10;
const PASSING_EVICTIONS = ["heartbeat_lapsed", "no_stream", "unfenced", "connection_error"];

export interface Arrival {
  type: "open" | "gap" | "event";
  position: Position;
  payload?: Payload | undefined;
}

export interface Listener {
  /** Where to resume: what is stored, not what has merely arrived. */
  position(): Position | undefined;
  arrive(arrival: Arrival): void;
  /** True once the backlog has arrived, false when the link drops. */
  caughtUp(is: boolean): void;
  /** After connecting, this long a silence ends the backlog. */
  gatherMs: number;
}

function readFrame(data: WebSocket.RawData, warn: Warn): Frame | undefined {
  const sent = parseJson(String(data)) as { event?: unknown } | null | undefined;
  const { data: frame, error } = Frame.safeParse(sent);
  if (error && sent?.event === "message")
    warn(`A message was skipped, since its ${error.issues[0]?.path.join(".")} is not as in protocol ${PROTOCOL}.`);
  return frame;
}

/**
 * A backlog comes from two sources in no promised order, and a claim must not overtake its ticket. Each source keeps
 * its own order all the same, or a stored position would pass an event that is still to be dealt with.
 */
function inOrderSent(backlog: readonly Arrival[]): Arrival[] {
  const latest = new Map<string, number>();
  return backlog
    .map((arrival) => {
      const source = Object.keys(arrival.position).join();
      const at = arrival.type === "gap" ? -1 : Math.max(latest.get(source) ?? 0, arrival.payload?.timestamp ?? 0);
      if (arrival.type === "event") latest.set(source, at);
      return { arrival, at };
    })
    .sort((a, b) => a.at - b.at)
    .map(({ arrival }) => arrival);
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

  /** One socket's life. True when it got as far as the end of its backlog. */
  private connect(): Promise<boolean> {
    const { api, listener } = this;
    const socket = new WebSocket(this.url(), { headers: { authorization: `Bearer ${api.credentials.key}` } });
    const drop = (): void => socket.terminate();
    let watchdog = setTimeout(drop, HANDSHAKE_MS);
    let gathering: NodeJS.Timeout | undefined;
    let backlog: Arrival[] | undefined = [];
    let gatherUntil = 0;
    let fatal: string | undefined;
    let detail = "";

    const release = (): void => {
      for (const arrival of inOrderSent(backlog ?? [])) listener.arrive(arrival);
      backlog = undefined;
      listener.caughtUp(true);
    };
    const arrive = (arrival: Arrival): void => {
      if (!backlog) listener.arrive(arrival);
      else if (backlog.push(arrival) && performance.now() < gatherUntil) gathering?.refresh();
    };
    const stop = (why: string): void => {
      fatal = why;
      drop();
    };

    const onFrame = (frame: Frame | undefined): void => {
      switch (frame?.event) {
        case "ping":
          socket.send('{"type":"pong"}');
          break;
        case "connection_state":
          this.generation = frame.data.generation;
          clearTimeout(watchdog);
          watchdog = setTimeout(drop, frame.data.heartbeat_interval_seconds * MISSED_PINGS * 1000);
          gathering = setTimeout(release, listener.gatherMs);
          gatherUntil = performance.now() + MAX_GATHERS * listener.gatherMs;
          listener.arrive({ type: "open", position: frame.data.position });
          break;
        case "message": {
          const { position, payload, room_id } = frame.data;
          arrive({ type: "event", position, payload: (room_id ?? api.room) === api.room ? payload : undefined });
          break;
        }
        case "command":
        case "room_join":
          arrive({ type: "event", position: frame.data.position });
          break;
        case "gap":
          // What came before it has the old numbering.
          backlog &&= backlog.map((arrival) => ({ ...arrival, position: {} }));
          arrive({ type: "gap", position: frame.data.resumed_position });
          break;
        case "subscription_changed":
          if (!frame.data.rooms.includes(api.room))
            stop(`Switch no longer sends room ${api.room} here. The agent was removed, or another process took over.`);
          break;
        case "room_released":
          stop("Another connection of this agent took over the room. Stop that one first, if this one should serve.");
          break;
        case "evicted": {
          const { code, reason } = frame.data;
          if (code === "taken_over")
            stop("Another process took over this connection. Stop that one first, if this one should serve.");
          else if (!PASSING_EVICTIONS.includes(code))
            stop(`Switch closed the connection for good (${code}: ${reason ?? "no reason given"}).`);
          break;
        }
        case "refused":
          detail = ` It said: ${JSON.stringify(frame.data.detail)}`
            .replaceAll(api.credentials.key, "[redacted]")
            .slice(0, 400);
      }
    };

    api.signal.addEventListener("abort", drop);
    socket.on("message", (data) => {
      watchdog.refresh();
      onFrame(readFrame(data, api.warn));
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
        else resolve(backlog === undefined);
      });
    });
  }
}
