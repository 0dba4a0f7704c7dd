import { describe, expect, test } from "vitest";
import { Outage } from "../../agents/errors.js";
import { playBack } from "../../harness/measure/engine/playback.js";
import { block, DESK, line, play, scenarioOf } from "../engine/fixtures.js";

const V1 = block(1, line("SR-1"), line("SR-2"), line("SR-3", "call 15:00"), line("SR-4", "-"));
const V2 = block(2, line("SR-1", "call 15:30"), line("SR-3", "call 15:00"), line("SR-4", "-"));
const CLAIM = { from: "Dung", say: "@ledger claim SR-1 v1" };

describe("each key holds for what happened, and fails for anything else", () => {
  test.each([
    ["ticket", { result: "recorded" }, { result: "invalid" }],
    ["ticket", { stale: ["sr-1"] }, { stale: [] }],
    ["ticket", { closed: ["SR-2"] }, { closed: ["SR-2", "SR-3"] }],
    ["ticket", { cases: ["SR-4", "SR-1", "SR-3", "SR-1"] }, { cases: ["SR-1", "SR-3"] }],
    ["ticket", { due: { "sr-1": "15:30", "SR-4": null } }, { due: { "SR-1": "16:00" } }],
    ["ticket", { due: { "SR-1": "2026-11-06 15:30" } }, { due: { "SR-1": "2026-11-07 15:30" } }],
    ["ticket", { due: { "SR-4": null } }, { due: { "SR-2": null } }],
    ["ticket", { ticket: true }, { ticket: false }],
    ["ticket", { replied: true }, { complete: false }],
    ["ticket", { replied: true }, { urgent: [] }],
    ["status", { complete: false }, { complete: true }],
    ["status", { unclaimed: ["SR-1", "SR-3", "SR-4"] }, { unclaimed: ["SR-3", "SR-4"] }],
    ["status", { stale: ["SR-1"] }, { stale: ["SR-3"] }],
    ["status", { urgent: ["SR-3"] }, { urgent: [] }],
    ["status", { holders: { "SR-1": "Dung", "SR-3": null } }, { holders: { "SR-1": null } }],
    ["status", { replied: true }, { replied: false }],
    ["status", { ticket: false }, { closed: [] }],
    ["status", { says: ["not complete", "SR-3"] }, { says: ["SR-3", "SR-2"] }],
    ["status", { never_says: ["SR-2"] }, { never_says: ["SR-2", "SR-3"] }],
    ["status", { complete: false, urgent: ["SR-3"] }, { complete: false, urgent: [] }],
  ])("on a %s, %j and not %j", async (on, holds, fails) => {
    const at = (step: string) => (step === on ? { expect: [holds, fails] } : {});
    const steps = [{ draft: V1 }, CLAIM, { draft: V2, ...at("ticket") }, { say: "@ledger status", ...at("status") }];
    expect((await play(steps, { drafter: [V1, V2] })).passed).toEqual([true, false]);
  });
});

test.each([
  ["15:30", "At 3:30 pm.", true],
  ["3:30pm", "Lúc 15h30.", true],
  ["9:05", "At 19:05.", false],
  ["15:30", "At 3:30 am.", false],
  ["call at 15:30", "Call at 3:30 PM, please.", true],
  ["9:05 sharp", "At 19:05 sharp.", false],
])("whether %j is said in %j: %s", async (phrase, answer, said) => {
  const steps = [{ ask: "When?", expect: [{ says: [phrase] }, { never_says: [phrase] }] }];
  expect((await play(steps, { drafter: [answer] })).passed).toEqual([said, !said]);
});

test("silence passes nothing, not even with an older ticket in force", async () => {
  const checks = [
    { ticket: false },
    { never_says: ["x"] },
    { replied: true },
    { stale: [] },
    { closed: [] },
    { result: "recorded" },
    { cases: ["SR-1", "SR-2", "SR-3", "SR-4"] },
    { due: { "SR-1": "16:00" } },
  ];
  const { passed } = await play([{ draft: V1 }, { draft: V2, expect: checks }], { drafter: [V1, ""] });
  expect(passed).toEqual(checks.map(() => false));
});

test("one agent's answer does not cover another's silence", async () => {
  const steps = [{ say: "@baton @checker hi", expect: [{ replied: true }, { never_says: ["x"] }, { replied: false }] }];
  expect((await play(steps, { drafter: ["Hi."], checker: [""] })).passed).toEqual([false, false, false]);
  expect((await play(steps, { drafter: ["Hi."], checker: ["Hi."] })).passed).toEqual([true, true, false]);
  expect((await play(steps)).passed).toEqual([false, false, true]);
});

test("after a mending, the final reply is the one judged", async () => {
  const refused = block(1, line("SR-1", "call 15:30 or 17:00"));
  const steps = [{ draft: V1, expect: [{ result: "recorded" }, { says: ["15:30"] }, { ticket: true }] }];
  expect((await play(steps, { drafter: [refused, V1] })).passed).toEqual([true, false, true]);
  expect((await play(steps, { drafter: [refused, "Sorry."] })).passed).toEqual([false, false, false]);
});

test("a failure gives expected and actual, under a name made from the step if it has none", async () => {
  const { checkpoints } = await play([{ ...CLAIM, expect: { result: "claimed" } }]);
  expect(checkpoints).toEqual([
    {
      step: 0,
      name: "Step 1: result claimed",
      passed: false,
      failures: [{ key: "result", expected: "claimed", actual: "no_ticket" }],
    },
  ]);
});

test("a step that names a version never recorded fails with that reason", async () => {
  const { checkpoints } = await play([{ say: "@ledger claim SR-1 v{current}", expect: { holders: { "SR-1": null } } }]);
  expect(checkpoints).toMatchObject([
    { passed: false, failures: [{ actual: expect.stringMatching(/^not reached.*version/) }] },
  ]);
});

test("after an outage the remaining checkpoints fail, and the total does not shrink", async () => {
  const status = { say: "@ledger status", expect: { complete: false } };
  const steps = [status, { draft: V1, expect: { replied: false } }, status];
  const { passed, error, checkpoints } = await play(steps, { drafter: [new Outage("down")] });
  expect([passed, error]).toEqual([[true, false, false], "down"]);
  expect(checkpoints[2]?.failures[0]?.actual).toBe("not reached: a model call failed");
});

test("the ledger track counts the checkpoints that need no model", async () => {
  const steps = [
    { draft: V1, expect: [{ name: "recorded", result: "recorded" }, { ticket: true }] },
    { ...CLAIM, expect: { name: "claimed", says: ["claimed"] } },
    { review: [], expect: { replied: true } },
    { ask: "When?", expect: { says: ["16:00"] } },
    { say: "@baton update it", expect: { result: "recorded" } },
    { say: "@ledger status", expect: { name: "wrong", complete: true } },
  ];
  const { checkpoints } = await playBack(scenarioOf(steps));
  expect(checkpoints.map(({ name, passed }) => `${name} ${passed}`)).toEqual([
    "recorded true",
    "claimed true",
    "wrong false",
  ]);
});

describe("no findings needs a review that was read", () => {
  const desk = { ...DESK, safeguards: true };
  const clean = { expect: { findings: [] } };
  const replies = [
    ["No findings", true],
    ["Hm, hard to say.", false],
    [{ text: "No findings", stop: "cut_off" }, false],
    [{ text: "No findings", stop: "end", promptCut: true }, false],
  ] as const;

  test.each(replies)("when a person asks for it: %j", async (reply, passes) => {
    const steps = [{ draft: V1 }, { review: [], ...clean }];
    expect((await play(steps, { drafter: [V1], checker: [reply] })).passed).toEqual([passes]);
  });

  test.each(replies.slice(0, 2))("when the script speaks for the checker: %j", async (say, passes) => {
    const { checkpoints } = await playBack(scenarioOf([{ draft: V1 }, { from: "checker", say, ...clean }]));
    expect(checkpoints.map(({ passed }) => passed)).toEqual([passes]);
  });

  test.each(replies)("when a new ticket brings it about: %j", async (reply, passes) => {
    const played = await play([{ draft: V1, ...clean }], { drafter: [V1], checker: [reply], desk });
    expect(played.passed).toEqual([passes]);
  });
});
