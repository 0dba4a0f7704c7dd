import { expect, test } from "vitest";
import { readReview } from "../../agents/replies/review.js";

const read = (text: string) => readReview(text, new Set(["SR-1", "ALPHA", "14"]));
const found = (text: string) => read(text).findings.map(({ case: id, kind }) => `${id} ${kind ?? "-"}`);

test("a finding has its case, its kind and its reason", () => {
  expect(
    read("Two things.\n- SR-2001 [wrong-channel]: wants a text (source: msg#5)\n- SR-1 [unclaimed]: take it"),
  ).toEqual({
    readable: true,
    findings: [{ case: "SR-2001", kind: "wrong-channel", why: "wants a text (source: msg#5)", cites: 5 }],
    reminders: ["SR-1"],
    remarks: ["Two things."],
  });
});

test.each([
  ["1. **sr-1** [Wrong Time]: moved", ["SR-1 wrong-time"]],
  ["• `SR-1`: [wrong_time] moved", ["SR-1 wrong-time"]],
  ["**- SR-1 [closed-case]**", ["SR-1 closed-case"]],
  ["SR-1: moved\r\nSR-77: not listed", ["SR-1 -", "SR-77 -"]],
  ["SR-1:15:30 was promised", ["SR-1 -"]],
  ["SR-1: [msg#5] moved", ["SR-1 -"]],
  ["alpha: moved", ["ALPHA -"]],
  ["BETA [missing-case]: open", ["BETA missing-case"]],
  ["7741093 [late]: moved", ["7741093 late"]],
  ["- SR-1 [sai-giờ]: đã dời", ["SR-1 sai-giờ"]],
  ["- SR-1 [wrong-time, wrong-channel]: both", ["SR-1 wrong-time", "SR-1 wrong-channel"]],
  ["- SR-1 [wrong-time/unclaimed]: both", ["SR-1 wrong-time"]],
  ["- SR-1 [closed-case]: resolved in msg#5, no action needed", ["SR-1 closed-case"]],
  ["No findings, except:\n- SR-1 [wrong-time]: moved", ["SR-1 wrong-time"]],
])("%j holds %j", (text, findings) => {
  expect(found(text)).toEqual(findings);
});

test.each([
  "",
  "All good!",
  "Note: SR-1 may be late",
  "I think SR-1: is wrong",
  "L2: still working",
  "v12: fine",
  "14:52 Ha moved it",
  "2026-11-07: the next day",
  "3pm: the callback",
  "- CASE-ID [KIND]: why",
])("%j is neither a finding nor a clean review", (text) => {
  expect(read(text)).toEqual({ readable: false, findings: [], reminders: [], remarks: text ? [text] : [] });
});

test.each([
  "I could not read the chat, so I have no findings.",
  "I couldn't see the ticket. No findings.",
  "I was unable to verify the ticket. No findings",
  "I don't have access to the chat history. No findings",
  "The chat appears to be truncated. No findings",
  "No findings\nNote: the SR-1 call was moved to 17:00, so the ticket needs updating.",
  "No findings. Tuy nhiên SR-1 ghi sai giờ.",
  "There is no ticket to review. No findings",
  "No findings\nNote: the customer on SR-1 now wants an email.",
  "No findings. The ticket needs updating: SR-1 is at 17:00.",
  "No findings yet, still reading.",
  "Error: context length exceeded. No findings",
  "No findings. However SR-2 was promised a refund and is not on the ticket.",
  "The ticket lacks the refund for Mr Haddad.\nOtherwise no findings.",
  "No findings\n- SR-1 is wrong, the call is at 19:00",
  "Không đọc được đoạn chat. Không có phát hiện.",
])("%j is no clean review", (text) => {
  expect(read(text).readable).toBe(false);
});

test.each([
  "- SR-1: supported by msg#1.\n- SR-2: closed, correctly omitted\n\nNo findings",
  "- SR-1 [wrong-time]: 15:30 is only an estimate, so no fault.\nNo findings",
  "No findings. Nothing is missing.",
  "Note that the estimate for SR-1 differs, as estimates do.\nNo findings",
  "The closed case SR-9 is rightly absent.\nNo findings",
  "No findings\nNote: SR-1 moved to 17:00, and the ticket reflects this.",
  "No findings.\nSR-2 was closed, so no line for it is missing.",
])("%j is a clean review", (text) => {
  expect(read(text)).toMatchObject({ readable: true, findings: [] });
});

test.each(["No findings", "**no findings.**", "Ticket v3 matches the chat.", "- SR-1 [unclaimed]: take it"])(
  "%j is readable and flags nothing",
  (text) => {
    expect(read(text)).toMatchObject({ readable: true, findings: [] });
  },
);
