import { quoted } from "../../ledger/index.js";
import type { Desk } from "../chat/desk.js";
import { has, pattern, wordsOf } from "../chat/lexicon.js";
import { quote } from "../scene.js";
import { settle, settleOthers } from "./apply-news.js";
import { ageOf, type HeardCase } from "./cases.js";
import { freshIn, type Offers, offersIn } from "./choices.js";
import { type Bounds, isNews, type News, newsOf, takes } from "./news.js";
import { raiseFurther, raiseProvisional } from "./open-case.js";
import type { Heard } from "./passages.js";

/** How many cases the model chooses among, when a passage names none. */
const SHORTLIST = 4;
/** Words that point to no case can mean only one that was spoken of within this many messages. */
const RECALL = 4;

/** The cases that a passage may be about. Each list has the likeliest first. */
interface Candidates {
  named: HeardCase[];
  /** They wait on a party that the passage names, or what was said of them shares a word with it. */
  hinted: HeardCase[];
  open: HeardCase[];
  /** The case that its sender was speaking of just before. */
  continued?: HeardCase;
  /** That case, if it is open. */
  going: HeardCase[];
}

export function candidatesOf(named: HeardCase[], { text, source, cases, desk }: Heard): Candidates {
  const open = cases.recent.filter(({ closed }) => !closed);
  const parties = desk.names.parties.in(text).map(({ value }) => value);
  const waiting = open.filter(({ waiting }) =>
    parties.some((party) => party === waiting?.value && party !== desk.names.customer),
  );
  const titled = cases.subjects.customersIn(text).map(({ words }) => words);
  const theirs = open.filter(({ told }) => titled.some((words) => told[0]?.text.includes(words)));
  const [latest] = cases.recent;
  const last = latest?.told.at(-1)?.source;
  const goesOn = last?.from === source.from && Number(source.number) - Number(last.number) <= 1;
  const continued = goesOn && (named[0] ?? latest) === latest ? latest : undefined;
  return {
    named,
    hinted:
      [theirs, waiting].find(({ length }) => length === 1) ??
      cases.among(cases.subjects.hinted(text)).filter(({ closed }) => !closed),
    open,
    continued,
    going: open.filter((each) => each === continued),
  };
}

/** The closed case that a passage may open again: the one that its words point to, or else one that has just closed. */
function reopenedIn({ text, source, cases }: Heard): HeardCase | undefined {
  if (!has(text, "{cue_again}")) return undefined;
  const [hinted] = cases.among(cases.subjects.hinted(text));
  const likely = hinted ?? cases.recent.slice(0, 1).find((each) => ageOf(each, source) <= RECALL);
  return likely?.closed && !likely.unreal ? likely : undefined;
}

/** Whether a passage promises something to a customer whom no case has, and does not go on with a case just raised. */
export function isToStranger({ continued }: Candidates, { text, source, cases: { subjects } }: Heard): boolean {
  const unnamed = continued?.raised?.from === source.from && !subjects.whoseIn(continued.told[0]?.text ?? "");
  const stranger = subjects.customersIn(text).some(({ isKnown }) => !isKnown);
  return stranger && !unnamed && has(text, "{cue_promising}");
}

/** Asks which case a passage is about. With `newcomer`, it may be none of them. */
export async function which(likeliest: HeardCase[], heard: Heard, newcomer = false, least = 0): Promise<HeardCase[]> {
  const shortlist = [...new Set(likeliest)].slice(0, SHORTLIST);
  if (shortlist.length < 2 && !newcomer) return shortlist;
  const shown = heard.cases.recent.filter((each) => shortlist.includes(each)).reverse();
  const numbers = shown.map((_, index) => String(index + 1));
  const lines = shown.map(
    ({ id, told }, index) => `${index + 1}. ${quote(quoted(told[0]?.text.replace(id, "").trim() ?? id, 70))}`,
  );
  const values = { cases: lines.join("\n"), message: quote(heard.text) };
  const answer = await heard.questions.choose("which", values, newcomer ? [...numbers, "other"] : numbers, least);
  return shown.filter((_, index) => numbers[index] === answer);
}

/** The cases that somebody takes without naming them. */
async function taken({ hinted, open }: Candidates, heard: Heard): Promise<HeardCase[]> {
  const untaken = open.filter(({ owner }) => !owner?.value);
  if (has(heard.text, "{all}")) return untaken;
  if (hinted.length > 0 && !has(heard.text, "{cue_that}")) return hinted.slice(0, 1);
  if (has(heard.text, "{cue_that}") || wordsOf(heard.text).length <= 4) {
    return untaken.filter((each) => each === (hinted.find((one) => untaken.includes(one)) ?? open[0]));
  }
  return has(heard.text, "{cue_taking}") ? which(untaken, heard, true) : [];
}

/** The cases that news is about, when its passage names none. */
async function unnamed(news: News, candidates: Candidates, heard: Heard): Promise<HeardCase[]> {
  const { hinted, open, going } = candidates;
  const { text, source, desk } = heard;
  const ways = desk.names.channels.in(text).map(({ value }) => value);
  if (!isNews(news)) {
    const planned = open.filter(({ promised }) => promised.plan?.source?.from === source.from);
    return [...going, ...planned, ...(hinted.length === 1 ? hinted : [])].slice(0, 1);
  }
  if (news === "mine") return taken(candidates, heard);
  if (news === "reverted") return open.filter(({ before }) => before).slice(0, 1);
  const own = open.filter(({ owner }) => owner?.value === source.from);
  if (news === "declined") return own.slice(0, 1);
  if (news === "rescheduled" && ways.length > 0) {
    const about = await which([...going, ...hinted, ...open], heard, true);
    if (about.length === 0) await raiseProvisional(heard);
    return about;
  }
  // A sender goes on with the same case, unless their words point only to others.
  if (going.length > 0)
    return hinted.some((each) => going.includes(each)) ? going : which([...going, ...hinted], heard);
  // "Texting only" from the holder of a case that gets a text is about that case, and is no change to another.
  const restated = own.some(({ promised }) => ways.every((way) => way === promised.channel?.value));
  if (news === "channel" && hinted.length === 0 && restated) return [];
  if (hinted.length > 0) return which(hinted, heard);
  const [last] = open;
  if (news !== "closed" && has(text, "{cue_that}") && last && ageOf(last, source) <= 2) return [last];
  // "It's fixed" may be about the coffee machine, and a wrong guess would drop a promise.
  const near = open.filter((each) => news !== "closed" || ageOf(each, source) <= RECALL);
  return near.length > 0 ? which(near, heard, news === "closed") : [];
}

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

/** Whether a text may end its case. "The depot is done" ends only that party's part. */
export function speaksOfEnd(text: string, { names: { parties } }: Desk): boolean {
  if (has(text, "{cue_still_owed}") && !has(text, "{closed}")) return false;
  const [first = "", ...afterParties] = parties.around(text);
  const ours = afterParties.map((part) => part.replace(pattern(String.raw`^{cue_their_part}(?!\p{L})`), ""));
  return has([first, ...ours].join(" "), "{cue_done}|{closed}");
}

/** Reads "Sam has it" and "giving this to Sam". */
async function give(named: HeardCase[], { text, source, desk, questions }: Heard): Promise<void> {
  const people = desk.staff.filter((name) => name !== source.from && wordsOf(text).includes(name));
  if (people.length === 0 || named.length === 0 || text.includes("?") || !has(text, "{cue_giving}")) return;
  const value = await questions.choose("give", { message: quote(text) }, [...people, "nobody"]);
  if (value && value !== "nobody") for (const each of named) each.owner = { value, source };
}

/** What code knows of a passage about the `likely` case. `corrects` is that it may correct its sender's last estimate. */
function boundsOf(likely: HeardCase, candidates: Candidates, offers: Offers, corrects: boolean, heard: Heard): Bounds {
  const { text, source, leaving, desk } = heard;
  const { named, hinted, open } = candidates;
  const asksAgent = source.number === undefined && text.endsWith("?");
  const ofOthers = wordsOf(text).some((word) => word !== source.from && desk.staff.includes(word));
  const taking =
    !leaving && (has(text, "{cue_self}") || (named.length > 0 && !ofOthers)) && !/^not /i.test(text) && !asksAgent;
  const untaken = has(text, "{all}") || [...named, ...hinted].slice(0, 1).some(({ owner }) => !owner?.value);
  const mayHaveParty = offers.parties.length > 0 || desk.names.parties.all.length === 0;
  return {
    offers,
    named: named.length > 0,
    taking,
    free: taking && untaken && has(text, "{cue_self}"),
    closing: speaksOfEnd(text, desk) && (asksAgent || !text.endsWith("?")),
    owning: likely.owner?.value === source.from && has(text, "{cue_giving_up}"),
    revertible:
      has(text, "{cue_back}|{cue_as_it_was}") && (named.length > 0 ? named : open).some(({ before }) => before),
    ours: !corrects || offers.channels.length > 0 || has(text, "{cue_promising}"),
    theirs:
      corrects ||
      has(text, "{cue_theirs}") ||
      (mayHaveParty && offers.times.some(({ beside }) => beside !== "contact")),
  };
}

/** Asks what a passage settles about the `likely` case, and applies that to the cases that it turns out to be about. */
async function readNews(likely: HeardCase, candidates: Candidates, offers: Offers, given: Heard): Promise<void> {
  const { text, whole, source, said, cases, desk, questions } = given;
  const { named } = candidates;
  const previous = named.length === 0 ? likely.told.findLast((told) => told.source.from === source.from) : undefined;
  const estimate = previous?.estimate && offers.times.length > 0 ? previous.text : undefined;
  const bounds = boundsOf(likely, candidates, offers, estimate !== undefined, given);
  // "Make that six" can be read only with the estimate that it corrects.
  let news = await newsOf(estimate ? `${estimate} ${text}` : text, likely, bounds, questions);
  let heard = given;
  if (whole !== text && !isNews(news) && has(text, "{cue_agreed}")) {
    // Pasted words count only where the sender agrees to them, and only for a time or a channel.
    const pasted = offersIn(whole, desk, said, likely.promised.due?.value);
    const { times, channels } = freshIn(pasted, likely);
    const asked =
      times.length + channels.length > 0 && (await newsOf(whole, likely, { ...bounds, offers: pasted }, questions));
    if (asked === "rescheduled" || asked === "channel") {
      news = asked;
      heard = { ...given, text: whole };
    }
  }
  for (const each of named.length > 0 ? named : await unnamed(news, candidates, heard)) {
    cases.note(each, { text: heard.text, source, estimate: news === "estimate" });
    await settle(each, news, heard);
  }
}

/** The one case that a passage which names none most likely speaks of. */
function guessed(heard: Heard): HeardCase[] {
  const { hinted, open, continued } = candidatesOf([], heard);
  const action = heard.desk.names.actions.first(heard.text) ?? "";
  const owing = open.filter(({ others }) => others.has(action));
  if (owing.length === 1) return owing;
  return continued ? [continued] : hinted.slice(0, 1);
}

/** Reads a passage that raises no id. `cited` are the cases that it names. */
export async function follow(cited: HeardCase[], given: Heard): Promise<void> {
  const { said, cases, desk } = given;
  const subjects = cited.length > 0 ? cited : guessed(given);
  const [subject] = has(given.text, "{no_id}") ? cited : subjects;
  await give(subjects, given);
  const text = subject ? await settleOthers(subject, given) : given.text;
  // Words about one of a case's other promises show which case is meant.
  const named = text === given.text ? cited : subjects;
  const heard = text === given.text ? given : { ...given, text, whole: text };
  const candidates = candidatesOf(named, heard);
  const { hinted, open, continued, going } = candidates;
  if (named.length === 0) {
    const reopened = reopenedIn(heard);
    if (reopened) return follow([reopened], heard);
    // Stored runs find their replies by each call's number, so these two tries must not become one.
    if (has(text, "{no_id}") && (await raiseProvisional(heard))) return;
    if (isToStranger(candidates, heard) && (await raiseProvisional(heard))) return;
  }
  if (continued && (await raiseFurther(continued, heard))) return;
  if (named.length === 0 && (await accepts(open, heard))) return;

  const likeliest = [...named, ...going, ...hinted, ...open];
  const [likely] = likeliest;
  const offers = offersIn(text, desk, said, likely?.promised.due?.value);
  // A time with a channel is a whole promise, and may be to somebody who has no case.
  const promises = named.length === 0 && offers.times.length > 0 && offers.channels.length > 0;
  if (!likely) {
    if (promises && has(text, "{cue_promising}|{we_will}|{promise}|{my_plan}")) await raiseProvisional(heard);
    return;
  }
  const mayBeNew = promises && (going.length + hinted.length === 0 || cases.subjects.namesIn(text).length > 0);
  if (!mayBeNew || !has(text, "{cue_promising}")) return readNews(likely, candidates, offers, heard);
  const about = await which(likeliest, heard, true);
  if (about.length > 0) await follow(about, heard);
  else await raiseProvisional(heard);
}
