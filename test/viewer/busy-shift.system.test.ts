import { execFileSync } from "node:child_process";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { LANGUAGES } from "../../ledger/index.js";
import { mockModel } from "../support.js";
import { button, eventually, link, PHONE, region, test, textOf, visit } from "./browser.js";
import { board, box, inSight, messages, press, room, say, send } from "./room.js";

const line = (id: string, time: string, owner = "?") =>
  `${id} | promise: call ${time} | waiting: L2 | owner: ${owner} | source: Ha`;

async function roomWith(replies: string[]) {
  const model = await mockModel((_, call) => replies[call - 1]);
  return room({}, ["--model", "openai:m"], model.env);
}

test("of 15 cases on a phone the next due is on top, each filter is one tap, and three are claimed at once", async () => {
  const ids = Array.from({ length: 15 }, (_, at) => `SR-${2001 + at}`);
  const lines = ids.map((id, at) => (at === 13 ? line(id, "15:00", "Dung") : line(id, `18:${59 - at}`)));
  const { links } = await roomWith([["[BATON v1]", ...lines].join("\n"), "No findings"]);
  const page = await visit(links.Dung, { viewport: PHONE });
  const listed = () =>
    eventually(async () => (await region(page, "The ledger").locator("li.case .title b").allInnerTexts()).join(" "));
  await press(page, "Ask for a ticket");
  await textOf(messages(page)).toContain("No findings");
  const byDue = ["SR-2014", ...ids.filter((id) => id !== "SR-2014").reverse()];
  await listed().toBe(byDue.join(" "));
  await button(page, "Board not complete").click();
  await inSight(button(page, "Claim SR-2014")).toBe(true);
  await board(page).toMatch(/SR-2014 .*The ticket names Dung.* SR-2015 /);

  for (const id of ["SR-2001", "SR-2014", "SR-2007"]) await button(page, `Claim ${id}`).click();
  await send(page);
  await button(page, "Mine 3").click();
  await listed().toBe("SR-2014 SR-2007 SR-2001");
  await button(page, "Unclaimed 12").click();
  await listed().toBe(byDue.filter((id) => !/2001|2014|2007/.test(id)).join(" "));

  await button(page, "New handover").click();
  await inSight(page.getByText("This releases every claim")).toBe(true);
  await board(page).toContain("Mine 3");
  await send(page);
  await board(page).toMatch(/Mine 0 Unclaimed 15 SR-2014 .*Dung held it.* SR-2015 /);
});

test("the audit and its CSV tell of findings, dismissals, waivers, kept promises and a new handover", async () => {
  const ticket = (version: number) => `[BATON v${version}]\n${line("SR-1", "18:00")}\n${line("SR-2", "19:00")}`;
  const { links } = await roomWith([ticket(1), "- SR-1 [wrong-time]: the chat says 17:00", ticket(2), "Hmm."]);
  const [ha, dung] = [await visit(links.Ha), await visit(links.Dung)];
  await press(ha, "Ask for a ticket");
  await press(dung, "Dismiss SR-1");
  await press(ha, "Ask for a ticket");
  await board(dung).toContain("The review could not be read");
  await say(dung, "@ledger claim SR-1 SR-2 v2");
  await press(dung, "Done SR-1");
  await board(dung).toMatch(/not complete/);
  await press(dung, "Waive review");
  await board(ha).toContain("complete, not reviewed");
  await press(ha, "New handover");
  await board(ha).toContain("Nobody has claimed it");

  await ha.getByText("Who accepted what").click();
  await button(ha, "Earlier handovers too").click();
  const audit = region(ha, "Who accepted what");
  for (const told of [
    /SR-1 call 18:00.*Kept in time by Dung.*Finding on v1: the chat says 17:00 Dismissed by Dung.*SR-2/,
    /Review of v2 waived by Dung/,
    /SR-2 call 19:00.*Accepted by Dung on v2.*The claim ended when Ha started a new handover/,
  ])
    await textOf(audit).toMatch(told);
  await textOf(audit).not.toContain("Released by");
  const [download] = await Promise.all([ha.waitForEvent("download"), button(ha, "Download as CSV").click()]);
  const [, first, second] = (await text(await download.createReadStream())).split("\n");
  expect(first).toMatch(/^"SR-1".*"in time","Dung".*17:00\), dismissed by Dung.*"review of v2 waived by Dung/);
  expect(second).toMatch(/^"SR-2".*"handover".*"review of v2 waived by Dung/);
});

test("two tabs keep one draft, the audit recovers from an outage, and a failed download says so", async () => {
  const { links, stop, restart } = await room();
  const page = await visit(links.Ha);
  await say(page, "@ledger add SR-1 call 18:00");
  const tab = await page.context().newPage();
  await tab.goto(links.Ha);
  await board(tab).toContain("SR-1");
  await box(page).fill("Half a note");
  await eventually(() => box(tab).inputValue()).toBe("Half a note");
  await press(tab, "Claim SR-1");
  await tab.close();
  await page.reload();
  await button(page, "Back to the note").click();
  await eventually(() => box(page).inputValue()).toBe("Half a note");

  await stop();
  await page.getByText("Who accepted what").click();
  const audit = region(page, "Who accepted what");
  await textOf(audit).toContain("This list comes back when it does");
  await textOf(audit).not.toContain("Loading");
  await button(page, "Download as CSV").click();
  await textOf(audit).toContain("The file could not be downloaded");
  await restart();
  await textOf(audit).toMatch(/SR-1 call 18:00.*Accepted by Ha/);
  await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
  await textOf(audit).not.toMatch(/could not be downloaded|comes back/);
});

test("the words on the Vietnamese buttons are commands when they are typed", async () => {
  const page = await visit((await room({ language: "vi" })).links.Ha);
  const { actions, chips } = LANGUAGES.vi.page;
  const [label, help] = [(name: string) => actions[name].label, LANGUAGES.vi.ledger.help.slice(0, 20)];
  const typed = [
    `${label("add")} SP-1 gọi lại 18:00`,
    `${label("move")} SP-1 19:00`,
    `${label("claim")} SP-1 v2`,
    `${label("release")} SP-1`,
    chips.status,
    `${label("claim")} SP-1 v2`,
    `${label("done")} SP-1`,
    ...["keep", "dismiss", "close"].map((name) => `${label(name)} SP-1`),
    label("waive review"),
    chips["new handover"],
  ];
  for (const [at, command] of typed.entries()) {
    await say(page, `@ledger ${command}`);
    await eventually(() => messages(page).getByRole("listitem").count()).toBe(2 * at + 2);
  }
  await textOf(messages(page)).not.toContain(help);
  await say(page, "@ledger xin chào");
  await textOf(messages(page)).toContain(help);
});

test("a first start leaves nothing for git to add, and the room's front page has no Routines link", async () => {
  const { links, cwd } = await room();
  await say(await visit(links.Ha), "A customer's private words.");
  const git = (...args: string[]) => execFileSync("git", args, { cwd, encoding: "utf8" });
  git("init", "--quiet");
  expect(git("status", "--porcelain", "--untracked-files=all")).toBe("?? team.desk.yaml\n");
  expect(git("status", "--porcelain", "--ignored")).toMatch(/!! \.baton\/\n!! transcripts\//);

  const front = await visit(new URL(links.Ha).origin);
  await eventually(() => front.locator(".trials li").count()).toBe(1);
  expect(await link(front, "Routines").count()).toBe(0);
});
