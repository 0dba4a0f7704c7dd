import { join } from "node:path";
import { expect, test } from "vitest";
import { project, rightAnswer, routine, story, storyIn } from "./fixtures.js";

const LESSON = "Look for calls that moved.";
/** Enough to show that false alarms held. */
const STORIES = 44;

/** A project with one run on story 90 to learn from. The mock is right wherever `knows` says so. */
async function learning(knows: (taught: boolean, story: number) => boolean) {
  const made = await project({
    stories: STORIES,
    routines: { nightly: routine() },
    files: { "scenarios/source.yaml": story(90), "scenarios/held-out.yaml": story(91, ["test"]) },
    answer: (prompt) => {
      if (prompt.includes("These are its mistakes")) return `  ${LESSON}\n`;
      return knows(prompt.includes(LESSON), storyIn(prompt)) ? rightAnswer(prompt) : "No findings";
    },
  });
  await made.run("eval", "scenarios/source.yaml", "--track", "detection", "--checker", "openai:mock", "--out", "first");
  const propose = (...more: string[]) => [
    "lesson",
    "propose",
    "nightly",
    "--role",
    "checker",
    "--from",
    "first",
    ...more,
  ];
  return { ...made, propose };
}

test("a lesson that helps is PROMOTED once, reaches later runs, and can be withdrawn", async () => {
  const { json, run, prompts, propose, events } = await learning((taught) => taught);
  const proposed = await json(...propose());
  expect(proposed).toMatchObject({
    lesson: { text: LESSON, draftedBy: "openai:mock", state: "PROPOSED" },
    leftOut: { source: 1, test: 1 },
  });
  const caught = async () => (await json("run", "nightly")).metrics["detection.exact"].rate;
  expect(await caught()).toBe(0.5);

  prompts.length = 0;
  const { lesson } = await json("lesson", "gate", "1");
  expect(lesson).toMatchObject({ state: "PROMOTED", evidence: { earlierTries: 0, change: { delta: 0.5 } } });
  expect(prompts.map(storyIn).filter((n) => n >= 90)).toEqual([]);
  expect(events(join("transcripts", lesson.folder, "with"), "verdict")).toMatchObject([{ verdict: "PROMOTED" }]);
  expect(await run("lesson", "gate", "1")).toMatchObject({ status: 0, stdout: expect.stringContaining("already") });
  expect(prompts).toHaveLength(STORIES * 4);

  expect(await caught()).toBe(1);
  await run("lesson", "withdraw", "1");
  expect(await caught()).toBe(0.5);
});

test("a lesson that changes nothing is ARCHIVED, stays out of prompts, and counts against the next", async () => {
  const { json, run, prompts, propose } = await learning(() => false);
  await run(...propose("--text", LESSON));
  expect(await run("lesson", "gate", "1")).toMatchObject({ status: 1, stdout: expect.stringContaining("ARCHIVED") });
  expect((await run(...propose("--text", LESSON.toUpperCase()))).stderr).toContain("A second try would reward luck");
  expect(await json(...propose("--text", "Try harder."))).toMatchObject({ earlierTries: 1 });
  prompts.length = 0;
  expect((await json("lesson", "gate", "2")).lesson.evidence.earlierTries).toBe(1);
  expect(prompts.join()).not.toContain(LESSON);
});

test("a gain within noise is UNDETERMINED, and that is final", async () => {
  const { json, run, propose } = await learning((taught, n) => taught && n < 2);
  await run(...propose("--text", LESSON));
  expect((await run("lesson", "gate", "1")).status).toBe(3);
  const [{ state, evidence }] = (await json("lesson", "list")).lessons;
  expect([state, evidence.complete, evidence.why]).toEqual(["UNDETERMINED", true, expect.stringContaining("noise")]);
});

test("missing evidence is UNDETERMINED but not final, and the gate goes on without asking twice", async () => {
  const { json, run, prompts, propose } = await learning((taught) => taught);
  await run(...propose("--text", LESSON));
  prompts.length = 0;
  const { lesson } = await json("lesson", "gate", "1", "--max-calls", "5");
  expect(lesson).toMatchObject({ state: "UNDETERMINED", evidence: { complete: false } });
  expect((await json("lesson", "gate", "1", "--max-calls", "999")).lesson.state).toBe("PROMOTED");
  expect(prompts).toHaveLength(STORIES * 4);
});

test("a gain in catches that is bought with false alarms is not promoted", async () => {
  const { json, run } = await project({
    stories: STORIES,
    files: { "source.yaml": story(90) },
    answer: (prompt) => (prompt.includes(LESSON) ? rightAnswer(`${prompt} has slipped`) : "No findings"),
  });
  await run("eval", "source.yaml", "--out", "first");
  const flags = ["--role", "checker", "--from", "first", "--text", LESSON, "--metric", "detection.flagged"];
  expect((await run("lesson", "propose", "nightly", ...flags)).status).toBe(0);
  const { lesson } = await json("lesson", "gate", "1");
  expect(lesson).toMatchObject({ state: "ARCHIVED", evidence: { complete: true, change: { delta: 1 } } });
});
