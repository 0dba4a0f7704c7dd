import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { replay } from "../../harness/index.js";

const ROOT = join(import.meta.dirname, "../../transcripts/reference");
const runs = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("summary.json"))
  .map(dirname);

test("there are recorded runs to replay", () => {
  expect(runs).toContain("dev-checker-text");
});

test.each(runs)("the recorded run %s replays to its published figures", async (run) => {
  const { metrics, status } = JSON.parse(readFileSync(join(ROOT, run, "summary.json"), "utf8"));
  const replayed = await replay(join(ROOT, run));
  expect(Object.keys(metrics)).not.toEqual([]);
  expect(replayed).toMatchObject({ metrics, status, replay: { changedMetrics: [] } });
});
