import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as baton from "../harness/index.js";
import { block, line, runOf, written } from "./engine/fixtures.js";
import { ROOT } from "./support.js";

const setting = { now: Date.UTC(2026, 10, 6, 7), zone: "Asia/Ho_Chi_Minh", drafter: "baton", language: "en" };
const say = (ledger, text, id) =>
  baton.respond(
    ledger,
    { text, addressed: true, from: { id, name: id, kind: id === "baton" ? "agent" : "human" } },
    setting,
  );

test("with safeguards, the library's ledger keeps a refund that the drafter swaps for an email", () => {
  const setting = { now: 0, zone: "UTC", drafter: "bot", language: "en", safeguards: true } as const;
  const from = { id: "bot", name: "baton", kind: "agent" } as const;
  const ticket = (promise: string, at: number) =>
    `[BATON v${at + 1}]\nSR-1 | promise: ${promise} 2026-11-06 | waiting: - | owner: ? | source: Ha 14:00`;
  const last = ["refund", "email"]
    .map(ticket)
    .reduce(
      (ledger, text) => baton.respond(ledger, { from, text, addressed: false }, setting).ledger,
      baton.emptyLedger,
    );
  expect([...last.omitted]).toEqual(["SR-1"]);
});

test("a ledger of 20,000 claims can be cloned, saved as JSON and loaded", () => {
  let { ledger } = say(baton.emptyLedger, block(1, line("SR-1")), "baton");
  const [claim] = say(ledger, "@ledger claim SR-1 v1", "Ha").events;
  for (let at = 0; at < 20_000; at++) ledger = baton.evolve(ledger, { ...claim, at });
  const saved = JSON.parse(JSON.stringify(baton.saveLedger(structuredClone(ledger))));
  expect(saved.events.slice(1).every(({ at }, place) => at === place)).toBe(true);
  expect([saved.events.length, baton.loadLedger(saved).claims]).toEqual([20_001, ledger.claims]);
  expect(() => baton.loadLedger({ ...saved, format: 2 })).toThrow("format");
});

const STORY = written([{ say: "SR-1" }, { draft: block(1, line("SR-1")) }, { review: [] }]);

test("evaluate takes what loadScenarios returns, and checks what was changed in it", async () => {
  const { paths, out } = runOf(STORY);
  const scenarios = baton.loadScenarios(paths);
  expect((await baton.evaluate({ scenarios, out })).trials.total).toBe(2);
  scenarios[0].scenario.steps[0].from = "Nobody";
  await expect(baton.evaluate({ scenarios, out: `${out}2` })).rejects.toThrow(
    'at steps.0.from: Unknown person "Nobody"',
  );
});

test("a run with a function is told to go on from code", async () => {
  const { next, dir } = await baton.evaluate({ ...runOf(STORY), checker: () => "No findings", maxCalls: 0 });
  expect(next).toBe(`resume(${JSON.stringify(dir)}, { checker })`);
});

test("the options keep their comments in the declarations", () => {
  expect(readFileSync(join(ROOT, "dist/harness/measure/run/options.d.ts"), "utf8")).toMatch(/bundled\. \*\/\s+paths:/);
});
