// "phone" and "email" name channels, so a model or a scorer would take such a mask for the promise.
const [PHONE_MASK, EMAIL_MASK] = ["[number]", "[address]"];

const EMAIL =
  /(?<![\p{L}\d_%+-])[\p{L}\d_%+-][\p{L}\d._%+'-]{0,63}(?:[@＠]|%40)(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,24}/gu;

const CURRENCY = "usd|eur|gbp|aud|cad|sgd|inr|idr|jpy|vnd|vnđ|đồng|dong|đ|dollars?|euros?|pounds?|k|triệu";
const ID_WORD =
  "case|ticket|order|ref|reference|invoice|account|acct|booking|tracking|serial|po|awb|rma|id|txn|transaction|hồ sơ|đơn|đơn hàng|mã|mã số";
/** A number that its wording shows to be a case id, an order or the like. */
const NAMED_ID = new RegExp(
  String.raw`(?:(?<!\p{L})(?:${ID_WORD})(?: (?:no\.?|number|is))?:? #?|(?<!(?:phone|tel|cell|mobile) ?)#)(\d[\d-]{5,40})|^(\d[\d-]{5,40}) \| promise`,
  "gimu",
);
/** What is never part of a phone number. It is hidden from the search, so that a number beside it cannot swallow it. */
const NO_PHONE = new RegExp(
  [
    String.raw`https?://(?!wa\.me/|zalo\.me/)(?:(?!(?:phone|tel|mobile)=)\S)+`,
    // Dates, times, then amounts.
    String.raw`(?<![\d.+-])(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:20)?\d\d|[0-2]?\d\.[0-5]\d)(?![.-]?\d)`,
    String.raw`(?<!\d)\d\d?(?::\d\d|/\d\d?(?![ .]?\d\d[ .]\d|\d)|h\d{0,2}\b| ?[ap]m\b)`,
    String.raw`(?:\p{Sc}|(?<![\p{L}\d-])(?:usd|eur|gbp|vnd) ?) ?\d[\d,.]*`,
    String.raw`(?<![\d.,])(?<!\d[ -])[+-]?[1-9]\d{0,11}(?:[ ,.]\d{3}){0,4}(?:[.,]\d\d?)? ?(?:\p{Sc}(?! ?\d)|(?:${CURRENCY})(?!\p{L}))`,
    // An id with letters in it.
    String.raw`(?<![\p{L}\d_])(?!(?:tel|ph|phone|mobile|s?[dđ]t)-?\d)\p{L}[\p{L}\d_]*(?:-[\p{L}\d_]+){0,8}`,
  ].join("|"),
  "giu",
);

const DASH = /[\u2010-\u2013\u2212]/g;
/** Only an area code is followed by a slash, as in 030/1234567. Any other slash parts two numbers. */
const DIGITS = /(?<!\d)(?:\+|\(\+?|0[1-9]\d{1,3}\/(?=[1-9]\d\d))?\d+(?:(?:[ .-]|\)[ .-]?|[ .-]?\()\d+){0,7}/g;
/** North American numbers, and any with an area code in brackets. */
const GROUPED = /^(?:(?:1[ .-]?)?(?:\([2-9]\d\d\)[ -]?|[2-9]\d\d[ .-])\d{3}|\(\d\d\) ?\d{4,5})[ .-]\d{4}(?![.-]?\d)/;
const DEVICE = "phone|tel|mobile|mob|cell|hotline|whatsapp|zalo|điện thoại";
const SURE_CUE = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${DEVICE})(?: (?:is|no|là)|[.:#=])|(?:${DEVICE}|her|his|their|my|new|other|contact|callback) number(?: is)?|s?[dđ]t|(?:wa|zalo)\.me)[ .:#/-]{0,3}$`,
  "iu",
);
/** "Call 7741093 back" may name a case, so these count only before a number too long for most case ids. */
const LIKELY_CUE = new RegExp(
  String.raw`@$|(?<!\p{L})(?:${DEVICE}|call|ring|text|sms|dial|reach|gọi|nhắn|số)(?:(?: \p{L}+){0,3} (?:on|at))?:? $`,
  "iu",
);

const digitsIn = (text: string): number => text.replace(/\D/g, "").length;

/** The start of `run` up to the first space after `enough` digits, so that the next number stays. */
function upTo(run: string, enough: number): string {
  const words = run.split(" ");
  const count = words.findIndex((_, index) => digitsIn(words.slice(0, index + 1).join("")) >= enough);
  return count < 0 ? run : words.slice(0, count + 1).join(" ");
}

/** The phone number that starts this run of digits, if one does. `before` is the wording that leads up to it. */
function phoneAt(run: string, before: string): string | undefined {
  const within = (text: string, least: number, most: number): string | undefined =>
    digitsIn(text) >= least && digitsIn(text) <= most && !/^[^(]*\)/.test(text) ? text : undefined;
  if (/^\(?\+(?!\d{1,3}(?:\.\d{3})+$)/.test(run)) return within(upTo(run, 11), 8, 15);
  if (/^00[1-9]/.test(run)) return within(upTo(run, 13), 11, 17);
  // "0900 1700 1800" is a list of times.
  if (/^\(?0[1-9]/.test(run) && !/^(?:[0-2]\d[03]0[ -]?){3,}$/.test(run) && digitsIn(run) >= 9)
    return within(upTo(run, 10), 9, 13);
  const grouped = GROUPED.exec(run)?.[0];
  if (grouped) return grouped;
  if (SURE_CUE.test(before)) return within(upTo(run, 10), 7, 15);
  return LIKELY_CUE.test(before) ? within(upTo(run, 10), 10, 13) : undefined;
}

/** Masks the phone numbers and email addresses of one chat. */
export class Masker {
  masked = 0;
  /** Long numbers that could be ids as well as phone numbers, and so stayed. */
  doubtful = 0;
  private readonly ids = new Set<string>();

  /** A number that any of `texts` calls an id is one throughout. */
  constructor(texts: readonly string[]) {
    for (const text of texts)
      for (const [, named, listed] of text.matchAll(NAMED_ID)) this.ids.add(String(named ?? listed));
  }

  mask(original: string): string {
    const text = original.replace(EMAIL, () => this.count(EMAIL_MASK));
    const shadow = text.replace(DASH, "-").replace(NO_PHONE, (kept) => "_".repeat(kept.length));
    const runs = new RegExp(DIGITS);
    let [masked, end] = ["", 0];
    for (let match = runs.exec(shadow); match; match = runs.exec(shadow)) {
      const { 0: run, index } = match;
      const word = run.split(" ", 1).join("");
      const isId = this.ids.has(word) || /^-\p{L}/u.test(text.slice(index + word.length, index + word.length + 2));
      const phone = isId ? undefined : phoneAt(run, text.slice(Math.max(0, index - 40), index));
      // A run may hold an id and then a number, or two numbers.
      runs.lastIndex = index + (phone ?? (/^\((?![^)]{1,5}\))/.test(run) ? "(" : word)).length;
      if (phone) {
        const bracketed = /^\([^)]*(?:\(|$)/.test(phone) ? 1 : 0;
        masked += text.slice(end, index + bracketed) + this.count(PHONE_MASK);
        end = runs.lastIndex;
      } else if (!isId && (/^\d{10,13}$/.test(word) || digitsIn(run) === 10)) this.doubtful++;
    }
    return masked + text.slice(end);
  }

  private count(mask: string): string {
    this.masked++;
    return mask;
  }
}

/** Whether a sender goes by a phone number or an address, as a contact that nobody saved does. */
export function isContact(name: string): boolean {
  return /^[+(\d][\d ()\u2011.-]{6,}$/.test(name) || new Masker([]).mask(name) !== name;
}
