import type { Vocabulary } from "./schema.js";

/** The text's whole words in lower case, accents kept, with a space on each side of each. */
export function wordsIn(text: string | null): string {
  const words = (text ?? "")
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return ` ${words?.join(" ") ?? ""} `;
}

const prepared = new WeakMap<Vocabulary, { name: string; words: string }[]>();

/** The desk's name that comes first in the text, under any of its words. Of two that start together, the longer. */
export function firstNamed(text: string | null, vocabulary: Vocabulary): string | undefined {
  const terms =
    prepared.get(vocabulary) ??
    Object.entries(vocabulary)
      .flatMap(([name, others]) => [name, ...others].map((term) => ({ name, words: wordsIn(term) })))
      .filter(({ words }) => words.trim() !== "")
      .sort((a, b) => b.words.length - a.words.length);
  prepared.set(vocabulary, terms);

  const haystack = wordsIn(text);
  let first: { name: string; at: number } | undefined;
  for (const { name, words } of terms) {
    const at = haystack.indexOf(words);
    if (at >= 0 && (!first || at < first.at)) first = { name, at };
  }
  return first?.name;
}

/** The everyday words for each way to reach a customer, in English and Vietnamese. */
const EVERYDAY_CHANNELS = [
  "call, calls, callback, call back, phone, phone call, telephone, ring, voice, gọi, gọi điện, gọi lại, điện thoại",
  "message, messages, msg, text, texts, text message, txt, sms, nhắn, nhắn tin, tin nhắn",
  "text, texts, text message, txt, sms",
  "email, emails, e-mail, mail, email message, thư, thư điện tử",
  "video, video call, video chat, gọi video",
].map((words) => words.split(", "));

const widened = new WeakMap<Vocabulary, Vocabulary>();

/** The desk's channels, each with the everyday words that can mean no other channel of that desk. */
function withEverydayWords(channels: Vocabulary): Vocabulary {
  const ownersOf = (words: readonly string[]): string[] =>
    Object.entries(channels).flatMap(([name, others]) =>
      [name, ...others].some((term) => words.some((word) => wordsIn(word) === wordsIn(term))) ? [name] : [],
    );
  const result = { ...channels };
  for (const words of EVERYDAY_CHANNELS) {
    const [owner, other] = ownersOf(words);
    if (owner !== undefined && other === undefined) result[owner] = [...(result[owner] ?? []), ...words];
  }
  return result;
}

/** In "message on WhatsApp" or "nhắn Zalo", the everyday word only introduces the desk's own. */
const INTRODUCED = /(?<=(?:^| )(?:via|on|in|by|over|through|message|qua|trên|nhắn|nhắn tin) (?:the )?)\S+/gi;

/** The desk's channel that comes first in a promise, by the desk's own words or by everyday ones. */
export function channelNamed(promise: string | null, channels: Vocabulary): string | undefined {
  const own = firstNamed(promise, channels);
  const ways = [...(promise ?? "").normalize("NFC").matchAll(INTRODUCED)];
  if (own !== undefined && ways.some(([way]) => firstNamed(way, channels) === own)) return own;
  const vocabulary = widened.get(channels) ?? withEverydayWords(channels);
  widened.set(channels, vocabulary);
  return firstNamed(promise, vocabulary);
}
