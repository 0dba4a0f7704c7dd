import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { loadConfig } from "../../harness/serve/routines/config.js";
import { acquire, leasesIn, release } from "../../harness/serve/routines/leases.js";
import { lessonIn, register, scenariosOf, withdraw } from "../../harness/serve/routines/lesson-store.js";
import { gate, type Proposing, propose } from "../../harness/serve/routines/lessons.js";
import { routinesViewOf } from "../../harness/serve/routines/view.js";
import { baton } from "../support.js";
import { project, rightAnswer, routine, runRoutine, storyIn, until } from "./fixtures.js";

const LESSON = "Look for calls that moved.";

/** A routine of twelve stories that has run once. Its checker is right only with the lesson. */
async function ranOnce(more = {}) {
  const made = await project({
    stories: 12,
    routines: { nightly: routine(more) },
    answer: (prompt) =>
      prompt.includes("its mistakes") ? LESSON : prompt.includes(LESSON) ? rightAnswer(prompt) : "No findings",
  });
  const { store, cwd } = made;
  const config = loadConfig(join(cwd, "baton.yaml"));
  const { dir } = await runRoutine(store, config, "nightly");
  const proposing = (given: Partial<Proposing> = {}) =>
    propose(store, config, { routine: "nightly", role: "checker", from: [dir], ...given });
  return { ...made, config, nightly: config.routines.nightly, proposing };
}

test("the routine's own run is split: the lesson is drafted from one part and judged on the other", async () => {
  const { store, config, prompts, proposing } = await ranOnce();
  const { learning, lesson } = await proposing();
  const shown = [...String(prompts.at(-1)).matchAll(/OR-5\d+/g)].map(([id]) => storyIn(id));
  prompts.length = 0;
  expect((await gate(store, config, lesson.id)).state).toBe("PROMOTED");
  const judged = new Set(prompts.map(storyIn));
  expect([learning?.length, new Set(shown).size, judged.size]).toEqual([4, 4, 8]);
  expect(shown.filter((n) => judged.has(n))).toEqual([]);
});

test("one text gets one final verdict, also when a store already has it twice", async () => {
  const { store, config, proposing } = await ranOnce();
  const { lesson } = await proposing({ text: LESSON });
  await expect(proposing({ text: "look for calls that moved" })).rejects.toThrow("baton lesson gate 1");
  register(store, { ...lesson, id: undefined, state: undefined, folder: "twin" } as never, scenariosOf(store, 1));
  await gate(store, config, 1);
  await expect(gate(store, config, 2)).rejects.toThrow("A second try would reward luck");
  expect(lessonIn(store, 2).evidence?.complete).toBe(false);
});

test("a gate that its budget stopped goes on by the command that it prints, or by a raised budget", async () => {
  const { store, config, nightly, run, prompts, proposing } = await ranOnce();
  await proposing({ text: LESSON });
  nightly.budget.calls = 3;
  prompts.length = 0;
  await gate(store, config, 1);
  nightly.budget.calls = 5;
  await gate(store, config, 1);
  expect(prompts).toHaveLength(5);
  const { stdout } = await run("lesson", "gate", "1", "--max-calls", "8");
  expect((await run(...String(/Go on with: baton (.*)/.exec(stdout)?.[1]).split(" "))).status).toBe(0);
  expect(prompts).toHaveLength(32);
});

test("a gate begins again with a mended model, and its lesson reaches no other model", async () => {
  const { store, config, nightly, prompts, proposing } = await ranOnce();
  await proposing({ text: LESSON });
  nightly.run.checker = { model: "openai:mokc" };
  await gate(store, config, 1, { maxCalls: 2 });
  nightly.run.checker = { model: "openai:mock" };
  expect(await gate(store, config, 1)).toMatchObject({ state: "PROMOTED", evidence: { model: "openai:mock" } });

  nightly.run.checker = { model: "openai:other" };
  prompts.length = 0;
  const onWarning = vi.fn();
  await runRoutine(store, config, "nightly", { onWarning });
  expect([prompts.length, prompts.join().includes(LESSON)]).toEqual([24, false]);
  expect(onWarning).toHaveBeenCalledWith(expect.stringContaining("promoted for openai:mock"));
});

test("a lesson that is withdrawn while a run waits for its lease does not reach that run", async () => {
  const { store, config, prompts, proposing } = await ranOnce({ coordination: { leases: ["gpu"] } });
  await proposing({ text: LESSON });
  await gate(store, config, 1);
  const { token } = acquire(store, "gpu", "another", 600_000);
  prompts.length = 0;
  const queued = runRoutine(store, config, "nightly");
  await until(() => leasesIn(store).some(({ state }) => state === "waiting"));
  expect(routinesViewOf(store, config).routines[0].live).toMatchObject([{ outcome: { state: "waiting" } }]);
  withdraw(store, 1);
  release(store, "gpu", token);
  const { dir, status } = await queued;
  expect([status, prompts.length, prompts.join().includes(LESSON)]).toEqual([0, 24, false]);
  expect(readFileSync(join(dir, "pins/checker.md"), "utf8")).not.toContain(LESSON);
  expect(JSON.parse((await baton(["replay", dir, "--json"])).stdout).replay.differingRequests).toBe(0);
});

test("a wait for a lease spends none of the budget's seconds", async () => {
  const routines = { nightly: routine({ coordination: { leases: ["gpu"] }, budget: { seconds: 600 } }) };
  const { store, cwd, prompts } = await project({ routines });
  const { token } = acquire(store, "gpu", "another", 600_000);
  const queued = runRoutine(store, loadConfig(join(cwd, "baton.yaml")), "nightly");
  await until(() => leasesIn(store).some(({ state }) => state === "waiting"));
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 3_600_000);
  release(store, "gpu", token);
  const { status, elapsedMs } = await queued.finally(() => clock.mockRestore());
  expect([status, prompts.length, elapsedMs > 3_600_000]).toEqual([0, 4, true]);
});

test("an advisory that is published in a subfolder goes to the project's store", async () => {
  const { cwd, logged } = await project();
  mkdirSync(join(cwd, "scenarios/deep"));
  await baton(["advisory", "publish", "vendors", "Late", "--by", "Ines", "--source", "a call"], {
    cwd: join(cwd, "scenarios/deep"),
  });
  expect(logged("advisory.published")).toHaveLength(1);
});
