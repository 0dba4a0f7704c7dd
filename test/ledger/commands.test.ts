import { describe, expect, test } from "vitest";
import { type Command, LANGUAGES, readCommands } from "../../ledger/index.js";
import { checker, deskWith, dung } from "./desk.js";

test.each([
  "@ledger claim SR-1 v12",
  "@LEDGER CLAIM sr-1 V12",
  "@ledger nhận SR-1 v12",
  "@ledger NHẬN SR-1 v12",
  "@ledger nhận SR-1 v12".normalize("NFD"),
  "@ledger nhan SR-1 v12",
  "  @ledger\u00a0 claim\tSR-1 v12 ",
  "- `@ledger claim SR-1 v12`",
  "**@ledger**: claim SR-1 v12.",
  "@ledger claim SR-1 v12, thanks!!",
  "@ledger nhận SR-1 v12 nhé",
  "@ledger claim SR-1 v12 PLEASE",
  "ok @ledger claim SR-1 v12",
  "Sure, @ledger claim SR-1 v12 !",
  "I have read it. @ledger claim SR-1 v12",
  "Mine now\r\n@ledger claim SR-1 v12\r\nsee you",
])("%j is a claim", (text) => {
  expect(readCommands(text)).toEqual([{ name: "claim", case: "SR-1", version: 12 }]);
});

test.each<[string, Command]>([
  ["@ledger status", { name: "status" }],
  ["@Ledger STATUS?", { name: "status" }],
  ["@ledger Release sr-1", { name: "release", case: "SR-1" }],
  ["@ledger HISTORY sr-1", { name: "history", case: "SR-1" }],
  ["@ledger New Handover", { name: "new handover" }],
  ["@ledger History?", { name: "history" }],
  ["@ledger history", { name: "history" }],
  ["@ledger ADD #sr-2: Call Mr Li 16:00, thanks", { name: "add", case: "SR-2", promise: "Call Mr Li 16:00" }],
  ["@ledger add ACME ?", { name: "add", case: "ACME", promise: "?" }],
  ["@ledger Thêm SR-2 gọi 16h00 nhé", { name: "add", case: "SR-2", promise: "gọi 16h00" }],
  ["@ledger Move acme call 16:00", { name: "move", case: "ACME", promise: "call 16:00" }],
  ["@ledger DỜI SR-1 sang 16h00", { name: "move", case: "SR-1", promise: "sang 16h00" }],
  ["@ledger Close #sr-1", { name: "close", case: "SR-1" }],
  ["@ledger Đóng SR-1", { name: "close", case: "SR-1" }],
  ["@ledger Keep sr-1", { name: "keep", case: "SR-1" }],
  ["@ledger giữ SR-1 ạ", { name: "keep", case: "SR-1" }],
  ["@ledger Dismiss sr-1", { name: "dismiss", case: "SR-1" }],
  ["@ledger bỏ qua SR-1", { name: "dismiss", case: "SR-1" }],
])("%j is read in any letter case", (text, command) => {
  expect(readCommands(text)).toEqual([command]);
});

test.each([
  "@ledger",
  "@ledger hello",
  "claim SR-1 v1",
  "@ledger claim SR-1",
  "@ledger claim SR-1 1",
  "@ledger claim SR-1 maybe v1",
  "@ledger close SR-1 5pm",
  "@ledger done SR-1 tomorrow",
  "@ledger claim SR-1 v1?",
  "@ledger claim SR-1 v1 if they ring",
  "@ledger unclaim SR-1 v1",
  "Em @ledger claim SR-1 v1",
  "Em @ledger: claim SR-1 v1",
  "don't @ledger claim SR-1 v1",
  "not ok @ledger claim SR-1 v1",
  "Minh, please type: @ledger claim SR-1 v1",
  "Use a command, e.g. @ledger claim SR-1 v1",
  "> Got it. @ledger claim SR-1 v1",
  "@ledger-2 claim SR-1 v1",
  "@ledger release",
  "@ledger release SR-1 later",
  "@ledger do not release SR-1",
  "@ledger new handover at 22:00?",
  "@ledger status of SR-1",
  "@ledger no status",
  "@ledger history of all",
  "@ledger close SR-1 if they ring",
  "@ledger close SR-1?",
  "@ledger move SR-1 16:00?",
  "@ledger add a case for Mr Haddad, call 16:00",
  "@ledger add I promised a call",
  "@ledger add Mr Haddad call 16:00",
  "@ledger add MRHaddad call 16:00",
  "@ledger add callHIM 16:00",
  "@ledger add 16:00 call",
])("%j gets help and changes nothing", (text) => {
  const desk = deskWith({ "SR-1": "-" });
  const before = desk.ledger;
  const nearMiss = /^[^>]*@ledger:? claim SR-1/.test(text) ? "SR-1" : undefined;
  expect(desk.say(dung, text, true).events).toEqual([{ type: "HelpGiven", case: nearMiss, at: desk.now, by: dung }]);
  expect(desk.ledger).toEqual(before);
});

test.each([
  ["en", "That is no claim. On v1, SR-1 is due 16:00. To take it, write just: @ledger claim SR-1 v1"],
  ["vi", "Chưa ghi lượt nhận. Trên v1, SR-1 hẹn 16:00. Để nhận, chỉ gõ: @ledger nhận SR-1 v1"],
] as const)("a near miss of a claim changes nothing, and is shown the whole command in %s", (language, hint) => {
  const desk = deskWith({ "SR-1": "call 16:00" }, { language });
  const [before, help] = [desk.ledger, desk.say(dung, "@ledger what?").reply];
  for (const rest of [" please", " v1  due 16:00", " or v1"]) {
    expect(desk.say(dung, `@ledger claim sr-1${rest}`).reply).toBe(`${hint}\n${help}`);
  }
  expect(desk.say(dung, "@ledger claim SR-2").reply).toBe(help);
  expect(desk.ledger).toEqual(before);
});

test("a command that the room did not address to the ledger is ignored", () => {
  const desk = deskWith({ "SR-1": "-" });
  expect(desk.say(dung, "@ledger claim SR-1 v1", false)).toMatchObject({ events: [], reply: undefined });
});

test("an agent may ask for the status and the history", () => {
  const { events } = deskWith({ "SR-1": "-" }).say(checker, "@ledger status\n@ledger history SR-1");
  expect(events.map(({ type }) => type)).toEqual(["StatusGiven", "HistoryGiven"]);
});

describe("several commands in a message", () => {
  test("are carried out in order, each seeing the one before", () => {
    const desk = deskWith({ "SR-1": "-", "SR-2": "-" });
    expect(desk.say(dung, "@ledger claim SR-1 v1\n@ledger claim SR-2 v1").reply?.split("\n")).toEqual([
      "SR-1 claimed by Dung on v1, with no due time.",
      "SR-2 claimed by Dung on v1, with no due time.",
      "Handover complete on v1: every open case has a valid claim (R1).",
    ]);
  });

  test("get help once for those that cannot be read, so none is dropped in silence", () => {
    const commands = readCommands("@ledger status\nand @ledger claim SR-2 v1\nalso @ledger claim SR-3 v1");
    expect(commands).toEqual([{ name: "status" }, { name: "help", case: "SR-2" }]);
  });

  test("have a repeated question answered once, after the commands between", () => {
    const desk = deskWith({ "SR-1": "-" });
    const asking = "@ledger status\n@ledger history SR-1\n@ledger history\n".repeat(16);
    const { events } = desk.say(dung, `${asking}@ledger claim SR-1 v1\n${asking}`);
    expect(events).toMatchObject([{ type: "CaseClaimed" }, { complete: true }, { case: "SR-1" }, { case: undefined }]);
  });

  test.each([
    [1, 1],
    [6, 1],
  ])("%i claims get %i verdicts", (count, verdicts) => {
    const ids = Array.from({ length: count }, (_, at) => `SR-${at}`);
    const desk = deskWith(Object.fromEntries(ids.map((id) => [id, "-"])));
    const lines = String(desk.say(dung, ids.map((id) => `@ledger claim ${id} v1`).join("\n")).reply).split("\n");
    expect(lines).toHaveLength(count + verdicts);
    expect(lines.at(-1)).toMatch(/^Handover complete/);
  });

  test("six edits are told how to claim by none of their replies", () => {
    const { reply } = deskWith({}).say(dung, "@ledger add NEW -\n".repeat(6));
    expect(reply?.split("\n")).toHaveLength(13);
  });

  test("may be 100; with more, none is carried out", () => {
    expect(readCommands("@ledger release SR-1\n".repeat(100))).toHaveLength(100);
    expect(readCommands("@ledger status\n".repeat(101))).toEqual([{ name: "help" }]);
  });
});

test.each(["SR-1 SR-2", "#sr-1, SR-2", "SR-1,SR-2,SR-1", "SR-1 and SR-2", "SR-1 và SR-2"])(
  "a command takes the ids %j",
  (ids) => {
    for (const [name, rest] of [
      ["claim", " v1"],
      ["close", ""],
      ["keep", ""],
      ["done", ""],
    ])
      expect(readCommands(`@ledger ${name} ${ids}${rest}`)).toMatchObject([
        { name, case: "SR-1" },
        { name, case: "SR-2" },
      ]);
  },
);

test.each(Object.values(LANGUAGES))("the words on the buttons are commands in $name", ({ page }) => {
  for (const [name, { label }] of Object.entries(page.actions)) {
    const rest = { claim: " SR-1 v1", add: " SR-1 -", move: " SR-1 -", "waive review": "" }[name] ?? " SR-1";
    expect(readCommands(`@ledger ${label}${rest}`)).toMatchObject([{ name }]);
  }
  for (const name of ["status", "new handover"])
    expect(readCommands(`@ledger ${page.chips[name]}`)).toEqual([{ name }]);
});
