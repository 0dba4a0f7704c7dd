import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { InputError, Outage, type Warn } from "../errors.js";
import type { AgentName } from "../room.js";
import { type Credentials, type Entry, History } from "./protocol.js";

const REQUEST_TIMEOUT_MS = 30_000;
export const HISTORY_PAGE = 500;
const MAX_BACKOFF_MS = 15_000;

/** The server understood, and said no. */
export class Refusal extends InputError {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function backoffMs(failures: number): number {
  return Math.min(MAX_BACKOFF_MS, 50 * 2 ** failures) * (1 - Math.random() / 2);
}

async function call<T>(
  url: string,
  key: string,
  body: unknown,
  schema: z.ZodType<T>,
  more: RequestInit = {},
): Promise<T> {
  const where = new URL(url).pathname.replace(/^.*\/agents\/[^/]+/, "");
  // `AbortSignal.any` would do this, but the first releases of Node 20 lack it.
  const request = new AbortController();
  const stop = (): void => request.abort();
  const timer = setTimeout(stop, REQUEST_TIMEOUT_MS);
  more.signal?.throwIfAborted();
  more.signal?.addEventListener("abort", stop);
  let status = 0;
  let text = "";
  try {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json", ...more.headers };
    const response = await fetch(url, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      redirect: "error",
      signal: request.signal,
    });
    // An answer that breaks off counts as none.
    text = await response.text();
    status = response.status;
    if (response.ok) return schema.parse(JSON.parse(text));
  } catch (error) {
    more.signal?.throwIfAborted();
    if (status > 0) throw new InputError(`The answer to ${where} is not Switch's. Check --server.`);
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Outage(`Cannot reach ${new URL(url).origin} (${message}).`);
  } finally {
    clearTimeout(timer);
    more.signal?.removeEventListener("abort", stop);
  }
  const message = `Switch answered ${status} to ${where}: ${text.replaceAll(key, "[redacted]").slice(0, 200)}`;
  // On an operation, 409 says that the socket is down, and it will be back.
  const passing = status >= 500 || status === 429 || (status === 409 && where.startsWith("/ops/"));
  throw passing ? new Outage(message) : new Refusal(message, status);
}

const DESCRIPTIONS: Record<AgentName, string> = {
  baton: "Drafts the shift handover ticket",
  checker: "Checks the handover ticket against the conversation",
  ledger: "Records who has accepted each promise",
};

export async function register(server: string, registrationKey: string, name: AgentName): Promise<Credentials> {
  const integration_profile = {
    connection_model: "always_on",
    message_exchange: true,
    pre_invocation_mediation: [],
    post_invocation_mediation: [],
    event_reporting: [],
  };
  const body = { name, description: DESCRIPTIONS[name], connector_type: "baton", integration_profile };
  const answer = z.object({ id: z.string(), api_key: z.string() });
  const { id, api_key } = await call(`${server}/agents`, registrationKey, body, answer);
  return { id, key: api_key };
}

/** One agent's HTTP calls for one room. */
export class SwitchApi {
  /** The connection that operations act through. */
  connection = "";

  constructor(
    readonly server: string,
    readonly credentials: Credentials,
    readonly room: string,
    readonly signal: AbortSignal,
    readonly warn: Warn,
  ) {}

  get base(): string {
    return `${this.server}/agents/${encodeURIComponent(this.credentials.id)}`;
  }

  async op<T>(name: string, args: object, schema: z.ZodType<T>): Promise<T> {
    // Naming a connection that is down fails even an operation that needs none.
    const headers =
      name === "list_rooms" || name === "read_context" ? undefined : { "x-switch-connection-id": this.connection };
    const answer = z.object({ result: z.unknown() }).transform(({ result }) => schema.parse(result));
    return call(`${this.base}/ops/${name}`, this.credentials.key, args, answer, { headers, signal: this.signal });
  }

  /** Gives the new message's id. After an `Outage` it may have been posted all the same. */
  async post(content: string): Promise<string> {
    const answer = z.object({ event_id: z.string() });
    const body = { room_id: this.room, content };
    return (await call(`${this.base}/message`, this.credentials.key, body, answer, { signal: this.signal })).event_id;
  }

  /** Tries until the server is back. `work` must be safe to repeat. */
  async patiently<T>(work: () => Promise<T>): Promise<T> {
    for (let failures = 0; ; failures++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Outage)) throw error;
        if (failures === 3) this.warn(`${error.message} Trying again until it answers.`);
        await sleep(backoffMs(failures), undefined, { signal: this.signal });
      }
    }
  }

  /** The room's history from `since`, oldest first. It pages back until `enough` says so. */
  async history(since: number | undefined, enough: (entries: Entry[]) => boolean = () => false): Promise<Entry[]> {
    const iso = (at: number | undefined): string | undefined => (at === undefined ? at : new Date(at).toISOString());
    let entries: Entry[] = [];
    let before: number | undefined;
    for (;;) {
      const args = { room_id: this.room, limit: HISTORY_PAGE, since: iso(since), before: iso(before) };
      const { threads, truncated, oldest_timestamp } = await this.patiently(() =>
        this.op("read_context", args, History),
      );
      // A thread's root comes along however old it is. It counts on the page that reaches it.
      const earliest = Math.max(since ?? 0, (truncated && oldest_timestamp) || 0);
      const page = threads
        .flatMap(({ root, replies }) => [root, ...replies])
        .filter((entry): entry is Entry => entry !== null && entry.timestamp >= earliest);
      const known = entries.length;
      entries = [...new Map([...page, ...entries].map((entry) => [entry.id, entry])).values()].sort(
        (a, b) => a.timestamp - b.timestamp,
      );
      if (!truncated || entries.length === known || enough(entries)) return entries;
      before = earliest + 1;
    }
  }
}
