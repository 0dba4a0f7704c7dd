import fc from "fast-check";
import { expect, test } from "vitest";
import { READ_BEFORE, windowOf } from "../../agents/scene.js";
import { attachedTo } from "../../agents/switch/attached.js";
import { defused, MAX_POST, postsOf } from "../../agents/switch/posting.js";
import { phrase } from "../../ledger/index.js";
import { ticket } from "./fixtures.js";

test.each([
  ["Tell @everyone, @here and @noor.k", "Tell ＠everyone, ＠here and ＠noor.k"],
  ["<@123> <@&45> <!channel>", "<＠123> <＠&45> <！channel>"],
  ["!reset", "！reset"],
  ["@ledger-2 and @baton.fan are people", "＠ledger-2 and ＠baton.fan are people"],
  ["@Baton, ask @checker. Write: @ledger status", "@Baton, ask @checker. Write: @ledger status"],
])("%s pings nobody but the three agents", (text, posted) => expect(defused(text)).toBe(posted));

test("a long reply splits at line ends, and no part becomes a room command", () => {
  const lines = Array.from({ length: 200 }, (_, at) => `!line ${at} of a long status`);
  const posts = postsOf(lines.join("\n"));
  expect(posts.map((post) => post[0])).toEqual(["！", "！", "！"]);
  expect(posts.join("\n").replaceAll("！", "!").split("\n")).toEqual(lines);
});

test("any text is split within the limit, with no character lost or cut in half", () => {
  const run = fc.tuple(fc.constantFrom("a", "😀", "word ", "\n", "ạ"), fc.nat(2500));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
      const text = runs.map(([unit, times]) => unit.repeat(times)).join("");
      const posts = postsOf(text);
      expect(posts.filter((post) => post.length > MAX_POST || /\p{Cs}/u.test(post))).toEqual([]);
      expect(posts.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
  );
});

test("a ticket is never split, since the ledger would close what it left out", () => {
  const long = ticket(1, Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`SR-${at}`, "call 15:30"])));
  expect(long.length).toBeGreaterThan(MAX_POST);
  expect(postsOf(long)).toEqual([long]);
});

const ROSTER = { agents: { ledger: "ledger" }, people: new Map(), trustChatAccounts: false };
const said = (id: string, text: string) => ({ id: "", at: 0, from: { id, name: id, kind: "human" as const }, text });
const chat = (count: number) => Array.from({ length: count }, () => said("ha", "x".repeat(70)));

test.each(["en", "vi"] as const)(
  "the window reaches back to the last ticket before the ledger's own word, in %s",
  (language) => {
    const ledger = (name, values) => ({
      ...said("ledger", phrase(language, name, values)),
      from: { id: "ledger", name: "ledger", kind: "agent" as const },
    });
    const [started, recorded] = [ledger("started", { by: "Ha" }), ledger("recorded", { version: 1, count: 1 })];
    const within = (given, limit = 100_000) => {
      const { messages, unread } = windowOf(
        given.map((each) => ({ ...each, ...attachedTo(each, ROSTER.agents, () => undefined) })),
        limit,
      );
      return [messages.filter(({ text }) => text.startsWith("x")).length, unread];
    };
    const asked = said("ha", "@baton the ticket");
    expect(within([...chat(100), started, ...chat(8)])).toEqual([108, false]);
    expect(within([...chat(100), asked, ...chat(2), recorded, ...chat(40), started, ...chat(8)])).toEqual([50, false]);
    const near = [...chat(100), asked, recorded, started, said("ha", started.text), ...chat(8)];
    expect(within(near)).toEqual([READ_BEFORE - 1 + 8, false]);
    // Only a loss of what no ticket covers is told of.
    expect(within(near, 2000)[1]).toBe(false);
    expect(within(near, 500)).toEqual([5, true]);
    // Commands and the ledger's answers use up none of the limit.
    const traffic = Array(200)
      .fill([said("ha", "@ledger claim SR-1 v1"), ledger("complete", { version: 1 })])
      .flat();
    expect(within([...chat(5), ...traffic, started], 500)).toEqual([5, false]);
  },
);
