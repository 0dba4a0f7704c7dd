import { describe, expect, test } from "vitest";
import { findTimes } from "../../ledger/index.js";
import { Desk, deskWith } from "./desk.js";

const dueOf = (promise: string, options?: ConstructorParameters<typeof Desk>[0]): string | null =>
  deskWith({ "SR-1": promise }, options).due("SR-1");
const faultOf = (promise: string, desk = new Desk()) => desk.ticket({ "SR-1": promise }).fault;

describe("the due time is the time in the promise", () => {
  test.each([
    ["call back 15:30", "15:30"],
    ["call 9:05", "09:05"],
    ["call 3:30 pm", "15:30"],
    ["call 3pm", "15:00"],
    ["gọi lại 15h30", "15:30"],
    ["call 3:30PM.", "15:30"],
    ["call 3:30p.m.", "15:30"],
    ["call 9 a.m.", "09:00"],
    ["call 3.30pm", "15:30"],
    ["call 12pm", "12:00"],
    ["call 12:30 am", "00:30"],
    ["call 1am", "01:00"],
    ["call 0:30 am", "00:30"],
    ["call 15:30 pm", "15:30"],
    ["call 23:59", "23:59"],
    ["call 15:30:00", "15:30"],
    ["call 15:30 hrs", "15:30"],
    ["call at:15:30", "15:30"],
    ["call １５：３０", "15:30"],
    ["call 15:30 (3:30 pm)", "15:30"],
    ["call 9:30 in the morning", "09:30"],
    ["call 3:30 in the afternoon", "15:30"],
    ["call 7 o'clock in the evening", "19:00"],
    ["call 11:30 at night", "23:30"],
    ["call 15:30 this afternoon", "15:30"],
    ["call 12:00 this afternoon", "12:00"],
    ["call by noon", "12:00"],
    ["gọi 15h", "15:00"],
    ["gọi 15h30p", "15:30"],
    ["gọi 9 giờ sáng", "09:00"],
    ["gọi 1h trưa", "13:00"],
    ["gọi 11h30 trưa", "11:30"],
    ["gọi 3 giờ 30 phút chiều", "15:30"],
    ["gọi 8h tối", "20:00"],
    ["gọi 11h đêm", "23:00"],
    ["gọi 12h đêm", "00:00"],
    ["gọi 2h đêm", "02:00"],
  ])('"%s" is due at %s', (promise, time) => {
    expect(dueOf(promise)?.slice(11)).toBe(time);
  });

  test.each([
    "call 15:30 about the 8h outage",
    "call 15:30 - 2h SLA",
    "1:1 call 15:30",
    "call Mai 15:30",
    "call mai 15:30",
    "gọi Mai 15h30",
    "gọi chị mai 15:30",
    "gọi 15:30 về email",
    "call Jan 15:30",
    "call June 3.30pm",
    "call 15:30 on the 24/7 line",
    "call 15:30 the 2nd attempt",
    "call 15:30 about the refund in 5 days",
    "call re SR-12 - 15:30",
    "call 15:30 to 2 people",
    "call 15:30 +1 555 0100",
    "call 15:30 about Sun Life",
    "call 15:30 etc",
    "gọi 15:30 thu phí",
    "gọi lần thứ 2 15:30",
    "gọi 15:30 tối đa 5 phút",
    "gọi hàng ngày 15:30",
  ])('other numbers and names do not disturb it: "%s"', (promise) => {
    expect(dueOf(promise)).toBe("2026-11-06 15:30");
  });

  test.each([
    "call back",
    "refund 15.30",
    "hoàn vé 2 chiều",
    "1:1 call",
    "call 1900 1234",
    "cut the bill by 5 percent",
    "check 10.0.0.1:8080",
    "send part A15h",
  ])('"%s" has none', (promise) => {
    expect(dueOf(promise)).toBeNull();
  });

  test("a time in another field is not the due time", () => {
    const desk = new Desk();
    desk.post("[BATON v1]", "SR-1 | promise: call | waiting: vendor ETA tomorrow 16:00 | owner: ? | source: Ha 25:70");
    expect(desk.due("SR-1")).toBeNull();
  });

  test.each([
    "call 2026-11-09 09:00",
    "call 2026-11-09T09:00",
    "call 2026-11-09 at 9am",
    "call 09:00 on 2026-11-09",
    "call 09:00 (2026-11-09)",
    "2026-11-09 call back 09:00",
    "call 2026–11–09 09:00",
    "gọi 9h ngày 2026-11-09",
    "call 2026-11-09 09:00 (2026-11-09 9am)",
  ])('an ISO date sets the day: "%s"', (promise) => {
    expect(dueOf(promise)).toBe("2026-11-09 09:00");
  });

  test("a date may be in the past, or a leap day", () => {
    expect(dueOf("call 2026-11-01 09:00")).toBe("2026-11-01 09:00");
    expect(dueOf("call 2028-02-29 09:00")).toBe("2028-02-29 09:00");
  });
});

describe("a promise that cannot be trusted makes the block faulty", () => {
  test.each(["24:00", "25:10", "12:60", "15h75", "15:30 am", "0pm", "24pm", "2026-02-29", "2026-13-01", "2026-11-7"])(
    '"%s" is impossible',
    (text) => {
      expect(faultOf(`call ${text} 09:00`)).toEqual({ line: 2, cause: "impossible_time", text });
    },
  );

  test.each([
    "call 15:30 or 16:00",
    "call 3:30 or 3:30 pm",
    "call 15:00–15:30",
    "call 2026-11-07 09:00 or 2026-11-08 09:00",
    "call 3-4pm",
    "call between 3 and 4pm",
    "call 4pm or 5",
    "call noon or 3pm",
    "gọi 15h-16h30",
    "gọi 15h30 đến 16h",
  ])('"%s" holds two times', (text) => {
    expect(faultOf(text)).toEqual({ line: 2, cause: "two_times", text: text.replace("–", "-") });
  });

  test.each([
    ...["tomorrow", "Tomorrow", "today", "tonight", "yesterday", "tmrw", "Monday", "Saturday", "Fri", "Thu"],
    ...["next week", "next business day", "in 2 days", "the 7th", "+1"],
    ...["7 Nov", "7th of November", "7-Nov", "Nov. 7", "7/11", "11/7/2026", "7.11.2026", "11-07"],
    ...["ngày mai", "sáng mai", "hôm nay", "thứ hai", "thứ 2", "chủ nhật", "tuần sau", "ngày 7"],
  ])('"%s" is a day in words, before or after the time', (text) => {
    expect(faultOf(`call ${text} at 09:00`)).toEqual({ line: 2, cause: "day_in_words", text });
    expect(faultOf(`call 09:00 (${text})`)).toEqual({ line: 2, cause: "day_in_words", text });
  });

  test.each([
    ["call tomorrow", "tomorrow"],
    ["mai gọi lại 9:00", "mai"],
    ["call 9h mai", "mai"],
    ["gọi ngày mai".normalize("NFD"), "ngày mai"],
  ])('"%s" names a day in words', (promise, text) => {
    expect(faultOf(promise)).toMatchObject({ cause: "day_in_words", text });
  });

  test.each([
    ...["call 15.30", "call 330pm", "call by 5", "call 3 o'clock", "call 3:30p"],
    ...["call 15:3", "call 115:30", "call15:30", "call by midnight", "gọi 15g30", "gọi lại 3h về đơn hàng"],
    ...["call half past 3pm", "call 30 min before 4pm", "gọi 9h rưỡi", "gọi 9 giờ kém 15", "gọi 15h 30", "gọi 15h5"],
    ...["call in 1h30", "call this afternoon 3:30", "chiều nay gọi 3h30"],
  ])('"%s" is unclear, and is not guessed at', (text) => {
    expect(faultOf(text)).toEqual({ line: 2, cause: "unclear_time", text });
  });

  test("a date that belongs to something else does not move the promise", () => {
    expect(faultOf("call 15:30 about the flight on 2026-12-01")).toEqual({
      line: 2,
      cause: "stray_date",
      text: "2026-12-01",
    });
  });
});

describe("a time zone after the time", () => {
  test.each([
    ["Z", "Africa/Accra"],
    ["UTC", "Africa/Accra"],
    ["BST", "Europe/Lisbon"],
    ["CEST", "Europe/Berlin"],
    ["IST", "Asia/Colombo"],
    ["ICT", "Asia/Ho_Chi_Minh"],
    ["SGT", "Asia/Manila"],
    ["JST", "Asia/Seoul"],
    ["AEST", "Australia/Melbourne"],
    ["AET", "Australia/Melbourne"],
    ["NZST", "Pacific/Fiji"],
    ["ET", "America/Toronto"],
    ["cdt", "America/Winnipeg"],
    ["MT", "America/Boise"],
    ["PT", "America/Tijuana"],
    ["GMT+7", "Asia/Ho_Chi_Minh"],
    ["UTC-10", "Pacific/Honolulu"],
    ["+05:30", "Asia/Kolkata"],
  ])("%s is accepted in %s, where the clocks agree, and refused elsewhere", (label, zone) => {
    const at = "2026-07-01 14:00";
    expect(dueOf(`call 3:30pm (${label})`, { at, zone })).toBe("2026-07-01 15:30");
    const elsewhere = new Desk({ at, zone: "Asia/Kathmandu" });
    expect(faultOf(`call 15:30 ${label}`, elsewhere)).toEqual({ line: 2, cause: "other_zone", text: label });
  });

  test("is read in a full ISO stamp", () => {
    expect(dueOf("call 2026-11-07T09:00:00+07:00")).toBe("2026-11-07 09:00");
    expect(faultOf("call 2026-11-07T09:00:00.000Z")?.cause).toBe("other_zone");
  });

  test("is refused when it is only the customer's", () => {
    expect(faultOf("call 3pm their time")).toMatchObject({ cause: "other_zone", text: "their time" });
  });
});

test("running text yields each of its times in order, with its place", () => {
  expect(findTimes("At noon or 3 giờ chiều, 25:70, then 16h. Not within 8h.")).toEqual([
    { text: "noon", index: 3, time: "12:00" },
    { text: "3 giờ chiều", index: 11, time: "15:00" },
    { text: "25:70", index: 24, time: undefined },
    { text: "16h", index: 36, time: "16:00" },
  ]);
  expect(findTimes("9h sáng").map(({ text }) => text)).toEqual(["9h sáng"]);
});
