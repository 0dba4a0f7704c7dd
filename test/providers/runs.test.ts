import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { evaluate } from "../../harness/index.js";
import { noSqlite } from "../../harness/serve/store/store.js";
import { block, runOf, written } from "../engine/fixtures.js";
import { draftArgs, drafts, eventsOf, STEPS, TICKET } from "../runs/fixtures.js";
import { baton, mockModel } from "../support.js";
import { completion } from "./fixtures.js";

afterEach(() => vi.unstubAllEnvs());

async function runWith(answer: Awaited<ReturnType<Parameters<typeof mockModel>[0]>>, variables: object = {}) {
  const { env } = await mockModel(() => answer);
  const { args, out } = draftArgs(2);
  return { ...(await baton(args, { env: { ...env, ...variables } })), out };
}
const refusal = (message: string) => ({ status: 400, body: { error: { message } } });

test("an output cap that the server refuses stops the run with the server's words", async () => {
  const words = "max_tokens is too large: 8192. This model's maximum context length is 4096 tokens.";
  const { status, stderr, out } = await runWith(refusal(words));
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect([eventsOf(out, "stop")[0].why, eventsOf(out, "result")]).toEqual([expect.stringContaining(words), []]);
});

test("a filtered reply is one miss, and the record and the summary keep the server's words", async () => {
  const words = "Output blocked by content filtering policy";
  const { status, stdout, out } = await runWith(refusal(words));
  expect([status, stdout]).toEqual([0, expect.stringContaining(words)]);
  expect(eventsOf(out, "reply")[0].reply).toMatchObject({ stop: "refused", serverSaid: `HTTP 400 ${words}` });
  expect(eventsOf(out, "result").map(({ misses }) => misses)).toEqual([["refused"], ["refused"]]);
});

test("a right ticket in reasoning_content is a miss, whose cause is in the terminal and the report", async () => {
  const body = completion({ message: { content: null, reasoning_content: TICKET } });
  const { stdout, out } = await runWith({ status: 200, body });
  const warning = "2 replies of the drafter: The reply held only thinking";
  expect(stdout).toContain(warning);
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain(warning);
  expect(eventsOf(out, "result")[0].counts["extraction.exact"]).toEqual([0, 1]);
});

test("the summary warns of a prompt that was cut and of a reply that was altered", async () => {
  const key = "made-up-0123456789";
  const body = completion({ message: { content: key } }, { usage: { prompt_tokens: 20, completion_tokens: 5 } });
  const { stdout } = await runWith({ status: 200, body }, { OPENAI_API_KEY: key });
  expect(stdout).toContain("may have cut the prompt");
  expect(stdout).toContain("replaced with [redacted]");
});

test.each(["openai:mock", "a function"])("CACHE_KEY=2026-11-07 does not change the score of %s", async (name) => {
  const ticket = block(1, "SR-1 | promise: call 2026-11-07 09:00 | waiting: L2 | owner: ? | source: Ha 14:00");
  const { env } = await mockModel(() => ticket);
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  vi.stubEnv("CACHE_KEY", "2026-11-07");
  const run = await evaluate({
    ...runOf(written([STEPS[0], { draft: ticket }])),
    tracks: ["extraction"],
    drafter: name === "a function" ? () => ticket : name,
  });
  expect(run.metrics["extraction.exact"]).toMatchObject({ hits: 1, of: 1 });
});

test("a 429 from the drafter's server does not hold up the checker's", async () => {
  const stop = new AbortController();
  const drafter = await mockModel(() => ({ status: 429, headers: { "retry-after": "60" } }));
  const checker = await mockModel(async (_, call) => {
    await vi.waitFor(() => expect(drafter.prompts).toHaveLength(1), 60_000);
    if (call === 4) stop.abort();
    return "No findings";
  });
  vi.stubEnv("BATON_DRAFTER_BASE_URL", drafter.env.OPENAI_BASE_URL);
  vi.stubEnv("BATON_CHECKER_BASE_URL", checker.env.OPENAI_BASE_URL);
  await evaluate({
    ...runOf(written([...STEPS, ...Array(4).fill({ review: [] })])),
    tracks: ["extraction", "detection"],
    drafter: "openai:mock",
    checker: "openai:mock",
    concurrency: 2,
    timeout: 20,
    maxSeconds: 15,
    signal: stop.signal,
  });
  expect([drafter.prompts.length, checker.prompts.length]).toEqual([1, 4]);
});

test("a TypeError in a model function stops the run at once, and keeps its stack", async () => {
  const drafter = vi.fn(function faultyDrafter(): string {
    return JSON.parse("null").text;
  });
  const failure = { name: "TypeError", stack: expect.stringContaining("faultyDrafter") };
  await expect(evaluate({ ...drafts(3), drafter })).rejects.toMatchObject(failure);
  expect(drafter).toHaveBeenCalledOnce();
});

test("an unknown model ends the run with status 2, whatever its name says", async () => {
  const error = { code: "model_not_found", message: "The model `acme-safety-8b` does not exist" };
  const { env } = await mockModel(() => ({ status: 400, body: { error } }));
  const { status, stderr } = await baton(draftArgs(2, "--drafter", "openai:acme-safety-8b").args, { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining("was not found")]);
});

test.each([undefined, { prompt_tokens: 0, completion_tokens: 0 }])(
  "after a reply whose usage is %j, a resume makes no call until the cap on tokens is removed",
  async (usage) => {
    const { env, prompts } = await mockModel(() => ({
      status: 200,
      body: completion({ message: { content: TICKET } }, { usage }),
    }));
    const { args, out } = draftArgs(3, "--max-tokens", "5000", "--concurrency", "1");
    expect((await baton(args, { env })).status).toBe(3);
    const refused = await baton(["resume", out], { env });
    expect([refused.status, refused.stderr, prompts.length]).toEqual([
      2,
      expect.stringContaining("--max-tokens none"),
      1,
    ]);
    expect([(await baton(["resume", out, "--max-tokens", "none"], { env })).status, prompts.length]).toEqual([0, 3]);
  },
);

test("a blank reply's prompt tokens are counted, and the summary names the retry", async () => {
  const blank = completion({ message: { content: "" } }, { usage: { prompt_tokens: 900, completion_tokens: 0 } });
  const { env } = await mockModel((_, call) => (call === 1 ? { status: 200, body: blank } : TICKET), 1100);
  expect((await baton(draftArgs(1).args, { env })).stdout).toContain(
    "2 calls (1 failed, with retries); 2,000 tokens in",
  );
});

test.each([
  [{ input: 10, output: 0 }, 1 + 0.8 + 1.25, true],
  [{ input: 10, output: 0, cached: 5, cacheWrite: 10 }, 1 + 4 + 1, false],
])(
  "at the price %j, cached tokens cost %d, and the summary says if that is assumed",
  async (drafterPrice, cost, assumed) => {
    const usage = { input: 1_000_000, cached: 800_000, cacheWrite: 100_000, output: 0 };
    const run = await evaluate({ ...drafts(1), drafter: () => ({ text: TICKET, stop: "end", usage }), drafterPrice });
    expect(run.roles.drafter?.spend.cost).toBeCloseTo(cost);
    expect(run.warnings.join().includes("assumes the usual")).toBe(assumed);
  },
);

test.each([
  [
    ["--model", "openai:a"],
    ["openai:a", undefined, "openai:a", undefined],
  ],
  [
    ["--checker", "openai:b", "--model", "openai:a", "--strategy", "stepwise", "--drafter-strategy", "single"],
    ["openai:a", undefined, "openai:b", "stepwise"],
  ],
  [
    ["--model", "openai:a", "--strategy", "stepwise", "--checker", "rules"],
    ["openai:a", "stepwise", "rules", undefined],
  ],
])("%j sets both roles, and a role's own flag wins", async (flags, expected) => {
  const { roles } = JSON.parse((await baton(["rehearse", ...flags, "--max-calls", "0", "--json"])).stdout);
  expect([roles.drafter, roles.checker].flatMap(({ model, strategy }) => [model, strategy])).toEqual(expected);
});

test("on Node 20, the advice for a missing SQLite is a release that needs no compiler", () => {
  expect(noSqlite("20.20.2")).toMatch(/npm install .*better-sqlite3@12\.9\.0$/);
  expect(noSqlite("24.1.0")).not.toContain("12.9.0");
});
