import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { evaluate, rankFolders } from "../../harness/index.js";
import { writeRankingPage } from "../../harness/measure/rank/rank.js";
import { asFunction, CHECKERS, handovers, trustingDrafter } from "../rank/pairs.js";
import { folder } from "../support.js";
import { link, overflowOf, PHONE, region, test, textOf, visit } from "./browser.js";

test("a ranking's page leads to a run's funnel, and a stage to its trials", async () => {
  const [root, paths] = [folder(), [handovers(8)]];
  const dirs = ["silent", "perfect"].map((name) => join(root, `${name} #1`));
  for (const [at, checker] of [CHECKERS.silent, CHECKERS.perfect].entries()) {
    const agents = { drafter: asFunction(trustingDrafter), checker: asFunction(checker) };
    await evaluate({ paths, tracks: ["pipeline"], out: dirs[at], ...agents });
  }
  writeRankingPage(join(root, "ranking.html"), rankFolders(dirs));

  const page = await visit(pathToFileURL(join(root, "ranking.html")).href, { viewport: PHONE });
  await textOf(region(page, "The pairs, best first")).toMatch(/best 100%.*8\/8.*cannot be told from the best 75%/);
  expect(await page.locator(".plot .frontier").count()).toBe(2);
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);

  const run = await visit(
    await link(page, "2")
      .last()
      .evaluate((anchor) => anchor.href),
  );
  await textOf(run.locator(".funnel")).toMatch(/16 promises.*2 drafted wrong.*0 caught.*2 dropped/);
  await run.locator('.stage[data-metric="pipeline.dropped"]').click();
  await run.locator(".trials a").first().click();
  await textOf(region(run, "What became of each promise")).toMatch(/A-\d call 16:00 ✕ due 18:00, not 16:00 no finding/);
  await textOf(run.locator("nav")).toMatch(/← Ranking.*drafter: function/);
  expect(await link(run, "← Ranking").getAttribute("href")).toMatch(/ranking\.html$/);
});
