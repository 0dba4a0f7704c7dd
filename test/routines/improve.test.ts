import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { readPrompt } from "../../agents/program.js";
import { sectionsOf } from "../../agents/stepwise/questions.js";
import { improve, planImprovement } from "../../harness/measure/improve/improve.js";
import { taught, untaught } from "../../harness/measure/improve/lessons.js";
import { pin } from "../../harness/measure/run/prepare.js";
import { baton, folder, mockModel } from "../support.js";
import { rightAnswer, story, storyIn } from "./fixtures.js";

const LESSON = "Look for calls that moved.";
const isDraft = (prompt: string) => prompt.includes("These are its mistakes");
const learner = (prompt: string) =>
  isDraft(prompt) ? `<think>Hm.</think>"${LESSON}"` : prompt.includes(LESSON) ? rightAnswer(prompt) : "No findings";

/** Twelve stories of two reviews each, and one that is held out. A whole improvement makes 8 + 1 + 16 + 16 calls. */
async function suite(answer: Parameters<typeof mockModel>[0] = learner, count = 12) {
  const stories = Array.from({ length: count }, (_, n) => [`stories/s${n}.yaml`, story(n)]);
  const cwd = folder({ ...Object.fromEntries(stories), "stories/held.yaml": story(91, ["test"]) });
  const { prompts, env } = await mockModel(answer);
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  const plan = (out: string, given = {}, options = {}) =>
    planImprovement(
      { role: "checker", ...given },
      { paths: [join(cwd, "stories")], checker: "openai:mock", out: join(cwd, out), ...options },
    );
  return { cwd, env, prompts, plan };
}

test("a lesson is drafted from one part, judged on the other, and written out as the prompt that was judged", async () => {
  const { cwd, prompts, plan } = await suite();
  const { status, lesson, prompt, dir } = await improve(await plan("first", { write: join(cwd, "new/checker.md") }));
  expect([status, prompt]).toEqual([0, join(cwd, "new/checker.md")]);
  expect(lesson).toMatchObject({ state: "PROMOTED", text: LESSON, evidence: { change: { base: 0.5, candidate: 1 } } });
  const written = readFileSync(String(prompt), "utf8");
  expect(written).toBe(readFileSync(join(dir, "with/pins/checker.md"), "utf8"));
  expect(written.endsWith(`\n\n${LESSON}\n`)).toBe(true);

  const at = prompts.findIndex(isDraft);
  const [learned, judged] = [prompts.slice(0, at), prompts.slice(at + 1)].map((part) => new Set(part.map(storyIn)));
  expect([learned.size, judged.size, new Set([...learned, ...judged]).size]).toEqual([4, 8, 12]);
  expect(prompts.map(storyIn)).not.toContain(91);
  expect(prompts[at]).toContain("That call has slipped to 17:15.");
  expect([...judged].filter((n) => prompts[at].includes(`OR-${5000 + n}`))).toEqual([]);
});

test("a lesson that does not help writes no prompt, gets no second verdict, and counts against the next", async () => {
  const { cwd, plan } = await suite((prompt) => (isDraft(prompt) ? LESSON : "No findings"));
  expect(await improve(await plan("first"))).toMatchObject({ status: 1, lesson: { state: "ARCHIVED" } });
  expect(existsSync(join(cwd, "first/checker.md"))).toBe(false);
  await expect(improve(await plan("second"))).rejects.toThrow(/the lesson of first.*reward luck/);
  const third = await improve(await plan("third", { text: "Try harder." }));
  expect(third.lesson?.evidence?.earlierTries).toBe(1);
});

test.each([0, 5, 8, 9, 30])(
  "a cap of %i calls holds for all stages together, and no call is made twice",
  async (cap) => {
    const { prompts, plan } = await suite();
    const dir = await plan("first", {}, { maxCalls: cap });
    const stopped = await improve(dir);
    expect(stopped).toMatchObject({
      status: 3,
      prompt: undefined,
      stopped: expect.stringContaining(`budget of ${cap} calls`),
    });
    expect(prompts).toHaveLength(cap);
    expect((await improve(dir, { maxCalls: 41 })).status).toBe(0);
    expect(prompts).toHaveLength(41);
  },
);

test("from the command line it needs no baton.yaml, and the command that it prints goes on", async () => {
  let refusing = true;
  const { cwd, env } = await suite((prompt, call) => (refusing && call > 9 ? { status: 401 } : learner(prompt)));
  const flags = ["--role", "checker", "--checker", "openai:mock", "--max-calls", "30", "--out", "try"];
  const refused = await baton(["improve", "stories", ...flags], { cwd, env });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("go on with: baton resume try\n") });
  refusing = false;
  writeFileSync(join(cwd, "stories/s1.yaml"), "The scenarios are pinned, so this changes nothing.");
  const capped = await baton(["resume", "try"], { cwd, env });
  expect(capped.status).toBe(3);
  const next = String(/Go on with: baton (.*)/.exec(capped.stderr)?.[1]);
  expect(await baton(next.split(" "), { cwd, env })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Use it with: --checker-prompt try/checker.md"),
  });
});

test("what could never be promoted, or would overwrite a file, is refused before any call", async () => {
  const { cwd, prompts, plan } = await suite();
  await expect(plan("a", {}, { checker: "rules" })).rejects.toThrow("Name a model with --checker");
  await expect(plan("a", { write: join(cwd, "stories/s1.yaml") })).rejects.toThrow("never overwrites");
  await expect(plan("a", { metric: "extraction.exact" })).rejects.toThrow("plain detection metric");
  await expect(plan("a", {}, { paths: [join(cwd, "stories/s1.yaml")] })).rejects.toThrow("fewer than 9");
  for (let n = 0; n < 12; n++)
    writeFileSync(join(cwd, `stories/s${n}.yaml`), story(n).replace(/review:\n.*\n.*wrong-time/, "review: []"));
  await expect(plan("a")).rejects.toThrow("no labelled fault");
  expect([prompts, existsSync(join(cwd, "a"))]).toEqual([[], false]);
});

test("a lesson reaches every question of a stepwise prompt, whatever its text looks like, and can be taken out", async () => {
  const { cwd } = await suite();
  const options = { paths: [join(cwd, "stories")], checker: "openai:mock", checkerStrategy: "stepwise" as const };
  const { pins } = await pin(["detection"], options);
  const lessons = ["## case", "Q: is it late?"].map((text, id) => ({ id, role: "checker" as const, text }));
  const sectionsIn = ({ prompts }: typeof pins) => sectionsOf(readPrompt(prompts.checker, "").body);
  const [before, after] = [sectionsIn(pins), sectionsIn(taught(pins, lessons))];
  for (const name of Object.keys(before))
    expect(after[name]).toEqual({ ...before[name], system: `${before[name].system}\n- ## case\n- Q: is it late?` });
  expect(untaught(taught(pins, lessons), lessons)).toEqual(pins);
});

test("with a stepwise agent, each question of the second arm has the lesson, and none of the first", async () => {
  const { prompts, plan } = await suite((prompt) => (isDraft(prompt) ? LESSON : "{}"));
  const { lesson } = await improve(await plan("first", {}, { checkerStrategy: "stepwise" }));
  expect(lesson).toMatchObject({ state: "ARCHIVED", evidence: { complete: true } });
  const arms = prompts.slice(prompts.findIndex(isDraft) + 1).map((prompt) => prompt.includes(LESSON));
  expect(arms.join(" ")).toMatch(/^(false )+true( true)+$/);
  expect(arms.filter(Boolean)).toHaveLength(arms.length / 2);
});
