import { describe, expect, test } from "vitest";
import { draft, LINE, OPENING, review, SECOND } from "./fixtures.js";

describe("a second look", () => {
  test.each([
    ["wrong-time", "Nora: Vance is 16:40, sorry.", { time: "ours" }],
    ["wrong-channel", "Nora: Vance wants a text.", { wish: "customer" }],
    ["wrong-waiting", "Nora: Vance is over to the courier.", { turn: "yes" }],
  ])("finds a %s that the first answer passed over", async (kind, line, answers) => {
    expect(await review([line], { [line.slice(6)]: answers })).toContain(`[${kind}]`);
    expect(await review([line])).toBe("No findings.");
  });

  test.each([
    "Nora: Vance would be 16:40 if the van is late.",
    "Sam: Is Vance 16:40? I forget.",
    "Nora: The depot have slipped to 18:00 on Vance.",
  ])("takes no time from %j", async (line) => {
    expect(await review([line], { [line.slice(6)]: { time: "ours" } })).toBe("No findings.");
  });

  test("keeps a supplier's time off the promise", async () => {
    const line = "Nora: Van man now 18:00.";
    expect(await review([line], { "Van man": { news: "rescheduled", time: "ours" } })).toContain("wrong-time");
    expect(await review([line], { "Van man": { news: "rescheduled", time: "supplier" } })).toBe("No findings.");
  });

  test("tells taking a case from an offer, and from giving it up", async () => {
    const offer = [OPENING, "Sam: I can do Vance if nobody else will."];
    expect(await draft(offer, { "can do": { news: "mine", take: "maybe" } })).toContain("owner: ?");
    const lines = [OPENING, "Sam: Vance is mine.", "Sam: Putting Vance down."];
    const script = (take: string) => ({ "is mine": { news: "mine" }, Putting: { news: "mine", take } });
    expect(await draft(lines, script("drops"))).toContain("owner: ?");
    expect(await draft(lines, script("no"))).toContain("owner: Sam");
  });
});

describe("news that names no case", () => {
  test("opens the closed case that it speaks of, and leaves the others", async () => {
    const lines = [OPENING, SECOND, "Nora: 5120 is closed.", "Nora: The sofa is lost again, I said we ring at 19:00."];
    const reply = await draft(lines, { "is closed": { news: "closed" }, again: { news: "reopened" } });
    expect(reply).toMatch(/OR-5120 \| promise: call 19:00 .*\nOR-5134 \| promise: email 17:30/);
  });

  test("may turn from the sender's last case to the one that its words fit", async () => {
    const script = { "turned up": { news: "closed", which: "1" } };
    expect(await draft([OPENING, SECOND, "Nora: sofa turned up"], script)).not.toContain(LINE);
  });

  test("is no change when it repeats the way of contact of the sender's own case", async () => {
    const lines = [SECOND, OPENING, "Sam: Idris is mine.", "Lee: Vance is a gentleman.", "Sam: email only, I know"];
    const script = { "is mine": { news: "mine" }, "email only": { news: "channel", which: "2" } };
    expect(await draft(lines, script)).toContain(LINE);
  });
});

test.each([
  ["Nora: OR-7001, phoning him at 16:00.", "promise: call 16:00 | waiting: -"],
  ["Nora: OR-7001 gets an email by 6 tmrw morning.", "promise: email 2027-01-16 06:00 | waiting: -"],
  ["Nora: OR-7001 hẹn 15h15 gọi lại cho cô", "promise: call 15:15 | waiting: -"],
])("%j is read as %j", async (line, fields) => {
  expect(await draft([line])).toContain(fields);
});
