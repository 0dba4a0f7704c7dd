import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate, loadScenarios, type Scenario } from "../../harness/index.js";
import { plantsOf } from "../../harness/measure/engine/plants.js";
import { type Branch, playBack } from "../../harness/measure/engine/playback.js";
import { ledgerEventsIn, saidBy } from "../../harness/measure/record/room-events.js";
import { scoreDraft } from "../../harness/measure/score/extraction.js";
import { readBlock } from "../../ledger/index.js";
import { block, line, runOf, scenarioOf, written } from "../engine/fixtures.js";
import { ROOT } from "../support.js";

const STEPS = [
  { say: "SR-1077 waits on L2, call at 16:00." },
  { say: "SR-1080 waits on the vendor, text at 17:15." },
  { draft: block(1, line("SR-1077"), line("SR-1080", "text 17:15", "vendor")) },
  { from: "Dung", say: "@ledger claim SR-1077 v1" },
  { review: [] },
];
const kindsOf = async (steps: object[]) => (await plantsOf(scenarioOf(steps), "1")).map(({ kind }) => kind);

test("a clean review gives a plant of each kind, and a faulty one gives none", async () => {
  expect(await kindsOf(STEPS)).toEqual([
    "wrong-time",
    "wrong-channel",
    "wrong-waiting",
    "missing-case",
    "invented-case",
  ]);
  expect(await kindsOf(STEPS.with(4, { review: [{ case: "SR-1077", kind: "closed-case" }] } as never))).toEqual([]);
  expect(await kindsOf([{ review: [] }])).toEqual([]);
});

test("plants depend on the seed alone, and leave the parent as it was", async () => {
  const parent = scenarioOf(STEPS);
  expect(await plantsOf(parent, "1")).toEqual(await plantsOf(parent, "1"));
  expect(await plantsOf(parent, "2")).not.toEqual(await plantsOf(parent, "1"));
  expect(parent).toEqual(scenarioOf(STEPS));
});

test("a wrong time is taken from the conversation", async () => {
  const [plant] = await plantsOf(scenarioOf(STEPS), "1");
  expect(new Set(plant?.scenario.steps[2]?.draft?.match(/1[5-9]:\d\d/g)).size).toBe(1);
});

test("a plant that would change a ledger result or announcement is discarded", async () => {
  const claimed = [...STEPS.slice(0, 4), { from: "Dung", say: "@ledger claim SR-1080 v1" }];
  const again = { draft: STEPS[2]?.draft?.replace("v1", "v2") };
  expect(await kindsOf([...claimed, again, { say: "@ledger status" }, { review: [] }])).toEqual([
    "wrong-channel",
    "wrong-waiting",
  ]);
});

async function seenAt(scenario: Scenario, step: number) {
  const { log, branches } = await playBack({ ...scenario, steps: scenario.steps.slice(0, step + 1) });
  const { truth, playback } = branches.get(step) as Branch;
  const document = log.findLast((event) => event.type === "document")?.content ?? "";
  const announced = ledgerEventsIn(log).map((event) =>
    Object.entries(event).filter(([key]) => ["type", "result", "stale", "closed", "urgent", "complete"].includes(key)),
  );
  const chat = log.flatMap((event) =>
    event.type === "message" && event.message.from.kind === "human" ? [event.message] : [],
  );
  return { cases: truth.cases, clock: playback.room.clock, document, posted: saidBy("baton", log), announced, chat };
}

test("over a third of the dev corpus, a plant differs from its control by the labelled fault alone", async () => {
  const FIELD: Record<string, string> = { "wrong-time": "due", "wrong-channel": "channel", "wrong-waiting": "waiting" };
  const sample = loadScenarios([join(ROOT, "rehearsals/corpus/dev")])
    // To the scorer of drafts, a promise with no case id and another time is another promise.
    .filter(({ scenario }, at) => at % 3 === 0 && !scenario.tags.includes("no-case-id"));
  let seen = 0;
  for (const { name, scenario } of sample) {
    for (const { step, kind, scenario: planted } of await plantsOf(scenario, "1")) {
      const [control, plant] = [await seenAt(scenario, step), await seenAt(planted, step)];
      const { cases } = scoreDraft(
        { cases: plant.cases, mended: false },
        control.cases,
        undefined,
        scenario.desk,
        plant.clock,
      );
      const faults = cases.flatMap(({ id, expected, actual, wrong }) =>
        (expected && actual ? wrong : [actual ? "invented-case" : "missing-case"]).map((fault) => [id, fault]),
      );
      expect(faults, name).toEqual([[planted.steps[step]?.review?.[0]?.case, FIELD[kind] ?? kind]]);
      expect([plant.chat, plant.announced], name).toEqual([control.chat, control.announced]);
      expect(plant.posted, name).toContain(plant.document);
      expect(readBlock(plant.document), name).toMatchObject({
        cases: [...plant.cases.keys()].map((id) => ({ fields: { id } })),
      });
      seen++;
    }
  }
  expect(seen).toBeGreaterThan(40);
});

test("plants stay outside the headline figures, and count as one scenario with their parent", async () => {
  const run = (plant: boolean) =>
    evaluate({ ...runOf(written(STEPS)), tracks: ["detection"], plant, checker: () => "No findings" });
  const [{ metrics }, plain] = [await run(true), await run(false)];
  expect(Object.fromEntries(Object.entries(metrics).filter(([name]) => !name.startsWith("planted.")))).toEqual(
    plain.metrics,
  );
  expect(metrics["planted.flagged"]).toMatchObject({ hits: 0, of: 5, high: expect.closeTo(0.975, 6) });
  expect(metrics["planted.control"]).toMatchObject({ hits: 1, of: 1 });
});

test("a model's miss on a plant is counted by name", async () => {
  const checker = () => ({ text: "", stop: "cut_off" as const });
  const { misses } = await evaluate({ ...runOf(written(STEPS)), tracks: ["detection"], plant: true, checker });
  expect(misses).toEqual({ cut_off: 6 });
});
