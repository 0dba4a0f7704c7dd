import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compare, type EvalOptions, loadScenarios, type ModelFunction, replay, resume } from "../../harness/index.js";
import { baton, folder, mockModel, ROOT } from "../support.js";
import {
  all,
  checker,
  cleanScenario,
  corpus,
  drafter,
  failing,
  none,
  numberOf,
  reviewOf,
  run,
  scenario,
} from "./runs.js";

const lenient = { allowUndetermined: true };
const silent: ModelFunction = () => "No findings";
const good: ModelFunction = ({ system, turns }) =>
  reviewOf([system, ...turns.map(({ content }) => content)].join("\n"));
const noisy: ModelFunction = async (request, signal) => {
  const review = String(await good(request, signal));
  return review === "No findings" ? `- OK-${numberOf(request)} [wrong-time]: moved` : review;
};
const cleanCorpus = (size: number) =>
  folder(Object.fromEntries(Array.from({ length: size }, (_, n) => [`s${n}.json`, cleanScenario(100 + n)])));
const dirOf = async (scenarios: string, options: EvalOptions) => (await run(scenarios, options)).dir;

describe("scenarios with nothing to find", () => {
  test("with plants, silence is a regression, whatever it gains in false alarms", async () => {
    const scenarios = cleanCorpus(8);
    const [base, candidate] = [
      await dirOf(scenarios, { checker: noisy, plant: true }),
      await dirOf(scenarios, { checker: silent, plant: true }),
    ];
    expect(await compare(base, candidate)).toMatchObject({ verdict: "regressed", status: 1, metric: "planted.exact" });
    for (const metric of ["detection.exact", "detection.false_alarm", "planted.control"]) {
      expect((await compare(base, candidate, { metric })).why, metric).toContain("a trade and no improvement");
    }
  });

  test("a plant that only one run had is neither broken nor fixed", async () => {
    const scenarios = cleanCorpus(6);
    const base = await run(scenarios, { checker: silent, plant: true, seed: 1 });
    const candidate = await run(scenarios, { checker: silent, plant: true, seed: 2 });
    expect(await compare(base.dir, candidate.dir)).toMatchObject({
      why: expect.stringContaining("different plants"),
      named: [],
    });
  });

  test.each([
    [false, false],
    [true, false],
    [false, true],
  ])("plants in the base %s and in the candidate %s give no verdict", async (before, after) => {
    const scenarios = cleanCorpus(6);
    const [base, candidate] = [
      await dirOf(scenarios, { checker: noisy, plant: before }),
      await dirOf(scenarios, { checker: silent, plant: after }),
    ];
    const noVerdict = { verdict: "undetermined", status: 3, complete: false, why: expect.stringContaining("--plant") };
    expect(await compare(base, candidate, lenient)).toMatchObject(noVerdict);
    expect(await compare(base, candidate, { metric: "detection.false_alarm" })).toMatchObject({
      verdict: "improved",
      why: noVerdict.why,
    });
  });
});

describe("unreadable reviews", () => {
  const readableOn =
    (count: number): ModelFunction =>
    (request, signal) =>
      numberOf(request) < count ? checker(all)(request, signal) : "Hmm.";

  test.each([
    [0, 1],
    [1, 1],
    [4, 0],
  ])("with %i of 4 readable, a ceiling on false alarms gives status %i", async (count, status) => {
    const result = await run(corpus(4), { checker: readableOn(count), max: { "detection.false_alarm": 0.05 } });
    expect([result.status, result.metrics["detection.false_alarm"]?.of ?? 0]).toEqual([status, count]);
  });

  test("they buy no pass on false alarms or precision", async () => {
    const scenarios = corpus(20);
    const [base, candidate] = [
      await dirOf(scenarios, { checker: checker(all, all) }),
      await dirOf(scenarios, { checker: readableOn(9) }),
    ];
    for (const metric of ["detection.false_alarm", "detection.precision"]) {
      expect(await compare(base, candidate, { metric, ...lenient })).toMatchObject({
        verdict: "undetermined",
        status: 3,
        why: expect.stringContaining("replies could not be used"),
      });
    }
  });
});

test("from silence to a perfect checker on 12 scenarios is an improvement", async () => {
  const scenarios = corpus(12);
  const checkerPrompt = join(folder({ "p.md": "Review the ticket." }), "p.md");
  const baseline = await dirOf(scenarios, { checker: silent });
  expect((await run(scenarios, { checker: good, checkerPrompt, baseline })).comparison?.verdict).toBe("improved");
});

test("an errored trial is no flip", async () => {
  const scenarios = corpus(1);
  const agent = (down: (call: number) => boolean): EvalOptions => {
    let calls = 0;
    const own = failing(() => down(++calls));
    return {
      ...own,
      repeat: 2,
      concurrency: 1,
      drafter: (request, signal) =>
        calls++ === 0 ? "[BATON v1]\nnone" : (own.drafter as ModelFunction)(request, signal),
    };
  };
  const [whole, errored] = [await run(scenarios, agent(none)), await run(scenarios, agent(all))];
  expect([whole.metrics["extraction.exact"]?.rate, errored.metrics["extraction.exact"]?.rate]).toEqual([0.5, 0]);
  expect(await compare(whole.dir, errored.dir)).toMatchObject({ flipped: [], complete: false });
});

test("the verdict stays in the run's files through a resume, a replay and a new baseline", async () => {
  const scenarios = corpus(6);
  const base = await run(scenarios, { drafter: drafter(all) });
  const { dir } = await run(scenarios, { drafter: drafter(none), baseline: base.dir });
  const verdict = { status: 1, comparison: { verdict: "regressed", base: { run: base.run } } };
  const read = (name: string) => readFileSync(join(dir, name), "utf8");
  const record = read("record.jsonl");
  const check = async () => {
    expect(JSON.parse(read("summary.json"))).toMatchObject(verdict);
    expect(read("transcript.md")).toMatch(new RegExp(`^### Failed: .*regressed against run ${base.run}`));
    expect(read("report.html")).toContain("Verdict: regressed");
    expect([await replay(dir), await resume(dir)]).toMatchObject([verdict, verdict]);
  };
  await check();
  rmSync(base.dir, { recursive: true });
  await check();
  cpSync(await dirOf(scenarios, { drafter: drafter(none) }), base.dir, { recursive: true });
  await check();
  expect(read("record.jsonl")).toBe(record);
});

test("a base that is unfinished gives status 3 before any call", async () => {
  const scenarios = corpus(6);
  const baseline = await dirOf(scenarios, { drafter: drafter(all), maxCalls: 1 });
  const { env, prompts } = await mockModel(() => "No findings");
  const args = ["eval", scenarios, "--track", "extraction", "--drafter", "openai:m", "--baseline", baseline];
  expect(await baton(args, { env })).toMatchObject({ status: 3, stderr: expect.stringContaining("Resume it") });
  expect(prompts).toEqual([]);
});

test("a resume with another function is refused, also under the same name", async () => {
  const [first, second] = [{ checker: () => "No findings" }, { checker: () => "Hmm." }];
  const dir = await dirOf(corpus(2), { ...first, maxCalls: 1 });
  await expect(resume(dir, { checker: silent, maxCalls: 2 })).rejects.toThrow("you gave function:silent");
  await expect(resume(dir, { ...second, maxCalls: 2 })).rejects.toThrow("other source code");
  expect((await resume(dir, { ...first, maxCalls: 2 })).status).toBe(0);
});

test("a flag that takes one value warns when it is repeated", async () => {
  const twice = [
    "--drafter",
    "openai:a",
    "--drafter",
    "rules",
    "--track",
    "ledger",
    "--track",
    "extraction",
    "--min",
    "extraction.exact=0",
    "--min",
    "extraction.due=0",
  ];
  const { status, stderr } = await baton(["eval", corpus(1), "--dry-run", ...twice]);
  expect([status, stderr]).toEqual([0, "Warning: --drafter was given more than once. Only the last one is used.\n"]);
});

describe("misspelt labels", () => {
  const warningsOn = (promise: string, waiting: string) => {
    const desk = {
      zone: "UTC",
      people: { Ha: "outgoing" },
      channels: { call: [], email: [], message: ["text"] },
      parties: { warehouse: ["second line"] },
    };
    const steps = [
      { at: "14:40", from: "Ha", say: "SR-1 gets its next update at 16:00." },
      {
        from: "Ha",
        draft: `[BATON v1]\nSR-1 | promise: ${promise} 16:00 | waiting: ${waiting} | owner: ? | source: Ha`,
      },
    ];
    return loadScenarios([folder({ "a.json": scenario(1, { desk, steps }) })]).flatMap(({ warnings }) => warnings);
  };

  test.each([
    ["emial", "-", 'channel "emial"'],
    ["cal", "-", 'channel "cal"'],
    ["call", "warehose", 'party "warehose"'],
    ["call", "secnod line", 'party "secnod line"'],
  ])("%s, waiting on %s, warns", (promise, waiting, said) => {
    expect(warningsOn(promise, waiting)).toEqual([expect.stringContaining(said)]);
  });

  test("right labels do not", () => {
    expect(warningsOn("next update", "a spare part")).toEqual([]);
    expect(loadScenarios([join(ROOT, "rehearsals/corpus")]).flatMap(({ warnings }) => warnings).length).toBe(0);
  });
});
