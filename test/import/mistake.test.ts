import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Mistake, testOf } from "../../harness/author/draft/mistake.js";
import { writeScenario } from "../../harness/author/import/write.js";
import { evaluate, loadScenarios } from "../../harness/index.js";
import { block, line } from "../engine/fixtures.js";
import { until } from "../live/fixtures.js";
import { baton, folder, mockModel, ROOT, startBaton, zoneAtNoon } from "../support.js";
import { importFile } from "./fixtures.js";

describe("the record of the released version's room", () => {
  // Its drafter missed that the call of SR-1077 moved from 16:00 to 15:30, and its checker found nothing.
  async function made(mistake: Mistake) {
    const { scenario } = await importFile(join(ROOT, "test/released/live-1"), { zone: undefined, date: undefined });
    return (await testOf(scenario, mistake)).scenario;
  }
  async function statusOf(mistake: Mistake, agents: object) {
    const paths = [folder({ "s.yaml": writeScenario(await made(mistake), []) })];
    return (await evaluate({ paths, out: join(folder(), "run"), ...agents })).status;
  }

  test("a test of the ticket fails until the drafter is right", async () => {
    const mistake = { right: ["sr-1077 | Promise: call 15:30"] };
    expect(await statusOf(mistake, { drafter: () => block(1, line("SR-1077", "call 16:00")) })).toBe(1);
    expect(await statusOf(mistake, { drafter: () => block(1, line("SR-1077", "call 15:30")) })).toBe(0);
  });

  test("a test of the review fails until the checker is right", async () => {
    const mistake = { faults: ["SR-1077:wrong-time"] };
    expect(await statusOf(mistake, { checker: () => "No findings." })).toBe(1);
    expect(await statusOf(mistake, { checker: () => "- SR-1077 [wrong-time]: now 15:30" })).toBe(0);
  });

  test("cases are added and closed, and at the end of the chat the next version is due", async () => {
    const { steps } = await made({ right: ["SR-1077 | closed", "#sr-9 | waiting: L2"], where: "end" });
    expect(steps.at(-1)?.draft).toBe("[BATON v2]\nSR-9 | promise: - | waiting: L2 | owner: ? | source: -\n");
    expect(steps.filter(({ unconfirmed }) => unconfirmed)).toEqual([]);
  });

  test.each([
    [{}, "Nobody corrected this ticket"],
    [{ right: ["SR-1077 | promise: call 16:00"] }, "no mistake"],
    [{ faults: [] }, "no mistake"],
    [{ right: ["SR-1077 | time: 15:30"] }, "any of its fields"],
    [{ right: ["SR-1077 call 15:30"] }, "any of its fields"],
    [{ right: ["SR-1 | closed"] }, "which has: SR-1077"],
    [{ right: ["SR-1077 | promise: call tomorrow 09:00"] }, "ledger refuses"],
    [{ right: ["SR-1077 | closed"], where: 4 }, "one of: v1"],
    [{ faults: ["SR-1077:late"] }, "wrong-time, wrong-channel"],
  ])("%j is refused", async (mistake, message) => {
    await expect(made(mistake)).rejects.toThrow(message);
  });
});

test("what a person corrected in a running room becomes a test that fails eval by name", async () => {
  const cwd = folder({
    "a.desk.yaml": `zone: ${zoneAtNoon()}\nsafeguards: true\npeople: { Ha: outgoing, Dung: incoming }`,
  });
  const { env } = await mockModel(() => block(1, line("SR-1077", "call 16:00")));
  const drafter = ["--drafter", "openai:mock"];
  const room = startBaton(["room", "a.desk.yaml", "--port", "0", "--out", "live", "--checker", "none", ...drafter], {
    cwd,
    env,
  });
  const [, url, pass] = await until(() => /Ha: (http.*)\/room#(.*)/.exec(room.output.stdout));
  const say = async (text: string, recorded: string) => {
    const headers = { authorization: `Bearer ${pass}` };
    await fetch(`${url}/api/v1/room/messages`, { method: "POST", headers, body: JSON.stringify({ text }) });
    await until(() => readFileSync(join(cwd, "live/record.jsonl"), "utf8").includes(recorded));
  };
  await until(() => room.output.stdout.includes("Ctrl-C"));
  await say("SR-1077 is waiting on L2. I promised to call at 15:30, on 087 555 0142.", "[number A]");
  await say("@baton please write the handover ticket.", "TicketRecorded");
  await say("@ledger move SR-1077 call 15:30", '"edit"');

  expect(await baton(["mistake", "live", "--out", "moved-call.yaml"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/SR-1077 \| promise: call 15:30.*--drafter openai:mock/s),
  });
  const [loaded] = loadScenarios([join(cwd, "moved-call.yaml")]);
  expect(loaded?.scenario.steps).toMatchObject([
    { say: expect.stringContaining("[number A]") },
    { verbatim: true },
    { must: true, draft: expect.stringContaining("[BATON v1]") },
  ]);
  expect(await baton(["eval", "moved-call.yaml", ...drafter], { cwd, env })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("FAIL moved-call.yaml, step 3: SR-1077 due: expected 15:30, got 16:00"),
  });
});
