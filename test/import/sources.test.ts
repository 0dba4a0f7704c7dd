import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_MESSAGES } from "../../harness/import/import.js";
import { folder } from "../support.js";
import { importFile, importOf, sample, ZONE } from "./fixtures.js";

const CHAT = [
  "14:40 Hà: SR-2001 is waiting on L2. I promised to call at 16:10, on [number].",
  "14:42 Hà: SR-2002 is waiting on the vendor, refund of $1,250.00.\nWe promised an email to [address] at 15:00.",
  `14:45 Dung: @Hà I'll take SR-2001; "R&D" <soon>`,
];
const ALONE = ["pasted.txt", "whatsapp-android.txt", "whatsapp-ios.txt", "table.csv", "discord.csv", "discord.json"];
const SLACK = "slack/support/2026-11-06.json";
const BARE = { zone: undefined, date: undefined };

test.each([...ALONE, SLACK])("%s gives the same chat as every other source", (name) => {
  const { lines, scenario, warnings } = importFile(sample(name));
  expect([lines, warnings]).toEqual([CHAT, []]);
  expect(scenario).toMatchObject({ date: "2026-11-06", desk: { people: { Hà: "outgoing", Dung: "incoming" } } });
});

test.each(ALONE)("%s reads the same with a BOM, CRLF, decomposed accents and no file ending", (name) => {
  expect(
    importOf(`\ufeff${readFileSync(sample(name), "utf8").replaceAll("\n", "\r\n").normalize("NFD")}`).lines,
  ).toEqual(CHAT);
});

test.each(ALONE)("%s reads the same inside a code fence", (name) => {
  const { lines, warnings } = importOf(`\`\`\`text\n${readFileSync(sample(name), "utf8").trim()}\n\`\`\`\n`);
  expect([lines, warnings]).toEqual([CHAT, []]);
});

test.each([
  ["Discord", (type: string) => ({ type, timestamp: "2026-11-06T14:40+07:00", author: { name: "Ha" }, content: type })],
  ["Slack", (type: string) => ({ type, ts: "1793950800.1", username: "Ha", text: type })],
])("%s: a type is read in any letter case, and an unknown one is told of", (source, entry) => {
  const known = source === "Slack" ? "MESSAGE" : "DEFAULT";
  const { lines, warnings } = importOf([entry(` ${known}`), entry("Riddle")]);
  expect([lines, warnings]).toEqual([[`14:40 Ha: ${known}`], [expect.stringContaining('unknown type "Riddle"')]]);
});

test("a Discord id that a spreadsheet has rewritten is still known, or else told of", () => {
  const withId = (id: string) => importOf(`AuthorID,Author,Date,Content\n${id},Ha,14:40,<@811000000000000001> hi`);
  expect(withId("811000000000000001.0")).toMatchObject({ lines: ["14:40 Ha: @Ha hi"], warnings: [] });
  expect(withId("8.11E+17").warnings).toEqual([expect.stringContaining("No author has the id 811000000000000001")]);
});

describe("a copy from an app's window", () => {
  test.each([
    "Ha Le — Today at 2:40 PM\nSR-1 — call back\n16:00\nMai — 2:41 PM\nok",
    "Ha Le — 06/11/2026 14:40\nSR-1 — call back\n16:00\n\nMai — 06/11/2026 14:41\nok",
    "Ha Le\n  2:40\u202fPM\nSR-1 — call back\n16:00\n\nMai\n  2:41 PM\nok",
    "Ha Le  [2:40 PM]\nSR-1 — call back\n16:00\nMai  [2:41 PM]\nok",
    "Ha Le  2:40 PM\nSR-1 — call back\n16:00\nMai  2:41 PM\nok",
  ])("%j is read", (text) => {
    expect(importOf(text)).toMatchObject({
      lines: ["14:40 Ha Le: SR-1 — call back\n16:00", "14:41 Mai: ok"],
      warnings: [],
    });
  });

  test("a time alone goes on with the same sender", () => {
    expect(importOf("Ha [14:40]\na\n[14:41]\nb").lines).toEqual(["14:40 Ha: a", "14:41 Ha: b"]);
  });

  test("a promise in a message is never taken for a sender", () => {
    expect(importOf("Ha\n  14:40\nSR-101 — 16:00\nSR-102\n  17:00").lines).toEqual([
      "14:40 Ha: SR-101 — 16:00\nSR-102\n  17:00",
    ]);
    expect(importOf("Ha — 14:40\nSR-101 — 16:00\ncall [17:00]").lines).toEqual([
      "14:40 Ha: SR-101 — 16:00\ncall [17:00]",
    ]);
  });

  test("a sender in another form is not lost in silence", () => {
    expect(importOf("Ha\n  14:40\nSR-101 is open\nMai  14:45\ntaking it").warnings).toEqual([
      expect.stringContaining("Kept line 4 as part of the message above"),
    ]);
  });

  test("yesterday is refused", () => {
    expect(() => importOf("Ha — 9:00\na\nHa — Yesterday at 9:05\nb")).toThrow('chat:3: "Yesterday" names no day');
  });
});

test("a folder and a scenario are each told what to name instead", () => {
  expect(() => importFile(sample("slack"))).toThrow("a day file like");
  expect(() => importOf("format: 1", {}, "friday.yaml")).toThrow("use baton eval");
});

describe("Slack", () => {
  const post = (minute: number, text: string, more: object = {}) => ({
    type: "message",
    user: "U1",
    user_profile: { display_name: "Ha" },
    ts: `${Date.parse("2026-11-06T14:00+07:00") / 1000 + minute * 60}.000100`,
    text,
    ...more,
  });

  test("markup becomes what the reader saw, and entities are decoded once", () => {
    const text =
      "<!here> <@U9|mai> <#C1|ops> <!subteam^S1|@l2> <https://x.example/a?b=1&amp;c=2|SR-1> &lt;@U1&gt; &amp;lt;";
    expect(importOf([post(0, text)]).lines).toEqual([
      "14:00 Ha: @here @mai #ops @l2 SR-1 (https://x.example/a?b=1&c=2) <@U1> &lt;",
    ]);
  });

  test("edits and deletions apply, notices go, and apps and files stay", () => {
    const [first, second] = [post(0, "call at 15:00"), post(1, "wrong room")];
    const { lines } = importOf([
      first,
      second,
      post(2, "", { subtype: "message_changed", message: { ...first, text: "call at 16:00" } }),
      post(3, "", { subtype: "message_deleted", deleted_ts: second.ts }),
      post(4, "set the channel topic: x", { subtype: "channel_topic" }),
      post(5, "", {
        subtype: "bot_message",
        user: undefined,
        username: "Desk",
        attachments: [{ fallback: "SR-1 reopened" }],
      }),
      post(6, "logs", { files: [{ name: "a.log" }], attachments: [{ text: "a preview" }] }),
    ]);
    expect(lines).toEqual(["14:00 Ha: call at 16:00", "14:05 Desk: SR-1 reopened", "14:06 Ha: logs\n[file: a.log]"]);
  });

  test("an app's blocks and cards are read, and a person's blocks add nothing", () => {
    const section = { text: { text: "SR-1 is new" }, fields: [{ text: "Due 17:00" }] };
    const card = { fallback: "[no preview]", title: "SR-2", fields: [{ title: "Status", value: "Solved" }] };
    const { lines } = importOf([
      post(0, "", { bot_id: "B1", blocks: [section, { type: "divider" }] }),
      post(1, "SR-1 is new", { bot_id: "B1", blocks: [section], attachments: [card] }),
      post(2, "seen", { blocks: [{ type: "rich_text", elements: [{ text: "seen" }] }] }),
    ]);
    expect(lines).toEqual([
      "14:00 Ha: SR-1 is new\nDue 17:00",
      "14:01 Ha: SR-1 is new\nDue 17:00\nSR-2\nStatus: Solved",
      "14:02 Ha: seen",
    ]);
  });

  test("a reply away from its thread quotes what it answers, already masked", () => {
    const root = post(0, "SR-1 wants a call on 0901 234 567");
    const reply = (minute: number, text: string) => post(minute, text, { thread_ts: root.ts });
    const { lines } = importOf([
      { ...root, thread_ts: root.ts },
      reply(1, "at 15:00"),
      reply(3, "now 16:00"),
      post(2, "SR-2 is new"),
    ]);
    expect(lines.slice(1)).toEqual([
      "14:01 Ha: at 15:00",
      "14:02 Ha: SR-2 is new",
      "14:03 Ha: > Ha: SR-1 wants a call on [number]\nnow 16:00",
    ]);
  });

  test("two people with one name stay two, and a missing name is reported", () => {
    const { lines, warnings } = importOf([
      post(0, "a"),
      post(1, "b", { user: "U2" }),
      post(2, "c", { user: "U3", user_profile: null }),
    ]);
    expect(lines).toEqual(["14:00 Ha: a", "14:01 Ha 2: b", "14:02 U3: c"]);
    expect(warnings).toEqual([expect.stringContaining("users.json")]);
  });

  test("the zone comes from the profiles, or else must be given", () => {
    expect(importFile(sample(SLACK), BARE).scenario.desk.zone).toBe(ZONE);
    expect(() => importOf([post(0, "a")], BARE)).toThrow("--zone");
    expect(() => importFile(sample("slack/users.json"))).toThrow("day file");
  });
});

test("Discord's offset is the zone, unless one is given", () => {
  expect(importFile(sample("discord.json"), BARE).lines).toEqual(CHAT);
  expect(importFile(sample("discord.csv"), { zone: "Europe/Dublin" }).lines[0]).toMatch(/^07:40 /);
});

test("a Discord bot's embed is read, and the preview of a person's link is not", () => {
  const embeds = [{ title: "SR-1", fields: [{ name: "Due", value: "17:00" }] }];
  const messages = [true, false].map((isBot) => ({
    timestamp: "2026-11-06T14:40:00+07:00",
    author: { name: "Ha", isBot },
    content: "New",
    embeds,
  }));
  expect(importOf({ messages }).lines).toEqual(["14:40 Ha: New\nSR-1\nDue: 17:00", "14:40 Ha: New"]);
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
  ])("%j is read", (text) => {
    expect(importOf(text).lines).toEqual(["14:40 Ha: a, b", "14:41 Mai: c"]);
  });

  test("quotes typed inside a cell stay", () => {
    expect(importOf('time,sender,text\n14:40,Ha,she said "no"').lines).toEqual(['14:40 Ha: she said "no"']);
  });

  test.each([
    ['14:40,Ha,"open\n14:41,Ha,"b"', "chat.csv:4: A quote"],
    ["14:40,Ha,a, b", "chat.csv:4: This row has 4 cells"],
    ["soon,Ha,a", 'chat.csv:4: The time "soon"'],
    ["46332.61111,Ha,a", "is a spreadsheet's number"],
    ["14:40,,a", "chat.csv:4: This row has no sender"],
  ])("the row %j is refused on its line", (row, message) => {
    expect(() => importOf(`time,sender,text\n14:00,Ha,"two\nlines"\n${row}`, {}, "chat.csv")).toThrow(message);
  });

  test("with no header, the message names the columns", () => {
    expect(() => importOf("14:40,Ha,a", {}, "chat.csv")).toThrow('"time", "sender" and "text"');
    expect(() => importOf("Late\nTime;Staff;Text\n14:40;Ha;a")).toThrow(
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
  ])("%j is read", (text) => {
    expect(importOf(text).lines).toEqual(["14:40 Ha: a: b", "14:41 Mai: c"]);
  });

  test.each([
    ["14:40 Ha: ", "open:\n15:30 SR-1077: call back\n16:00 is too late", "14:41 Mai: ok"],
    ["[14:40] Ha: ", "open:\n15:30 Callback: SR-1077", "[14:41] Mai: ok"],
    ["06/11/2026, 14:40 - Ha: ", "she wrote\n\n[09:15] Mai: ring me", "06/11/2026, 14:41 - Mai: ok"],
    ["[14:40] Ha: ", "The customer left the chat", "[14:41] Mai: ok"],
  ])("after %j, %j stays one message", (head, text, next) => {
    expect(importOf(`${head}${text}\n${next}`).lines).toEqual([`14:40 Ha: ${text}`, "14:41 Mai: ok"]);
  });

  test("a sender or a mention that is a phone number becomes a person", () => {
    const text = "[14:40] \u202a+84\u00a090\u00a0123\u00a045\u00a067\u202c: hi\n[14:41] Mai: @84901234567 hello";
    expect(importOf(text).lines).toEqual(["14:40 Person 1: hi", "14:41 Mai: @Person 1 hello"]);
    expect(importOf(text, { mask: false }).lines[0]).toBe("14:40 +84 90 123 45 67: hi");
  });
});

describe("times", () => {
  const stamps = (text: string, options?: object) => {
    const { date, steps } = importOf(text.replace(/[^;]+/g, "[$&] Ha: x").replaceAll(";", "\n"), options).scenario;
    return [date, ...steps.map(({ at }) => at)].join(", ");
  };

  test.each([
    ["23:50;00:10;00:20", {}, "2026-11-06, 23:50, 2026-11-07 00:10, 00:20"],
    ["11:55 PM;12:05 AM;12:05 PM", {}, "2026-11-06, 23:55, 2026-11-07 00:05, 12:05"],
    ["14:42;14:41;14:40", {}, "2026-11-06, 14:40, 14:41, 14:42"],
    ["17:00;2026-11-07 09:00;09:05", {}, "2026-11-06, 17:00, 2026-11-07 09:00, 09:05"],
    ["06/11/2026 14:40", { date: "2026-06-11" }, "2026-06-11, 14:40"],
    ["12/11/26 23:50;13/11/26 00:10", BARE, "2026-11-12, 23:50, 2026-11-13 00:10"],
    ["05/05/2026 14:40", BARE, "2026-05-05, 14:40"],
    ["01:50;01:10", { zone: "Europe/Dublin", date: "2026-10-25" }, "2026-10-25, 01:50, 01:10"],
    ["23:50;00:10;00:20", { since: "2026-11-07", until: "2026-11-07 00:10" }, "2026-11-07, 00:10"],
  ])("%s with %j", (text, options, expected) => {
    expect(stamps(text, options)).toBe(expected);
  });

  test.each([
    [
      "06/11/2026 14:40",
      BARE,
      'chat:1: The date "06/11/2026" can be read two ways. Say which: --date 2026-11-06 or --date 2026-06-11.',
    ],
    ["06/11/2026 14:40", { date: "2026-01-01" }, "two ways"],
    ["13/11/2026 14:40;11/14/2026 14:40", BARE, 'chat:2: "11/14/2026" is no date'],
    ["14:40", BARE, "chat:1: This message has a time but no date. Add its day: --date"],
    ["14:40;14:30", {}, "chat:2: 14:30 is before the message above"],
    ["14:40;25:10", {}, "chat:2: The time"],
    ["01:30", { zone: "Europe/Dublin", date: "2026-03-29" }, "skip 01:30"],
  ])("%s with %j is refused", (text, options, message) => {
    expect(() => stamps(text, options)).toThrow(message);
  });

  test("a line that divides the days gives the date", () => {
    const { lines } = importOf("Friday, November 6, 2026\n17:00 Ha: a\n--- 2026-11-07 ---\n09:00 Ha: b", BARE);
    expect(lines).toEqual(["17:00 Ha: a", "2026-11-07 09:00 Ha: b"]);
  });
});

test("senders take the desk's names and roles, and others are added with a warning", () => {
  const desk = join(folder({ "a.desk.yaml": "zone: Asia/Bangkok\npeople: { Ha: lead }" }), "a.desk.yaml");
  const { scenario, lines, warnings } = importFile(sample(SLACK), { desk, zone: undefined });
  expect(scenario.desk).toMatchObject({ zone: "Asia/Bangkok", people: { Ha: "lead", Dung: "incoming" } });
  expect(lines[2]).toContain("Dung: @Ha I'll");
  expect(warnings).toEqual([expect.stringMatching(/not in .*: Dung\.$/)]);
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
])("a file with %s is refused", (_, text, message) => {
  expect(() => importOf(text)).toThrow(message);
});
