import { quote } from "../scene.js";
import type { HeardCase, Promised } from "./cases.js";
import { countOf, freshIn, type Offers, offersIn } from "./choices.js";
import type { News } from "./news.js";
import type { Heard } from "./passages.js";
import { type Terms, termsIn } from "./terms.js";

/** The new values. The model is asked only when the passage offers more than the one that its news calls for. */
async function changesIn(each: HeardCase, news: News, heard: Heard): Promise<Terms> {
  const offers = offersIn(heard.text, heard.desk, heard.said, each.promised.due?.value);
  const fresh = freshIn(offers, each);
  const [[time], [way], [party]] = [fresh.times, fresh.channels, fresh.parties];
  if (countOf(fresh) === 1) {
    if (news === "rescheduled" && time) return { due: time.value };
    if (news === "channel" && way) return { channel: way.value };
    if (news === "waiting" && party) return { waiting: party.value };
  }
  // What the news says has changed cannot keep its old value.
  const narrowed: Offers = {
    ...(news === "waiting" ? offers : { ...offers, parties: fresh.parties, waits: false }),
    ...(news === "waiting" && party && { parties: fresh.parties }),
    ...(news === "rescheduled" && { times: fresh.times }),
    ...(news === "channel" && { channels: fresh.channels }),
  };
  const changed = news === "rescheduled" || news === "channel" ? news : undefined;
  const { due, channel, waiting } = await termsIn(heard, narrowed, each.waiting?.value ?? null, changed);
  // "Nobody" is also the answer when a passage does not say.
  if (news !== "waiting") return { due, channel, waiting: waiting ?? undefined };
  return due !== undefined && channel !== undefined ? { due, channel, waiting } : { waiting };
}

async function change(each: HeardCase, news: News, heard: Heard): Promise<void> {
  const { text, source, questions } = heard;
  const { due, channel, waiting } = await changesIn(each, news, heard);
  if (waiting !== undefined && waiting !== each.waiting?.value) each.waiting = { value: waiting, source };

  const { promised } = each;
  const changes: Promised = {};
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
    [each.closed, each.unreal] = [undefined, undefined];
    await change(each, news, heard);
  }
}
