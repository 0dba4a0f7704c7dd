import timers from "node:timers/promises";
import PQueue from "p-queue";
import { InputError, Outage } from "../errors.js";
import type { Model, ModelReply, ModelRequest } from "../model.js";

/** `backoffMs` is the first wait. It doubles, and up to half is taken off at random. */
const RETRY = { attempts: 4, backoffMs: 500, maxRetryAfterMs: 60_000 };
type RetryPolicy = typeof RETRY;

/** After this many calls in a row have failed, calls get one attempt until one succeeds. */
const DOWN_AFTER = 5;
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface CallQueueOptions {
  concurrency: number;
  rpm?: number | undefined;
  /** For a whole call, from its first attempt to its last. */
  deadlineMs: number;
  /** Ends calls at once, in flight or not. */
  abort: AbortSignal;
  /** Ends calls that are not in flight. It must fire whenever `abort` does. */
  halt: AbortSignal;
  /** Whether a model is never called again after an `InputError`, such as a refused key. The default is true. */
  giveUpOnInputError?: boolean | undefined;
  retry?: RetryPolicy;
}

export interface Answered {
  reply: ModelReply;
  /** How long the attempt that answered took. */
  ms: number;
}

/** The calls to one server: one queue, one rate limit and one retry policy. */
export class CallQueue {
  private readonly queue: PQueue;
  private readonly retry: RetryPolicy;
  /** How to end each call, and whether it is in flight. */
  private readonly calls = new Set<{ end(reason: unknown): void; inFlight: boolean }>();
  /** Models that the user must mend, such as by a new key. They are not called again. */
  private readonly givenUp = new WeakMap<Model, InputError>();
  private failedInARow = 0;
  private slowDowns = 0;
  private pausedUntil = 0;
  private pauseTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: CallQueueOptions) {
    const { concurrency, rpm, abort, halt, retry = RETRY } = options;
    this.retry = retry;
    this.queue = new PQueue({ concurrency, ...(rpm ? { interval: 60_000 / rpm, intervalCap: 1, strict: true } : {}) });
    abort.addEventListener("abort", () => {
      for (const call of this.calls) call.end(abort.reason);
    });
    halt.addEventListener("abort", () => {
      for (const call of this.calls) if (!call.inFlight) call.end(halt.reason);
    });
  }

  /** `onAttempt` runs just before each attempt, and may throw to forbid it. `onOutage` is told of each that fails. */
  async call(
    model: Model,
    request: ModelRequest,
    onAttempt: () => void,
    onOutage?: (outage: Outage) => void,
  ): Promise<Answered> {
    const { concurrency, deadlineMs, halt, giveUpOnInputError = true } = this.options;
    const controller = new AbortController();
    const { signal } = controller;
    const call = { inFlight: false, end: (reason: unknown): void => controller.abort(reason) };
    let deadline: NodeJS.Timeout | undefined;
    let last = "";
    const expire = (): void =>
      call.end(new Outage(`No answer within ${deadlineMs / 1000} s. ${last || "Raise --timeout for a slow model."}`));

    const attempt = async (tries: number): Promise<Answered> => {
      halt.throwIfAborted();
      if (this.givenUp.has(model)) throw this.givenUp.get(model);
      call.inFlight = true;
      onAttempt();
      deadline ??= setTimeout(expire, Math.min(deadlineMs, MAX_TIMER_MS));
      const { slowDowns } = this;
      const start = performance.now();
      try {
        const reply = await model(request, signal);
        const ms = Math.round(performance.now() - start);
        // A call that began before the last 429 says nothing about the limit.
        if (slowDowns === this.slowDowns && this.queue.concurrency < concurrency) this.queue.concurrency += 1;
        return { reply, ms };
      } catch (error) {
        if (error instanceof Outage && !signal.aborted) onOutage?.(error);
        // This must happen before the slot is free, or the next call would start at once.
        if (error instanceof InputError && giveUpOnInputError) this.givenUp.set(model, error);
        if (error instanceof Outage && error.detail.rateLimited && !signal.aborted) {
          this.slowDown(this.waitAfter(error, tries));
        }
        throw error;
      }
    };

    this.calls.add(call);
    this.pauseTimer?.ref();
    try {
      for (let tries = 1; ; tries++) {
        halt.throwIfAborted();
        try {
          const answered = await this.queue.add(() => attempt(tries), { signal, priority: tries });
          this.failedInARow = 0;
          return answered;
        } catch (error) {
          call.inFlight = false;
          signal.throwIfAborted();
          if (!(error instanceof Outage) || tries >= this.retry.attempts) throw error;
          if (this.failedInARow >= DOWN_AFTER && !error.detail.rateLimited) throw error;
          last = error.message;
          halt.throwIfAborted();
          await timers.setTimeout(this.waitAfter(error, tries), undefined, { signal }).catch(() => {});
          signal.throwIfAborted();
        }
      }
    } catch (error) {
      if (error instanceof Outage) this.failedInARow++;
      throw error;
    } finally {
      clearTimeout(deadline);
      this.calls.delete(call);
      if (this.calls.size === 0) this.pauseTimer?.unref();
    }
  }

  private waitAfter({ detail }: Outage, tries: number): number {
    const backoff = this.retry.backoffMs * 2 ** (tries - 1) * (1 - Math.random() / 2);
    return Math.max(backoff, Math.min(detail.retryAfterMs ?? 0, this.retry.maxRetryAfterMs));
  }

  /** A rate limit holds for every call: all wait, then go on at half the concurrency, which each success raises by one. */
  private slowDown(waitMs: number): void {
    this.slowDowns++;
    if (!this.queue.isPaused) {
      this.queue.pause();
      this.queue.concurrency = Math.ceil(this.queue.concurrency / 2);
    }
    this.pausedUntil = Math.max(this.pausedUntil, performance.now() + waitMs);
    clearTimeout(this.pauseTimer);
    this.pauseTimer = setTimeout(() => this.queue.start(), this.pausedUntil - performance.now());
  }
}

/**
 * One local call already uses every core, so those of all the runs in a process take turns. They wait here, before
 * their run's queue, because a call's latency and its deadline start there.
 */
const line = new PQueue({ concurrency: 1 });

export const inTurn = <T>(call: () => Promise<T>): Promise<T> => line.add(call);
