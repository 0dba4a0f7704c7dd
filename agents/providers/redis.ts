import { createHash } from "node:crypto";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { z } from "zod";
import { InputError } from "../errors.js";
import { ModelReply, ModelRequest, ModelSettings, Usage } from "../model.js";
import type { Env } from "./endpoint.js";

// What a run and its workers agree on. A job is one attempt, and is made at most once: beside it stands a lease, which
// the run keeps alive, one worker takes, and that worker counts up for as long as it is at the call.

export const PREFIX = "baton";
export const BEAT_MS = 1000;
export const LEASE_MS = 10_000;
/** The value of a lease that no worker has taken. */
export const UNTAKEN = "0";
const CONNECT_MS = 5000;
const READY = "ready";

/** Each model has a queue, so a job never names what to run. */
export const queueOf = (model: string): string => createHash("sha256").update(model).digest("hex").slice(0, 16);

export const KEYS = {
  lease: (call: string): string => `${PREFIX}:lease:${call}`,
  inbox: (run: string): string => `${PREFIX}:inbox:${run}`,
  staffed: (model: string): string => `${PREFIX}:staffed:${queueOf(model)}`,
};

export const Address = z.object({ run: z.uuid(), call: z.uuid() });
export const Order = Address.extend({ format: z.literal(1), settings: ModelSettings, request: ModelRequest });
export type Order = z.infer<typeof Order>;

export const CallOutcome = z.union([
  z.object({ reply: ModelReply }),
  z.object({
    outage: z.string(),
    rateLimited: z.boolean().optional(),
    retryAfterMs: z.number().optional(),
    usage: Usage.optional(),
  }),
  /** Something that the user must mend. */
  z.object({ refusal: z.string() }),
]);
export type CallOutcome = z.infer<typeof CallOutcome>;

export const Answer = z.object({ call: z.string(), outcome: CallOutcome });

export interface Server {
  /** The URL without its password. */
  shown: string;
  options: { host: string; port: number; db: number; username?: string; password?: string; tls?: object };
}

export function serverOf(text: string, env: Env): Server {
  try {
    const url = new URL(text);
    const plain = /^rediss?:$/.test(url.protocol) && /^(\/\d*)?$/.test(url.pathname) && !url.search && !url.hash;
    if (plain && url.hostname) {
      const host = url.hostname.replace(/^\[|\]$/g, "");
      const options = {
        host,
        port: Number(url.port || 6379),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username) || undefined,
        password: decodeURIComponent(url.password) || env.BATON_QUEUE_PASSWORD,
        // Hosted servers pick their certificate by SNI, which Node sends only when told, and which may not be an address.
        tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
      };
      url.password = "";
      return { shown: url.href, options };
    }
  } catch {
    // Node's error would quote the URL, and with it the password.
  }
  throw new InputError(
    "--queue is not a Redis URL. Write it like redis://HOST:6379, and put a password in BATON_QUEUE_PASSWORD.",
  );
}

/** What went wrong, without the password, which a server that does not know the command quotes back. */
export function causeOf(error: unknown, { options: { password } }: Server): string {
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = message || String(code);
  return password ? cause.replaceAll(password, "[redacted]") : cause;
}

/** Waits for the work, but no longer than `ms`. Gives nothing if it failed or is late. */
export async function atMost<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  const over = new AbortController();
  const result = await Promise.race([work, sleep(ms, undefined, { signal: over.signal })]).catch(() => undefined);
  over.abort();
  return result;
}

function fixFor(problem: string): string {
  if (/AUTH|WRONGPASS/.test(problem)) return "Put its password in BATON_QUEUE_PASSWORD, or in the URL.";
  if (/cluster mode/.test(problem)) return "--queue needs a single server, with cluster-enabled no.";
  return "Check that it is up, and --queue.";
}

/** BullMQ and a connection. The first try must succeed; after it, a lost connection is made again. */
export async function connect(server: Server): Promise<{ bullmq: typeof import("bullmq"); redis: Redis }> {
  const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]).catch((error) => {
    if (!String(error.code).endsWith("MODULE_NOT_FOUND")) throw error;
    throw new InputError("--queue needs two optional packages. Install them with: npm install bullmq ioredis");
  });
  const redis = new ioredis.Redis({ ...server.options, maxRetriesPerRequest: null, disconnectTimeout: 100 });
  const firstTry = new Promise<string>((resolve) => {
    redis.once("ready", () => resolve(READY));
    // The listener stays: without one, ioredis prints every error.
    redis.on("error", (error) => resolve(causeOf(error, server)));
  });
  let state = (await atMost(CONNECT_MS, firstTry)) ?? `no answer within ${CONNECT_MS / 1000} s`;
  // A hosted server may forbid INFO.
  if (state === READY && (await redis.info("cluster").catch(() => "")).includes("cluster_enabled:1")) {
    state = "it runs in cluster mode";
  }
  if (state === READY) return { bullmq, redis };
  redis.disconnect();
  throw new InputError(`Cannot use Redis at ${server.shown} (${state}). ${fixFor(state)}`);
}
