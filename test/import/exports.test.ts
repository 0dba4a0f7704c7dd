import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { describe, expect, test } from "vitest";
import { MAX_EXPORT_BYTES, MAX_TEXT_BYTES } from "../../harness/author/import/chat.js";
import { folder } from "../support.js";
import { exportOf, importFile, importOf, sample, shiftsOf, slackPost, tsOf } from "./fixtures.js";

const NO_DATE = { date: undefined };
const nameless = { user_profile: undefined };
const SLACK = {
  "users.json": [{ id: "U1", profile: { display_name: "Nora" } }],
  "channels.json": [{ name: "support" }, { name: "lunch" }],
  "lunch/2026-11-05.json": [slackPost("05 12:00", "noodles?", nameless)],
  "support/2026-11-05.json": [slackPost("05 16:00", "ZD-7001 waits on the courier", nameless)],
  "support/2026-11-06.json": [
    slackPost("06 09:00", "INC0040017 waits on L2", nameless),
    slackPost("06 09:05", "moved the call to 16:30", { ...nameless, thread_ts: tsOf("05 16:00") }),
  ],
};
const REPLY = "09:05 Nora: > Nora: ZD-7001 waits on the courier\nmoved the call to 16:30";
const JOINED = ["16:00 Nora: ZD-7001 waits on the courier", "2026-11-06 09:00 Nora: INC0040017 waits on L2", REPLY];

async function zipOf(files: Record<string, string | object>, change = (bytes: Buffer) => bytes) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0 });
  for (const [name, value] of Object.entries(files))
    await writer.add(name, new TextReader(typeof value === "string" ? value : JSON.stringify(value)));
  return join(folder({ "export.zip": change(Buffer.from(await writer.close())) }), "export.zip");
}

describe("a Slack export", () => {
  test("a folder, its zip and its channel's folder give one chat, with threads joined across days", async () => {
    const inFolder = Object.fromEntries(Object.entries(SLACK).map(([name, value]) => [`Acme export/${name}`, value]));
    const zips = [await zipOf(SLACK), await zipOf({ ...inFolder, "__MACOSX/support/._2026-11-05.json": "\0" })];
    for (const path of [exportOf(SLACK), ...zips])
      expect(await importFile(path, { channel: "#Support" })).toMatchObject({ lines: JOINED, warnings: [] });
    expect((await importFile(join(exportOf(SLACK), "support"))).lines).toEqual(JOINED);
  });

  test("one day file still finds the thread of the day before", async () => {
    const { lines, count } = await importFile(join(exportOf(SLACK), "support/2026-11-06.json"));
    expect([lines[1], count.read]).toEqual([REPLY, 2]);
  });

  test("a reply whose thread is missing is not read as news of the case above", async () => {
    const { lines, count } = await importOf(SLACK["support/2026-11-06.json"]);
    expect(lines[1]).toContain("> (a message that is not in the export)\n");
    expect(count.notes).toEqual({ orphan: 1 });
  });

  test("a quote keeps a case id that stands beyond its end", async () => {
    const root = slackPost("06 09:00", `${"a long story ".repeat(8)}about OR-5120`);
    const { lines } = await importOf([
      root,
      slackPost("06 09:01", "hi"),
      slackPost("06 09:02", "now 16:00", { thread_ts: root.ts }),
    ]);
    expect(lines[2]).toMatch(/… \(OR-5120\)\nnow 16:00$/);
  });

  test("the channels are listed when none or an unknown one is chosen", async () => {
    await expect(importFile(exportOf(SLACK))).rejects.toThrow("Choose one with --channel: lunch, support.");
    await expect(importFile(exportOf(SLACK), { channel: "sales" })).rejects.toThrow("Use one of: lunch, support.");
  });

  test.each(["support", "teams/Acme/support"])(
    "Enterprise Grid's org_users.json names the people of %s",
    async (at) => {
      const files = {
        "org_users.json": SLACK["users.json"],
        [`${at}/2026-11-06.json`]: SLACK["support/2026-11-05.json"],
      };
      expect((await importFile(exportOf(files))).lines).toEqual([JOINED[0]]);
    },
  );

  test("words that are only in rich text, sections or context are kept", async () => {
    const app = { subtype: "bot_message", user: undefined, bot_id: "B1", username: "Desk" };
    const parts = [
      { type: "user", user_id: "U1" },
      { type: "text", text: " the call is now " },
      { type: "text", text: "14:30" },
    ];
    const blocks = [
      { type: "section", text: { type: "mrkdwn", text: "OR-7 opened" }, accessory: { type: "button", text: "Open" } },
      { type: "context", elements: [{ type: "mrkdwn", text: "Due 17:30" }] },
      { type: "actions", elements: [{ type: "button", text: { text: "Close it" } }] },
    ];
    const { lines, count } = await importOf([
      slackPost("06 09:00", "hi"),
      slackPost("06 09:01", "", {
        ...app,
        blocks: [{ type: "rich_text", elements: [{ type: "rich_text_section", elements: parts }] }],
      }),
      slackPost("06 09:02", "", { ...app, attachments: [{ blocks }] }),
    ]);
    expect(lines.slice(1)).toEqual(["09:01 Desk: @Ha the call is now 14:30", "09:02 Desk: OR-7 opened\nDue 17:30"]);
    expect(count.notes).toEqual({ bot: 2 });
  });

  test("a zip that is cut short or changed is refused", async () => {
    const changed = (bytes: Buffer) => Buffer.from(bytes.toString("latin1").replace("16:30", "19:30"), "latin1");
    for (const change of [(bytes: Buffer) => bytes.subarray(0, 200), changed])
      await expect(importFile(await zipOf(SLACK, change), { channel: "support" })).rejects.toThrow(
        "archive cannot be read",
      );
  });
});

test("the count accounts for every entry", async () => {
  const first = slackPost("06 09:00", "call at 15:00");
  const { count } = await importOf(
    [
      slackPost("06 08:00", "early"),
      first,
      first,
      slackPost("06 09:01", "wrong room"),
      slackPost("06 09:02", "", { subtype: "message_deleted", deleted_ts: tsOf("06 09:01") }),
      slackPost("06 09:03", "joined", { subtype: "channel_join" }),
      slackPost("06 09:04", "?", { subtype: "riddle" }),
      slackPost("06 09:05", " "),
      slackPost("06 09:06", "see", { edited: { ts: tsOf("06 09:30") }, files: [{ mode: "hidden_by_limit" }] }),
    ],
    { since: "09:00" },
  );
  expect(count.lines()).toEqual([
    "Read 9 messages in 1 file: kept 2, left out 7.",
    "  1 the app's notices, such as joins, pins and calls",
    "  1 of an unknown type",
    "  1 with no words and no file",
    "  1 deleted by their senders",
    "  1 edits and deletions, applied to their messages",
    "  1 in the export more than once",
    "  1 outside --since and --until",
    "Among those kept:",
    "  1 edited: the last wording stands at the time of sending",
    "  1 with a file or a picture, of which only the name is kept",
  ]);
});

describe("several files", () => {
  const line = (day: string, text: string) => `${day}/11/2026, 14:40 - Ha: ${text}\n`;

  test("what overlaps is kept once, and what was said twice stays twice", async () => {
    const [a, b] = [line("13", "ok") + line("13", "ok"), line("13", "ok") + line("13", "ok") + line("14", "new")];
    const { lines, count } = await importFile(exportOf({ "a.txt": a, "b.txt": b }), NO_DATE);
    expect([lines, count.leftOut]).toEqual([
      ["14:40 Ha: ok", "14:40 Ha: ok", "2026-11-14 14:40 Ha: new"],
      { repeated: 2 },
    ]);
  });

  test("of two exports of one message, the edited one stands", async () => {
    const files = {
      "a.json": [slackPost("06 09:00", "15:00")],
      "b.json": [slackPost("06 09:00", "16:00", { edited: {} })],
    };
    for (const order of [
      ["a.json", "b.json"],
      ["b.json", "a.json"],
    ])
      expect((await importFile(order.map((name) => join(exportOf(files), name)))).lines).toEqual(["09:00 Ha: 16:00"]);
  });

  test("one chat from three sources has each person and message once", async () => {
    const { lines, count } = await importFile(["discord.json", "discord.csv", "table.csv"].map(sample));
    expect([lines, count.leftOut.repeated]).toEqual([(await importFile(sample("table.csv"))).lines, 6]);
  });

  test("files with no dates take theirs from their names, or else there is a warning", async () => {
    const named = await importFile(
      exportOf({ "2026-11-05.txt": "14:40 Ha: a", "2026-11-06.txt": "09:00 Ha: b" }),
      NO_DATE,
    );
    expect(named).toMatchObject({ lines: ["14:40 Ha: a", "2026-11-06 09:00 Ha: b"], warnings: [] });
    const bare = await importFile(exportOf({ "mon.txt": "14:40 Ha: a", "tue.txt": "09:00 Ha: b" }));
    expect(bare.warnings).toEqual([expect.stringContaining("all start on the same one")]);
  });

  test("WhatsApp's zip is read, and what else it holds is named", async () => {
    const chat = readFileSync(sample("whatsapp-ios.txt"), "utf8");
    const { lines, warnings } = await importFile(
      await zipOf({ "_chat.txt": chat, "a.jpg": "\0", "terms.txt": "Terms" }),
    );
    expect(lines).toHaveLength(3);
    expect(warnings).toEqual([
      expect.stringContaining("1 other file: a.jpg"),
      expect.stringMatching(/no messages in .*terms.txt/),
    ]);
  });

  test("a damaged day is an error, and never a gap", async () => {
    const files = { ...SLACK, "support/2026-11-07.json": `[${JSON.stringify(slackPost("07 09:00", "a"))},` };
    await expect(importFile(exportOf(files), { channel: "support" })).rejects.toThrow(
      "2026-11-07.json, after message 1",
    );
  });

  test("--channel chooses among a table's rows", async () => {
    const { lines, count } = await importOf("time,channel,sender,text\n14:40,#a,Ha,x\n14:41,#b,Ha,y", { channel: "b" });
    expect([lines, count.leftOut]).toEqual([["14:41 Ha: y"], { channel: 1 }]);
  });
});

describe("limits", () => {
  test("700,000 messages are refused before their times are read", async () => {
    const file = join(
      folder({ "chat.txt": `[14:40] Ha: a\n[25:70] Ha: b\n${"14:40 Ha: a\n".repeat(700_000)}` }),
      "chat.txt",
    );
    await expect(importFile(file)).rejects.toThrow("over the limit of 10,000 messages. Divide it with --shifts");
    await expect(shiftsOf(file)).rejects.toThrow("over the limit of 250,000 messages");
  });

  test("a long JSON list is refused before its damaged end is reached", async () => {
    const text = `[${`${JSON.stringify({ ts: tsOf("06 09:00"), text: "a" })},`.repeat(15_000)} oops`;
    await expect(importOf(text)).rejects.toThrow("over the limit of 10,000 messages");
  });

  test("two messages around nine million blank lines are two messages", async () => {
    const { lines } = await importOf(`[14:40] Ha: a${"\n".repeat(9_000_000)}[14:41] Ha: b`);
    expect(lines).toEqual(["14:40 Ha: a", "14:41 Ha: b"]);
  });

  test.each([
    [MAX_TEXT_BYTES, "64 MiB"],
    [MAX_EXPORT_BYTES, "1,024 MiB"],
  ])("a file over %d bytes is refused by its size", async (limit, shown) => {
    const file = join(folder({ "chat.txt": `[14:40] Ha: ${"a".repeat(200_000)}` }), "chat.txt");
    truncateSync(file, limit + 1);
    await expect(importFile(file)).rejects.toThrow(`over the limit of ${shown}`);
  });
});
