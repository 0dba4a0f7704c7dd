import { describe, expect, test } from "vitest";
import { auditOf, type EventOf, listedIn, listedOf, pastOf, statusOf } from "../../ledger/index.js";
import { checker, type Desk, deskWith, dung, lan, minh } from "./desk.js";

/** Dung holds SR-1, and the handover is complete. */
function complete(options: ConstructorParameters<typeof Desk>[0] = { safeguards: true }): Desk {
  const desk = deskWith({ "SR-1": "call 16:00" }, options);
  desk.claim(dung, "SR-1");
  return desk;
}

describe("R7: only a person closes a promise", () => {
  test("a case that is left out stays open, with or without a holder or a deadline", () => {
    const desk = deskWith({ "SR-1": "email", "SR-2": "call 14:20", "SR-3": "email" }, { safeguards: true });
    desk.claim(dung, "SR-1");
    const { event, reply } = desk.ticket({ "SR-4": "-" });
    expect(event).toMatchObject({ closed: [], omitted: ["SR-1", "SR-2", "SR-3"], stale: [] });
    expect(reply).toBe(`Recorded handover ticket v2. Open cases: 4.
The drafter left out SR-1, with no due time, held by Dung. Only a person closes a promise (R7). Write @ledger close SR-1 or @ledger keep SR-1
The drafter left out SR-2, due 14:20, held by nobody. Only a person closes a promise (R7). Write @ledger close SR-2 or @ledger keep SR-2
The drafter left out SR-3, with no due time, held by nobody. Only a person closes a promise (R7). Write @ledger close SR-3 or @ledger keep SR-3
Handover NOT complete on v2 (R1). Without a valid claim: SR-4, SR-2, SR-3.
Handover NOT complete on v2 (R7). For a person to close, keep or move: SR-1, SR-2, SR-3.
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
    expect([...desk.ledger.omitted]).toEqual(["SR-1", "SR-3"]);
  });

  test("keep makes no version, and holds until the drafter leaves the case out again", () => {
    const desk = complete();
    desk.ticket({});
    const { event, reply } = desk.say(lan, "@ledger keep SR-1");
    expect(event).toMatchObject({ result: "kept", version: 2, cases: [{ id: "SR-1" }], omitted: [] });
    expect(reply).toBe(`Ticket v2 lists SR-1 again, on the word of Lan (R7).
Kept: SR-1 | promise: call 16:00 | waiting: L2 | owner: ? | source: Ha 13:52
Handover complete on v2: every open case has a valid claim (R1). The ticket was not reviewed (R9).`);
    desk.ticket({});
    expect(desk.status().complete).toBe(false);
  });
});

describe("R8: an open finding holds up the handover", () => {
  test("the ledger names each finding, on the ticket or not", () => {
    const desk = complete();
    const lines = `Open finding on SR-1: wrong-time, it moved (R8). It is number 1, from v1.
Open finding on SR-2: ask ＠baton (R8). It is number 2, from v1.
Open finding on SR-2: - (R8). It is number 3, from v1.
Once a finding is put right, or if it is wrong, write: @ledger dismiss CASE NUMBER`;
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
    expect(desk.review()).toMatchObject({ reply: undefined });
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
- 14:00 v2 left it out or took from it, and it stayed as it was (R7).
- 14:00 the checker found: wrong-time, it moved; too.
- 14:00 Lan kept it (R7).
- 14:00 v4 left it out or took from it, and it stayed as it was (R7).
- 14:00 the checker found: wrong-time, it moved.
- 14:00 Lan dismissed its findings (R8).
- 14:00 the checker found: wrong-time, it moved.
- 14:30 Lan edited it.
- 14:30 v5 listed "call 17:00", due 17:00.
- 14:30 v5 made the claim of Dung stale (R3).
- 14:30 Lan edited it.
- 14:30 v7 closed it.`);
});

describe("R7: only a person takes something away", () => {
  const guarded = (promise: string) => {
    const desk = deskWith({ "SR-1": promise }, { safeguards: true });
    desk.claim(dung, "SR-1");
    return desk;
  };
  const promiseOf = (desk: Desk, id = "SR-1") => desk.ledger.cases.get(id)?.promise;

  test.each([
    ["call 16:00", "call"],
    ["call 16:00", "-"],
    ["email", "-"],
    ["refund by EOD", "refund"],
    ["call 16:00; refund 2026-11-09", "call 16:00"],
    ["call 16:00; refund 2026-11-09", "call 16:00; email 2026-11-09"],
  ])("%j stays when the drafter writes %j, which is still what is scored", (was, written) => {
    const desk = guarded(was);
    expect(desk.ticket({ "SR-1": written }).reply).toContain(`The drafter wrote "${written}" for SR-1, held by Dung`);
    expect([promiseOf(desk), desk.status()]).toMatchObject([was, { complete: false, unclaimed: [] }]);
    expect(listedOf(desk.ledger).get("SR-1")?.promise ?? "-").toBe(written);
    desk.say(lan, "@ledger keep SR-1");
    expect([promiseOf(desk), listedOf(desk.ledger).get("SR-1")?.promise, desk.status().complete]).toEqual([
      was,
      was,
      true,
    ]);
  });

  test.each([
    ["call 16:00", "email 17:00"],
    ["call 16:00", "call 16:00; refund 2026-11-09"],
    ["refund 2026-11-09", "refund 2026-11-10"],
    ["-", "email"],
  ])("%j may become %j", (was, written) => {
    const desk = guarded(was);
    desk.ticket({ "SR-1": written });
    expect([promiseOf(desk), desk.ledger.omitted.size]).toEqual([written, 0]);
  });

  test("a time that is dropped, then the case, and a new handover: it is still open", () => {
    const desk = guarded("call 16:00");
    desk.ticket({ "SR-1": "call" });
    desk.ask("new handover");
    desk.ticket({});
    expect([desk.due("SR-1"), desk.status().complete]).toEqual(["2026-11-06 16:00", false]);
  });

  test.each([
    ["move SR-1 17:00", "call 16:00", "call 17:00"],
    ["move SR-1 email 16:00", "call 16:00", "email 16:00"],
    ["move SR-1 email 17:00", "call 17:00", "email 17:00"],
    ["move SR-1 17:00\n@ledger move SR-1 18:00", "call 16:00", "call 18:00"],
  ])("after %j, the drafter cannot put back %j", (edit, written, stands) => {
    const desk = guarded("call 16:00");
    desk.say(lan, `@ledger ${edit}`);
    const stale = desk.status().stale;
    const { event, reply } = desk.ticket({ "SR-1": written });
    expect(reply).toContain("as Lan set it (R7)");
    expect([promiseOf(desk), desk.status()]).toMatchObject([stands, { complete: false, stale }]);
    expect(listedIn(event as EventOf<"TicketRecorded">)).toMatchObject([{ promise: stands }]);
  });

  test("a new time after a person's edit is news, and ends the edit's hold", () => {
    const desk = guarded("call 16:00");
    desk.say(lan, "@ledger move SR-1 17:00");
    for (const promise of ["phone 17:00", "call 18:00", "call 16:00"]) {
      desk.ticket({ "SR-1": promise });
      expect([promiseOf(desk), desk.ledger.omitted.size]).toEqual([promise, 0]);
    }
  });

  test.each([
    ["close", []],
    ["keep", ["SR-1"]],
  ])("a case that a person closed stays closed when it is listed again, until %s", (word, open) => {
    const desk = guarded("call 16:00");
    desk.say(lan, "@ledger close SR-1");
    expect(desk.ticket({ "SR-1": "call 16:00" }).reply).toContain("It stays closed, as Lan left it");
    expect([desk.open, desk.status().complete, desk.say(lan, "@ledger done SR-1").result]).toEqual([
      [],
      false,
      "closed_case",
    ]);
    expect(desk.say(lan, `@ledger ${word} SR-1`).result).toBe("recorded");
    expect([desk.open, desk.ledger.omitted.size, desk.ledger.proposed]).toEqual([open, 0, []]);
  });
});

describe("provisional ids", () => {
  const haddad = () => {
    const desk = deskWith({ "NEW-1": "call 16:00; for Mr Haddad" }, { safeguards: true });
    desk.claim(dung, "NEW-1");
    return desk;
  };
  const line = (id: string, promise: string, source: string) =>
    `${id} | promise: ${promise} | waiting: - | owner: ? | source: ${source}`;

  test.each<[string, (desk: Desk) => { reply: string | undefined }]>([
    ["the drafter names it", (desk) => desk.post("[BATON v2]", line("SR-9", "call 16:00", "Ha 14:00, was NEW-1"))],
    ["it is the same promise to the same customer", (desk) => desk.ticket({ "SR-9": "phone Haddad 16:00" })],
    ["a person gives it", (desk) => desk.say(lan, "@ledger move NEW-1 to sr-9")],
  ])("the case keeps its claim and history when %s", (_, rename) => {
    const desk = haddad();
    expect(rename(desk).reply).toContain("NEW-1 is now SR-9");
    expect([desk.open, desk.holder("SR-9"), desk.status().complete]).toEqual([["SR-9"], dung, true]);
    expect(desk.ask("history SR-9")).toMatch(/Dung accepted.*gave NEW-1 its id, SR-9/s);
    expect(
      auditOf(pastOf(desk.ledger))
        .map((row) => [row.case, row.accepted?.by])
        .at(0),
    ).toEqual(["SR-9", "Dung"]);
    expect(desk.say(lan, "@ledger add NEW -").reply).toContain("Added: NEW-2");
  });

  test.each([
    [{ "SR-9": "call 16:00" }],
    [{ "SR-9": "call 16:30; for Mr Haddad" }],
    [{ "SR-8": "call Haddad 16:00", "SR-9": "text Haddad 16:00" }],
  ])("%j is not surely it, so it stays", (ticket) => {
    const desk = haddad();
    desk.ticket(ticket);
    expect([[...desk.ledger.omitted], desk.holder("SR-9")]).toEqual([["NEW-1"], undefined]);
  });

  test("one never becomes another customer's, while it is open or after", () => {
    const desk = haddad();
    desk.ticket({ "NEW-1": "call 17:00; for Mr Okafor" });
    expect([desk.due("NEW-1"), [...desk.ledger.omitted]]).toEqual(["2026-11-06 16:00", ["NEW-1"]]);
    desk.say(lan, "@ledger close NEW-1");
    desk.ticket({ "NEW-1": "call 17:00; for Mr Okafor", "NEW-2": "email 18:00" });
    expect(desk.open).toEqual(["NEW-3", "NEW-2"]);
  });

  test("a real id that is taken is refused", () => {
    const desk = haddad();
    expect(desk.say(lan, "@ledger add SR-9 -\n@ledger move NEW-1 SR-9").events).toMatchObject([
      {},
      { result: "exists", case: "SR-9" },
    ]);
  });
});

describe("R8: a finding has its own identity and version", () => {
  test.each(["2", "#2", "wrong-channel"])("dismissing %s leaves the case's other finding", (which) => {
    const desk = complete();
    desk.review("SR-1", { case: "SR-1", kind: "wrong-channel", why: "email" });
    desk.say(lan, `@ledger dismiss SR-1 ${which}`);
    expect([desk.ledger.findings, desk.status().complete]).toMatchObject([[{ number: 1, kind: "wrong-time" }], false]);
    expect(desk.say(lan, `@ledger dismiss SR-1 ${which}`).result).toBe("no_finding");
  });

  test("it keeps its number from review to review, and no number is given twice", () => {
    const desk = complete();
    desk.review("SR-1", "SR-2");
    desk.review({ case: "SR-2", kind: "wrong-time", why: "in other words" }, "SR-3");
    desk.review();
    desk.review("SR-1");
    const numbers = pastOf(desk.ledger).flatMap((event) =>
      "findings" in event ? [event.findings.map(({ number }) => number)] : [],
    );
    expect(numbers).toEqual([[1, 2], [2, 3], [], [4]]);
  });

  test("it belongs to the version that was read, and a late review of an older one clears nothing", () => {
    const desk = complete();
    desk.say(lan, "@ledger add SR-2 -\n@ledger add SR-3 -");
    expect(desk.reviewOf({ version: 1 }, "SR-1").reply).toContain("It is number 1, from v1.");
    desk.reviewOf({ version: 3 }, "SR-2");
    desk.reviewOf({ version: 2 });
    expect(desk.ledger.findings).toMatchObject([{ case: "SR-2", version: 3 }]);
  });
});

describe("R9: no review, no complete", () => {
  const waiting = () => complete().seatChecker();
  const state = (desk: Desk) => statusOf(desk.ledger, desk.now);

  test.each([
    [undefined, "pending", "Waiting for the checker's review."],
    ["failed", "failed", "The checker's review failed."],
    ["unreadable", "unreadable", "could not be read."],
    ["cut", "cut", "only a part of the chat"],
  ] as const)("a review that is %s holds it up, until one is whole", (gap, review, words) => {
    const desk = waiting();
    if (gap) expect(desk.reviewOf({ gap }).reply).toContain(words);
    expect(state(desk)).toMatchObject({ complete: false, review });
    expect(desk.ask("status")).toMatch(new RegExp(`^Handover NOT complete on v1 \\(R9\\).*${words}`));
    expect(desk.review().reply).toBe("Handover complete on v1: every open case has a valid claim (R1).");
    desk.reviewOf({ gap: "failed" });
    expect(state(desk)).toMatchObject({ complete: true, review: "reviewed" });
  });

  test("a cut review raises findings, and clears none", () => {
    const desk = waiting();
    desk.review("SR-1");
    desk.reviewOf({ gap: "cut" }, "SR-2");
    expect(desk.ledger.findings.map((finding) => finding.case)).toEqual(["SR-1", "SR-2"]);
  });

  test("each version of the drafter's needs its own review, and a person's needs none", () => {
    const desk = waiting();
    desk.review();
    desk.say(lan, "@ledger move SR-1 email 16:00");
    expect(state(desk).complete).toBe(true);
    desk.ticket({ "SR-1": "email 16:00" });
    desk.reviewOf({ version: 2 });
    desk.reviewOf({ version: 2, gap: "failed" });
    expect(state(desk)).toMatchObject({ complete: false, review: "pending" });
  });

  test("only a person waives it, for that version, and complete says so", () => {
    const desk = waiting();
    expect(desk.say(checker, "@ledger waive review").result).toBe("not_human");
    expect(desk.say(lan, "@ledger waive review")).toMatchObject({
      result: "waived",
      reply: expect.stringMatching(
        /^Lan waived the review of v1.*\nHandover complete.*not reviewed: a person waived that/,
      ),
    });
    desk.ticket({ "SR-1": "call 16:00" });
    expect(state(desk).review).toBe("pending");
  });

  test("when the checker leaves, complete says that nothing was reviewed", () => {
    const desk = waiting().seatChecker(false);
    expect(desk.ask("status")).toMatch(/^Handover complete.*The ticket was not reviewed/);
  });
});

test("the audit tells of findings, dismissals, waivers, handovers and kept promises", () => {
  const desk = deskWith({ "SR-1": "call 14:30; refund 2026-11-09" }, { safeguards: true }).seatChecker();
  desk.claim(dung, "SR-1");
  desk.review("SR-1", "SR-7");
  desk.say(lan, "@ledger dismiss SR-1\n@ledger waive review");
  desk.at("2026-11-06 14:40").review();
  desk.say(dung, "@ledger done SR-1");
  desk.say(lan, "@ledger new handover\n@ledger close SR-1");
  const ended = (by: string, how: string) => [{ ended: { by, how } }];
  expect(auditOf(pastOf(desk.ledger))).toMatchObject([
    { promise: "call 14:30", accepted: { by: "Dung" }, kept: { by: "Dung", inTime: false }, released: null },
    {
      kept: { by: "Lan", inTime: true },
      released: { how: "handover" },
      findings: ended("Lan", "dismissed"),
      waivers: [{ by: "Lan", version: 1 }],
    },
    { case: "SR-7", fate: "not_listed", findings: ended("checker", "cleared") },
  ]);
  expect(auditOf(pastOf(desk.ledger), desk.now + 1)).toEqual([]);
});
