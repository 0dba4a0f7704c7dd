import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import type { ModelRequest } from "../../agents/model.js";
import { evaluate, rehearse, replay, resume } from "../../harness/index.js";
import { lockRun } from "../../harness/measure/record/folder.js";
import { soak } from "../../scripts/kills.mjs";
import { block, line, runOf, written } from "../engine/fixtures.js";
import { CLI, folder, mockModel, startBaton } from "../support.js";
import { draftArgs, drafts, eventsOf, everythingIn, never, PATIENTLY, recordOf, STEPS, TICKET } from "./fixtures.js";

/** A loopback mock for runs in this process. */
async function useMock(answer: Parameters<typeof mockModel>[0]) {
  const mock = await mockModel(answer);
  vi.stubEnv("OPENAI_BASE_URL", mock.env.OPENAI_BASE_URL);
  onTestFinished(() => void vi.unstubAllEnvs());
  return mock;
}

test("a resume uses the pinned scenario and prompt, whatever has become of the files", async () => {
  const drafterPrompt = join(folder({ "p.md": "The first wording." }), "p.md");
  const drafter = vi.fn((_: ModelRequest) => TICKET);
  const options = drafts(2);
  await evaluate({ ...options, drafter, drafterPrompt, maxCalls: 1 });
  writeFileSync(drafterPrompt, "The second wording.");
  rmSync(options.paths[0], { recursive: true });
  const { status, metrics } = await resume(options.out, { drafter, maxCalls: 2 });
  expect([status, metrics["extraction.exact"]]).toMatchObject([0, { hits: 2, of: 2 }]);
  expect(drafter.mock.calls[1]?.[0]).toEqual(drafter.mock.calls[0]?.[0]);
  expect(drafter.mock.calls[1]?.[0].system).toContain("The first wording.");
});

test("a changed pin and another model are refused", async () => {
  const { dir } = await evaluate({ ...drafts(1), drafter: "openai:mock", maxCalls: 0 });
  await expect(resume(dir, { drafter: "openai:other" })).rejects.toThrow("This run's drafter is openai:mock");
  await expect(resume(dir, { drafter: () => TICKET })).rejects.toThrow("This run's drafter is openai:mock");
  writeFileSync(join(dir, "pins/drafter.md"), "Something else.");
  await expect(resume(dir)).rejects.toThrow(/drafter\.md: This is missing, or has changed/);
});

test("a resume fills in an errored trial and no other, and a finished run asks nothing", async () => {
  let calls = 0;
  const drafter = () => (++calls === 2 ? never() : TICKET);
  const first = await evaluate({ ...drafts(3), drafter, timeout: 0.1 });
  expect(first).toMatchObject({ status: 3, trials: { errored: 1 }, metrics: { "extraction.exact": { of: 2 } } });
  for (const _ of ["fills in", "has nothing to do"]) {
    const again = await resume(first.dir, { drafter });
    expect(again).toMatchObject({ status: 0, trials: { errored: 0 }, metrics: { "extraction.exact": { of: 3 } } });
    expect(calls).toBe(4);
  }
});

test("cut anywhere in a rehearsal with mending, the record is resumed with only the calls that it lacks", async () => {
  const asked: string[] = [];
  const model = ({ role, turns, scene }: ModelRequest) => {
    asked.push(`${role} v${scene.nextVersion} ${turns.length}`);
    if (role === "checker") return "No findings";
    return block(scene.nextVersion, line("SR-1", turns.length === 1 ? "call 25:00" : "call 16:00"));
  };
  const models = { drafter: model, checker: model };
  const steps = [...STEPS, { review: [] }, { draft: block(2, line("SR-1")), expect: { result: "recorded" } }];
  const { dir, metrics, checkpoints } = await rehearse({ ...runOf(written(steps)), ...models });
  const all = asked.splice(0);
  expect(all).toEqual(["drafter v1 1", "drafter v1 3", "checker v2 1", "drafter v2 1", "drafter v2 3"]);

  const lines = readFileSync(recordOf(dir), "utf8").split(/(?<=\n)/);
  for (const [at, torn] of lines.entries()) {
    const whole = lines.slice(0, at);
    // Half a line, or all but its end.
    writeFileSync(recordOf(dir), whole.join("") + torn.slice(0, at % 2 ? torn.length / 2 : -1));
    rmSync(join(dir, "summary.json"));
    expect(await resume(dir, models)).toMatchObject({ status: 0, metrics, checkpoints });
    expect(asked.splice(0)).toEqual(all.slice(whole.filter((each) => each.includes('"type":"reply"')).length));
    expect((await replay(dir)).replay).toMatchObject({ differingRequests: 0, changedMetrics: [] });
  }
});

test.each<[string, (line: string) => string]>([
  ["garbled", (each) => `${each.slice(0, 20)}\n`],
  ["missing", () => ""],
  ["changed", (each) => each.replace('"text":"', '"text":"Also: ')],
  ["blanked", (each) => `${"\0".repeat(each.length)}\n`],
])("a %s line is reported with its place, and the record is left as it is", async (_, damage) => {
  const drafter = vi.fn(() => TICKET);
  const { dir } = await evaluate({ ...drafts(2), drafter, maxCalls: 1 });
  const lines = readFileSync(recordOf(dir), "utf8").split(/(?<=\n)/);
  const at = lines.findIndex((each) => each.includes('"type":"text"'));
  const damaged = lines.with(at, damage(lines[at])).join("");
  writeFileSync(recordOf(dir), damaged);
  await expect(resume(dir, { drafter, maxCalls: 9 })).rejects.toThrow(`${recordOf(dir)}:${at + 1}: `);
  expect([readFileSync(recordOf(dir), "utf8"), drafter.mock.calls.length]).toEqual([damaged, 1]);
});

test("a run that has lost its record is not paid for a second time", async () => {
  const drafter = vi.fn(() => TICKET);
  const { dir } = await evaluate({ ...drafts(1), drafter });
  rmSync(recordOf(dir));
  await expect(resume(dir, { drafter })).rejects.toThrow("missing or empty, though the run has a summary");
  expect(drafter).toHaveBeenCalledOnce();
});

test("a second process cannot write a run, and Ctrl-C stops the first with the command that goes on", async () => {
  const { env, prompts } = await useMock((_, call) => (call === 2 ? never() : TICKET));
  const { args, out } = draftArgs(3, "--concurrency", "1");
  const { child, ended } = startBaton(args, { env });
  await vi.waitFor(() => expect(prompts).toHaveLength(2), PATIENTLY);
  await expect(resume(out)).rejects.toThrow(`Another process is writing ${out}`);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 3, stderr: expect.stringContaining(`baton resume ${out}\n`) });
  expect(readdirSync(out).filter((name) => name.endsWith(".lock"))).toEqual([]);
  expect([(await resume(out)).status, prompts.length]).toEqual([0, 4]);
});

test("one process cannot write a run twice, by any name, and a lock from another machine holds", () => {
  const [dir, link] = [folder(), join(folder(), "link")];
  symlinkSync(dir, link);
  const release = lockRun(dir);
  expect(() => lockRun(link)).toThrow("already writing");
  release();
  writeFileSync(join(dir, "writer-1@elsewhere.lock"), "");
  expect(() => lockRun(dir)).toThrow(`delete ${join(dir, "writer-1@elsewhere.lock")}`);
  expect(readdirSync(dir)).toEqual(["writer-1@elsewhere.lock"]);
});

test.runIf(process.platform === "linux")("a dead writer whose id is still in use blocks nobody", async () => {
  // The shell becomes a `sleep`, which never asks after the child that has ended.
  const parent = spawn("sh", ["-c", "sleep 0.2 & echo $!; exec sleep 60"]);
  onTestFinished(() => void parent.kill());
  const zombie = Number(await once(parent.stdout, "data"));
  await vi.waitFor(() => expect(readFileSync(`/proc/${zombie}/stat`, "utf8")).toContain(") Z "), PATIENTLY);
  const dir = folder({
    [`writer-${zombie}@${hostname()}.lock`]: "",
    [`writer-${parent.pid}@${hostname()}.lock`]: "a boot before this one\n",
  });
  lockRun(dir)();
  expect(readdirSync(dir)).toEqual([]);
});

test("a full disk is a clear error, and the run goes on once there is room", async () => {
  const { env, prompts } = await useMock(() => TICKET);
  const { args, out } = draftArgs(40, "--concurrency", "1");
  // A limit on the size of files cuts a write short, as a full disk does.
  const child = spawn("sh", ["-c", 'ulimit -f 48; exec "$@"', "sh", process.execPath, CLI, ...args], {
    env: { ...process.env, ...env },
  });
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`^The disk is full.*baton resume ${out}\n$`)]);
  expect(prompts.length).toBeGreaterThan(1);
  expect(await resume(out)).toMatchObject({ status: 0, metrics: { "extraction.exact": { hits: 40, of: 40 } } });
  expect(prompts.length).toBeLessThanOrEqual(41);
});

test("a key that a server echoes, in a reply or an error, is not in the folder", async () => {
  const key = "sk-made-up-for-this-test";
  await useMock((_, call) =>
    call === 1 ? `Your key is ${key}.\n${TICKET}` : { status: 401, body: { error: { message: `Bad key ${key}` } } },
  );
  vi.stubEnv("OPENAI_API_KEY", key);
  const options = drafts(2);
  await expect(evaluate({ ...options, drafter: "openai:mock" })).rejects.toThrow(
    /Bad key \[redacted\].*\n.*baton resume/,
  );
  expect(eventsOf(options.out, "reply")[0].reply.text).toContain("Your key is [redacted].");
  expect(everythingIn(options.out)).not.toContain(key);
});

test("after kill -9 at seeded points, a rehearsal and an evaluation end as unbroken ones do", async () => {
  const { kills, runs, repeated } = await soak({ kills: 3, seed: 1 });
  expect([kills, runs > 1, repeated > 0]).toEqual([3, true, true]);
});
