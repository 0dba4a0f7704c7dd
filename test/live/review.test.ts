import { expect, test } from "vitest";
import { block, line } from "../engine/fixtures.js";
import { until } from "../server/fixtures.js";
import { baton, folder, mockModel } from "../support.js";
import { openRoom } from "./in-process.js";

const TICKET = block(1, line("SR-1", "call 2099-01-05 16:00"));
const never = (_, signal: AbortSignal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

test.each<[string, string, object]>([
  ["slow", "pending", { checker: never }],
  ["down", "failed", { checker: () => Promise.reject(new Error("down")), timeout: 0.2 }],
  ["unreadable", "unreadable", { checker: () => "Hmm." }],
  ["over budget", "failed", { checker: () => "No findings", maxCalls: 1 }],
  ["given a cut prompt", "cut", { checker: () => ({ text: "No findings", stop: "end", promptCut: true }) }],
])("while the checker is %s, claims complete nothing until a person waives the review", async (_, review, run) => {
  const { ask, view } = await openRoom({ desk: { safeguards: true }, run: { drafter: () => TICKET, ...run } });
  await ask("Ha", "@baton please write the ticket.");
  await until(async () => (await view()).board.review === review);
  expect(await ask("Dung", "@ledger claim SR-1 v1")).toMatch(/Handover NOT complete on v1 \(R9\)/);
  expect((await view()).board.complete).toBe(false);
  expect(await ask("Dung", "@ledger waive review")).toMatch(/Handover complete.*not reviewed/s);
});

test("a room starts only with a model for each agent", async () => {
  const cwd = folder({ "a.desk.yaml": "zone: UTC\npeople: { Ha: outgoing }" });
  const { status, stderr } = await baton(["room", "a.desk.yaml", "--drafter", "rules"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("Name a model for the checker")]);
});

test("a draft whose review had a cut prompt has no verdict", async () => {
  const { env } = await mockModel(() => "No findings", 20);
  const cwd = folder({ "chat.txt": "[13:40] Ha: SR-1001 waits on L2. I promised a call at 16:00." });
  const { status, stdout } = await baton(["draft", "chat.txt", "--zone", "UTC", "--checker", "openai:m"], { cwd, env });
  expect([status, stdout]).toEqual([3, expect.stringContaining("Not reviewed")]);
});

test("with rules, the second shift keeps each carried case, and its review finds none invented", async () => {
  const { ask, post, view } = await openRoom({ desk: { safeguards: true } });
  const draft = async (version: number) => {
    await ask("Ha", "@baton please write the handover ticket.");
    return until(async () =>
      (await view()).board.version === version && (await view()).board.review === "reviewed"
        ? (await view()).board
        : undefined,
    );
  };
  const ids = Array.from({ length: 15 }, (_, n) => `SR-${2001 + n}`);
  for (const id of ids) await post("Ha", `${id} is waiting on L2. I promised to call on 2099-01-05 at 16:00.`);
  await draft(1);
  for (const id of ids) await ask("Dung", `@ledger claim ${id} v1`);
  await ask("Ha", "@ledger new handover");
  await post("Ha", "SR-3001 is waiting on L2.");
  await draft(2);
  await post("Ha", "I promised Mr Haddad a call on 2099-01-05 at 12:00.");
  const { cases, findings } = await draft(3);
  expect([cases.length, cases.filter(({ omitted }) => omitted), findings]).toEqual([17, [], []]);
  expect(cases.at(-1)).toMatchObject({ id: "NEW-1", promise: expect.stringContaining("Haddad") });
});
