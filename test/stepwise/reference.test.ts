import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { interval, percent } from "../../harness/format.js";
import { evaluate, type Rate, replay } from "../../harness/index.js";
import { folder, ROOT } from "../support.js";

const run = (name: string) => join(ROOT, "transcripts/reference", name);
const page = (name: string) => readFileSync(join(ROOT, "docs", name), "utf8");
const shown = (figure: Rate) => `${percent(figure.rate)} [${interval(figure)}] ${figure.hits}/${figure.of}`;
const rows = () => [
  ...page("results.md")
    .split("## Other trades")[0]
    .matchAll(/^\| `(\w+\.\w+)` \| ([^|]+) \| ([^|]+) \|$/gm),
];

/** The tests of released runs check that a replay gives this summary. */
const published = () => JSON.parse(readFileSync(join(run("test-stepwise"), "summary.json"), "utf8"));

test("the page's figures are the published run's", () => {
  const { metrics, trials } = published();
  expect(trials.errored).toBe(0);
  expect(rows().length).toBeGreaterThan(15);
  for (const [, name, , figure] of rows()) expect(figure, name).toBe(shown(metrics[name]));
});

test("the model passes the whole rehearsal", async () => {
  expect((await replay(run("rehearsal-stepwise"))).checkpoints).toMatchObject({ passed: 18, total: 18 });
});

test("the README's figures are the published run's", () => {
  const { metrics } = published();
  for (const name of [
    "pipeline.dropped",
    "pipeline.safe",
    "extraction.exact",
    "detection.exact",
    "detection.false_alarm",
  ])
    expect(page("../README.md")).toContain(`| ${percent(metrics[name].rate)} [${interval(metrics[name])}] |\n`);
});

test("the page's figures for rules are today's", async () => {
  const tracks = ["extraction", "detection", "pipeline"] as const;
  const { metrics } = await evaluate({ tags: ["test"], tracks: [...tracks], out: join(folder(), "run") });
  for (const [, name, figure] of rows()) expect(figure, name).toBe(shown(metrics[name]));
});
