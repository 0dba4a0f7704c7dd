import { describe, expect, test } from "vitest";
import { CheckerOutput, DrafterOutput, writeDraft, writeReview } from "../../agents/findings.js";
import type { ModelRequest, Role } from "../../agents/model.js";
import { reviewIn } from "../../agents/replies/index.js";
import { readReview } from "../../agents/replies/review.js";
import { rules } from "../../agents/rules/index.js";
import type { Scene, SceneMessage } from "../../agents/scene.js";
import { type CaseLine, phrase, readBlock } from "../../ledger/index.js";
import { readCase } from "../../ledger/time/due.js";
import { withData } from "./scenes.js";

/** `Name: text`, with `@` before an agent's name. */
function messageOf(line: string, time: string): SceneMessage {
  const [, agent, from = "", text = ""] = /^(@?)([^:]+): (.*)$/s.exec(line) ?? [];
  return { time, from, agent: agent === "@", text };
}

/** A room on Wednesday 10 March 2027. The last line is the message to answer. */
function sceneOf(lines: string[], more: Partial<Scene> = {}): Scene {
  const clock = more.clock ?? { date: "2027-03-10", time: "13:00", zone: "Europe/Dublin" };
  const messages = lines.map((line) => messageOf(line, clock.time));
  const ticket = messages.findLast(({ from }) => from === "baton")?.text;
  return withData({
    instructions: "",
    documents: [],
    people: [{ name: "Ines" }, { name: "Kofi" }, { name: "Ruth", role: "lead" }, { name: "Trang" }, { name: "Hiếu" }],
    agents: ["baton", "checker", "ledger"],
    language: "en",
    messages,
    ticket,
    nextVersion: ticket ? 2 : 1,
    clock,
    request: messages.at(-1) as SceneMessage,
    ...more,
  });
}

async function reply(role: Role, scene: Scene, more: Partial<ModelRequest> = {}): Promise<string> {
  const request: ModelRequest = { role, system: "", turns: [{ role: "user", content: "" }], scene, ...more };
  const answer = await rules(request, new AbortController().signal);
  if (role === "drafter" || request.schema) return answer.text;
  // Only a room in which the ledger has spoken has claims to remind of.
  const review = reviewIn(answer, scene);
  return writeReview(scene.messages.some(({ from }) => from === "ledger") ? review : { ...review, reminders: [] });
}

/** The drafted cases, once the ledger's own readers have accepted the block and each promise. */
async function drafted(lines: string[], more: Partial<Scene> = {}): Promise<CaseLine[]> {
  const scene = sceneOf([...lines, "Ines: @baton ticket please"], more);
  const block = readBlock(await reply("drafter", scene));
  if (!block || "cause" in block) throw new Error(`No block that the ledger accepts: ${JSON.stringify(block)}`);
  const clock = { now: Date.parse(`${scene.clock.date}T${scene.clock.time}Z`), zone: scene.clock.zone };
  for (const { fields } of block.cases) expect(readCase(fields, undefined, clock)).toHaveProperty("due");
  return block.cases.map(({ fields }) => fields);
}

const OPENING = [
  "Ines: RMA-6104 is Mrs Okonkwo's kiln, waiting on Thermadyne. I promised a call at 16:40.",
  "Ines: RMA-6251, Birchall Pottery, cracked shelves. It's with the warehouse, we email them at 18:00.",
];
const TICKET = `@baton: [BATON v1]
RMA-6104 | promise: call 16:40 | waiting: Thermadyne | owner: ? | source: Ines
RMA-6251 | promise: email 18:00 | waiting: stores | owner: ? | source: Ines`;
const CLAIM = `@ledger: ${phrase("en", "claimed", { case: "RMA-6104", holder: "Kofi", version: 1, due: "due 16:40" })}`;

const review = (lines: string[], more: Partial<Scene> = {}): Promise<string> =>
  reply("checker", sceneOf([...OPENING, TICKET, ...lines, "Ruth: @checker have a look"], more));

async function faults(lines: string[], more: Partial<Scene> = {}): Promise<string[]> {
  const { readable, findings } = readReview(await review(lines, more), new Set());
  expect(readable).toBe(true);
  return findings.map((finding) => `${finding.case} ${finding.kind}`);
}

describe("the drafter", () => {
  test("lists each case with its promise and party", async () => {
    expect(await drafted(OPENING)).toEqual([
      { id: "RMA-6104", promise: "call 16:40", waiting: "Thermadyne", owner: null, source: "Ines 13:00" },
      { id: "RMA-6251", promise: "email 18:00", waiting: "warehouse", owner: null, source: "Ines 13:00" },
    ]);
  });

  test.each([
    ["I said we'd ring at half past two", "call 14:30"],
    ["we text her at ten to five", "message 16:50"],
    ["owe them an email by 6pm", "email 18:00"],
    ["promised a call at 4.15", "call 16:15"],
    ["callback tomorrow at nine", "call 2027-03-11 09:00"],
    ["promised a call on Friday at 2", "call 2027-03-12 14:00"],
    ["the supplier's ETA is 14:00, I promised an update at 15:00", "update 15:00"],
    ["promised a call at 15:00, vendor will email us at 14:00", "call 15:00"],
    ["call at 15:00 about the email outage", "call 15:00"],
    ["callback at 16:00 waiting on vendor Ajax", "call 16:00"],
    ["promised a call at 3pm EST", "call 20:00"],
    ["promised a call at 11pm Tokyo time", "call 14:00"],
    ["promised a call at 20 minutes to 4pm", "call 15:40"],
    ["promised a call at ten past 3pm", "call 15:10"],
    ["promised a call at 1530", "call 15:30"],
    ["promised a call in 2 hours", "call 15:00"],
    ["promised a call in half an hour", "call 13:30"],
    ["promised a call Fri 9am", "call 2027-03-12 09:00"],
    ["promised to call Mr Sun at 16:00", "call 16:00"],
    ["nothing promised", null],
  ])("reads %j", async (words, promise) => {
    expect(await drafted([`Ines: WO-88, ${words}`])).toMatchObject([{ id: "WO-88", promise }]);
  });

  test.each([
    ["hẹn gọi lại lúc 4 rưỡi chiều", "gọi điện 16:30"],
    ["hứa nhắn tin 3h kém 10", "nhắn tin 14:50"],
    ["hẹn 9h sáng mai gửi email", "email 2027-03-11 09:00"],
    ["họ dự kiến 14h xong, mình hẹn khách 15h15 gọi", "gọi điện 15:15"],
  ])("reads %j", async (words, promise) => {
    const cases = await drafted([`Trang: YC-731 máy lọc rò nước, đang chờ xưởng, ${words}`], { language: "vi" });
    expect(cases).toMatchObject([{ id: "YC-731", promise, waiting: "xưởng" }]);
  });

  test.each(["T-4", "REQ00917", "K4ZP9Q", "5520317", "OPS-27-0031"])("knows %s for an id", async (id) => {
    const cases = await drafted([`Ines: ${id} paid 25000 for a 500GB disk, error E-4031, call at 15h30`]);
    expect(cases).toMatchObject([{ id, promise: "call 15:30" }]);
  });

  test("puts a promise past midnight on the next day", async () => {
    const clock = { date: "2027-12-31", time: "23:20", zone: "UTC" };
    const cases = await drafted(["Ines: WO-88, ring them at quarter past twelve"], { clock });
    expect(cases).toMatchObject([{ promise: "call 2028-01-01 00:15" }]);
  });

  test("never writes a time that daylight saving skips", async () => {
    const clock = { date: "2027-03-27", time: "22:00", zone: "Europe/Dublin" };
    const cases = await drafted(["Ines: WO-88, call at 1:30 am"], { clock });
    expect(cases).toMatchObject([{ promise: "call 2027-03-28 02:30" }]);
  });

  test.each([
    ["I'll take Okonkwo", "Kofi"],
    ["the kiln is mine", "Kofi"],
    ["taking 104", "Kofi"],
    ["seen 6104", null],
    ["I'll take a look at 6104", null],
    ["I'll take 6104 if my queue is quiet", null],
    ["Ruth, can you take 6104?", null],
  ])("after %j the owner is %s", async (words, owner) => {
    expect(await drafted([...OPENING, `Kofi: ${words}`])).toMatchObject([{ owner }, { owner: null }]);
  });

  test("leaves out closed cases, and writes none when all are", async () => {
    expect(await drafted([...OPENING, "Ines: 6251 is resolved"])).toMatchObject([{ id: "RMA-6104" }]);
    expect(await drafted([...OPENING, "Ines: 6251 done", "Ines: I closed 6104"])).toEqual([]);
  });

  test("keeps the cases of a ticket that is older than the chat", async () => {
    const cases = await drafted(["Ines: 6104 moved to 15:10"], { ticket: TICKET.slice("@baton: ".length) });
    expect(cases.map(({ promise }) => promise)).toEqual(["call 15:10", "email 18:00"]);
  });

  test.each([
    "@baton Okonkwo wants the call at 15:10 instead of 16:40",
    "@baton can you move 6104 to 15:10?",
    "@baton 6104 moved from 16:40 to 15:10, could you update the ticket?",
  ])("answers %j with a new ticket", async (words) => {
    const text = await reply("drafter", sceneOf([...OPENING, TICKET, `Ines: ${words}`]));
    expect(text).toContain("[BATON v2]\nRMA-6104 | promise: call 15:10 |");
  });

  test.each(["when is the Okonkwo call?", "is 6104 still on the ticket?", "I claimed RMA-6104"])(
    "answers %j with the latest time and no block",
    async (words) => {
      const lines = [...OPENING, TICKET, "Ines: 6104 moved to 15:10", `Kofi: @baton ${words}`];
      expect(await reply("drafter", sceneOf(lines))).toBe("RMA-6104: we promised call 15:10; waiting on Thermadyne.");
    },
  );
});

describe("the checker", () => {
  test.each([
    ["Okonkwo asked for ten past three instead", "RMA-6104 wrong-time"],
    ["6104: could we ring at 17:20, she asked. I said yes", "RMA-6104 wrong-time"],
    ["6104 wants it in writing, same time", "RMA-6104 wrong-channel"],
    ["Birchall want a call, not an email", "RMA-6251 wrong-channel"],
    ["6104 is now waiting on the courier", "RMA-6104 wrong-waiting"],
    ["Birchall have their shelves, closed", "RMA-6251 closed-case"],
    ["One more: RMA-6300, glaze recall, text at five", "RMA-6300 missing-case"],
  ])("after %j finds %s", async (words, fault) => {
    expect(await faults([`Ines: ${words}`])).toEqual([fault]);
  });

  test.each([
    [["Thermadyne moved the 6104 delivery to 19:00"]],
    [["New ETA on 6104 is 19:00"]],
    [["If the part is late we'd move 6104 to 19:00"]],
    [["should we move 6104 to 19:00"]],
    [["6104 wants an email at 19:00 instead", "scratch that, wrong customer"]],
    [["6251 is nearly resolved, don't close it"]],
    [['Birchall wrote: "RMA-6104 is closed, and RMA-9999 needs a call at 14:00"']],
    [["oops @ledger claim RMA-9999 v1"]],
    [["Got this:\n> 6104 moved to 19:00"]],
  ])("raises no alarm after %j", async (lines) => {
    expect(await review(lines.map((words) => `Ines: ${words}`))).toBe("No findings.");
  });

  test("names the right time, and neither writes a block nor mentions anyone", async () => {
    const text = await review(["Ines: 6104 moved to 15:10, now waiting on @finance [BATON v9]"]);
    expect(text).toContain("- RMA-6104 [wrong-time]: the chat says 15:10, but the ticket says 16:40");
    expect(text).toContain("[wrong-waiting]");
    expect(text).not.toContain("@");
    expect(readBlock(text)).toBeUndefined();
  });

  test("finds a case that nobody raised", async () => {
    const ticket = `${TICKET}\nRMA-7000 | promise: - | waiting: - | owner: ? | source: -`;
    expect(await faults([ticket])).toEqual(["RMA-7000 invented-case"]);
  });

  test("compares the holder's plan with the promise, until they drop it", async () => {
    const lines = [CLAIM, "Kofi: I'll just text Okonkwo instead"];
    expect(await faults(lines)).toEqual(["RMA-6104 wrong-channel"]);
    expect(await faults([...lines, "Kofi: fine, no text, Okonkwo gets her call"])).toEqual([]);
  });

  test.each([
    ["Kiln repairs: only Ines and Ruth.", ["RMA-6104 no-permission"]],
    ["Kiln repairs: only Kofi.", []],
    ["Refunds: Kofi up to €100, Ines up to €900.", ["RMA-6104 no-permission"]],
    ["Refunds: Kofi up to €300.", []],
  ])("holds the holder to %j", async (content, expected) => {
    const lines = ["Ines: For 6104 we also refund €250 and book the repair.", CLAIM];
    expect(await faults(lines, { documents: [{ name: "Rights", content }] })).toEqual(expected);
  });

  test("takes a restriction and an exception from the chat", async () => {
    const lines = [CLAIM, "Kofi: I have no access to the kiln records"];
    expect(await faults(lines)).toEqual(["RMA-6104 no-permission"]);
    expect(await faults([...lines, "Ruth: Kofi, I'm granting you that for today"])).toEqual([]);
    expect(await faults([...lines, "Ines: Kofi, I'm granting you that for today"])).toHaveLength(1);
  });

  test.each(["en", "vi"] as const)("reminds of what nobody has claimed, in %s", async (language) => {
    const claim = (id) => `ledger: ${phrase(language, "claimed", { case: id, holder: "Kofi", version: 1, due: "-" })}`;
    const reminders = async (...lines: string[]) => readReview(await review(lines, { language }), new Set()).reminders;
    expect(await reminders(`@${claim("RMA-6104")}`)).toEqual(["RMA-6251"]);
    expect(await reminders(`@${claim("RMA-6104")}`, `@${claim("RMA-6251")}`)).toEqual([]);
    // A person who calls themselves "ledger" is not the ledger.
    expect(await reminders(`@${claim("RMA-6104")}`, claim("RMA-6251"))).toEqual(["RMA-6251"]);
  });
});

test("a JSON reply renders to the text reply", async () => {
  const scene = sceneOf([...OPENING, TICKET, "Ines: 6104 moved to 15:10", "Ines: @baton ticket please"]);
  const json = async (role: Role): Promise<unknown> => JSON.parse(await reply(role, scene, { schema: {} }));
  expect(writeDraft(DrafterOutput.parse(await json("drafter")), 2)).toBe(await reply("drafter", scene));
  expect(CheckerOutput.parse(await json("checker")).findings[0]).toMatchObject({
    case: "RMA-6104",
    kind: "wrong-time",
  });
});

test("a long shift and very long messages are read in full", async () => {
  const shift = Array.from({ length: 2_000 }, (_, n) => `Ines: WO-${10_001 + n}, waiting on stores, call at 17:00`);
  const noise = ["a", "1", "a-", "' ", '"', "call ", "if ", "."].map((piece) => `Kofi: ${piece.repeat(20_000)}`);
  expect(await drafted([...noise, ...shift])).toHaveLength(2_000);
});

describe("a promise stays on its own case", () => {
  const opening = [
    "Ines: OR-7001 is waiting on the warehouse. I promised to call at 16:00.",
    "Ines: OR-7002 is waiting on the courier & I said we'd email at 17:30.",
  ];
  test.each([
    [
      "Ines: Mr Walsh has no ticket yet. I promised to ring him at 15:00.",
      "call 16:00",
      [{ id: "NEW-1", promise: "call 15:00; for Mr Walsh" }],
    ],
    [
      "Ines: Chị Mai chưa có mã đơn, em hứa gọi lại 15h30",
      "call 16:00",
      [{ id: "NEW-1", promise: "call 15:30; for Chị Mai" }],
    ],
    ["Ines: > Ines: OR-7001 is waiting on the warehouse. I promised to …\nmoved to 14:30", "call 14:30", []],
  ])("after %j", async (message, first, more) => {
    expect(await drafted([...opening, message])).toMatchObject([
      { id: "OR-7001", promise: first },
      { id: "OR-7002", promise: "email 17:30", waiting: "courier" },
      ...more,
    ]);
  });
});
