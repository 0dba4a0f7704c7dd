import { quoted } from "../../ledger/index.js";
import { quote } from "../scene.js";
import { wordsOf } from "../text/words.js";
import { ageOf, type Case, type Cases } from "./cases.js";
import {
  AGREED,
  ALL,
  AS_IT_WAS,
  BACK,
  DONE,
  GIVING_UP,
  NO_ID,
  PROMISING,
  SELF,
  TAKING,
  THAT,
  THEIRS,
  YES,
} from "./cues.js";
import { type Bounds, isNews, type News, newsIn, takes } from "./news.js";
import { freshIn, offersIn } from "./offers.js";
import type { Heard } from "./passages.js";
import { raiseFurther, raiseProvisional } from "./raise.js";
import { settle } from "./settle.js";

/** How many cases the model chooses among, when a passage names none. */
const SHORTLIST = 4;
/** Words that point to no case can mean only one that was spoken of within this many messages. */
const RECALL = 4;

/** The cases that a passage may be about. Each list has the likeliest first. */
interface Candidates {
  named: Case[];
  /** They wait on a party that the passage names, or their story shares a word with it. */
  hinted: Case[];
  open: Case[];
  /** The case that its sender was speaking of just before. */
  continued?: Case;
}

function candidatesOf(named: Case[], cases: Cases, { text, source, desk }: Heard): Candidates {
  const open = cases.recent.filter(({ closed }) => !closed);
  const parties = desk.parties.in(text).map(({ value }) => value);
  const waiting = open.filter(({ waiting }) =>
    parties.some((party) => party === waiting?.value && party !== desk.customer),
  );
  const [latest] = cases.recent;
  const last = latest?.story.at(-1)?.source;
  const goesOn = last?.from === source.from && Number(source.number) - Number(last.number) <= 1;
  return {
    named,
    hinted: waiting.length === 1 ? waiting : cases.among(cases.subjects.hinted(text)).filter(({ closed }) => !closed),
    open,
    continued: goesOn && (named[0] ?? latest) === latest ? latest : undefined,
  };
}

/** Asks which case a passage is about. With `newcomer`, it may be none of them. */
async function which(likeliest: Case[], cases: Cases, heard: Heard, newcomer = false): Promise<Case[]> {
  const shortlist = [...new Set(likeliest)].slice(0, SHORTLIST);
  if (shortlist.length < 2 && !newcomer) return shortlist;
  const shown = cases.recent.filter((each) => shortlist.includes(each)).reverse();
  const numbers = shown.map((_, index) => String(index + 1));
  const lines = shown.map(
    ({ id, story }, index) => `${index + 1}. ${quote(quoted(story[0]?.text.replace(id, "").trim() ?? id, 70))}`,
  );
  const values = { cases: lines.join("\n"), message: quote(heard.text) };
  const answer = await heard.questions.choose("which", values, newcomer ? [...numbers, "other"] : numbers);
  return shown.filter((_, index) => numbers[index] === answer);
}

/** The cases that somebody takes without naming them. */
async function taken({ hinted, open }: Candidates, cases: Cases, heard: Heard): Promise<Case[]> {
  const untaken = open.filter(({ owner }) => !owner?.value);
  if (ALL.test(heard.text)) return untaken;
  if (hinted.length > 0 && !THAT.test(heard.text)) return hinted.slice(0, 1);
  if (THAT.test(heard.text) || wordsOf(heard.text).length <= 4) {
    return untaken.filter((each) => each === (hinted.find((one) => untaken.includes(one)) ?? open[0]));
  }
  return TAKING.test(heard.text) ? which(untaken, cases, heard, true) : [];
}

/** The cases that news is about, when its passage names none. */
async function unnamed(news: News, candidates: Candidates, cases: Cases, heard: Heard): Promise<Case[]> {
  const { hinted, open, continued } = candidates;
  const going = continued && !continued.closed ? [continued] : [];
  if (!isNews(news)) {
    const planned = open.filter(({ promised }) => promised.plan?.source?.from === heard.source.from);
    return [...going, ...planned, ...(hinted.length === 1 ? hinted : [])].slice(0, 1);
  }
  if (news === "mine") return taken(candidates, cases, heard);
  if (news === "reverted") return open.filter(({ before }) => before).slice(0, 1);
  if (news === "declined") return open.filter(({ owner }) => owner?.value === heard.source.from).slice(0, 1);
  if (news === "rescheduled" && heard.desk.channels.in(heard.text).length > 0) {
    const about = await which([...going, ...hinted, ...open], cases, heard, true);
    if (about.length === 0) await raiseProvisional(cases, heard);
    return about;
  }
  if (going.length > 0) return going;
  if (hinted.length > 0) return which(hinted, cases, heard);
  // "It's fixed" may be about the coffee machine, and a wrong guess would drop a promise.
  const near = open.filter((each) => news !== "closed" || ageOf(each, heard.source) <= RECALL);
  return near.length > 0 ? which(near, cases, heard, news === "closed") : [];
}

/** Reads a short answer to "Sam, can you take it?", and says whether it takes the case. */
async function accepts(open: Case[], heard: Heard): Promise<boolean> {
  const { text, source, leaving, questions } = heard;
  const asked = open.find((each) => {
    const last = each.story.at(-1);
    const toSender = last && last.source.from !== source.from && wordsOf(last.text).includes(source.from);
    return toSender && !each.owner?.value && ageOf(each, source) <= RECALL;
  });
  if (!asked || leaving || !YES.test(text)) return false;
  if (!(await takes([asked.story.at(-1)?.text ?? "", text], questions))) return false;
  await settle(asked, "mine", heard);
  return true;
}

/** Reads a passage that raises no case. `whole` is its text with what the sender pasted. */
export async function follow(named: Case[], cases: Cases, heard: Heard, whole: string): Promise<void> {
  const { text, source, said, leaving, desk, questions } = heard;
  const candidates = candidatesOf(named, cases, heard);
  const { hinted, open, continued } = candidates;
  if (named.length === 0 && NO_ID.test(text) && (await raiseProvisional(cases, heard))) return;
  if (continued && (await raiseFurther(continued, cases, heard))) return;
  if (named.length === 0 && (await accepts(open, heard))) return;

  const going = continued && !continued.closed ? [continued] : [];
  const likeliest = [...named, ...going, ...hinted, ...open];
  const [likely] = likeliest;
  const offers = offersIn(text, desk, said, likely?.promised.due?.value);
  // A time with a channel is a whole promise, and may be to somebody who has no case.
  const promises = named.length === 0 && offers.times.length > 0 && offers.channels.length > 0;
  const signs = cases.subjects.namesIn(text).length > 0 || going.length + hinted.length === 0;
  if (promises && (!likely || (signs && PROMISING.test(text)))) {
    const about = likely ? await which(likeliest, cases, heard, true) : [];
    if (about.length > 0) await follow(about, cases, heard, whole);
    else await raiseProvisional(cases, heard);
    return;
  }
  if (!likely) return;

  const previous = named.length === 0 ? continued?.story.at(-1) : undefined;
  const estimated = previous?.estimate && offers.times.length > 0 ? previous.text : undefined;
  const asksAgent = source.number === undefined && text.endsWith("?");
  const bounds: Bounds = {
    offers,
    named: named.length > 0,
    taking: !leaving && (named.length > 0 || SELF.test(text)) && !/^not /i.test(text) && !asksAgent,
    closing: DONE.test(text),
    owning: likely.owner?.value === source.from && GIVING_UP.test(text),
    revertible:
      (BACK.test(text) || AS_IT_WAS.test(text)) && (named.length > 0 ? named : open).some(({ before }) => before),
    ours: estimated === undefined || offers.channels.length > 0 || PROMISING.test(text),
    theirs: estimated !== undefined || offers.parties.length > 0 || desk.parties.all.length === 0 || THEIRS.test(text),
  };

  // "Make that six" can be read only with the estimate that it corrects.
  let news = await newsIn(estimated ? `${estimated} ${text}` : text, likely, bounds, questions);
  // Among a dozen answers a small model overlooks a taking, so it is asked again about that alone.
  const free = ALL.test(text) || [...named, ...hinted].slice(0, 1).some(({ owner }) => !owner?.value);
  const overlooked = (news === "chat" || news === "unchanged") && bounds.taking && free && SELF.test(text);
  if (overlooked && (await takes([text], questions))) news = "mine";
  let read = heard;
  if (whole !== text && !isNews(news) && AGREED.test(text)) {
    // Pasted words count only where the sender agrees to them, and only for a time or a channel.
    const pasted = offersIn(whole, desk, said, likely.promised.due?.value);
    const { times, channels } = freshIn(pasted, likely);
    const asked =
      times.length + channels.length > 0 && (await newsIn(whole, likely, { ...bounds, offers: pasted }, questions));
    if (asked === "rescheduled" || asked === "channel") [news, read] = [asked, { ...heard, text: whole }];
  }
  for (const each of named.length > 0 ? named : await unnamed(news, candidates, cases, read)) {
    cases.note(each, { text: read.text, source, estimate: news === "estimate" });
    await settle(each, news, read);
  }
}
