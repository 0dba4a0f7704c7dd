import { describe, expect, test } from "vitest";
import { receiptIn } from "../../agents/switch/attached.js";
import { type Both, block, caseLine, Desk, deskWith, dung, FENCE } from "./desk.js";

const promising = (promise: string): string => block(3, { "SR-1": promise });

const CAUSES: [text: string, then: Both][] = [
  [`[BATON]\n${caseLine("SR-1")}`, { en: "Write [BATON v1] alone", vi: "Hãy viết [BATON v1] trên một dòng riêng." }],
  ["[BATON v3]\noops", { en: '"oops" is not a case line.', vi: '"oops" không đúng mẫu. Hãy viết ID | promise: …' }],
  [`${promising("-")}\n${caseLine("SR-1")}`, { en: "SR-1 is listed twice.", vi: "SR-1 xuất hiện hai lần." }],
  ["[BATON v3]", { en: "the single line: none.", vi: "chỉ một dòng: none." }],
  ["[BATON v3]\n[BATON v4]", { en: "one block a message.", vi: "Mỗi tin nhắn chỉ một phiếu." }],
  [`${FENCE}\n${promising("-")}`, { en: "Close it.", vi: "Hãy đóng nó lại." }],
  [promising("25:00"), { en: "Write it like 15:30 or 2026-03-08 09:00.", vi: '"25:00" không phải ngày giờ có thật.' }],
  [promising("02:30"), { en: "the clocks skip 02:30 that day.", vi: "hôm đó đổi giờ nên không có 02:30." }],
  [promising("3-4pm"), { en: "put ; between two promises", vi: "đặt ; giữa hai lời hẹn" }],
  [promising("by 5"), { en: '"by 5" gives no clear time. Write it like 15:30', vi: '"by 5" không rõ mấy giờ.' }],
  [promising("3pm re 2026-01-02"), { en: "2026-01-02 stands apart from", vi: "2026-01-02 không đứng cạnh giờ hẹn." }],
  [promising("3pm PT"), { en: "Give the time in America/New_York", vi: "Hãy ghi theo giờ America/New_York" }],
];

describe.each(["en", "vi"] as const)("in %s", (language) => {
  test.each(CAUSES)("the reply to %j says how to mend it", (text, then) => {
    const desk = new Desk({ language, at: "2026-03-07 22:00", zone: "America/New_York" });
    expect(desk.post(text).reply).toContain(then[language]);
  });

  test("an agent can tell from the text alone what became of its ticket", () => {
    const desk = new Desk({ language });
    const receipt = (text: string) => receiptIn(String(desk.post(text).reply));
    expect(receipt(block(12, {}))).toEqual({ draft: "recorded", ticket: { version: 12 } });
    expect(receipt(block(12, {}))).toEqual({ draft: "refused", current: 12 });
    expect(receipt("[BATON v13]")).toEqual({ draft: "refused" });
    expect(receipt("@ledger status")).toBeUndefined();
    expect(receiptIn(String(desk.say(dung, block(13, {})).reply))).toBeUndefined();
  });
});

describe("someone else's text, repeated in a reply,", () => {
  const echo = (line: string): string | undefined => new Desk().post("[BATON v1]", line).reply?.split('"')[1];

  test("mentions nobody and opens no code", () => {
    expect(echo("ask @checker about `x`")).toBe("ask ＠checker about 'x'");
  });

  test("is cut at 80 characters, but never within one", () => {
    expect(echo("x".repeat(80))).toBe("x".repeat(80));
    expect(echo("x".repeat(81))).toBe(`${"x".repeat(80)}…`);
    expect(echo(`${"x".repeat(79)}😀`)).toBe(`${"x".repeat(79)}…`);
  });

  test("stays on one line", () => {
    const { reply } = deskWith({ "SR-1": "-" }).claim({ ...dung, name: "Dung\nNguyen" }, "SR-1");
    expect(reply).toContain("SR-1 claimed by Dung Nguyen on v1");
  });
});

test("a pile of accents is cut at 30, which keeps normalizing linear", () => {
  const desk = deskWith({ "SR-1": `x${"\u0301".repeat(99)}` });
  expect(desk.ledger.cases.get("SR-1")?.promise).toBe(`x${"\u0301".repeat(30)}`);
});
