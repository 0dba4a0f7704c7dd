import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { evaluate, resume } from "../../harness/index.js";
import { improve } from "../../harness/measure/improve/improve.js";
import { baton, folder, mockModel } from "../support.js";
import { corpus, reviewOf, run } from "./runs.js";

/** The project that `init` writes, with a mock for a model and a baseline recorded. */
async function project() {
  const { env, prompts } = await mockModel((prompt) =>
    prompt.startsWith("You are @checker") ? "No findings" : "[BATON v9]\nnone",
  );
  const cwd = folder();
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(cwd, file), change(readFileSync(join(cwd, file), "utf8")));
  const command = async (...args: string[]) => {
    const before = prompts.length;
    return { ...(await baton(args, { cwd, env })), asked: prompts.slice(before) };
  };
  await command("init");
  edit("baton.yaml", (text) =>
    text.replaceAll("model: rules", 'model: "openai:m"').replace("# baseline:", "baseline:"),
  );
  const { asked: held } = await command("eval", "--out", "baseline");
  return { cwd, edit, command, held, env };
}

test("five edits of the drafter's prompt make no call that the baseline holds, and no edit makes them all", async () => {
  const { cwd, edit, command, held } = await project();
  expect((await command("eval")).asked).toHaveLength(held.length);
  for (const n of [1, 2, 3, 4, 5]) {
    edit("prompts/drafter.md", (text) => `${text}Hint ${n}.\n`);
    const { asked, stdout } = await command("eval");
    expect([asked.length, asked.filter((prompt) => held.includes(prompt))]).toEqual([10, []]);
    expect(stdout).toMatch(new RegExp(`^\\s*Verdict: .*${held.length - 10} unchanged requests.*\\+Hint ${n}`, "s"));
  }
  expect((await command("eval", "--fresh")).asked).toHaveLength(held.length);
  const ignored = readFileSync(join(cwd, "baseline/.gitignore"), "utf8");
  const kept = readdirSync(join(cwd, "baseline"), { recursive: true, encoding: "utf8" }).filter(
    (name) => !ignored.includes(name),
  );
  expect(kept.reduce((sum, name) => sum + statSync(join(cwd, "baseline", name)).size, 0)).toBeLessThan(500_000);
});

test("no reply is reused through another route, or after a change to an agent that is not asked", async () => {
  const { edit, command, env } = await project();
  const drafts = async (...args: string[]) => (await command("eval", "--track", "extraction", ...args)).asked.length;
  edit("prompts/checker.md", (text) => `${text}Hint.\n`);
  expect(await drafts()).toBe(10);

  const drafterCalls = async () => (await command("eval")).asked.filter((each) => each.startsWith("You are @baton"));
  env.OPENAI_CUSTOM_HEADERS = "X-Api-Key: another-key-1234";
  expect(await drafterCalls()).toHaveLength(0);
  env.OPENAI_CUSTOM_HEADERS = "X-Route: other";
  expect(await drafterCalls()).toHaveLength(10);
  Object.assign(env, { OPENAI_CUSTOM_HEADERS: "", OPENAI_BASE_URL: `${env.OPENAI_BASE_URL}?deployment=other` });
  expect(await drafterCalls()).toHaveLength(10);
});

test("a resume on another server is warned of, and its replies are not reused as the first server's", async () => {
  const { edit, command, env } = await project();
  const [url, args] = [env.OPENAI_BASE_URL, ["eval", "--track", "extraction", "--track", "detection"]];
  await command(...args, "--no-baseline", "--max-calls", "0", "--out", "moved");
  env.OPENAI_BASE_URL = `${url}?deployment=other`;
  const { stderr, stdout } = await command("resume", "moved", "--max-calls", "999", "--json");
  expect(stderr).toContain("The drafter's server is not the one");
  expect(JSON.parse(stdout).warnings).toContainEqual(
    expect.stringMatching(/10 replies of the drafter.*another server/),
  );
  env.OPENAI_BASE_URL = url;
  edit("prompts/checker.md", (text) => `${text}Hint.\n`);
  const { asked } = await command(...args, "--baseline", "moved");
  expect(asked.filter((each) => each.startsWith("You are @baton"))).toHaveLength(10);
});

test("a resume whose server is no longer named sends nothing to the vendor", async () => {
  const { command, cwd } = await project();
  await command("eval", "--no-baseline", "--max-calls", "0", "--out", "local");
  vi.stubEnv("OPENAI_BASE_URL", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const fetch = vi.fn();
  await expect(resume(join(cwd, "local"), { maxCalls: 999, fetch })).rejects.toThrow(
    /not the one.*Set OPENAI_BASE_URL/,
  );
  expect(fetch).not.toHaveBeenCalled();
});

test("nor does an improvement that is resumed to draft its lesson", async () => {
  const { command, cwd } = await project();
  const { asked } = await command("improve", "--role", "drafter", "--out", "whole");
  const calls = asked.findIndex((prompt) => prompt.startsWith("You improve"));
  await command("improve", "--role", "drafter", "--max-calls", String(calls), "--out", "part");
  vi.stubEnv("OPENAI_BASE_URL", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const fetch = vi.fn();
  await expect(improve(join(cwd, "part"), { maxCalls: 999, fetch })).rejects.toThrow("Set OPENAI_BASE_URL");
  expect(fetch).not.toHaveBeenCalled();
});

test("the price in baton.yaml is its model's alone", async () => {
  const { edit, command } = await project();
  edit("baton.yaml", (text) => text.replace('model: "openai:m"', 'model: "openai:m", price: { input: 1, output: 1 }'));
  const costOf = async (model: string) => {
    const { stdout } = await command("eval", "--track", "extraction", "--no-baseline", "--model", model, "--json");
    return JSON.parse(stdout).roles.drafter.spend.cost;
  };
  expect(await costOf("openai:m")).toBeGreaterThan(0);
  expect(await costOf("openai:dearer")).toBeUndefined();
  const { stdout } = await command("rank", "--drafter", "openai:m", "--drafter", "rules", "--json");
  const row = JSON.parse(stdout).rows.find(({ drafter, checker }) => drafter === "openai:m" && checker === "none");
  expect(row.handover.cost).toBeGreaterThan(0);
});

test.each([
  ["rank", "--drafter", "openai:m", "--drafter", "anthropic:big"],
  ["improve", "--role", "drafter", "--draft-with", "anthropic:big"],
])("%s sends no role's key to two vendors", async (...args) => {
  const { command, env } = await project();
  Object.assign(env, { BATON_DRAFTER_API_KEY: "dummy", ANTHROPIC_BASE_URL: env.OPENAI_BASE_URL });
  const { status, stderr, asked } = await command(...args);
  expect([status, asked]).toEqual([2, []]);
  expect(stderr).toContain("BATON_DRAFTER_API_KEY would go to two vendors");
});

test("improve begins from the project's own model and prompt", async () => {
  const { edit, command } = await project();
  edit("prompts/drafter.md", (text) => `${text}Our own hint.\n`);
  const { asked } = await command("improve", "--role", "drafter", "--text", "Read the chat twice.");
  expect(asked.length).toBeGreaterThan(5);
  expect(asked.filter((prompt) => !prompt.includes("Our own hint."))).toEqual([]);
});

test("a run that took its baseline's replies is not ranked as free", async () => {
  const { edit, command } = await project();
  const args = ["eval", "--track", "pipeline", "--drafter-price", "1,1", "--checker-price", "1,1"];
  await command(...args, "--no-baseline", "--out", "a");
  edit("prompts/checker.md", (text) => `${text}Hint.\n`);
  await command(...args, "--baseline", "a", "--out", "b");
  const { rows } = JSON.parse((await command("rank", "--runs", "a", "b", "--json")).stdout);
  const spent = Object.fromEntries(rows.map(({ dir, handover }) => [dir, handover]));
  expect([spent.a.calls >= 2, spent.b]).toEqual([true, {}]);
});

test("a ranking says so when even its first row is unfit", async () => {
  const { command } = await project();
  const { stdout } = await command("rank", "--json");
  expect(JSON.parse(stdout).warnings).toContainEqual(expect.stringContaining("No row is fit for use"));
});

test("an edit of the desk gets a verdict and its diff, and a path for instructions gets its fix", async () => {
  const { cwd, edit, command } = await project();
  edit("scenarios/support.desk.yaml", (text) => text.replace(/^instructions: .*/m, "instructions: room.md"));
  writeFileSync(join(cwd, "scenarios/room.md"), "Be brief.");
  expect(await command("eval")).toMatchObject({
    status: 2,
    asked: [],
    stderr: expect.stringContaining("{ file: NAME }"),
  });
  edit("scenarios/support.desk.yaml", (text) => text.replace("room.md", "{ file: room.md }"));
  const { comparison } = JSON.parse((await command("eval", "--json")).stdout);
  expect(comparison).toMatchObject({
    complete: true,
    pins: [{ what: "desk", diff: expect.stringContaining("Be brief.") }],
  });
});

test("a run of another's misses plays only those, and is never improved or a baseline", async () => {
  const paths = corpus(12);
  const right = ({ turns }) => reviewOf(turns[0].content);
  const { dir } = await run(paths, {
    checker: (request) => (/SR-[0-7] and/.test(request.turns[0].content) ? "No findings" : right(request)),
  });
  const again = await run(paths, { checker: right, failed: dir, baseline: dir });
  expect([again.trials.total, again.comparison?.verdict, again.comparison?.named.length]).toEqual([
    8,
    "undetermined",
    8,
  ]);
  const { outcome } = await run(paths, { checker: right, failed: dir, min: { "detection.exact": 0.9 } });
  expect(outcome.state).toBe("done");
  const stopped = await run(paths, { checker: right, maxCalls: 9, concurrency: 1 });
  expect((await run(paths, { checker: right, failed: stopped.dir })).trials.total).toBe(3);
  await expect(run(paths, { checker: right, baseline: again.dir })).rejects.toThrow("only another's misses");
});

test("no option passes a collapse, a cut base is no evidence, and unreadable replies are never green", async () => {
  const paths = corpus(5);
  const right = ({ turns }) => reviewOf(turns[0].content);
  const { dir: baseline } = await run(paths, { checker: right });
  expect((await run(paths, { checker: () => "Hmm.", baseline, allowUndetermined: true })).status).toBe(3);
  const checker = () => ({ text: "No findings", stop: "end", promptCut: true });
  const cut = await run(paths, { checker, max: { "detection.false_alarm": 0.1 } });
  expect(cut.outcome).toMatchObject({ state: "failed", cause: expect.stringContaining("cut prompts") });
  const slipping = (request) => (request.turns[0].content.includes("SR-0 and") ? "No findings" : right(request));
  const allowed = await run(paths, { checker: slipping, baseline, allowUndetermined: true });
  expect([allowed.status, allowed.comparison?.verdict, allowed.outcome.state]).toEqual([0, "undetermined", "done"]);
  await expect(run(paths, { checker: right, baseline: cut.dir })).rejects.toThrow("cut prompts");
  const { outcome } = await evaluate({
    paths: [paths],
    drafter: () => "Hmm.",
    checker: () => "Hmm.",
    out: join(folder(), "run"),
  });
  expect(outcome).toMatchObject({ state: "done", cause: expect.stringMatching(/unreadable|could not be read/) });
});
