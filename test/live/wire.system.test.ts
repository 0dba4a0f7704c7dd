import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { rehearse, replay } from "../../harness/index.js";
import { FILES } from "../../harness/measure/record/folder.js";
import { baton, folder, ROOT } from "../support.js";

async function played(path: string, wire: boolean) {
  const logs: Record<string, object[]> = {};
  const run = await rehearse({
    paths: [join(ROOT, "rehearsals", path)],
    out: join(folder(), "run"),
    wire,
    onEvent: (event) => {
      if (event.type === "room") logs[event.log] = [...(logs[event.log] ?? []), ...event.events];
    },
  });
  return { run, logs };
}

test("the bundled rehearsal scores 18/18 over the wire, and replays", async () => {
  const out = join(folder(), "run");
  const { status, stdout } = await baton(["rehearse", "--wire", "--json", "--out", out]);
  expect([status, JSON.parse(stdout).checkpoints]).toEqual([0, { passed: 18, total: 18 }]);
  expect(JSON.parse(readFileSync(join(out, FILES.manifest), "utf8")).wire).toBe(true);
  expect((await replay(out)).checkpoints).toEqual({ passed: 18, total: 18 });
});

test.each([
  "handover.yaml",
  "handover-vi.yaml",
  "anomalies.yaml",
  "reminders.yaml",
  "corrections.yaml",
  "ledger/extra",
])("%s gives the same ledger events over the wire as in process", async (path) => {
  const [local, wire] = [await played(path, false), await played(path, true)];
  const decisions = ({ logs }) =>
    Object.fromEntries(Object.keys(logs).map((log) => [log, logs[log].filter(({ type }) => type === "ledger")]));
  expect(Object.values(decisions(local)).flat().length).toBeGreaterThan(3);
  expect(decisions(wire)).toEqual(decisions(local));
  expect([wire.run.checkpoints, wire.run.anomalies]).toEqual([local.run.checkpoints, local.run.anomalies]);
});

test("a model is sent the same requests over the wire as in process", async () => {
  const requestsOf = async (wire: boolean) => {
    const requests: unknown[] = [];
    const model = async ({ system, turns }) => {
      requests.push({ system, turns });
      return "[BATON v1]\nSR-1077 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha";
    };
    await rehearse({ out: join(folder(), "run"), wire, drafter: model, checker: model });
    return requests;
  };
  const local = await requestsOf(false);
  expect(local.length).toBeGreaterThan(3);
  expect(await requestsOf(true)).toEqual(local);
});

test("a rehearsal goes on after a pause that drops its sockets", async () => {
  const decisionsWith = async (pauseMs: number) => {
    const pauses = [pauseMs];
    const decisions: unknown[] = [];
    const drafter = async () => {
      // The whole process stands still, so the client misses its pings.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauses.pop() ?? 0);
      return "[BATON v1]\nSR-1077 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha";
    };
    const onEvent = (event) =>
      event.type === "room" && decisions.push(...event.events.filter(({ type }) => type === "ledger"));
    await rehearse({ out: join(folder(), "run"), wire: true, drafter, onEvent });
    return decisions;
  };
  const unbroken = await decisionsWith(0);
  expect(unbroken.length).toBeGreaterThan(3);
  const opened = vi.spyOn(WebSocketServer.prototype, "handleUpgrade");
  expect(await decisionsWith(6500)).toEqual(unbroken);
  expect(opened.mock.calls.length).toBeGreaterThan(3);
  opened.mockRestore();
});

test("a scenario tests the reminders", async () => {
  const { run, logs } = await played("reminders.yaml", false);
  expect([run.status, run.checkpoints]).toEqual([0, { passed: 11, total: 11 }]);
  const said = Object.values(logs)[0].flatMap(({ message }) => message?.text.match(/^Reminder.*/) ?? []);
  expect(said).toEqual([
    "Reminder: SR-3101, due 15:30, has no valid claim. URGENT: due in 29 min (R5).",
    "Reminder: SR-3101, due 15:30, has no valid claim. URGENT: overdue (R5).",
    "Reminder: SR-3103, due 16:30, has no valid claim. URGENT: due in 25 min (R5).",
    "Reminder: SR-3103, due 17:30, has no valid claim. URGENT: due in 20 min (R5).",
  ]);
});
