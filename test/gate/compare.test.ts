import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  type CompareOptions,
  compare,
  type EvalOptions,
  type ModelFunction,
  rehearse,
  resume,
} from "../../harness/index.js";
import { folder, ROOT } from "../support.js";
import { all, checker, corpus, drafter, failing, none, run, scenario } from "./runs.js";

async function versus(size: number, base: EvalOptions, candidate: EvalOptions, options?: CompareOptions) {
  const scenarios = corpus(size);
  return compare((await run(scenarios, base)).dir, (await run(scenarios, candidate)).dir, options);
}

const [good, bad] = [{ drafter: drafter(all) }, { drafter: drafter(none) }];
const edited = () => ({ drafterPrompt: join(folder({ "p.md": "Draft the ticket.\n" }), "p.md") });
const lenient = { allowUndetermined: true };

describe("verdicts", () => {
  test("six scenarios lost are a regression, with each one named", async () => {
    const result = await versus(8, good, { drafter: drafter((n) => n >= 6) }, lenient);
    expect(result).toMatchObject({ verdict: "regressed", status: 1, metric: "extraction.exact", delta: -0.75 });
    expect(result.flipped.map((flip) => [flip.scenario.slice(-7), flip.better])).toEqual(
      [0, 1, 2, 3, 4, 5].map((n) => [`s${n}.json`, false]),
    );
  });

  test("of metrics with one verdict, it names the one that moved", async () => {
    const [right, wrong] = [checker(all), checker(none)].map((each) => ({ ...good, ...edited(), checker: each }));
    const result = await versus(4, { ...right, drafterPrompt: "text" }, wrong);
    expect(result).toMatchObject({ verdict: "undetermined", metric: "detection.exact" });
    expect(result.metrics["extraction.exact"]).toMatchObject({ verdict: "undetermined", delta: 0 });
  });

  test("six scenarios won are an improvement", async () => {
    expect(await versus(6, bad, good)).toMatchObject({ verdict: "improved", status: 0, delta: 1 });
  });

  test("five lost are undetermined however often they are repeated, and it says what would settle it", async () => {
    const result = await versus(5, { ...good, repeat: 4 }, { ...bad, repeat: 4 });
    expect(result).toMatchObject({ verdict: "undetermined", status: 3, complete: true, scenariosNeeded: 6 });
  });

  test("as many won as lost is no regression, and passes only by the option", async () => {
    const runs = [{ drafter: drafter((n) => n < 4) }, { drafter: drafter((n) => n >= 4) }] as const;
    expect(await versus(8, ...runs)).toMatchObject({ verdict: "undetermined", delta: 0, status: 3 });
    expect(await versus(8, ...runs, lenient)).toMatchObject({ verdict: "undetermined", status: 0 });
  });

  test("equal scores are unchanged with the same pins, and after an edit only when the margin is ruled out", async () => {
    const after = { ...good, ...edited() };
    expect(await versus(3, good, good)).toMatchObject({ verdict: "unchanged", status: 0, pins: [] });
    expect((await versus(10, good, after)).verdict).toBe("undetermined");
    expect((await versus(10, good, after, { margin: 0.5 })).verdict).toBe("unchanged");
    const result = await versus(40, good, after);
    expect(result.verdict).toBe("unchanged");
    expect(result.low).toBeLessThan(-0.08);
    expect(result.pins).toMatchObject([
      { what: "drafter prompt", diff: expect.stringContaining("+Draft the ticket.") },
    ]);
  });

  test("rehearsals are judged by the scenarios that passed", async () => {
    const paths = [corpus(6)];
    const play = async (drafter: ModelFunction) => (await rehearse({ paths, drafter, out: join(folder(), "run") })).dir;
    const result = await compare(await play(drafter(all)), await play(() => "No idea."));
    expect(result).toMatchObject({ verdict: "regressed", metric: "rehearsal.scenarios" });
  });
});

describe("several headline metrics", () => {
  const both = { ...good, checker: checker(all) };

  test("one that did not move takes no power from the test of the others", async () => {
    const worse = { ...both, ...bad };
    expect(await versus(6, both, worse)).toMatchObject({ verdict: "regressed", metric: "extraction.exact" });
    expect((await versus(5, both, worse)).verdict).toBe("undetermined");
  });

  test("a regression outranks a gain, and so does a doubt", async () => {
    const base = { ...both, ...bad };
    expect(await versus(7, base, { ...good, checker: checker(none) })).toMatchObject({
      verdict: "regressed",
      metric: "detection.exact",
      metrics: { "extraction.exact": { verdict: "improved" } },
    });
    expect((await versus(7, base, { ...good, checker: checker((n) => n > 0) })).verdict).toBe("undetermined");
    expect((await versus(7, base, both)).verdict).toBe("improved");
  });

  test("one that only one run has is said not to be judged", async () => {
    expect((await versus(2, both, good)).why).toContain("Only one run has detection.exact");
  });
});

describe("false alarms", () => {
  const flagged = { metric: "detection.flagged" };
  const alarms = { metric: "detection.false_alarm" };
  const [silent, right, noisy] = [checker(none), checker(all), checker(all, all)].map((each) => ({ checker: each }));

  test("flagging everything is a regression, and no improvement even where the user accepts the trade", async () => {
    expect(await versus(8, silent, noisy, lenient)).toMatchObject({
      verdict: "regressed",
      metric: "detection.false_alarm",
    });
    const trade = await versus(8, silent, noisy, flagged);
    expect(trade).toMatchObject({ verdict: "unchanged", delta: 1 });
    expect(trade.why).toContain("detection.false_alarm is clearly worse");
    expect((await versus(8, silent, right, flagged)).verdict).toBe("improved");
  });

  test("more is worse, and fewer is better unless bought with silence", async () => {
    expect((await versus(6, right, noisy, alarms)).verdict).toBe("regressed");
    expect((await versus(6, noisy, { ...right, checkerPrompt: edited().drafterPrompt }, alarms)).verdict).toBe(
      "improved",
    );
    expect((await versus(6, noisy, silent, alarms)).why).toContain("a trade and no improvement");
  });
});

describe("evidence", () => {
  const noPass = { verdict: "undetermined", status: 3, complete: false };

  test("an errored trial on either side never passes, until a resume fills it in", async () => {
    const scenarios = corpus(8);
    const [whole, errored] = [
      await run(scenarios, bad),
      await run(
        scenarios,
        failing((n) => n === 0),
      ),
    ];
    expect(errored.trials.errored).toBe(1);
    expect(await compare(whole.dir, errored.dir, lenient)).toMatchObject(noPass);
    expect(await compare(errored.dir, whole.dir, lenient)).toMatchObject(noPass);
    expect(await compare(errored.dir, errored.dir, lenient)).toMatchObject(noPass);
    await resume(errored.dir, failing(none));
    expect((await compare(whole.dir, errored.dir)).verdict).toBe("improved");
  });

  test("a run stopped by its budget never passes", async () => {
    expect(await versus(4, good, { ...good, maxCalls: 3 }, lenient)).toMatchObject(noPass);
  });

  test.each<[string, Record<string, string>]>([
    ["dropped", { "a.json": scenario(0) }],
    ["added", { "a.json": scenario(0), "b.json": scenario(1), "c.json": scenario(2) }],
    ["edited", { "a.json": scenario(0), "b.json": scenario(1, { date: "2026-11-07" }) }],
    ["copied", { "a.json": scenario(0), "b.json": scenario(1), "c.json": scenario(1) }],
  ])("a scenario %s never passes", async (_, files) => {
    const result = await compare((await run(corpus(2), good)).dir, (await run(folder(files), good)).dir, lenient);
    expect(result).toMatchObject({ ...noPass, why: expect.stringContaining("scenarios differ") });
  });

  test("runs with nothing in common, or nothing to count, never pass", async () => {
    expect(await versus(2, good, { checker: checker(all) }, lenient)).toMatchObject({ ...noPass, metric: null });
    expect(await versus(2, good, good, { metric: "detection.exact", ...lenient })).toMatchObject(noPass);
  });

  test("a scenario pairs by content, whatever its name, title and tags", async () => {
    const renamed = [0, 1, 2, 3, 4, 5].map((n) => [`z${5 - n}.json`, scenario(n, { title: "New", tags: ["new"] })]);
    const half = { drafter: drafter((n) => n < 3) };
    const base = await run(corpus(6), half);
    const result = await compare(base.dir, (await run(folder(Object.fromEntries(renamed)), half)).dir);
    expect(result).toMatchObject({ verdict: "unchanged", flipped: [] });
  });

  test("runs with different repeats are compared on those that both have", async () => {
    // One try in four fails, never the first. Against a single lucky try, every scenario would seem to lose.
    let calls = 0;
    const flaky = { drafter: drafter(() => ++calls % 4 > 0), repeat: 4, concurrency: 1 };
    const result = await versus(8, good, flaky);
    expect(result).toMatchObject({ verdict: "undetermined", delta: 0, candidate: { trials: 32 } });
    expect(result.why).toContain("repeats differ");
    expect((await versus(8, good, { ...bad, repeat: 2 })).verdict).toBe("regressed");
  });

  test("the change in tokens and cost is given", async () => {
    const using = (input: number): EvalOptions => ({
      drafter: () => ({ text: "[BATON v1]\nnone", stop: "end", usage: { input, output: 0 } }),
      drafterPrice: { input: 1000, output: 0 },
    });
    expect(await versus(2, using(500), using(1000))).toMatchObject({
      base: { calls: 2, tokens: 1000, cost: 1 },
      candidate: { calls: 2, tokens: 2000, cost: 2 },
    });
  });

  test("a metric that is unknown or measures no agent, or a folder with no run, is an error", async () => {
    const { dir } = await run(corpus(1), { checker: checker(all) });
    await expect(compare(dir, dir, { metric: "detection.exct" })).rejects.toThrow("Unknown metric");
    await expect(compare(dir, dir, { metric: "" })).rejects.toThrow("Unknown metric");
    await expect(compare(dir, folder())).rejects.toThrow("holds no run");
    const labels = { metric: "detection.always_clean" };
    await expect(compare(dir, dir, labels)).rejects.toThrow("describes the labels");
    await expect(run(corpus(1), { checker: "rules", baseline: dir, ...labels })).rejects.toThrow(
      "describes the labels",
    );
  });
});

test("a forgotten prompt flag is pointed out", async () => {
  const text = readFileSync(join(ROOT, "agents/prompts/checker.text.md"));
  const [scenarios, checkerPrompt] = [corpus(1), join(folder({ "mine.md": text }), "mine.md")];
  const base = await run(scenarios, { checker: checker(all), checkerPrompt });
  const { why } = await compare(base.dir, (await run(scenarios, { checker: checker(all) })).dir);
  expect(why).toContain(
    "mine.md and checker.text.md, have the same text. If you meant an edit, check --checker-prompt.",
  );
});
