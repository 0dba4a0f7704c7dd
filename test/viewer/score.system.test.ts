import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { baton, folder, ROOT } from "../support.js";
import { button, eventually, link, overflowOf, PHONE, region, test, textOf, visit, WAYS } from "./browser.js";

const caption = (page: Page) => page.getByRole("status");
const slider = (page: Page) => page.getByRole("slider", { name: "Position" });
const position = async (page: Page) => Number(await slider(page).inputValue());
const held = (page: Page) => region(page, "The ledger").locator('[data-case="SR-1077"]');

describe.each(WAYS)("from $way", ({ addressOf }) => {
  async function rehearsed(...args: string[]) {
    const root = folder();
    await baton(["rehearse", ...args, "--out", join(root, "run")]);
    const page = await visit(await addressOf(root, "run"));
    await region(page, "The score").waitFor();
    return page;
  }

  test("a run with nothing to judge, such as a chat's draft, is not called right", async () => {
    const root = folder({ "chat.txt": "[14:40] Ha: SR-1077 is with L2. I promised to call at 16:00." });
    await baton(["draft", join(root, "chat.txt"), "--out", join(root, "run")]);
    const page = await visit(await addressOf(root, "run"));
    await region(page, "The score").waitFor();
    expect(await page.locator("header .badge").count()).toBe(0);
  });

  test("the score shows the claim on SR-1077 go stale and be renewed", async () => {
    const page = await rehearsed();
    await textOf(page.locator("header")).toMatch(/18\/18 checkpoints passed.*no model/);
    await textOf(page.locator(".player b")).toMatch(/^Ha .*Dung .*@baton @checker @ledger$/);
    await textOf(region(page, "The ledger")).toContain("no ticket yet");

    await button(page, "SR-1077 goes stale").click();
    await textOf(caption(page)).toContain("SR-1077 moves to 15:30, but Dung accepted 16:00");
    await textOf(held(page)).toMatch(/stale.*Dung must claim it again/);
    await page.keyboard.press("ArrowLeft");
    await textOf(held(page)).toContain("Dung claimed it at 14:40, for 16:00");

    await button(page, "SR-1077 is renewed").click();
    await textOf(held(page)).toContain("Dung claimed it at 14:56, for 15:30");
    await textOf(region(page, "The ledger").locator("h2")).toMatch(/ticket v2.*not complete/);
    await button(page, "Handover complete").click();
    // Nobody reviews v2, and the finding on v1 says nothing of it.
    await textOf(region(page, "The ledger")).toMatch(/! complete, not reviewed.*SR-1077.*15:30/);
    await textOf(region(page, "The ledger")).not.toContain("16:00");
    // The landmark does not take Space for itself.
    await page.keyboard.press("Home");
    await page.keyboard.press("Space");
    await button(page, "Pause").click();

    await page.setViewportSize(PHONE);
    await eventually(() => overflowOf(page)).toBe(0);
  });

  test("the score steps by keyboard, scrubs by mouse, and plays to its end", async () => {
    const page = await rehearsed();
    const last = Number(await slider(page).getAttribute("max"));
    const at = () => eventually(() => position(page));
    await page.locator("h1").click();
    const keys = { ArrowRight: 1, End: last, ArrowLeft: last - 1, Home: 0 };
    for (const [key, wanted] of Object.entries(keys)) {
      await page.keyboard.press(key);
      await at().toBe(wanted);
    }

    await slider(page).fill("1");
    await textOf(caption(page)).toContain("Ha: SR-1077: the bakery");
    await eventually(() => page.url()).toMatch(/note=2$/);
    await page.reload();
    await textOf(region(page, "The conversation").locator("[aria-current]")).toContain("the bakery");
    const tickets = page.locator(".paper .is-ticket");
    await tickets.first().hover({ force: true });
    await page.mouse.down();
    await tickets.last().hover({ force: true });
    await page.mouse.up();
    await textOf(caption(page)).toContain("Ticket v2 is recorded");

    await page.keyboard.press("Home");
    await page.keyboard.press("Space");
    await at().toBeGreaterThan(0);
    await button(page, "Pause").click();
    await slider(page).fill(String(last - 1));
    await button(page, "Play").click();
    await at().toBe(last);
    await button(page, "Play").waitFor();
  });

  test("the score marks anomalies, and the overview leads back to them", async () => {
    const page = await rehearsed(join(ROOT, "rehearsals/anomalies.yaml"));
    await page
      .getByRole("button", { name: /^Anomaly/ })
      .first()
      .click();
    await textOf(region(page, "The conversation").locator("[aria-current]")).toContain("! anomaly");
    expect(await page.locator(".verdicts .warn").count()).toBeGreaterThan(0);
    await link(page, "Overview").click();
    await link(region(page, "Trials and spend"), /^\d+ [a-z-]+$/)
      .first()
      .click();
    await textOf(page.locator(".trials")).toContain("anomaly:");
  });
});
