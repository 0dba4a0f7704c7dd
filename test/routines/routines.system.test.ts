import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { liveAdvisories, NewAdvisory, publish, retract } from "../../harness/serve/routines/advisories.js";
import { loadConfig } from "../../harness/serve/routines/config.js";
import { Schedule } from "../../harness/serve/routines/launcher.js";
import { acquire } from "../../harness/serve/routines/leases.js";
import { IN_MEMORY, Store } from "../../harness/serve/store/store.js";
import { folder } from "../support.js";
import { project, rightAnswer, routine, until } from "./fixtures.js";

const configOf = (routines: object) =>
  loadConfig(join(folder({ "baton.yaml": stringify({ format: 1, routines }) }), "baton.yaml"));
const advisory = (text: string, topic = "vendors") =>
  NewAdvisory.parse({ topic, text, publisher: "Ines", provenance: "status page" });
const subscribed = { coordination: { advisories: { vendors: ["checker"] } } };

test.each([
  [{ schedule: { cron: "at two", zone: "UTC" } }, /baton.yaml:\d+.*minute, hour/],
  [{ schedule: { cron: "0 2 * * *", zone: "Mars/Base" } }, /baton.yaml:\d+.*zone/],
  [{ schedule: { cron: "0 2 * * *", zone: "+07:00" } }, /baton.yaml:\d+.*zone's name/],
  [{ constraints: { min: { "detection.exakt": 0.5 } } }, /baton.yaml:\d+.*detection.exact/s],
  [{ memory: { lessons: ["weekly"] } }, /baton.yaml:\d+.*no routine "weekly"/],
  [{ budgets: {} }, /baton.yaml:\d+.*budget/],
])("a fault in baton.yaml is named with its line: %j", (more, message) => {
  expect(() => configOf({ nightly: routine(more) })).toThrow(message);
});

test("a routine's thresholds and budget bind", async () => {
  const routines = {
    strict: routine({ constraints: { min: { "detection.exact": 0.9 } } }),
    thrifty: routine({ budget: { calls: 1 } }),
  };
  const { run, prompts } = await project({ routines, answer: () => "No findings" });
  expect((await run("run", "thrifty")).status).toBe(3);
  expect(prompts).toHaveLength(1);
  expect((await run("run", "strict")).status).toBe(1);
});

test("a slot follows its zone, goes to one server, and does not pile up", async () => {
  let now = Date.parse("2027-07-01T00:30Z");
  const store = await Store.open(IN_MEMORY, { now: () => now });
  const config = configOf({ nightly: routine({ schedule: { cron: "0 2 * * *", zone: "Europe/Dublin" } }) });
  const servers = [new Schedule(store, config), new Schedule(store, config)];
  const dueAt = (time: string) => {
    now = Date.parse(time);
    return servers.flatMap((server) => server.due());
  };
  expect(dueAt("2027-07-01T00:59Z")).toEqual([]);
  expect(dueAt("2027-07-01T01:00Z")).toEqual(["nightly"]);
  expect(dueAt("2027-07-09T12:00Z")).toEqual(["nightly"]);
  expect(dueAt("2027-07-09T12:01Z")).toEqual([]);
  acquire(store, "routine:nightly", "a slow run", 86_400_000);
  expect(dueAt("2027-07-10T01:00Z")).toEqual([]);
  expect(store.events().at(-1)?.type).toBe("routine.skipped");
});

test("two real servers on one store fire each slot once", async () => {
  const routines = { often: routine({ schedule: { cron: "*/2 * * * * *", zone: "UTC" } }) };
  const { serve, logged } = await project({ routines, stories: 1 });
  const servers = await Promise.all([serve(), serve()]);
  const before = logged("run.ended").length;
  await until(() => logged("run.ended").length >= before + 2);
  for (const { child } of servers) child.kill("SIGTERM");
  await Promise.all(servers.map(({ ended }) => ended));
  const slots = logged("routine.fired").map(({ detail }) => detail.slot);
  expect(new Set(slots).size).toBe(slots.length);
  expect(logged("run.started").length).toBeLessThanOrEqual(slots.length);
});

test("an advisory ends at its time to live, or when its publisher retracts it", async () => {
  let now = 0;
  const store = await Store.open(IN_MEMORY, { now: () => now });
  const [first, second] = [publish(store, advisory("one")), publish(store, advisory("two"))];
  expect(() => retract(store, first.id, "Sam")).toThrow("Only its publisher, Ines");
  retract(store, first.id, "Ines");
  expect(liveAdvisories(store)).toEqual([second]);
  now = 480 * 60_000;
  expect(liveAdvisories(store)).toEqual([]);
});

test("an advisory reaches its subscribers at the next step, as a new brief, and compare says so", async () => {
  const { store, json, run, prompts, events } = await project({
    routines: { nightly: routine(subscribed) },
    answer: (prompt, call) => {
      if (call === 6) {
        publish(store, advisory('ETAs are "unreliable"\ntoday'));
        publish(store, advisory("not for this routine", "canteen"));
      }
      return rightAnswer(prompt);
    },
  });
  const [plain, advised] = [await json("run", "nightly"), await json("run", "nightly")];
  const quoted = JSON.stringify('ETAs are "unreliable"\ntoday');
  expect(prompts.slice(4).map((prompt) => prompt.includes(quoted))).toEqual([false, false, true, true]);
  expect(prompts.join()).not.toContain("not for this routine");
  expect(events(advised.dir, "brief").map(({ advisories }) => advisories.length)).toEqual([0, 1]);
  expect(events(advised.dir, "reply").map(({ brief }) => brief)).toEqual([1, 1, 2, 2]);
  expect((await json("replay", advised.dir)).replay.differingRequests).toBe(0);
  expect((await run("compare", plain.dir, advised.dir)).stdout).toContain("The runs read different advisories.");
});

test("a resume keeps its step's brief, then delivers a later advisory, and leaves a moved workspace alone", async () => {
  const { cwd, store, start, run, prompts, events, logged } = await project({
    routines: { nightly: routine({ coordination: { ...subscribed.coordination, lease_seconds: 5 } }) },
    answer: (prompt, call) => (call === 2 ? new Promise(() => {}) : rightAnswer(prompt)),
    files: { "notes.txt": "before" },
  });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd, encoding: "utf8" });
  git("init", "-q");
  git("add", "notes.txt", "baton.yaml", "scenarios");
  git("commit", "-qm", "Start");
  const { child, ended } = start("run", "nightly");
  await until(() => prompts.length === 2);
  child.kill("SIGKILL");
  await ended;
  publish(store, advisory("came later"));
  writeFileSync(join(cwd, "notes.txt"), "after");

  const dir = join("transcripts", String(logged("run.started")[0].detail.run));
  const { coordination } = JSON.parse(readFileSync(join(cwd, dir, "run.json"), "utf8"));
  expect(coordination.workspace).toMatchObject({ commit: git("rev-parse", "HEAD").trim(), dirty: false });
  expect(await run("resume", dir)).toMatchObject({ status: 0, stderr: expect.stringContaining("workspace has moved") });
  expect(prompts[2]).toBe(prompts[1]);
  expect(prompts.slice(3).map((prompt) => prompt.includes("came later"))).toEqual([true, true]);
  expect(events(dir, "recovery")).toMatchObject([{ brief: 1, moved: true, workspace: { dirty: true } }]);
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("after");
});
