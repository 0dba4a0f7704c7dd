import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelSettings } from "../model.js";
import { shellWord } from "../shell.js";
import {
  Answer,
  atMost,
  BEAT_MS,
  type CallOutcome,
  causeOf,
  connect,
  KEYS,
  LEASE_MS,
  type Order,
  PREFIX,
  queueOf,
  type Server,
  UNTAKEN,
} from "./redis.js";

/** A worker that has been silent for this many beats is taken for dead. */
const LOST_AFTER = 5;
const MAX_WAIT_MS = 30_000;
const POLL_MS = 100;

export interface Dispatching {
  /** Of one call. Redis and workers are not waited for any longer than this. */
  timeoutMs: number;
  signal?: AbortSignal | undefined;
  warn(message: string): void;
}

interface Pending {
  model: string;
  /** Its lease when last read, and for how many beats that has stood still. */
  lease: string;
  still: number;
  staffedAt: number;
  resolve(reply: ModelReply): void;
  reject(error: unknown): void;
}

function settle({ resolve, reject }: Pending, outcome: CallOutcome): void {
  if ("reply" in outcome) resolve(outcome.reply);
  else if ("refusal" in outcome) reject(new InputError(outcome.refusal));
  else {
    const { outage, ...detail } = outcome;
    reject(new Outage(outage, detail));
  }
}

/**
 * A run's end of the queue. It never repeats a job: a lost worker is an outage, so the call is taken over by the
 * caller's own retry, which the record and the budget count.
 */
export class Dispatcher {
  private readonly run = randomUUID();
  private readonly queues = new Map<string, Queue<Order>>();
  private readonly pending = new Map<string, Pending>();
  private readonly tidying = new Set<Promise<unknown>>();
  private readonly inbox: Redis;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);
  private readonly maxWaitMs: number;
  private unansweredBeats = 0;
  private closed = false;

  static async open(server: Server, options: Dispatching): Promise<Dispatcher> {
    const { bullmq, redis } = await connect(server);
    return new Dispatcher(server, options, bullmq, redis);
  }

  private constructor(
    private readonly server: Server,
    private readonly options: Dispatching,
    private readonly bullmq: typeof import("bullmq"),
    private readonly redis: Redis,
  ) {
    this.maxWaitMs = Math.min(MAX_WAIT_MS, options.timeoutMs);
    this.inbox = redis.duplicate().on("error", () => {});
    void this.listen();
  }

  /** The model of this name, once a worker runs it. Until then no attempt is made, so none is counted. */
  async model(model: string, settings: ModelSettings): Promise<Model> {
    const queue = this.queues.get(model) ?? (await this.join(model));
    return async (request, signal) => {
      signal.throwIfAborted();
      const call = randomUUID();
      const order: Order = { format: 1, run: this.run, call, settings, request };
      const cancel = (): void => this.pending.get(call)?.reject(signal.reason);
      signal.addEventListener("abort", cancel);
      let posted: Promise<unknown> = Promise.resolve();
      try {
        return await new Promise<ModelReply>((resolve, reject) => {
          this.pending.set(call, { model, lease: UNTAKEN, still: 0, staffedAt: performance.now(), resolve, reject });
          posted = this.redis
            .set(KEYS.lease(call), UNTAKEN, "PX", LEASE_MS, "NX")
            .then(() => queue.add("call", order, { jobId: call, removeOnComplete: true, removeOnFail: true }))
            .catch((error) => reject(this.refused(error)));
        });
      } finally {
        signal.removeEventListener("abort", cancel);
        this.pending.delete(call);
        // Without its lease, a job is not started, and a call in flight is ended.
        this.tidy(this.redis.del(KEYS.lease(call)));
        this.tidy(posted.then(() => queue.remove(call)));
      }
    };
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.timer);
    this.inbox.disconnect();
    await atMost(BEAT_MS, Promise.all(this.tidying));
    await atMost(BEAT_MS, Promise.all([...this.queues.values()].map((queue) => queue.close())));
    this.redis.disconnect();
  }

  private async join(model: string): Promise<Queue<Order>> {
    const { signal, warn } = this.options;
    const deadline = performance.now() + this.maxWaitMs;
    for (let polls = 0; !signal?.aborted; polls++) {
      const asked = this.redis.exists(KEYS.staffed(model)).catch((error) => this.refused(error));
      const found = (await atMost(LEASE_MS, asked)) ?? this.unreachable();
      if (found instanceof InputError) throw found;
      if (found) break;
      if (performance.now() > deadline) throw this.unstaffed(model);
      if (polls === 0) warn(`No worker runs ${model} yet. Waiting for up to ${this.maxWaitMs / 1000} s.`);
      await sleep(POLL_MS);
    }
    const options = { connection: this.redis, prefix: PREFIX, streams: { events: { maxLen: 100 } } };
    const queue = new this.bullmq.Queue<Order>(queueOf(model), options).on("error", () => {});
    this.queues.set(model, queue);
    return queue;
  }

  private async listen(): Promise<void> {
    while (!this.closed) {
      try {
        const [, text = ""] = (await this.inbox.blpop(KEYS.inbox(this.run), 0)) ?? [];
        const { call, outcome } = Answer.parse(JSON.parse(text));
        const pending = this.pending.get(call);
        if (pending) settle(pending, outcome);
      } catch {
        // The call whose answer this was falls silent, and is tried again.
        if (!this.closed) await sleep(POLL_MS);
      }
    }
  }

  /** Counts beats and not time, so that a pause of this process is not blamed on a worker. */
  private beat(): void {
    if (this.unansweredBeats++ === 0) {
      void Promise.all([...this.pending].map(([call, pending]) => this.check(call, pending))).then(() => {
        this.unansweredBeats = 0;
      });
    } else if (this.unansweredBeats * BEAT_MS >= this.maxWaitMs) {
      for (const { reject } of this.pending.values()) reject(this.unreachable());
    }
  }

  private async check(call: string, pending: Pending): Promise<void> {
    try {
      const [lease, staffed] = await Promise.all([
        this.redis.getex(KEYS.lease(call), "PX", LEASE_MS),
        this.redis.exists(KEYS.staffed(pending.model)),
      ]);
      if (lease === null) return pending.reject(new Outage(`Redis at ${this.server.shown} lost the call.`));
      pending.still = lease === pending.lease ? pending.still + 1 : 0;
      pending.lease = lease;
      if (lease !== UNTAKEN) {
        if (pending.still >= LOST_AFTER) pending.reject(new Outage("The worker that had the call is gone."));
      } else if (staffed) pending.staffedAt = performance.now();
      else if (performance.now() - pending.staffedAt > this.maxWaitMs) pending.reject(this.unstaffed(pending.model));
    } catch (error) {
      pending.reject(this.refused(error));
    }
  }

  private tidy(work: Promise<unknown>): void {
    // What is left expires, or is dropped by the next worker.
    const done: Promise<unknown> = work.catch(() => {}).then(() => this.tidying.delete(done));
    this.tidying.add(done);
  }

  private unstaffed(model: string): InputError {
    const start = `baton worker --queue ${shellWord(this.server.shown)} --model ${shellWord(model)}`;
    return new InputError(`No worker runs ${model}. Start one with: ${start}`);
  }

  private unreachable(): InputError {
    return new InputError(`Redis at ${this.server.shown} has stopped answering. Check that it is up.`);
  }

  private refused(error: unknown): InputError {
    const cause = causeOf(error, this.server);
    return new InputError(
      `Redis at ${this.server.shown} refused a command (${cause}). Check its version (6.2 or later), memory and permissions.`,
    );
  }
}
