// store-1.sql is the dump of a store at schema version 1, after a live handover, a routine, an advisory and a lesson.
// store-2.sql is one at version 2, after a person added, claimed and moved a case.
// store-3.sql is one at version 3, after a claim, a kept promise and a finding.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { boardOf } from "../../harness/measure/report/data/board.js";
import { Desk } from "../../harness/scenario/schema.js";
import { OwnRoom } from "../../harness/serve/live/own-room.js";
import { memoryOf } from "../../harness/serve/live/room-store.js";
import { loadConfig } from "../../harness/serve/routines/config.js";
import { scenariosOf } from "../../harness/serve/routines/lesson-store.js";
import { routinesViewOf } from "../../harness/serve/routines/view.js";
import { Store } from "../../harness/serve/store/store.js";
import { folder } from "../support.js";

const NOW = Date.parse("2026-12-26T11:00Z");

async function opened(dump = "store-1.sql") {
  const file = join(folder(), "baton.db");
  new Sqlite(file).exec(readFileSync(join(import.meta.dirname, dump), "utf8")).close();
  const store = await Store.open(file, { now: () => NOW });
  onTestFinished(() => store.close());
  return store;
}

test("a room of schema version 1 opens with its chat, its claims and its agents' places", async () => {
  const store = await opened();
  const room = new OwnRoom(
    store,
    "handover",
    Desk.parse({ zone: "Europe/Dublin", people: { Sam: "incoming" } }),
    false,
  );
  const messages = room.between(0, Infinity, 100).messages.map(({ message }) => message);
  expect(messages.filter(({ from }) => from.kind === "human")).toHaveLength(7);
  expect(boardOf(room.ledger(), room.clock)).toMatchObject({
    version: 2,
    cases: [
      { id: "SR-1077", holder: "Sam", standing: "stale", accepted: "16:00", due: "15:30" },
      { id: "SR-1078", holder: "Sam", standing: "valid", due: "17:00" },
    ],
  });
  const memory = memoryOf(store, "handover", "ledger", () => {});
  expect([memory.hasSeen(messages[0].id), memory.bookmark()?.since]).toEqual([true, expect.any(Number)]);
});

test("a room of schema version 2 opens with a person's edits, and knows the keys of its sends", async () => {
  const desk = Desk.parse({ zone: "Europe/Dublin", safeguards: true, people: { Sam: "incoming" } });
  const room = new OwnRoom(await opened("store-2.sql"), "handover", desk, false);
  expect(boardOf(room.ledger(), room.clock)).toMatchObject({
    version: 2,
    cases: [{ id: "SR-1", holder: "Sam", standing: "stale" }],
  });
  const { messages } = room.between(0, Infinity, 100);
  const { message: first } = messages.find(({ message }) => message.from.kind === "human");
  expect(room.say(first.from, first.text, "send-1").id).toBe(first.id);
});

test("a room of schema version 3 opens with its kept promise and its open finding", async () => {
  const desk = Desk.parse({ zone: "Europe/Dublin", safeguards: true, people: { Sam: "incoming" } });
  const { cases, claims, findings } = new OwnRoom(await opened("store-3.sql"), "handover", desk, false).ledger();
  expect(cases.get("SR-1")?.promises.map(({ text, kept }) => [text, Boolean(kept)])).toEqual([
    ["call 16:00", true],
    ["refund 2027-01-04", false],
  ]);
  expect([claims.get("SR-1")?.by.name, findings]).toMatchObject(["Sam", [{ kind: "closed-case", number: 1 }]]);
});

test("routines of format 1 open with their runs, advisories and lessons", async () => {
  const store = await opened();
  expect(routinesViewOf(store, loadConfig(join(import.meta.dirname, "routines-1.yaml")))).toMatchObject({
    routines: [{ name: "nightly", runs: [{ status: 0, metrics: { "extraction.exact": { rate: 1 } } }] }],
    advisories: [{ topic: "vendors", publisher: "mai", text: "ETAs are unreliable today" }],
    lessons: [{ state: "ARCHIVED", evidence: { complete: true, change: { base: 0.5, candidate: 0.5 } } }],
  });
  expect(scenariosOf(store, 1).map(({ name }) => name)).toEqual(["scenarios/moved-callback.yaml"]);
});
