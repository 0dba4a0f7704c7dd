import * as chrono from "chrono-node/en";
import { describe, expect, test } from "vitest";
import { hasHardTime } from "../../ledger/index.js";
import { Desk } from "./desk.js";

/** One promise after each bar or line break. */
const list = (text: string): string[] => text.split(/\s*[|\n]\s*/).filter(Boolean);

/** The due time as the room shows it, or the cause of the refusal. It is Friday, 14:00. */
function outcomeOf(promise: string, zone = "Europe/Dublin", at = "2026-11-06 14:00"): string | null {
  const desk = new Desk({ zone, at });
  return desk.ticket({ "SR-1": promise }).fault?.cause ?? desk.due("SR-1");
}

const ORDINARY = list(`
  call back 15:30 re invoice 4471 | email update by 15:30 with refund of $1,200 | call Mr Sun 15:30 | call Ms. Sun at 3:30pm
  call 1530 | email at 1530 | call back by 1530 re order 1200 | call 1530 hrs | call customer at 1530 | gọi lại 1530
  call 15:30 (Mr Walsh) | call 15:30 Mr Walsh | call 15:30 (Maria) | call Sofia 15:30 | call Sydney at 15:30 | call May 3:30pm
  call 15:30 sharp | call by 15:30 latest | call by 15:30 at the latest | call no later than 15:30 | call around 15:30
  15:30 call back | 15:30 debrief | Call Back 15:30 Re Invoice | CALL BACK 15:30 | callback @ 15:30 | call ~15:30 | call 15:30.
  call 15:30 local time | call 15:30 our time | call 15:30 Dublin time | call 15:30 Irish time | call 15:30 UK time
  call 15:30 GMT | call 15:30 (Europe/Dublin) | call 15:30 London | call 15:30 GMT re refund | call 1530 GMT
  call 15:30 to confirm delivery time | call 15:30 with the new arrival time | call 15:30 on time | text ETA by 15:30
  call 15:30 re CAT scan | call ICT team 15:30 | email 15:30 re GST refund | email 15:30 PDF invoice | call 15:30 (VIP)
  call 15:30 re order 1530 | call re invoice 1200 at 15:30 | call re order 12 at 15:30 | call 1042 at 15:30 | call 15:30 ext 204
  call 15:30 on 087 123 4567 | call 0903 123 456 at 15:30 | refund €15.30, email by 15:30 | call 15:30 about 2 parcels
  call 15:30 re sat nav | call 15:30 about sun damage | call 15:30 re next steps | call 15:30 with next-day options
  call 15:30 re 2nd invoice | 2nd call 15:30 | call 15:30 re May invoice | call 15:30, even if no news | call 15:30 either way
  call 15:30 via Zoom | call 15:30 Zoom | video call 15:30 (Teams) | call/text 15:30 | call and/or email 15:30 | call 15:30 (moved)
  call 15:30 confirmed | call 15:30 as promised | call 15:30 - refund status | call 15:30: refund status | call 15:30 (in 90 min)
  call 15:30 for 10 minutes | 30 min call at 15:30 | call 15:30 re v2.10 upgrade | call Tokyo office 15:30 | call Tom 15:30
  call 15:30 re flight to Paris | call 15:30 re holiday booking | call 15:30 wake-up | send 3 photos by 15:30 | call 15:30 (SR-1077)
  call 15:30 re PST file | call room 12 at 15:30 | update on order 7 by 15:30 | call 15:30 re weekend rates | call Tamara 15:30
  gọi lại 15h30 báo kết quả | gọi chị Thu 15h30 | gọi lại cho anh Nam lúc 15h30 | nhắn tin trước 15h30 về đơn 1530 | gọi 15h30 nhé
  gọi 3h30 chiều | gọi lại 15h30 chiều nay | email 15:30 hoàn 1.200.000đ | gọi 15h30 anh Tuấn | gọi khách 15h30 để xác nhận
  gọi 15h30 báo giờ giao hàng | goi lai 15h30 | nhắn Zalo 15h30 | gọi 15h30 hỏi về hóa đơn tháng 10 | gọi 15h30 thu tiền
  gọi 15h30 (chị Mai) | gọi lại 15 giờ 30 | cập nhật cho khách trước 15:30 | gọi 15h30 vé 2 chiều | gọi 15h30 xác nhận
`);

const REFUSED = {
  day_in_words: list(`
    15:30 next Mon | Mon morning 09:00 | 09:00 this Sat | call Sun 16:00 | call 16:00 on Tues | Weds call 9am | call 9am coming Fri
    call Mon. 09:00 | call Mon first thing 09:00 | call 09:00 re invoice on Mon | call re invoice Mon 09:00 | call 09:00, Thur
    Sat delivery 09:00 | call Thu pm 15:00 | call 9am sharp Tue | call Mon about the refund 09:00 | call Mo 09:00 | call 9am (Sat)
    call 9am tomo | call 9am 2moro | call tomorrw 9am | call tomrrow 9am | call Wendsday 9am | call Firday 9am | call 9am next wk
    call 9am this weekend | call 9am after the weekend | call 9am the day after | call in a week at 9am | call 9am on the 9th
    call 9th 09:00 | call 9am on the ninth | call Nov9 09:00 | call 9am in December | call 09:00 D+1 | call 09:00 +2d | next-day call 09:00
    call 9am, 2 days later | call 9am end of month | call 9am on 9.11 | call in 3 days re refund 09:00 | call 20261109 09:00
    gọi 9h T2 | gọi T7 9h | gọi 9h CN | goi 9h thu 2 | goi thu hai 9h | gọi 9h sáng mốt | gọi 9h cuối tuần | gọi 9h tháng sau
    gọi 9h 7 tháng 11 | gọi 9h mùng 5 | goi 9h tuan sau | goi lai 09:00 mai | Mai gọi 9h | gọi 9h 2 ngày nữa | gọi 9h ngày làm việc tiếp theo
  `),
  other_zone: list(`
    3pm Eastern | 15:00 HKT | 15:30 Tokyo time | 15:00 America/New_York | call 3pm eastern | call 15:00 hkt | call 15:00 IST
    call 3pm Pacific Time | call 3pm Eastern Standard Time | call 3pm US Eastern | call 3pm (New York) | call 3pm in Tokyo | call 3pmEST
    call 15:00 Asia/Tokyo | call 15:00 [US/Pacific] | call 15:00 America/Argentina/Buenos_Aires | call 15:00 MSK | call 15:00 WIB
    call 15:00 UZT | call 15:00 (FJT) | call 3pm Ohio time | call 3pm ohio time | call 3pm Perth time | call 3pm NY time | call 3pm, PST
    call EST 15:00 | call 3pm sharp ET | call 15:00 re refund (PST) | Tokyo time 15:00 | call 15:00 UTC + 2 | call 15:00 GMT+530
    call 3pm customer's local time | call 3pm your time | call 3pm their end | call 3pm Ana's time | call 3pm client time | call 1530 CET
    call 3pm re refund, Lisbon or Madrid time | call 3pm in the customer's timezone | call 3pm est call back
    gọi 15h giờ Nhật | gọi 15h30 giờ Mỹ | gọi 15h giờ VN | gọi 15h30 (giờ Việt Nam) | gọi 15h30 giờ bên khách | gọi 3h chiều giờ Hàn
  `),
  unclear_time: list(`
    ten past 3pm | call 20 minutes to 4pm | call quarter to 4pm | call five to 4pm | call 10 past 3pm | call an hour before 16:00
    call half an hour after 3pm | call 15:00 + 30 min | call 16:00 minus 10 | call within 2h of 15:00 | call twenty-five past 3pm
    call 3 15 pm | call 15 30 | call 15,30 | call 15-30 | call 930 | call 1532 | email 1530 | refund by 1200 | call at four | call @4
    call three thirty | call half four | call four pm | call 4ish | call 4 | call 4p | call 15: 30 | call 15:3O | call 3:30
    call 7:30 evening | evening call 7:30 | call 12:00 midnight
    call 16h re 15:30 outage | call at 4 re 09:00 outage | call re the 15:30 flight | call, not 15:30
    call 09:00 demain | call 3pm E.T. | call 3pm Salt Lake City | call 15:30, else 1600 | gọi 3h30 | gọi ba giờ chiều | gọi 4h chiều kém 15
    gọi 15g | goi 3 gio chieu | goi 7h30 toi | tối gọi 8h | gọi 15 phút trước 16h | gọi 9h hơn 10
  `),
  two_times: list("call 15:30 or 1600 | call 3pm or four | call 1500-15:30 | call 20 to 4pm | call 4pm or 5 re refund"),
};

describe("a promise is recorded at its true instant or refused", () => {
  test.each(ORDINARY)('"%s" is recorded', (promise) => {
    expect(outcomeOf(promise)).toBe("2026-11-06 15:30");
  });

  test.each(Object.entries(REFUSED).flatMap(([cause, promises]) => promises.map((promise) => [promise, cause])))(
    '"%s" is refused as %s',
    (promise, cause) => {
      expect(outcomeOf(promise)).toBe(cause);
    },
  );

  test.each(
    list(`call re invoice 1530 | refund 1200 | email 1040 form | call 911 | update when fixed | call Mr Sun
      send 2 photos | call on 087 123 4567 | gọi khi có kết quả | email re GMT settings | call about one order`),
  )('"%s" has no due time', (promise) => {
    expect(outcomeOf(promise)).toBeNull();
  });

  test.each([
    ["call 15:00 IST", "Europe/Dublin", "2026-07-03 15:00"],
    ["call 15:00 IST", "Asia/Kolkata", "2026-07-03 15:00"],
    ["call 15:00 IST", "Europe/London", "other_zone"],
    ["call 15:00 CST", "Asia/Shanghai", "2026-07-03 15:00"],
    ["call 15:00 HKT", "Asia/Hong_Kong", "2026-07-03 15:00"],
    ["call 3pm Eastern", "America/Toronto", "2026-07-03 15:00"],
    ["gọi 15h giờ Việt Nam", "Asia/Ho_Chi_Minh", "2026-07-03 15:00"],
    ["call 15:00 HST", "Pacific/Kiritimati", "other_zone"],
  ])('in July, "%s" in %s gives %s', (promise, zone, outcome) => {
    expect(outcomeOf(promise, zone, "2026-07-03 14:00")).toBe(outcome);
  });

  test("every IANA name is accepted in its own zone, and refused where the clocks differ", () => {
    for (const zone of Intl.supportedValuesOf("timeZone")) {
      expect(outcomeOf(`call 15:30 ${zone}`, zone), zone).toBe("2026-11-06 15:30");
      expect(outcomeOf(`call 15:30 ${zone}`, "+00:17"), zone).toBe("other_zone");
    }
  });

  test("3:30 is the small hours only when they are near", () => {
    expect(outcomeOf("call 3:30", "Europe/Dublin", "2026-11-06 23:00")).toBe("2026-11-07 03:30");
    expect(outcomeOf("call 03:30")).toBe("2026-11-06 03:30");
  });

  test("chrono-node, where it finds an hour, agrees with each time that is recorded", () => {
    const parts = (...lists: string[]): string[] =>
      lists.map(list).reduce((made, more) => made.flatMap((start) => more.map((next) => `${start} ${next}`)));
    const promises = parts(
      "call | email by | call Tue | call next Mon at | text on 9 Nov",
      "15:30 | 4pm | 4:45 p.m. | 18:05",
      "sharp | re invoice | EST | PDT | JST | +0900 | Sat | this Sun | tomorrow | next week | GMT",
    );
    const reference = { instant: new Date("2026-11-06T14:00Z"), timezone: 0 };
    const recorded = promises.filter((promise) => outcomeOf(promise)?.startsWith("2026"));
    expect(recorded).toHaveLength(24);
    for (const promise of recorded) {
      const theirs = chrono.parseDate(promise, reference)?.toISOString().slice(0, 16).replace("T", " ");
      expect(outcomeOf(promise), promise).toBe(theirs);
    }
  });

  test.each(["a", "A ", "re ", "1 ", "15:30 ", "15:30 EST ", "a/", " time", "1", "a."])(
    "a long run of %j is read in linear time",
    (piece) => {
      const start = performance.now();
      outcomeOf(`call 15:30 ${piece.repeat(100_000 / piece.length)}`);
      expect(performance.now() - start).toBeLessThan(4000);
    },
  );
});

describe("in a chat", () => {
  const clock = { now: Date.parse("2026-11-06T14:00Z"), zone: "Europe/Dublin" };

  test.each(
    list(`I call at 3pm EST | 3pm (their time) | 20 minutes to 4pm | I ring at 1530 | I'll call in 2 hours | email by EOD
      within the hour | by close of business | Mon 9am | 9am next week | 2 tiếng nữa gọi | gọi cuối ngày`),
  )('"%s" has to be worked out', (message) => {
    expect(hasHardTime(message, clock)).toBe(true);
  });

  test.each(list("I call at 16:00 | tomorrow at 9am | 3pm GMT | order 1530 is late | thanks for your time"))(
    '"%s" does not',
    (message) => {
      expect(hasHardTime(message, clock)).toBe(false);
    },
  );
});
