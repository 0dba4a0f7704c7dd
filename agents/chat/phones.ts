import { pattern } from "./lexicon.js";

/** Links, dates, times, amounts and ids with letters. They are hidden from the search, so that no number swallows one. */
const NO_NUMBER = String.raw`https?://(?!wa\.me/|zalo\.me/)(?:(?!(?:phone|tel|mobile)=)\S)+
  (?<![\d.+-])(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:20)?\d\d|[0-2]?\d\.[0-5]\d)(?![.-]?\d)
  (?<!\d)\d\d?(?::\d\d|/\d\d?(?![ .]?\d\d[ .]\d|\d)|h\d{0,2}\b| ?[ap]m\b)
  (?:\p{Sc}|(?<![\p{L}\d-])(?:usd|eur|gbp|vnd) ?) ?\d[\d,.]*
  (?<![\d.,])(?<!\d[ -])[+-]?[1-9]\d{0,11}(?:[ ,.]\d{3}){0,4}(?:[.,]\d\d?)? ?(?:\p{Sc}(?! ?\d)|{money_word}(?!\p{L}))
  (?<![\p{L}\d_])(?!(?:tel|ph|phone|mobile|s?[dđ]t)-?\d)\p{L}[\p{L}\d_]*(?:-[\p{L}\d_]+){0,8}`;

const DASH = /[\u2010-\u2013\u2212]/g;
/** Only an area code is followed by a slash, as in 030/1234567. Any other slash parts two numbers. */
const DIGITS = /(?<!\d)(?:\+|\(\+?|0[1-9]\d{1,3}\/(?=[1-9]\d\d))?\d+(?:(?:[ .-]|\)[ .-]?|[ .-]?\()\d+){0,7}/g;
/** North American numbers, and any with an area code in brackets. */
const GROUPED = /^(?:(?:1[ .-]?)?(?:\([2-9]\d\d\)[ -]?|[2-9]\d\d[ .-])\d{3}|\(\d\d\) ?\d{4,5})[ .-]\d{4}(?![.-]?\d)/;
/** A list of times, like "0900 1700". */
const TIMES = /^(?:[0-2]\d[03]0[ -]?){2,}$/;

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
  if (TIMES.test(run)) return undefined;
  if (/^\(?0[1-9]/.test(run) && digitsIn(run) >= 9) return within(upTo(run, 10), 9, 13);
  const grouped = GROUPED.exec(run)?.[0];
  if (grouped) return grouped;
  if (pattern(String.raw`(?<!\p{L}){phone_is}[ .:#/-]{0,3}$`).test(before)) return within(upTo(run, 10), 7, 15);
  if (!pattern(String.raw`@$|(?<!\p{L}){phone_cue}:? $`).test(before)) return undefined;
  // "Call 7741093 back" may name a case, so a short number counts only when it is grouped as people group a phone's.
  const short = /^(?:\d{3}[ .-]\d{4}|\d{4}[ .-]\d{4}|\d{2,3}(?:[ .-]\d{2,3}){2,3})(?![.-]?\d)/.exec(run)?.[0];
  const reached = pattern(" {phone_at}:? $").test(before) ? 8 : 10;
  return within(upTo(run, 10), 10, 13) ?? within(short ?? "", 7, 12) ?? within(upTo(run, 7), reached, 13);
}

/** Where a text has phone numbers, and how many long numbers it has that nothing tells from a case id. */
export function phonesIn(
  text: string,
  isId: (word: string) => boolean,
): { spans: [number, number][]; doubtful: number } {
  const shadow = text.replace(DASH, "-").replace(pattern(NO_NUMBER, "giu"), (kept) => "_".repeat(kept.length));
  const runs = new RegExp(DIGITS);
  const found: ReturnType<typeof phonesIn> = { spans: [], doubtful: 0 };
  for (let match = runs.exec(shadow); match; match = runs.exec(shadow)) {
    const { 0: run, index } = match;
    const word = run.split(" ", 1).join("");
    const stays = isId(word) || /^-\p{L}/u.test(text.slice(index + word.length, index + word.length + 2));
    const phone = stays ? undefined : phoneAt(run, text.slice(Math.max(0, index - 50), index));
    // A run may hold an id and then a number, or two numbers.
    runs.lastIndex = index + (phone ?? (/^\((?![^)]{1,5}\))/.test(run) ? "(" : word)).length;
    if (phone) found.spans.push([index + Number(/^\([^)]*(?:\(|$)/.test(phone)), runs.lastIndex]);
    else if (!stays && (/^\d{10,13}$/.test(word) || digitsIn(run) === 10)) found.doubtful++;
  }
  return found;
}
