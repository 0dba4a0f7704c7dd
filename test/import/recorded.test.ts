import { join } from "node:path";
import { expect, test } from "vitest";
import { draftFrom } from "../../harness/author/draft/draft.js";
import { draftJson } from "../../harness/author/draft/output.js";
import { rehearse } from "../../harness/index.js";
import type { RoomEvent } from "../../harness/measure/record/room-events.js";
import { pin } from "../../harness/measure/run/prepare.js";
import { startRun } from "../../harness/measure/run/run.js";
import { block, line, play, runOf, scenarioOf, written } from "../engine/fixtures.js";
import { folder } from "../support.js";
import { importFile } from "./fixtures.js";

const TICKET = block(1, line("SR-1077"), line("SR-1078"));
const STEPS = [
  { say: "SR-1077 waits on L2, call at 16:00. SR-1078 waits on L2, call at 16:00." },
  { draft: TICKET },
  { at: "14:45", from: "Dung", say: "@ledger claim SR-1077 v1" },
  { from: "Lan", review: [] },
];
const playedLog = async () =>
  (await play(STEPS, { drafter: [TICKET], checker: ["- SR-1078 [wrong-time]: moved"] })).log;

/** A live run whose room saw these events. */
async function recordOf(events: RoomEvent[]) {
  const loaded = [{ name: "room", scenario: { ...scenarioOf(STEPS), steps: [] }, warnings: [] }];
  const { dir } = await startRun(
    await pin(["live"], { out: join(folder(), "run") }, { loaded }),
    {},
    {
      live: async ({ emit }) => emit({ type: "room", log: "room#live#1", from: 0, events }),
    },
  );
  return dir;
}

test("a live room keeps its desk, its people's words and claims, and its agents' work as proposals", async () => {
  const dir = await recordOf(await playedLog());
  const { scenario } = await importFile(dir, { zone: undefined });
  expect(scenario.desk).toEqual({ ...scenarioOf(STEPS).desk, safeguards: false });
  expect(scenario.steps).toEqual([
    { at: "14:40", from: "Ha", say: STEPS[0]?.say },
    { at: "14:40", from: "Ha", verbatim: true, say: expect.stringMatching(/^@baton /) },
    { at: "14:40", from: "Ha", unconfirmed: true, draft: TICKET },
    { at: "14:45", from: "Dung", say: "@ledger claim SR-1077 v1" },
    { at: "14:45", from: "Lan", verbatim: true, say: expect.stringMatching(/^@checker /) },
    { at: "14:45", from: "Lan", unconfirmed: true, review: [{ case: "SR-1078", kind: "wrong-time" }] },
  ]);
  expect((await importFile(join(dir, "record.jsonl"))).scenario).toEqual(scenario);
});

test("a draft from a restarted room follows its last ticket, and knows who holds what", async () => {
  const log = await playedLog();
  const dir = await recordOf([...log.filter(({ type }) => type === "ledger"), ...log.slice(-3)]);
  expect((await importFile(dir)).scenario.steps[0]).toEqual({ at: "14:40", from: "baton", say: TICKET });
  const drafter = () => TICKET.replace("v1", "v2");
  const proposal = await draftFrom((await importFile(dir)).scenario, true, { out: join(folder(), "run"), drafter });
  expect(draftJson(proposal)).toMatchObject({ ticket: { version: 2 }, unclaimed: [{ case: "SR-1078" }] });
});

test("a rehearsal's run is no chat", async () => {
  const { dir } = await rehearse(runOf(written([{ say: "@ledger status", expect: { complete: false } }])));
  await expect(importFile(dir)).rejects.toThrow("live room");
});
