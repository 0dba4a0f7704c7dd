import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seeded } from "../../harness/hash.js";
import { compare, replay, resume } from "../../harness/index.js";
import { earlyAlpha, SequentialTest } from "../../harness/measure/compare/early-stop.js";
import { runJunit } from "../../harness/measure/report/text/junit.js";
import { all, corpus, drafter, none, run } from "./runs.js";

test("a certain loss ends the run, which says so and is no baseline", async () => {
  const paths = corpus(40);
  const { dir: baseline } = await run(paths, { drafter: drafter(all) });
  const bad = drafter(none);
  const result = await run(paths, { drafter: bad, baseline, stopEarly: true, concurrency: 1 });
  expect(result).toMatchObject({
    status: 1,
    next: undefined,
    comparison: { verdict: "regressed", stoppedEarly: { of: 40 } },
  });
  expect(result.roles.drafter?.spend.calls).toBeLessThan(12);
  expect(result.outcome.cause).toMatch(/^Failed: regressed .* stopped early after \d+ of 40/);
  expect(runJunit(result)).toContain('failures="1" errors="0"');

  const record = readFileSync(join(result.dir, "record.jsonl"), "utf8");
  expect((await resume(result.dir, { drafter: bad })).status).toBe(1);
  expect(readFileSync(join(result.dir, "record.jsonl"), "utf8")).toBe(record);
  expect(await replay(result.dir)).toMatchObject({ status: 1, next: undefined });
  await expect(run(paths, { drafter: drafter(all), baseline: result.dir })).rejects.toThrow(
    "stopped early at a regression",
  );
  expect(await compare(result.dir, baseline)).toMatchObject({
    status: 3,
    why: expect.stringContaining("stopped early"),
  });
});

test("the looks go on across a resume, and the order is not that of the files", async () => {
  const paths = corpus(40);
  const { dir: baseline } = await run(paths, { drafter: drafter(all) });
  const options = { drafter: drafter((n) => n < 20), baseline, stopEarly: true, concurrency: 1 };
  const whole = await run(paths, options);
  const cut = await run(paths, { ...options, maxCalls: 5 });
  const resumed = await resume(cut.dir, { drafter: options.drafter, maxCalls: 100 });
  expect(whole.comparison?.stoppedEarly?.scenarios).toBeLessThan(25);
  expect(resumed.comparison?.stoppedEarly).toEqual(whole.comparison?.stoppedEarly);
});

test("it never stops early to pass", async () => {
  const paths = corpus(20);
  const { dir: baseline } = await run(paths, { drafter: drafter(none) });
  const result = await run(paths, { drafter: drafter(all), baseline, stopEarly: true });
  expect(result).toMatchObject({ status: 0, trials: { unfinished: 0 }, comparison: { verdict: "improved" } });
});

test("a baseline that could give no verdict is refused before any call", async () => {
  const { dir: baseline } = await run(corpus(3), { drafter: drafter(all) });
  const never = () => expect.unreachable();
  await expect(run(corpus(4), { drafter: never, baseline, stopEarly: true })).rejects.toThrow("scenarios differ");
  await expect(run(corpus(4), { drafter: never, stopEarly: true })).rejects.toThrow("Add --baseline");
});

test("a look after each of 400 scenarios seldom finds a loss between two runs of one noisy agent", () => {
  const random = seeded("looks");
  const alarms = Array.from({ length: 2000 }, () => {
    const looks = new SequentialTest();
    for (let n = 0; n < 400; n++) looks.add(Number(random() < 0.5) - Number(random() < 0.5));
    return looks.p <= earlyAlpha(0.05);
  });
  expect(alarms.filter(Boolean).length / alarms.length).toBeLessThan(0.025);
});
