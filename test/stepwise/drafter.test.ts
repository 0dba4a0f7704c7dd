import { describe, expect, test } from "vitest";
import { receiptOf } from "../../agents/receipt.js";
import { mentionsIn } from "../../agents/room.js";
import type { Scene } from "../../agents/scene.js";
import { withData } from "../agents/scenes.js";
import { baton, Desk, lan } from "../ledger/desk.js";
import { draft, LINE, OPENING, play, type Script, SECOND, sceneOf, V1 } from "./fixtures.js";

describe("the drafter", () => {
  test.each(["#48213", "7741093", "QX7K2M", "INC0042817", "PAY-26-0871"])(
    "finds the id %s, and its end",
    async (id) => {
      const lines = [`Nora: ${id} gets a call at 9 tomorrow morning.`, SECOND, `Sam: ${id.slice(-3)} for me`];
      expect(await draft(lines, { "for me": { news: "mine" } })).toContain(
        `\n${id.replace("#", "")} | promise: call 2027-01-16 09:00 | waiting: - | owner: Sam | source: Nora 13:00\n`,
      );
    },
  );

  test("keeps a moved promise on its day", async () => {
    const lines = ["Nora: OR-7001 gets a call at 9 tomorrow morning.", "Nora: 7001 is at 10 instead."];
    expect(await draft(lines, { instead: { news: "rescheduled" } })).toContain("call 2027-01-16 10:00");
  });

  test.each([
    ["Nora: Vance wants it half an hour earlier.", "15:30"],
    ["Nora: Pushed Vance back an hour.", "17:00"],
    ["Nora: Vance xin lùi 45 phút.", "16:45"],
  ])("counts from the promise in %j", async (line, due) => {
    expect(await draft([OPENING, line], { [line.slice(6)]: { news: "rescheduled" } })).toContain(`call ${due} |`);
  });

  test("gives a case to whoever agrees to a request, if the model reads it so", async () => {
    const lines = [OPENING, "Lee: Sam, could you have Vance?", "Sam: yep"];
    expect(await draft(lines, { yep: { take: "takes" } })).toContain("owner: Sam");
    expect(await draft(lines)).toContain("owner: ?");
  });

  test("keeps the cases that a shortened chat does not settle", async () => {
    const ticket = `[BATON v4]\n${LINE}\n${LINE.replace("5120", "5121")}`;
    const scene = sceneOf(["Nora: 5121 is done."], { ticket, nextVersion: 5, unread: true });
    const script = { done: { news: "closed", over: "closed" } };
    expect((await play("drafter", scene, script)).reply).toBe(`[BATON v5]\n${LINE}`);
    expect((await play("checker", scene, script)).reply).toMatch(/^- OR-5121 \[closed-case\][^\n]*$/);
  });

  test("with no lists, takes a party only from the message", async () => {
    const bare = { parties: undefined, channels: undefined };
    const line = (waiting_on: string) => draft([OPENING], { sofa: { waiting_on } }, bare);
    expect(await line("depot")).toContain("promise: call 16:00 | waiting: depot |");
    expect(await line("the bank")).toContain("waiting: - |");
  });

  test("lists and mentions a promise with no id, before or after other cases", async () => {
    const line = "Nora: A Mr Bell has no number yet, I promised @ledger-2 a call at 18:00.";
    const script = { "Mr Bell": { news: "rescheduled", which: "other" } };
    for (const lines of [[line], [OPENING, line]]) {
      const reply = String(await draft(lines, script));
      expect(reply).toMatch(/^NEW-1 is a promise with no case id: .*Mr Bell.*18:00/);
      expect(reply).toContain("\nNEW-1 | promise: call 18:00; for Mr Bell |");
      expect(mentionsIn(reply)).toEqual([]);
    }
  });

  test("gives a promise the id that comes later", async () => {
    const lines = ["Nora: I promised Mr Bell a call at 18:00.", SECOND, "Nora: Bell is OR-5200."];
    const reply = await draft(lines);
    expect(reply).toContain("OR-5200 | promise: call 18:00 |");
    expect(reply).not.toContain("NEW-1");
  });

  test("keeps a promise with no id apart from the next customer's case", async () => {
    const reply = await draft(["Nora: I promised Mr Bell a call at 18:00.", "Nora: OR-5200 Ms Ott is with the depot."]);
    expect(reply).toMatch(/NEW-1 \| promise: call 18:00; for Mr Bell .*\nOR-5200 \| promise: - /);
  });

  test("two cases that take over one promise with no id each go their own way", async () => {
    const line = "NEW-1 | promise: call 18:00; for Mr Bell; refund 19:00 | waiting: - | owner: ? | source: Nora 13:00";
    const lines = [
      `@baton: [BATON v1]\n${line}`,
      "Nora: Bell is OR-5200 and OR-5201.",
      "Nora: OR-5200 I will refund by 20:00.",
    ];
    const reply = await draft(lines, { "20:00": { promise: "ours" } });
    expect(reply).toMatch(/OR-5200 .*refund 20:00.*\nOR-5201 .*refund 19:00/);
  });

  test("keeps the ticket's promise with no id, though it finds none in the chat", async () => {
    const lines = [OPENING, `@baton: ${V1}\nNEW-1 | promise: call 18:00 | waiting: - | owner: ? | source: Nora 13:00`];
    expect(await draft(lines)).toContain("NEW-1 | promise: call 18:00 |");
    expect((await play("checker", sceneOf(lines))).reply).toBe("No findings.");
  });
});

describe("a person's edit", () => {
  /** The chat once Lee has given the real ledger these commands. */
  function edited(...commands: string[]): Scene {
    const desk = new Desk({ at: "2027-01-15 13:00", zone: "Europe/Dublin" });
    desk.say(baton, V1);
    const said = commands.map((command) => desk.say(lan, `@ledger ${command}`));
    const scene = sceneOf([OPENING, `@baton: ${V1}`]);
    const replies = said.map(({ reply, events }) => ({
      time: "13:00",
      from: "ledger",
      agent: true,
      text: String(reply),
      receipt: receiptOf(events),
    }));
    return withData({ ...scene, messages: [...scene.messages, ...replies], nextVersion: 4 });
  }

  test.each([
    [["move OR-5120 text the son 17:10"], ["OR-5120 | promise: text the son 17:10"]],
    [["add OR-9 email 18:00", "close OR-5120"], ["OR-9 | promise: email 18:00"]],
    [["add NEW call 19:00"], ["OR-5120 | promise: call 16:00", "NEW-1 | promise: call 19:00"]],
  ])("%j outlasts the next draft, and is no fault", async (commands, promises) => {
    const scene = edited(...commands);
    expect(String((await play("drafter", scene)).reply).match(/^\S+ \| promise: [^|]+(?= \|)/gm)).toEqual(promises);
    expect((await play("checker", scene)).reply).toBe("No findings.");
  });
});

describe("after a review", () => {
  const reviewed = (line: string, finding: string, script: Script = {}) =>
    draft([OPENING, line, `@baton: ${V1}`, `@checker: - OR-5120 [${finding}]: see this (source: msg#2)`], script);

  test("the cited message is read again, and the model decides", async () => {
    const line = "Nora: Vance is out until later, so it is now 18:00.";
    expect(await reviewed(line, "wrong-time", { "is out": { told: "yes", time: "ours", news: "estimate" } })).toContain(
      "call 18:00",
    );
    expect(await reviewed(line, "wrong-time", { "is out": { told: "no" } })).toContain("call 16:00");
  });

  test("a finding can put a case back, and cannot drop one", async () => {
    const line = "Nora: Vance is nearly done.";
    expect(await reviewed(line, "missing-case", { nearly: { news: "closed" } })).toContain(LINE);
    expect(await reviewed(line, "no-permission", { nearly: { news: "closed" } })).not.toContain(LINE);
    expect(await reviewed(line, "closed-case")).toContain(LINE);
  });
});
