import { describe, expect, test } from "vitest";
import { CLAIM, draft, LINE, OPENING, play, RIGHT, review, SECOND, sceneOf, scripted, V1 } from "./fixtures.js";

const CONTRADICTIONS = [
  ["wrong-time", "Nora: Half four for Vance.", { told: "yes", time: "ours" }, "16:30"],
  ["wrong-channel", "Nora: Vance wants a text.", { wish: "customer" }, "sms"],
  ["wrong-waiting", "Nora: The courier has to find 5120.", { turn: "yes" }, "courier"],
  ["closed-case", "Nora: The sofa turned up.", { over: "closed", news: "closed" }, "done"],
] as const;

describe("the checker", () => {
  test.each(CONTRADICTIONS)(
    "quotes the message behind a %s, if each answer bears it out",
    async (kind, line, answers, value) => {
      const words = line.slice(6);
      expect(await review([line], { [words]: answers })).toMatch(
        new RegExp(`^- OR-5120 \\[${kind}\\]: .*${value}.*"${words}".*\\(source: msg#2\\)$`),
      );
      for (const left of Object.keys(answers)) {
        const rest = Object.fromEntries(Object.entries(answers).filter(([name]) => name !== left));
        expect(await review([line], { [words]: rest })).toBe("No findings.");
      }
    },
  );

  test.each(CONTRADICTIONS.slice(0, 3))("reports no %s on answers that the model doubts", async (_, line, answers) => {
    const doubting = (question) => ({
      text: scripted({ [line.slice(6)]: answers })(question),
      stop: "end" as const,
      confidence: 0.3,
    });
    expect((await play("checker", sceneOf([OPENING, `@baton: ${V1}`, line]), doubting)).reply).toBe("No findings.");
  });

  test("never shows the model the ticket's value, which a small one would repeat", async () => {
    const ticket = `@baton: ${V1.replace("16:00", "19:45")}`;
    const { asked } = await play("checker", sceneOf([OPENING, ticket, "Nora: Half four for Vance."]));
    expect([asked.length > 0, JSON.stringify(asked).includes("19:45")]).toEqual([true, false]);
  });

  test("finds a deed that no list of actions has, and the revision adds it in the chat's words", async () => {
    const lines = [
      "Nora: OR-5120 waits on the depot. I promised we'd call at 16:00 and unlock his account.",
      `@baton: ${V1}`,
    ];
    const script = { "unlock his": { deed: "yes" } };
    const { reply } = await play("checker", sceneOf(lines), script);
    expect(reply).toMatch(/wrong-time.*unlock his account/);
    expect((await play("checker", sceneOf(lines))).reply).toBe("No findings.");
    expect(await draft([...lines, `@checker: ${reply}`], script)).toContain("call 16:00; unlock his account 16:00");
  });

  test("cannot take a case off the ticket, however sure it is", async () => {
    const lines = [OPENING, `@baton: ${V1}`, "Nora: The sofa turned up.", "@checker: - OR-5120 [closed-case]: done"];
    const sure = (question) =>
      scripted({
        ...RIGHT,
        "turned up": { over: "closed", news: JSON.stringify(question.schema).includes('"mine"') ? "closed" : "chat" },
      })(question);
    expect((await play("checker", sceneOf(lines.slice(0, 3)), sure)).reply).toContain("closed-case");
    expect((await play("drafter", sceneOf(lines), sure)).reply).toContain("OR-5120 |");
  });

  test("catches a ticket that was wrong from the start, and the loose ends", async () => {
    const ticket = `[BATON v1]\n${LINE.replace("16:00", "15:00")}\n${LINE.replace("5120", "5999")}`;
    const idless = "Nora: Mr Haddad has no case yet. I promised him a call at 19:00.";
    const script = { 'At "16:00"': { told: "yes" }, Haddad: { told: "yes" } };
    const { reply } = await play("checker", sceneOf([OPENING, SECOND, idless, `@baton: ${ticket}`]), script);
    expect(String(reply).match(/\w+-\d+ \[[\w-]+\]|source: [^)]+/g)).toEqual([
      ...["OR-5120 [wrong-time]", "source: msg#1", "OR-5999 [invented-case]"],
      ...["OR-5134 [missing-case]", "source: msg#2", "NEW-1 [missing-case]", "source: msg#3"],
    ]);
  });

  test("finds a promise that a listed case lacks", async () => {
    expect(await review(["Nora: Vance gets his refund by Monday."], { Monday: { promise: "ours" } })).toMatch(
      /wrong-time.*refund 2027-01-18/,
    );
  });

  test("forgets a change that is taken back", async () => {
    const lines = ["Nora: Vance wants an email at 18:00.", "Nora: Scratch that."];
    const script = {
      "at 18:00": { told: "yes", time: "ours", wish: "customer" },
      Scratch: { undo: "yes" },
    };
    expect(await review(lines.slice(0, 1), script)).toMatch(/wrong-time.*\n.*wrong-channel/);
    expect(await review(lines, script)).toBe("No findings.");
  });

  test("flags a holder's own plan, which the drafter keeps off the ticket", async () => {
    const lines = [CLAIM, "Sam: I'll just text Vance."];
    const script = { "just text": { news: "channel", wish: "writer" } };
    expect(await review(lines, script)).toContain("the customer expects call, but its holder plans sms");
    expect(await draft([OPENING, ...lines], script)).toContain("promise: call 16:00");
  });

  test("flags a holder when the model says that a rule applies, until a lead allows it", async () => {
    const lines = ["Nora: Vance needs it in Greek.", CLAIM];
    expect(await review(lines, { Greek: { rule: "yes" } })).toMatch(/no-permission.*Only Lee speaks Greek.*msg#2/);
    expect(await review(lines, { Greek: { rule: "no" } })).toBe("No findings.");
    expect(await review([...lines, "Lee: Sam may do it."], { "Sam may": { exception: "granted" } })).toBe(
      "No findings.",
    );
  });

  test("compares a sum with the holder's own limit", async () => {
    expect(await review(["Nora: Vance gets a $80 refund.", CLAIM])).toContain("no-permission");
    expect(await review(["Nora: Vance gets a $30 refund.", CLAIM])).toBe("No findings.");
    expect(await review(["Nora: Vance gets a $80 refund.", CLAIM.replace("Sam", "Lee")])).toBe("No findings.");
  });
});

describe("a revision", () => {
  const lines = [OPENING, SECOND, "Nora: Vance would like 16:40, and I said so be it.", `@baton: ${V1}`];
  const finding = "@checker: - OR-5120 [wrong-time]: it moved (source: msg#3)";
  // The drafter's first reading takes the message for a what-if.
  const script = (told: string) => ({ ...RIGHT, "so be it": { news: "estimate", told, time: "ours" } });

  test("changes the fact that was found wrong, and no other", async () => {
    const before = String(await draft(lines, { ...script("yes"), "so be it": { news: "maybe" } }));
    expect(before).toContain("call 16:00");
    expect(await draft([...lines, finding], script("yes"))).toBe(before.replace("call 16:00", "call 16:40"));
  });

  test("keeps its line when the evidence does not hold", async () => {
    const other = "@checker: - OR-5120 [wrong-channel]: so I think\n- OR-5134 [closed-case]: so I think";
    expect(await draft([...lines, other], script("no"))).toBe(await draft(lines, script("no")));
  });
});
