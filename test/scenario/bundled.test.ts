import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FindingKind } from "../../agents/findings.js";
import { evaluate, loadScenarios, rehearse, type Scenario } from "../../harness/index.js";
import { readBlock } from "../../ledger/index.js";
import { folder, ROOT } from "../support.js";

const at = (path: string) => join(ROOT, "rehearsals", path);
const runOf = (path: string) => ({ paths: [at(path)], out: join(folder(), "run") });
const labelsOf = ({ steps }: Scenario) => steps.flatMap(({ review = [] }) => review);
const OUTSIDE = ["wrong-channel", "closed-case", "no-permission"];

test.each([
  ["handover.yaml", {}],
  ["handover-vi.yaml", {}],
  ["corrections.yaml", {}],
  ["anomalies.yaml", { "blocked-mention": 1, "false-reminder": 1 }],
])("the rules baseline passes %s, with the anomalies %j", async (file, anomalies) => {
  const run = await rehearse(runOf(file));
  expect([run.status, run.anomalies, run.misses]).toEqual([0, anomalies, {}]);
  expect(run.checkpoints.passed).toBeGreaterThan(0);
});

describe("the ledger suite", () => {
  test("it passes whole, and shows three risks as outside the ledger's rules", async () => {
    const run = await evaluate(runOf("ledger"));
    expect([run.status, Object.keys(run.metrics)]).toEqual([0, ["ledger.scenarios"]]);
    expect(run.outsideRules.flatMap(({ kinds }) => kinds).sort()).toEqual(OUTSIDE.toSorted());
  });

  test("its core is 13 violations, 2 clean handovers and 3 outside risks, in at least 92 checkpoints", async () => {
    const { byTag, checkpoints, trials } = await evaluate(runOf("ledger/core"));
    const sizes = Object.fromEntries(Object.entries(byTag).map(([tag, set]) => [tag, set["ledger.scenarios"]?.of]));
    expect(sizes).toMatchObject({ violation: 13, R1: 3, R2: 3, R3: 3, R4: 2, R5: 2, clean: 2, "outside-rules": 3 });
    expect(trials.total).toBe(18);
    expect(checkpoints.passed).toBeGreaterThanOrEqual(92);
  });
});

// Half of the corpus is held out, so these tests compare counts only: a failure must print none of its text.
describe("the corpus", () => {
  const loaded = loadScenarios([at("corpus")]);
  const all = loaded.map(({ scenario }) => scenario);
  const held = all.filter(({ tags }) => tags.includes("test"));
  const distinct = (of: (scenario: Scenario) => unknown) => new Set(all.map((each) => JSON.stringify(of(each)))).size;
  const most = (of: (scenario: Scenario) => number) => Math.max(...all.map(of));

  test("it has 100 different stories, over four zones, 12 of them in Vietnamese", () => {
    expect(all.length).toBeGreaterThanOrEqual(100);
    expect(distinct(({ steps }) => steps)).toBe(all.length);
    expect(distinct(({ desk }) => desk.zone)).toBeGreaterThanOrEqual(4);
    expect(all.filter(({ desk }) => desk.language === "vi").length).toBeGreaterThanOrEqual(12);
  });

  test("half of it is tagged test: the half in the test folder", () => {
    expect(Math.abs(2 * held.length - all.length)).toBeLessThanOrEqual(1);
    const misfiled = loaded.filter(
      ({ name, scenario }) => name.includes("corpus/test/") !== scenario.tags.includes("test"),
    );
    expect(misfiled.length).toBe(0);
  });

  test.each(FindingKind.options)("%s is labelled in at least 8 scenarios", (kind) => {
    expect(all.filter((each) => labelsOf(each).some((label) => label.kind === kind)).length).toBeGreaterThanOrEqual(8);
  });

  test.each(OUTSIDE)("%s is labelled in at least 15 held-out scenarios", (kind) => {
    expect(held.filter((each) => labelsOf(each).some((label) => label.kind === kind)).length).toBeGreaterThanOrEqual(
      15,
    );
  });

  test("at least 40% of reviews are clean, and no label contradicts its ticket", () => {
    const sizes = all.flatMap(({ steps }) => steps.flatMap(({ review }) => review?.length ?? []));
    expect(sizes.filter((size) => size === 0).length / sizes.length).toBeGreaterThanOrEqual(0.4);
    expect(loaded.flatMap(({ warnings }) => warnings).length).toBe(0);
  });

  test("it has a shift of 15 cases and 100 messages", () => {
    const casesIn = ({ steps }: Scenario) =>
      Math.max(
        ...steps
          .map(({ draft = "" }) => readBlock(draft))
          .map((block) => (block && "cases" in block ? block.cases.length : 0)),
      );
    const messagesIn = ({ steps }: Scenario) => steps.filter(({ say }) => say !== undefined).length;
    expect(most((each) => (casesIn(each) >= 15 ? messagesIn(each) : 0))).toBeGreaterThanOrEqual(100);
  });
});
