import PQueue from "p-queue";
import { InputError, type Model, type ModelReply, type ModelRequest, Outage } from "../model.js";

export interface RetryPolicy {
  attempts: number;
  /** The first wait. It doubles, and up to half is taken off at random. */
  backoffMs: number;
  maxRetryAfterMs: number;
}

const RETRY: RetryPolicy = { attempts: 4, backoffMs: 500, maxRetryAfterMs: 60_000 };

/** After this many calls in a row have failed, calls get one attempt until one succeeds. */
const DOWN_AFTER = 5;
const MAX_ERROR_LENGTH = 400;
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface LaneOptions {
  concurrency: number;
  rpm?: number | undefined;
  /** For a whole call, from its first attempt to its last. */
  deadlineMs: number;
  /** Ends calls at once, in flight or not. */
  abort: AbortSignal;
  /** Ends calls that are not in flight. It must fire whenever `abort` does. */
  halt: AbortSignal;
  redact(text: string): string;
  retry?: RetryPolicy;
}

export interface Answered {
  reply: ModelReply;
  /** Of the attempt that answered. */
  ms: number;
}

/** Ends early when the signal fires. */
function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal.addEventListener("abort", wake);
  });
}

/** One short line that is safe to print. It keeps both ends, because a program's last words tend to be the cause. */
function brief(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (line.length <= MAX_ERROR_LENGTH) return line;
  return `${line.slice(0, MAX_ERROR_LENGTH - 153)} … ${line.slice(-150)}`;
}

/** The calls to one provider: one queue, one rate limit and one retry policy. */
export class Lane {
  private readonly queue: PQueue;
  private readonly retry: RetryPolicy;
  /** How to end each call, and whether it is in flight. */
  private readonly calls = new Set<{ end(reason: unknown): void; flying: boolean }>();
  /** Models that the user must mend, such as by a new key. They are not called again. */
  private readonly broken = new WeakMap<Model, InputError>();
  private failedInARow = 0;
  private slowDowns = 0;
  private pausedUntil = 0;
  private wake: NodeJS.Timeout | undefined;

  constructor(private readonly options: LaneOptions) {
    const { concurrency, rpm, abort, halt, retry = RETRY } = options;
    this.retry = retry;
    this.queue = new PQueue({ concurrency, ...(rpm ? { interval: 60_000 / rpm, intervalCap: 1, strict: true } : {}) });
    abort.addEventListener("abort", () => {
      for (const call of this.calls) call.end(abort.reason);
    });
    halt.addEventListener("abort", () => {
      for (const call of this.calls) if (!call.flying) call.end(halt.reason);
    });
  }

  /** `onAttempt` runs just before each attempt, and may throw to forbid it. */
  async call(model: Model, request: ModelRequest, onAttempt: () => void): Promise<Answered> {
    const { concurrency, deadlineMs, halt, redact } = this.options;
    const controller = new AbortController();
    const { signal } = controller;
    const call = { flying: false, end: (reason: unknown): void => controller.abort(reason) };
    let deadline: NodeJS.Timeout | undefined;
    let last = "";
    const expire = (): void =>
      call.end(new Outage(`No answer within ${deadlineMs / 1000} s. ${last || "Raise --timeout for a slow model."}`));

    const attempt = async (tries: number): Promise<Answered> => {
      halt.throwIfAborted();
      if (this.broken.has(model)) throw this.broken.get(model);
      call.flying = true;
      onAttempt();
      deadline ??= setTimeout(expire, Math.min(deadlineMs, MAX_TIMER_MS));
      const { slowDowns } = this;
      const start = performance.now();
      try {
        const reply = await model(request, signal);
        const ms = Math.round(performance.now() - start);
        // A call that began before the last 429 says nothing about the limit.
        if (slowDowns === this.slowDowns && this.queue.concurrency < concurrency) this.queue.concurrency += 1;
        return { reply: { ...reply, text: redact(reply.text) }, ms };
      } catch (error) {
        // Before the slot is free, or the next call would start at once.
        if (error instanceof InputError) this.broken.set(model, error);
        if (error instanceof Outage && error.detail.rateLimited && !signal.aborted) {
          this.slowDown(this.waitAfter(error, tries));
        }
        throw error;
      }
    };

    this.calls.add(call);
    this.wake?.ref();
    try {
      for (let tries = 1; ; tries++) {
        halt.throwIfAborted();
        try {
          const answered = await this.queue.add(() => attempt(tries), { signal, priority: tries });
          this.failedInARow = 0;
          return answered;
        } catch (error) {
          call.flying = false;
          signal.throwIfAborted();
          if (!(error instanceof Outage) || tries >= this.retry.attempts) throw error;
          if (this.failedInARow >= DOWN_AFTER && !error.detail.rateLimited) throw error;
          last = error.message;
          halt.throwIfAborted();
          await sleep(this.waitAfter(error, tries), signal);
          signal.throwIfAborted();
        }
      }
    } catch (error) {
      if (error instanceof Outage) this.failedInARow++;
      if (!(error instanceof Outage || error instanceof InputError)) throw error;
      const message = brief(redact(error.message));
      if (message === error.message) throw error;
      throw error instanceof Outage ? new Outage(message) : new InputError(message);
    } finally {
      clearTimeout(deadline);
      this.calls.delete(call);
      if (this.calls.size === 0) this.wake?.unref();
    }
  }

  private waitAfter({ detail }: Outage, tries: number): number {
    const backoff = this.retry.backoffMs * 2 ** (tries - 1) * (1 - Math.random() / 2);
    return Math.max(backoff, Math.min(detail.retryAfterMs ?? 0, this.retry.maxRetryAfterMs));
  }

  /** A rate limit holds for every call: all wait, then go on at half the width, which each success widens again. */
  private slowDown(waitMs: number): void {
    this.slowDowns++;
    if (!this.queue.isPaused) {
      this.queue.pause();
      this.queue.concurrency = Math.ceil(this.queue.concurrency / 2);
    }
    this.pausedUntil = Math.max(this.pausedUntil, performance.now() + waitMs);
    clearTimeout(this.wake);
    this.wake = setTimeout(() => this.queue.start(), this.pausedUntil - performance.now());
  }
}
