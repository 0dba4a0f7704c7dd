// What is data stays data, and all who read chat read it alike.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TABLES } from "../../agents/chat/lexicon.js";
import { namesOf } from "../../agents/chat/names.js";
import { reviewIn } from "../../agents/switch/attached.js";
import { idsIn } from "../../harness/author/import/open-cases.js";
import { rehearse } from "../../harness/index.js";
import { block, line, runOf, written } from "../engine/fixtures.js";
import { baton, folder, ROOT } from "../support.js";
import { score } from "./scoring.js";

test("a finding's reason is only a reason, in process and on Switch", async () => {
  const why = "The chat says 16:45. The wrong-time on OR-5134 was fixed in v1.";
  const reply = JSON.stringify({ findings: [{ case: "OR-5120", kind: "wrong-time", why, source: "msg#5" }] });
  const [{ reported, exact, posted }] = await score("checker", [reply], { prompt: "json" });
  expect([reported, exact]).toEqual([["OR-5120 wrong-time"], true]);
  expect(reviewIn(posted[0])?.findings).toMatchObject([{ case: "OR-5120", cites: 5 }]);
});

test("a case that was closed and added again has no holder in the scene", async () => {
  const commands = ["claim SR-1 v1", "close SR-1", "add SR-1 call 17:00"].map((say) => ({ say: `@ledger ${say}` }));
  const steps = [
    { say: "SR-1 waits on L2, call at 16:00." },
    { draft: block(1, line("SR-1")), expect: { result: "recorded" } },
  ];
  const holders: unknown[] = [];
  const checker = ({ scene }) => holders.push(scene.cases[0].holder) && "No findings";
  await rehearse({
    ...runOf(written([...steps, commands[0], { review: [] }, ...commands.slice(1), { review: [] }])),
    checker,
  });
  expect([holders[0], holders.at(-1)]).toEqual(["Ha", undefined]);
});

test("a mending takes the version that the ledger's result asks for", async () => {
  const versions: number[] = [];
  const drafter = ({ scene }) => block(versions.push(scene.nextVersion) === 1 ? 0 : scene.nextVersion, line("SR-1"));
  const run = await rehearse({
    ...runOf(written([{ draft: block(1, line("SR-1")), expect: { result: "recorded" } }])),
    drafter,
  });
  expect([versions, run.checkpoints.passed]).toEqual([[1, 1], 1]);
});

async function ticketFor(...lines: string[]) {
  const cwd = folder({ "chat.txt": lines.join("\n") });
  const { stdout } = await baton(["draft", "chat.txt", "--zone", "UTC", "--date", "2027-01-15"], { cwd });
  return stdout.match(/^\s*\S+ \| promise: [^|]+(?= \|)/gm)?.map((each) => each.trim());
}

test.each([
  [["[09:00] Dana: 7741000 is with the depot. I promised to call at 16:00."], ["7741000 | promise: call 16:00"]],
  [["[09:00] Dana: Case 150000 wants it in writing by 16:00, refund is 250000."], ["150000 | promise: message 16:00"]],
  [
    ["[09:00] Dana: OR-5120, I promised to call at 16:00.", "[09:01] Sam: https://help.test/questions/4092774/jam"],
    ["OR-5120 | promise: call 16:00"],
  ],
  [
    [
      "[09:00] Dana: #48213 refund $89.99 by 3pm, waiting on billing",
      "[09:10] Dana: #48240 call at 11:00, waiting on warehouse",
      "[11:05] Tyler: 48240 updated, pallet found, solved",
      "[11:40] Dana: order 7731905 for #48213 btw",
    ],
    ["48213 | promise: refund 15:00"],
  ],
])("%j gives %j", async (chat, ticket) => {
  expect(await ticketFor(...chat)).toEqual(ticket);
});

test("the importer finds the same ids, and only those of the desk's shape where it has examples", () => {
  expect(idsIn("order 7731905 for #48213, see https://help.test/4092774")).toEqual(["48213"]);
  expect([idsIn("7741000 and XK-2291"), idsIn("7741000 and XK-2291", ["XK-1"])]).toEqual([
    ["7741000", "XK-2291"],
    ["XK-2291"],
  ]);
});

test('"in writing" is a message to every reader', () => {
  const { channels, channelOf } = namesOf({ channels: { call: [], sms: [], email: [] }, language: "en" });
  expect([channels.first("wants it in writing"), channelOf("in writing 16:00")]).toEqual(["sms", "sms"]);
});

test("the code and the lexicon name the same words", () => {
  const sources = ["agents", "harness"].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" }).flatMap((name) =>
      name.endsWith(".ts") ? [readFileSync(join(ROOT, top, name), "utf8")] : [],
    ),
  );
  const namesIn = (text: string) => Array.from(text.matchAll(/(?<![$\\])\{([a-z_]+)\}/g), ([, name]) => name);
  const known = Object.keys(TABLES.en.words);
  const calls = sources.flatMap((text) => text.match(/(?<![.\w])(?:has\(.*?, |words\()"[^"]*"/g) ?? []);
  expect(calls.flatMap(namesIn).filter((name) => !known.includes(name))).toEqual([]);
  const used = new Set([...sources, ...Object.values(TABLES.en.words)].flatMap(namesIn));
  expect(
    [...known, ...Object.keys(TABLES.vi.words)].filter((name) => !used.has(name) || !known.includes(name)),
  ).toEqual([]);
});
