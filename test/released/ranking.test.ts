// ranking-1 ranks a mock checker on keys-1.yaml, at revision 2. Its budget stopped it after one of the two reviews.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate, replay } from "../../harness/index.js";
import { baton, folder, mockModel } from "../support.js";

test("an unfinished ranking of format 1 resumes for one call, and replays", async () => {
  const dir = folder();
  cpSync(join(import.meta.dirname, "ranking-1"), dir, { recursive: true });
  const { env, prompts } = await mockModel(() => "No findings");
  const { status, stdout } = await baton(["resume", dir, "--max-calls", "2", "--json"], { env });
  const [, checked] = JSON.parse(stdout).rows;
  // The recorded review is marked as cut, so the finished row is no evidence.
  expect([status, checked.standing, prompts.length]).toEqual([3, "cut", 1]);
  expect(checked.metrics["pipeline.false_alarm"]).toMatchObject({ hits: 1, of: 2 });
  expect((await replay(checked.dir)).replay).toMatchObject({ changedMetrics: [] });
});

test("a scenario with safeguards, must, a review's own ticket and a person's edit keeps its meaning", async () => {
  const paths = [join(import.meta.dirname, "keys-1.yaml")];
  expect(await evaluate({ paths, out: join(folder(), "run") })).toMatchObject({
    status: 0,
    checkpoints: { passed: 2, total: 2 },
    must: { total: 1, failed: [] },
    metrics: { "detection.diagnosed": { hits: 1, of: 1 } },
  });
});
