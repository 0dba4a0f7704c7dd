import { expect, test } from "vitest";
import { baton, mockModel } from "../support.js";
import { access, DUNG, HA, ticket, until } from "./fixtures.js";

const DUE = "call 2099-01-05 15:30";

test("on Switch, people own the ticket: R7, R8, each edit, and the audit", async () => {
  const replies = [
    ticket(1, { "SR-1": DUE, "SR-2": DUE }),
    "No findings",
    "[BATON v2]\nnone",
    "- SR-3 [missing-case]: a call was promised",
  ];
  const model = await mockModel((_, call) => replies[call - 1] ?? "Noted.");
  const flags = ["--drafter", "openai:m", "--checker", "openai:m"];
  const { mock, cwd, serve, ask } = await access(flags, {}, model.env);
  await serve(["ledger", "baton", "checker"]);
  const ledgerSaid = (words: string) => until(() => mock.wordsOf("ledger").find((text) => text.includes(words)));

  mock.say(HA, "@baton please write the ticket.");
  await until(() => mock.wordsOf("checker").includes("Review of v1:\nNo findings."));
  // A claim in a thread counts, and is answered in the channel.
  mock.say(DUNG, "@ledger claim SR-1 v1", { thread: mock.say(HA, "Who takes SR-1?") });
  await ledgerSaid("claimed by Dung");
  expect(mock.threadOf.size).toBe(1);
  mock.say(HA, "@baton again, please.");
  expect(await ledgerSaid("ticket v2")).toMatch(/SR-1.*Dung.*\(R7\)/);
  expect(await ledgerSaid("SR-3")).toContain("(R8)");

  for (const command of ["keep SR-1", "close SR-2", `add SR-3 ${DUE}`, "move SR-3 call 2099-01-05 17:00"])
    expect(await ask(HA, `@ledger ${command}`)).toContain("NOT complete");
  expect(await ask(DUNG, "@ledger claim SR-3 v5")).toMatch(/claimed by Dung[\s\S]*NOT complete/);
  expect(await ask(HA, "@ledger dismiss SR-3")).toContain("Handover complete");

  await until(() => mock.documents[0].content.includes("[BATON v5]"));
  mock.say(HA, "@baton what is open?");
  await until(() => mock.wordsOf("baton").includes("Noted."));
  expect(model.prompts.at(-1)).toMatch(/\[BATON v5\]\s+SR-1 \|.*\s+SR-3 \| promise: call 2099-01-05 17:00/);
  const { stdout } = await baton(["ledger", "report"], { cwd });
  expect(stdout).toMatch(/SR-1: open[\s\S]*accepted by Dung[\s\S]*SR-2: closed by Ha/);
});
