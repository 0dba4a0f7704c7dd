import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Outage } from "../../agents/errors.js";
import type { ModelReply, ModelRequest } from "../../agents/model.js";
import { evaluate, resume } from "../../harness/index.js";
import { Budget } from "../../harness/measure/engine/budget.js";
import { dryRun } from "../../harness/measure/run/dry-run.js";
import { pin } from "../../harness/measure/run/prepare.js";
import { block, line } from "../engine/fixtures.js";
import { baton, mockModel } from "../support.js";
import { draftArgs, drafts, eventsOf, PATIENTLY, TICKET } from "./fixtures.js";

const metered = (): ModelReply => ({ text: TICKET, stop: "end", usage: { input: 90, output: 10 } });

test.each([
  { cap: "maxCalls", limit: 10, flag: "--max-calls", unit: "calls", warnedAfter: 7 },
  { cap: "maxTokens", limit: 1000, flag: "--max-tokens", unit: "tokens", warnedAfter: 8 },
  // Ten times 0.1 adds up to just under 1.
  { cap: "maxCost", limit: 1, flag: "--max-cost", unit: "in cost", warnedAfter: 8 },
])("$flag warns once at 80%, stops at the cap, and holds until it is raised", async (given) => {
  const { cap, limit, flag, unit, warnedAfter } = given;
  const drafter = vi.fn(metered);
  const warnings: unknown[] = [];
  const onWarning = (message: string) => warnings.push([message, drafter.mock.calls.length]);
  const drafterPrice = { input: 1000, output: 1000 };
  const run = await evaluate({ ...drafts(12), drafter, drafterPrice, onWarning, [cap]: limit });
  expect(warnings).toEqual([[`80% of the budget of ${limit} ${unit} is spent.`, warnedAfter]]);
  expect(run).toMatchObject({ status: 3, trials: { unfinished: 2 }, outcome: { raise: flag } });
  expect(run.next).toBe(`resume(${JSON.stringify(run.dir)}, { drafter })`);
  expect([(await resume(run.dir, { drafter })).status, drafter.mock.calls.length]).toEqual([3, 10]);
  expect([(await resume(run.dir, { drafter, [cap]: limit * 2 })).status, drafter.mock.calls.length]).toEqual([0, 12]);
});

test("--max-calls counts retries and mending, across resumes and at any concurrency", async () => {
  let calls = 0;
  const drafter = ({ turns }: ModelRequest) => {
    if (++calls === 1) throw new Outage("Not now.");
    return turns.length === 1 ? block(1, line("SR-1", "call 25:00")) : TICKET;
  };
  const { dir } = await evaluate({ ...drafts(4), drafter, concurrency: 8, maxCalls: 0 });
  for (const maxCalls of [3, 3, 6, 8]) {
    expect([(await resume(dir, { drafter, maxCalls })).status, calls]).toEqual([3, maxCalls]);
  }
  const { status, roles, stopped } = await resume(dir, { drafter, maxCalls: 9 });
  expect([status, stopped, calls, roles.drafter?.spend]).toMatchObject([0, undefined, 9, { calls: 9, replies: 8 }]);
});

test("--max-seconds also ends a wait for the rate limit, and counts the time before a resume", async () => {
  const [drafter, onWarning] = [vi.fn(metered), vi.fn()];
  const run = await evaluate({ ...drafts(3), drafter, onWarning, rpm: 0.01, maxSeconds: 0.5 });
  expect(run).toMatchObject({ status: 3, outcome: { raise: "--max-seconds" } });
  expect(onWarning.mock.calls).toEqual([["80% of the budget of 0.5 seconds is spent."]]);
  const before = drafter.mock.calls.length;
  const again = await resume(run.dir, { drafter, rpm: 60_000, maxSeconds: 0.4 });
  expect([again.status, drafter.mock.calls.length]).toEqual([3, before]);
  expect((await resume(run.dir, { drafter, maxSeconds: 600 })).status).toBe(0);
});

test("a run whose last call ends after the time cap is done, not stopped", async () => {
  const drafter = () => sleep(2100, TICKET);
  expect(await evaluate({ ...drafts(1), drafter, maxSeconds: 2 })).toMatchObject({ status: 0, stopped: undefined });
});

test.each([
  { why: "at a cap", first: metered(), stopped: "The budget of 100 tokens is spent." },
  { why: "at a reply with no token counts", first: TICKET, stopped: "no token counts" },
])("$why, a call in flight finishes and is kept", async ({ first, stopped }) => {
  const drafter = vi.fn(async (): Promise<string | ModelReply> => sleep(500, metered()));
  drafter.mockImplementationOnce(async () => {
    await vi.waitUntil(() => drafter.mock.calls.length === 2, PATIENTLY);
    return first;
  });
  const run = await evaluate({ ...drafts(4), drafter, concurrency: 2, maxTokens: 100 });
  expect([run.status, run.stopped]).toEqual([3, expect.stringContaining(stopped)]);
  expect([drafter.mock.calls.length, eventsOf(run.dir, "reply").length]).toEqual([2, 2]);
});

test("a cut-off reply with no counts breaks a token cap, and a prompt that was turned away does not", async () => {
  const { roles, limits } = (await pin(["extraction"], { ...drafts(1), drafter: metered, maxTokens: 9 })).pins.manifest;
  const admitAfter = (stop: ModelReply["stop"]) => () => {
    const budget = new Budget(roles);
    const call = { trial: "t", call: 0, step: 0, request: { system: "", turns: [] }, ms: 0 };
    budget.add({ type: "reply", ...call, role: "drafter", reply: { text: "", stop } });
    budget.admit(limits, 0, () => {});
  };
  expect(admitAfter("cut_off")).toThrow("no token counts");
  expect(admitAfter("too_long")).not.toThrow();
});

test("a cap that could not hold is refused before anything is written, also in a dry run or a resume", async () => {
  const options = { ...drafts(1), drafter: "openai:mock", maxCost: 5 };
  await expect(evaluate(options)).rejects.toThrow("--max-cost needs prices");
  await expect(dryRun((await pin(["extraction"], options)).pins)).rejects.toThrow("--max-cost needs prices");
  await expect(evaluate({ ...options, drafter: "command:cat" })).rejects.toThrow("A command reports no tokens");
  expect(existsSync(options.out)).toBe(false);

  const { dir } = await evaluate({ ...drafts(1), drafter: metered, maxCalls: 0 });
  await expect(resume(dir, { drafter: metered, maxCost: 5 })).rejects.toThrow("--max-cost needs prices");
  expect((await resume(dir, { drafter: metered, maxCalls: 1 })).status).toBe(0);
});

test("--dry-run calls nothing, writes nothing, and foretells the calls and the size of their prompts", async () => {
  const { env, prompts } = await mockModel(() => TICKET);
  const { args, out } = draftArgs(3, "--json");
  const { status, stdout } = await baton([...args, "--dry-run"], { env });
  expect([status, prompts.length, existsSync(out)]).toEqual([0, 0, false]);
  const { calls, tokens } = JSON.parse(stdout);

  const sent: string[] = [];
  const drafter = ({ system, turns }: ModelRequest) => {
    sent.push(system + turns[0]?.content);
    return TICKET;
  };
  await evaluate({ ...drafts(3), drafter });
  expect(calls).toBe(sent.length);
  expect(Buffer.byteLength(sent.join("")) / tokens.input).toBeCloseTo(3.5, 1);
});
