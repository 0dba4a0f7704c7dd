import { describe, expect, test } from "vitest";
import { LANGUAGE_CODES, type Language } from "../../ledger/index.js";
import { type Both, block, caseLine, checker, Desk, deskWith, dung, lan, minh } from "./desk.js";

/** v2 has closed SR-9, and Dung holds SR-1. */
function midway(language: Language): Desk {
  const desk = deskWith({ "SR-9": "-" }, { language });
  desk.ticket({ "SR-1": "call 16:00", "SR-2": "email" });
  desk.claim(dung, "SR-1");
  return desk;
}

const REPLIES: [name: string, when: (desk: Desk) => string | undefined, then: Both][] = [
  [
    "a first ticket",
    ({ language }) => new Desk({ language }).ticket({ "SR-1": "call 16:00", "SR-2": "-" }).reply,
    {
      en: `Recorded handover ticket v1. Open cases: 2.
Handover NOT complete on v1 (R1). Without a valid claim: SR-1, SR-2.
To take a case, write: @ledger claim CASE v1`,
      vi: `Đã ghi phiếu bàn giao v1. Số case đang mở: 2.
Bàn giao CHƯA hoàn tất theo v1 (R1). Chưa có người nhận hợp lệ: SR-1, SR-2.
Để nhận một case, gõ: @ledger nhận CASE v1`,
    },
  ],
  [
    "a ticket that brings a claimed promise close",
    (desk) => desk.post("[BATON v3]", caseLine("SR-1", "call 14:20", "Minh")).reply,
    {
      en: `Recorded handover ticket v3. Open cases: 1.
Closed: SR-2.
SR-1 is now due 14:20, but Dung accepted it as due 16:00: that claim is stale until renewed (R3).
Note: the ticket names Minh for SR-1, but Dung holds it (R1).
Handover NOT complete on v3 (R1). Without a valid claim: SR-1.
- SR-1, due 14:20: stale, Dung accepted it as due 16:00 (R3). URGENT: due in 20 min (R5).
To take a case, write: @ledger claim CASE v3`,
      vi: `Đã ghi phiếu bàn giao v3. Số case đang mở: 1.
Đã đóng: SR-2.
SR-1 nay hẹn 14:20, nhưng Dung đã nhận khi hẹn 16:00: lượt nhận này hết hiệu lực, cần nhận lại (R3).
Lưu ý: phiếu ghi Minh cho SR-1, nhưng người giữ là Dung (R1).
Bàn giao CHƯA hoàn tất theo v3 (R1). Chưa có người nhận hợp lệ: SR-1.
- SR-1, hẹn 14:20: hết hiệu lực, Dung đã nhận khi hẹn 16:00 (R3). KHẨN: còn 20 phút (R5).
Để nhận một case, gõ: @ledger nhận CASE v3`,
    },
  ],
  [
    "a ticket that closes everything",
    (desk) => desk.ticket({}).reply,
    {
      en: `Recorded handover ticket v3. Open cases: 0.
Closed: SR-1, SR-2.
SR-1, due 16:00, was held by Dung, who no longer holds it.
If a case was closed by mistake, write: @ledger add CASE PROMISE
Handover complete on v3: every open case has a valid claim (R1).`,
      vi: `Đã ghi phiếu bàn giao v3. Số case đang mở: 0.
Đã đóng: SR-1, SR-2.
SR-1, hẹn 16:00, vốn do Dung giữ, nay không còn ai giữ.
Nếu có case bị đóng nhầm, gõ: @ledger thêm CASE LỜI-HẸN
Bàn giao hoàn tất theo v3: mọi case đang mở đều có người nhận (R1).`,
    },
  ],
  [
    "a ticket from someone else",
    (desk) => desk.say(lan, block(3, {})).reply,
    {
      en: "Only the drafter publishes tickets (R6). This block changes nothing.",
      vi: "Chỉ người soạn phiếu mới được đăng phiếu (R6). Khối này không thay đổi gì.",
    },
  ],
  [
    "an old ticket",
    (desk) => desk.post(block(1, {})).reply,
    {
      en: "Ticket not recorded: v1 is not newer than v2. Post the whole block again as v3.",
      vi: "Chưa ghi phiếu: v1 không mới hơn v2. Hãy đăng lại cả phiếu với số v3.",
    },
  ],
  [
    "a faulty ticket",
    (desk) => desk.ticket({ "SR-1": "call tomorrow 09:00" }).reply,
    {
      en: 'Ticket not recorded: line 2: "tomorrow" names a day in words. Write an ISO date, like 2026-11-07 09:00. Nothing changed. Post the whole block again.',
      vi: 'Chưa ghi phiếu: dòng 2: "tomorrow" là ngày viết bằng chữ. Hãy viết ngày ISO, ví dụ 2026-11-07 09:00. Chưa có gì thay đổi. Hãy đăng lại cả phiếu.',
    },
  ],
  [
    "the last claim",
    (desk) => desk.claim(minh, "SR-2").reply,
    {
      en: "SR-2 claimed by Minh on v2, with no due time.\nHandover complete on v2: every open case has a valid claim (R1).",
      vi: "Minh đã nhận SR-2 theo v2, không có giờ hẹn.\nBàn giao hoàn tất theo v2: mọi case đang mở đều có người nhận (R1).",
    },
  ],
  [
    "an agent's claim",
    (desk) => desk.claim(checker, "SR-2").reply,
    {
      en: "Refused: only people do that, not agents (R6).",
      vi: "Từ chối: chỉ con người mới làm được việc này, agent thì không (R6).",
    },
  ],
  [
    "a claim before any ticket",
    ({ language }) => new Desk({ language }).claim(dung, "SR-1", 1).reply,
    {
      en: "Refused: there is no ticket yet. Ask the drafter for one.",
      vi: "Từ chối: chưa có phiếu nào. Hãy nhờ soạn phiếu trước.",
    },
  ],
  [
    "a claim on an unknown case",
    (desk) => desk.claim(dung, "SR-7", 1).reply,
    { en: "Refused: SR-7 is not on ticket v2.", vi: "Từ chối: SR-7 không có trên phiếu v2." },
  ],
  [
    "a claim on a closed case",
    (desk) => desk.claim(dung, "SR-9", 1).reply,
    {
      en: "Refused: SR-9 is closed. It is no longer on ticket v2.",
      vi: "Từ chối: SR-9 đã đóng, không còn trên phiếu v2.",
    },
  ],
  [
    "a claim on an old version",
    (desk) => desk.claim(dung, "SR-1", 1).reply,
    {
      en: "Refused: v1 is old (R2). On v2, SR-1 is due 16:00. Write: @ledger claim SR-1 v2",
      vi: "Từ chối: v1 đã cũ (R2). Trên v2, SR-1 hẹn 16:00. Hãy gõ: @ledger nhận SR-1 v2",
    },
  ],
  [
    "a claim on a future version",
    (desk) => desk.claim(dung, "SR-1", 5).reply,
    {
      en: "Refused: there is no v5 yet. The current ticket is v2 (R2).",
      vi: "Từ chối: chưa có v5. Phiếu hiện tại là v2 (R2).",
    },
  ],
  [
    "a claim on a held case",
    (desk) => desk.claim(minh, "SR-1").reply,
    {
      en: "Refused: Dung holds SR-1, and a case has one holder (R4). They or a lead can release it.",
      vi: "Từ chối: Dung đang giữ SR-1, mỗi case chỉ một người giữ (R4). Người đó hoặc trưởng ca có thể trả case.",
    },
  ],
  [
    "a release",
    (desk) => desk.say(lan, "@ledger release SR-1").reply,
    {
      en: "SR-1 released by Lan. Dung no longer holds it, so it needs a claim (R1).",
      vi: "Lan đã trả SR-1. Dung không còn giữ, case cần người nhận (R1).",
    },
  ],
  [
    "a release by someone else",
    (desk) => desk.say(minh, "@ledger release SR-1").reply,
    {
      en: "Refused: only the holder, Dung, or a lead can release SR-1 (R4).",
      vi: "Từ chối: chỉ người giữ là Dung hoặc trưởng ca mới được trả SR-1 (R4).",
    },
  ],
  [
    "a release of a free case",
    (desk) => desk.ask("release SR-2"),
    { en: "Refused: nobody holds SR-2.", vi: "Từ chối: không ai đang giữ SR-2." },
  ],
  [
    "a new handover",
    (desk) => desk.ask("new handover"),
    {
      en: "New handover started by Dung. Every claim is released; the ticket and the history stay.",
      vi: "Dung đã bắt đầu lượt bàn giao mới. Mọi lượt nhận được gỡ; phiếu và lịch sử vẫn giữ nguyên.",
    },
  ],
  [
    "a status",
    (desk) => {
      desk.ticket({ "SR-1": "call 16:00", "SR-2": "email 13:59", "SR-3": "text 14:00" });
      return desk.ask("status");
    },
    {
      en: `Handover NOT complete on v3 (R1). Without a valid claim: SR-2, SR-3.
- SR-1, due 16:00: claimed by Dung.
- SR-2, due 13:59: needs a claim. URGENT: overdue (R5).
- SR-3, due 14:00: needs a claim. URGENT: due in 0 min (R5).`,
      vi: `Bàn giao CHƯA hoàn tất theo v3 (R1). Chưa có người nhận hợp lệ: SR-2, SR-3.
- SR-1, hẹn 16:00: Dung đã nhận.
- SR-2, hẹn 13:59: cần người nhận. KHẨN: đã quá hạn (R5).
- SR-3, hẹn 14:00: cần người nhận. KHẨN: còn 0 phút (R5).`,
    },
  ],
  [
    "a status before any ticket",
    ({ language }) => new Desk({ language }).ask("status"),
    {
      en: "Handover NOT complete: there is no ticket yet (R1).",
      vi: "Bàn giao CHƯA hoàn tất: chưa có phiếu nào (R1).",
    },
  ],
  [
    "a history, which leaves out other cases, refusals and versions that changed nothing",
    (desk) => {
      desk.say(minh, "@ledger claim SR-2 v2\n@ledger claim SR-1 v2\n@ledger release SR-2");
      desk.at("2026-11-06 14:10").ticket({ "SR-1": "call 16:00" });
      desk.ticket({ "SR-1": "text 16:00" });
      desk.say(lan, "@ledger release SR-1\n@ledger new handover");
      desk.at("2026-11-07 06:00").ticket({ "SR-1": "-" });
      desk.say(minh, "@ledger claim SR-1 v5\n@ledger new handover");
      desk.ticket({});
      desk.ticket({ "SR-1": "-" });
      return desk.ask("history sr-1");
    },
    {
      en: `History of SR-1:
- 2026-11-06 14:00 v2 listed "call 16:00", due 2026-11-06 16:00.
- 2026-11-06 14:00 Dung accepted "call 16:00" on v2, due 2026-11-06 16:00.
- 2026-11-06 14:10 v4 listed "text 16:00", due 2026-11-06 16:00.
- 2026-11-06 14:10 Lan released it from Dung.
- 06:00 v5 listed "-", with no due time.
- 06:00 Minh accepted "-" on v5, with no due time.
- 06:00 Minh started a new handover, which released it.
- 06:00 v6 closed it.
- 06:00 v7 listed "-", with no due time.`,
      vi: `Lịch sử của SR-1:
- 2026-11-06 14:00 v2 ghi "call 16:00", hẹn 2026-11-06 16:00.
- 2026-11-06 14:00 Dung đã nhận "call 16:00" theo v2, hẹn 2026-11-06 16:00.
- 2026-11-06 14:10 v4 ghi "text 16:00", hẹn 2026-11-06 16:00.
- 2026-11-06 14:10 Lan đã trả case của Dung.
- 06:00 v5 ghi "-", không có giờ hẹn.
- 06:00 Minh đã nhận "-" theo v5, không có giờ hẹn.
- 06:00 Minh bắt đầu lượt bàn giao mới, case được gỡ.
- 06:00 v6 đã đóng case.
- 06:00 v7 ghi "-", không có giờ hẹn.`,
    },
  ],
  [
    "the history of an unknown case",
    (desk) => desk.ask("history SR-7"),
    { en: "SR-7 has never been on a ticket.", vi: "SR-7 chưa từng có trên phiếu nào." },
  ],
  [
    "anything else",
    (desk) => desk.ask("what now?"),
    {
      en: "Write one command a line, 100 at most: @ledger claim CASE vN · @ledger status · @ledger release CASE · @ledger history CASE · @ledger new handover\nTo correct the ticket: @ledger add CASE PROMISE (NEW for a case with no id) · @ledger move CASE PROMISE · @ledger close CASE · @ledger keep CASE · @ledger dismiss CASE NUMBER · @ledger waive review. Once a promise is kept: @ledger done CASE. For every case: @ledger history",
      vi: "Hãy gõ mỗi dòng một lệnh, tối đa 100 lệnh: @ledger nhận CASE vN · @ledger status · @ledger release CASE · @ledger history CASE · @ledger new handover\nĐể sửa phiếu: @ledger thêm CASE LỜI-HẸN (ghi NEW nếu chưa có mã) · @ledger dời CASE LỜI-HẸN · @ledger đóng CASE · @ledger giữ CASE · @ledger bỏ qua CASE SỐ · @ledger miễn kiểm tra. Khi làm xong lời hẹn: @ledger xong CASE. Xem mọi case: @ledger history",
    },
  ],
];

describe.each(LANGUAGE_CODES)("in %s", (language) => {
  test.each(REPLIES)("the reply to %s", (_, when, then) => {
    expect(when(midway(language))).toBe(then[language]);
  });
});
