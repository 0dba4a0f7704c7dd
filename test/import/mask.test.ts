import { join } from "node:path";
import { expect, test } from "vitest";
import { Masker } from "../../agents/chat/mask.js";
import { loadScenarios, shifts } from "../../harness/index.js";
import { folder, ROOT } from "../support.js";

const mask = (text: string) => new Masker().mask(text);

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
    expect(mask(around.replaceAll("§", phone))).toBe(around.replaceAll("§", "[number A]"));
  }
});

test.each([
  ["her number is 555-0132", "her number is [number A]"],
  ["call 4155550132 at 3", "call [number A] at 3"],
  ["reach Mr Lee on 4155550132", "reach Mr Lee on [number A]"],
  ["sđt:84901234567", "sđt:[number A]"],
  [
    "https://crm.example/?phone=4155550132&to=bob%40example.com",
    "https://crm.example/?phone=[number A]&to=[address A]",
  ],
  ["https://wa.me/84901234567", "https://wa.me/[number A]"],
  ["mail o'neil.a+b@mail.example.co.uk, or <lê@example.vn>.", "mail [address A], or <[address B]>."],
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
    expect([masker.summary(), masker.doubtful.size]).toEqual([[], 1]);
  },
);

// Every value here is made up. Each stands between « and ».
test.each([
  "card «4111 1111 1111 1111», exp «04/29», cvv «737»",
  "OR-5120 paid with «5500-0000-0000-0004» at 15:30",
  "her amex is «378282246310005», PIN: «4821»",
  "temp password: «Hunter2-Blue!77»",
  "I set the password for Mr Lee to «Summer2027», call at 16:00",
  "password is «x9#Lm2qq». Call at 3pm",
  "pw: «sunshine»",
  "log in with password «Tr0ub4dor»",
  "call her on «612 345 678» at 16:00",
  "call him back at «555-0132»",
  "ring Mrs O'Neil on «9123 4567» before 5pm",
  "refund to IBAN «DE89 3704 0044 0532 0130 00» by 15:00",
  "use «GB82WEST12345698765432» for SR-1077",
  "sort code «20-00-00», account «55779911»",
  "bank account «000123456789» for the refund",
  "the key is «sk-proj-Abc123def456ghi789jkl»",
  "API key: «9f8e7d6c5b4a39281706f5e4»",
  "Bearer «eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl»",
  "sent https://app.example/reset?ticket=SR-1077&token=«a1B2c3D4e5F6» to her",
  "https://app.example/reset-password/«7c9e6679f7425de944b1»",
  "db is postgres://app:«s3cret»@db.example/main",
  "password is now «Tiger4410»",
  "password was changed to «Koala5521» this morning",
  "I set her password as «Blue42sky» and told her",
  "password - «Zebra_7781»",
  "the password's «Finch#3030»",
  "password for «jane@example.com» is «Maple881»",
  'she tried password "«correct horse battery»" twice',
  "*Password:* «Otter1212»",
  "use «Robin#6060» as the temp password",
  "old password «Crow#111a», new one «Dove#222b»",
  "login is jdoe / «Passw0rd!»",
  "**Password:** «Maple78» and **PIN:** «4455»",
  "her PIN code: «6614», or pin number «6615»",
  "Sent her an OTP, the code is «482914»",
  "reset pw -> «maple789»",
  "use «Welcome124» as the password",
  "old password «Maple779», new one «Birch880»",
  'password = "«correct horse battery»"',
  "backup code: «8812-3391»",
  "credentials: jdoe / «Maple793»",
  "creds: admin / «S3cr3t!x»",
  "tried passwords «Maple783» and «Birch884», and the PUK is «12345679»",
  "her pin number is «9034»",
  "wifi passcode «88231907»",
  "the OTP she got was «482913»",
  "2FA code is «553019»",
  "the one-time code is «120-448»",
  "verification code «771 204»",
  "the CVV on the back is «318»",
  "card is «4111  1111  1111  1111»",
  "card «4111-1111-1111-1111», «09/28, 737»",
  "reset link https://shop.example/reset/MQ/«c4f1ab-8e2d9c7b6a5f4e3d2c1b»/",
  "client secret: «Qp7~x8Q.abcDEF123456»",
  "mã OTP của khách là «839201»",
  "mat khau moi la «Hue78901»",
  "mật khẩu tạm em cấp cho khách là «Vinh5566» nhé",
  "ck vào tk VCB «1012345678» giúp em",
  "số thẻ «4111111111111111» hết hạn «04/29»",
  "mật khẩu tạm là «Hoa@2027», gọi lại lúc 15h30",
  "mã OTP «482913»",
  "hoàn tiền vào STK «0071000123456» Vietcombank",
  "sđt khách «912 345 678», gọi 16:00",
  "gọi chị Lan số «0912 345 678» lúc 3h chiều",
])("%s", (marked) => {
  const masked = mask(marked.replace(/[«»]/g, ""));
  expect(masked.replace(/\[[a-z]+ [A-Z]\]/g, "«»")).toBe(marked.replace(/«[^»]*»/g, "«»"));
});

test.each([
  "password reset for SR-1077 at 15:30",
  "the password is wrong, and the password reset moved to 4pm",
  "password reset: 48213, call at 16:00",
  "password issue is SR-1077",
  "account 48213377 waits on billing",
  "tracking 4111111111111111 is late",
  "4111 1111 1111 1112 is late, and the offer expires 12/31",
  "call at 1500 1530, or call back on 7741093",
  "the key is with the courier, token refund of $20",
  "password reset for Office365 went to McDonald, see msg#1204 and order#55120",
  "Forgot password (SR-5522)",
  "Forgot password (16:00 callback)",
  "Forgot password SR-5527/SR-5528",
  "Password reset - callback 16:00-16:30",
  "password reset callback is at 16:00CET",
  "The password case is CS0041234",
  "password reset deadline is 06-Nov-2026",
  "Forgot password: INC0012346, call 16:00",
  "password reset is 2026-11-06T10:00, or the password deadline is 6Nov",
  "PIN reset ETA is 1630, and the OTP timeout is 300s",
  "Boarding pass: EI154, resend by 16:00",
  "PIN replacement fee is 250",
  "OTP issue: 48213, and the PIN letter moved to 1700",
  "will post the new PIN 2027-01-18, and resend the OTP 18-01-2027",
  "refund to bank account 12500.00 EUR",
  "thay pin 450000 đồng, hoặc pin 1500k, pin 5000 mAh",
  "ck vào tk khách 2500000",
  "khách quên mật khẩu, gọi lại lúc 16:00",
])("%j has nothing private", (text) => {
  expect(mask(text)).toBe(text);
});

test("one value keeps one placeholder, is counted once, and can be put back", () => {
  const masker = new Masker();
  const scene = {
    messages: [{ from: "Ha", text: "call 0901 234 567 or 0907654321" }, { text: "0901234567, a@b.example" }],
  };
  const masked = masker.mask(scene);
  expect(masked.messages.map(({ text }) => text)).toEqual(["call [number A] or [number B]", "[number A], [address A]"]);
  expect(masker.mask(masked)).toEqual(masked);
  expect(masker.summary()).toEqual(["Masked 3 (phone number: 2, email address: 1)."]);
  expect(masker.restore("ring [number B], not [number C]")).toBe("ring 0907654321, not [number C]");
});

test("a value that was masked once is masked where no word points to it", () => {
  const masker = new Masker();
  masker.mask("call her on 612 345 678, password: Hunter2-Blue!77");
  expect(masker.mask("612 345 678 and Hunter2-Blue!77, not 612")).toBe("[number A] and [password A], not 612");
});

test("a number in the shape of the desk's ids is an id", () => {
  expect(new Masker(["0123456789"]).mask("0987654321 is open")).toBe("0987654321 is open");
});

test("no label of the corpus or of generated shifts changes, and no message loses a word of one", () => {
  const desk = join(ROOT, "rehearsals/starter/scenarios/support.desk.yaml");
  const generated = shifts({ desk, count: 4, messages: [150], out: join(folder(), "shifts") });
  const bundled = ["corpus", "hard", "trades"].map((name) => join(ROOT, "rehearsals", name));
  const changed = loadScenarios([...bundled, ...generated]).flatMap(({ name, scenario: { desk, steps } }) => {
    const masker = new Masker(desk.ids);
    const said = masker.mask(steps.map(({ say = "" }) => say)).join("\n");
    const [typed, labels] = [steps.map(({ say = "" }) => say).join("\n"), steps.flatMap(({ draft }) => draft ?? [])];
    const lost = labels
      .flatMap((label) => label.match(/[\w:-]*\d[\w:-]*/g) ?? [])
      .filter((word) => typed.includes(word) && !said.includes(word));
    return lost.length > 0 || String(masker.mask(labels)) !== String(labels) ? [name] : [];
  });
  expect(changed).toEqual([]);
});
