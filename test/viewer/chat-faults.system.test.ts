import { expect } from "vitest";
import { Desk } from "../../harness/scenario/schema.js";
import { OwnRoom } from "../../harness/serve/live/own-room.js";
import { Store } from "../../harness/serve/store/store.js";
import { mockModel } from "../support.js";
import { button, eventually, overflowOf, region, test, textOf, visit } from "./browser.js";
import { board, box, inSight, messages, press, room, say } from "./room.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
const LONG_NAME = "Nguyễn Hoàng Phương-Uyên";

test("a Vietnamese desk's page is Vietnamese, and fits a thumb on a phone", async () => {
  const { links, stop } = await room({ language: "vi", people: { [LONG_NAME]: "incoming" } });
  const page = await visit(links[LONG_NAME], PHONE);
  await say(page, "@ledger thêm SP-2042 gọi lại 18:00");
  await say(page, "Em @ledger nhận SP-2042 v1");
  await textOf(messages(page).getByRole("listitem").last()).toMatch(/chưa thực hiện.*chỉ gõ: @ledger nhận SP-2042 v1/);
  expect(await page.locator("html").getAttribute("lang")).toBe("vi");
  const name = messages(page).getByText(LONG_NAME, { exact: true }).first();
  expect(await name.evaluate((element) => element.getClientRects().length)).toBe(1);

  await inSight(button(page, "Nhận SP-2042")).toBe(false);
  await inSight(button(page, "Bảng chưa xong")).toBe(true);
  await button(page, "Bảng chưa xong").tap();
  await inSight(button(page, "Nhận SP-2042")).toBe(true);
  for (const each of await page.getByRole("button").all()) {
    const { width, height } = await each.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await button(page, "Nhận SP-2042").tap();
  await button(page, "Gửi").tap();
  await inSight(region(page, "Sổ bàn giao").getByText("đã xong")).toBe(true);
  await page.getByText("Ai đã nhận việc gì").tap();
  await textOf(region(page, "Ai đã nhận việc gì")).toContain("nhận theo v1");

  await stop();
  await textOf(page.getByRole("alert")).toContain("Phòng không phản hồi");
  await inSight(page.getByRole("alert")).toBe(true);
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(
    /\b(the|you|send|ask|claim|ticket|due|board|message)\b/i,
  );
  expect([await overflowOf(page), await page.evaluate("document.documentElement.scrollHeight")]).toEqual([0, 720]);
});

test("a model that hangs shows as working and then as failed, and a frozen server gets a notice", async () => {
  const model = await mockModel(() => new Promise(() => {}));
  const { links, child } = await room({}, ["--drafter", "openai:m", "--timeout", "4"], model.env);
  const page = await visit(links.Ha);
  await press(page, "Ask for a ticket");
  await textOf(page.getByRole("status")).toContain("@baton is working");
  await textOf(page.getByRole("status")).toContain("@baton failed");
  await textOf(messages(page)).toContain("I have no answer");
  child.kill("SIGSTOP");
  await textOf(page.getByRole("alert")).toContain("The room does not answer");
  child.kill("SIGCONT");
  await eventually(() => page.getByRole("alert").count()).toBe(0);
});

test("a send is said to be not sent while the room is down, and is stored once when only its answer is lost", async () => {
  const { links, stop, restart } = await room();
  const page = await visit(links.Ha, PHONE);
  await box(page).fill("Written in an outage.");
  await stop();
  await box(page).press("Enter");
  await textOf(page.getByRole("alert")).toMatch(/^Not sent/);
  expect(await page.getByRole("alert").count()).toBe(1);
  await restart();
  await eventually(() => page.getByRole("alert").count()).toBe(0);
  await press(page, "Send again");

  // Each send reaches the room, and no answer of any kind comes back.
  let sends = 0;
  await page.route("**/api/**", async (route) => {
    if (route.request().method() === "POST") sends += Number((await route.fetch()).ok());
    await route.abort();
  });
  await box(page).fill("Its answer is lost.");
  await box(page).press("Enter");
  await button(page, "Send again").click();
  await eventually(() => sends).toBe(2);
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await textOf(messages(page)).toMatch(/^[^.]*Written in an outage\.[^.]*Its answer is lost\.$/);
  await eventually(() => box(page).inputValue()).toBe("");
});

test("a note outlives a chip, a claim and a reload", async () => {
  const page = await visit((await room()).links.Dung, PHONE);
  await say(page, "@ledger add SR-1 call 18:00");
  await box(page).fill("Half a note");
  await page.reload();
  await button(page, "Status").click();
  await button(page, "Back to the note").click();
  await eventually(() => box(page).inputValue()).toBe("Half a note");
  await button(page, "Status").click();
  await button(page, "Claim SR-1").click();
  await page.reload();
  await button(page, "Send").click();
  await board(page).toContain("Dung claimed it");
  // A second tap on Send would post the note half written, so it stays aside until it is asked for.
  await button(page, "Send").click();
  await button(page, "Back to the note").click();
  await eventually(() => box(page).inputValue()).toBe("Half a note");
  await textOf(messages(page)).not.toContain("Half a note");
});

test("a long chat has its dates and its earlier messages, and a refusal comes into view", async () => {
  const { links, store: file, stop, restart } = await room();
  await stop();
  const store = await Store.open(file, { now: () => Date.parse("2020-02-03T12:00Z") });
  const old = new OwnRoom(store, "handover", Desk.parse({ zone: "UTC", people: { Ha: "outgoing" } }), false);
  store.change(() => {
    for (let line = 1; line <= 520; line++) old.say(old.state.member("Ha"), `Line ${line}.`);
  });
  store.close();
  await restart();

  const [page, other] = [await visit(links.Dung, PHONE), await visit(links.Ha)];
  await inSight(page.getByText("Line 520.")).toBe(true);
  expect(await page.getByText("Line 20.").count()).toBe(0);
  await button(page, "Load earlier messages").click();
  await eventually(() => messages(page).getByRole("listitem").count()).toBe(520);
  await inSight(page.getByText("Line 21.")).toBe(true);
  expect(await button(page, "Load earlier messages").count()).toBe(0);

  await say(other, "@ledger add SR-1 call 18:00");
  await inSight(button(page, "New messages ↓")).toBe(true);
  await textOf(page.locator(".day")).toMatch(/^\w+, February \d, 2020 \w+, \w+ \d+, \d{4}$/);
  await button(page, "Claim SR-1").click();
  await press(other, "Claim SR-1");
  await button(page, "Send").click();
  await inSight(messages(page).getByText("Ha holds SR-1")).toBe(true);
  await textOf(messages(page).getByRole("listitem").last()).toContain("✕ not done");
});
