import { expect, test } from "vitest";
import { block, line, runOf, written } from "../stage/fixtures.js";
import { baton, mockModel } from "../support.js";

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
  const { env } = await mockModel(() => block(1, line("SR-1077", "call 16:30")));
  const flags = ["--drafter", "openai:mock", "--drafter-price", "10,100", "--min", "extraction.exact=0.5"];
  const { status, stdout } = await baton(["eval", ...runOf(written(STEPS)).paths, ...flags], { env });
  expect(status).toBe(1);
  expect(stdout).toMatch(/extraction\.due +0% \[0–98\] +0\/1/);
  expect(stdout).toContain("SR-1077 due: expected 16:00, got 16:30");
  expect(stdout).toMatch(/openai:mock; 1 call; 100 tokens in \(0 cached\), 10 out; cost 0\.0020; latency p50/);
  expect(stdout).toContain("checker: rules (no model");
  expect(stdout).toContain("FAIL extraction.exact is 0; it must be at least 0.5");
});

test("a run with nothing to check exits 2", async () => {
  const { status, stderr } = await baton(["eval", ...runOf(written([{ say: "Hello" }])).paths]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Found nothing to check\..*\n$/)]);
});
