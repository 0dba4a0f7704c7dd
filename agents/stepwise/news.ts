import { has, wordsOf } from "../chat/lexicon.js";
import { quote } from "../scene.js";
import type { HeardCase } from "./cases.js";
import { choicesOf, freshIn, type Offers } from "./choices.js";
import type { Questions } from "./questions.js";

const NEWS = ["rescheduled", "channel", "waiting", "closed", "reopened", "reverted", "mine", "declined"] as const;
/** These answers settle nothing. They give such passages a fitting one. */
type NoNews = "estimate" | "maybe" | "unchanged" | "chat";

/** What a passage can settle about a case. */
export type News = (typeof NEWS)[number] | NoNews;
export const isNews = (news: News): boolean => NEWS.some((each) => each === news);

/** What code knows of a passage, which bounds what it can settle. */
export interface Bounds {
  offers: Offers;
  /** It names the case. */
  named: boolean;
  /** Its sender could be taking the case. */
  taking: boolean;
  /** They speak of themselves, and of a case that nobody has. */
  free: boolean;
  /** It could be closing the case. */
  closing: boolean;
  /** Its sender has taken the case, and could be giving it up. */
  owning: boolean;
  /** There is a change to take back. */
  revertible: boolean;
  /** A time in it could be somebody else's. */
  theirs: boolean;
  /** A time in it could be our own promise. */
  ours: boolean;
}

/** A passage of so few words has room for only one thing. */
const TERSE = 6;

/** Asks whether the writer of the last of these takes a case. */
export const takes = async (texts: string[], questions: Questions): Promise<boolean> =>
  (await questions.choose("take", { message: texts.map(quote).join(" ") }, ["takes", "maybe", "no"])) === "takes";

/** Asks what a passage settles. An answer that it cannot support, such as a new time with no time, is not offered. */
async function newsIn(text: string, each: HeardCase, bounds: Bounds, questions: Questions): Promise<News> {
  const { offers, taking, closing, owning, revertible, theirs, ours } = bounds;
  const fresh = freshIn(offers, each);
  const open = !each.closed;
  const timed = fresh.times.length > 0;
  const routed = fresh.channels.length > 0;
  const otherWay = open && routed && fresh.channels.length === offers.channels.length;
  const otherTime =
    timed && fresh.times.length === offers.times.length && !has(text, "{cue_keeping}") && !has(text, "{cue_denial}");
  const offered: Record<News, boolean> = {
    rescheduled: timed && ours,
    channel: open && routed,
    waiting:
      open && (offers.waits || fresh.parties.length > 0 || (offers.parties.length > 0 && has(text, "{cue_no_wait}"))),
    closed: closing,
    reopened: !open,
    reverted: open && revertible,
    mine: taking,
    declined: open && owning,
    estimate: theirs && timed,
    maybe: true,
    // After a change, "as it was" takes the change back. Beside another channel, "same time" is not the news.
    unchanged: !(open && revertible && has(text, "{cue_back}")) && !otherWay && !otherTime,
    chat: !(otherTime && bounds.named && wordsOf(text).length <= TERSE),
  };
  const choices = choicesOf(offered);
  return (choices.some(isNews) && (await questions.choose("news", { message: quote(text) }, choices))) || "chat";
}

/** What the time in a passage is. */
function kindOfTime(text: string, { theirs, named }: Bounds, questions: Questions): Promise<string | undefined> {
  const choices = choicesOf({ ours: true, supplier: theirs || !named, other: true, maybe: true });
  return questions.choose("time", { message: quote(text) }, choices);
}

/** News that the first answer passed over, though the passage has the makings of it. */
async function overlooked(
  text: string,
  each: HeardCase,
  bounds: Bounds,
  questions: Questions,
): Promise<News | undefined> {
  const message = quote(text);
  const { times, channels, parties } = freshIn(bounds.offers, each);
  if (channels.length > 0 && has(text, "{cue_switching}")) {
    const wish = await questions.choose("wish", { message }, ["customer", "writer", "nobody"]);
    if (wish !== "nobody") return "channel";
  }
  if (times.some(({ beside }) => beside !== "party") && bounds.ours) {
    const time = await kindOfTime(text, bounds, questions);
    if (time === "ours") return "rescheduled";
    if (time === "supplier") return "estimate";
  }
  const party = parties.at(-1);
  return party && (await questions.affirms("turn", { message, party: quote(party.words) })) ? "waiting" : undefined;
}

/** What a passage settles. Among a dozen answers a small model errs, so a doubtful one is put to a narrower question. */
export async function newsOf(text: string, each: HeardCase, bounds: Bounds, questions: Questions): Promise<News> {
  const news = await newsIn(text, each, bounds, questions);
  const conditional = has(text, "{cue_condition}");
  if (news === "rescheduled" && !each.closed) {
    const time = await kindOfTime(text, bounds, questions);
    if (time === "supplier") return "estimate";
    return time === "other" ? "chat" : news;
  }
  if (news === "mine" && (conditional || (bounds.named && each.owner?.value))) {
    const choices = choicesOf({ takes: true, maybe: true, drops: bounds.owning, no: true });
    const take = await questions.choose("take", { message: quote(text) }, choices);
    if (take === "drops") return "declined";
    return take === "takes" ? news : "maybe";
  }
  if (isNews(news) || news === "estimate") return news;
  const found =
    conditional || text.includes("?") || each.closed ? undefined : await overlooked(text, each, bounds, questions);
  return found ?? (news !== "maybe" && bounds.free && (await takes([text], questions)) ? "mine" : news);
}
