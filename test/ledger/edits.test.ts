import { describe, expect, test } from "vitest";
import { receiptIn } from "../../agents/switch/attached.js";
import { isProvisional, LANGUAGE_CODES, MAX_CASES, releaseAbsent } from "../../ledger/index.js";
import { baton, caseLine, Desk, deskWith, dung, lan, minh } from "./desk.js";

/** v2 has closed SR-9, and Dung holds SR-1. */
function midway(options?: ConstructorParameters<typeof Desk>[0]): Desk {
  const desk = deskWith({ "SR-9": "-" }, options);
  desk.post("[BATON v2]", caseLine("SR-1", "call 16:00", "Dung"), caseLine("SR-2", "email"));
  desk.claim(dung, "SR-1");
  return desk.at("2026-11-06 14:05");
}

describe("add", () => {
  test("makes a version in the sender's name, whose new case can be claimed", () => {
    const desk = midway();
    const { event, reply } = desk.say(lan, "@ledger add SR-3 Call 14:20");
    expect(event).toMatchObject({ result: "recorded", version: 3, by: lan, edit: { name: "add", case: "SR-3" } });
    expect(reply).toBe(`Recorded handover ticket v3, edited by Lan. Open cases: 3.
Added: SR-3 | promise: Call 14:20 | waiting: - | owner: ? | source: Lan 14:05
Handover NOT complete on v3 (R1). Without a valid claim: SR-2, SR-3.
- SR-3, due 14:20: needs a claim. URGENT: due in 15 min (R5).
To take a case, write: @ledger claim CASE v3`);
    expect([desk.holder("SR-1"), desk.claim(minh, "SR-3").result]).toEqual([dung, "claimed"]);
    expect(desk.say(lan, "@ledger add SR-4 call 14:10").reply).not.toContain("SR-3");
    expect(desk.say(lan, "@ledger add SR-5 -").reply).not.toContain("URGENT");
  });

  test("needs no ticket before it, and brings back a closed case", () => {
    expect(new Desk().say(lan, "@ledger add SR-1 -").event).toMatchObject({ version: 1, cases: [{ promise: null }] });
    expect(midway().say(lan, "@ledger add SR-9 call 17:00").result).toBe("recorded");
  });

  test("gives NEW the next provisional id that was never used", () => {
    const desk = deskWith({ "NEW-1": "-", "NEW-2": "-" });
    desk.say(lan, "@ledger close NEW-1\n@ledger add NEW update 2026-11-07 09:00");
    expect([desk.open, desk.due("NEW-3")]).toEqual([["NEW-2", "NEW-3"], "2026-11-07 09:00"]);
    expect(desk.say(lan, "@ledger close NEW").event).toMatchObject({ result: "unknown_case", case: "NEW" });
  });

  test("takes a whole case line, and keeps any other text within the promise", () => {
    const desk = new Desk();
    const { reply } = desk.say(
      lan,
      `@ledger add ${caseLine("SR-1", "call 16:00", "Minh")}\n@ledger add SR-2 ask @baton | owner: Lan`,
    );
    expect([...desk.ledger.cases.values()]).toMatchObject([
      { promise: "call 16:00", waiting: "L2", owner: "Minh", source: "Lan 14:00" },
      { promise: "ask @baton / owner: Lan", owner: null },
    ]);
    expect(reply).not.toContain("@baton");
  });

  test("stops at the most cases that a ticket holds", () => {
    const desk = deskWith(Object.fromEntries(Array.from({ length: MAX_CASES - 1 }, (_, at) => [`C-${at}`, "-"])));
    expect(desk.say(lan, "@ledger add SR-1 -").result).toBe("recorded");
    expect(desk.say(lan, "@ledger add SR-2 -")).toMatchObject({
      result: "invalid",
      reply: expect.stringContaining("over 5000 cases"),
    });
  });
});

describe("move", () => {
  test("makes the claim stale (R3), and leaves the rest of the case", () => {
    const desk = midway();
    expect(
      desk.say(lan, "@ledger move SR-1 text 17:00").reply,
    ).toBe(`Recorded handover ticket v3, edited by Lan. Open cases: 2.
Moved: SR-1 | promise: text 17:00 | waiting: L2 | owner: Dung | source: Lan 14:05
SR-1 is now due 17:00, but Dung accepted it as due 16:00: that claim is stale until renewed (R3).
Handover NOT complete on v3 (R1). Without a valid claim: SR-1, SR-2.
To take a case, write: @ledger claim CASE v3`);
    expect(desk.say(lan, "@ledger move SR-1 text 16:00").event).toMatchObject({ stale: [] });
    expect(desk.status().stale).toEqual([]);
  });

  test.each([
    ["call 16:00 re invoice", "17:00", "call 17:00 re invoice"],
    ["call 2026-11-07 09:00", "To 10am", "call 2026-11-07 10:00"],
    ["call 16:00", "to 2026-11-07 09:00", "call 2026-11-07 09:00"],
    ["gọi 16h00", "sang 17h30", "gọi 17:30"],
    ["email", "17:00", "email 17:00"],
    ["-", "17:00", "17:00"],
    ["call 16:00", "to email 17:00", "email 17:00"],
    ["call 16:00", "reply to them", "reply to them"],
    ["call 16:00", "-", null],
  ])("%j, moved with %j, becomes %j", (was, words, promise) => {
    const desk = deskWith({ "SR-1": was });
    desk.say(lan, `@ledger move SR-1 ${words}`);
    expect(desk.ledger.cases.get("SR-1")?.promise).toBe(promise);
  });
});

test("close names the holder, and ends the claim", () => {
  const desk = midway();
  expect(desk.say(lan, "@ledger close SR-1").reply).toBe(`Recorded handover ticket v3, edited by Lan. Open cases: 1.
Closed: SR-1.
SR-1, due 16:00, was held by Dung, who no longer holds it.
Handover NOT complete on v3 (R1). Without a valid claim: SR-2.
To take a case, write: @ledger claim CASE v3`);
  expect([desk.holder("SR-1"), desk.claim(dung, "SR-1").result]).toEqual([undefined, "closed_case"]);
});

test.each([
  ...["add SR-3 -", "move SR-1 -", "close SR-1", "keep SR-1", "dismiss SR-1"].map(
    (words) => [words, baton, "not_human", "(R6)"] as const,
  ),
  ["move SR-7 call 17:00", lan, "unknown_case", "SR-7 is not on ticket v2"],
  ["close SR-7", lan, "unknown_case", "SR-7 is not on ticket v2"],
  ["move SR-9 call 17:00", lan, "closed_case", "SR-9 is closed"],
  ["close SR-9", lan, "closed_case", "SR-9 is closed"],
  ["add SR-1 call 17:00", lan, "exists", "due 16:00. To change it, write: @ledger move SR-1"],
  ["add SR-3", lan, "invalid", "the promise is missing"],
  ["move SR-1", lan, "invalid", "the promise is missing"],
  ["add SR-3 call tomorrow morning", lan, "invalid", "or 2026-11-07 09:00. Nothing changed."],
  ["move SR-1 call 25:00", lan, "invalid", '"25:00" is an impossible time'],
  [`add SR-3 ${"x".repeat(301)}`, lan, "invalid", "over 300 characters"],
  ["keep SR-1", lan, "not_omitted", "v2 already lists SR-1"],
  ["dismiss SR-1", lan, "no_finding", "no finding on SR-1"],
] as const)("%s is refused, and changes nothing", (words, from, result, said) => {
  const desk = midway();
  const before = desk.ledger;
  expect(desk.say(from, `@ledger ${words}`)).toMatchObject({ result, reply: expect.stringContaining(said) });
  expect(desk.ledger).toBe(before);
});

test("only NEW and a number is a provisional id", () => {
  expect(["NEW-1", "NEW-12", "RENEW-1", "NEW-1A", "NEW-A"].filter(isProvisional)).toEqual(["NEW-1", "NEW-12"]);
});

test("a promise may have 300 characters", () => {
  expect(new Desk().say(lan, `@ledger add SR-3 ${"x".repeat(300)}`).result).toBe("recorded");
});

test("a version of the drafter's that undoes a person's edit says so, once", () => {
  const desk = midway();
  desk.say(lan, "@ledger add SR-3 -\n@ledger move SR-1 17:00\n@ledger close SR-2\n@ledger add SR-4 call 18:00");
  const undoing = { "SR-1": "call 16:00", "SR-2": "email", "SR-4": "ring 18:00" };
  expect(desk.ticket(undoing).reply?.match(/^Note: v7 changes .*/gm)).toEqual(
    ["SR-3", "SR-1", "SR-2"].map((id) => `Note: v7 changes ${id} after Lan edited it. Check that it is right.`),
  );
  expect(desk.ticket({ "SR-4": "ring 18:00" }).reply).not.toContain("Note");
});

describe.each(LANGUAGE_CODES)("an agent that gets only the text, in %s,", (language) => {
  test("can follow every edit in a reply", () => {
    const desk = midway({ language, safeguards: true });
    desk.ticket({ "SR-2": "email" });
    expect(receiptIn(String(desk.say(lan, "@ledger status\n@ledger keep SR-1").reply))).toEqual({
      ticket: { version: 3 },
      edited: ["SR-1"],
    });
    desk.ticket({ "SR-2": "email" });
    const reply = String(
      desk.say(lan, "@ledger keep SR-1\n@ledger add SR-3 call 17:00\n@ledger move SR-3 18:00\n@ledger close SR-2")
        .reply,
    );
    expect(receiptIn(reply)).toEqual({ ticket: { version: 7 }, edited: ["SR-1", "SR-3", "SR-3", "SR-2"] });
  });

  test("takes nothing else for an edit", () => {
    const desk = midway({ language });
    const drafted = String(desk.ticket({ "SR-1": "-" }).reply);
    expect(receiptIn(drafted)?.edited).toBeUndefined();
    expect(
      [drafted, desk.ask("add SR-3 -"), desk.ask("status")]
        .map(String)
        .map((reply) => receiptIn(reply)?.draft === "recorded"),
    ).toEqual([true, false, false]);
    expect(receiptIn(String(desk.say(lan, "@ledger close SR-9").reply))).toBeUndefined();
  });
});

test("the case of a holder who has left the desk needs a claim, and the room is warned", () => {
  const desk = midway();
  desk.claim(minh, "SR-2");
  const { ledger, events, reply } = releaseAbsent(desk.ledger, [minh.id, lan.id], desk);
  expect(events).toMatchObject([{ result: "released", holder: dung }]);
  expect(reply).toBe("Warning: Dung is no longer on this desk, so SR-1, due 16:00, needs a claim (R1).");
  expect(releaseAbsent(ledger, [minh.id], desk)).toMatchObject({ events: [], reply: undefined });
  desk.ledger = ledger;
  expect(desk.status().unclaimed).toEqual(["SR-1"]);
  expect(desk.ask("history SR-1")).toContain("- 14:05 Dung was no longer on the desk, which released it.");
});
