// Each way that a run can end, against each place that shows it.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { evaluate } from "../../harness/index.js";
import { toTerminal } from "../../harness/measure/report/text/pieces.js";
import { loadConfig } from "../../harness/serve/routines/config.js";
import { Launcher } from "../../harness/serve/routines/launcher.js";
import { acquire, release } from "../../harness/serve/routines/leases.js";
import { routinePieces, routinesViewOf } from "../../harness/serve/routines/view.js";
import { project, rightAnswer, routine, story, until } from "../routines/fixtures.js";
import { serveHere } from "../server/fixtures.js";
import { link, region, test, textOf, visit } from "./browser.js";

const silent = () => "No findings";

interface Ending {
  way: string;
  state: string;
  cause: RegExp;
  /** The exit status. A killed process has none. */
  exit: number | null;
  declared?: { constraints?: object; budget?: object };
  answer?: NonNullable<Parameters<typeof project>[0]>["answer"];
  stories?: number;
  /** Added to the end of the first story. */
  step?: string;
  tracks?: string[];
  timeout?: number;
  /** It is compared with a run that had everything right. */
  compared?: boolean;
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
    cause: /0\/1 of the ledger's own checkpoints passed/,
    tracks: ["ledger", "detection"],
    step: '  - { from: Sam, say: "@ledger status", expect: { complete: true } }\n',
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
    step: "    must: true\n",
    answer: silent,
  },
  {
    way: "regressed",
    state: "regressed",
    exit: 1,
    cause: /detection.exact lost more/,
    compared: true,
    answer: silent,
    stories: 7,
  },
  {
    way: "stopped early",
    state: "regressed",
    exit: 1,
    cause: /stopped early after \d+ of 24/,
    compared: true,
    declared: { constraints: { stop_early: true } },
    answer: silent,
    stories: 24,
  },
  {
    way: "undetermined",
    state: "undetermined",
    exit: 3,
    cause: /within chance/,
    compared: true,
    answer: silent,
  },
  {
    way: "with errored trials",
    state: "errored",
    exit: 3,
    cause: /4 errored and 0 unfinished\. ./,
    timeout: 0.2,
    answer: () => ({ status: 503 }),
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

/** A project with a routine for each ending. Routine N's prompt tells the mock how to answer. */
async function endings() {
  const files: Record<string, string> = {};
  const routines = ENDINGS.map(
    ({ declared, stories = 2, step = "", tracks = ["detection"], timeout, compared }, at) => {
      for (let n = 0; n < stories; n++) files[`s${at}/story-${n}.yaml`] = story(n) + (n === 0 ? step : "");
      files[`p${at}.md`] = `Ending ${at}.`;
      const run = {
        paths: [`s${at}`],
        tracks,
        timeout,
        concurrency: 1,
        checker: { model: "openai:mock", prompt: `p${at}.md` },
      };
      const constraints = { ...(compared && { baseline: `transcripts/base${at}` }), ...declared?.constraints };
      return [`r${at}`, routine({ ...declared, run, constraints })];
    },
  );
  const asked = new Set<number>();
  const answer = (prompt: string, call: number) => {
    const at = Number(/Ending (\d+)/.exec(prompt)?.[1]);
    asked.add(at);
    return (ENDINGS[at].answer ?? rightAnswer)(prompt, call);
  };
  const made = await project({ routines: Object.fromEntries(routines), files, answer, stories: 0 });
  return { ...made, asked, config: loadConfig(join(made.cwd, "baton.yaml")) };
}

/** Runs a routine from the command line, and brings about its ending. */
async function end({ cwd, config, store, start, asked }: Awaited<ReturnType<typeof endings>>, at: number) {
  const { state, compared } = ENDINGS[at];
  const checker = ({ turns }) => rightAnswer(turns[0].content);
  const out = join(config.runs, `base${at}`);
  if (compared) await evaluate({ paths: [join(cwd, `s${at}`)], tracks: ["detection"], checker, out });
  const junit = join(cwd, `${at}.xml`);
  // What an earlier night left there.
  writeFileSync(junit, '<testsuites failures="0" errors="0"/>');
  const { child, ended } = start("run", `r${at}`, "--junit", junit);
  if (state === "killed") await until(() => asked.has(at) && child.kill("SIGKILL"));
  let terminal = await ended;
  const id = routinesViewOf(store, config).routines[at].runs[0].run;
  const dir = join(config.runs, id);
  if (state === "damaged") {
    const record = join(dir, "record.jsonl");
    writeFileSync(record, readFileSync(record, "utf8").replace('{"seq":3,', "\0"));
    terminal = await start("resume", dir, "--junit", junit).ended;
  }
  const exit = terminal.status;
  // A killed process can print nothing, and write no summary. A replay gives its outcome from the record.
  if (state === "killed") terminal = await start("replay", dir).ended;
  return { id, dir, exit, printed: terminal.stdout + terminal.stderr, junit: readFileSync(junit, "utf8") };
}

test("every ending is the same in every place", { timeout: 600_000 }, async () => {
  const made = await endings();
  const { store, config } = made;
  const ended = await Promise.all(ENDINGS.map((_, at) => end(made, at)));
  const url = await serveHere(config.runs, new Launcher(store, config, () => {}));
  const { runs } = await (await fetch(`${url}/api/v1/runs`)).json();
  const listing = toTerminal(routinePieces(routinesViewOf(store, config), config.runs));

  const page = await visit(`${url}/#view=routines`);
  const read = async (place: Locator) => (await place.innerText()).replace(/\s+/g, " ");
  const inTurn = async (placeOf: (at: number) => Locator | Promise<Locator>) => {
    const texts: string[] = [];
    for (const at of ENDINGS.keys()) texts.push(await read(await placeOf(at)));
    return texts;
  };
  const cards = await inTurn((at) => region(page, `r${at}`).locator(".trials"));
  await textOf(region(page, "r3").locator("figure").first()).toContain("detection.flagged");
  await link(page, "Runs").click();
  const entries = await inTurn((at) => page.locator(".trials li", { has: link(page, ended[at].id) }));
  const overviews = await inTurn(async (at) => {
    await page.goto(`${url}/#run=${ended[at].id}`);
    await page
      .getByText(ENDINGS[at].state === "damaged" ? "cannot be read" : ended[at].id)
      .first()
      .waitFor();
    return page.locator("main");
  });

  for (const [at, { way, state, exit, cause: wanted }] of ENDINGS.entries()) {
    const { id, dir, printed, junit } = ended[at];
    const { outcome } = runs.find((each) => each.id === id);
    const { cause } = outcome;
    const property = (name: string) => unescaped(new RegExp(`name="${name}" value="(.*?)"`).exec(junit)?.[1]);
    const stored = (name: string) => existsSync(join(dir, name)) && readFileSync(join(dir, name), "utf8");
    const badge = `${{ passed: "✓", done: "○", stopped: "!", undetermined: "!" }[state] ?? "✕"} ${state}`;
    const shows = (text: string) => (text.includes(badge) && text.includes(cause)) || text;
    expect
      .soft(
        {
          outcome,
          exit: ended[at].exit,
          // A comparison gives its verdict first, in words of its own.
          terminal: printed.includes(cause) || printed.trimStart().startsWith(`Verdict: ${state}.`) || printed,
          junit: [property("outcome"), property("cause"), junit.includes('failures="0" errors="0"')],
          routines: listing.split(`r${at} · `)[1].split("\n", 2).join("\n"),
          card: shows(cards[at]),
          list: shows(entries[at]),
          overview: shows(overviews[at]),
        },
        way,
      )
      .toMatchObject({
        outcome: { state, cause: expect.stringMatching(wanted) },
        exit,
        terminal: true,
        junit: [state, expect.stringContaining(state === "killed" ? state : cause), exit === 0],
        routines: expect.toSatisfy((text: string) => text.startsWith(`${state},`) && text.includes(cause)),
        card: true,
        list: true,
        overview: true,
      });
    if (state === "killed") expect.soft(stored("summary.json"), way).toBe(false);
    else if (state !== "damaged") {
      expect.soft(JSON.parse(String(stored("summary.json"))).outcome, way).toEqual(outcome);
      expect.soft(String(stored("report.html")).includes(JSON.stringify(outcome)), way).toBe(true);
    }
  }
  await page.goto(`${url}/#run=${ended[ENDINGS.findIndex(({ state }) => state === "stopped")].id}`);
  await textOf(page.locator(".notice.warn")).toMatch(/baton resume transcripts\/\S+ --max-calls N/);
});

test("a routine whose key has expired shows the failure, and its button goes on once the key is good", async () => {
  let expired = false;
  const { cwd, store } = await project({ answer: (prompt) => (expired ? { status: 401 } : rightAnswer(prompt)) });
  const config = loadConfig(join(cwd, "baton.yaml"));
  const page = await visit(`${await serveHere(config.runs, new Launcher(store, config, () => {}))}/#view=routines`);
  const card = region(page, "nightly");
  const press = (name: string) => card.getByRole("button", { name });
  // A killed server leaves its lease behind.
  const { token } = acquire(store, "routine:nightly", "a killed server", 60_000);
  await textOf(card).toContain("Its last process still holds its lease");
  release(store, "routine:nightly", token);

  await press("Run now").dblclick();
  await textOf(card.locator(".trials")).toMatch(/^○ done Done: 4 trials scored/);
  await textOf(card.locator("figure").first()).not.toMatch(/\dT\d/);
  expect(await page.getByRole("alert").count()).toBe(0);

  expired = true;
  await press("Run now").click();
  await textOf(card.locator(".trials")).toMatch(/^✕ errored The key was refused.*OPENAI_API_KEY/);
  expired = false;
  await press("Resume").click();
  await textOf(card.locator(".trials")).toMatch(/^○ done Done: 4 trials scored/);

  // With no scenarios there is nothing to pin, so this run has no folder.
  rmSync(join(cwd, "scenarios"), { recursive: true });
  await press("Run now").click();
  await textOf(card.locator(".trials")).toMatch(/^✕ not started .*scenarios/);
});
