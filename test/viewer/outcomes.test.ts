// Each way that a run can end, against each place that shows it.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { evaluate } from "../../harness/index.js";
import { toTerminal } from "../../harness/report/text/pieces.js";
import { loadConfig } from "../../harness/routines/config.js";
import { Launcher } from "../../harness/routines/launcher.js";
import { routinePieces } from "../../harness/routines/text.js";
import { routinesViewOf } from "../../harness/routines/view.js";
import { project, rightAnswer, routine, story, storyIn, until } from "../routines/fixtures.js";
import { serveHere } from "../server/fixtures.js";
import { link, region, test, textOf, visit } from "./browser.js";

const silent = () => "No findings";
const baseline = { baseline: "transcripts/base" };
const withStep = (step: string) => ({ "scenarios/story-0.yaml": story(0) + step });
const run = (more: object) => ({ run: { ...routine().run, ...more } });

interface Ending {
  way: string;
  state: string;
  cause: RegExp;
  /** The exit status. A killed process has none. */
  exit: number | null;
  declared?: object;
  answer?: NonNullable<Parameters<typeof project>[0]>["answer"];
  stories?: number;
  files?: object;
}

const ENDINGS: Ending[] = [
  {
    way: "passed",
    state: "passed",
    exit: 0,
    cause: /1\/1 thresholds met/,
    declared: { constraints: { min: { "detection.exact": 1 } } },
  },
  { way: "with nothing to pass", state: "done", exit: 0, cause: /^Done: 4 trials scored$/, answer: silent },
  {
    way: "a checkpoint failed",
    state: "failed",
    exit: 1,
    cause: /0\/1 checkpoints passed/,
    declared: run({ tracks: ["ledger", "detection"] }),
    files: withStep('  - { from: Sam, say: "@ledger status", expect: { complete: true } }\n'),
  },
  {
    way: "a threshold failed",
    state: "failed",
    exit: 1,
    cause: /detection.flagged is 0; it must be at least 0.5/,
    declared: { constraints: { min: { "detection.flagged": 0.5 } } },
    answer: silent,
  },
  {
    way: "a must step failed",
    state: "failed",
    exit: 1,
    cause: /Step 5 of .*story-0.yaml is wrong/,
    files: withStep("    must: true\n"),
    answer: silent,
  },
  {
    way: "regressed",
    state: "regressed",
    exit: 1,
    cause: /detection.exact lost more/,
    declared: { constraints: baseline },
    answer: silent,
    stories: 7,
  },
  {
    way: "stopped early",
    state: "regressed",
    exit: 1,
    cause: /stopped early after \d+ of 24/,
    declared: { constraints: { ...baseline, stop_early: true } },
    answer: silent,
    stories: 24,
  },
  {
    way: "undetermined",
    state: "undetermined",
    exit: 3,
    cause: /within chance/,
    declared: { constraints: baseline },
    answer: silent,
  },
  {
    way: "with errored trials",
    state: "errored",
    exit: 3,
    cause: /2 errored and 0 unfinished.*503/,
    answer: (prompt) => (storyIn(prompt) ? { status: 503, headers: { "retry-after": "9999" } } : rightAnswer(prompt)),
  },
  {
    way: "out of budget",
    state: "stopped",
    exit: 3,
    cause: /budget of 1 calls is spent/,
    declared: { budget: { calls: 1 } },
  },
  { way: "with a refused key", state: "errored", exit: 2, cause: /OPENAI_API_KEY/, answer: () => ({ status: 401 }) },
  {
    way: "with no baseline",
    state: "not started",
    exit: 2,
    cause: /gone holds no run/,
    declared: { constraints: { baseline: "gone" } },
  },
  { way: "killed", state: "killed", exit: null, cause: /killed/, answer: () => new Promise(() => {}) },
  { way: "damaged", state: "damaged", exit: 2, cause: /record.jsonl:3: This is damaged/ },
];

const unescaped = (xml = "") => xml.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test.each(ENDINGS)("a run that ends $way is $state everywhere", async (ending) => {
  const { state, exit, declared, answer, stories, files } = ending;
  const { cwd, store, prompts, start } = await project({
    routines: { nightly: routine(declared) },
    answer,
    stories,
    files,
  });
  const config = loadConfig(join(cwd, "baton.yaml"));
  if (JSON.stringify(declared)?.includes(baseline.baseline)) {
    const checker = ({ turns }) => rightAnswer(turns[0].content);
    await evaluate({ paths: [join(cwd, "scenarios")], tracks: ["detection"], checker, out: join(config.runs, "base") });
  }
  // What an earlier night left there.
  writeFileSync(join(cwd, "junit.xml"), '<testsuites failures="0" errors="0"/>');
  const { child, ended } = start("run", "nightly", "--junit", "junit.xml");
  if (state === "killed") await until(() => prompts.length > 0 && child.kill("SIGKILL"));
  let terminal = await ended;
  const id = String(routinesViewOf(store, config).routines[0].runs[0].run);
  const dir = join(config.runs, id);
  if (state === "damaged") {
    const record = join(dir, "record.jsonl");
    writeFileSync(record, readFileSync(record, "utf8").replace('{"seq":3,', "\0"));
    terminal = await start("resume", dir, "--junit", "junit.xml").ended;
  }
  expect(terminal.status).toBe(exit);
  // A killed process can print nothing, and write no summary. A replay gives both from its record.
  if (state === "killed") terminal = await start("replay", dir).ended;

  const url = await serveHere(config.runs, new Launcher(store, config, () => {}));
  const { runs } = await (await fetch(`${url}/api/v1/runs`)).json();
  const { outcome } = runs.find((each) => each.id === id);
  expect(outcome).toMatchObject({ state, cause: expect.stringMatching(ending.cause) });
  const { cause } = outcome;
  expect(terminal.stdout + terminal.stderr).toContain(cause);

  const junit = readFileSync(join(cwd, "junit.xml"), "utf8");
  const property = (name: string) => unescaped(new RegExp(`name="${name}" value="(.*?)"`).exec(junit)?.[1]);
  expect(property("outcome")).toBe(state);
  expect(property("cause")).toContain(state === "killed" ? "killed" : cause);
  expect(junit.includes('failures="0" errors="0"')).toBe(exit === 0);

  const written = state !== "killed" && state !== "damaged";
  if (written) expect(JSON.parse(readFileSync(join(dir, "summary.json"), "utf8")).outcome).toEqual(outcome);
  else expect(existsSync(join(dir, "summary.json"))).toBe(state === "damaged");

  const listed = toTerminal(routinePieces(routinesViewOf(store, config), config.runs));
  expect([listed.includes(`nightly · ${state},`), listed.includes(cause)]).toEqual([true, true]);

  const page = await visit(`${url}/#view=routines`);
  const shows = async (badge, text) => {
    await textOf(badge.locator(".badge").first()).toMatch(
      new RegExp(`^${{ passed: "✓", done: "○" }[state] ?? "[✕!]"} ${state}$`),
    );
    await textOf(text).toContain(cause);
  };
  await shows(region(page, "nightly"), region(page, "nightly"));
  await link(page, "Runs").click();
  const entry = page.locator(".trials li", { has: link(page, id) });
  await shows(entry, entry);
  await link(page, id).click();
  await shows(page.locator("header"), page.locator("main"));
  if (!written) return;
  const report = await visit(pathToFileURL(join(dir, "report.html")).href);
  await shows(report.locator("header"), report.locator("h1"));
});

test("a routine whose key has expired shows the failure, and its button goes on once the key is good", async () => {
  let expired = false;
  const { cwd, store } = await project({ answer: (prompt) => (expired ? { status: 401 } : rightAnswer(prompt)) });
  const config = loadConfig(join(cwd, "baton.yaml"));
  const page = await visit(`${await serveHere(config.runs, new Launcher(store, config, () => {}))}/#view=routines`);
  const card = region(page, "nightly");
  const press = (name: string) => card.getByRole("button", { name });
  await press("Run now").dblclick();
  await textOf(card.locator(".trials")).toMatch(/^○ done Done: 4 trials scored/);
  await textOf(card.locator("figure").first()).not.toMatch(/\dT\d/);
  expect(await page.getByRole("alert").count()).toBe(0);

  expired = true;
  await press("Run now").click();
  await textOf(card.locator(".trials")).toMatch(/^✕ errored No verdict.*OPENAI_API_KEY/);
  expired = false;
  await press("Resume").click();
  await textOf(card.locator(".trials")).toMatch(/^○ done Done: 4 trials scored/);

  // With no scenarios there is nothing to pin, so this run has no folder.
  rmSync(join(cwd, "scenarios"), { recursive: true });
  await press("Run now").click();
  await textOf(card.locator(".trials")).toMatch(/^✕ not started .*scenarios/);
});
