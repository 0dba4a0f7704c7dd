import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, vi } from "vitest";
import { writeScenario } from "../../harness/author/import/write.js";
import { loadScenarios } from "../../harness/index.js";
import { listen } from "../../harness/serve/server/guard.js";
import { block, line, scenarioOf } from "../engine/fixtures.js";
import { folder, mockModel } from "../support.js";
import { eventually, MARKUP, overflowOf, PHONE, region, test, textOf, visit } from "../viewer/browser.js";
import { appFor, CHAT, proposed, RIGHT, WRONG } from "./fixtures.js";
import { keyboardOf } from "./keyboard.js";

async function open(files: Record<string, string>, drafters: string[] = []) {
  const dir = folder(files);
  const { server, url } = await listen(await appFor(dir, { drafters }), { port: 0 });
  onTestFinished(() => void server.close().closeAllConnections());
  const page = await visit(url);
  const file = join(dir, "a.yaml");
  return { page, file, steps: () => loadScenarios([file])[0]?.scenario.steps.slice(3), ...keyboardOf(page) };
}

test("the keys select, correct, skip and go back, and the ledger checks what is typed", async () => {
  const chatter = Array.from({ length: 60 }, (_, at) => ({ say: at === 0 ? MARKUP : "chatter" }));
  const { page, press, type, shows, file } = await open({
    "a.yaml": proposed(WRONG, [], [...CHAT, ...chatter]),
    "b.yaml": proposed(),
  });
  await shows(/right ticket\? a\.yaml.*The ledger accepts/);
  await textOf(page.locator(".hit .said")).toMatch(/^Ha SR-1077 for Kestrel .* Ha kestrel moved it to 16:30$/);
  await textOf(region(page, "Chat")).toContain(`${MARKUP} #4 14:45 Ha chatter #5 58 more`);
  await press("f", "ArrowDown");
  await textOf(page.locator(".hit .said")).toMatch(/^Ha SR-1078 waits on NovaSoft, email at 17:00.$/);
  expect(await page.locator(".line").count()).toBe(63);

  await press("a");
  await type("email 2026-02-30 17:00");
  await shows(/2026-02-30/);
  await press("Control+Enter");
  await shows(/Not confirmed/);
  await press("s");
  await shows(/What is wrong with this ticket\? a\.yaml/);
  await press("b");
  await shows(/not saved yet.*2026-02-30/);
  expect(await page.getByLabel("Promise, row 2").inputValue()).toBe("email 2026-02-30 17:00");
  expect(readFileSync(file, "utf8")).not.toContain("SR-1078 |");

  await press("u", "u");
  await shows(/right ticket\? a\.yaml.*The ledger accepts/);
  await page.keyboard.down("Enter");
  await shows(/What is wrong.*clean/);
  // The key is still held, and repeats.
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await press("s");
  await shows(/right ticket\? b\.yaml/);
  await textOf(page.getByRole("status")).toBe("1 of 4 confirmed");
  await page.setViewportSize(PHONE);
  expect(await overflowOf(page)).toBe(0);
});

test("an edit made elsewhere is never overwritten unasked, and what was typed is kept", async () => {
  const { page, press, type, shows, file, steps } = await open({ "a.yaml": proposed() });
  await shows(/The ledger accepts/);
  await press("e");
  await type("call 16:30");
  writeFileSync(file, `# mine\n${proposed()}`);
  await press("Control+Enter");
  await shows(/changed elsewhere, so nothing was written/);

  const theirs = `# mine\n${proposed([line("SR-1077", "call 18:00")])}`;
  writeFileSync(file, theirs);
  await press("Enter");
  await shows(/changed elsewhere while you worked on it.*call 18:00/);
  await press("Enter");
  expect(await page.getByLabel("Promise, row 1").inputValue()).toBe("call 16:30");
  expect(readFileSync(file, "utf8")).toBe(theirs);

  await press("y", "Enter");
  await shows(/no longer stand/);
  expect(readFileSync(file, "utf8")).toMatch(/^# mine\n/);
  expect(steps()?.[1]).toEqual({ from: "Ha", draft: block(1, line("SR-1077", "call 16:30")) });
});

test("a disagreement is marked, a key takes either line, and a review's faults are set by key", async () => {
  const { env } = await mockModel(() => block(1, ...RIGHT));
  vi.stubEnv("OPENAI_BASE_URL", env.OPENAI_BASE_URL);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { page, press, shows, steps } = await open({ "a.yaml": proposed() }, ["rules", "openai:mock"]);
  await shows(/2 openai:mock.*Differs on SR-1077, SR-1078/);
  await textOf(page.locator("[aria-current=true] .other mark").last()).toBe("call 16:30");
  await press("2", "j", "2", "m", "Enter");
  await shows(/no longer stand.*clean/);
  await press("j", "7", "Enter");
  await shows(/Keep the wrong ticket.*wrong-time.*missing-case/);
  await press("d");
  await eventually(() => page.getByRole("heading").innerText()).toBe("Every label is confirmed");
  expect(steps()).toEqual([
    { from: "Ha", draft: block(1, ...RIGHT), must: true },
    { from: "Ha", review: [{ case: "SR-1078", kind: "no-permission" }] },
  ]);
});

describe("no correction is lost", () => {
  const button = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`${name}$`) });
  const withStep = (lines: string[], ...more: object[]) =>
    writeScenario(
      scenarioOf([
        CHAT[0],
        ...more,
        ...CHAT.slice(1),
        { unconfirmed: true, must: more.length > 0 || undefined, draft: block(1 + more.length, ...lines) },
      ]),
      [],
    );

  test("edits on the page and in an editor are merged by case, and land on the same label", async () => {
    const { page, press, type, shows, file } = await open({
      "a.yaml": withStep([...WRONG, line("SR-1078", "email 18:00")]),
    });
    await shows(/The ledger accepts/);
    await press("e");
    await type("call 16:30");
    writeFileSync(file, withStep([...WRONG, RIGHT[1]], { draft: block(1, ...WRONG) }));
    await button(page, "Confirm").click();
    await shows(/changed elsewhere, so nothing was written/);
    await eventually(() => page.getByLabel("Promise, row 2").inputValue()).toBe("email 17:00");
    await button(page, "Confirm").click();
    await shows(/Keep the wrong ticket/);
    const drafts = loadScenarios([file])[0].scenario.steps.filter(({ draft }) => draft);
    expect(drafts.map(({ draft, must }) => [draft.trim(), must])).toEqual([
      [block(1, ...WRONG), undefined],
      [block(2, ...RIGHT), true],
    ]);
  });

  test("a case that a review found missing is added to the ticket, and the review is then clean", async () => {
    const { press, type, shows } = await open({ "a.yaml": proposed([RIGHT[0]], []) });
    await shows(/The ledger accepts/);
    await press("Enter");
    await shows(/What is wrong.*clean/);
    await press("j", "5");
    await shows(/go back and correct the ticket/);
    await press("b");
    await shows(/right ticket\?.*The ledger accepts/);
    await press("j", "a");
    await type("email 17:00");
    await press("Control+Enter");
    await shows(/What is wrong.*SR-1078.*the ticket is clean/);
    await press("Enter");
    await shows(/Keep the wrong ticket/);
  });

  test("a double click acts once, and typing goes to the selected case", async () => {
    const { page, type, shows, steps } = await open({
      "a.yaml": proposed([...RIGHT, line("NEW-1"), line("NEW-2")], []),
    });
    await shows(/The ledger accepts/);
    await page.getByLabel("Promise, row 2").click();
    await button(page, "Next case").click();
    await button(page, "Remove").dblclick();
    await page.keyboard.press("Control+a");
    await type("call 18:00");
    await button(page, "Confirm").dblclick({ delay: 150 });
    await shows(/What is wrong/);
    expect(
      steps()
        .find(({ draft }) => draft)
        .draft.trim(),
    ).toBe(block(1, ...RIGHT, line("NEW-2", "call 18:00")));
    await textOf(page.getByRole("status")).toBe("1 of 3 confirmed");
  });

  test("a ticket with rows out of sight is confirmed only once they have been shown", async () => {
    const many = Array.from({ length: 25 }, (_, at) => line(`NEW-${at + 1}`));
    const { page, shows } = await open({ "a.yaml": proposed(many, []) });
    await page.setViewportSize({ width: 1366, height: 768 });
    await shows(/The ledger accepts/);
    await page.keyboard.press("Enter");
    await shows(/More cases were out of sight/);
    await textOf(page.getByRole("status")).toMatch(/^0 of/);
    await page.locator(".ticket tr").last().scrollIntoViewIfNeeded();
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("status")).toMatch(/^1 of/);
  });

  test("a missing id that is still in its field is saved, and a label that opens again is counted", async () => {
    const text = writeScenario(
      scenarioOf([CHAT[0], { draft: block(1, ...WRONG) }, ...CHAT.slice(1), { unconfirmed: true, review: [] }]),
      [],
    );
    const { page, shows, file } = await open({ "a.yaml": text });
    await shows(/What is wrong.*clean/);
    await page.getByLabel("The id of another missing case").fill("sr-1099");
    await button(page, "Confirm").click();
    await textOf(page.getByRole("heading")).toBe("Every label is confirmed");
    expect(readFileSync(file, "utf8")).toContain("case: SR-1099, kind: missing-case");
    writeFileSync(file, text);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await textOf(page.getByRole("heading")).toBe("1 of 2 labels are not confirmed");
  });

  test("a message that reads from the right keeps its order around an id", async () => {
    const { page, shows } = await open({ "a.yaml": proposed(WRONG, [], [{ say: "اتصل SR-1077 غدا" }]) });
    await shows(/right ticket/);
    expect(
      await page
        .locator(".line span[dir=auto]")
        .first()
        .evaluate((text) => getComputedStyle(text).direction),
    ).toBe("rtl");
  });
});
