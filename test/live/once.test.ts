import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { folder } from "../support.js";
import { until } from "./fixtures.js";
import { openRoom } from "./in-process.js";

const ADD = "@ledger add SR-1 call 2099-01-05 15:30";
const CLAIM = "@ledger claim SR-1 v1";

test("a send whose answer was lost is stored once for its key and sender, also across a restart", async () => {
  const first = await openRoom();
  await first.ask("Ha", ADD);
  const { id } = await first.post("Dung", CLAIM, "k1");
  expect(await first.post("Dung", CLAIM, "k1")).toEqual({ status: 201, ok: true, id });
  await first.close();

  const { post, ask, texts, view } = await openRoom({ file: first.file });
  expect(await post("Dung", CLAIM, "k1")).toMatchObject({ status: 201, id });
  expect(await post("Dung", "Something else.", "k1")).toMatchObject({ status: 409, error: { code: "key_used" } });
  expect((await post("Lan", "Mine is another.", "k1")).id).not.toBe(id);
  expect((await ask("Ha", "@ledger history SR-1")).match(/accepted/g)).toHaveLength(1);
  expect((await texts()).filter((text) => text === CLAIM || text.includes("claimed by Dung"))).toHaveLength(2);
  const keysSeenBy = async (person: string) => (await view("", person)).messages.flatMap(({ key }) => key ?? []);
  expect([await keysSeenBy("Dung"), await keysSeenBy("Ha")]).toEqual([["k1"], []]);
});

test("a full disk refuses messages, shows none of them, and loses no later claim", async () => {
  const first = await openRoom();
  await first.ask("Ha", ADD);
  first.store.get("PRAGMA max_page_count = 1");
  for (let count = 0; count < 4; count++)
    expect(await first.post("Ha", "x".repeat(9000))).toMatchObject({ status: 503, error: { code: "not_stored" } });
  expect(await first.texts()).toHaveLength(2);
  first.store.get("PRAGMA max_page_count = 100000");
  expect(await first.ask("Dung", CLAIM)).toContain("claimed by Dung");
  await first.close();

  const { ask, view } = await openRoom({ file: first.file });
  await ask("Dung", "@ledger release SR-1");
  expect(await ask("Lan", CLAIM)).toContain("claimed by Lan");
  const { messages, board } = await view();
  expect([new Set(messages.map(({ id }) => id)).size, board.cases[0].holder]).toEqual([8, "Lan"]);
});

test("a claim that was acknowledged waits for the store, and the board does not show it before", async () => {
  const { store, ask, post, view, answerTo, warnings } = await openRoom();
  await ask("Ha", ADD);
  store.run("CREATE TRIGGER full BEFORE INSERT ON ledger_events BEGIN SELECT RAISE(FAIL, 'disk is full'); END");
  const { id } = await post("Dung", CLAIM);
  await until(() => warnings.join().includes("@ledger waits"));
  expect((await view()).board.complete).toBe(false);
  store.run("DROP TRIGGER full");
  expect(await answerTo(id)).toContain("Handover complete");
  expect(store.all("SELECT 1 FROM ledger_events WHERE event ->> 'type' = 'CaseClaimed'")).toHaveLength(1);
});

test("a room outlasts a lease that nobody took, and refuses a claim once another has taken it", async () => {
  const first = await openRoom();
  first.store.run("UPDATE leases SET expires = 0");
  await first.ask("Ha", ADD);

  const second = await openRoom({ file: first.file });
  await second.ask("Ha", "@ledger status");
  expect(await first.post("Dung", CLAIM, "k")).toMatchObject({ status: 503, error: { code: "taken_over" } });
  expect((await first.ended).stopped).toContain("lease");
  expect(await second.answerTo((await second.post("Dung", CLAIM, "k")).id)).toContain("claimed by Dung");
});

/** The released store, as if its room had been stopped at another moment. */
function releasedStore(change: string) {
  const file = join(folder(), "baton.db");
  const dump = readFileSync(join(import.meta.dirname, "../released/store-1.sql"), "utf8");
  const database = new Sqlite(file).exec(dump).exec(`UPDATE leases SET expires = 0; ${change}`);
  const count = database.prepare("SELECT count(*) FROM chat WHERE event ->> 'type' = 'message'").pluck().get();
  database.close();
  return { file, count: Number(count) };
}

const stored = (id: string, from: string, text: string, to: string[] = []) => {
  const [kind, name] = from.split(":");
  const message = { id, at: 1, text, from: { id: from, name, kind: kind === "agent" ? kind : "human" } };
  return `INSERT INTO chat (room, event) VALUES ('handover', '${JSON.stringify({ type: "message", message, to })}');`;
};
const unsent = (tried: number) =>
  `INSERT INTO unsent (room, agent, text, since, tried) VALUES ('handover', 'ledger', 'A late reply.', 0, ${tried});`;

test.each([
  ["at rest", "", []],
  ["before the ledger heard a claim", stored("m90", "person:Sam", "@ledger claim SR-1077 v2", ["ledger"]), [/by Sam/]],
  ["before it posted a reply", unsent(0), [/^A late reply/]],
  ["while it posted a reply", unsent(1), [/^A late reply/]],
  ["just after it posted a reply", unsent(1) + stored("m90", "agent:ledger", "A late reply."), []],
])("a store of schema 1 that was stopped %s goes on with nothing lost or said again", async (_, change, news) => {
  const { file, count } = releasedStore(change);
  const prompts: string[] = [];
  const model = ({ turns }) => prompts.push(turns[0].content) && "No findings";
  const desk = { safeguards: true, people: { Ha: "lead", Sam: "incoming" } };
  const { ask, texts } = await openRoom({ file, desk, run: { drafter: model, checker: model } });
  for (const agent of ["ledger", "baton", "checker"]) await ask("Ha", `@${agent} hello`);
  const said = (await texts()).slice(count).filter((text) => !/^Reminder|^Handover|hello$/.test(text));
  expect(
    said.slice(
      0,
      said.findIndex((text) => text.startsWith("Write one command")),
    ),
  ).toEqual(news.map((pattern) => expect.stringMatching(pattern)));
  expect(prompts).toEqual(Array(2).fill(expect.stringContaining("[BATON v2]")));
});
