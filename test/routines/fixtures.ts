import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { readyRoutine } from "../../harness/serve/routines/launcher.js";
import { Store } from "../../harness/serve/store/store.js";
import { baton, folder, mockModel, startBaton } from "../support.js";

/** Playback N has a clean review and, after the call moves, one with a fault. */
export const story = (n: number, tags: string[] = []) =>
  stringify({
    format: 1,
    date: "2027-01-15",
    tags,
    desk: { zone: "Europe/Dublin", people: { Nora: "outgoing", Sam: "incoming" } },
    steps: [
      { at: "13:40", from: "Nora", say: `OR-${5000 + n} is waiting on the warehouse. I promised to call at 16:00.` },
      {
        from: "Nora",
        draft: `[BATON v1]\nOR-${5000 + n} | promise: call 16:00 | waiting: warehouse | owner: ? | source: Nora 13:40`,
      },
      { from: "Sam", review: [] },
      { at: "13:55", from: "Nora", say: "That call has slipped to 17:15." },
      { from: "Sam", review: [{ case: `OR-${5000 + n}`, kind: "wrong-time" }] },
    ],
  });

export const storyIn = (prompt: string) => Number(/OR-(5\d{3})\b/.exec(prompt)?.[1]) - 5000;

export const rightAnswer = (prompt: string) =>
  prompt.includes("has slipped") ? `- OR-${5000 + storyIn(prompt)} [wrong-time]: it moved` : "No findings";

export const routine = (more: object = {}) => ({
  objective: "Watch the checker.",
  run: { paths: ["scenarios"], tracks: ["detection"], concurrency: 1, checker: "openai:mock" },
  ...more,
});

/** A folder with routines and stories, whose checker is a mock that gives `answer`. */
export async function project({
  routines = { nightly: routine() } as object,
  stories = 2,
  answer = rightAnswer as Parameters<typeof mockModel>[0],
  files = {},
} = {}) {
  const scenarios = Array.from({ length: stories }, (_, n) => [`scenarios/story-${n}.yaml`, story(n)]);
  const cwd = folder({ "baton.yaml": stringify({ format: 1, routines }), ...Object.fromEntries(scenarios), ...files });
  const { prompts, env } = await mockModel(answer);
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  const store = await Store.open(join(cwd, ".baton/baton.db"));
  onTestFinished(() => store.close());
  const start = (...args: string[]) => startBaton(args, { cwd, env });
  const run = (...args: string[]) => baton(args, { cwd, env });
  const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);
  const events = (dir: string, type: string) =>
    readFileSync(join(cwd, dir, "record.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).event)
      .filter((event) => event.type === type);
  const logged = (type: string) => store.events(10_000).filter((event) => event.type === type);
  const serve = async () => {
    const server = start("serve", "--port", "0");
    const url = await until(() => {
      if (server.child.exitCode !== null) throw new Error(server.output.stderr);
      return /http:\S+/.exec(server.output.stdout)?.[0];
    });
    const call = async (path: string, body?: object) => {
      const response = await fetch(`${url}/api/v1${path}`, body && { method: "POST", body: JSON.stringify(body) });
      return { status: response.status, body: await response.json() };
    };
    return { ...server, call };
  };
  return { cwd, store, prompts, start, run, json, events, logged, serve };
}

export const runRoutine = async (...args: Parameters<typeof readyRoutine>) =>
  (await readyRoutine(...args)).start(args[3]);

export const until = <T>(ready: () => T) => vi.waitUntil(ready, { timeout: 90_000, interval: 50 });

/** A promise that the test settles. */
export function latch() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
