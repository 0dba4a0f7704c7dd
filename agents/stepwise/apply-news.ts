import type { Listed } from "../chat/desk.js";
import { has, wordsOf } from "../chat/lexicon.js";
import type { Mention } from "../chat/names.js";
import { type OtherMention, othersIn, withoutOthers } from "../chat/promises.js";

import { quote } from "../scene.js";
import { type Contact, type HeardCase, othersOf, reopen } from "./cases.js";
import { choicesOf, countOf, freshIn, type Offers, offersIn, valuesOf } from "./choices.js";
import type { News } from "./news.js";
import type { Heard } from "./passages.js";
import type { Form, Questions } from "./questions.js";

/** What the model took from a passage. A null `waiting` is "nobody". */
type Chosen = Partial<Pick<Listed, "due" | "channel" | "waiting">>;

/** The mentions' words as choices, with one more if the model may choose none of them. */
const choicesFrom = (mentions: Mention<unknown>[], mayDecline: boolean, none = "none"): string[] =>
  mentions.map(({ words }) => words).concat(mayDecline ? [none] : []);
const meaning = <Value>(mentions: Mention<Value>[], answer: string | undefined): Value | undefined =>
  mentions.findLast((mention) => mention.words === answer)?.value;

/** In a room with no list of parties the model writes the name, which counts only if the passage has it. */
function partyIn(answer: string, text: string, parties: Mention<string>[]): string | null | undefined {
  if (answer.toLowerCase() === "nobody") return null;
  const written = wordsOf(answer);
  const supported =
    written.length > 0 && written.every((word) => wordsOf(text.toLowerCase()).includes(word.toLowerCase()));
  return meaning(parties, answer) ?? (supported ? written.join(" ") : undefined);
}

/**
 * Asks who the case waits on, and which of the passage's times and channels make the promise. `party` is who it waited
 * on, and `news` is what the model has already said is new.
 */
export async function termsIn(
  { text, desk, questions }: Heard,
  { times, channels, parties: named, waits }: Offers,
  party?: string | null,
  news?: News,
): Promise<Chosen> {
  // A small model says "customer" whenever it may, so it may only when nobody else is a candidate.
  const unnamed =
    named.every(({ value }) => value === party) &&
    (waits || named.length > 0) &&
    !(party === undefined && has(text, "{cue_no_wait}"));
  const parties = unnamed ? [...named, { words: "customer", index: 0, value: desk.names.customer }] : named;
  const [only, another] = valuesOf(channels);
  // Once a case is raised, a party that a passage only mentions must be easy to pass over.
  const unstated = named.length === 0 && !has(text, "{cue_waits}");
  const mayBeNobody = party !== undefined || unstated || has(text, "{cue_no_wait}");
  const choices = parties.length > 0 ? choicesFrom(parties, mayBeNobody, "nobody") : undefined;
  // A case that is raised with "email at 17:20" has a promise, and the question is only which.
  const promised = news === "rescheduled" || (party === undefined && times.some(({ beside }) => beside === "contact"));
  const form: Form = {
    waiting_on: desk.names.parties.all.length > 0 || named.length > 0 ? choices : "text",
    we_promised: times.length > 0 ? choicesFrom(times, !promised) : undefined,
    by: another === undefined ? undefined : choicesFrom(channels, news !== "channel"),
  };
  const answer = await questions.ask("terms", { message: quote(text) }, form);
  return {
    waiting: partyIn(answer.waiting_on ?? "", text, parties),
    due: meaning(times, answer.we_promised),
    channel: another === undefined ? only : meaning(channels, answer.by),
  };
}

/** The new values. The model is asked only when the passage offers more than the one that its news calls for. */
async function changesIn(each: HeardCase, news: News, heard: Heard): Promise<Chosen> {
  const offers = offersIn(heard.text, heard.desk, heard.said, each.promised.due?.value);
  const fresh = freshIn(offers, each);

  if (countOf(fresh) === 1) {
    if (news === "rescheduled" && fresh.times[0]) return { due: fresh.times[0].value };
    if (news === "channel" && fresh.channels[0]) return { channel: fresh.channels[0].value };
    if (news === "waiting" && fresh.parties[0]) return { waiting: fresh.parties[0].value };
  }
  // What the news says has changed cannot keep its old value.
  const narrowed: Offers = {
    times: news === "rescheduled" ? fresh.times : offers.times,
    channels: news === "channel" ? fresh.channels : offers.channels,
    parties: news === "waiting" && fresh.parties.length === 0 ? offers.parties : fresh.parties,
    waits: news === "waiting" && offers.waits,
  };
  const { due, channel, waiting } = await termsIn(heard, narrowed, each.waiting?.value ?? null, news);
  // "Nobody" is also the answer when a passage does not say.
  if (news !== "waiting") return { due, channel, waiting: waiting ?? undefined };
  return due !== undefined && channel !== undefined ? { due, channel, waiting } : { waiting };
}

async function change(each: HeardCase, news: News, heard: Heard): Promise<void> {
  const { text, source, questions } = heard;
  const { due, channel, waiting } = await changesIn(each, news, heard);
  if (waiting !== undefined && waiting !== each.waiting?.value) each.waiting = { value: waiting, source };

  const { promised } = each;
  const changes: Contact = {};
  if (due !== undefined && due !== promised.due?.value) changes.due = { value: due, source };
  if (channel !== undefined && channel !== (promised.plan ?? promised.channel)?.value) {
    const differs = promised.channel !== undefined && channel !== promised.channel.value;
    const taker = !heard.leaving && each.raised?.from !== source.from;
    const wish = taker && differs && (await questions.choose("wish", { message: quote(text) }, ["customer", "writer"]));
    changes.plan = wish === "writer" ? { value: channel, source } : undefined;
    if (wish !== "writer") changes.channel = { value: channel, source };
  }
  if (Object.keys(changes).length === 0) return;
  each.before = promised.due || promised.channel ? promised : undefined;
  each.promised = { ...promised, ...changes };
}

/** Applies a passage's news to a case. */
export async function settle(each: HeardCase, news: News, heard: Heard): Promise<void> {
  const { source } = heard;
  if (news === "closed") each.closed ??= source;
  else if (news === "mine") each.owner = { value: source.from, source };
  else if (news === "declined") each.owner = { value: null, source };
  else if (news === "unchanged" && each.promised.plan?.source?.from === source.from) {
    // Whoever planned another way has gone back to the promised one.
    const named = heard.desk.names.channels.in(heard.text).some(({ value }) => value === each.promised.channel?.value);
    if (named) each.promised = { ...each.promised, plan: undefined };
  } else if (news === "reverted" && each.before) {
    const { due, channel, plan } = each.before;
    each.promised = { due: due && { ...due, source }, channel: channel && { ...channel, source }, plan };
    each.before = undefined;
  } else if (news === "reopened" || news === "rescheduled" || news === "channel" || news === "waiting") {
    reopen(each);
    await change(each, news, heard);
  }
}

/** What the model makes of words about one of the other promises. */
export function standingOfOther(
  { sentence, name, phrase }: OtherMention,
  isKnown: boolean,
  questions: Questions,
  least = 0,
): Promise<string | undefined> {
  // "Told him we'll ship it" is neither a supplier's word nor history, and "she wants it by Friday" is no promise.
  const vowed = has(phrase, "{will_do}");
  const offered = {
    ours: !has(phrase, "{cue_wanting}") || has(sentence, "{we_will}|{agreed}"),
    asked: !vowed || has(sentence, "{cue_condition}") || has(phrase, "{not}"),
    theirs: !vowed,
    past: !vowed,
    done: isKnown,
  };
  return questions.choose("promise", { message: quote(sentence), what: quote(name) }, choicesOf(offered), least);
}

/** Applies what a passage says of a case's other promises, and gives the passage without those words. */
export async function settleOthers(each: HeardCase, heard: Heard): Promise<string> {
  const { text, desk, said, source, questions } = heard;
  const mentions = othersIn(text, desk, said, othersOf(each));
  for (const mention of mentions) {
    const { name, due, phrase } = mention;
    const standing = await standingOfOther(mention, each.others.has(name), questions);
    if (standing === "done" && has(phrase, "{fulfilled}")) each.others.delete(name);
    else if (standing === "ours" && (due !== undefined || !each.others.has(name)))
      each.others.set(name, { value: due, source });
  }
  return withoutOthers(text, mentions);
}
