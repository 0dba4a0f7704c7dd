import { expect, test } from "vitest";
import { mockModel } from "../support.js";
import { access, HA, ticket, until } from "./fixtures.js";

test("on Switch, by default an omitted promise stays open and has each version reviewed", async () => {
  const replies = [
    ticket(1, { "SR-1": "call 2099-01-05 15:30", "SR-2": "-" }),
    "No findings",
    ticket(2, { "SR-2": "-" }),
    "- SR-1 [missing-case]: nobody closed it",
  ];
  const model = await mockModel((_, call) => replies[call - 1]);
  const flags = ["--drafter", "openai:mock", "--checker", "openai:mock", "--person", HA.sender];
  const { mock, serve, ask } = await access(flags, {}, model.env);
  await serve(["ledger", "baton", "checker"]);

  await ask(HA, "@baton please write the ticket.", "baton");
  await until(() => mock.wordsOf("checker").includes("Review of v1:\nNo findings."));
  await ask(HA, "@baton again please.", "baton");
  await until(() => mock.wordsOf("ledger").join().includes("Open finding on SR-1"));
  expect(mock.wordsOf("ledger").join()).toContain("The drafter left out SR-1");

  await ask(HA, "@ledger keep SR-1\n@ledger close SR-2");
  await until(() => mock.documents[0]?.content.startsWith("[BATON v3]"));
  expect(mock.documents[0]?.content).toBe(ticket(3, { "SR-1": "call 2099-01-05 15:30" }));
  expect(model.prompts).toHaveLength(4);
});
