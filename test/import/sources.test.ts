import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_MESSAGES } from "../../harness/author/import/chat.js";
import { folder } from "../support.js";
import { importFile, importOf, sample } from "./fixtures.js";

const CHAT = [
  "14:40 Hà: SR-2001 is waiting on L2. I promised to call at 16:10, on [number A].",
  "14:42 Hà: SR-2002 is waiting on the vendor, refund of $1,250.00.\nWe promised an email to [address A] at 15:00.",
  `14:45 Dung: @Hà I'll take SR-2001; "R&D" <soon>`,
];
const ALONE = [
  "pasted.txt",
  "whatsapp-android.txt",
  "whatsapp-ios.txt",
  "table.csv",
  "discord.csv",
  "discord.json",
  "teams.json",
  "teams-copy.txt",
];
const SLACK = "slack/support/2026-11-06.json";
const BARE = { zone: undefined, date: undefined };

test.each([...ALONE, SLACK])("%s gives the same chat as every other source", async (name) => {
  const { lines, scenario, warnings } = await importFile(sample(name));
  expect([lines, warnings]).toEqual([CHAT, []]);
  expect(scenario).toMatchObject({ date: "2026-11-06", desk: { people: { Hà: "outgoing", Dung: "incoming" } } });
});

test.each(ALONE)("%s reads the same with a BOM, CRLF, decomposed accents and no file ending", async (name) => {
  expect(
    (await importOf(`\ufeff${readFileSync(sample(name), "utf8").replaceAll("\n", "\r\n").normalize("NFD")}`)).lines,
  ).toEqual(CHAT);
});

test.each(ALONE)("%s reads the same inside a code fence", async (name) => {
  const { lines, warnings } = await importOf(`\`\`\`text\n${readFileSync(sample(name), "utf8").trim()}\n\`\`\`\n`);
  expect([lines, warnings]).toEqual([CHAT, []]);
});

test.each([
  ["Discord", (type: string) => ({ type, timestamp: "2026-11-06T14:40+07:00", author: { name: "Ha" }, content: type })],
  ["Slack", (type: string) => ({ type, ts: "1793950800.1", username: "Ha", text: type })],
])("%s: a type is read in any letter case, and an unknown one is told of", async (source, entry) => {
  const known = source === "Slack" ? "MESSAGE" : "DEFAULT";
  const { lines, warnings } = await importOf([entry(` ${known}.`), entry("Riddle")]);
  expect([lines, warnings]).toEqual([[`14:40 Ha: ${known}.`], [expect.stringContaining('unknown type "Riddle"')]]);
});

test("a Discord id that a spreadsheet has rewritten is still known, or else told of", async () => {
  const withId = (id: string) => importOf(`AuthorID,Author,Date,Content\n${id},Ha,14:40,<@811000000000000001> hi`);
  expect(await withId("811000000000000001.0")).toMatchObject({ lines: ["14:40 Ha: @Ha hi"], warnings: [] });
  expect((await withId("8.11E+17")).warnings).toEqual([
    expect.stringContaining("No author has the id 811000000000000001"),
  ]);
});

describe("a copy from an app's window", () => {
  test.each([
    "Ha Le — Today at 2:40 PM\nSR-1 — call back\n16:00\nMai — 2:41 PM\nok",
    "Ha Le — 06/11/2026 14:40\nSR-1 — call back\n16:00\n\nMai — 06/11/2026 14:41\nok",
    "Ha Le\n  2:40\u202fPM\nSR-1 — call back\n16:00\n\nMai\n  2:41 PM\nok",
    "Ha Le  [2:40 PM]\nSR-1 — call back\n16:00\nMai  [2:41 PM]\nok",
    "Ha Le  2:40 PM\nSR-1 — call back\n16:00\nMai  2:41 PM\nok",
  ])("%j is read", async (text) => {
    expect(await importOf(text)).toMatchObject({
      lines: ["14:40 Ha Le: SR-1 — call back\n16:00", "14:41 Mai: ok"],
      warnings: [],
    });
  });

  test("a time alone goes on with the same sender", async () => {
    expect((await importOf("Ha [14:40]\na\n[14:41]\nb")).lines).toEqual(["14:40 Ha: a", "14:41 Ha: b"]);
  });

  test("a promise in a message is never taken for a sender", async () => {
    expect((await importOf("Ha\n  14:40\nSR-101 — 16:00\nSR-102\n  17:00")).lines).toEqual([
      "14:40 Ha: SR-101 — 16:00\nSR-102\n  17:00",
    ]);
    expect((await importOf("Ha — 14:40\nSR-101 — 16:00\ncall [17:00]")).lines).toEqual([
      "14:40 Ha: SR-101 — 16:00\ncall [17:00]",
    ]);
  });

  test("a sender in another form is not lost in silence", async () => {
    expect((await importOf("Ha\n  14:40\nSR-101 is open\nMai  14:45\ntaking it")).warnings).toEqual([
      expect.stringContaining("Kept line 4 as part of the message above"),
    ]);
  });

  test("yesterday is refused", async () => {
    await expect(importOf("Ha — 9:00\na\nHa — Yesterday at 9:05\nb")).rejects.toThrow(
      'chat:3: "Yesterday" names no day',
    );
  });
});

test("a folder with no chat and a scenario are each told what to name instead", async () => {
  await expect(importFile(folder({ "a.png": "x" }))).rejects.toThrow("There is no chat in here");
  await expect(importOf("format: 1", {}, "friday.yaml")).rejects.toThrow("use baton eval");
});

test("Discord's offset is the zone, unless one is given", async () => {
  expect((await importFile(sample("discord.json"), BARE)).lines).toEqual(CHAT);
  expect((await importFile(sample("discord.csv"), { zone: "Europe/Dublin" })).lines[0]).toMatch(/^07:40 /);
});

test("a Discord bot's embed is read, and the preview of a person's link is not", async () => {
  const embeds = [{ title: "SR-1", fields: [{ name: "Due", value: "17:00" }] }];
  const messages = [true, false].map((isBot) => ({
    timestamp: "2026-11-06T14:40:00+07:00",
    author: { name: "Ha", isBot },
    content: "New",
    embeds,
  }));
  expect((await importOf({ messages })).lines).toEqual(["14:40 Ha: New\nSR-1\nDue: 17:00", "14:40 Ha: New"]);
});

describe("a table", () => {
  test.each([
    "time;sender;text\n14:40;Ha;a, b\n14:41;Mai;c",
    'Handover "late\n\nTIME\tSender\tText\n\t\t\n14:40\tHa\ta, b\n\n14:41\tMai\tc\n',
    'sep=,\n"Message", "From", "Date", "Time"\n"a, b", Ha, 6 Nov 2026, 2:40 PM\nc,Mai,6 Nov 2026,2:41 PM',
    "| Time (ICT) | Name | Message |\n|---|---|---|\n| 14:40 | Ha | a, b |\n| 14:41 | Mai | c |",
    'timestamp,author,content\n2026-11-06T07:41:00Z,Mai,c\n2026-11-06T07:40:00Z,Ha,"a, b"',
    "Message ID;Created At;Agent Name;Channel;Message Body\n1;14:40;Ha;#late;a, b\n2;14:41;Mai;#late;c\nTotal: 2;;;;",
    'AuthorID,Author,Date,Content\n1,Ha#0042,06-Nov-26 02:40 PM,"a, b"\n2,Mai#0043,06-Nov-26 02:41 PM,c',
  ])("%j is read", async (text) => {
    expect((await importOf(text)).lines).toEqual(["14:40 Ha: a, b", "14:41 Mai: c"]);
  });

  test("quotes typed inside a cell stay", async () => {
    expect((await importOf('time,sender,text\n14:40,Ha,she said "no"')).lines).toEqual(['14:40 Ha: she said "no"']);
  });

  test.each([
    ['14:40,Ha,"open\n14:41,Ha,"b"', "chat.csv:4: A quote"],
    ["14:40,Ha,a, b", "chat.csv:4: This row has 4 cells"],
    ["soon,Ha,a", 'chat.csv:4: The time "soon"'],
    ["46332.61111,Ha,a", "is a spreadsheet's number"],
    ["14:40,,a", "chat.csv:4: This row has no sender"],
  ])("the row %j is refused on its line", async (row, message) => {
    await expect(importOf(`time,sender,text\n14:00,Ha,"two\nlines"\n${row}`, {}, "chat.csv")).rejects.toThrow(message);
  });

  test("with no header, the message names the columns", async () => {
    await expect(importOf("14:40,Ha,a", {}, "chat.csv")).rejects.toThrow('"time", "sender" and "text"');
    await expect(importOf("Late\nTime;Staff;Text\n14:40;Ha;a")).rejects.toThrow(
      "chat:2: This header has no column for the sender",
    );
  });
});

describe("a pasted chat", () => {
  test.each([
    "14:40 Ha: a: b\n14:41 Mai: c",
    "Late shift\n\n- [2:40 PM] **Ha**: a: b\n\n- [2:41 p.m.] **Mai**: c",
    "[14:40] Ha: a: b\n14:41 Mai: c",
    "\u001b[32m[14:40] Ha: a: b\u001b[0m\n[14:41] Mai: c",
    "[14:40, 06/11/2026] Ha: a: b\n[14:41, 06/11/2026] Mai: c",
    "06.11.26, 14:40 - Ha: a: b\n06.11.26, 14:41 - Mai: c",
    "6/11/26 2:40\u00a0p.\u00a0m. - Ha: a: b\n6/11/26 2:41\u00a0p.\u00a0m. - Mai: c",
    "14:40 <Ha> a: b\n14:40 * Mai has joined the channel\n14:41 <Mai> c",
    "[14:40] Ha: a: b\n[14:40] Mai joined the channel\n[14:40] Mai: Mai has joined the channel\n[14:41] Mai: c",
  ])("%j is read", async (text) => {
    expect((await importOf(text)).lines).toEqual(["14:40 Ha: a: b", "14:41 Mai: c"]);
  });

  test.each([
    ["14:40 Ha: ", "open:\n15:30 SR-1077: call back\n16:00 is too late", "14:41 Mai: ok"],
    ["[14:40] Ha: ", "open:\n15:30 Callback: SR-1077", "[14:41] Mai: ok"],
    ["06/11/2026, 14:40 - Ha: ", "she wrote\n\n[09:15] Mai: ring me", "06/11/2026, 14:41 - Mai: ok"],
    ["[14:40] Ha: ", "The customer left the chat", "[14:41] Mai: ok"],
  ])("after %j, %j stays one message", async (head, text, next) => {
    expect((await importOf(`${head}${text}\n${next}`)).lines).toEqual([`14:40 Ha: ${text}`, "14:41 Mai: ok"]);
  });

  test("a sender or a mention that is a phone number becomes a person", async () => {
    const text = "[14:40] \u202a+84\u00a090\u00a0123\u00a045\u00a067\u202c: hi\n[14:41] Mai: @84901234567 hello";
    expect((await importOf(text)).lines).toEqual(["14:40 Person 1: hi", "14:41 Mai: @Person 1 hello"]);
    expect((await importOf(text, { mask: false })).lines[0]).toBe("14:40 +84 90 123 45 67: hi");
  });
});

test("senders take the desk's names and roles, and others are added with a warning", async () => {
  const desk = join(folder({ "a.desk.yaml": "zone: Asia/Bangkok\npeople: { Ha: lead }" }), "a.desk.yaml");
  const { scenario, lines, warnings } = await importFile(sample(SLACK), { desk, zone: undefined });
  expect(scenario.desk).toMatchObject({ zone: "Asia/Bangkok", people: { Ha: "lead", Dung: "incoming" } });
  expect(lines[2]).toContain("Dung: @Ha I'll");
  expect(warnings).toEqual([expect.stringMatching(/not in .*: Dung\. /)]);
});

test.each([
  ["nothing", "\n", "The file is empty"],
  ["no chat", "Dear all,", "Found no messages"],
  ["a zero byte", "[14:40] Ha: \0", "holds zero bytes"],
  ["an empty list", "[]", "Nobody says anything"],
  ["JSON cut short", '[{"ts": "1793950800.0",\n"text": ', "damaged or cut short"],
  ["other JSON", '{"a": 1}', "no list of messages"],
  ["too long a message", `[14:40] Ha: ${"a".repeat(500_001)}`, "chat:1: This message is over the limit of 500,000"],
  ["too many messages", "[14:40] Ha: a\n".repeat(MAX_MESSAGES + 1), "--since"],
])("a file with %s is refused", async (_, text, message) => {
  await expect(importOf(text)).rejects.toThrow(message);
});
