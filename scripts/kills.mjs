// Kills runs at seeded random points and resumes them. Shared by scripts/soak.mjs and the tests.
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const CONCURRENCY = 4;
const SCENARIOS = 12;
const KILLS_PER_RUN = 3;
/** One passes and one fails, so that a resume can be caught turning either into the other. */
const COMMANDS = [
  { args: ["rehearse"], status: 1 },
  { args: ["eval", "--min", "extraction.exact=0.5"], status: 0 },
];

const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);
const ticket = (version, id, time) =>
  `[BATON v${version}]\n${id} | promise: call ${time} | waiting: L2 | owner: ? | source: Ha 14:40`;

function scenarioOf(id) {
  const steps = [
    { at: "14:40", say: `${id} is with L2. We ring at 16:00.` },
    { draft: ticket(1, id, "16:00"), expect: { result: "recorded" } },
    { review: [] },
    { say: `${id} has moved to 17:00.` },
    { review: [{ case: id, kind: "wrong-time" }] },
    { draft: ticket(2, id, "17:00"), expect: { due: { [id]: "17:00" } } },
  ];
  const desk = { zone: "UTC", people: { Ha: "outgoing" } };
  return { format: 1, date: "2026-11-06", desk, steps: steps.map((step) => ({ from: "Ha", ...step })) };
}

/** A mock whose reply depends on the prompt alone. By case, it is right, needs mending, or misses the move. */
function replyTo([room, ...mending]) {
  const [id, number] = /SK-(\d+)/.exec(room);
  const noticed = room.includes("has moved") && number % 4 !== 0;
  if (room.split("\n").at(-1).includes("@checker")) return noticed ? `- ${id} [wrong-time]: moved` : "No findings";
  const time = number % 3 === 0 && mending.length === 0 ? "25:00" : noticed ? "17:00" : "16:00";
  return ticket(/next version is v(\d+)/.exec(room)[1], id, time);
}

/** Runs the command line against a mock of its own. `kill` is `{ call, ms }`: so long after that call, or the start. */
async function live(args, kill) {
  const asked = [];
  let timer;
  const arm = () => {
    if (asked.length === kill?.call) timer = setTimeout(() => child.kill("SIGKILL"), kill.ms);
  };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const turns = JSON.parse(body).messages.flatMap(({ role, content }) => (role === "system" ? [] : [content]));
    asked.push(turns.map(hashOf).join());
    arm();
    await sleep(asked.length % 5);
    const choices = [{ message: { content: replyTo(turns) }, finish_reason: "stop" }];
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices, usage: { prompt_tokens: 2000, completion_tokens: 10 } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|OPENAI|BATON)_/.test(name))),
    OPENAI_API_KEY: "dummy",
    OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`,
  };
  const child = spawn(process.execPath, [CLI, ...args, "--json"], { env });
  arm();
  const [stdout, stderr, [status, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  clearTimeout(timer);
  server.close().closeAllConnections();
  return { asked, stdout, stderr, status, killed: signal === "SIGKILL" };
}

/** The requests whose replies are in the record's whole lines. */
function answeredIn(dir) {
  const file = join(dir, "record.jsonl");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  const events = lines.map((line) => JSON.parse(line).event);
  return new Set(events.flatMap(({ type, request }) => (type === "reply" ? [request.turns.join()] : [])));
}

/** The whole summary, but for its id, its times, its count of attempts, and that each life has a mock of its own. */
function figuresOf({ stdout, stderr, status }) {
  ok(stdout, `The run printed no summary: ${stderr}`);
  const varying = ["run", "dir", "elapsedMs", "latencyMs", "calls", "server"];
  const { warnings, ...summary } = JSON.parse(stdout, (key, value) => (varying.includes(key) ? undefined : value));
  return { exit: status, ...summary, warnings: warnings.filter((each) => !each.includes("on another server")) };
}

/** Kills one run up to `kills` times, resumes it to its end, and throws unless it equals the unbroken one. */
async function survive({ begin, unbroken, startMs }, dir, kills, random) {
  const counts = { kills: 0, repeated: 0 };
  const asked = new Set();
  let calls = 0;
  for (;;) {
    const had = answeredIn(dir);
    // Some points are timed from the start, to reach the pinning, and some from the last call, to reach the summary.
    const [kind, left] = [random(), unbroken.asked.length - had.size];
    const call = kind < 0.2 ? 0 : kind < 0.3 ? left : Math.ceil(random() * left);
    const kill = { call, ms: random() * (call === 0 ? startMs : kind < 0.3 ? 60 : 10) };
    const args = existsSync(join(dir, "run.json")) ? ["resume", dir] : [...begin, "--out", dir];
    const life = await live(args, counts.kills < kills ? kill : undefined);

    ok(!life.asked.some((request) => had.has(request)), `${dir}: a recorded reply was asked for again`);
    calls += life.asked.length;
    for (const request of life.asked) asked.add(request);
    const has = answeredIn(dir);
    const lost = life.asked.filter((request) => !has.has(request)).length;
    ok(lost <= (life.killed ? CONCURRENCY : 0), `${dir}: ${lost} calls were lost, more than were in flight`);
    counts.repeated += lost;
    counts.kills += Number(life.killed);
    if (life.killed) continue;

    deepStrictEqual(figuresOf(life), figuresOf(unbroken), `${dir}: the figures differ from an unbroken run's`);
    deepStrictEqual(asked, new Set(unbroken.asked), `${dir}: the requests differ from an unbroken run's`);
    equal(calls, unbroken.asked.length + counts.repeated, `${dir}: calls were repeated that were not in flight`);
    const { drafter, checker } = JSON.parse(life.stdout).roles;
    ok(drafter.spend.calls + checker.spend.calls >= calls, `${dir}: the record counts fewer calls than were made`);
    return { ...counts, calls };
  }
}

/** Goes on until `kills` kills have landed. After a failure, the run folders are kept. */
export async function soak({ kills, seed, onRun = () => {} }) {
  const root = mkdtempSync(join(tmpdir(), "baton-soak-"));
  const scenarios = join(root, "scenarios");
  mkdirSync(scenarios);
  for (let number = 1; number <= SCENARIOS; number++) {
    writeFileSync(join(scenarios, `${number}.json`), JSON.stringify(scenarioOf(`SK-${number}`)));
  }
  const models = ["--drafter", "openai:mock", "--checker", "openai:mock", "--concurrency", String(CONCURRENCY)];
  const kinds = [];
  for (const { args, status } of COMMANDS) {
    const [begin, began] = [[...args, scenarios, ...models], performance.now()];
    const unbroken = await live([...begin, "--out", join(root, args[0])]);
    equal(unbroken.status, status, `The unbroken ${args[0]} ended with status ${unbroken.status}. ${unbroken.stderr}`);
    equal(new Set(unbroken.asked).size, unbroken.asked.length, "Requests must differ, or repeats cannot be told.");
    kinds.push({ begin, unbroken, startMs: performance.now() - began });
  }

  let draws = 0;
  const random = () => Number.parseInt(hashOf(`${seed} ${draws++}`).slice(0, 8), 16) / 2 ** 32;
  const total = { kills: 0, runs: 0, calls: 0, repeated: 0 };
  while (total.kills < kills) {
    const most = Math.min(KILLS_PER_RUN, Math.ceil(kills / kinds.length), kills - total.kills);
    const counts = await survive(kinds[total.runs % kinds.length], join(root, `run-${++total.runs}`), most, random);
    for (const [name, count] of Object.entries(counts)) total[name] += count;
    onRun(total);
  }
  rmSync(root, { recursive: true });
  return total;
}
