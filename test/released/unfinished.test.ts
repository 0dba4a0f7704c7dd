// unfinished-1 was made by release 0.1.0 with the scripted checker below, and stopped after 5 of its 8 reviews.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, type ModelRequest, replay, resume } from "../../harness/index.js";
import { FollowedRun } from "../../harness/measure/report/data/followed-run.js";
import { corpus, numberOf, run } from "../gate/runs.js";
import { folder } from "../support.js";

function scripted(request: ModelRequest) {
  const n = numberOf(request);
  return n % 2 ? "Hmm." : `- SR-${n} [wrong-time]: moved`;
}

test("an unfinished run of the last release resumes under one scorer, and compares as equal", async () => {
  const dir = folder();
  cpSync(join(import.meta.dirname, "unfinished-1"), dir, { recursive: true });
  await expect(resume(dir, { checker: () => "No findings", maxCalls: 8 })).rejects.toThrow("function:scripted");
  expect((await resume(dir, { checker: scripted, maxCalls: 6 })).trials).toMatchObject({ unfinished: 2 });
  const resumed = await resume(dir, { checker: scripted, maxCalls: 8 });
  const today = await run(corpus(8), { checker: scripted, baseline: dir });

  // The release counted the cases of its two unreadable reviews as clean, which would make this 0/6.
  expect(resumed.metrics["detection.false_alarm"]).toMatchObject({ hits: 0, of: 4 });
  expect(resumed).toMatchObject({ status: 0, roles: { checker: { spend: { calls: 8 } } } });
  const followed = await new FollowedRun(dir).catchUp();
  for (const { metrics } of [resumed, await resume(dir), await replay(dir), followed.view().summary])
    expect(metrics).toEqual(today.metrics);
  expect(followed.rows()).toHaveLength(8);
  expect(today.comparison).toMatchObject({ complete: true, delta: 0, flipped: [] });
});

test("a finished run of the last release is compared by today's scorers", async () => {
  const dir = join(import.meta.dirname, "../../transcripts/reference/dev-checker-text");
  const [{ metrics }, replayed] = [await compare(dir, dir), await replay(dir)];
  expect(replayed.replay.changedMetrics).toContain("detection.false_alarm");
  expect(metrics["detection.false_alarm"]?.base).toBe(replayed.metrics["detection.false_alarm"]?.rate);
});
