import type { Desk } from "../chat/desk.js";
import { has, pattern, wordsOf } from "../chat/lexicon.js";
import { settle } from "./apply-news.js";
import { ageOf, type Cases, type HeardCase } from "./cases.js";
import { freshIn, offersIn } from "./choices.js";
import { type Bounds, isNews, takes } from "./news.js";
import { raiseFurther, raiseProvisional } from "./open-case.js";
import type { Heard } from "./passages.js";
import { newsOf } from "./second-look.js";
import { candidatesOf, RECALL, reopenedIn, unnamed, which } from "./which-case.js";

/** Reads a short answer to "Sam, can you take it?", and says whether it takes the case. */
async function accepts(open: HeardCase[], heard: Heard): Promise<boolean> {
  const { text, source, leaving, questions } = heard;
  const asked = open.find((each) => {
    const last = each.told.at(-1);
    const toSender = last && last.source.from !== source.from && wordsOf(last.text).includes(source.from);
    return toSender && !each.owner?.value && ageOf(each, source) <= RECALL;
  });
  if (!asked || leaving || !has(text, "{cue_yes}")) return false;
  if (!(await takes([asked.told.at(-1)?.text ?? "", text], questions))) return false;
  await settle(asked, "mine", heard);
  return true;
}

function speaksOfEnd(text: string, { names: { parties } }: Desk): boolean {
  const [first = "", ...afterParties] = parties.around(text);
  return has(
    [first, ...afterParties.map((part) => part.replace(pattern(String.raw`^{cue_their_part}(?!\p{L})`), ""))].join(" "),
    "{cue_done}|{closed}",
  );
}

/** Reads a passage that raises no case. `whole` is its text with what the sender pasted. */
export async function follow(named: HeardCase[], cases: Cases, heard: Heard, whole: string): Promise<void> {
  const { text, source, said, leaving, desk, questions } = heard;
  const reopened = named.length === 0 ? reopenedIn(cases, heard) : undefined;
  if (reopened) return follow([reopened], cases, heard, whole);
  const candidates = candidatesOf(named, cases, heard);
  const { hinted, open, continued } = candidates;
  if (named.length === 0 && has(text, "{no_id}") && (await raiseProvisional(cases, heard))) return;
  if (continued && (await raiseFurther(continued, cases, heard))) return;
  if (named.length === 0 && (await accepts(open, heard))) return;

  const going = continued && !continued.closed ? [continued] : [];
  const likeliest = [...named, ...going, ...hinted, ...open];
  const [likely] = likeliest;
  const offers = offersIn(text, desk, said, likely?.promised.due?.value);
  // A time with a channel is a whole promise, and may be to somebody who has no case.
  const promises = named.length === 0 && offers.times.length > 0 && offers.channels.length > 0;
  const signs = cases.subjects.namesIn(text).length > 0 || going.length + hinted.length === 0;
  if (promises && (!likely || (signs && has(text, "{cue_promising}")))) {
    const about = likely ? await which(likeliest, cases, heard, true) : [];
    if (about.length > 0) await follow(about, cases, heard, whole);
    else await raiseProvisional(cases, heard);
    return;
  }
  if (!likely) return;

  const previous = named.length === 0 ? likely.told.findLast((told) => told.source.from === source.from) : undefined;
  const estimated = previous?.estimate && offers.times.length > 0 ? previous.text : undefined;
  const asksAgent = source.number === undefined && text.endsWith("?");
  const ofOthers = wordsOf(text).some((word) => word !== source.from && desk.staff.includes(word));
  const taking =
    !leaving && (has(text, "{cue_self}") || (named.length > 0 && !ofOthers)) && !/^not /i.test(text) && !asksAgent;
  const untaken = has(text, "{all}") || [...named, ...hinted].slice(0, 1).some(({ owner }) => !owner?.value);
  const bounds: Bounds = {
    offers,
    named: named.length > 0,
    taking,
    free: taking && untaken && has(text, "{cue_self}"),
    closing: speaksOfEnd(text, desk) && (source.number === undefined || !text.endsWith("?")),
    owning: likely.owner?.value === source.from && has(text, "{cue_giving_up}"),
    revertible:
      (has(text, "{cue_back}") || has(text, "{cue_as_it_was}")) &&
      (named.length > 0 ? named : open).some(({ before }) => before),
    ours: estimated === undefined || offers.channels.length > 0 || has(text, "{cue_promising}"),
    theirs:
      estimated !== undefined ||
      offers.parties.length > 0 ||
      desk.names.parties.all.length === 0 ||
      has(text, "{cue_theirs}"),
  };

  // "Make that six" can be read only with the estimate that it corrects.
  const told = estimated ? `${estimated} ${text}` : text;
  let news = await newsOf(told, likely, bounds, questions);
  let read = heard;
  if (whole !== text && !isNews(news) && has(text, "{cue_agreed}")) {
    // Pasted words count only where the sender agrees to them, and only for a time or a channel.
    const pasted = offersIn(whole, desk, said, likely.promised.due?.value);
    const { times, channels } = freshIn(pasted, likely);
    const asked =
      times.length + channels.length > 0 && (await newsOf(whole, likely, { ...bounds, offers: pasted }, questions));
    if (asked === "rescheduled" || asked === "channel") [news, read] = [asked, { ...heard, text: whole }];
  }
  for (const each of named.length > 0 ? named : await unnamed(news, candidates, cases, read)) {
    cases.note(each, { text: read.text, source, estimate: news === "estimate" });
    await settle(each, news, read);
  }
}
