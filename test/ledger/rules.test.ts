import { describe, expect, test } from "vitest";
import { emptyLedger, evolve, LedgerEvent, pastOf } from "../../ledger/index.js";
import { baton, block, caseLine, checker, Desk, deskWith, dung, lan, minh } from "./desk.js";

/** Dung holds SR-1 on v1. */
function held(promise = "call 16:00"): Desk {
  const desk = deskWith({ "SR-1": promise });
  desk.claim(dung, "SR-1");
  return desk;
}

describe("R1", () => {
  test("the handover is complete only when every open case has a valid claim", () => {
    const desk = deskWith({ "SR-1": "call 16:00", "SR-2": "-" });
    desk.claim(dung, "SR-1");
    expect(desk.status()).toEqual({ complete: false, unclaimed: ["SR-2"], stale: [], urgent: [] });
    desk.claim(minh, "SR-2");
    expect(desk.status()).toEqual({ complete: true, unclaimed: [], stale: [], urgent: [] });
  });

  test("it is not complete before the first ticket", () => {
    expect(new Desk().status()).toEqual({ complete: false, unclaimed: [], stale: [], urgent: [] });
  });

  test("a new case reopens a complete handover", () => {
    const desk = held();
    desk.ticket({ "SR-1": "call 16:00", "SR-2": "-" });
    expect(desk.status()).toMatchObject({ complete: false, unclaimed: ["SR-2"] });
  });

  test("an owner is never a claim, and does not reserve the case", () => {
    const desk = new Desk();
    expect(desk.post("[BATON v1]", caseLine("SR-1", "-", "Dung")).reply).not.toContain("Note:");
    expect(desk.status().unclaimed).toEqual(["SR-1"]);
    expect(desk.claim(minh, "SR-1").result).toBe("claimed");
  });

  test("an owner that differs from the claim is noted on the claim, the status and the next ticket", () => {
    const note = "Note: the ticket names Dung for SR-1, but Minh holds it (R1).";
    const desk = new Desk();
    desk.post("[BATON v1]", caseLine("SR-1", "-", "Dung"));
    expect(desk.claim(minh, "SR-1").reply).toContain(note);
    expect(desk.ask("status")).toContain(note);
    expect(desk.post("[BATON v2]", caseLine("SR-1", "-", "Dung")).reply).toContain(note);
    expect(desk.holder("SR-1")).toEqual(minh);
  });

  test.each([
    ["dung", "Dung"],
    ["Dũng", "Dung"],
    ["@Dung", "Dung "],
    ["Duc", "Đức"],
    ["?", "Dung"],
  ])('the owner "%s" does not differ from "%s"', (owner, name) => {
    const desk = new Desk();
    desk.post("[BATON v1]", caseLine("SR-1", "-", owner));
    const { result, reply } = desk.claim({ ...dung, name }, "SR-1");
    expect(result).toBe("claimed");
    expect(reply).not.toContain("Note:");
  });
});

describe("R2", () => {
  test.each([
    [1, "old_version"],
    [2, "old_version"],
    [4, "future_version"],
  ])("a claim on v%i is refused when the ticket is v3, even if the case did not change", (version, result) => {
    const desk = deskWith({ "SR-1": "call" });
    desk.post(block(3, { "SR-1": "call" }));
    expect(desk.claim(dung, "SR-1", version).event).toMatchObject({ result, case: "SR-1", version, by: dung });
    expect(desk.holder("SR-1")).toBeUndefined();
  });
});

describe("R3", () => {
  test.each([
    ["moves earlier", "call 16:00", "call 15:30"],
    ["moves later", "call 16:00", "call 16:01"],
    ["moves to another day", "call 16:00", "call 2026-11-07 16:00"],
    ["is gained", "call", "call 16:00"],
    ["is lost", "call 16:00", "call"],
  ])("a claim goes stale when the due time %s", (_, before, after) => {
    const desk = held(before);
    expect(desk.ticket({ "SR-1": after }).event).toMatchObject({ stale: ["SR-1"] });
    expect(desk.status()).toEqual({ complete: false, unclaimed: ["SR-1"], stale: ["SR-1"], urgent: [] });
    expect(desk.holder("SR-1")).toEqual(dung);
  });

  test("no other change touches a claim", () => {
    const desk = held();
    const { event } = desk.post("[BATON v2]", "SR-1 | promise: email 4pm | waiting: vendor | owner: Minh | source: -");
    expect(event).toMatchObject({ stale: [] });
    expect([desk.status().complete, desk.holder("SR-1")]).toEqual([true, dung]);
  });

  test("a case that nobody holds cannot go stale", () => {
    const desk = deskWith({ "SR-1": "call 16:00" });
    expect(desk.ticket({ "SR-1": "call 17:00" }).event).toMatchObject({ stale: [] });
    expect(desk.status().stale).toEqual([]);
  });

  test("every move is announced, but not a version that leaves the stale time alone", () => {
    const desk = held();
    desk.ticket({ "SR-1": "call 17:00" });
    expect(desk.ticket({ "SR-1": "call 18:00" }).event).toMatchObject({ stale: ["SR-1"] });
    expect(desk.ticket({ "SR-1": "call 18:00" }).event).toMatchObject({ stale: [] });
    expect(desk.status().stale).toEqual(["SR-1"]);
  });

  test("a return to the claimed time makes the claim valid again, unannounced", () => {
    const desk = held();
    desk.ticket({ "SR-1": "call 17:00" });
    expect(desk.ticket({ "SR-1": "call 16:00" }).reply).toBe(
      "Recorded handover ticket v3. Open cases: 1.\nHandover complete on v3: every open case has a valid claim (R1).",
    );
  });

  test("the holder renews by claiming again, and is then held to the new time", () => {
    const desk = held();
    desk.ticket({ "SR-1": "call 17:00" });
    expect(desk.claim(dung, "SR-1").result).toBe("claimed");
    expect(desk.status().complete).toBe(true);
    expect(desk.ticket({ "SR-1": "call 16:00" }).event).toMatchObject({ stale: ["SR-1"] });
  });

  test("a closed case that reappears starts unclaimed", () => {
    const desk = held();
    desk.ticket({});
    desk.ticket({ "SR-1": "call 16:00" });
    expect(desk.status()).toMatchObject({ unclaimed: ["SR-1"], stale: [] });
    expect(desk.claim(minh, "SR-1").result).toBe("claimed");
  });
});

describe("R4", () => {
  test.each(["call 16:00", "call 17:00"])("a case has one holder, stale or not: %s", (promise) => {
    const desk = held();
    desk.ticket({ "SR-1": promise });
    expect([desk.claim(minh, "SR-1").result, desk.claim(lan, "SR-1").result]).toEqual(["conflict", "conflict"]);
    expect(desk.holder("SR-1")).toEqual(dung);
  });

  test.each([dung, lan])("$name, as holder or lead, releases that case alone, and another may take it", (sender) => {
    const desk = held();
    desk.ticket({ "SR-1": "call 17:00", "SR-2": "-" });
    desk.claim(dung, "SR-2");
    expect(desk.say(sender, "@ledger release sr-1").event).toMatchObject({
      result: "released",
      holder: dung,
      by: sender,
    });
    expect(desk.status()).toMatchObject({ unclaimed: ["SR-1"], stale: [] });
    expect(desk.claim(minh, "SR-1").result).toBe("claimed");
  });

  test.each([minh, baton, { ...checker, role: "lead" }, { ...minh, name: "Dung" }])(
    "$name with id $id cannot release it",
    (sender) => {
      const desk = held();
      expect(desk.say(sender, "@ledger release SR-1").result).toBe("not_holder");
      expect(desk.holder("SR-1")).toEqual(dung);
    },
  );

  test.each(["SR-1", "SR-9"])("not even a lead can release %s, which nobody holds", (id) => {
    expect(deskWith({ "SR-1": "-" }).say(lan, `@ledger release ${id}`).result).toBe("not_holder");
  });
});

describe("R5", () => {
  test.each([
    ["15:29", []],
    ["15:30", []],
    ["15:30:01", ["SR-1"]],
    ["16:00", ["SR-1"]],
    ["23:00", ["SR-1"]],
  ])("at %s, of a case due at 16:00 and one with no time, the urgent ones are %j", (time, urgent) => {
    const desk = deskWith({ "SR-1": "call 16:00", "SR-2": "call" });
    expect(desk.at(`2026-11-06 ${time}`).status().urgent).toEqual(urgent);
  });

  test("a valid claim ends the urgency, and a stale one does not", () => {
    const desk = held("call 14:10");
    expect(desk.status().urgent).toEqual([]);
    desk.ticket({ "SR-1": "call 14:20" });
    expect(desk.status().urgent).toEqual(["SR-1"]);
  });
});

describe("R6", () => {
  test.each([baton, checker, { ...checker, name: "Dung" }])("the agent $name cannot claim", (agent) => {
    const desk = deskWith({ "SR-1": "-" });
    expect(desk.claim(agent, "SR-1").result).toBe("not_human");
    expect(desk.holder("SR-1")).toBeUndefined();
  });

  test("identity is the sender's id, not the display name", () => {
    const desk = held();
    expect(desk.claim({ ...minh, name: "Dung" }, "SR-1").result).toBe("conflict");
    expect(desk.claim({ ...dung, name: "Dung (away)" }, "SR-1").result).toBe("claimed");
  });

  test("nobody claims for someone else", () => {
    const desk = deskWith({ "SR-1": "-" });
    expect(desk.say(minh, "@ledger claim SR-1 v1 for Dung").event?.type).toBe("HelpGiven");
    expect(desk.holder("SR-1")).toBeUndefined();
  });
});

test("a claim's refusals are tested in a fixed order", () => {
  const desk = new Desk();
  expect(desk.claim(checker, "SR-9", 9).result).toBe("not_human");
  expect(desk.claim(minh, "SR-9", 9).result).toBe("no_ticket");
  desk.ticket({ "SR-1": "-", "SR-2": "-" });
  desk.claim(dung, "SR-1");
  desk.ticket({ "SR-1": "-" });
  desk.ticket({ "SR-1": "-" });
  expect(desk.claim(minh, "SR-9", 1).result).toBe("unknown_case");
  expect(desk.claim(minh, "SR-2", 1).result).toBe("closed_case");
  expect(desk.claim(minh, "SR-1", 1).result).toBe("old_version");
  expect(desk.claim(minh, "SR-1", 9).result).toBe("future_version");
  expect(desk.claim(minh, "SR-1", 3).result).toBe("conflict");
});

describe("a new handover", () => {
  test("releases every claim and keeps the ticket", () => {
    const desk = held();
    expect(desk.say(minh, "@ledger new handover").event).toMatchObject({ result: "started", released: ["SR-1"] });
    expect(desk.status()).toMatchObject({ complete: false, unclaimed: ["SR-1"] });
    expect(desk.claim(minh, "SR-1", 1).result).toBe("claimed");
  });

  test("is for humans only", () => {
    const desk = held();
    expect(desk.say(baton, "@ledger new handover").result).toBe("not_human");
    expect(desk.holder("SR-1")).toEqual(dung);
  });
});

test("events of every type survive JSON and their schema, and rebuild the ledger", () => {
  const desk = new Desk({ safeguards: true });
  const commands = ["claim SR-1 v1", "claim SR-9 v1", "release SR-1", "release SR-1", "new handover", "status", "?"];
  const events = [
    desk.ticket({ "SR-1": "call 16:00" }),
    desk.ticket({ "SR-1": "call tomorrow" }),
    desk.post(block(1, {})),
    desk.say(dung, block(2, {})),
    ...commands.map((command) => desk.say(dung, `@ledger ${command}`)),
    desk.say(checker, "@ledger new handover\n@ledger history SR-1"),
    desk.ticket({ "SR-2": "call 14:10" }),
    desk.remind(),
    desk.review("SR-1"),
    desk.say(dung, "@ledger done SR-2\n@ledger waive review"),
    { events: pastOf(desk.seatChecker().ledger).slice(-1) },
    desk.say(dung, "@ledger keep SR-1\n@ledger dismiss SR-1\n@ledger add SR-3\n@ledger add SR-3 -\n@ledger history"),
  ].flatMap((answer) => answer.events);

  const read = events.map((event) => LedgerEvent.parse(JSON.parse(JSON.stringify(event))));

  expect(new Set(read.map(({ type }) => type)).size).toBe(LedgerEvent.options.length);
  expect(read).toEqual(events);
  expect(read.reduce(evolve, emptyLedger)).toEqual(desk.ledger);
});
