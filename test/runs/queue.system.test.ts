import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { ModelRequest } from "../../agents/model.js";
import { Dispatcher } from "../../agents/providers/queue.js";
import { KEYS, PREFIX, queueOf, serverOf, UNTAKEN } from "../../agents/providers/redis.js";
import { serve } from "../../agents/providers/worker.js";
import { evaluate, resume } from "../../harness/index.js";
import { story } from "../routines/fixtures.js";
import { baton, folder, mockModel, startBaton } from "../support.js";
import { draftArgs, drafts, eventsOf, everythingIn, never, PATIENTLY, TICKET } from "./fixtures.js";

const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) process.stderr.write("Skipping the queue's tests: install redis-server to run them.\n");

const PASSWORD = "made-up/redis@password";
const KEY = "sk-made-up-worker-key";
const drafter = "openai:mock";
const urlOf = (port: number, password = PASSWORD) => `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function startRedis(...more: string[]) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", PASSWORD, ...more];
  const child = spawn("redis-server", flags, { cwd: folder(), stdio: "ignore" });
  const redis = new Redis(urlOf(port), { maxRetriesPerRequest: null, retryStrategy: () => 20 }).on("error", () => {});
  onTestFinished(() => {
    redis.disconnect();
    child.kill("SIGKILL");
  });
  await redis.ping();
  const leftovers = async () => (await redis.keys("*")).filter((key) => /[0-9a-f]{8}-[0-9a-f]{4}-/.test(key));
  return { queue: urlOf(port), port, child, redis, leftovers };
}

/** A worker in this process. Only it has the mock's address. */
function startWorker(queue: string, env: Record<string, string>, concurrency = 4) {
  const [stop, log] = [new AbortController(), vi.fn()];
  const serving = { server: serverOf(queue, {}), models: [drafter], concurrency, stop: stop.signal, log };
  const ended = serve({ ...serving, env: { OPENAI_API_KEY: KEY, ...env } });
  const end = () => {
    stop.abort();
    return ended;
  };
  onTestFinished(end);
  return { end };
}

async function aRequest() {
  const model = vi.fn((_: ModelRequest) => TICKET);
  await evaluate({ ...drafts(1), drafter: model });
  return model.mock.calls[0][0];
}

test.each(["http://:hunter22@host", "redis://user:12/hunter22@host", "redis://:hunter22%@host", "hunter22"])(
  "%s is refused without being quoted",
  async (queue) => {
    const error = await evaluate({ ...drafts(1), drafter, queue }).catch((thrown) => thrown);
    expect(error.message).toMatch(/^--queue is not a Redis URL/);
    expect(error.message).not.toContain("hunter22");
  },
);

test("no Redis is an error before anything is written", async () => {
  const port = await freePort();
  const options = { ...drafts(1), drafter, queue: urlOf(port) };
  await expect(evaluate(options)).rejects.toThrow(
    `Cannot use Redis at redis://127.0.0.1:${port} (connect ECONNREFUSED`,
  );
  expect(existsSync(options.out)).toBe(false);
});

describe.skipIf(!hasRedis)("with a redis-server", () => {
  test("a killed worker's call is taken over: one reply, two calls counted, and the cap holds", async () => {
    const { queue, port } = await startRedis();
    const { env, prompts } = await mockModel((_, call) => (call === 1 ? never() : TICKET), 1000);
    const doomed = startBaton(["worker", "--queue", queue, "--model", drafter], { env });
    const { args, out } = draftArgs(3, "--queue", queue, "--max-calls", "3", "--concurrency", "1");
    const run = baton(args);
    await vi.waitFor(() => expect(prompts).toHaveLength(1), PATIENTLY);
    doomed.child.kill("SIGKILL");
    startWorker(queue, env);

    const { status, stdout, stderr } = await run;
    expect([status, prompts.length, eventsOf(out, "attempt").length]).toEqual([3, 3, 3]);
    expect(stderr).toContain(`baton resume ${out} --queue redis://127.0.0.1:${port} --max-calls N`);
    const { metrics, roles } = await resume(out, { queue, maxCalls: 4 });
    expect(metrics["extraction.exact"]).toMatchObject({ hits: 3, of: 3 });
    expect([roles.drafter?.spend, prompts.length]).toMatchObject([
      { calls: 4, replies: 3, tokens: { input: 3000 } },
      4,
    ]);
    expect(stdout + stderr + doomed.output.stderr + everythingIn(out)).not.toContain("made-up");
  });

  test("replies, misses, outages and bad keys keep their meaning, and neither key nor job stays in Redis", async () => {
    const { queue, redis, leftovers } = await startRedis();
    const failure = (status: number, message: string, headers = {}) => ({
      status,
      headers,
      body: { error: { message } },
    });
    const answers = [
      `Echo ${KEY}`,
      failure(400, "maximum context length"),
      failure(429, `Slow down, ${KEY}`, { "retry-after": "7" }),
      failure(401, `Bad key ${KEY}`),
    ];
    const { env } = await mockModel((_, call) => answers[call - 1], 1000);
    const seen: string[] = [];
    const monitor = (await redis.monitor()).on("monitor", (_, args) => seen.push(args.join(" ")));
    onTestFinished(() => monitor.disconnect());
    startWorker(queue, env);
    const dispatcher = await Dispatcher.open(serverOf(queue, {}), { timeoutMs: 60_000, warn: () => {} });
    onTestFinished(() => dispatcher.close());
    const [model, request] = [await dispatcher.model(drafter, {}), await aRequest()];
    const call = () => model(request, new AbortController().signal);

    expect(await call()).toMatchObject({ text: "Echo [redacted]", stop: "end", usage: { input: 1000, output: 10 } });
    expect(await call()).toMatchObject({ stop: "too_long" });
    await expect(call()).rejects.toMatchObject({ name: "Outage", detail: { rateLimited: true, retryAfterMs: 7000 } });
    await expect(call()).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining("key was refused"),
    });
    await vi.waitFor(() => expect(seen.join()).toContain("Bad key [redacted]"), PATIENTLY);
    expect(seen.join()).not.toContain(KEY);
    await vi.waitFor(async () => expect(await leftovers()).toEqual([]), PATIENTLY);
  });

  test("a worker runs only its own models, and a job only once and while its run wants it", async () => {
    const { queue, redis, leftovers } = await startRedis();
    const { env, prompts } = await mockModel(() => TICKET);
    startWorker(queue, env, 1);
    const mark = join(folder(), "ran");
    const [command, onWarning] = [`command:touch ${mark}`, vi.fn()];
    const options = { ...drafts(1), drafter: command, queue, timeout: 0.3, onWarning };
    await expect(evaluate(options)).rejects.toThrow(/^No worker runs command:touch .*baton worker --queue redis:..127/);
    expect([onWarning.mock.calls.length, existsSync(options.out)]).toEqual([1, false]);

    const jobs = new Queue(queueOf(drafter), { connection: redis, prefix: PREFIX });
    const order = { format: 1, run: randomUUID(), call: randomUUID(), settings: {}, request: await aRequest() };
    await redis.set(KEYS.lease(order.call), UNTAKEN);
    for (const data of ["nonsense", { ...order, call: randomUUID() }, { ...order, model: command }, order]) {
      await jobs.add(command, data, { removeOnComplete: true });
    }
    await vi.waitFor(async () => expect(await jobs.getJobCountByTypes("waiting", "active")).toBe(0), PATIENTLY);
    expect([prompts.length, await redis.llen(KEYS.inbox(order.run)), existsSync(mark)]).toEqual([1, 1, false]);
    expect(await leftovers()).toHaveLength(2);
    expect(await redis.pttl(KEYS.inbox(order.run))).toBeGreaterThan(0);
    await jobs.close();
  });

  test("an interrupted run takes back its jobs, and its call in flight is ended", async () => {
    const { queue, leftovers } = await startRedis();
    const { env, prompts } = await mockModel(never);
    startWorker(queue, env, 1);
    const interrupt = new AbortController();
    const run = evaluate({ ...drafts(3), drafter, queue, concurrency: 3, signal: interrupt.signal });
    await vi.waitFor(() => expect(prompts).toHaveLength(1), PATIENTLY);
    interrupt.abort();
    expect(await run).toMatchObject({ status: 3, stopped: "Interrupted." });
    await vi.waitFor(async () => expect(await leftovers()).toEqual([]), PATIENTLY);
    expect(prompts).toHaveLength(1);
  });

  test("a worker that is told to stop finishes its call, and the next call is told that no worker is left", async () => {
    const { queue, redis } = await startRedis();
    const { env } = await mockModel(() => {
      void worker.end();
      return TICKET;
    });
    const worker = startWorker(queue, env);
    await vi.waitFor(async () => expect(await redis.exists(KEYS.staffed(drafter))).toBe(1), PATIENTLY);
    const dispatcher = await Dispatcher.open(serverOf(queue, {}), { timeoutMs: 500, warn: () => {} });
    onTestFinished(() => dispatcher.close());
    const [model, request] = [await dispatcher.model(drafter, {}), await aRequest()];
    expect(await model(request, new AbortController().signal)).toMatchObject({ text: TICKET });
    await worker.end();
    // It would expire by itself, after a wait.
    await redis.del(KEYS.staffed(drafter));
    await expect(model(request, new AbortController().signal)).rejects.toThrow("No worker runs openai:mock");
  });

  test("a wrong password, and a Redis that dies under a call, are each a clear error", async () => {
    const { port, redis, child } = await startRedis();
    await expect(evaluate({ ...drafts(1), drafter, queue: urlOf(port, "wrong") })).rejects.toThrow(
      /WRONGPASS.*BATON_QUEUE_PASSWORD/,
    );
    await redis.set(KEYS.staffed(drafter), "");
    const server = serverOf(`redis://127.0.0.1:${port}`, { BATON_QUEUE_PASSWORD: PASSWORD });
    const dispatcher = await Dispatcher.open(server, { timeoutMs: 500, warn: () => {} });
    onTestFinished(() => dispatcher.close());
    const [model, request] = [await dispatcher.model(drafter, {}), await aRequest()];
    child.kill("SIGKILL");
    await expect(model(request, new AbortController().signal)).rejects.toThrow("has stopped answering");
  });
});

describe.skipIf(!hasRedis)("a queue", () => {
  test("that is left out of a resume does not send the chat to the vendor", async () => {
    const { queue } = await startRedis();
    startWorker(queue, (await mockModel(() => TICKET)).env);
    vi.stubEnv("OPENAI_BASE_URL", "");
    onTestFinished(() => void vi.unstubAllEnvs());
    const fetch = vi.fn();
    const { dir } = await evaluate({ ...drafts(2), drafter, queue, maxCalls: 1, fetch });
    await expect(resume(dir, { maxCalls: 2, fetch })).rejects.toThrow("Add --queue, or set OPENAI_BASE_URL");
    expect(fetch).not.toHaveBeenCalled();
    expect((await resume(dir, { maxCalls: 2, queue })).status).toBe(0);
  });

  test("in cluster mode is refused for that reason", async () => {
    const { queue } = await startRedis("--cluster-enabled", "yes", "--cluster-port", String(await freePort()));
    await expect(evaluate({ ...drafts(1), drafter, queue })).rejects.toThrow(/cluster mode.*needs a single server/);
  });

  test("carries every call of baton improve, and each is in a record", async () => {
    const { queue } = await startRedis();
    const { env, prompts } = await mockModel((prompt) =>
      prompt.includes("its mistakes") ? "Read it all." : "No findings",
    );
    const worker = startBaton(["worker", "--queue", queue, "--model", drafter], { env });
    await vi.waitFor(() => expect(worker.output.stderr).toContain("Serving"), PATIENTLY);
    const cwd = folder(Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`stories/${n}.yaml`, story(n)])));
    const args = ["improve", "stories", "--role", "checker", "--checker", drafter, "--queue", queue, "--out", "out"];
    const { status } = await baton(args, { cwd, env: { OPENAI_API_KEY: "", OPENAI_BASE_URL: "" } });
    const recorded = ["learning", "drafting", "without", "with"].flatMap((part) =>
      eventsOf(join(cwd, "out", part), "reply"),
    );
    expect([status, recorded.length]).toEqual([1, prompts.length]);
  });
});
