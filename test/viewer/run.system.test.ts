import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { type EvalOptions, evaluate, type ModelRequest } from "../../harness/index.js";
import { serve } from "../server/fixtures.js";
import { baton, folder, ROOT } from "../support.js";
import { eventually, link, MARKUP, overflowOf, PHONE, region, test, textOf, visit, WAYS } from "./browser.js";
import { finding, stories, storyIn, ticket } from "./stories.js";

const numberOf = ({ scene }: ModelRequest) => storyIn(String(scene.messages[0]?.text));

/** Scripted agents. The drafter has the time wrong in stories 0, 5 and 6. The checker misses 3 and misnames 4. */
const FALLIBLE: EvalOptions = {
  drafter: (request) => ticket(numberOf(request), [0, 5, 6].includes(numberOf(request)) ? "17:00" : "16:00"),
  checker: (request) =>
    ({ 3: "No findings", 4: finding(4, "wrong-channel") })[numberOf(request)] ?? finding(numberOf(request)),
};

/** Runs that differ in the drafter's prompt, and in which the candidate has every ticket wrong. */
async function regression(root: string) {
  const shared: EvalOptions = { paths: [stories()], tracks: ["extraction"] };
  const [base, out] = [join(root, "base"), join(root, "candidate")];
  await evaluate({ ...shared, out: base, drafter: (request) => ticket(numberOf(request)) });
  const prompt = `${readFileSync(join(ROOT, "agents/prompts/drafter.text.md"), "utf8")}Add an hour. ${MARKUP}\n`;
  const drafterPrompt = join(folder({ "late.md": prompt }), "late.md");
  const drafter = (request: ModelRequest) => ticket(numberOf(request), "17:00");
  await evaluate({ ...shared, out, baseline: base, drafterPrompt, drafter });
}

async function expectRegression(page: Page) {
  await textOf(page.locator("header")).toMatch(/Comparison.*regressed/);
  await textOf(page.locator('[data-metric="extraction.exact"]')).toMatch(/regressed.*100.*\[.*\] 100% → 0%/);
  await textOf(page.locator(".diff .good")).toContain(`+Add an hour. ${MARKUP}`);
  const sides = region(page, "Broken (8)").locator(".side");
  await textOf(sides.first()).toMatch(/^Base ✓ right.*drafted 16:00/);
  await textOf(sides.last()).toMatch(/^Candidate ✕ wrong.*drafted ✕ 17:00/);
}

const listed = (page: Page) => textOf(page.locator(".trials a"));
const fitsAPhone = async (page: Page) => {
  await page.setViewportSize(PHONE);
  await eventually(() => overflowOf(page)).toBe(0);
};

describe.each(WAYS)("from $way", ({ addressOf }) => {
  async function evaluated(options: EvalOptions = {}) {
    const root = folder();
    const tracks: EvalOptions["tracks"] = ["extraction", "detection"];
    await evaluate({ paths: [stories()], tracks, out: join(root, "run"), concurrency: 1, ...FALLIBLE, ...options });
    return visit(await addressOf(root, "run"));
  }

  test("a figure leads to its trials, misses first, and a trial shows the wrong field and the exact call", async () => {
    const page = await evaluated();
    const exact = page.locator('[data-metric="extraction.exact"]');
    // Clopper–Pearson for 5 of 8 is 24.5% to 91.5%, and an interval is rounded outwards.
    await textOf(exact).toContain("63% [24–92] 5/8");
    await fitsAPhone(page);
    await exact.getByRole("link").click();
    await listed(page).toBe(
      `Playback 0 ${MARKUP} Playback 5 Playback 6 Playback 1 Playback 2 Playback 3 Playback 4 Playback 7`,
    );

    await textOf(page.locator("h3")).toBe("Against this rate (3) Not against this rate (5)");

    await link(page, /^Playback 0/).click();
    await textOf(region(page, "Known-correct against drafted")).toMatch(
      /known-correct 16:00 call.*drafted ✕ 17:00 call/,
    );
    await textOf(region(page, "The conversation")).toContain(`They sent ${MARKUP}`);
    await page.getByText("Request: user").click();
    const texts = region(page, "Requests and replies").locator("pre");
    await textOf(texts.first()).toContain("SR-0 is with L2");
    expect(await texts.last().textContent()).toBe(ticket(0, "17:00"));
    await fitsAPhone(page);

    await page.goBack();
    await textOf(page.locator("h1")).toBe("Tickets wholly right");
  });

  test("a cell of the kinds leads to the findings, and the trials can be filtered and searched", async () => {
    const page = await evaluated();
    await textOf(region(page, "By tag")).toMatch(/even.*2\/4.*odd.*3\/4/);
    await region(page, "Labelled kind against reported kind").locator('a[href*="wrong-channel"]').click();
    await listed(page).toBe("Playback 4");
    await link(page, "Playback 4").click();
    await textOf(region(page, "Findings against labels")).toContain(
      `SR-4 ! misdiagnosed wrong-time wrong-channel it moved ${MARKUP}`,
    );

    await link(page, "Trials").click();
    await textOf(page.getByRole("status")).toBe("16 trials");
    await page.getByLabel("state").selectOption("wrong");
    await textOf(page.getByRole("status")).toBe("5 trials");
    await page.getByLabel("tag").selectOption("odd");
    await listed(page).toMatch(/^(Playback 3 Playback 5|Playback 5 Playback 3)$/);
    await page.getByRole("searchbox").pressSequentially("sr-5 17:00");
    await listed(page).toBe("Playback 5");
    expect(await page.getByRole("searchbox").inputValue()).toBe("sr-5 17:00");
  });

  test("errored trials are shown apart, with their cause", async () => {
    const drafter = (request: ModelRequest) => {
      if (numberOf(request) === 2) throw new Error("down");
      return ticket(numberOf(request));
    };
    const page = await evaluated({ tracks: ["extraction"], drafter, timeout: 0.2 });
    await textOf(page.locator('[data-metric="extraction.exact"]')).toContain("7/7");
    await link(page, "1, in no rate").click();
    await textOf(page.locator(".trials")).toMatch(/^✕ errored Playback 2.*down/);
    await link(page, "Playback 2").click();
    await page.getByText("Request: user").click();
    await textOf(region(page, "Requests and replies")).toMatch(/no reply came.*SR-2 is with L2/);
  });

  test("a run with a baseline shows the verdict, the changes, the prompt's diff and the flips", async () => {
    const root = folder();
    await regression(root);
    const page = await visit(await addressOf(root, "candidate"));
    await link(page, "Against its baseline").click();
    await expectRegression(page);
    await fitsAPhone(page);
  });
});

test("any two runs are compared from the list of runs, or by compare --report", async () => {
  const root = folder();
  await regression(root);
  const page = await visit(await serve([root]));
  await page.getByLabel(/^base/).selectOption("base");
  await page.getByLabel(/^candidate/).selectOption("candidate");
  await link(page, "Compare").click();
  await expectRegression(page);

  await baton(["compare", "base", "candidate", "--report", "change.html"], { cwd: root });
  await expectRegression(await visit(pathToFileURL(join(root, "change.html")).href));
});

test("a large run's report says what it leaves out, and the server shows it", async () => {
  const root = folder();
  await evaluate({ paths: [stories(1)], tracks: ["extraction"], repeat: 600, out: join(root, "run"), ...FALLIBLE });
  const [file, served] = await Promise.all(WAYS.map(async ({ addressOf }) => visit(await addressOf(root, "run"))));
  await textOf(region(file, "Trials and spend")).toContain("lists all of the 600 trials");
  for (const page of [file, served]) {
    await link(page, "Trials").click();
    await link(page, "Next →").click();
    await textOf(page.getByRole("status")).toBe("51–100 of 600 trials");
    const last = page.locator(".trials a").last();
    await last.scrollIntoViewIfNeeded();
    const top = await page.evaluate<number>("scrollY");
    await last.click();
    await textOf(region(page, "Requests and replies")).toContain("call 17:00");
    await page.goBack();
    await eventually(() => page.evaluate("scrollY")).toBe(top);
    expect(top).toBeGreaterThan(1000);
  }
  await textOf(file.locator(".trials li").last()).toContain("repeat 100 · opens repeat 1, which went alike");

  await served.goto(`${served.url().replace(/&offset=\d+/, "")}&offset=900`);
  await textOf(served.getByRole("status")).toBe("1–50 of 600 trials");
});
