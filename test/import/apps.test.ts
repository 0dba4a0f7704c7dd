import { describe, expect, test } from "vitest";
import { exportOf, importFile, importOf, sample } from "./fixtures.js";

const NO_DATE = { date: undefined };

describe("WhatsApp", () => {
  test.each([
    ["13.06.18, 1:55 nachm. - ", "13:55"],
    ["13.06.18, 11:55 vorm. - ", "11:55"],
    ["13.06.18, 12:10 nachts - ", "00:10"],
    ["13/06/2018 1:55 da tarde - ", "13:55"],
    ["13/06/2018 9:05 da noite - ", "21:05"],
    ["13.6.2018 klo 21.25 - ", "21:25"],
    ["2018. 6. 13. 오후 1:55 - ", "13:55"],
    ["[2018/6/13 下午1:55:00] ", "13:55"],
    ["2018/6/13 凌晨12:05 - ", "00:05"],
    ["2018年6月13日 午後1:55 - ", "13:55"],
    ["13.06.2018 ÖS 1:55 - ", "13:55"],
    ["١٣/٦/٢٠١٨، ١:٥٥ م - ", "13:55"],
    ["13.06.18 21.25.15: ", "21:25"],
  ])("%j is %s, from Nora", async (stamp, time) => {
    const { lines, scenario, warnings } = await importOf(`${stamp}Nora: due: 16:00\n${stamp}Nora: ok`, NO_DATE);
    expect([scenario.date, lines, warnings]).toEqual([
      "2018-06-13",
      [`${time} Nora: due: 16:00`, `${time} Nora: ok`],
      [],
    ]);
  });

  test("an unknown word for the part of the day is refused, and is no name", async () => {
    await expect(importOf("13.06.18, 1:55 zwielicht - Nora: a", NO_DATE)).rejects.toThrow("chat:1: The time");
  });

  test.each([
    "14/06 09:00 - call back OR-5120",
    "14/06/2018, 09:00 - call back OR-5120",
    "14/06/2018, 09:00 - OR-5120: call back",
    "14/06 09:00 - Bob: wants a refund",
    "\n14/06/2018",
  ])("the line %j stays in its message", async (line) => {
    const { lines } = await importOf(`13/06/2018, 13:55 - Nora: open:\n${line}\n13/06/2018, 13:56 - Sam: ok`, NO_DATE);
    expect(lines).toEqual([`13:55 Nora: open:\n${line}`, "13:56 Sam: ok"]);
  });

  test.each([
    "POLL:\nWho calls at 16:00?\nOPTION: me (1 vote)",
    "<Anhang: 00000012-PHOTO.jpg>",
    "call her back",
    "Sam added OR-5120 to the list",
  ])("an iPhone's %j is kept, though it starts with a left-to-right mark", async (text) => {
    const { lines } = await importOf(
      `[13.06.18, 13:54:00] Nora: hi\n\u200e[13.06.18, 13:55:00] Nora: \u200e${text}`,
      NO_DATE,
    );
    expect(lines[1]).toBe(`13:55 Nora: ${text}`);
  });

  test.each([
    "[13.06.18, 13:54:00] Spätdienst: \u200eNachrichten sind verschlüsselt.\n[13.06.18, 13:55:00] Nora: hi",
    "13.06.18, 13:54 - Nachrichten sind verschlüsselt.\n13.06.18, 13:55 - Nora: hi",
  ])("a notice in another language is left out with a warning", async (text) => {
    expect(await importOf(text, NO_DATE)).toMatchObject({
      lines: ["13:55 Nora: hi"],
      warnings: [expect.stringContaining("Left out line 1")],
      count: { leftOut: { notice: 1 } },
    });
  });
});

describe("Discord", () => {
  const message = (id: string, content: string, more = {}) => ({
    id,
    timestamp: `2026-11-06T14:4${id}:00+07:00`,
    author: { id: "9", name: "Ha" },
    content,
    ...more,
  });

  test("a forwarded message and a sticker are kept", async () => {
    const forwardedMessage = { timestamp: "2026-11-06T10:00:00+07:00", content: "OR-5120: call at 16:00" };
    const forward = message("1", "", { reference: { type: "Forward", messageId: "77" }, forwardedMessage });
    const { lines } = await importOf({ messages: [forward, message("2", "", { stickers: [{ name: "Wave" }] })] });
    expect(lines).toEqual(["14:41 Ha: [forwarded] OR-5120: call at 16:00", "14:42 Ha: [sticker: Wave]"]);
  });

  test("a thread's own file is joined to its channel", async () => {
    const path = exportOf({
      "a.json": {
        channel: { id: "5", name: "support" },
        messages: [message("1", "OR-5120 is new"), message("2", "hi")],
      },
      "b.json": {
        channel: { id: "1", type: "GuildPublicThread", category: "support", name: "t" },
        messages: [message("3", "16:00")],
      },
      "c.json": { channel: { id: "6", name: "lunch" }, messages: [message("4", "noodles")] },
    });
    const { lines } = await importFile(path, { channel: "support" });
    expect(lines.slice(2)).toEqual(["14:43 Ha: > Ha: OR-5120 is new\n16:00"]);
    expect((await importFile(path)).warnings).toEqual([expect.stringContaining("Joined the channels support, lunch")]);
  });
});

describe("Teams", () => {
  test.each([
    "[1:40 PM] Nora Byrne\nOR-5120: call at 16:00\n15:30 Callback: OR-5134\n[1:41 PM] Okafor, Sam (External)\nok",
    "\u200b[1:40 PM] Nora Byrne\n    OR-5120: call at 16:00\n15:30 Callback: OR-5134\n<https://teams.microsoft.com/l/message/19:a/1>\n\n[1:41 PM] Okafor, Sam (External)\n    ok",
    "[11/6 1:40 PM] Nora Byrne\nOR-5120: call at 16:00\n15:30 Callback: OR-5134\n[11/6 1:41 PM] Okafor, Sam (External)\nok",
    "OR-5120: call at... by Nora Byrne\nNora Byrne\n1:40 PM\n\nOR-5120: call at 16:00\n15:30 Callback: OR-5134\n\nok by Okafor, Sam (External)\nOkafor, Sam (External)\n1:41 PM\n\nok",
  ])("the copy %j is read", async (text) => {
    expect(await importOf(text)).toMatchObject({
      lines: ["13:40 Nora Byrne: OR-5120: call at 16:00\n15:30 Callback: OR-5134", "13:41 Okafor, Sam (External): ok"],
      warnings: [],
    });
  });

  test("a typed chat is not taken for a copy, and a typed line within a copy is told of", async () => {
    const typed = await importOf("[14:30] Shift starts\n[14:31] Phones are on\n[14:40] Ha: a\n[14:41] Mai: b");
    expect(typed.lines).toEqual(["14:40 Ha: a", "14:41 Mai: b"]);
    expect((await importOf("[1:40 PM] Nora\nshe wrote\n[09:15] Mai: ring me")).warnings).toEqual([
      expect.stringContaining("Kept line 3"),
    ]);
  });

  test("a copy that starts yesterday goes on today, and a time with no date below a date is told of", async () => {
    const { lines } = await importOf("[Yesterday 9:00 AM] Nora\na\n[1:41 PM] Sam\nb");
    expect(lines).toEqual(["09:00 Nora: a", "2026-11-07 13:41 Sam: b"]);
    expect((await importOf("[11/6 9:00 AM] Nora\na\n[1:41 PM] Sam\nb")).warnings).toEqual([
      expect.stringContaining("line 3 may be of a later day"),
    ]);
  });

  const message = (minute: number, content: string, more = {}) => ({
    id: String(minute),
    messageType: "message",
    createdDateTime: `2026-11-06T07:4${minute}:05.123Z`,
    from: { user: { id: "u1", displayName: "Nora" } },
    body: { contentType: "html", content },
    ...more,
  });

  test("Graph's JSON reads the same as a page, a list, or pages one after the other", async () => {
    const [a, b] = [message(1, "<p>b</p>"), message(0, "a")];
    const pages = [{ value: [a] }, { value: [b] }];
    for (const content of [{ value: [a, b] }, [a, b], pages, pages.map((page) => JSON.stringify(page)).join("\n")])
      expect((await importOf(content)).lines).toEqual(["14:40 Nora: a", "14:41 Nora: b"]);
    expect((await importOf({ "@odata.nextLink": "x", value: [a] })).warnings).toEqual([
      expect.stringContaining("more pages"),
    ]);
    await expect(importFile(sample("teams.json"), { zone: undefined })).rejects.toThrow("--zone");
  });

  test("replies, cards, forwards and files are kept, and deletions and events are counted", async () => {
    const card = {
      type: "AdaptiveCard",
      body: [{ type: "TextBlock", text: "OR-7" }, { facts: [{ title: "Due", value: "17:30" }] }],
      actions: [{ title: "Close" }],
    };
    const { lines, count } = await importOf([
      message(0, "<ul>\n<li>call <s>15:00</s> 16:00</li>\n<li>R&amp;D</li></ul>", {
        subject: "OR-5120",
        replies: [message(6, "moved")],
      }),
      message(1, "", {
        from: { application: { id: "a", displayName: "Desk" } },
        attachments: [{ content: JSON.stringify(card) }],
      }),
      message(2, "", {
        attachments: [{ content: '{"originalMessageContent":"<p>ring at 18:00</p>"}' }, { name: "a.pdf" }],
      }),
      message(3, "", { deletedDateTime: "2026-11-06T08:00:00Z" }),
      message(4, "<systemEventMessage/>", { messageType: "unknownFutureValue", from: null, eventDetail: {} }),
    ]);
    expect(lines).toEqual([
      "14:40 Nora: OR-5120\ncall ~15:00~ 16:00\nR&D",
      "14:41 Desk: OR-7\nDue: 17:30",
      "14:42 Nora: [forwarded] ring at 18:00\n[file: a.pdf]",
      "14:46 Nora: > Nora: OR-5120 call ~15:00~ 16:00 R&D\nmoved",
    ]);
    expect(count).toMatchObject({ read: 6, kept: 4, leftOut: { deleted: 1, notice: 1 } });
  });
});

test.each(["Time (UTC)", "created_at_utc"])("a column headed %s is in UTC", async (heading) => {
  expect((await importOf(`${heading},sender,text\n2026-11-06 07:40,Ha,a`)).lines).toEqual(["14:40 Ha: a"]);
});

test.each([
  ["SR-1077 đang chờ L2, hẹn gọi lại khách lúc 15:30", "vi"],
  ["SR-1077 dang cho L2, hen goi lai khach luc 15:30", "vi"],
  ["SR-1077 is with Nguyễn Đức, call at 15:30", "en"],
  ["SR-1077 está à espera, não há previsão", "en"],
])("the desk for %j has the language %s", async (text, language) => {
  expect((await importOf(`[14:40] Hà: ${text}`)).scenario.desk.language).toBe(language);
});
