import { describe, expect, test } from "vitest";
import { localAt, statusOf } from "../../ledger/index.js";
import { baton, Desk, deskWith, dung, lan } from "./desk.js";

// Unless a test says otherwise, it is 14:00 on Friday 2026-11-06.
const duesOf = (desk: Desk, id = "SR-1") =>
  desk.ledger.cases
    .get(id)
    ?.promises.map(({ due }) => due && Object.values(localAt(due, desk.zone)).join(" ").slice(5));

describe("in a ticket", () => {
  test.each([
    ["refund by EOD", ["11-06 17:00"]],
    ["email by COB", ["11-06 17:00"]],
    ["call today", ["11-06 17:00"]],
    ["hoàn tiền trong ngày", ["11-06 17:00"]],
    ["ship 2027-01-15", ["01-15 17:00"]],
    ["ship by EOD 2027-01-15", ["01-15 17:00"]],
    ["call 9:30 p. m.", ["11-06 21:30"]],
    ["call 16:30; refund 2027-01-21", ["11-06 16:30", "01-21 17:00"]],
    ["refund; call 16:30", [null, "11-06 16:30"]],
    ["call 16:30; ask for the invoice; refund EOD;", ["11-06 16:30", "11-06 17:00"]],
    ["refund the invoice of 2026-10-02", [null]],
    ["call about the 3 day delay", [null]],
  ])("%j is due %j", (promise, dues) => {
    expect(duesOf(deskWith({ "SR-1": promise }))).toEqual(dues);
  });

  test.each([
    ...[
      "update within 2 hours",
      "call in a couple hours",
      "call 45 min later",
      "refund in 5 days",
      "gọi 30 phút nữa",
    ].map((text) => [text, "span"]),
    ...[
      "refund by Friday",
      "refund by Fri",
      "ship on the 15th",
      "call 8pm on the 19",
      "refund by end of month",
      "email EOD tomorrow",
      "call 16:00; refund next week",
    ].map((text) => [text, "day_in_words"]),
    ...[
      "call 415 p.m.",
      "call at 6 this evening",
      "call half 5",
      "call this afternoon",
      "call first thing",
      "call noonish",
      "refund within 3-5 business days",
      "call 9;30",
    ].map((text) => [text, "unclear_time"]),
    ...["call 3pm (Ohio)", "call 3pm in Ohio", "call Sydney 3pm", "refund EOD PT"].map((text) => [text, "other_zone"]),
    ["refund 2026-11-09 or 2026-11-10", "two_times"],
    ["refund 2026-02-30", "impossible_time"],
  ])("%j is refused as %s", (promise, cause) => {
    expect(new Desk().ticket({ "SR-1": promise }).fault?.cause).toBe(cause);
  });

  test("no time lies silently in the past", () => {
    expect(new Desk({ at: "2026-11-06 19:50" }).ticket({ "SR-1": "call 8:30" }).fault?.cause).toBe("unclear_time");
    const desk = new Desk({ at: "2026-11-06 17:00" });
    expect(desk.ticket({ "SR-1": "call 9am" }).reply).toContain("SR-1 is due 09:00, which is long past");
    expect(desk.ticket({ "SR-1": "call 9am", "SR-2": "call 15:00" }).reply).not.toContain("long past");
  });

  test("a day ends when the desk says, or at 23:59 once that has passed, and keeps its instant", () => {
    const desk = new Desk();
    desk.rules.dayEnds = "18:30";
    desk.ticket({ "SR-1": "refund EOD" });
    desk.at("2026-11-06 18:31").ticket({ "SR-1": "refund 2026-11-06", "SR-2": "refund EOD" });
    desk.at("2026-11-07 09:00").ticket({ "SR-1": "refund EOD", "SR-2": "refund today" });
    expect([duesOf(desk), duesOf(desk, "SR-2")]).toEqual([["11-07 18:30"], ["11-06 23:59"]]);
  });

  test.each([
    ["refund 2027-01-21", "refund 2027-01-11", ["SR-1"]],
    ["call 16:00", "call 16:00; refund EOD", ["SR-1"]],
    ["call 16:00; refund 2027-01-21", "call 16:00; refund 2027-01-22", ["SR-1"]],
    ["call 16:00; refund 2027-01-21", "refund 2027-01-21 17:00; email 4pm", []],
  ])("a claim on %j, when it becomes %j, has %j stale (R3)", (was, now, stale) => {
    const desk = deskWith({ "SR-1": was });
    desk.claim(dung, "SR-1");
    expect([desk.ticket({ "SR-1": now }).event, desk.status()]).toMatchObject([{ stale }, { stale }]);
  });

  test("a day is urgent like a time (R5)", () => {
    expect(deskWith({ "SR-1": "refund by EOD" }).at("2026-11-06 16:31").status().urgent).toEqual(["SR-1"]);
  });
});

describe("as a person types it", () => {
  const typed = (words: string, at = "2026-11-04 14:00") => {
    const desk = new Desk({ at, zone: "America/New_York" });
    const { reply } = desk.say(lan, `@ledger add SR-1 ${words}`);
    return { desk, reply, promise: desk.ledger.cases.get("SR-1")?.promise };
  };

  // It is Wednesday.
  test.each([
    ["call tomorrow 9am", "call 2026-11-05 09:00"],
    ["call tomorrow 9", "call 2026-11-05 09:00"],
    ["call 3pm today", "call 15:00"],
    ["call 3pm PT", "call 18:00"],
    ["call 11pm Pacific time", "call 2026-11-05 02:00"],
    ["refund by Friday", "refund by 2026-11-06"],
    ["refund EUR 15 tomorrow", "refund EUR 15 2026-11-05"],
    ["refund EUR 40 at 16:00", "refund EUR 40 at 16:00"],
    ["call 8 tonight", "call 20:00"],
    ["refund by Friday and call at 4:30", "refund by 2026-11-06; call at 16:30"],
    ["refund 40 by Fri", "refund 40 by 2026-11-06"],
    ["ship on the 15th", "ship on 2026-11-15"],
    ["call Jan 4 9:30am", "call 2027-01-04 09:30"],
    ["refund Jan 21", "refund 2027-01-21"],
    ["email by COB tomorrow", "email by 2026-11-05"],
    ["refund in 3 business days", "refund 2026-11-09"],
    ["call in 20 min", "call 14:20"],
    ["update within 2 hours", "update 16:00"],
    ["call in a couple hours", "call 16:00"],
    ["call 45 min later", "call 14:45"],
    ["call 415 p.m.", "call 16:15"],
    ["call at 6 this evening", "call at 18:00"],
    ["call half 5", "call 17:30"],
    ["call 8pm on the 19", "call 2026-11-19 20:00"],
    ["call at midnight", "call at 2026-11-05 00:00"],
    ["call tonight at 1am", "call 2026-11-05 01:00"],
    ["call 12:30", "call 12:30"],
    ["call 2026-11-03 09:00", "call 2026-11-03 09:00"],
    ["refund by 5 and call at 4:30", "refund by 17:00; call at 16:30"],
    ["call at 4:30, then credit by EOD", "call at 16:30; credit by 2026-11-04"],
    ["call Tom and Ann at 4pm", "call Tom and Ann at 4pm"],
    ["gọi lại 9h sáng mai", "gọi lại 2026-11-05 09:00"],
    ["hoàn tiền trước thứ sáu", "hoàn tiền trước 2026-11-06"],
    ["hoàn tiền trước 5/12", "hoàn tiền trước 2026-12-05"],
    ["gọi lại 2 tiếng nữa", "gọi lại 16:00"],
    ["gọi lại sau 2 tiếng", "gọi lại 16:00"],
    ["gọi lại sau 17h", "gọi lại sau 17h"],
    ["gọi sau 4h chiều", "gọi sau 4h chiều"],
    ["gọi Mai 16h", "gọi Mai 16h"],
    ["gọi ngày kìa 16h", "gọi 2026-11-07 16:00"],
    ["gọi 4h chiều nay", "gọi 4h chiều nay"],
    ["gọi 20h tối nay", "gọi 20h tối nay"],
  ])("%j is stored and echoed as %j", (words, promise) => {
    expect(typed(words)).toMatchObject({ promise, reply: expect.stringContaining(`promise: ${promise} |`) });
  });

  test.each([
    ["call 9am", "2026-11-04 17:00", ["2026-11-04 09:00", "2026-11-05 09:00"]],
    ["call 8:30", "2026-11-04 19:50", ["2026-11-04 08:30", "2026-11-05 08:30"]],
    ["call 3:18", "2026-11-04 04:30", ["2026-11-04 03:18", "2026-11-04 15:18"]],
    ["call tomorrow at 3", undefined, ["2026-11-05 03:00", "2026-11-05 15:00"]],
    ["call next Friday", undefined, ["2026-11-06", "2026-11-13"]],
    ["call Wednesday 4pm", undefined, ["2026-11-04 16:00", "2026-11-11 16:00"]],
    ["call 5/12", undefined, ["2026-12-05", "2027-05-12"]],
    ["call Nov 3", undefined, ["2026-11-03", "2027-11-03"]],
    ["call Friday midnight", undefined, ["2026-11-06 00:00", "2026-11-07 00:00"]],
  ])("%j at %s has two readings, and both are offered", (words, at, readings) => {
    const { promise, reply } = typed(words, at);
    expect([promise, reply?.match(/(?<="call )[^"]+/g)]).toEqual([undefined, readings]);
  });

  test.each([
    ...[
      "call first thing tomorrow",
      "call tomorrow morning",
      "refund next week",
      "call in a few hours",
      "call in 1h30",
    ],
    ...[
      "call a week on Friday",
      "call Friday week",
      "call last Friday",
      "call not before Friday",
      "call yesterday 3pm",
    ],
    ...[
      "call about Monday's outage",
      "call 15, 8pm",
      "call 3-4pm",
      "call 3pm or 4pm",
      "call at 3pm, not 4pm",
      "call Friday the 5th",
    ],
    ...[
      "call 3pm (Ohio)",
      "call Sydney 3pm",
      "call 3pm their time",
      "refund Friday PT time",
      "call tomorrow at 150ish",
    ],
    ...["call 4pm on Christmas Eve", "call Friday after next", "call first Monday of December"],
    ...["ship iPhone 13 Friday", "call Friday 9am and email at 11am"],
    ...["email Cyber Monday voucher", "refund within 2 days of delivery", "gọi 1 tiếng rưỡi nữa", "gọi 15' nữa"],
  ])("%j is refused, and never left with no time", (words) => {
    expect(typed(words)).toMatchObject({
      promise: undefined,
      reply: expect.stringMatching(/^Refused: .* Nothing changed/),
    });
  });

  test("the reply says when a day ends, and when there is no deadline", () => {
    expect(typed("refund by Friday").reply).toContain("SR-1: due 2026-11-06 17:00.");
    expect(typed("call asap").reply).toContain("SR-1: with no due time.");
  });

  test.each([
    ["call 16:00", "1630", "call 16:30"],
    ["call 16:00", "16.30", "call 16:30"],
    ["call 16:00", "to 5", "call 17:00"],
    ["call 16:00; for Mr Haddad", "Friday", "call 2026-11-06; for Mr Haddad"],
    ["refund by EOD", "Friday", "refund by 2026-11-06"],
    ["email; for Mr Haddad", "in 2 hours", "email 16:00; for Mr Haddad"],
    ["call Monday 9am", "10:00", "call 2026-11-09 10:00"],
    ["call tomorrow 1am", "23:30", "call 23:30"],
    ["call 16:00; refund Friday", "call 17:00; refund Friday", "call 17:00; refund 2026-11-06"],
    ["call Monday 9am", "16:00", undefined],
    ["call 16:00", "30 min later", undefined],
    ["call 16:00; refund Friday", "17:00", undefined],
  ])("%j, moved with %j, becomes %j", (was, words, promise) => {
    const { desk, promise: before } = typed(was);
    const { reply } = desk.say(lan, `@ledger move SR-1 ${words}`);
    expect(desk.ledger.cases.get("SR-1")?.promise).toBe(promise ?? before);
    expect(reply?.includes("more than one way")).toBe(!promise);
  });

  test.each(["back an hour", "to Sam", "tomorrow same time", "to 17:00, customer asked"])(
    "move %j is refused, and the promise stays",
    (words) => {
      const { desk } = typed("call 16:00");
      expect([desk.say(lan, `@ledger move SR-1 ${words}`).result, duesOf(desk)]).toEqual(["invalid", ["11-04 16:00"]]);
    },
  );

  test.each([
    ["call 16:00", "call in 2 hours", "11-05 16:00"],
    ["call 16:00", "call 4pm", "11-05 16:00"],
    ["call 16:00", "call today 16:00", "11-05 16:00"],
    ["call 16:00", "16:00", "11-05 16:00"],
    ["refund by EOD", "refund today", "11-05 17:00"],
  ])("yesterday's %j, moved with %j, is due today", (was, words, due) => {
    for (const kept of [false, true]) {
      const { desk } = typed(was);
      if (kept) desk.say(lan, "@ledger done SR-1");
      desk.at("2026-11-05 14:00").say(lan, `@ledger move SR-1 ${words}`);
      expect([duesOf(desk), desk.ledger.cases.get("SR-1")?.due]).toEqual([[due], expect.any(Number)]);
    }
  });

  test("a promise that is copied beside a new one, or in a whole line, stays as it was", () => {
    const { desk } = typed("call 16:00");
    desk.say(lan, "@ledger done SR-1");
    desk
      .at("2026-11-05 14:00")
      .say(lan, "@ledger move SR-1 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha");
    desk.say(lan, "@ledger move SR-1 call 16:00; refund Friday");
    expect([duesOf(desk), desk.ledger.cases.get("SR-1")?.promises[0].kept]).toEqual([
      ["11-04 16:00", "11-06 17:00"],
      true,
    ]);
  });

  test.each([
    ["a person", (desk: Desk) => desk.say(lan, "@ledger move SR-1 refund today")],
    ["a person, in the same words", (desk: Desk) => desk.say(lan, "@ledger move SR-1 call today")],
    ["the drafter", (desk: Desk) => desk.ticket({ "SR-1": "refund today" })],
    ["the drafter, in another channel", (desk: Desk) => desk.ticket({ "SR-1": "email today" })],
  ])("a new promise with a kept one's deadline is owed, when it is from %s", (_, promise) => {
    const { desk } = typed("call today");
    desk.say(lan, "@ledger done SR-1");
    promise(desk);
    expect(desk.at("2026-11-04 16:45").status().urgent).toEqual(["SR-1"]);
  });

  test.each([
    ["call today", "call and refund EUR 40 today", 1],
    ["refund EUR 40 today", "refund EUR 15 today", 1],
    ["call today", "call again today", 1],
    ["call 16:00", "call again with the L2 result 4pm", 1],
    ["call 16:00", "call 16:00; send replacement router", 1],
    ["call 16:00", "ring them back at 4pm (done)", 0],
    ["call 16:00; for Mr Haddad", "call 16:00; for Mr Haddad", 0],
    ["refund EUR 40 today", "refund by EOD", 0],
  ])("once %j is kept, the drafter's %j leaves %i owed", (was, now, owed) => {
    const desk = deskWith({ "SR-1": was });
    desk.ask("done SR-1");
    desk.ticket({ "SR-1": now });
    expect(desk.ledger.cases.get("SR-1")?.promises.filter(({ kept }) => !kept)).toHaveLength(owed);
  });

  test.each([
    ["update today; refund 2026-11-12", ["11-07 17:00", "11-12 17:00"]],
    ["2026-11-12", ["11-06 17:00", "11-12 17:00"]],
  ])("a day after a kept 'update today', move %j gives %j", (words, dues) => {
    const desk = deskWith({ "SR-1": "update today; refund 2026-11-11" });
    desk.ask("done SR-1");
    desk.at("2026-11-07 10:00").ask(`move SR-1 ${words}`);
    expect(duesOf(desk)).toEqual(dues);
  });

  test("the drafter cannot put back a kept promise in place of the one that a person made since (R7)", () => {
    const desk = deskWith({ "SR-1": "call 16:00" }, { safeguards: true });
    desk.ask("done SR-1\n@ledger move SR-1 call tomorrow 16:00");
    desk.ticket({ "SR-1": "call 16:00" });
    expect(duesOf(desk)).toEqual(["11-07 16:00"]);
  });

  test("after done, a promise with no deadline is not given the kept one's", () => {
    const desk = deskWith({ "SR-1": "send replacement; call 16:00" });
    expect(desk.ask("done SR-1")).toContain("SR-1 has another promise, with no due time.");
  });

  test("a finding follows its case to the real id", () => {
    const desk = deskWith({ "NEW-1": "call 16:00" }, { safeguards: true });
    desk.review("NEW-1");
    desk.ask("move NEW-1 SR-4");
    expect(desk.say(lan, "@ledger dismiss SR-4 1").result).toBe("dismissed");
  });

  test.each(["call and refund 16:00", "call 16:00; refund EUR 40"])(
    "the drafter cannot drop the action of %j (R7)",
    (was) => {
      const desk = new Desk({ safeguards: true });
      desk.ticket({ "SR-1": was });
      expect(desk.ticket({ "SR-1": "call 16:00" }).event).toMatchObject({ omitted: ["SR-1"] });
    },
  );

  test("a move that takes a promise away says so", () => {
    const { desk } = typed("call 16:00; refund Friday");
    expect(desk.say(lan, "@ledger move SR-1 call 16:00").reply).toContain('It had "call 16:00; refund 2026-11-06"');
  });
});

describe("a claim is the start of the work", () => {
  const held = (safeguards = true) => {
    const desk = deskWith({ "SR-1": "refund by EOD; call 15:00" }, { safeguards });
    desk.claim(dung, "SR-1");
    return desk;
  };
  const said = (desk: Desk, time: string) => desk.at(`2026-11-06 ${time}`).remind().reply;

  test("the holder is reminded once of each promise, and the room once when it is overdue", () => {
    const desk = held();
    expect(["14:30", "14:31", "15:00", "15:01", "15:02", "16:31", "16:32"].map((time) => said(desk, time))).toEqual([
      undefined,
      'Reminder for Dung: SR-1, "call 15:00", is due 15:00, in 29 min. Once it is kept, write: @ledger done SR-1',
      undefined,
      'OVERDUE: SR-1, "call 15:00", was due 15:00, and Dung has not marked it kept. Write @ledger done SR-1 or @ledger move SR-1 TIME',
      undefined,
      expect.stringContaining('"refund by EOD", is due 17:00'),
      undefined,
    ]);
    expect(statusOf(desk.ledger, desk.now)).toMatchObject({ complete: true, urgent: [], overdue: ["SR-1"] });
    expect(desk.ask("status")).toContain("Held, but overdue: SR-1.");
  });

  test("a case that is closed once all is kept is told of with its times", () => {
    const desk = held();
    for (const _ of [1, 2]) desk.say(dung, "@ledger done SR-1");
    expect(desk.say(dung, "@ledger close SR-1").reply).toMatch(/SR-1, due .*15:00.*, was held by Dung/);
  });

  test("without safeguards a holder is not reminded", () => {
    expect(said(held(false), "15:01")).toBeUndefined();
  });

  test("done keeps the next promise, and the claim stays valid whether or not the drafter repeats it", () => {
    const desk = held();
    expect(desk.say(dung, "@ledger done SR-1")).toMatchObject({
      result: "done",
      reply: 'Dung kept the promise "call 15:00" on SR-1.\nSR-1 has another promise, due 17:00.',
    });
    for (const promise of ["refund by EOD; phone 3pm", "refund by EOD"]) {
      desk.ticket({ "SR-1": promise });
      expect([desk.due("SR-1"), desk.status().complete, said(desk, "15:01")]).toEqual([
        "2026-11-06 17:00",
        true,
        undefined,
      ]);
    }
    expect(desk.at("2026-11-06 17:01").say(dung, "@ledger done SR-1").reply).toMatch(
      /late\. It was due 17:00\.\nNothing more/,
    );
    expect([desk.due("SR-1"), desk.status().complete]).toEqual([null, true]);
    expect(desk.say(dung, "@ledger done SR-1").result).toBe("nothing_owed");
    expect(desk.ask("history SR-1")).toContain('Dung marked "call 15:00" as kept, due 15:00.');
  });

  test("of two promises with one deadline, the one that was kept stays kept", () => {
    const desk = deskWith({ "SR-1": "call 17:00; refund 17:00" });
    desk.say(dung, "@ledger done SR-1");
    desk.ticket({ "SR-1": "refund 17:00; call 17:00" });
    expect(desk.ledger.cases.get("SR-1")?.promises.map(({ kept }) => kept)).toEqual([undefined, true]);
  });

  test.each([
    [baton, "SR-1", "not_human"],
    [dung, "SR-2", "unknown_case"],
  ])("done from %j on %s is refused as %s", (from, id, result) => {
    expect(held().say(from, `@ledger done ${id}`).result).toBe(result);
  });
});
