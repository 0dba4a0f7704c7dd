// What the ledger takes to be the same case, promise or finding from one version to the next.
import { describe, expect, test } from "vitest";
import { showDue } from "../../ledger/clock.js";
import { reviewStateOf } from "../../ledger/index.js";
import { Desk, dung, lan } from "./desk.js";

function deskWith(promises: Record<string, string>, safeguards = true) {
  const desk = new Desk({ safeguards });
  desk.ticket(promises);
  return desk;
}

describe("a provisional case", () => {
  test.each([
    ["#4821", "4821"],
    ["48213", "48213"],
    ["to sr-12-b7", "SR-12-B7"],
    ["1530", "NEW-1"],
    ["email about SR-9", "NEW-1"],
    ["SR-9 call 16:00", "NEW-1"],
    ["email", "NEW-1"],
  ])("moved to %j has the id %s", (words, id) => {
    const desk = deskWith({ "NEW-1": "call 15:00" });
    desk.ask(`move NEW-1 ${words}`);
    expect(desk.open).toEqual([id]);
  });

  test("is the only kind that move gives another id", () => {
    const desk = deskWith({ "SR-1": "call 15:00" });
    desk.ask("move SR-1 SR-9");
    expect(desk.open).toEqual(["SR-1"]);
  });

  test("that has left never lends its id to another promise", () => {
    const desk = deskWith({ "NEW-1": "call 15:00" }, false);
    desk.ticket({});
    desk.ask("add NEW-1 email 17:00");
    expect(desk.open).toEqual(["NEW-2"]);
  });

  test("takes the id of a new line that is the same to the letter, and of no other", () => {
    const desk = deskWith({ "NEW-1": "call 15:00", "SR-1": "call 15:00" });
    desk.ticket({ "SR-1": "call 15:00" });
    expect(desk.open).toContain("NEW-1");
    desk.ticket({ "SR-1": "call 15:00", "SR-2": "call 15:00" });
    expect(desk.open).toEqual(["SR-1", "SR-2"]);
  });

  test("keeps its reminder under its real id, and is reminded again of a new time", () => {
    const desk = deskWith({ "NEW-1": "call 14:20; refund by EOD" });
    expect(desk.remind().reply).toContain("NEW-1");
    desk.ask("move NEW-1 SR-9");
    expect(desk.remind().reply).toBeUndefined();
    desk.ask("move SR-9 call 14:25");
    expect(desk.remind().reply).toContain("SR-9");
    desk.ask("move SR-9 call 14:20");
    expect(desk.remind().reply).toContain("SR-9");
  });
});

test("without safeguards, a case that is left out is remembered if it had a time or a holder, until it is back", () => {
  const desk = deskWith({ "SR-1": "call 15:00", "SR-2": "-", "SR-3": "-" }, false);
  desk.claim(dung, "SR-2");
  desk.ticket({});
  expect(desk.ledger.dropped).toEqual([
    { id: "SR-1", promise: "call 15:00", holder: null, version: 2 },
    { id: "SR-2", promise: null, holder: "Dung", version: 2 },
  ]);
  desk.ticket({ "SR-1": "call 15:00" });
  expect(desk.ledger.dropped.map(({ id }) => id)).toEqual(["SR-2"]);
});

test("settling one omitted case leaves the others as they are", () => {
  const desk = deskWith({ "SR-1": "call 15:00; refund by EOD", "SR-2": "call 16:00; refund by EOD" });
  desk.ticket({ "SR-1": "call 15:00", "SR-2": "call 16:00" });
  desk.ask("keep SR-1");
  expect(desk.ledger.proposed.map(({ id }) => id)).toEqual(["SR-2"]);
});

describe("a finding", () => {
  const found = (kind: string, why: string) => ({ case: "SR-1", kind, why });
  const numbers = ({ ledger }: Desk) => ledger.findings.map(({ why, number }) => `${why} ${number}`);

  test("keeps its number by its kind and its words, in any order", () => {
    const desk = deskWith({ "SR-1": "call 15:00" });
    desk.review(found("wrong-time", "call"), found("wrong-time", "refund"));
    desk.review(found("wrong-channel", "text"), found("wrong-time", "refund"), found("wrong-time", "call"));
    expect(numbers(desk)).toEqual(["text 3", "refund 2", "call 1"]);
  });

  test("that a late review repeats stays on the later version", () => {
    const desk = deskWith({ "SR-1": "call 15:00" });
    desk.ticket({ "SR-1": "call 16:00" });
    desk.review("SR-1");
    desk.reviewOf({ version: 1 }, "SR-1");
    expect(desk.ledger.findings).toMatchObject([{ number: 1, version: 2 }]);
  });

  test("is dismissed for its own case alone", () => {
    const desk = deskWith({ "SR-1": "call 15:00", "SR-2": "call 16:00" });
    desk.review("SR-1", "SR-2");
    desk.say(lan, "@ledger dismiss SR-1");
    expect(desk.ledger.findings.map((each) => each.case)).toEqual(["SR-2"]);
  });
});

test("before any draft there is no review to wait for, or to have passed", () => {
  expect(reviewStateOf(new Desk({ safeguards: true }).seatChecker().ledger)).toBe("none");
});

test.each(["v12", "10pm", "16h", "16h30"])("in a list of ids, %s is none", (word) => {
  const desk = deskWith({ "SR-1": "call 15:00" });
  desk.ask(`close SR-1 ${word}`);
  expect(desk.open).toEqual(["SR-1"]);
});

test("a deadline is shown as its time, as its day, or as nothing", () => {
  const { setting } = new Desk();
  const shown = [{ due: setting.now }, { due: setting.now, day: true }, { due: null }].map((due) =>
    showDue(due, setting),
  );
  expect(shown).toEqual(["14:00", "2026-11-06", null]);
});
