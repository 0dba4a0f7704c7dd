import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { hashOf } from "../../harness/hash.js";
import { rehearse, replay } from "../../harness/index.js";
import type { RunEvent } from "../../harness/measure/record/events.js";
import { batonProcess, folder, mockModel } from "../support.js";
import { all, checker, corpus, drafter, failing, run } from "./runs.js";

const agents = { drafter: drafter((n) => n > 0), checker: checker(all, (n) => n === 1) };
const SAME = { differingRequests: 0, differences: [], changedMetrics: [] };

/** Makes the record what another release would have written. */
function rewrite(dir: string, edit: (events: RunEvent[]) => RunEvent[]): void {
  const file = join(dir, "record.jsonl");
  const lines = readFileSync(file, "utf8").trimEnd().split("\n");
  const events = edit(lines.map((line) => JSON.parse(line).event));
  writeFileSync(file, events.map((event, at) => `${JSON.stringify({ seq: at + 1, t: 0, event })}\n`).join(""));
}

function reword(dir: string, edit: (text: string) => string): void {
  rewrite(dir, (events) => {
    let json = JSON.stringify(
      events.map((event) => (event.type === "text" ? { ...event, text: edit(event.text) } : event)),
    );
    for (const event of events) if (event.type === "text") json = json.replaceAll(event.hash, hashOf(edit(event.text)));
    return JSON.parse(json);
  });
}

const stateOf = (dir: string) =>
  [".", ...readdirSync(dir, { recursive: true, encoding: "utf8" })].map((name) => [
    name,
    statSync(join(dir, name)).mtimeMs,
  ]);

test("a replay gives the same figures from a copy of the folder alone, and writes nothing", async () => {
  const scenarios = corpus(3);
  const {
    dir,
    elapsedMs: _,
    ...recorded
  } = await run(scenarios, { ...agents, repeat: 2, min: { "extraction.exact": 1 } });
  const copy = folder();
  cpSync(dir, copy, { recursive: true });
  for (const gone of [dir, scenarios]) rmSync(gone, { recursive: true });
  const before = stateOf(copy);
  expect(recorded).toMatchObject({ status: 1, metrics: { "extraction.exact": { hits: 4, of: 6 } } });
  expect(await replay(copy)).toEqual({ ...recorded, dir: copy, elapsedMs: expect.any(Number), replay: SAME });
  expect(stateOf(copy)).toEqual(before);
});

test("the bundled rehearsal replays to the same checkpoints", async () => {
  const { dir, checkpoints, checked } = await rehearse({ out: join(folder(), "run") });
  expect(await replay(dir)).toMatchObject({ checkpoints, checked, replay: SAME });
});

test("a replay needs no key, and calls no model even for a reply that is missing", async () => {
  const model = await mockModel(() => "No findings");
  vi.stubEnv("OPENAI_BASE_URL", model.env.OPENAI_BASE_URL);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { dir, metrics } = await run(corpus(2), { checker: "openai:mock" });
  const keyless = { OPENAI_API_KEY: undefined, OPENAI_BASE_URL: undefined };
  const { status, stdout } = await batonProcess(["replay", dir, "--json"], { env: keyless });
  expect([status, JSON.parse(stdout).metrics]).toEqual([0, metrics]);

  rewrite(dir, (events) =>
    events.toSpliced(
      events.findIndex(({ type }) => type === "reply"),
      1,
    ),
  );
  expect(await replay(dir)).toMatchObject({
    status: 3,
    trials: { errored: 1 },
    replay: { differences: [{ step: 4, why: "today's code asks the checker where the run did not" }] },
  });
  expect(model.prompts).toHaveLength(2);
});

test("where a request would differ, it says at which step and how, and still scores", async () => {
  const { dir, metrics } = await run(corpus(1), agents);
  reword(dir, (text) => text.replace("# Chat", "# Messages"));
  const why = 'line 1 of turn 1 was "# Messages" and would now be "# Chat"';
  expect(await replay(dir)).toMatchObject({
    status: 0,
    metrics,
    replay: {
      differingRequests: 2,
      differences: [
        { trial: expect.stringContaining("s0.json#extraction"), step: 2, why },
        { trial: expect.stringContaining("s0.json#detection"), step: 4, why },
      ],
      changedMetrics: [],
    },
  });
});

test("a difference at the end of a long line is shown", async () => {
  const drafterPrompt = join(folder({ "p.md": `${"🙂 word ".repeat(200)}first and last\n` }), "p.md");
  const { dir } = await run(corpus(1), { drafter: drafter(all), drafterPrompt });
  reword(dir, (text) => text.replace("first and last", "first"));
  expect((await replay(dir)).replay.differences[0]?.why).toMatch(
    /system text was .*first\\n.* now be .*first and last"/,
  );
});

test("replies are scored afresh, and a call that today's code leaves out is reported", async () => {
  const mending = drafter(all);
  const { dir, metrics } = await run(corpus(1), {
    drafter: (request, signal) => (request.turns.length === 1 ? "[BATON v1]\nbroken" : mending(request, signal)),
  });
  expect(metrics["extraction.first_try"]?.hits).toBe(0);
  rewrite(dir, (events) => {
    const [first, second] = events.filter((event) => event.type === "reply");
    Object.assign(first ?? {}, { reply: second?.reply });
    return events;
  });
  expect((await replay(dir)).replay).toMatchObject({
    changedMetrics: ["extraction.first_try"],
    differences: [{ step: 2, why: "the run asked the drafter where today's code does not" }],
  });
});

test("errored and unfinished trials stay as they were", async () => {
  const { dir, trials, metrics } = await run(corpus(4), {
    ...failing((n) => n === 0),
    tracks: ["ledger", "extraction"],
    maxCalls: 2,
    concurrency: 1,
  });
  expect(trials).toEqual({ total: 8, errored: 1, unfinished: 3 });
  const again = await replay(dir);
  expect([again.trials, again.metrics, again.replay, again.status]).toEqual([trials, metrics, SAME, 3]);
});

test("a pinned prompt that was edited is refused", async () => {
  const { dir } = await run(corpus(1), agents);
  writeFileSync(join(dir, "pins/checker.md"), "Other words.");
  await expect(replay(dir)).rejects.toThrow("has changed since the run pinned it");
});
