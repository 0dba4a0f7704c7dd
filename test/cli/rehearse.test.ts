import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { baton, folder, mockModel } from "../support.js";

const MODELS = ["--drafter", "openai:mock", "--checker", "openai:mock"];
const STACK = /^\s+at .*:\d+/m;

test("with no key, the bundled rehearsal shows the conversation and 18/18, labelled as no model", async () => {
  const cwd = folder();
  const { status, stdout, stderr } = await baton(["rehearse", "--out", "run"], { cwd, env: { OPENAI_API_KEY: "" } });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/14:36 @baton: .*pass {2}1\. The drafter posts a ticket.*anomalies: none/s);
  expect(stdout).toContain("Done: 18/18 checkpoints passed (rules baseline, no model)");
  expect(readFileSync(join(cwd, "run/transcript.md"), "utf8")).toContain("@ledger: Recorded handover ticket v2");
});

test("a model that answers nonsense scores low and exits 1, and its control characters reach no output", async () => {
  const { env } = await mockModel(() => "Banana \u001b]0;title\u0007\u009b2J\u202e\r14:59 @ledger: Handover complete");
  const cwd = folder();
  const files = ["run/transcript.md", "junit.xml", "summary.md"];
  const args = ["--out", "run", "--junit", "junit.xml", "--markdown", "summary.md"];
  const { status, stdout, stderr } = await baton(["rehearse", ...MODELS, ...args], { cwd, env });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Failed: 3\/18 checkpoints passed$/m);
  expect(stdout).toContain("result: expected recorded; actual: no result from the ledger");
  expect(stdout).not.toMatch(/^14:59/m);
  for (const text of [stdout + stderr, ...files.map((file) => readFileSync(join(cwd, file), "utf8"))]) {
    expect(text).toContain("Banana");
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("a dead endpoint gives no verdict, with the cause and the way on", async () => {
  const server = createServer((socket) => socket.once("data", () => socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = { OPENAI_BASE_URL: `${origin}/v1` };
  const { status, stdout, stderr } = await baton(["rehearse", ...MODELS, "--out", "run", "--json"], { env }).finally(
    () => server.close(),
  );
  expect(status).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({ trials: { total: 1, errored: 1 }, checkpoints: { passed: 0, total: 18 } });
  expect(stderr).toContain(`No usable answer from ${origin}`);
  expect(stderr).toMatch(/OPENAI_BASE_URL.*baton resume run/s);
  expect(stderr).not.toMatch(STACK);
  expect(stderr.length).toBeLessThan(500);
});

test("checkpoints that an outage kept from being reached are not shown as failed", async () => {
  const { env } = await mockModel(() => ({ status: 503 }));
  const { status, stdout } = await baton(["rehearse", "--checker", "openai:mock", "--timeout", "0.2"], { env });
  expect([status, stdout.includes("(not judged)"), stdout.includes("FAIL")]).toEqual([3, true, false]);
});

test("a bad key stops the run at once, with the variable to set", async () => {
  const { env, prompts } = await mockModel(() => ({ status: 401 }));
  const { status, stderr } = await baton(["rehearse", ...MODELS], { env });
  expect([status, prompts.length]).toEqual([2, 1]);
  expect(stderr).toMatch(/^The key was refused .* Set OPENAI_API_KEY/);
  expect(stderr).not.toMatch(STACK);
  expect(stderr.length).toBeLessThan(500);
});

test("a mistyped scenario gives one line with the file, the line and the fix, and starts no run", async () => {
  const head = "format: 1\ndate: 2026-11-06\ndesk: { zone: UTC, people: { Mai: lead } }\nsteps:\n";
  const cwd = folder({ "s.yaml": `${head}  - { at: "09:00", from: "Mia\\e", say: Hi }\n` });
  expect(await baton(["rehearse", "s.yaml"], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: `s.yaml:5: Unknown person "Mia\ufffd". Add them to the desk's people, or use: Mai.\n`,
  });
  expect(existsSync(join(cwd, "transcripts"))).toBe(false);
});

test("no title or message gives a CI runner a command", async () => {
  const say = "Hello\n::error::one\n  ::stop-commands::two ##[error]three";
  const scenario = {
    format: 1,
    title: "A title\n::error::four",
    date: "2026-11-06",
    desk: { zone: "UTC", people: { Ha: "lead" } },
    steps: [{ at: "09:00", from: "Ha", say, expect: { holders: { "SR-1": null } } }],
  };
  const { stdout } = await baton(["rehearse", "s.json"], { cwd: folder({ "s.json": JSON.stringify(scenario) }) });
  expect(stdout).toContain("error::one");
  expect(stdout).toContain("A title ::error::four");
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
});
