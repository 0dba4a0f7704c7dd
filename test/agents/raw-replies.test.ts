// Replies as servers with the wrong chat template, or with no schema, pass them on.
import { expect, test } from "vitest";
import { CASES, score, TICKET } from "./scoring.js";

test("a ticket is read whatever special tokens stand around it", async () => {
  const thought = "<|channel|>analysis<|message|>Three are open.<|end|>";
  const replies = [
    `${thought}${TICKET}`,
    `${thought}<|start|>assistant<|channel|>final<|message|>${TICKET}<|return|>`,
    ...["\n<end_of_turn>", "<|end|>", "</s>", "<eos>", "<｜end▁of▁sentence｜>"].map((token) => TICKET + token),
    `<start_of_turn>model\n${TICKET}`,
  ];
  expect((await score("drafter", replies)).filter(({ exact, firstTry }) => !exact || !firstTry)).toEqual([]);
});

test("under the json prompt, a list of cases is a ticket, and an empty or doubtful list is none", async () => {
  const shapes = [CASES, { ticket: CASES }, [], { open: CASES, closed: CASES }];
  const scores = await score(
    "drafter",
    shapes.map((shape) => JSON.stringify(shape)),
    { prompt: "json" },
  );
  expect(scores.map(({ exact, valid }) => [exact, valid])).toEqual([
    [true, true],
    [true, true],
    [false, false],
    [false, false],
  ]);
});

test.each([
  ["Phiếu v1 khớp với cuộc trò chuyện đến 14:42", true],
  ["Ticket v1 khớp với chat tính đến 14:42.", true],
  ["Không có phát hiện nào.", true],
  ["Phiếu v1 không khớp với cuộc trò chuyện.", false],
  ["Nếu phiếu v1 khớp thì tôi sẽ báo.", false],
  ["Phiếu v1 khớp, trừ giờ gọi.", false],
])("%j is a clean review: %s", async (reply, clean) => {
  expect(await score("checker", [reply], { labels: [] })).toMatchObject([{ valid: clean, exact: clean }]);
});

test.each([
  ["OR-5120: no valid claim yet", []],
  ["- OR-5120: not claimed yet (R1).", []],
  ["OR-5120: still unclaimed", []],
  ["OR-5120: chưa có ai nhận", []],
  ["OR-5120: no valid claim yet, and the call moved to 16:45", ["OR-5120 -"]],
])("%j has the findings %j", async (reply, reported) => {
  expect(await score("checker", [reply])).toMatchObject([{ valid: true, reported }]);
});
