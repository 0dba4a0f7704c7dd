import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Outage } from "../../agents/errors.js";
import { evaluate, rehearse, replay, resume } from "../../harness/index.js";
import { block, line, runOf, written } from "../engine/fixtures.js";
import { baton, mockModel, ROOT } from "../support.js";
import { drafts, TICKET } from "./fixtures.js";

const FAULT = [{ case: "SR-1", kind: "wrong-time" }];
const FOUND = "- SR-1 [wrong-time]: moved";
const story = (...reviews: object[][]) =>
  written([{ say: "SR-1 and SR-2" }, { draft: block(1, line("SR-1")) }, ...reviews.map((review) => ({ review }))]);

const repliesIn = (dir: string) =>
  readFileSync(join(dir, "record.jsonl"), "utf8")
    .split("\n")
    .slice(0, -1)
    .map((text) => JSON.parse(text).event)
    .filter(({ type }) => type === "reply");

const saying = (content: string) => ({ system: "Answer.", turns: [{ role: "user", content }] });
const echo = ({ turns }) => turns[0].content;
const detection = (...reviews: object[][]) => ({ ...runOf(story(...reviews)), tracks: ["detection"] });

test("the docs' three-way vote, killed with one call open, pays only for that call when it is resumed", async () => {
  const answers = [new Promise(() => {}), `${FOUND}\n- SR-2 [missing-case]: new`, "No findings", FOUND];
  const model = await mockModel((_, call) => answers[call - 1]);
  const { paths, out } = runOf(story(FAULT));
  const start = () => {
    const args = [join(ROOT, "docs/examples/vote.mjs"), "openai:mock", paths[0], out];
    const child = spawn(process.execPath, args, { env: { ...process.env, ...model.env } });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  };
  const killed = start();
  await vi.waitFor(() => expect(repliesIn(out)).toHaveLength(2), { timeout: 60_000 });
  killed.kill("SIGKILL");
  await once(killed, "close");

  expect(await once(start(), "close")).toEqual([0, null]);
  expect(model.prompts).toHaveLength(4);
  expect(
    repliesIn(out)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["1/first", "1/second", "1/third"]);
  const { metrics } = JSON.parse(readFileSync(join(out, "summary.json"), "utf8"));
  expect(metrics["detection.exact"]).toMatchObject({ hits: 1, of: 1 });
  expect(await baton(["replay", out])).toMatchObject({ status: 2, stderr: expect.stringContaining("checkerStrategy") });
});

test("a replay gives each call its own reply, though they finished in another order", async () => {
  const checkerStrategy = async (_, ask) =>
    (await Promise.all([ask("slow", saying(FOUND)), ask("quick", saying("No findings"))]))[0];
  const checker = async (request) => sleep(echo(request) === FOUND ? 30 : 0, echo(request));
  const { dir, metrics } = await evaluate({ ...detection(FAULT), checker, checkerStrategy });
  expect(repliesIn(dir).map(({ name }) => name)).toEqual(["1/quick", "1/slow"]);
  expect(metrics["detection.exact"].hits).toBe(1);
  expect(await replay(dir, { checkerStrategy })).toMatchObject({ metrics, replay: { differingRequests: 0 } });
});

test("the budget holds among calls made at once, and a resume needs the same program", async () => {
  const checkerStrategy = async (_, ask) =>
    (await Promise.all([..."abcde"].map((name) => ask(name, saying(FOUND)))))[0];
  const checker = vi.fn(echo);
  const { dir, status } = await evaluate({ ...detection(FAULT), checker, checkerStrategy, maxCalls: 3 });
  expect([status, checker.mock.calls.length, repliesIn(dir).length]).toEqual([3, 3, 3]);
  await expect(resume(dir, { checker, checkerStrategy: async () => FOUND })).rejects.toThrow("Start a new run");
  expect((await resume(dir, { checker, checkerStrategy, maxCalls: 9 })).status).toBe(0);
  expect(checker).toHaveBeenCalledTimes(5);
});

test("an outage that the program catches still leaves the trial errored", async () => {
  const checkerStrategy = (_, ask) => ask("only", saying("")).catch(() => "No findings");
  const checker = () => Promise.reject(new Outage("Down."));
  const { trials, metrics } = await evaluate({ ...detection([]), checker, checkerStrategy, timeout: 0.1 });
  expect([trials.errored, metrics]).toEqual([1, {}]);
});

test.each([
  [(_, ask) => Promise.all([ask("a", saying("")), ask("a", saying(""))]), 'asked "a" twice'],
  [async () => 7, "gave no answer"],
])("a faulty program stops the run with the cause: %#", async (checkerStrategy, cause) => {
  await expect(evaluate({ ...detection([]), checker: echo, checkerStrategy })).rejects.toThrow(cause);
});

test("a reply is reused by the later steps of a scenario, also after a resume, and by no other repeat", async () => {
  const checkerStrategy = (_, ask) => ask("same", saying(FOUND), { reuse: true });
  const checker = vi.fn(echo);
  const options = { checker, checkerStrategy };
  const { dir } = await evaluate({ ...detection(FAULT, FAULT), ...options, repeat: 2, concurrency: 1, maxCalls: 1 });
  const { roles, metrics } = await resume(dir, { ...options, maxCalls: 9 });
  expect([checker.mock.calls.length, roles.checker.spend.replies, metrics["detection.exact"].hits]).toEqual([2, 2, 4]);
  expect((await replay(dir, { checkerStrategy })).metrics).toEqual(metrics);
});

test("a program is told when it is mending, and so is the record", async () => {
  const drafterStrategy = ({ mending }, ask) =>
    ask(
      "ticket",
      saying(block(1, line("SR-1", mending?.refusal.includes("day") ? "call 16:00" : "call Monday 16:00"))),
    );
  const scenario = written([{ draft: block(1, line("SR-1")), expect: { result: "recorded" } }]);
  const { dir, status } = await rehearse({ ...runOf(scenario), drafter: echo, drafterStrategy });
  expect(status).toBe(0);
  expect(repliesIn(dir).map(({ name, mending }) => [name, mending])).toEqual([
    ["1/ticket", undefined],
    ["2/ticket", true],
  ]);
});

test("a strategy that never asks its model is not passed off as that model", async () => {
  const warningsWith = async (drafterStrategy) =>
    (await evaluate({ ...drafts(1), drafter: () => TICKET, drafterStrategy })).warnings;
  expect(await warningsWith(async () => TICKET)).toEqual([expect.stringContaining("model was never asked")]);
  expect(await warningsWith(({ question }, ask) => ask("whole", question))).toEqual([]);
});
