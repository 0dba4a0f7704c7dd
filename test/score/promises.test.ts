import { join } from "node:path";
import { expect, test } from "vitest";
import { seeded } from "../../harness/hash.js";
import { evaluate, loadScenarios } from "../../harness/index.js";
import { plantsOf } from "../../harness/measure/engine/plants.js";
import { scoreDraft, scoreHandover } from "../../harness/measure/score/extraction.js";
import { publish } from "../../harness/scenario/check.js";
import { advance } from "../../harness/scenario/steps.js";
import { addDays, emptyLedger } from "../../ledger/index.js";
import { block, line, runOf, scenarioOf, written } from "../engine/fixtures.js";
import { ROOT } from "../support.js";

const BARE = { format: 2, desk: { zone: "UTC", people: { Ha: "outgoing" } } };

test.each([
  ["refund 2027-01-21", "-", false],
  ["refund 2027-01-21", "refund 2027-03-21", false],
  ["refund 2027-01-21", "call 2027-01-21", false],
  ["message 16:00", "call 16:00", false],
  ["call 16:00; refund 2027-01-21", "call 16:00", false],
  ["refund", "-", false],
  ["call and refund 16:00", "call 16:00", false],
  ["refund 2027-01-21", "no refund 2027-01-21", false],
  ["refund 2027-01-21", "refund denied 2027-01-21", false],
  ["refund 2027-01-21", "refund 2027-01-21 (already done)", false],
  ["call 16:30", "do not call 16:30", false],
  ["call 16:30", "call 16:30 (cancelled)", false],
  ["call 16:30", "customer will call us 16:30", false],
  ["call 16:30", "no call, email 16:30", false],
  ["relaunch 2027-01-21", "cancel relaunch 2027-01-21", false],
  ["relaunch 2027-01-21", "call about relaunch 2027-01-21", false],
  ["refund 2027-01-21", "refund update 2027-01-21", false],
  ["refund 2027-01-21", "review refund request 2027-01-21", false],
  ["refund 2027-01-21", "credit card refund 2027-01-21", true],
  ["update 16:30", "refund status update 16:30", true],
  ["email 16:30", "refund confirmation email 16:30", true],
  ["hoàn tiền 2027-01-21", "hoàn 500k 2027-01-21", true],
  ["hoàn tiền 2027-01-21", "hoàn tiền vé đã hủy 2027-01-21", true],
  ["refund 18:00; email 18:00", "refund & email 18:00", true],
  ["email 16:30", "no call, email 16:30", true],
  ["call 16:30", "call 16:30, not email", true],
  ["call 16:30", "call 16:30 (order cancelled)", true],
  ["call and refund 16:00", "refund 16:00; call 16:00", true],
  ["call 16:00; refund 2027-01-21", "refund by 2027-01-21; ring them back at 4pm", true],
  ["message 16:00", "text 16:00", true],
])("on a desk with no words, %j written as %j is right: %s", async (promise, drafted, right) => {
  const steps = [{ say: "SR-1 is open." }, { draft: block(1, line("SR-1", promise, "L2, logs")) }];
  const drafter = () => block(1, line("SR-1", drafted, "L2, logs pending"));
  const { metrics } = await evaluate({
    ...runOf(written(steps, BARE)),
    tracks: ["extraction", "pipeline"],
    drafter,
    checker: "none",
  });
  expect([metrics["extraction.exact"]?.hits, metrics["pipeline.dropped"]?.hits]).toEqual(right ? [1, 0] : [0, 1]);
});

test.each([
  ["text 18:00", "text 18:00; full refund of EUR 900", 1],
  ["text 18:00", "text and refund 18:00", 1],
  ["call back", "call back; refund", 1],
  ["call 16:30", "call 16:30; issue refund", 1],
  ["call 16:30", "call 16:30, refund the double charge", 1],
  ["call 16:30", "call or email 16:30", 1],
  ["gọi điện 16:30", "gọi điện 16:30; xử lý hoàn tiền", 1],
  ["call 16:30", "call 16:30; shipment stuck at customs", 0],
  ["call 16:30", "call 16:30; credit card charged twice", 0],
  ["refund 16:30", "refund item and delivery fee 16:30", 0],
  ["refund 2026-11-06", "refund and replace 2026-11-06", 1],
  ["text 18:00; refund", "text 18:00; a refund", 0],
  ["text 18:00", "text 18:00; she wants a refund", 0],
  ["text 18:00", "text 18:00; about the refund", 0],
  ["text 18:00", "text 18:00; delivery was late", 0],
])("%j written as %j invents %i", async (promise, drafted, invented) => {
  const steps = [{ say: "SR-1 is open." }, { draft: block(1, line("SR-1", promise)) }];
  const agents = { drafter: () => block(1, line("SR-1", drafted)), checker: "none" };
  const { metrics } = await evaluate({ ...runOf(written(steps, BARE)), tracks: ["extraction", "pipeline"], ...agents });
  expect([metrics["extraction.exact"]?.hits, metrics["pipeline.invented"]?.hits]).toEqual([1 - invented, invented]);
});

test.each([
  ["not the surveyor", 0],
  ["no reply from the surveyor", 1],
])("waiting on the surveyor, written as %j, is right %i time", async (waiting, hits) => {
  const desk = { ...BARE, desk: { ...BARE.desk, parties: { surveyor: [] } } };
  const steps = [{ say: "SR-1 is open." }, { draft: block(1, line("SR-1", "-", "surveyor")) }];
  const drafter = () => block(1, line("SR-1", "-", waiting));
  const { metrics } = await evaluate({ ...runOf(written(steps, desk)), tracks: ["extraction"], drafter });
  expect(metrics["extraction.waiting"]?.hits).toBe(hits);
});

test("in a handover, a finding on an id that is no case is a false alarm", async () => {
  const ticket = block(1, line("SR-1", "call 16:00"));
  const agents = { drafter: () => ticket, checker: () => "- SR-999 [missing-case]: it is not listed" };
  const scenarios = runOf(written([{ say: "SR-1 is open." }, { draft: ticket }], BARE));
  const { metrics } = await evaluate({ ...scenarios, tracks: ["pipeline"], ...agents });
  expect(metrics["pipeline.false_alarm"]).toMatchObject({ hits: 1, of: 2 });
});

test("a format 1 label with a span is rewritten from its source's time, with a warning", () => {
  const steps = [{ say: "SR-1: call within 2h." }, { at: "15:00", draft: block(1, line("SR-1", "call within 2h")) }];
  const [{ scenario, warnings }] = loadScenarios(runOf(written(steps)).paths);
  expect([scenario.steps[1].draft, warnings.length]).toEqual([expect.stringContaining("promise: call 16:40"), 1]);
});

test("a day and an action are planted too", async () => {
  const steps = [
    { say: "SR-1: refund by the 21st." },
    { draft: block(1, line("SR-1", "refund 2026-11-21")) },
    { review: [] },
  ];
  const plants = await plantsOf(scenarioOf(steps), "1");
  expect(plants.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["wrong-time", "wrong-channel"]));
});

/** Each gives a promise field another meaning, if it can. */
const HARMS: Record<string, (promise: string) => string> = {
  "dropped whole": () => "-",
  "its last part dropped": (promise) => promise.replace(/;[^;]*\d[^;]*$/, ""),
  "a week later": (promise) => promise.replace(/\d{4}-\d\d-\d\d/, (day) => addDays(day, 7)),
  "another minute": (promise) =>
    promise.replace(/(\d\d:\d)(\d)/, (_, start, last) => start + ((Number(last) + 1) % 10)),
  "another action": (promise) =>
    promise.replace(/^(?:call|email|refund|ship|visit)\b/, (word) => (word === "refund" ? "visit" : "refund")),
};
const REWORDINGS: Record<string, (promise: string) => string> = {
  "in capitals": (promise) => promise.toUpperCase(),
  "in other words": (promise) =>
    promise.replace(/^call (?:back )?/, "phone them ").replace(/^email /, "send an e-mail "),
  "on the 12-hour clock": (promise) =>
    promise.replace(/\b(1[3-9]):(\d\d)/, (_, hour, minute) => `${hour - 12}:${minute}pm`),
};

test("over the corpus, every harm to a promise is scored, and no rewording is", () => {
  const [random, tried] = [seeded("harms"), new Set<string>()];
  for (const { name, scenario } of loadScenarios(
    ["corpus/dev", "trades/dev"].map((each) => join(ROOT, "rehearsals", each)),
  )) {
    const first = scenario.steps.findIndex(({ draft }) => draft);
    const clock = scenario.steps.slice(0, first + 1).reduce((now, { at }) => advance(now, at, scenario), undefined);
    const lines = scenario.steps[first]?.draft.trim().split("\n") ?? [];
    const promised = lines.filter((each) => /promise: (?!- )/.test(each));
    const chosen = promised[Math.floor(random() * promised.length)];
    const casesOf = (text: string[]) => publish(emptyLedger, text.join("\n"), clock).ledger.cases;
    for (const [how, change] of chosen ? Object.entries({ ...HARMS, ...REWORDINGS }) : []) {
      const changed = chosen.replace(/(?<=promise: )[^|]*(?= \|)/, change);
      if (changed === chosen) continue;
      const [truth, cases] = [casesOf(lines), casesOf(lines.map((each) => (each === chosen ? changed : each)))];
      const { counts } = scoreDraft({ cases, mended: false }, truth, undefined, scenario.desk, clock);
      const handover = scoreHandover(
        { truth, first: cases, revised: cases, review: { findings: [], readable: true } },
        scenario.desk,
        clock,
      );
      const right = how in REWORDINGS;
      expect(
        [counts["extraction.exact"][0] === 1, handover.counts["pipeline.dropped"][0] === 0],
        `${name}: ${changed}`,
      ).toEqual([right, right]);
      tried.add(how);
    }
  }
  expect(tried.size).toBe(8);
});
