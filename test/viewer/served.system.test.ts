import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { serve } from "../server/fixtures.js";
import { baton, folder, mockModel, startBaton } from "../support.js";
import { button, eventually, link, MARKUP, overflowOf, PHONE, region, test, textOf, visit } from "./browser.js";
import { finding, stories, storyFiles, storyIn, ticket } from "./stories.js";

const LESSON = "Copy each time from the chat.";

/** A folder with one routine, whose drafter is a mock that has the time right only once it has the lesson. */
async function project(run: object, budget = {}) {
  const nightly = {
    objective: "Watch the drafter.",
    run: { concurrency: 1, drafter: "openai:mock", ...run },
    coordination: { leases: ["gpu"], advisories: { vendors: ["drafter"] } },
    budget,
  };
  const cwd = folder({ ...storyFiles(), "baton.yaml": JSON.stringify({ format: 1, routines: { nightly } }) });
  const { env } = await mockModel((prompt) => ticket(storyIn(prompt), prompt.includes(LESSON) ? "16:00" : "17:00"));
  const cli = (...args: string[]) => baton(args, { cwd, env });
  await cli("advisory", "publish", "vendors", `ETAs are off ${MARKUP}`, "--by", "Ines", "--source", "a call");
  return { cwd, env, run: cli };
}

test("the list shows each run, a damaged one too, and a running run is followed to its end", async () => {
  const root = folder({ "broken/run.json": "{" });
  const waiting: (() => void)[] = [];
  const { env } = await mockModel(async (prompt) => {
    await new Promise<void>((answer) => waiting.push(answer));
    return finding(storyIn(prompt));
  });
  const answerOne = async () => {
    await eventually(() => waiting.length).toBe(1);
    waiting.pop()?.();
  };
  const flags = ["--track", "detection", "--checker", "openai:mock", "--concurrency", "1"];
  startBaton(["eval", stories(2), ...flags, "--out", join(root, "week/monday")], { env });
  await eventually(() => waiting.length).toBe(1);

  const page = await visit(await serve([root]));
  await textOf(page.locator(".trials li")).toMatch(/running week\/monday.*openai:mock.*damaged broken/);
  await link(page, "week/monday").click();
  await textOf(page.locator("h1")).toBe("Running: 0 of 2 trials have ended");
  await answerOne();
  await textOf(page.locator("h1")).toBe("Running: 1 of 2 trials have ended");
  await textOf(page.locator('[data-metric="detection.exact"]')).toContain("1/1");
  await answerOne();
  await textOf(page.locator("header")).not.toContain("Running");
  await textOf(page.locator('[data-metric="detection.exact"]')).toContain("2/2");

  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download the bundle").click()]);
  expect(download.suggestedFilename()).toBe("week-monday.tar.gz");
  await link(page, "← Runs").click();
  await textOf(page.locator(".trials li").first()).toMatch(/done week\/monday.*detection.exact 100%/);
  expect(await link(page, "Routines").count()).toBe(0);
});

test("a routine is fired from its page, its trend gains a dot, and a lesson's verdict leads to its evidence", async () => {
  const { cwd, env, run } = await project({ paths: ["stories"], tracks: ["extraction"] });
  await run("run", "nightly");
  await run("rehearse", "--out", "first");
  await run("lesson", "propose", "nightly", "--role", "drafter", "--from", "first", "--text", LESSON);

  const page = await visit(`${await serve([], { cwd, env })}/#view=routines`);
  await button(page, "Gate it").click();
  await textOf(region(page, "Lessons")).toContain("✓ promoted");
  const dots = page.locator('figure[data-metric="extraction.exact"] circle');
  await eventually(() => dots.count()).toBe(1);
  await textOf(region(page, "Advisories")).toContain(`ETAs are off ${MARKUP}`);
  await button(page, "Run now").click();
  await eventually(() => dots.locator("title").allTextContents()).toEqual([
    expect.stringMatching(/ 0% .*0\/8$/),
    expect.stringMatching(/ 100% .*8\/8$/),
  ]);
  await page.setViewportSize(PHONE);
  await eventually(() => overflowOf(page)).toBe(0);
  await dots.last().click();
  await textOf(page.locator(".trials .badge")).toBe("✓ right ".repeat(8).trim());

  await page.goBack();
  await textOf(region(page, "Lessons")).toContain(`promoted Lesson 1 ${LESSON}`);
  await link(page, "The evidence").click();
  await textOf(page.locator("header")).toContain("improved");

  const { lessons } = JSON.parse((await run("lesson", "list", "--json")).stdout);
  const report = pathToFileURL(join(cwd, "transcripts", lessons[0].folder, "with/report.html"));
  const arm = await visit(`${report}#view=trials`);
  await link(arm, "Playback 1").click();
  await textOf(arm.getByRole("status")).toContain("Lesson 1 is PROMOTED");
  expect(await arm.locator(".paper .is-verdict").count()).toBe(1);
});

test("the score shows a routine's lease, its advisory and its recovery", async () => {
  const paths = ["stories/s1.json", "stories/s2.json"];
  const { cwd, env, run } = await project({ command: "rehearse", paths }, { calls: 1 });
  const stopped = await run("run", "nightly", "--json");
  expect(stopped.status).toBe(3);
  const { dir, run: id } = JSON.parse(stopped.stdout);
  expect((await run("resume", dir, "--max-calls", "9")).status).toBe(0);

  const page = await visit(`${await serve([], { cwd, env })}/#run=${id}`);
  await textOf(region(page, "Leases, briefs, recoveries and verdicts")).toMatch(/holds the lease on "gpu".*is resumed/);
  await link(page, "Trials").click();
  await link(page, "Playback 2").click();
  await region(page, "The score").waitFor();
  for (const kind of ["lease", "advisory", "recovery"]) {
    expect(await page.locator(`.paper .is-${kind}`).count(), kind).toBeGreaterThan(0);
  }
  await textOf(region(page, "The conversation")).toContain(`from Ines, for the drafter: ETAs are off ${MARKUP}`);
});
