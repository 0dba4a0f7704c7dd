import { fork, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { bundled } from "../../harness/files.js";
import { FILES } from "../../harness/measure/record/folder.js";
import { toMarkdown } from "../../harness/measure/report/text/pieces.js";
import { sum } from "../../harness/measure/score/metrics.js";
import { checkTime, maskingTime, writeChat } from "./chat.js";
import { ledgerRows } from "./ledger.js";
import { writeScenarios } from "./scenarios.js";

const CONCURRENCY = "32";
const SCENARIOS = 100;
/** On a shared machine, one round can be a fifth off either way. */
const ROUNDS = 11;

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const CLI = here("../../dist/cli/main.js");
const dir = mkdtempSync(join(tmpdir(), "baton-bench-"));
const bodies = join(dir, "bodies.json");
const mock = fork(here("mock.ts"), [bodies]);
const [{ port }] = await once(mock, "message");

interface Used {
  cpu: number;
  wall: number;
  memory: number;
}

async function measure(args: string[], mode: string | number = 0, status = 0): Promise<Used> {
  const env = {
    PATH: process.env.PATH,
    OPENAI_API_KEY: "dummy",
    OPENAI_BASE_URL: `http://127.0.0.1:${port}/${mode}/v1`,
  };
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", new URL("probe.mjs", import.meta.url).href, ...args], {
    env,
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [usage, [code]] = await Promise.all([
    json(child.stdio[3] as Readable) as Promise<NodeJS.ResourceUsage>,
    once(child, "exit"),
  ]);
  if (code !== status) throw new Error(`${args.join(" ")} ended with status ${code}.`);
  return {
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    wall: (performance.now() - start) / 1000,
    memory: usage.maxRSS / 1024,
  };
}

let runs = 0;
const lastRun = (): string => join(dir, `run-${runs}`);

/** Writes the scenarios of the next run, and gives the arguments that start it. */
function evaluation(trials: number): string[] {
  runs++;
  const source = join(dir, "scenarios");
  writeScenarios(source, SCENARIOS);
  const models = ["--model", "openai:mock", "--concurrency", CONCURRENCY];
  return [CLI, "eval", source, ...models, "--repeat", String(trials / SCENARIOS / 2), "--out", lastRun()];
}

const median = (values: number[]): number => Number([...values].sort((a, b) => a - b)[values.length >> 1]);
const row = (what: string, ours: number, other: number, unit: string, digits = 2): string[] => [
  what,
  `${ours.toFixed(digits)} ${unit}`,
  `${other.toFixed(digits)} ${unit}`,
  (ours / other).toFixed(2),
];

/** Baton and the floor take turns, so that a slow spell of the machine falls on both. */
async function againstFloor(what: string, part: "cpu" | "wall", trials: number, latency: number): Promise<string[][]> {
  const [ours, floor]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push((await measure(evaluation(trials), latency))[part]);
    floor.push((await measure([here("floor.mjs"), bodies, String(trials), CONCURRENCY], latency))[part]);
  }
  // The two medians may come from different spells, so the ratio is taken within each round.
  const ratios = ours.map((used, round) => used / Number(floor[round]));
  const rounds = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
  const times = [ours, floor].map((values) => `${median(values).toFixed(2)} s`);
  return [[`${what}, against the floor (rounds: ${rounds})`, ...times, median(ratios).toFixed(2)]];
}

async function peaks(trials: number): Promise<number[]> {
  const whole = await measure(evaluation(trials));
  const base = lastRun();
  await measure([...evaluation(trials), "--max-calls", String(trials * 0.9)], 0, 3);
  const resumed = await measure([CLI, "resume", lastRun(), "--max-calls", String(trials)]);
  // These scenarios have no fault to find, so the whole comparison is made and ends as `undetermined`.
  const compared = await measure([CLI, "compare", base, lastRun()], 0, 3);
  return [whole, resumed, compared].map(({ memory }) => memory);
}

function startUp(flag: string): string[] {
  const timed = (...args: string[]): number => {
    const start = performance.now();
    spawnSync(process.execPath, args);
    return performance.now() - start;
  };
  const pairs = Array.from({ length: 15 }, () => ({ ours: timed(CLI, flag), bare: timed("-e", "0") }));
  const [ours, bare] = [median(pairs.map((pair) => pair.ours)), median(pairs.map((pair) => pair.bare))];
  return row(`baton ${flag}, against node -e 0`, ours, bare, "ms", 0);
}

/** These have targets of their own, and no floor. */
async function longShifts(): Promise<string[][]> {
  const source = join(dir, "shifts");
  const desk = bundled("rehearsals", "desks", "lotus-support.desk.yaml");
  const made = await measure([CLI, "shifts", desk, "--count", "100", "--messages", "500", "--out", source]);
  const out = join(dir, "run-shifts");
  const models = ["--drafter", "openai:mock", "--checker", "openai:mock", "--concurrency", CONCURRENCY];
  const run = await measure([CLI, "eval", source, ...models, "--out", out]);
  const megabytes = (files: string[]): number => sum(files.map((file) => statSync(file).size)) / 1e6;
  const scenarios = megabytes(readdirSync(source).map((name) => join(source, name)));
  const times = ({ wall, cpu }: Used): string => `${wall.toFixed(1)} s wall, ${cpu.toFixed(1)} s CPU`;
  return [
    row(`Making 100 shifts of 500 messages (${times(made)}), against the target`, made.wall, 10, "s"),
    row(`Peak memory of their eval (${times(run)}), against the target`, run.memory, 350, "MiB", 0),
    row("Its record, against the scenario files", megabytes([join(out, FILES.record)]), scenarios, "MB", 1),
    row("Its report, against the scenario files", megabytes([join(out, FILES.report)]), scenarios, "MB", 1),
  ];
}

/** Ten times the messages, for each step that reads a team's own chat, and then a file that is past a limit. */
async function ownChat(): Promise<string[][]> {
  const timesFor = async (messages: number): Promise<number[]> => {
    const [file, out] = [writeChat(join(dir, `chat-${messages}.csv`), messages), join(dir, `chat-${messages}`)];
    const { cpu } = await measure([CLI, "import", file, "--zone", "UTC", "--shifts", "05:00,15:00", "--out", out]);
    return [cpu * 1000, await maskingTime(10 * messages), await checkTime(out)];
  };
  const [small, large] = [await timesFor(500), await timesFor(5000)];
  const steps = [
    "CPU of an import, 5,000 messages against 500",
    "Masking 50,000 messages, against 5,000",
    "The labelling page's check, 5,000 messages against 500",
  ];
  const huge = join(dir, "huge.json");
  writeFileSync(huge, JSON.stringify([{ type: "message", ts: "1793944800.1", text: "x".repeat(300 * 2 ** 20) }]));
  const refused = await measure(["--max-old-space-size=256", CLI, "import", huge, "--zone", "UTC"], 0, 2);
  return [
    ...steps.map((step, at) => row(step, Number(large[at]), Number(small[at]), "ms", 1)),
    row("Peak memory while a message of 300 MiB is refused, against the heap's limit", refused.memory, 256, "MiB", 0),
  ];
}

const PARTS: Record<string, () => Promise<string[][]>> = {
  cpu: () => againstFloor("CPU, 10,000 trials", "cpu", 10_000, 0),
  wall: () => againstFloor("Wall time, 1,000 trials at 200 ms", "wall", 1_000, 200),
  memory: async () => {
    const [small, large] = [await peaks(10_000), await peaks(100_000)];
    return ["eval", "resume", "compare"].map((name, at) =>
      row(`Peak memory of ${name}, 100,000 trials against 10,000`, Number(large[at]), Number(small[at]), "MiB", 0),
    );
  },
  shifts: longShifts,
  chat: ownChat,
  start: async () => ["--version", "--help"].map(startUp),
  ledger: async () => ledgerRows(),
};

try {
  await measure(evaluation(2 * SCENARIOS), "keep");
  const chosen = Object.entries(PARTS).filter(([name]) => process.argv.length === 2 || process.argv.includes(name));
  const rows: string[][] = [];
  for (const [, part] of chosen) rows.push(...(await part()));
  const size = Math.round(readFileSync(bodies).length / (2 * SCENARIOS));
  const setting = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, a mock model, requests of ${size} bytes`;
  console.log(toMarkdown([{ text: setting }, { table: [["Measure", "Baton", "Against", "Ratio"], ...rows] }]));
} finally {
  mock.kill();
  rmSync(dir, { recursive: true, force: true });
}
