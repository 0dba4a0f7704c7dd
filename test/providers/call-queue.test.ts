import timers from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { InputError, Outage } from "../../agents/errors.js";
import type { Model, ModelReply } from "../../agents/model.js";
import type { CallQueue } from "../../agents/providers/call-queue.js";
import { queueOf, request } from "./fixtures.js";

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  // Fake timers leave this module alone.
  vi.spyOn(timers, "setTimeout").mockImplementation(
    (ms, _, { signal }) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, ms);
        signal.addEventListener("abort", () => reject(clearTimeout(timer)));
      }),
  );
  vi.spyOn(Math, "random").mockReturnValue(0);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const reply: ModelReply = { text: "Hello", stop: "end" };
const down = new Outage("Down");
const limited = (retryAfterMs?: number) => new Outage("Slow down", { rateLimited: true, retryAfterMs });
const stopped = new Error("Stopped");

/** A model that takes `ms` to give each outcome in turn, then repeats the last. It ignores its signal. */
function scripted(outcomes: (ModelReply | Error)[], ms = 0) {
  const starts: number[] = [];
  const signals: AbortSignal[] = [];
  const model: Model = async (_, signal) => {
    const outcome = outcomes[Math.min(starts.length, outcomes.length - 1)] ?? reply;
    starts.push(Date.now());
    signals.push(signal);
    if (ms) await new Promise((resolve) => ms < Infinity && setTimeout(resolve, ms));
    if (outcome instanceof Error) throw outcome;
    return outcome;
  };
  return { model, starts, signals };
}

/** Starts calls. Each ends as its text or its error. */
function start(queue: CallQueue, model: Model, count = 1, onAttempt = () => {}): Promise<unknown[]> {
  const one = () =>
    queue.call(model, request, onAttempt).then(
      ({ reply }) => reply.text,
      (error: unknown) => error,
    );
  return Promise.all(Array.from({ length: count }, one));
}

async function finish<T>(calls: Promise<T>): Promise<T> {
  await vi.runAllTimersAsync();
  return calls;
}

describe("retries", () => {
  test.each([
    [0, [0, 500, 1500, 3500]],
    [0.8, [0, 300, 900, 2100]],
  ])("are bounded, doubled and jittered (random = %d), and each is counted", async (random, expected) => {
    vi.mocked(Math.random).mockReturnValue(random);
    const { model, starts } = scripted([down]);
    const onAttempt = vi.fn();
    expect(await finish(start(queueOf(), model, 1, onAttempt))).toEqual([down]);
    expect(starts).toEqual(expected);
    expect(onAttempt).toHaveBeenCalledTimes(4);
  });

  test("the time reported is that of the attempt that answered", async () => {
    const { model } = scripted([down, reply], 70);
    expect(await finish(queueOf().call(model, request, () => {}))).toEqual({ reply, ms: 70 });
  });

  test.each([
    [0, 500],
    [9000, 9000],
    [86_400_000, 60_000],
  ])("a Retry-After of %i ms waits %i", async (retryAfterMs, waited) => {
    const { model, starts } = scripted([new Outage("Busy", { retryAfterMs }), reply]);
    await finish(start(queueOf(), model));
    expect(starts).toEqual([0, waited]);
  });

  test.each([{ text: "", stop: "refused" } as const, new TypeError("A bug")])("%o is not retried", async (outcome) => {
    const { model, starts } = scripted([outcome, reply]);
    expect(await finish(start(queueOf(), model))).toEqual([outcome instanceof Error ? outcome : ""]);
    expect(starts).toEqual([0]);
  });

  test("a bad key stops the calls queued for that model, and no others", async () => {
    const queue = queueOf({ concurrency: 1 });
    const badKey = new InputError("Bad key");
    const { model } = scripted([badKey, reply]);
    const onAttempt = vi.fn();
    const calls = Promise.all([start(queue, model, 3, onAttempt), start(queue, scripted([reply]).model)]);
    expect(await finish(calls)).toEqual([[badKey, badKey, badKey], ["Hello"]]);
    expect(onAttempt).toHaveBeenCalledOnce();
  });

  test("a provider that is down gets one attempt a call, until one succeeds", async () => {
    const queue = queueOf();
    const attemptsOf = async (...outcomes: (ModelReply | Error)[]) => {
      const { model, starts } = scripted(outcomes);
      await finish(start(queue, model));
      return starts.length;
    };
    for (let calls = 0; calls < 5; calls++) expect(await attemptsOf(down)).toBe(4);
    expect([await attemptsOf(down), await attemptsOf(reply), await attemptsOf(down)]).toEqual([1, 1, 4]);
  });

  test.each([0, 2])("onAttempt can forbid the attempt after %i", async (allowed) => {
    const { model, starts } = scripted([down]);
    const onAttempt = () => {
      if (starts.length === allowed) throw stopped;
    };
    expect(await finish(start(queueOf(), model, 1, onAttempt))).toEqual([stopped]);
    expect(starts).toHaveLength(allowed);
  });

  test("a queue that is told not to give up calls the model again after a bad key", async () => {
    const badKey = new InputError("Bad key");
    const queue = queueOf({ concurrency: 1, giveUpOnInputError: false });
    expect(await finish(start(queue, scripted([badKey, reply]).model, 2))).toEqual([badKey, "Hello"]);
  });
});

describe("the deadline", () => {
  test("covers the whole call, and names the last failure", async () => {
    const { model, starts } = scripted([down], 400);
    expect(await finish(start(queueOf({ deadlineMs: 2000 }), model))).toEqual([
      new Outage("No answer within 2 s. Down"),
    ]);
    expect(starts).toEqual([0, 900]);
    expect(Date.now()).toBe(2000);
  });

  test("frees the slot of a hung call, and does not run while a call waits for its first turn", async () => {
    const queue = queueOf({ concurrency: 1, deadlineMs: 1000 });
    const hung = scripted([reply], Infinity);
    const calls = Promise.all([start(queue, hung.model), start(queue, scripted([reply], 900).model)]);
    expect(await finish(calls)).toEqual([[expect.any(Outage)], ["Hello"]]);
    expect(hung.signals[0]?.aborted).toBe(true);
  });

  test("may be longer than a timer can hold", async () => {
    expect(await finish(start(queueOf({ deadlineMs: 2 ** 32 }), scripted([reply], 50).model))).toEqual(["Hello"]);
  });
});

describe("stopping", () => {
  test("halt lets a call in flight finish, and ends those that wait, retry or come later", async () => {
    const halt = new AbortController();
    const queue = queueOf({ concurrency: 1, halt: halt.signal });
    const failing = scripted([down]);
    const slow = scripted([reply], 300);
    const calls = Promise.all([start(queue, failing.model), start(queue, slow.model, 2)]);
    await vi.advanceTimersByTimeAsync(100);
    halt.abort(stopped);
    expect(await finish(calls)).toEqual([[stopped], ["Hello", stopped]]);
    expect(await start(queue, slow.model)).toEqual([stopped]);
    expect([failing.starts, slow.starts, Date.now()]).toEqual([[0], [0], 300]);
  });

  test("the last attempt that a budget allows goes ahead, and is not retried", async () => {
    const halt = new AbortController();
    const { model, starts, signals } = scripted([down], 10);
    const calls = start(queueOf({ halt: halt.signal }), model, 2, () => halt.abort(stopped));
    expect(await finish(calls)).toEqual([stopped, stopped]);
    expect([starts, signals[0]?.aborted]).toEqual([[0], false]);
  });

  test("abort ends calls in flight too, and leaves no timer", async () => {
    const abort = new AbortController();
    const queue = queueOf({ rpm: 1, abort: abort.signal, halt: abort.signal });
    const { model, signals } = scripted([reply], Infinity);
    const calls = start(queue, model, 3);
    abort.abort(stopped);
    expect(await calls).toEqual([stopped, stopped, stopped]);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
    await vi.advanceTimersByTimeAsync(0);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("finished calls leave no timer", async () => {
    const calls = start(queueOf({ rpm: 60 }), scripted([down, reply]).model);
    await vi.advanceTimersByTimeAsync(1000);
    expect([await calls, vi.getTimerCount()]).toEqual([["Hello"], 0]);
  });

  test("a pause keeps the process alive only while a call waits on it", async () => {
    const timers = vi.spyOn(globalThis, "setTimeout");
    const queue = queueOf({ retry: { attempts: 1, backoffMs: 0, maxRetryAfterMs: 60_000 } });
    const { model } = scripted([limited(9000), reply]);
    await start(queue, model);
    const pause: NodeJS.Timeout = timers.mock.results.at(-1)?.value;
    expect([vi.getTimerCount(), pause.hasRef()]).toEqual([1, false]);
    const next = start(queue, model);
    expect(pause.hasRef()).toBe(true);
    expect(await finish(next)).toEqual(["Hello"]);
  });

  test("a 429 that comes after its call has ended starts no pause", async () => {
    const calls = start(queueOf({ deadlineMs: 100 }), scripted([limited(9000)], 200).model);
    await vi.advanceTimersByTimeAsync(200);
    expect([await calls, vi.getTimerCount()]).toEqual([[expect.any(Outage)], 0]);
  });
});

describe("the rate", () => {
  test("no more calls fly than the concurrency allows", async () => {
    const { model, starts } = scripted([reply], 100);
    await finish(start(queueOf({ concurrency: 2 }), model, 5));
    expect(starts).toEqual([0, 0, 100, 100, 200]);
  });

  test("rpm spaces attempts evenly, retries too", async () => {
    const { model, starts } = scripted([down, reply]);
    await finish(start(queueOf({ rpm: 30 }), model, 3));
    expect(starts).toEqual([0, 2000, 4000, 6000]);
  });

  test.each([
    ["one 429", [limited(5000), reply], 13],
    ["a burst of 429s", [limited(5000), limited(1000), limited(1000), limited(1000), reply], 16],
  ])("after %s all calls wait, go on at half the width, then widen", async (_, outcomes, attempts) => {
    const { model, starts } = scripted(outcomes, 100);
    expect(await finish(start(queueOf(), model, 12))).toEqual(Array(12).fill("Hello"));
    expect(starts.slice(0, 11)).toEqual([0, 0, 0, 0, 5100, 5100, 5200, 5200, 5200, 5200, 5300]);
    expect(starts).toHaveLength(attempts);
  });

  test("the pause grows when a retry meets another 429", async () => {
    const queue = queueOf({ concurrency: 1 });
    const calls = start(queue, scripted([limited(), limited(), reply], 100).model);
    await vi.advanceTimersByTimeAsync(650);
    const next = scripted([reply]);
    await finish(Promise.all([calls, start(queue, next.model)]));
    expect(next.starts).toEqual([1700]);
  });
});
