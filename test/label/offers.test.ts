import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeScenario } from "../../harness/author/import/write.js";
import { block, line, scenarioOf } from "../engine/fixtures.js";
import { folder } from "../support.js";
import { CHAT, casesOf, RIGHT, sitting, WRONG } from "./fixtures.js";

test("the baseline fills an empty table, and is no second opinion unless it was named", async () => {
  const dir = folder({ "a.yaml": writeScenario(scenarioOf(CHAT), []) });
  mkdirSync(join(dir, ".baton-label-left"));
  const view = await (await sitting(dir)).view("a.yaml#draft-1");
  expect([view.cases.length, view.others, readdirSync(dir)]).toEqual([2, [], ["a.yaml"]]);
  expect((await (await sitting(dir, { drafters: ["rules"] })).view("a.yaml#draft-1")).others).toHaveLength(1);
});

test("a correction is offered on the next shift, on its own day, unless the case has news", async () => {
  const shift = (...later: object[]) =>
    writeScenario(scenarioOf([...CHAT, ...later, { unconfirmed: true, draft: block(1, ...WRONG) }]), []);
  const dir = folder({ "1.yaml": shift(), "2.yaml": shift({ at: "2026-11-07 09:00", say: "SR-1078 is closed." }) });
  const { view, confirm } = await sitting(dir);
  expect((await view("2.yaml#draft-1")).others).toEqual([]);
  await confirm("1.yaml#draft-1", { cases: casesOf(RIGHT) });
  expect((await view("2.yaml#draft-1")).others).toEqual([
    { name: "the shift before", cases: casesOf([line("SR-1077", "call 2026-11-06 16:30")]) },
  ]);
});
