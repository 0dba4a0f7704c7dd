import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { evaluate, replay } from "../../harness/index.js";
import { block, line, runOf, written } from "../engine/fixtures.js";
import { baton, folder, ROOT } from "../support.js";
import { test as inBrowser, overflowOf, PHONE, region, textOf, visit } from "../viewer/browser.js";

const fact = (id: string, back: number, changes: number, field?: string) => ({ case: id, field, back, changes });

const STEPS = [
  { say: "SR-1, SR-2 and SR-3 wait on L2, each with a call at 16:00. SR-4 is closed." },
  {
    draft: block(1, line("SR-1"), line("SR-2"), line("SR-3")),
    facts: [
      fact("SR-1", 9, 0, "due"),
      fact("SR-2", 10, 0, "due"),
      fact("SR-2", 29, 7, "waiting"),
      fact("SR-4", 400, 1),
    ],
  },
  {
    review: ["SR-1", "SR-2"].map((id) => ({ case: id, kind: "wrong-time" })),
    facts: [fact("SR-1", 0, 1), fact("SR-2", 400, 1), fact("SR-3", 400, 0)],
  },
];

/** The drafter has SR-2's time wrong. The checker misses SR-2, and has a false alarm on SR-3. */
const run = (more = {}) =>
  evaluate({
    ...runOf(written(STEPS, { tags: ["size-500"] }), written(STEPS, { tags: ["size-50"], date: "2026-11-07" })),
    drafter: () => block(1, line("SR-1"), line("SR-2", "call 17:00"), line("SR-3")),
    checker: () => "- SR-1 [wrong-time]: It moved.\n- SR-3 [wrong-time]: It moved.",
    ...more,
  });

const countsIn = (points = []) =>
  points.map(({ group, ...rates }) =>
    [group, ...Object.entries(rates).map(([measure, { hits, of }]) => `${measure} ${hits}/${of}`)].join(", "),
  );

test("accuracy is given by size, by how far back a fact lies, and by how often it changed", async () => {
  const { curves, dir } = await run();
  expect(countsIn(curves?.size)).toEqual([
    "50, facts_right 3/4, flagged 1/2, false_alarm 1/1",
    "500, facts_right 3/4, flagged 1/2, false_alarm 1/1",
  ]);
  expect(countsIn(curves?.back)).toEqual([
    "0–9, facts_right 2/2, flagged 2/2",
    "10–29, facts_right 2/4",
    "300–999, facts_right 2/2, flagged 0/2, false_alarm 2/2",
  ]);
  expect(countsIn(curves?.changes)).toEqual([
    "0, facts_right 2/4, false_alarm 2/2",
    "1, facts_right 2/2, flagged 2/4",
    "5+, facts_right 2/2",
  ]);
  expect((await replay(dir)).curves).toEqual(curves);
});

test("repeats do not narrow an interval", async () => {
  const { curves } = await run({ repeat: 3 });
  expect(curves?.back[0]?.flagged).toMatchObject({ hits: 6, of: 6, low: expect.closeTo(0.025 ** (1 / 2)) });
});

test("a request that is too long misses every fact, and raises no false alarm", async () => {
  const tooLong = () => ({ text: "", stop: "too_long" });
  const { curves } = await run({ drafter: tooLong, checker: tooLong });
  expect(countsIn(curves?.size)[0]).toBe("50, facts_right 0/4, flagged 0/2");
});

inBrowser("the report plots each point, and has the figures", async () => {
  const { dir } = await run();
  const page = await visit(pathToFileURL(join(dir, "report.html")).href, { viewport: PHONE });
  const section = region(page, "Where accuracy falls");
  const chart = section.getByRole("img", { name: "drafter: facts right, by messages since the fact" });
  await chart.waitFor();
  const heights = await chart
    .locator("circle")
    .evaluateAll((dots) => dots.map((dot) => Number(dot.getAttribute("cy"))));
  expect(heights.map((height) => Math.sign(height - heights[0]))).toEqual([0, 1, 0]);
  await section.getByText("As figures").click();
  await textOf(section).toMatch(/10–29 50% \[\d+–\d+\] 2\/4/);
  expect(await overflowOf(page)).toBe(0);
});

test("the manual's two commands give first figures from its desk file alone", async () => {
  const manual = readFileSync(join(ROOT, "docs/scenarios.md"), "utf8").split("\n## Generated shifts\n")[1];
  const [desk, commands] = ["yaml", "sh"].map((kind) => manual.split(`\`\`\`${kind}\n`)[1].split("```")[0]);
  const [make, measure, ...rest] = commands.trim().split("\n");
  const cwd = folder({ "support.desk.yaml": desk });
  // Fewer shifts keep the test quick.
  expect(await baton([...make.split(" ").slice(1), "--count", "2"], { cwd })).toMatchObject({ status: 0 });
  const { status, stdout } = await baton(measure.split(" ").slice(1), { cwd });
  expect([status, rest]).toEqual([0, []]);
  expect(stdout).toMatch(/Where accuracy falls.*\n +50 +\d+% \[.*\n +150 +\d+% \[.*narrower than a team's own/s);
});
