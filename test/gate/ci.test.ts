import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compare, type EvalOptions, rehearse, resume } from "../../harness/index.js";
import { comparisonPieces } from "../../harness/measure/report/text/comparison.js";
import { comparisonJunit, runJunit } from "../../harness/measure/report/text/junit.js";
import { toMarkdown } from "../../harness/measure/report/text/pieces.js";
import { baton, folder } from "../support.js";
import { all, checker, corpus, drafter, failing, none, run, scenario } from "./runs.js";

const HOSTILE = `]]></testcase><x a="1" b='2'>&nbsp;\u0000\u001b[2J\uffff\ud800 🙂`;

/** Every element of a document. It fails unless the document is well-formed XML 1.0. */
function elementsOf(xml: string) {
  expect(xml).toMatch(/^<\?xml version="1.0" encoding="UTF-8"\?>[\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
  expect(xml).not.toMatch(/&(?!#(?:10|[3-9]\d);)|\]\]>/);
  const elements: Record<string, string>[] = [];
  const open: string[] = [];
  const tags = /<\/([\w-]+)>|<([\w-]+)((?: \w+="[^"<]*")*)(\/?)>/g;
  const text = xml.slice(xml.indexOf("\n")).replace(tags, (_, end, tag, attributes, empty) => {
    if (!tag) expect(open.pop()).toBe(end);
    else {
      const pairs = [...attributes.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [
        name,
        value.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
      ]);
      elements.push({ ...Object.fromEntries(pairs), tag });
      if (!empty) open.push(tag);
    }
    return "";
  });
  expect([open, text.includes("<")]).toEqual([[], false]);
  return (tag: string) => elements.filter((element) => element.tag === tag);
}

describe("thresholds", () => {
  const agents = { drafter: drafter((n) => n > 0), checker: checker(all, (n) => n === 0) };

  test.each<[EvalOptions, number]>([
    [{}, 0],
    [{ min: { "extraction.exact": 0.8 }, max: { "detection.false_alarm": 0.2 } }, 0],
    [{ min: { "extraction.exact": 0.81 } }, 1],
    [{ max: { "detection.false_alarm": 0.19 } }, 1],
    [{ min: { "detection.flagged.wrong-channel": 0 } }, 1],
    [{ min: { "extraction.exact": 0.81 }, maxCalls: 2 }, 3],
  ])("they test the rate itself: %j gives status %i", async (gate, status) => {
    expect((await run(corpus(5), { ...agents, ...gate })).status).toBe(status);
  });

  test.each<[EvalOptions, string]>([
    [{ min: { "extraction.exct": 0.5 } }, "Unknown metric"],
    [{ max: { "detection.false_alarm": 0.5 } }, "nothing that counts"],
    [{ min: { "extraction.exact": 80 } }, "min.extraction.exact"],
    [{ allowUndetermined: true }, "Add --baseline"],
    [{ baseline: "nowhere" }, "holds no run"],
  ])("%j is refused before anything runs", async (gate, message) => {
    const out = join(folder(), "run");
    await expect(run(corpus(1), { drafter: drafter(all), out, ...gate })).rejects.toThrow(message);
    expect(existsSync(out)).toBe(false);
  });
});

describe("JUnit", () => {
  test("hostile text in a checkpoint and a reply stays text", async () => {
    const steps = [
      { at: "14:40", from: "Ha", ask: "Well?", expect: [{ name: `<a b="c">&'`, says: ["yes"] }, { replied: true }] },
    ];
    const paths = [folder({ "a&b.json": scenario(0, { steps }) })];
    const found = elementsOf(runJunit(await rehearse({ paths, drafter: () => HOSTILE, out: join(folder(), "run") })));
    expect(found("testsuites")).toMatchObject([{ tests: "2", failures: "1", errors: "0" }]);
    expect(found("testcase")[0]?.name).toBe(`1. <a b="c">&'`);
    expect(found("failure")[0]?.message).toContain("]]></testcase>");
  });

  test("an outage is an error and no failure, and a resume clears it", async () => {
    const min = { "extraction.exact": 1 };
    const errored = await run(corpus(2), { ...failing((n) => n === 0, HOSTILE), min });
    const found = elementsOf(runJunit(errored));
    expect(found("testsuite")).toMatchObject([{ tests: "3", failures: "0", errors: "2" }]);
    expect(found("error")[0]?.message).toContain(`<x a="1" b='2'>&nbsp;`);
    const resumed = await resume(errored.dir, failing(none));
    expect(elementsOf(runJunit(resumed))("testsuite")).toMatchObject([{ tests: "4", failures: "0", errors: "0" }]);
    expect(runJunit(resumed)).toContain('name="extraction.exact is 100% (2/2)"');
  });

  test("an unfinished run and an undetermined comparison are errors", async () => {
    const cut = await run(corpus(2), { drafter: drafter(all), maxCalls: 1 });
    expect(elementsOf(runJunit(cut))("error")).toHaveLength(1);
    expect(elementsOf(comparisonJunit(await compare(cut.dir, cut.dir)))("error")).toHaveLength(1);
  });
});

test("in Markdown, a name or a prompt cannot add markup or notify anyone", async () => {
  const scenarios = folder({ "@team [a](b) `c`.json": scenario(0) });
  const drafterPrompt = join(folder({ "p.md": "````\n<img src=x>\n" }), "p.md");
  const base = await run(scenarios, { drafter: drafter(all) });
  const candidate = await run(scenarios, { drafter: drafter(none), drafterPrompt });
  const markdown = toMarkdown(comparisonPieces(await compare(base.dir, candidate.dir)));
  expect(markdown).toContain("@\u200bteam \\[a\\](b) \\`c\\`.json, step 2, extraction). due: expected 16:00");
  expect(markdown).toMatch(/^`````diff\n[\s\S]*^\+<img src=x>\n`````$/m);
  expect(markdown).toMatch(/^\| extraction\.exact \| 100% \| 0% \| −100\.0 \| .* \| undetermined \|$/m);
});

describe("--baseline", () => {
  test("the verdict sets the status, also after a resume", async () => {
    const scenarios = corpus(6);
    const { dir: baseline } = await run(scenarios, { drafter: drafter(all) });
    const cut = await run(scenarios, { drafter: drafter(none), baseline, maxCalls: 1 });
    expect([cut.status, cut.comparison]).toEqual([3, undefined]);
    const resumed = await resume(cut.dir, { drafter: drafter(none), maxCalls: 6 });
    expect(resumed).toMatchObject({ status: 1, comparison: { verdict: "regressed" } });
    const doubtful = { drafter: drafter((n) => n > 0), baseline };
    expect((await run(scenarios, doubtful)).status).toBe(3);
    expect((await run(scenarios, { ...doubtful, allowUndetermined: true })).status).toBe(0);
  });

  test("with compare, a regression exits 1 and heads the Markdown and the JUnit", async () => {
    const [cwd, scenarios] = [folder(), corpus(6)];
    const [base, worse] = [
      await run(scenarios, { drafter: drafter(all) }),
      await run(scenarios, { drafter: drafter(none) }),
    ];
    const files = ["--junit", "out/a.xml", "--markdown", "out/a.md"];
    const { status, stdout } = await baton(["compare", base.dir, worse.dir, "--json", ...files], { cwd });
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { verdict: "regressed", delta: -1, low: -1 }]);
    expect(readFileSync(join(cwd, "out/a.md"), "utf8")).toMatch(/^### Verdict: regressed/);
    expect(elementsOf(readFileSync(join(cwd, "out/a.xml"), "utf8"))("failure")).toHaveLength(1);
  });

  test("a passing comparison does not cover a failed threshold", async () => {
    const [cwd, scenarios] = [folder(), corpus(1)];
    const { dir } = await run(scenarios, { checker: "rules" });
    const gate = ["--baseline", dir, "--max", "detection.valid=0.5", "--markdown", "a.md"];
    expect((await baton(["eval", scenarios, "--track", "detection", ...gate], { cwd })).status).toBe(1);
    expect(readFileSync(join(cwd, "a.md"), "utf8")).toMatch(/^### Failed: .*0\/1 threshold.*unchanged/);
  });
});

test("baton init writes files that its next command runs, and overwrites nothing", async () => {
  const cwd = folder();
  const { stdout } = await baton(["init"], { cwd });
  expect(readdirSync(join(cwd, "prompts")).sort()).toEqual(["checker.md", "drafter.md"]);
  const next = await baton(String(/baton (eval.*)/.exec(stdout)?.[1]).split(" "), { cwd });
  expect(next).toMatchObject({ status: 0, stdout: expect.stringContaining("extraction.exact") });

  writeFileSync(join(cwd, "prompts/checker.md"), "Mine.");
  expect(await baton(["init"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Nothing was written"),
  });
  expect(readFileSync(join(cwd, "prompts/checker.md"), "utf8")).toBe("Mine.");
});
