import { z } from "zod";
import { MAX_CASES } from "./block.js";
import { MAX_COMMANDS } from "./commands.js";

export const Language = z.enum(["en", "vi"]);
export type Language = z.infer<typeof Language>;

const LINE = "ID | promise: … | waiting: … | owner: … | source: …";

// Prompts look for the word "claimed", so only a claim that holds may use it.
const en = {
  recorded: "Recorded handover ticket v{version}. Open cases: {count}.",
  refused: "Ticket not recorded:",
  closed: "Closed: {cases}.",
  went_stale: "{case} is now {due}, but {holder} accepted it as {was}: that claim is stale until renewed (R3).",
  hint: "Note: the ticket names {owner} for {case}, but {holder} holds it (R1).",
  to_claim: "To take a case, write: @ledger claim CASE v{version}",
  not_drafter: "Only the drafter publishes tickets (R6). This block changes nothing.",
  not_newer: "v{version} is not newer than v{current}. Post the whole block again as v{next}.",
  invalid: "line {line}: {cause} Nothing changed. Post the whole block again.",
  bad_header: '"{text}" is not a header. Write [BATON v{next}] alone on its line.',
  bad_line: `"{text}" is not a case line. Write ${LINE}`,
  repeated_id: "{text} is listed twice. List each case once.",
  no_case: "the block has no case. List every open case, or write the single line: none.",
  too_many_cases: `the block has over ${MAX_CASES} cases.`,
  two_blocks: "a second block starts here. Send one block a message.",
  open_fence: "this code fence is never closed, so the block may be cut off. Close it.",
  impossible_time: '"{text}" is an impossible time or date. Write it like 15:30 or {date} 09:00.',
  skipped_time: "the clocks skip {text} that day. Give a time that exists.",
  two_times: '"{text}" holds two different times. Give only the one promised, like 15:30.',
  day_in_words: '"{text}" names a day in words. Write an ISO date, like {date} 09:00.',
  unclear_time: '"{text}" gives no clear time. Write it like 15:30 or {date} 09:00.',
  stray_date: "{text} stands apart from the time. Write it like {date} 09:00, or leave it out of the promise.",
  other_zone: '"{text}" is another time zone. Give the time in {zone}, like 15:30.',
  claimed: "{case} claimed by {holder} on v{version}, {due}.",
  not_human: "Refused: only people do that, not agents (R6).",
  no_ticket: "Refused: there is no ticket yet. Ask the drafter for one.",
  unknown_case: "Refused: {case} is not on ticket v{current}.",
  closed_case: "Refused: {case} is closed. It is no longer on ticket v{current}.",
  old_version:
    "Refused: v{version} is old (R2). On v{current}, {case} is {due}. Write: @ledger claim {case} v{current}",
  no_claim: "That is no claim. On v{current}, {case} is {due}. To take it, write just: @ledger claim {case} v{current}",
  future_version: "Refused: there is no v{version} yet. The current ticket is v{current} (R2).",
  conflict: "Refused: {holder} holds {case}, and a case has one holder (R4). They or a lead can release it.",
  released: "{case} released by {by}. {holder} no longer holds it, so it needs a claim (R1).",
  not_holder: "Refused: only the holder, {holder}, or a lead can release {case} (R4).",
  not_held: "Refused: nobody holds {case}.",
  started: "New handover started by {by}. Every claim is released; the ticket and the history stay.",
  complete: "Handover complete on v{version}: every open case has a valid claim (R1).",
  incomplete: "Handover NOT complete on v{version} (R1). Without a valid claim: {cases}.",
  nothing_yet: "Handover NOT complete: there is no ticket yet (R1).",
  valid: "- {case}, {due}: claimed by {holder}.",
  unclaimed: "- {case}, {due}: needs a claim.",
  stale: "- {case}, {due}: stale, {holder} accepted it as {was} (R3).",
  urgent: "URGENT: due in {minutes} min (R5).",
  overdue: "URGENT: overdue (R5).",
  reminder: "Reminder: {case}, {due}, has no valid claim.",
  due: "due {time}",
  no_due: "without a due time",
  history: "History of {case}:",
  no_history: "{case} has never been on a ticket.",
  was_listed: '- {at} v{version} listed "{promise}", {due}.',
  was_closed: "- {at} v{version} closed it.",
  was_accepted: '- {at} {holder} accepted "{promise}" on v{version}, {due}.',
  was_released: "- {at} {by} released it from {holder}.",
  was_reset: "- {at} {by} started a new handover, which released it.",
  help: `Write one command a line, ${MAX_COMMANDS} at most: @ledger claim CASE vN · @ledger status · @ledger release CASE · @ledger history CASE · @ledger new handover`,
};

export type Phrase = keyof typeof en;

const vi: Record<Phrase, string> = {
  recorded: "Đã ghi phiếu bàn giao v{version}. Số case đang mở: {count}.",
  refused: "Chưa ghi phiếu:",
  closed: "Đã đóng: {cases}.",
  went_stale: "{case} nay {due}, nhưng {holder} đã nhận khi {was}: lượt nhận này hết hiệu lực, cần nhận lại (R3).",
  hint: "Lưu ý: phiếu ghi {owner} cho {case}, nhưng người giữ là {holder} (R1).",
  to_claim: "Để nhận một case, gõ: @ledger nhận CASE v{version}",
  not_drafter: "Chỉ người soạn phiếu mới được đăng phiếu (R6). Khối này không thay đổi gì.",
  not_newer: "v{version} không mới hơn v{current}. Hãy đăng lại cả phiếu với số v{next}.",
  invalid: "dòng {line}: {cause} Chưa có gì thay đổi. Hãy đăng lại cả phiếu.",
  bad_header: '"{text}" không phải dòng tiêu đề. Hãy viết [BATON v{next}] trên một dòng riêng.',
  bad_line: `"{text}" không đúng mẫu. Hãy viết ${LINE}`,
  repeated_id: "{text} xuất hiện hai lần. Mỗi case chỉ ghi một lần.",
  no_case: "phiếu không có case nào. Hãy ghi mọi case đang mở, hoặc chỉ một dòng: none.",
  too_many_cases: `phiếu có hơn ${MAX_CASES} case.`,
  two_blocks: "phiếu thứ hai bắt đầu ở đây. Mỗi tin nhắn chỉ một phiếu.",
  open_fence: "khối mã này chưa đóng, phiếu có thể bị cắt. Hãy đóng nó lại.",
  impossible_time: '"{text}" không phải ngày giờ có thật. Hãy viết như 15:30 hoặc {date} 09:00.',
  skipped_time: "hôm đó đổi giờ nên không có {text}. Hãy ghi một giờ có thật.",
  two_times: '"{text}" có hai mốc giờ khác nhau. Chỉ ghi giờ đã hẹn, ví dụ 15:30.',
  day_in_words: '"{text}" là ngày viết bằng chữ. Hãy viết ngày ISO, ví dụ {date} 09:00.',
  unclear_time: '"{text}" không rõ mấy giờ. Hãy viết như 15:30 hoặc {date} 09:00.',
  stray_date: "{text} không đứng cạnh giờ hẹn. Hãy viết như {date} 09:00, hoặc bỏ ngày đó khỏi promise.",
  other_zone: '"{text}" là múi giờ khác. Hãy ghi theo giờ {zone}, ví dụ 15:30.',
  claimed: "{holder} đã nhận {case} theo v{version}, {due}.",
  not_human: "Từ chối: chỉ con người mới làm được việc này, agent thì không (R6).",
  no_ticket: "Từ chối: chưa có phiếu nào. Hãy nhờ soạn phiếu trước.",
  unknown_case: "Từ chối: {case} không có trên phiếu v{current}.",
  closed_case: "Từ chối: {case} đã đóng, không còn trên phiếu v{current}.",
  old_version: "Từ chối: v{version} đã cũ (R2). Trên v{current}, {case} {due}. Hãy gõ: @ledger nhận {case} v{current}",
  no_claim: "Chưa ghi lượt nhận. Trên v{current}, {case} {due}. Để nhận, chỉ gõ: @ledger nhận {case} v{current}",
  future_version: "Từ chối: chưa có v{version}. Phiếu hiện tại là v{current} (R2).",
  conflict:
    "Từ chối: {holder} đang giữ {case}, mỗi case chỉ một người giữ (R4). Người đó hoặc trưởng ca có thể trả case.",
  released: "{by} đã trả {case}. {holder} không còn giữ, case cần người nhận (R1).",
  not_holder: "Từ chối: chỉ người giữ là {holder} hoặc trưởng ca mới được trả {case} (R4).",
  not_held: "Từ chối: không ai đang giữ {case}.",
  started: "{by} đã bắt đầu lượt bàn giao mới. Mọi lượt nhận được gỡ; phiếu và lịch sử vẫn giữ nguyên.",
  complete: "Bàn giao hoàn tất theo v{version}: mọi case đang mở đều có người nhận (R1).",
  incomplete: "Bàn giao CHƯA hoàn tất theo v{version} (R1). Chưa có người nhận hợp lệ: {cases}.",
  nothing_yet: "Bàn giao CHƯA hoàn tất: chưa có phiếu nào (R1).",
  valid: "- {case}, {due}: {holder} đã nhận.",
  unclaimed: "- {case}, {due}: cần người nhận.",
  stale: "- {case}, {due}: hết hiệu lực, {holder} đã nhận khi {was} (R3).",
  urgent: "KHẨN: còn {minutes} phút (R5).",
  overdue: "KHẨN: đã quá hạn (R5).",
  reminder: "Nhắc: {case}, {due}, chưa có người nhận hợp lệ.",
  due: "hẹn {time}",
  no_due: "không có giờ hẹn",
  history: "Lịch sử của {case}:",
  no_history: "{case} chưa từng có trên phiếu nào.",
  was_listed: '- {at} v{version} ghi "{promise}", {due}.',
  was_closed: "- {at} v{version} đã đóng case.",
  was_accepted: '- {at} {holder} đã nhận "{promise}" theo v{version}, {due}.',
  was_released: "- {at} {by} đã trả case của {holder}.",
  was_reset: "- {at} {by} bắt đầu lượt bàn giao mới, case được gỡ.",
  help: `Hãy gõ mỗi dòng một lệnh, tối đa ${MAX_COMMANDS} lệnh: @ledger nhận CASE vN · @ledger status · @ledger release CASE · @ledger history CASE · @ledger new handover`,
};

const PHRASES: Record<Language, Record<Phrase, string>> = { en, vi };

export type Values = Record<string, string | number | undefined>;

export function phrase(language: Language, name: Phrase, values: Values = {}): string {
  return PHRASES[language][name].replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
}

/** What a reply of the ledger says became of the drafter's ticket. In a live room the text is all that agents get. */
export function readReceipt(reply: string): { recorded: number } | "refused" | undefined {
  for (const { recorded, refused } of Object.values(PHRASES)) {
    const opening = recorded.slice(0, recorded.indexOf("{"));
    if (reply.startsWith(opening)) return { recorded: Number.parseInt(reply.slice(opening.length), 10) };
    if (reply.startsWith(refused)) return "refused";
  }
  return undefined;
}

/** Whether a reply of the ledger says that a new handover began. */
export function startsHandover(reply: string): boolean {
  return Object.values(PHRASES).some(({ started }) => reply.includes(started.slice(started.indexOf("}") + 1)));
}
