import { expect, test } from "vitest";
import { deskWith, dung } from "./desk.js";

test("a case is reminded of once when it becomes urgent, and once when it is overdue", () => {
  const desk = deskWith({ "SR-1": "call 16:00" });
  const at = (time) => desk.at(`2026-11-06 ${time}`).remind().reply;
  expect(at("15:30")).toBeUndefined();
  expect(at("15:31")).toMatch(/^Reminder: SR-1, due 16:00, has no valid claim\..*29 min/);
  expect(at("16:00")).toBeUndefined();
  expect(at("16:01")).toMatch(/^Reminder: SR-1.*overdue/i);
  expect(at("17:00")).toBeUndefined();
});

test("a claim ends the reminders, and a new time starts them afresh", () => {
  const desk = deskWith({ "SR-1": "call 14:10", "SR-2": "call 14:20" });
  expect(desk.remind().reply?.split("\n")).toHaveLength(2);
  desk.claim(dung, "SR-1");
  desk.ticket({ "SR-1": "call 14:10", "SR-2": "call 14:25" });
  expect(desk.at("2026-11-06 14:15").remind().events).toMatchObject([
    { case: "SR-2", overdue: false, by: { id: "ledger", name: "ledger", kind: "agent" } },
  ]);
});
