import { describe, expect, test } from "vitest";
import { Desk, deskWith, dung } from "./desk.js";

describe("a bare time", () => {
  test.each([
    ["is on the ticket's local day", "2026-11-06 14:00", "15:30", "2026-11-06 15:30"],
    ["goes by the room's day, not by UTC's", "2026-11-06 05:00", "09:00", "2026-11-06 09:00"],
    ["stays today when exactly 12 hours past", "2026-11-06 14:00", "02:00", "2026-11-06 02:00"],
    ["is tomorrow when over 12 hours past", "2026-11-06 14:00", "01:59", "2026-11-07 01:59"],
    ["stays today when exactly 20 hours ahead", "2026-11-06 01:00", "21:00", "2026-11-06 21:00"],
    ["is yesterday when over 20 hours ahead", "2026-11-06 01:00", "21:01", "2026-11-05 21:01"],
    ["reaches over midnight into a new year", "2026-12-31 23:50", "00:10", "2027-01-01 00:10"],
    ["reaches back over midnight into the last month", "2026-03-01 00:10", "23:50", "2026-02-28 23:50"],
  ])("%s", (_, at, time, due) => {
    expect(deskWith({ "SR-1": `call ${time}` }, { at }).due("SR-1")).toBe(due);
  });
});

describe("a later version", () => {
  test.each([
    ["across midnight", "2026-11-07 09:00", "call 15:30"],
    ["in another spelling", "2026-11-07 09:00", "text 3:30 pm"],
    ["with its date added", "2026-11-07 09:00", "call 2026-11-06 15:30"],
    ["days later", "2026-11-09 15:00", "call 15:30"],
  ])("that repeats a bare time keeps its instant and its claim: %s", (_, later, promise) => {
    const desk = deskWith({ "SR-1": "call 15:30" });
    desk.claim(dung, "SR-1");
    desk.at(later).ticket({ "SR-1": promise });
    expect([desk.ledger.version, desk.due("SR-1")]).toEqual([2, "2026-11-06 15:30"]);
    expect(desk.status().complete).toBe(true);
  });

  test("keeps that instant through any number of versions", () => {
    const desk = deskWith({ "SR-1": "call 15:30" }).at("2026-11-07 09:00");
    desk.ticket({ "SR-1": "call 15:30" });
    desk.ticket({ "SR-1": "call 15:30" });
    expect(desk.due("SR-1")).toBe("2026-11-06 15:30");
  });

  test.each([
    ["a new time", "call 15:30", "call 15:45", "2026-11-07 15:45"],
    ["a new date", "call 15:30", "call 2026-11-08 15:30", "2026-11-08 15:30"],
    ["a time that lost its date", "call 2026-11-09 15:30", "call 15:30", "2026-11-07 15:30"],
    ["a first time", "call", "call 07:00", "2026-11-07 07:00"],
  ])("reads %s afresh", (_, first, second, due) => {
    const desk = deskWith({ "SR-1": first });
    desk.at("2026-11-07 09:00").ticket({ "SR-1": second });
    expect(desk.due("SR-1")).toBe(due);
  });

  test("reads the time of another case, or of a reopened one, afresh", () => {
    const desk = deskWith({ "SR-1": "call 15:30" }).at("2026-11-07 09:00");
    desk.ticket({ "SR-2": "call 15:30" });
    desk.ticket({ "SR-1": "call 15:30", "SR-2": "call 15:30" });
    expect([desk.due("SR-1"), desk.due("SR-2")]).toEqual(["2026-11-07 15:30", "2026-11-07 15:30"]);
  });
});

test("replies show the date only when it is not today", () => {
  const desk = deskWith({ "SR-1": "call 23:50", "SR-2": "call 00:40" }, { at: "2026-11-06 22:00" });
  expect(desk.ask("status")).toContain("- SR-1, due 23:50: needs a claim.\n- SR-2, due 2026-11-07 00:40: needs");
  desk.at("2026-11-07 00:00");
  expect(desk.ask("status")).toContain(
    "- SR-1, due 2026-11-06 23:50: needs a claim. URGENT: overdue (R5).\n- SR-2, due 00:40:",
  );
});

const zone = "America/New_York";
const instant = (desk: Desk): string => new Date(Number(desk.ledger.cases.get("SR-1")?.due)).toISOString().slice(0, 16);

describe("when the clocks go forward from 02:00 to 03:00", () => {
  test.each([
    ["2026-03-08 01:00", "02:30"],
    ["2026-03-07 23:00", "02:30"],
    ["2026-03-01 12:00", "2026-03-08 02:30"],
  ])("at %s, the skipped time %s makes the block faulty", (at, time) => {
    const { fault } = new Desk({ at, zone }).ticket({ "SR-1": `call ${time}` });
    expect(fault).toEqual({ line: 2, cause: "skipped_time", text: "02:30" });
  });

  test("that evening, 02:30 is the next day's, which exists", () => {
    expect(deskWith({ "SR-1": "02:30" }, { at: "2026-03-08 22:00", zone }).due("SR-1")).toBe("2026-03-09 02:30");
  });

  test("a promise made the night before keeps its wall-clock time", () => {
    expect(instant(deskWith({ "SR-1": "09:00" }, { at: "2026-03-07 23:00", zone }))).toBe("2026-03-08T13:00");
  });

  test("03:10 is 20 minutes after 01:50, and urgent", () => {
    const desk = deskWith({ "SR-1": "03:10" }, { at: "2026-03-08 01:50", zone });
    expect(desk.ask("status")).toContain("URGENT: due in 20 min");
  });

  test("the 12 hours are hours that passed, not hours on the wall", () => {
    expect(deskWith({ "SR-1": "01:00" }, { at: "2026-03-08 13:30", zone }).due("SR-1")).toBe("2026-03-08 01:00");
  });
});

describe("when the clocks go back from 02:00 to 01:00", () => {
  test.each([
    ["00:30-04:00", "05:30"],
    ["01:30-04:00", "05:30"],
    ["01:40-04:00", "06:30"],
    ["03:00-05:00", "06:30"],
  ])("at %s, 01:30 is the first that has not passed, else the last", (at, utc) => {
    expect(instant(deskWith({ "SR-1": "01:30" }, { at: `2026-11-01 ${at}`, zone }))).toBe(`2026-11-01T${utc}`);
  });

  test.each(["01:30", "2026-11-01 01:30"])("%s, repeated in the second hour, keeps its instant", (time) => {
    const desk = deskWith({ "SR-1": time }, { at: "2026-11-01 00:30", zone });
    desk.at("2026-11-01 01:10-05:00").ticket({ "SR-1": time });
    expect(instant(desk)).toBe("2026-11-01T05:30");
  });

  test("02:00 is 70 minutes after the first 01:50, and not yet urgent", () => {
    const desk = deskWith({ "SR-1": "02:00" }, { at: "2026-11-01 01:50-04:00", zone });
    expect(desk.status().urgent).toEqual([]);
    expect(desk.at("2026-11-01 01:50-05:00").status().urgent).toEqual(["SR-1"]);
  });
});
