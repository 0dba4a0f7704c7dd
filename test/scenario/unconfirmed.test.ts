import { expect, test } from "vitest";
import { evaluate, loadScenarios, replay } from "../../harness/index.js";
import { block, line, runOf, written } from "../engine/fixtures.js";

const SAID = { say: "SR-1077 waits on L2, call at 16:00." };
const DRAFT = { draft: block(1, line("SR-1077")) };
const unconfirmed = true;

test("no track or plant scores an unconfirmed label, and the run counts them, in a scenario left out too", async () => {
  const mixed = written([SAID, { ...DRAFT, unconfirmed }, { review: [], unconfirmed }, { review: [] }]);
  const run = await evaluate({ ...runOf(mixed, written([SAID, { ...DRAFT, unconfirmed }])), plant: true });
  expect(run).toMatchObject({ trials: { total: 1 }, unconfirmed: 3, warnings: [expect.stringContaining("Skipped 3")] });
  expect(Object.keys(run.metrics).filter((metric) => !metric.startsWith("detection."))).toEqual([]);
  expect((await replay(run.dir)).unconfirmed).toBe(3);
});

test("an unconfirmed clean review gets no plants, and a confirmed one does", async () => {
  const trials = async (review: object) =>
    (await evaluate({ ...runOf(written([SAID, DRAFT, review])), plant: true })).trials.total;
  expect(await trials({ review: [], unconfirmed })).toBe(1);
  expect(await trials({ review: [] })).toBeGreaterThan(2);
});

test("a threshold cannot rest on unconfirmed labels", async () => {
  const options = runOf(written([SAID, { ...DRAFT, unconfirmed }, { review: [] }]));
  await expect(evaluate({ ...options, min: { "extraction.exact": 0.5 } })).rejects.toThrow("nothing that counts");
});

test.each([
  [{ ...DRAFT, unconfirmed, expect: { cases: ["SR-1077"] } }, "would score this unconfirmed label"],
  [{ ...SAID, unconfirmed }, "can be unconfirmed"],
  [{ ...DRAFT, verbatim: true }, "can be verbatim"],
])("%j is refused", (step, message) => {
  expect(() => loadScenarios(runOf(written([step])).paths)).toThrow(message);
});
