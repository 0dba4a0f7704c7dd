import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeScenario } from "../../harness/author/import/write.js";
import { evaluate, loadScenarios, rehearse } from "../../harness/index.js";
import { block, line, runOf, scenarioOf, textOf, written } from "../engine/fixtures.js";
import { folder } from "../support.js";

const SAID = { say: "SR-1077 waits on L2, call at 16:00. SR-1078 too." };
const [WRONG, RIGHT] = [block(1, line("SR-1077", "call 17:00")), block(1, line("SR-1077"))];
const review = [{ case: "SR-1077", kind: "wrong-time" }];

/** Imports a proposed draft and review, edits the file as in an editor, confirms both, and evaluates. */
async function afterEditing(edit: (text: string) => string) {
  const proposed = scenarioOf([SAID, { unconfirmed: true, draft: WRONG }, { unconfirmed: true, review }]);
  const dir = folder({ "a.yaml": edit(writeScenario(proposed, [])).replace(/ +unconfirmed: true.*\n/g, "") });
  const warnings: string[] = [];
  const run = (out: string) =>
    evaluate({ paths: [join(dir, "a.yaml")], out: join(dir, out), onWarning: (each) => warnings.push(each) });
  return { ...(await run("run")), warnings, again: () => run("again"), file: join(dir, "a.yaml") };
}

test("a draft corrected in an editor voids the proposed review, until that is corrected too", async () => {
  const { metrics, unconfirmed, warnings, file, again } = await afterEditing((text) => text.replace("17:00", "16:00"));
  expect(Object.keys(metrics).filter((name) => name.startsWith("detection."))).toEqual([]);
  expect([metrics["extraction.exact"]?.of, unconfirmed]).toEqual([1, 1]);
  expect(warnings).toEqual([expect.stringMatching(/a\.yaml:\d+: The ticket has changed since this review was made/)]);

  writeFileSync(file, readFileSync(file, "utf8").replace(/review: .*\n +made_for.*/, "review: []"));
  expect((await again()).metrics["detection.exact"]?.of).toBe(1);
});

test.each([
  ["nothing", (text: string) => text],
  ["the source", (text: string) => text.replace("Ha 14:40", "msg#1")],
  ["the layout", (text: string) => text.replace("SR-1077 | promise: call", "- sr-1077   | Promise: Call")],
])("the review stands after a change of %s", async (_, edit) => {
  const { metrics, warnings } = await afterEditing(edit);
  expect([metrics["detection.flagged"]?.of, warnings]).toEqual([1, []]);
});

test("a review's own ticket is shown to the checker there, and to nobody after it", async () => {
  const prompts: Record<string, string[]> = { drafter: [], checker: [] };
  const model = (request) => {
    prompts[request.role]?.push(textOf(request));
    const faulty = textOf(request).includes("call 17:00");
    return request.role === "drafter" ? RIGHT : faulty ? "- SR-1077 [wrong-time]: it is 16:00" : "No findings";
  };
  const steps = [SAID, { ticket: WRONG, review }, { draft: RIGHT, expect: { result: "recorded" } }, { review: [] }];
  const { metrics } = await evaluate({ ...runOf(written(steps)), drafter: model, checker: model });
  expect(metrics).toMatchObject({ "detection.exact": { hits: 2, of: 2 }, "extraction.exact": { hits: 1, of: 1 } });
  expect(prompts.drafter?.join()).not.toContain("17:00");

  prompts.checker = [];
  await rehearse({ ...runOf(written(steps)), drafter: model, checker: model });
  expect(prompts.checker).toHaveLength(1);
});

test.each([
  [{ ticket: block(1, line("SR-1077", "call 25:00")), review }, "The ledger refuses this ticket"],
  [{ draft: RIGHT, ticket: WRONG }, 'Only a "review" can have "ticket"'],
  [{ ticket: WRONG, review, expect: { replied: true } }, "takes no checkpoint"],
])("%j is refused", (step, message) => {
  expect(() => loadScenarios(runOf(written([SAID, step])).paths)).toThrow(message);
});
