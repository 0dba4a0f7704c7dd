import type { Page } from "playwright-core";
import { expect } from "vitest";
import { until } from "../server/fixtures.js";
import { folder, startBaton } from "../support.js";
import { button, eventually, MARKUP, overflowOf, PHONE, region, test, textOf, visit } from "./browser.js";

/** A room on the real clock, in a zone where it is about noon, so that no promise crosses midnight. */
async function room() {
  const east = 12 - new Date().getUTCHours();
  const zone = `Etc/GMT${east > 0 ? "-" : "+"}${Math.abs(east)}`;
  const cwd = folder({ "team.desk.yaml": `zone: ${zone}\npeople: { Ha: outgoing, Dung: incoming }\n` });
  const { output } = startBaton(["room", "team.desk.yaml", "--port", "0"], { cwd });
  await until(() => output.stdout.includes("Ctrl-C"));
  return Object.fromEntries([...output.stdout.matchAll(/(\w+): (http\S+)/g)].map(([, name, url]) => [name, url]));
}

const box = (page: Page) => page.getByRole("textbox", { name: "Message" });
const messages = (page: Page) => page.getByRole("list", { name: "Messages" });
const board = (page: Page) => textOf(region(page, "The ledger"));

async function send(page: Page) {
  await eventually(() => box(page).inputValue()).not.toBe("");
  await box(page).press("Enter");
  await eventually(() => box(page).inputValue()).toBe("");
}

async function say(page: Page, text: string) {
  await box(page).fill(text);
  await send(page);
}

/** A button only writes the command, which the person then sends. */
async function press(page: Page, name: string) {
  await button(page, name).click();
  await send(page);
}

test("two people complete a handover on the chat page, and then the next shift's", async () => {
  const links = await room();
  const [ha, dung] = [await visit(links.Ha), await visit(links.Dung, { viewport: PHONE })];
  await textOf(dung.locator("header")).toContain("You are Dung (incoming)");

  await say(ha, `The customer pasted this: ${MARKUP}`);
  await textOf(messages(dung)).toContain(`Ha The customer pasted this: ${MARKUP}`);
  await say(ha, "SR-1077 is waiting on L2. I promised to call at 18:00.");
  await press(ha, "Ask for a ticket");
  await board(dung).toMatch(/ticket v1 ! not complete SR-1077 ○ unclaimed.*Due 18:00, \d h \d+ min left/);
  await press(dung, "Claim SR-1077");
  await board(ha).toMatch(/✓ complete.*Dung claimed it at .*, for 18:00/);
  await textOf(messages(ha)).toContain("Handover complete");

  await press(dung, "New handover");
  await board(ha).toMatch(/not complete.*Nobody has claimed it/);
  await press(ha, "Claim SR-1077");
  await board(dung).toContain("Ha claimed it");
  await say(dung, "SR-1077 callback moved to 17:30.");
  await press(dung, "Ask for a ticket");
  await board(dung).toMatch(/ticket v2 ! not complete.*Ha accepted 18:00, but it is now due at 17:30/);
  expect(await button(dung, "Claim SR-1077").count()).toBe(0);
  await board(ha).toContain("ticket v2");
  await press(ha, "Claim SR-1077");
  await board(dung).toMatch(/✓ complete.*Ha claimed it at .*, for 17:30/);
  expect(await overflowOf(dung)).toBe(0);

  await say(dung, "@ledger history SR-1077");
  await textOf(messages(dung).getByRole("listitem").last()).toMatch(/Dung.*18:00.*Ha.*17:30/);
  await ha.reload();
  const all = async (page: Page) => messages(page).getByRole("listitem").allTextContents();
  await eventually(() => all(ha)).toEqual(await all(dung));
});

test("a link that is nobody's shows no chat", async () => {
  const page = await visit(`${(await room()).Ha}x`);
  await textOf(page.getByRole("alert")).toContain("This link is not valid");
  expect(await box(page).count()).toBe(0);
});
