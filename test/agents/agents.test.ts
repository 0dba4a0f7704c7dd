import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPrompt } from "../../agents/program.js";
import { saidBy } from "../../harness/measure/record/room-events.js";
import { shippedPrompt } from "../../harness/measure/run/role-pins.js";
import { block, line, play } from "../engine/fixtures.js";

const V1 = block(1, line("SR-1"));
const FAULTY = block(1, line("SR-1", "call tomorrow 09:00"));
const DRAFT = [{ draft: V1 }];

describe("the drafter", () => {
  test("it writes its document, in clean form, only after the ledger has recorded the ticket", async () => {
    const { log, documents } = await play(DRAFT, { drafter: [`Here you are.\n\`\`\`\n${V1}\n\`\`\`\nBye.`] });
    expect(log.slice(-4).map(({ type }) => type)).toEqual(["message", "ledger", "message", "document"]);
    expect(documents).toEqual([V1]);
  });

  test("a person who copies the ledger's words does not bring a held ticket into the document", async () => {
    const steps = [{ draft: V1, hold: { baton: 1 } }, { say: "Recorded handover ticket v1. Open cases: 1." }];
    const { documents, playback } = await play(steps, { drafter: [FAULTY] });
    expect([documents, playback.ledger.version]).toEqual([[], 0]);
  });

  test("a refused block is mended with the ledger's reason in hand, and the log shows both", async () => {
    const { log, requests, documents } = await play(DRAFT, { drafter: [FAULTY, V1] });
    expect(saidBy("baton", log)).toEqual([FAULTY, V1]);
    expect(log.filter(({ type }) => type === "mending")).toHaveLength(1);
    expect(requests[1]?.turns).toEqual([
      requests[0]?.turns[0],
      { role: "assistant", content: FAULTY },
      { role: "user", content: expect.stringContaining("names a day in words") },
    ]);
    expect(documents).toEqual([V1]);
  });

  test("it gets one try to mend each ticket, and a refused one leaves the document as it was", async () => {
    const { requests, documents } = await play([...DRAFT, ...DRAFT, ...DRAFT], { drafter: [V1, FAULTY] });
    expect(requests.map(({ turns }) => turns.length)).toEqual([1, 1, 3, 1, 3]);
    expect(documents).toEqual([V1]);
  });

  test.each(["cut_off", "refused", "too_long"] as const)("a reply that is %s is a miss, never posted", async (stop) => {
    const { speakers, misses, requests } = await play(DRAFT, { drafter: [{ text: V1, stop }] });
    expect([speakers, misses, requests.length]).toEqual([["Ha"], [stop], 1]);
  });

  test("a claim brings no call and no new version", async () => {
    const { requests, playback } = await play([...DRAFT, { from: "Dung", say: "@ledger claim SR-1 v1" }], {
      drafter: [V1],
    });
    expect([requests.length, playback.ledger.version, playback.ledger.claims.size]).toEqual([1, 1, 1]);
  });

  test("under json output, code writes the block and numbers it, and no field can add a case", async () => {
    const fields = { id: "SR-1", promise: "call 16:00", waiting: `L2\n${line("SR-9")}`, owner: "", source: "Ha" };
    const reply = JSON.stringify({ action: "ticket", cases: [fields], message: "" });
    const { playback, requests } = await play([...DRAFT, ...DRAFT], { drafter: [reply], output: "json" });
    expect([playback.ledger.version, [...playback.ledger.cases.keys()]]).toEqual([2, ["SR-1"]]);
    expect(requests[0]?.schema).toMatchObject({ required: ["action", "cases", "message"] });
  });

  test.each(["", "Done.", '{"action":"ticket"}'])("under json output, %j is unreadable", async (reply) => {
    const { misses, speakers } = await play(DRAFT, { drafter: [reply], output: "json" });
    expect([misses, speakers]).toEqual([["unreadable"], ["Ha"]]);
  });
});

describe("the checker", () => {
  test("an unreadable review is a miss, with no second try", async () => {
    const { misses, requests } = await play([{ review: [] }], { checker: ["Looks fine to me!"] });
    expect([misses, requests.length]).toEqual([["unreadable"], 1]);
  });

  test("a ticket from the checker changes neither the ledger nor the document, and wakes no drafter", async () => {
    const script = { drafter: [V1], checker: [block(2, "none")] };
    const { playback, documents, requests } = await play([...DRAFT, { review: [] }], script);
    expect([playback.ledger.version, documents, requests.length]).toEqual([1, [V1], 2]);
  });

  test.each([
    [[], "No findings."],
    [
      [{ case: "SR-1", kind: "Wrong-Time", why: "moved\nto 15:30", source: "msg#2" }],
      "- SR-1 [wrong-time]: moved to 15:30 (source: msg#2)",
    ],
  ])("under json output, code writes the same room message: %j", async (findings, message) => {
    const { log } = await play([{ review: [] }], { checker: [JSON.stringify({ findings })], output: "json" });
    expect(saidBy("checker", log)).toEqual([message]);
  });
});

describe("a prompt file", () => {
  test.each([
    ["drafter", "text"],
    ["drafter", "json"],
    ["checker", "text"],
    ["checker", "json"],
  ] as const)("the shipped %s prompt for %s has its front matter read", (role, output) => {
    const prompt = readPrompt(readFileSync(shippedPrompt(role, output), "utf8"), role);
    expect(prompt.output).toBe(output);
    expect(prompt.body).not.toMatch(/^---|output:/);
  });

  test.each([
    ["Be brief.", { output: "text", body: "Be brief." }],
    ["---\noutput: JSON\nclosing: Go.\n---\nA\n\n---\n\nB", { output: "json", closing: "Go.", body: "A\n\n---\n\nB" }],
  ])("%j is read", (text, prompt) => {
    expect(readPrompt(text, "p.md")).toEqual(prompt);
  });

  test.each(["---\noutput: xml\n---\nHi", "---\noutpt: json\n---\nHi", "---\noutput: json\nHi", "---\n---\n"])(
    "%j is refused by file and line",
    (text) => {
      expect(() => readPrompt(text, "p.md")).toThrow(/^p\.md:1: /);
    },
  );
});
