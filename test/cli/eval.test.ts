import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { evaluate } from "../../harness/index.js";
import { block, line, runOf, written } from "../engine/fixtures.js";
import { baton, folder, mockModel, ROOT } from "../support.js";

const STEPS = [
  { say: "SR-1077 waits on L2, call at 16:00." },
  { draft: block(1, line("SR-1077")), expect: { result: "recorded" } },
  { say: "SR-1077 wants a text instead." },
  { review: [{ case: "SR-1077", kind: "wrong-channel" }] },
];

test("--json prints one object, --tag and --track select, and a low rate alone exits 0", async () => {
  const { env, prompts } = await mockModel(() => "No findings");
  const { paths, out } = runOf(written(STEPS, { tags: ["mine"] }), written(STEPS.slice(1)));
  const flags = ["--tag", "mine", "--track", "detection", "--track", "ledger", "--checker", "openai:mock", "--json"];
  const { status, stdout } = await baton(["eval", ...paths, "--out", out, ...flags], { env });
  expect([status, prompts.length]).toEqual([0, 1]);
  expect(JSON.parse(stdout)).toMatchObject({
    format: 1,
    run: expect.any(String),
    dir: out,
    trials: { total: 2, errored: 0 },
    checkpoints: { passed: 1, total: 1 },
    metrics: { "detection.flagged.wrong-channel": { hits: 0, of: 1, rate: 0, low: 0, high: expect.closeTo(0.975) } },
  });
  expect(stdout).not.toContain("extraction.");
});

test("the table gives rates, the worst misses and the spend, and a missed threshold exits 1", async () => {
  const { env } = await mockModel(() => block(1, line("SR-1077", "call 16:30")), 1000);
  const flags = ["--drafter", "openai:mock", "--drafter-price", "1,100", "--min", "extraction.exact=0.5"];
  const { status, stdout } = await baton(["eval", ...runOf(written(STEPS)).paths, ...flags], { env });
  expect(status).toBe(1);
  expect(stdout).toMatch(/extraction\.due +0% \[0–98\] +0\/1/);
  expect(stdout).toContain("SR-1077 due: expected 16:00, got 16:30");
  expect(stdout).toMatch(/openai:mock; 1 call; 1,000 tokens in \(0 cached\), 10 out; cost 0\.0020; latency p50/);
  expect(stdout).toContain("checker: rules (no model");
  expect(stdout).toContain("FAIL extraction.exact is 0; it must be at least 0.5");
});

test("a run with nothing to check exits 2", async () => {
  const { status, stderr } = await baton(["eval", ...runOf(written([{ say: "Hello" }])).paths]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Found nothing to check\..*\n$/)]);
});

test("one agent's prompt, given to the other, gets a warning", async () => {
  const prompt = join(ROOT, "agents/prompts/drafter.text.md");
  const warnings = async (role: string) => {
    const flags = [`--${role}`, "openai:mock", `--${role}-prompt`, prompt, "--dry-run"];
    return (await baton(["eval", ...runOf(written(STEPS)).paths, ...flags])).stderr;
  };
  expect(await warnings("checker")).toContain('says "You are @baton". Check that it is the right file.');
  expect(await warnings("drafter")).toBe("");
});

test("the library sends calls with the fetch that it is given, and neither it nor the command line uses the global one", async () => {
  const { env, prompts } = await mockModel(() => "No findings");
  const options = () => ({ ...runOf(written(STEPS)), tracks: ["detection" as const], checker: "openai:mock" });
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  const [own, global] = [vi.fn(fetch), vi.spyOn(globalThis, "fetch")];
  onTestFinished(() => void [global.mockRestore(), vi.unstubAllEnvs()]);
  await evaluate(options());
  await evaluate({ ...options(), fetch: own });
  expect([global.mock.calls.length, own.mock.calls.length]).toEqual([0, 1]);

  const NODE_OPTIONS = "--import=data:text/javascript,globalThis.fetch=()=>process.exit(9)";
  const { status } = await baton(["eval", ...options().paths, "--checker", "openai:mock"], {
    env: { ...env, NODE_OPTIONS },
  });
  expect([status, prompts.length]).toEqual([0, 3]);
});

test("a chat that nobody has labelled is said to be in no figure, beside others and alone", async () => {
  const cwd = folder({ "chat.txt": "[13:40] Nora: OR-1 waits on the depot. I promised a call at 16:00." });
  await baton(["init"], { cwd });
  await baton(["import", "chat.txt", "--zone", "UTC", "--date", "2027-01-15", "--out", "scenarios/mine.yaml"], { cwd });
  const [beside, alone] = [await baton(["eval"], { cwd }), await baton(["eval", "scenarios/mine.yaml"], { cwd })];
  for (const text of [beside.stdout, alone.stderr]) expect(text).toMatch(/Skipped 1 unconfirmed label.*baton label/);
  expect(readFileSync(join(cwd, ".gitignore"), "utf8")).toContain("transcripts/");
});
