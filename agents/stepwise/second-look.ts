import { has } from "../chat/lexicon.js";
import { quote } from "../scene.js";
import type { HeardCase } from "./cases.js";
import { freshIn } from "./choices.js";
import { type Bounds, isNews, type News, newsIn, takes } from "./news.js";
import type { Questions } from "./questions.js";

/** What the time in a passage is. */
function timeIn(message: string, { theirs, named }: Bounds, questions: Questions): Promise<string> {
  return questions.choose("time", { message }, ["ours", ...(theirs || !named ? ["supplier"] : []), "other", "maybe"]);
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
    const time = await timeIn(message, bounds, questions);
    if (time === "ours") return "rescheduled";
    if (time === "supplier") return "estimate";
  }
  const party = parties.at(-1);
  if (party && (await questions.choose("turn", { message, party: quote(party.words) }, ["yes", "no"])) === "yes") {
    return "waiting";
  }
  return undefined;
}

/** What a passage settles. Among a dozen answers a small model errs, so a doubtful one is put to a narrower question. */
export async function newsOf(text: string, each: HeardCase, bounds: Bounds, questions: Questions): Promise<News> {
  const news = await newsIn(text, each, bounds, questions);
  const conditional = has(text, "{cue_condition}");
  if (news === "rescheduled" && !each.closed) {
    const time = await timeIn(quote(text), bounds, questions);
    return time === "supplier" ? "estimate" : time === "other" ? "chat" : news;
  }
  if (news === "mine" && (conditional || (bounds.named && each.owner?.value))) {
    const choices = ["takes", "maybe", ...(bounds.owning ? ["drops"] : []), "no"];
    const take = await questions.choose("take", { message: quote(text) }, choices);
    return take === "takes" ? news : take === "drops" ? "declined" : "maybe";
  }
  if (isNews(news) || news === "estimate") return news;
  const found =
    conditional || text.includes("?") || each.closed ? undefined : await overlooked(text, each, bounds, questions);
  return found ?? (news !== "maybe" && bounds.free && (await takes([text], questions)) ? "mine" : news);
}
