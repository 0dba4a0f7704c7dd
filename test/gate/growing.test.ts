import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare } from "../../harness/index.js";
import { runJunit } from "../../harness/measure/report/text/junit.js";
import { toTerminal } from "../../harness/measure/report/text/pieces.js";
import { summaryPieces } from "../../harness/measure/report/text/summary.js";
import { folder } from "../support.js";
import { all, checker, cleanScenario, corpus, drafter, none, run, scenario } from "./runs.js";

const noVerdict = (why: string) => ({ exitStatus: 3, message: expect.stringContaining(why) });

/** Scenario n, with these keys on one of its steps. */
function marked(n: number, step: number, keys: object) {
  const { steps } = JSON.parse(scenario(n));
  return scenario(n, { steps: steps.with(step, { ...steps[step], ...keys }) });
}

test("a must step that is wrong in one repeat fails the run and the JUnit report by name", async () => {
  const paths = folder({ "vip.json": marked(0, 1, { must: true }), "other.json": scenario(1) });
  let calls = 0;
  const result = await run(paths, { drafter: drafter((n) => n === 0 && ++calls !== 2), repeat: 3 });
  expect(result.status).toBe(1);
  expect(toTerminal(summaryPieces(result))).toMatch(/FAIL \S*vip.json, step 2: SR-0 due: expected 16:00, got 17:00/);
  expect(runJunit(result).match(/ name="[^"]*" time="[\d.]+"><failure message="SR-0 due[^"]*">SR-0 due/g)).toEqual([
    expect.stringContaining("vip"),
  ]);
  expect((await run(paths, { drafter: drafter((n) => n === 0) })).status).toBe(0);
});

test("a must review fails a silent checker and a shotgun one", async () => {
  const paths = folder({ "vip.json": marked(0, 3, { must: true }) });
  const statuses = [];
  for (const each of [checker(all), checker(none), checker(all, all)])
    statuses.push((await run(paths, { checker: each })).status);
  expect(statuses).toEqual([0, 1, 1]);
});

test("a must that could not be tried is refused", async () => {
  const tried = (text: string) => run(folder({ "s.json": text }), { drafter: drafter(all), checker: checker(all) });
  await expect(tried(marked(0, 3, { must: true, unconfirmed: true }))).rejects.toThrow("step 4: This must pass");
  await expect(tried(marked(0, 0, { must: true }))).rejects.toThrow('Only a "draft" or a "review" takes "must"');
});

test("with shared, a suite may gain and change scenarios, but not lose one", async () => {
  const { dir: baseline } = await run(corpus(3), { drafter: drafter(all) });
  const files = {
    "s0.json": marked(0, 1, { must: true }),
    "renamed.json": scenario(1),
    "s2.json": scenario(2, { date: "2026-11-07" }),
    "s9.json": scenario(9),
  };
  const grown = await run(folder(files), { drafter: drafter((n) => n < 9), baseline, shared: true });
  expect(grown).toMatchObject({
    status: 0,
    comparison: {
      verdict: "unchanged",
      unshared: { added: [expect.stringMatching(/s9.json$/)], changed: [expect.stringMatching(/s2.json$/)] },
    },
  });
  expect(grown.comparison?.metrics["extraction.exact"]).toMatchObject({ scenarios: 2, delta: 0 });
  expect((await compare(baseline, grown.dir)).status).toBe(3);

  const lost = run(corpus(2), { drafter: drafter(all), baseline, shared: true, allowUndetermined: true });
  await expect(lost).rejects.toMatchObject(noVerdict("1 only in the base"));
});

test("with shared, scenarios that fail cannot be hidden by changing a word in them", async () => {
  const paths = corpus(60);
  const { dir: baseline } = await run(paths, { drafter: drafter(all) });
  for (let n = 0; n < 15; n++) writeFileSync(join(paths, `s${n}.json`), scenario(n).replace("We call", "We ring"));
  const result = await run(paths, {
    drafter: drafter((n) => n >= 15),
    baseline,
    shared: true,
    allowUndetermined: true,
  });
  expect(result).toMatchObject({ status: 3, comparison: { why: expect.stringContaining("15 edited scenarios") } });
});

test("with shared, a checker is not judged when every fault is in a scenario that was left out", async () => {
  const withFault = (n: number) => folder({ "clean.json": cleanScenario(0), "faulty.json": scenario(n) });
  const { dir: baseline } = await run(withFault(1), { checker: checker((n) => n > 0) });
  const silent = run(withFault(2), { checker: checker(none), baseline, shared: true, allowUndetermined: true });
  await expect(silent).rejects.toMatchObject(noVerdict("share no labelled"));
});

test("a deleted scenario cannot pass for an edited one of the same name in another folder", async () => {
  const paths = folder({ "day.json": scenario(0), "vi/day.json": scenario(1), "vi/x.json": scenario(2) });
  const { dir: baseline } = await run(paths, { drafter: drafter(all) });
  rmSync(join(paths, "day.json"));
  writeFileSync(join(paths, "vi/day.json"), scenario(7));
  const result = run(paths, { drafter: drafter(all), baseline, shared: true });
  await expect(result).rejects.toMatchObject(noVerdict("1 only in the base"));
});

test("a must that no track tries gives a warning, which the run keeps", async () => {
  const { warnings } = await run(folder({ "s.json": marked(0, 3, { must: true }) }), { drafter: drafter(all) });
  expect(warnings).toEqual([expect.stringContaining("step 4: This must pass, but no track")]);
});
