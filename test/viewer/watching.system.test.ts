import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { type EvalOptions, evaluate, type ModelRequest, rehearse, resume } from "../../harness/index.js";
import { serveHere } from "../server/fixtures.js";
import { folder, ROOT } from "../support.js";
import { eventually, link, overflowOf, PHONE, region, test, textOf, visit } from "./browser.js";
import { stories, storyIn, ticket } from "./stories.js";

const numberOf = ({ scene }: ModelRequest) => storyIn(String(scene.messages[0]?.text));
const right = (request: ModelRequest) => ticket(numberOf(request));

test("a watched run shows its errors, its open calls, how to resume it, and the resume's own progress", async () => {
  const root = folder();
  const shared: EvalOptions = { paths: [stories(4)], tracks: ["extraction"], concurrency: 1 };
  await evaluate({ ...shared, out: join(root, "base"), drafter: right });
  const waiting: (() => void)[] = [];
  let down = true;
  const drafter = async (request: ModelRequest) => {
    if (down && numberOf(request) < 2) throw new Error("the server is down");
    await new Promise<void>((answer) => waiting.push(answer));
    return right(request);
  };
  const answerOne = async () => {
    await eventually(() => waiting.length).toBe(1);
    waiting.pop()?.();
  };
  const [out, stop] = [join(root, "watched"), new AbortController()];
  onTestFinished(() => stop.abort());
  const first = evaluate({ ...shared, out, drafter, signal: stop.signal });
  await eventually(() => waiting.length).toBe(1);

  const url = await serveHere(root);
  const page = await visit(`${url}/#run=watched`);
  await textOf(page.locator("h1")).toBe("Running: 2 of 4 trials have ended");
  const errors = page.getByRole("list", { name: "Errors" });
  await textOf(errors).toMatch(/2 trials errored.*the server is down/);
  expect((await errors.boundingBox())?.y).toBeLessThan(400);
  await link(page, "1 open").click();
  await textOf(page.locator(".trials")).toMatch(/^○ open Playback 2/);
  await page.goBack();
  await answerOne();
  await answerOne();
  await first;
  await textOf(page.locator(".notice.warn")).toMatch(/Go on with: resume\(".*watched"/);

  down = false;
  const progress: number[] = [];
  const second = resume(out, { drafter, signal: stop.signal, onProgress: (done) => progress.push(done) });
  const compared = await visit(`${url}/#view=compare&base=base&candidate=watched`);
  await textOf(compared.locator(".lead")).toContain("watched is still running");
  await textOf(page.locator("h1")).toBe("Running: 2 of 4 trials have ended");
  await answerOne();
  await textOf(page.locator("h1")).toBe("Running: 3 of 4 trials have ended");
  await answerOne();
  await second;
  expect(progress).toEqual([3, 4]);
  await textOf(compared.locator(".lead")).toContain("Verdict:");
  await link(compared, "watched").click();
  await textOf(compared.locator("h1")).toBe("Done: 4 trials scored");
});

test("a regressed run opens every flip, and keeps its verdict once its baseline is recorded again", async () => {
  const root = folder();
  const shared: EvalOptions = { paths: [stories(27)], tracks: ["extraction"] };
  const [base, late] = [join(root, "base"), (request: ModelRequest) => ticket(numberOf(request), "17:00")];
  await evaluate({ ...shared, out: base, drafter: right });
  await evaluate({ ...shared, out: join(root, "worse"), baseline: base, drafter: late });
  const page = await visit(`${await serveHere(root)}/#run=worse&view=compare`, { viewport: PHONE });
  const last = region(page, "Broken (27)").locator("> details").last();
  await last.locator("summary").click();
  await textOf(last).toMatch(/Base ✓ right.*Candidate ✕ wrong/);
  await eventually(() => overflowOf(page)).toBe(0);
  await textOf(region(page, "Changes")).toMatch(/extraction.due.*Rates within chance/);
  await textOf(region(page, "Changes")).not.toContain("extraction.owner");

  rmSync(base, { recursive: true });
  await evaluate({ ...shared, out: base, drafter: late });
  await page.reload();
  await textOf(page.locator("header")).toMatch(/Comparison ✕ regressed/);
  await textOf(page.locator(".facts").first()).toContain("recorded again");
});

test("the list leads to the verdict of a run that stopped early", async () => {
  const root = folder();
  const shared: EvalOptions = { paths: [stories(27)], tracks: ["extraction"], concurrency: 1 };
  const [baseline, late] = [join(root, "base"), (request: ModelRequest) => ticket(numberOf(request), "17:00")];
  await evaluate({ ...shared, out: baseline, drafter: right });
  await evaluate({ ...shared, out: join(root, "worse"), baseline, drafter: late, stopEarly: true });
  const page = await visit(await serveHere(root));
  await link(page, /^Its verdict against/).click();
  await textOf(page.locator("main")).toMatch(/regressed.*Stopped early/);
});

test("an errored rehearsal does not show the checkpoints that it never reached as failed", async () => {
  const root = folder();
  await rehearse({ out: join(root, "run"), drafter: () => Promise.reject(new Error("down")) });
  const page = await visit(`${await serveHere(root)}/#run=run`);
  await textOf(page.locator("header")).toMatch(/errored.*\d+ not judged, since a call failed/);
  await textOf(region(page, "The score")).not.toMatch(/✕ failed|A checkpoint fails/);
});

test("the list gives a released run's held-out rate, and its unreadable review clears no case", async () => {
  const root = folder();
  cpSync(join(ROOT, "transcripts/reference/test-checker"), join(root, "old"), { recursive: true });
  const page = await visit(await serveHere(root));
  await textOf(page.locator(".trials li")).toMatch(/○ done old.*latency p50.*test \(held out\) detection.exact/);
  await page.goto(`${page.url()}#run=old&view=trials&miss=cut_off`);
  await page.locator(".trials a").first().click();
  await textOf(region(page, "Findings against labels")).toContain("unreadable");
  await textOf(region(page, "Findings against labels")).not.toContain("✓ clean");
});
