// The programs here are stand-ins, on a PATH that holds nothing else.
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openModel } from "../../agents/providers/index.js";
import { draftArgs, eventsOf, TICKET } from "../runs/fixtures.js";
import { baton, folder } from "../support.js";
import { never, request } from "./fixtures.js";

const STAND_IN = `#!${process.execPath}
const fs = require("node:fs");
const args = process.argv.slice(2);
const files = args.flatMap((arg) => /\\/[^"]*\\.(md|json)/.exec(arg)?.[0] ?? []).map((file) => fs.readFileSync(file, "utf8"));
const start = { args, files, cwd: process.cwd(), holds: fs.readdirSync("."), env: process.env, input: fs.readFileSync(0, "utf8") };
fs.appendFileSync(__dirname + "/starts", JSON.stringify(start) + "\\n");
const { events, status, stderr } = JSON.parse(fs.readFileSync(__dirname + "/script", "utf8"));
for (const event of events) console.log(JSON.stringify(event));
console.error(stderr);
process.exitCode = status;
`;

function standIn(program: string, events: object[], status = 0, stderr = "") {
  const PATH = folder({ [program]: STAND_IN, starts: "" });
  chmodSync(join(PATH, program), 0o755);
  const script = (events, status = 0) =>
    writeFileSync(join(PATH, "script"), JSON.stringify({ events, status, stderr }));
  script(events, status);
  const starts = () =>
    readFileSync(join(PATH, "starts"), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { PATH, script, starts };
}

const ask = async (name, env, asked = request, settings = {}) =>
  (await openModel(name, "drafter", settings, env))(asked, never());

const AGENTS = [
  {
    name: "claude-code",
    program: "claude",
    install: "npm install --global @anthropic-ai/claude-code",
    says: (result) => [
      { type: "system", subtype: "init" },
      {
        type: "result",
        subtype: "success",
        is_error: false,
        result,
        usage: { input_tokens: 20, cache_read_input_tokens: 80, output_tokens: 7 },
      },
    ],
    fails: (result) => [{ type: "result", subtype: "success", is_error: true, result }],
    tool: { type: "assistant", message: { content: [{ type: "tool_use", name: "Read" }] } },
    usedUp: [{ type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 1800000000 } }],
    reset: "2027-01-15T08:00",
    isolation: ["--safe-mode", "--tools  --strict-mcp-config", "--setting-sources  ", "--no-session-persistence"],
    chosen: ["--model big", "--effort low", "--json-schema"],
  },
  {
    name: "codex",
    program: "codex",
    install: "npm install --global @openai/codex",
    says: (text) => [
      { type: "item.completed", item: { type: "agent_message", text: "I will read the chat." } },
      { type: "error", message: "Reconnecting" },
      { type: "item.completed", item: { type: "agent_message", text } },
      { type: "turn.completed", usage: { input_tokens: 100, cached_input_tokens: 80, output_tokens: 7 } },
    ],
    fails: (message) => [{ type: "turn.failed", error: { message } }],
    tool: { type: "item.completed", item: { type: "command_execution", command: "ls" } },
    usedUp: [{ type: "turn.failed", error: { message: "You've hit your usage limit. Try again at 8:00 AM." } }],
    reset: "8:00 AM",
    isolation: [
      "--sandbox read-only",
      "features.shell_tool=false",
      "features.unified_exec=false",
      "--ignore-user-config",
    ],
    chosen: ["-m big", 'model_reasoning_effort="low"', "--output-schema"],
  },
];

describe.each(AGENTS)("$name", ({ name, program, install, says, fails, tool, usedUp, reset, isolation, chosen }) => {
  test("runs on its own login, in an empty folder, with no tools, and gives its usage", async () => {
    const { PATH, starts } = standIn(program, says("Hello"));
    const reply = await ask(name, { PATH, CODEX_API_KEY: "dummy", BATON_TOKEN: "dummy", INIT_CWD: "/project" });
    expect(reply).toMatchObject({ text: "Hello", stop: "end", usage: { input: 100, cached: 80, output: 7 } });
    const [{ args, files, cwd, holds, env, input }] = starts();
    expect([holds, existsSync(cwd), env.PWD, files]).toEqual([[], false, cwd, [request.system]]);
    expect(input).toContain("Bàn giao ca sáng");
    expect(Object.keys(env).filter((key) => /^(ANTHROPIC|OPENAI|CODEX_API|BATON|INIT_CWD)/.test(key))).toEqual([]);
    for (const flag of isolation) expect(args.join(" ")).toContain(flag);
    expect(args.join(" ")).not.toMatch(/--bare|--model|-m /);
  });

  test("passes on a model, an effort and a schema", async () => {
    const { PATH, starts } = standIn(program, says("{}"));
    await ask(`${name}:big`, { PATH }, { ...request, schema: { type: "object" } }, { effort: "low" });
    for (const flag of chosen) expect(starts()[0].args.join(" ")).toContain(flag);
    await expect(ask(name, { PATH }, request, { temperature: 0 })).rejects.toThrow("takes no temperature");
  });

  test("a reply that used a tool is void", async () => {
    const { PATH } = standIn(program, [tool, ...says("Hello")]);
    await expect(ask(name, { PATH })).rejects.toMatchObject({
      name: "Outage",
      message: expect.stringContaining("used a tool"),
    });
  });

  test.each([
    ["Not logged in. Please run /login", "InputError"],
    ["The model acme-safety does not exist", "InputError"],
    ["Prompt is too long", "too_long"],
    ["API Error: 529 Overloaded", "Outage"],
    ["acme-safety went away", "Outage"],
    ["API Error: 503 the request was rejected, since the safety service is down", "Outage"],
    ["Server is temporarily limiting requests (not your usage limit) · Rate limited", "Outage"],
    ["unexpected status 403 Forbidden: <html>Request blocked by your company content filter</html>", "InputError"],
    ["Quota exceeded. Check your plan and billing details.", "InputError"],
    ["API Error: 429 Quota exceeded for requests_per_base_model", "Outage"],
    ["Opus limit reached · resets 3pm", "InputError"],
    ["This model requires a newer version of the program.", "InputError"],
    ["Unable to respond to this request, which appears to violate our Usage Policy.", "refused"],
    ["The response exceeded the 32000 output token maximum. Set MAX_OUTPUT_TOKENS.", "cut_off"],
    ["Incomplete response returned, reason: max_output_tokens", "cut_off"],
    ["It ran out of room in the model's context window.", "too_long"],
    ["unexpected status 413 Payload Too Large", "too_long"],
  ])("%j is %s", async (words, expected) => {
    const { PATH } = standIn(program, fails(words), 1);
    expect(
      await ask(`${name}:acme-safety`, { PATH }).then(
        ({ stop }) => stop,
        (error) => error.name,
      ),
    ).toBe(expected);
  });

  test("an effort that it does not know stops the run, and a crash is an outage whatever it prints", async () => {
    const crash = (stderr: string) => ask(name, { PATH: standIn(program, [], 1, stderr).PATH });
    await expect(crash("option '--effort' argument 'hgh' is invalid")).rejects.toThrow("the model and the effort");
    await expect(crash("worker quit: Unauthorized")).rejects.toMatchObject({ name: "Outage" });
  });

  test("a flood of output is a cut-off reply", async () => {
    expect((await ask(name, { PATH: standIn(program, says("x".repeat(5 * 2 ** 20))).PATH })).stop).toBe("cut_off");
  });

  test("one that ends with no result is an outage, and one that is too old or missing gets its fix", async () => {
    await expect(ask(name, { PATH: standIn(program, says("Hello").slice(0, -1)).PATH })).rejects.toMatchObject({
      name: "Outage",
    });
    await expect(ask(name, { PATH: standIn(program, [], 2, "error: unknown option '--x'").PATH })).rejects.toThrow(
      `Update it with: ${install}`,
    );
    await expect(ask(name, { PATH: folder() })).rejects.toThrow(`Install it with: ${install}`);
  });

  test("a plan that is used up stops the run at once, names the reset time, and the run can be resumed", async () => {
    const { PATH, script, starts } = standIn(program, usedUp, 1);
    const { args, out } = draftArgs(6);
    const stopped = await baton([...args, "--drafter", name, "--concurrency", "1"], { env: { PATH } });
    expect([stopped.status, stopped.stderr, starts().length]).toEqual([2, expect.stringContaining(reset), 1]);
    script(says(TICKET));
    expect((await baton(["resume", out], { env: { PATH } })).status).toBe(0);
    expect(eventsOf(out, "reply").map(({ reply }) => reply.usage.input)).toEqual(Array(6).fill(100));
  });
});

test("Claude Code is told not to expand an @name, and its structured output is the reply", async () => {
  const { PATH, starts } = standIn("claude", [
    { type: "assistant", message: { content: [{ type: "tool_use", name: "StructuredOutput" }] } },
    { type: "result", subtype: "success", result: "Done.", structured_output: { findings: [] } },
  ]);
  expect((await ask("claude-code", { PATH })).text).toBe('{"findings":[]}');
  expect(JSON.parse(starts()[0].input).client_composed).toBe(true);
});

const claudeEnds = (result: object, ...before: object[]) =>
  ask("claude-code", { PATH: standIn("claude", [...before, { type: "result", ...result }]).PATH });

test.each([
  ["refusal", "refused"],
  ["max_tokens", "cut_off"],
])("an error of Claude Code's that stopped for %s is the model's miss", async (stop_reason, stop) => {
  expect(await claudeEnds({ is_error: true, result: "Sorry.", stop_reason })).toMatchObject({
    stop,
    serverSaid: "Sorry.",
  });
});

test("the tokens of every model that Claude Code used are counted", async () => {
  const main = { inputTokens: 1000, outputTokens: 100, cacheReadInputTokens: 50 };
  const modelUsage = { main, other: { inputTokens: 9000, outputTokens: 900 } };
  const { usage } = await claudeEnds({ result: "Hi", usage: { input_tokens: 1000, output_tokens: 100 }, modelUsage });
  expect(usage).toEqual({ input: 10_050, output: 1000, cached: 50, cacheWrite: 0 });
});

test("on extra usage, an overloaded server is an outage and no used-up plan", async () => {
  const call = claudeEnds({ is_error: true, result: "API Error: 529 Overloaded" }, ...AGENTS[0].usedUp);
  await expect(call).rejects.toMatchObject({ name: "Outage" });
});

test("Codex's notice that it reconnects does not hide why it ended", async () => {
  const { PATH } = standIn(
    "codex",
    [{ type: "error", message: "Reconnecting... 1/5" }],
    1,
    "You've hit your usage limit.",
  );
  await expect(ask("codex", { PATH })).rejects.toThrow("is used up");
});
