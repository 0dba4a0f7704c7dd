import { describe, expect, test } from "vitest";
import { importFile, importOf, sample, ZONE } from "./fixtures.js";

const SLACK = "slack/support/2026-11-06.json";
const BARE = { zone: undefined, date: undefined };

describe("Slack", () => {
  const post = (minute: number, text: string, more: object = {}) => ({
    type: "message",
    user: "U1",
    user_profile: { display_name: "Ha" },
    ts: `${Date.parse("2026-11-06T14:00+07:00") / 1000 + minute * 60}.000100`,
    text,
    ...more,
  });

  test("markup becomes what the reader saw, and entities are decoded once", async () => {
    const text =
      "<!here> <@U9|mai> <#C1|ops> <!subteam^S1|@l2> <https://x.example/a?b=1&amp;c=2|SR-1> &lt;@U1&gt; &amp;lt;";
    expect((await importOf([post(0, text)])).lines).toEqual([
      "14:00 Ha: @here @mai #ops @l2 SR-1 (https://x.example/a?b=1&c=2) <@U1> &lt;",
    ]);
  });

  test("edits and deletions apply, notices go, and apps and files stay", async () => {
    const [first, second] = [post(0, "call at 15:00"), post(1, "wrong room")];
    const { lines } = await importOf([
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

  test("an app's blocks and cards are read, and a person's blocks add nothing", async () => {
    const section = { text: { text: "SR-1 is new" }, fields: [{ text: "Due 17:00" }] };
    const card = { fallback: "[no preview]", title: "SR-2", fields: [{ title: "Status", value: "Solved" }] };
    const { lines } = await importOf([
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

  test("a reply away from its thread quotes what it answers, already masked", async () => {
    const root = post(0, "SR-1 wants a call on 0901 234 567");
    const reply = (minute: number, text: string) => post(minute, text, { thread_ts: root.ts });
    const { lines } = await importOf([
      { ...root, thread_ts: root.ts },
      reply(1, "at 15:00"),
      reply(3, "now 16:00"),
      post(2, "SR-2 is new"),
    ]);
    expect(lines.slice(1)).toEqual([
      "14:01 Ha: at 15:00",
      "14:02 Ha: SR-2 is new",
      "14:03 Ha: > Ha: SR-1 wants a call on [number A]\nnow 16:00",
    ]);
  });

  test("two people with one name stay two, and a missing name is reported", async () => {
    const { lines, warnings } = await importOf([
      post(0, "a"),
      post(1, "b", { user: "U2" }),
      post(2, "c", { user: "U3", user_profile: null }),
    ]);
    expect(lines).toEqual(["14:00 Ha: a", "14:01 Ha 2: b", "14:02 U3: c"]);
    expect(warnings).toEqual([expect.stringContaining("users.json")]);
  });

  test("the zone comes from the profiles, or else must be given", async () => {
    expect((await importFile(sample(SLACK), BARE)).scenario.desk.zone).toBe(ZONE);
    await expect(importOf([post(0, "a")], BARE)).rejects.toThrow("--zone");
    await expect(importFile(sample("slack/users.json"))).rejects.toThrow("no list of messages");
  });
});
