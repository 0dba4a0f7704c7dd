import { once } from "node:events";
import { hostname } from "node:os";
import type { Redis } from "ioredis";
import { InputError, Outage } from "../errors.js";
import { type Model, Role } from "../model.js";
import type { Env } from "./endpoint.js";
import { needsModel, openModel } from "./index.js";
import { isLocal } from "./local/name.js";
import {
  Address,
  atMost,
  BEAT_MS,
  type CallOutcome,
  causeOf,
  connect,
  KEYS,
  LEASE_MS,
  Order,
  PREFIX,
  queueOf,
  type Server,
  UNTAKEN,
} from "./redis.js";

export interface Serving {
  server: Server;
  models: readonly string[];
  /** For each model. */
  concurrency: number;
  env: Env;
  /** No call is taken after it, and those in flight finish. */
  stop: AbortSignal;
  log(line: string): void;
}

type Attempt = (order: unknown, signal: AbortSignal) => Promise<CallOutcome>;

/** Makes attempts with one model. `openModel` takes out the credentials that this worker uses, before anything enters Redis. */
async function attemptsWith(name: string, env: Env): Promise<Attempt> {
  if (!needsModel(name)) throw new InputError(`"${name}" needs no worker: a run plays it itself. Name a model.`);
  if (isLocal(name)) throw new InputError("A local: model needs no worker: a run loads it itself.");
  // Each role may have its own key, and one is enough to be of use.
  await Promise.any(Role.options.map((role) => openModel(name, role, {}, env))).catch(({ errors }) => {
    throw errors[0];
  });
  const opened: Partial<Record<Role, { settings: string; model: Promise<Model> }>> = {};
  const modelFor = ({ settings, request: { role } }: Order): Promise<Model> => {
    const wanted = JSON.stringify(settings);
    if (opened[role]?.settings !== wanted) {
      opened[role] = { settings: wanted, model: openModel(name, role, settings, env) };
    }
    return opened[role].model;
  };

  return async (data, signal) => {
    try {
      const order = Order.safeParse(data).data;
      if (!order) throw new InputError("It cannot read the call. Use one version of Baton for runs and workers.");
      return { reply: await (await modelFor(order))(order.request, signal) };
    } catch (error) {
      const message = `On the worker at ${hostname()}: ${error instanceof Error ? error.message : error}`;
      if (error instanceof InputError) return { refusal: message };
      return { outage: message, ...(error instanceof Outage ? error.detail : {}) };
    }
  };
}

/** Makes a job's call, unless its run has given it up or another worker has had it. */
async function work(redis: Redis, data: unknown, attempt: Attempt): Promise<void> {
  const address = Address.safeParse(data).data;
  if (!address) return;
  const [lease, inbox] = [KEYS.lease(address.call), KEYS.inbox(address.run)];
  let beats = 0;
  const beat = (): Promise<unknown> => redis.call("SET", lease, ++beats, "XX", "KEEPTTL", "GET");
  if ((await beat()) !== UNTAKEN) return;
  const unwanted = new AbortController();
  const timer = setInterval(async () => {
    if ((await beat().catch(() => null)) === null) unwanted.abort();
  }, BEAT_MS);
  const outcome = await attempt(data, unwanted.signal).finally(() => clearInterval(timer));
  if (unwanted.signal.aborted) return;
  const answer = JSON.stringify({ call: address.call, outcome });
  await atMost(LEASE_MS, redis.multi().rpush(inbox, answer).pexpire(inbox, LEASE_MS).exec());
}

/** Serves calls for these models, and no others, until told to stop. */
export async function serve({ server, models, concurrency, env, stop, log }: Serving): Promise<void> {
  const attempts = new Map<string, Attempt>();
  for (const name of models) attempts.set(name, await attemptsWith(name, env));
  const { bullmq, redis } = await connect(server);

  let lastProblem = "";
  const report = (error: unknown): void => {
    const problem = causeOf(error, server);
    if (problem !== lastProblem) log(`Trouble with Redis at ${server.shown} (${problem}). Still trying.`);
    lastProblem = problem;
  };
  redis.on("ready", () => {
    log("Redis is back.");
    lastProblem = "";
  });
  const inFlight = new Set<Promise<unknown>>();
  const workers = [...attempts].map(([name, attempt]) => {
    const take = async ({ data }: { data: unknown }): Promise<void> => {
      const job = work(redis, data, attempt).catch(report);
      inFlight.add(job);
      await job;
      inFlight.delete(job);
    };
    // A dead worker's job comes round again, finds its lease taken or gone, and is dropped.
    const timing = { lockDuration: LEASE_MS, stalledInterval: LEASE_MS / 2, runRetryDelay: BEAT_MS };
    const options = { connection: redis, prefix: PREFIX, concurrency, ...timing };
    return new bullmq.Worker(queueOf(name), take, options).on("error", report);
  });
  const announce = async (): Promise<void> => {
    if (redis.status !== "ready") return;
    await Promise.all(models.map((name) => redis.set(KEYS.staffed(name), "", "PX", LEASE_MS))).catch(report);
  };
  const timer = setInterval(announce, BEAT_MS);
  await atMost(BEAT_MS, announce());
  log(`Serving ${[...attempts.keys()].join(", ")} from ${server.shown}.`);

  if (!stop.aborted) await once(stop, "abort");
  clearInterval(timer);
  const closed = Promise.all(workers.map((worker) => worker.close()));
  while (inFlight.size > 0) await Promise.all(inFlight);
  // BullMQ would wait for ever for a Redis that is gone.
  await atMost(2 * BEAT_MS, closed);
  redis.disconnect();
}
