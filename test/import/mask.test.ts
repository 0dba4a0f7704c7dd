import { expect, test } from "vitest";
import { Masker } from "../../harness/author/import/mask.js";

const mask = (text: string) => new Masker([text]).mask(text);

test.each([
  "0901234567",
  "0901 234 567",
  "090.123.4567",
  "+84 90 123 45 67",
  "+84901234567",
  "(+84) 901 234 567",
  "+44 (0)20 7946 0958",
  "0044 20 7946 0958",
  "(028) 3822 1234",
  "06.12.34.56.78",
  "06 12 34 56 78",
  "07700 900123",
  "(415) 555-0132",
  "415-555-0132",
  "415.555.0132",
  "1-800-555-0199",
  "+1 415 555 0132",
  "415\u2011555\u20110132",
  "087–123–4567",
  "030/12345678",
  "0171/234 5678",
  "(11) 91234-5678",
])("%s is masked, and what stands beside it stays", (phone) => {
  for (const around of [
    "§",
    "SR-1077 § 15:30",
    "16:00 § 2026-11-07",
    "(§).",
    "7741093 § 3pm",
    "§ 2001 is next",
    "§/§",
    "§ §",
    "§ $20",
  ]) {
    expect(mask(around.replaceAll("§", phone))).toBe(around.replaceAll("§", "[number]"));
  }
});

test.each([
  ["her number is 555-0132", "her number is [number]"],
  ["call 4155550132 at 3", "call [number] at 3"],
  ["reach Mr Lee on 4155550132", "reach Mr Lee on [number]"],
  ["sđt:84901234567", "sđt:[number]"],
  ["https://crm.example/?phone=4155550132&to=bob%40example.com", "https://crm.example/?phone=[number]&to=[address]"],
  ["https://wa.me/84901234567", "https://wa.me/[number]"],
  ["mail o'neil.a+b@mail.example.co.uk, or <lê@example.vn>.", "mail [address], or <[address]>."],
])("%j becomes %j", (text, masked) => {
  expect(mask(text)).toBe(masked);
});

test.each([
  "SR-1077 CS-1106-003 INC0012345678 OR-2026-0001234567 TK-415-555-0132 0042 7741093 00001026",
  "an update on 4400123456, policy number 12345678, phone 7741093 at 3",
  "PO 045-2231-889, AWB 014-12345675, 0900–1700, 15:00–15:30, 0042/1077, SR\u20110123456789",
  "case 0123456789, so 0123456789 is open; order #0987654321",
  "call 7741093 back at 15:30, 9:05-10:30, 09.30 10.30 11.30, 0900-1700, 0900 1000 1100, 15h30",
  "on 2026-11-06 14:40, on 06/11/2026 09:00, 06.11.2026 09.30, 01-02-2026 03-02-2026, 2026-11-06T14:40:00+07:00",
  "1.500.000.000đ, 2 500 000 VND, $1,250,000.00, €1234567890, at 1500000000 VND, +15.000.000, 0.000123456789",
  "v1.2.3 10.0.12.134 https://desk.example/tickets/0123456789 @Ha call@15.30",
])("%j stays", (text) => {
  expect(mask(text)).toBe(text);
});

test.each(["4155550132 waits on L2", "1800 123 456 waits on L2"])(
  "%j has no clue, so it stays and is counted",
  (text) => {
    const masker = new Masker([]);
    expect(masker.mask(text)).toBe(text);
    expect(masker).toMatchObject({ masked: 0, doubtful: 1 });
  },
);
