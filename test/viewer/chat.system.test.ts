import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { mockModel } from "../support.js";
import { button, eventually, MARKUP, overflowOf, PHONE, region, test, textOf, visit } from "./browser.js";
import { board, box, messages, press, room, say, send } from "./room.js";

test("two people complete a handover on the chat page, and then the next shift's", async () => {
  const { links } = await room();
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
  const page = await visit(`${(await room()).links.Ha}x`);
  await textOf(page.getByRole("alert")).toContain("This link is not valid");
  expect(await box(page).count()).toBe(0);
});

test("people mend on the board what the drafter dropped and the checker found, and the audit tells of it", async () => {
  const line = (id: string) => `${id} | promise: call 18:00 | waiting: L2 | owner: ? | source: Ha`;
  const replies = [
    `[BATON v1]\n${line("SR-1")}\n${line("SR-2")}`,
    "No findings",
    "[BATON v2]\nnone",
    "- SR-3 [missing-case]: a call was promised",
  ];
  const model = await mockModel((_, call) => replies[call - 1]);
  const { links } = await room({ safeguards: true }, ["--drafter", "openai:m", "--checker", "openai:m"], model.env);
  const page = await visit(links.Dung, { viewport: PHONE });
  await press(page, "Ask for a ticket");
  await textOf(messages(page)).toContain("No findings");
  await press(page, "Claim SR-1");
  await press(page, "Ask for a ticket");
  await board(page).toMatch(
    /not complete SR-3 ! missing from the ticket.*a call was promised.*Dung claimed it.*left it out/,
  );

  const finish = async (name: string, words: string) => {
    await button(page, name).click();
    await eventually(() => box(page).evaluate((element) => element === document.activeElement)).toBe(true);
    await page.keyboard.type(words);
    await send(page);
  };
  await press(page, "Keep SR-1");
  await press(page, "Close SR-2");
  await finish("Add SR-3", "call 19:00");
  await board(page).toContain("ticket v4");
  await press(page, "Claim SR-3");
  await board(page).toMatch(/not complete.*Dung claimed it at \S+, for 19:00/);
  await press(page, "Dismiss SR-3");
  await board(page).toContain("✓ complete");
  await finish("Move SR-1", "17:00");
  await finish("Add a case…", "email Mr Haddad 20:00");
  await board(page).toMatch(/not complete.*SR-1 ! stale call 17:00.*NEW-1 ○ unclaimed email Mr Haddad 20:00/);

  await page.getByText("Who accepted what").click();
  await textOf(region(page, "Who accepted what")).toMatch(
    /SR-1 call 18:00.*Accepted by Dung on v1.*Stale from.*SR-2 call 18:00.*Nobody accepted it\. Kept in time by Dung.*Closed by Dung/,
  );
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
  expect(await text(await download.createReadStream())).toMatch(/^"SR-2",.*"closed","Dung"/m);
});

test("without safeguards, a board that dropped a promise is not green, and offers to add it again", async () => {
  const model = await mockModel(() => "[BATON v2]\nnone");
  const page = await visit((await room({ safeguards: false }, ["--drafter", "openai:m"], model.env)).links.Dung);
  await say(page, "@ledger add ZD-1 call 18:00");
  await press(page, "Claim ZD-1");
  await press(page, "Ask for a ticket");
  await board(page).toMatch(/! claimed, with warnings.*ZD-1 ! Dropped by the drafter.*Dung held it/);
  await press(page, "Add ZD-1");
  await board(page).toMatch(/ticket v3 ! not complete.*ZD-1 ○ unclaimed call 18:00/);
});
