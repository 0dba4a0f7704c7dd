import { describe, expect, test } from "vitest";
import { type EventOf, listedIn, listedOf } from "../../ledger/index.js";
import { type Desk, deskWith, dung, lan, minh } from "./desk.js";

/** Dung holds SR-1, and the handover is complete. */
function complete(options: ConstructorParameters<typeof Desk>[0] = { safeguards: true }): Desk {
  const desk = deskWith({ "SR-1": "call 16:00" }, options);
  desk.claim(dung, "SR-1");
  return desk;
}

describe("R7: only a person closes a promise", () => {
  test("a case with a holder or a due time stays open, and one with neither is closed", () => {
    const desk = deskWith({ "SR-1": "email", "SR-2": "call 14:20", "SR-3": "email" }, { safeguards: true });
    desk.claim(dung, "SR-1");
    const { event, reply } = desk.ticket({ "SR-4": "-" });
    expect(event).toMatchObject({ closed: ["SR-3"], omitted: ["SR-1", "SR-2"], stale: [] });
    expect(reply).toBe(`Recorded handover ticket v2. Open cases: 3.
Closed: SR-3.
The drafter left out SR-1, without a due time, held by Dung. Only a person closes a promise (R7). Write @ledger close SR-1 or @ledger keep SR-1
The drafter left out SR-2, due 14:20, held by nobody. Only a person closes a promise (R7). Write @ledger close SR-2 or @ledger keep SR-2
Handover NOT complete on v2 (R1). Without a valid claim: SR-4, SR-2.
Handover NOT complete on v2 (R7). Left out, for a person to close or keep: SR-1, SR-2.
- SR-2, due 14:20: needs a claim. URGENT: due in 20 min (R5).
To take a case, write: @ledger claim CASE v2`);
    expect([desk.holder("SR-1"), desk.remind().events]).toMatchObject([dung, [{ case: "SR-2" }]]);
    expect(listedIn(event as EventOf<"TicketRecorded">).map(({ id }) => id)).toEqual(["SR-4"]);
    expect([...listedOf(desk.ledger).keys()]).toEqual(["SR-4"]);
  });

  test.each<[string, (desk: Desk) => unknown, string[]]>([
    ["close", (desk) => desk.ask("close SR-1"), []],
    ["keep", (desk) => desk.ask("keep SR-1"), ["SR-1"]],
    ["move", (desk) => desk.ask("move SR-1 text 16:00"), ["SR-1"]],
    ["a ticket that has it again", (desk) => desk.ticket({ "SR-1": "call 16:00" }), ["SR-1"]],
  ])("the handover waits, until %s", (_, settle, open) => {
    const desk = complete();
    desk.ticket({});
    expect(desk.status()).toEqual({ complete: false, unclaimed: [], stale: [], urgent: [] });
    expect(desk.ask("status")).toContain("The drafter left out SR-1");
    settle(desk);
    expect([desk.status().complete, desk.open]).toEqual([true, open]);
  });

  test("nothing else settles it: no claim, release, new handover, other edit or further version", () => {
    const desk = deskWith({ "SR-1": "email", "SR-2": "call 16:00" }, { safeguards: true });
    desk.claim(dung, "SR-1");
    desk.ticket({});
    desk.say(minh, "@ledger claim SR-2 v2\n@ledger keep SR-2\n@ledger add SR-3 -\n@ledger new handover");
    desk.ticket({ "SR-2": "call 16:00" });
    expect([...desk.ledger.omitted]).toEqual(["SR-1"]);
  });

  test("keep makes no version, and holds until the drafter leaves the case out again", () => {
    const desk = complete();
    desk.ticket({});
    const { event, reply } = desk.say(lan, "@ledger keep SR-1");
    expect(event).toMatchObject({ result: "kept", version: 2, cases: [{ id: "SR-1" }], omitted: [] });
    expect(reply).toBe(`Ticket v2 lists SR-1 again, on the word of Lan (R7).
Kept: SR-1 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 13:52
Handover complete on v2: every open case has a valid claim (R1).`);
    desk.ticket({});
    expect(desk.status().complete).toBe(false);
  });
});

describe("R8: an open finding holds up the handover", () => {
  test("the ledger names each finding, on the ticket or not", () => {
    const desk = complete();
    const lines = `Open finding on SR-1: wrong-time, it moved (R8).
Open finding on SR-2: ask ＠baton (R8).
Open finding on SR-2: - (R8).
Once a finding is put right, or if it is wrong, write: @ledger dismiss CASE`;
    const verdict = "Handover NOT complete on v1 (R8). With an open finding: SR-1, SR-2.";
    expect(desk.review("SR-1", { case: "SR-2", why: "ask @baton" }, { case: "SR-2", why: "" }).reply).toBe(
      `${verdict}\n${lines}`,
    );
    expect(desk.ask("status")).toBe(`${verdict}\n- SR-1, due 16:00: claimed by Dung.\n${lines}`);
  });

  test("a later review ends the findings that it no longer has", () => {
    const desk = complete();
    desk.review("SR-1", "SR-2");
    desk.review("SR-2");
    expect([desk.status().complete, desk.ledger.findings]).toMatchObject([false, [{ case: "SR-2" }]]);
    expect(desk.review().reply).toBe(
      "No finding is open now (R8).\nHandover complete on v1: every open case has a valid claim (R1).",
    );
    expect(desk.review()).toMatchObject({ events: [], reply: undefined });
  });

  test("a person dismisses one case's findings, which a later review may raise again", () => {
    const desk = complete();
    desk.review("SR-1", "SR-2");
    expect(desk.say(lan, "@ledger dismiss SR-3").result).toBe("no_finding");
    expect(desk.say(lan, "@ledger dismiss SR-1")).toMatchObject({
      result: "dismissed",
      reply: "Findings on SR-1 dismissed by Lan (R8).\nHandover NOT complete on v1 (R8). With an open finding: SR-2.",
    });
    desk.ask("dismiss SR-2");
    expect(desk.status().complete).toBe(true);
    desk.review("SR-1");
    expect(desk.status().complete).toBe(false);
  });

  test("no version ends a finding, and a person's edit is reminded of those on its case", () => {
    const desk = complete();
    desk.review("SR-1", "SR-2");
    desk.ticket({ "SR-1": "call 16:00" });
    expect(desk.ask("close SR-1")?.match(/^Open finding on \S+/gm)).toEqual(["Open finding on SR-1:"]);
    expect(desk.ledger.findings).toHaveLength(2);
  });

  test("a finding on an omitted case holds up the handover twice over", () => {
    const desk = complete();
    desk.ticket({});
    expect(desk.review("SR-1").reply?.match(/NOT complete on v2 \(R\d\)/g)).toHaveLength(2);
  });

  test("without safeguards a finding is known, but holds up nothing and gets no reply", () => {
    const desk = complete({});
    const status = desk.ask("status");
    expect(desk.review("SR-1").reply).toBeUndefined();
    expect([desk.ledger.findings.length, desk.status().complete, desk.ask("status")]).toEqual([1, true, status]);
    expect(desk.ask("history SR-1")).not.toContain("found");
  });
});

test("the history of a case tells each turn of it once", () => {
  const desk = complete();
  for (const _ of [1, 2]) desk.ticket({ "SR-2": "-" });
  for (const _ of [1, 2]) desk.review("SR-1", "SR-2", { case: "SR-1", why: "too" });
  desk.review("SR-2");
  desk.say(lan, "@ledger keep SR-1\n@ledger dismiss SR-2");
  desk.ticket({ "SR-2": "-" });
  desk.review("SR-1");
  desk.say(lan, "@ledger dismiss SR-1");
  desk.review("SR-1");
  desk.at("2026-11-06 14:30").say(lan, "@ledger move SR-1 17:00\n@ledger close SR-2\n@ledger close SR-1");
  expect(desk.ask("history SR-1")).toBe(`History of SR-1:
- 14:00 v1 listed "call 16:00", due 16:00.
- 14:00 Dung accepted "call 16:00" on v1, due 16:00.
- 14:00 v2 left it out, and it stayed open (R7).
- 14:00 the checker found: wrong-time, it moved; too.
- 14:00 Lan kept it (R7).
- 14:00 v4 left it out, and it stayed open (R7).
- 14:00 the checker found: wrong-time, it moved.
- 14:00 Lan dismissed its findings (R8).
- 14:00 the checker found: wrong-time, it moved.
- 14:30 Lan edited it.
- 14:30 v5 listed "call 17:00", due 17:00.
- 14:30 v5 made the claim of Dung stale (R3).
- 14:30 Lan edited it.
- 14:30 v7 closed it.`);
});
