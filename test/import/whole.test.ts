import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeAll } from "../../harness/files.js";
import { baton, folder, mockModel } from "../support.js";
import { exportOf, importFile, importOf, shiftsOf, slackPost, tsOf } from "./fixtures.js";

const UTC = { zone: "UTC" };
const graph = (id: string, time: string, content: string, more: object = {}) => ({
  id,
  createdDateTime: `2026-11-06T${time}:00Z`,
  from: { user: { id: "a", displayName: "Nora" } },
  body: { contentType: "html", content },
  ...more,
});
const dueIn = async (chat: object) => {
  const cwd = exportOf({ "chat.json": chat });
  const { stdout } = await baton(["draft", "chat.json", "--zone", "UTC", "--json"], { cwd });
  return JSON.parse(stdout).ticket.cases.map(({ due }) => due.slice(11, 16));
};

test.each(["slackdump_thread_replies", "replies", "thread"])("Slack replies under %s are read", async (key) => {
  const reply = slackPost("06 14:50", "Moved to 17:30.", { thread_ts: tsOf("06 14:40") });
  const stub = { user: "U1", ts: reply.ts };
  const { lines, count } = await importOf({
    messages: [slackPost("06 14:40", "SR-1 at 16:00.", { stubs: [stub], [key]: [reply] })],
  });
  expect([lines, count.read]).toEqual([["14:40 Ha: SR-1 at 16:00.", "14:50 Ha: Moved to 17:30."], 2]);
});

test("Slack's channels and groups, and a Discord embed's author, read as names", async () => {
  const dir = exportOf({
    "channels.json": [{ id: "C024BE7LR", name: "billing" }],
    "usergroups.json": [{ id: "S1", name: "Second line", handle: "l2" }],
    "support/2026-11-06.json": [slackPost("06 14:40", "<#C024BE7LR> <!subteam^S1> <!subteam^S2> <#C9>")],
  });
  expect((await importFile(dir)).lines).toEqual(["14:40 Ha: #billing @l2 @group #channel"]);
  const embeds = [{ author: { name: "Mr Lee" }, description: "Call me." }];
  const bot = { timestamp: "2026-11-06T14:40:00+07:00", author: { id: "1", name: "Desk", isBot: true }, embeds };
  expect((await importOf({ messages: [bot] })).lines).toEqual(["14:40 Desk: Mr Lee\nCall me."]);
});

test("a table under a Slack message, a Telegram checklist and Teams' struck-out style are read", async () => {
  const rows = [["OR-3006", "call 19:30"].map((text) => ({ type: "raw_text", text }))];
  const slack = [slackPost("06 14:40", "handover", { attachments: [{ blocks: [{ type: "table", rows }] }] })];
  expect((await importOf(slack)).lines).toEqual(["14:40 Ha: handover\nOR-3006 | call 19:30"]);
  const todo_list = { title: "Today", answers: [{ text: "OR-3003 call 19:00" }] };
  const messages = [{ id: 1, type: "message", date_unixtime: "1793972400", from: "Nora", text: "", todo_list }];
  expect((await importOf({ messages }, UTC)).lines).toEqual(["13:40 Nora: Today\nOR-3003 call 19:00"]);
  const struck = 'call <span style="text-decoration:line-through">15:00</span> 20:00';
  expect((await importOf([graph("1", "13:40", struck)], UTC)).lines).toEqual(["13:40 Nora: call ~15:00~ 20:00"]);
});

test.each([
  ["time,sender,text,note\n13:02,Nora,OR-1 waits on L2, call at 16:00", /:2: The cell after the text/],
  ['time,sender,text\n13:02,Nora,"OR-1 call 16:00\n13:04,Sam,OR-3 is the 32"', /:2: The text holds what looks like/],
])("a table that may have lost words to a comma or a quote is warned of", async (table, warning) => {
  expect((await importOf(table, UTC, "chat.csv")).warnings).toContainEqual(expect.stringMatching(warning));
});

describe("Teams", () => {
  const [first, moved] = ["OR-5120: I promised to call at 16:00.", "OR-5120 moved, I promised to call at 17:30."];

  test("a quote of several lines is no news", async () => {
    const quote = `<blockquote><strong>Nora</strong><p>${first}</p></blockquote><p>I will take this one.</p>`;
    expect(await dueIn([graph("1", "13:40", first), graph("2", "13:45", moved), graph("3", "13:50", quote)])).toEqual([
      "17:30",
    ]);
  });

  test("keys may start with a capital", async () => {
    const capitals = JSON.stringify([graph("1", "13:40", first)]).replace(/"\w(?=\w*":)/g, (start) =>
      start.toUpperCase(),
    );
    expect((await importOf(capitals, UTC)).lines).toEqual([`13:40 Nora: ${first}`]);
  });

  test("a reply keeps its preview, and a forward its sender and time", async () => {
    const sender = { user: { id: "b", displayName: "Sam" } };
    const attached = (contentType: string, content: object) => ({
      attachments: [{ contentType, content: JSON.stringify(content) }],
    });
    const reference = attached("messageReference", { messageId: "0", messagePreview: first, messageSender: sender });
    const forward = attached("forwardedMessageReference", {
      originalMessageContent: moved,
      originalMessageSender: sender,
      originalSentDateTime: "2026-11-05T09:10:00Z",
    });
    expect(
      (await importOf([graph("1", "13:40", "Mine.", reference), graph("2", "13:41", "", forward)], UTC)).lines,
    ).toEqual([
      `13:40 Nora: > Sam: ${first}\nMine.`,
      `13:41 Nora: > forwarded from Sam, 2026-11-05T09:10:00Z\n[forwarded] ${moved}`,
    ]);
  });

  test("missing replies and a missing last page are warned of", async () => {
    const inChannel = { channelIdentity: { channelId: "c" } };
    const warned = async (files: Record<string, object>) => (await importFile(exportOf(files), UTC)).warnings.join();
    expect(await warned({ "a.json": [graph("1", "13:40", first, inChannel)] })).toContain("$expand=replies");
    expect(await warned({ "a.json": [graph("1", "13:40", first, { ...inChannel, replies: [] })] })).toBe("");
    const page = (id: string, more: boolean) => ({
      ...(more && { "@odata.nextLink": "next" }),
      value: [graph(id, `13:4${id}`, first)],
    });
    expect(await warned({ "1.json": page("1", true), "2.json": page("2", true) })).toContain("more pages");
    expect(await warned({ "1.json": page("1", true), "2.json": page("2", false) })).toBe("");
  });
});

test("a sender may go by a code, and a date may end in a dot", async () => {
  const chat = "[13:40] Nora: OR-5120 at 16:00.\n[13:45] Sam: ok\n[13:50] AG1042: I will take OR-5120.";
  expect((await importOf(chat)).lines.at(-1)).toBe("13:50 AG1042: I will take OR-5120.");
  for (const line of [
    "13. 6. 2018. 21:25:15: Ana: ok",
    "[13. 6. 2018. 21:25:15] Ana: ok",
    "13. 6. 2018. 21:25:15 - Ana: ok",
  ])
    expect((await importOf(line, { date: "2018-06-13" })).lines, line).toEqual(["21:25 Ana: ok"]);
});

test("Telegram and Google Chat are read, with every entry counted", async () => {
  const sent = { type: "message", date_unixtime: "1793972400", from: "Nora", from_id: "user1" };
  const telegram = await importOf(
    {
      name: "Support",
      messages: [
        { ...sent, id: 1, type: "service", text: "" },
        { ...sent, id: 2, text: [{ type: "bold", text: "OR-1" }, " at 16:00"] },
      ],
    },
    UTC,
  );
  expect([telegram.lines, telegram.count.leftOut]).toEqual([["13:40 Nora: OR-1 at 16:00"], { notice: 1 }]);
  const post = {
    creator: { name: "Nora", email: "nora@shop.example" },
    created_date: "Friday, November 6, 2026 at 1:40:00\u202fPM UTC",
  };
  const quoting = {
    ...post,
    text: "Mine.",
    quoted_message_metadata: { creator: { name: "Sam" }, text: "OR-1\nat 16:00" },
  };
  const google = await importOf({ messages: [quoting, { message_state: "DELETED" }] }, UTC);
  expect([google.lines, google.count.leftOut]).toEqual([
    ["13:40 Nora: > Sam: OR-1\n> at 16:00\nMine."],
    { deleted: 1 },
  ]);
});

test.each([
  ["DiscordChatExporter's TXT", "=====\nGuild: Shop\nChannel: support\n=====\n\n[06/11/2026 13:40] nora\nOR-1"],
  ["DiscordChatExporter's HTML", "<!DOCTYPE html><html><style>.chatlog {}</style></html>"],
  ["bring a CSV", '{"participants": [], "messages": [{"sender_name": "Nora", "text": "OR-1"}]}'],
])("a format that is not read is named: %s", async (words, content) => {
  await expect(importOf(content)).rejects.toThrow(words);
});

test("next week's import carries last week's open cases, masked", async () => {
  const chat = [
    "06 13:00] Ha: SR-1077 waits on L2, call 0901234567 on 2026-11-09 at 16:00.",
    "06 13:05] Ha: SR-1078 is closed.",
    "09 13:00] Lan: Quiet day.",
  ];
  const dir = folder({ "chat.txt": chat.map((line) => `[2026-11-${line}`).join("\n") });
  const { said, desk, count } = await shiftsOf(join(dir, "chat.txt"), { since: "2026-11-09" });
  expect(said).toEqual({
    "2026-11-09-1400.yaml": ["SR-1077 waits on L2, call [number A] on 2026-11-09 at 16:00.", "Quiet day."],
  });
  expect([Object.keys(desk.people), count.kept, count.leftOut]).toEqual([["Ha", "Lan"], 1, { range: 2 }]);
});

describe("an import with a drafter that was stopped", () => {
  const chat = [6, 7, 8].map((day) => `[2026-11-0${day} 13:00] Ha: Day ${day}.`).join("\n");
  const args = [
    "import",
    "chat.txt",
    "--zone",
    "UTC",
    "--shifts",
    "14:00",
    "--out",
    "week",
    "--drafter",
    "openai:m",
    "--concurrency",
    "1",
  ];

  test.each([
    ["a cap", ["--max-calls", "1"], (dir: string) => ["resume", dir, "--max-calls", "9"], 3],
    ["a cap", ["--max-calls", "1"], () => args, 3],
    ["a 401", [], (dir: string) => ["resume", dir], 4],
  ])("by %s writes nothing, and then goes on with no reply paid twice", async (why, cap, again, calls) => {
    const { env, prompts } = await mockModel((_, call) =>
      why === "a 401" && call === 2 ? { status: 401 } : "[BATON v1]\nnone",
    );
    const cwd = folder({ "chat.txt": chat });
    const { stderr, status } = await baton([...args, ...cap], { cwd, env });
    expect([status > 1, existsSync(join(cwd, "week"))]).toEqual([true, false]);
    expect((await baton(again(String(/baton resume (\S+)/.exec(stderr)?.[1])), { cwd, env })).status).toBe(0);
    expect([readdirSync(join(cwd, "week")).length, prompts.length]).toEqual([4, calls]);
    expect(readFileSync(join(cwd, "week/2026-11-06-1400.yaml"), "utf8")).toContain("unconfirmed: true");
  });
});

test("when one file cannot be written, none is", () => {
  const dir = folder();
  expect(() =>
    writeAll(
      dir,
      new Map([
        ["a.yaml", "a"],
        ["b".repeat(300), "b"],
      ]),
    ),
  ).toThrow("cannot be written");
  expect(readdirSync(dir)).toEqual([]);
});
