import { quoted } from "../../ledger/index.js";
import type { Desk } from "../chat/desk.js";
import { has, pattern, wordsOf } from "../chat/lexicon.js";
import { quote } from "../scene.js";
import { settle, settleOthers } from "./apply-news.js";
import { ageOf, type Cases, type HeardCase } from "./cases.js";
import { freshIn, offersIn } from "./choices.js";
import { type Bounds, isNews, type News, newsOf, takes } from "./news.js";
import { raiseFurther, raiseProvisional } from "./open-case.js";
import type { Heard } from "./passages.js";

/** How many cases the model chooses among, when a passage names none. */
const SHORTLIST = 4;
/** Words that point to no case can mean only one that was spoken of within this many messages. */
export const RECALL = 4;

/** The cases that a passage may be about. Each list has the likeliest first. */
interface Candidates {
  named: HeardCase[];
  /** They wait on a party that the passage names, or their told shares a word with it. */
  hinted: HeardCase[];
  open: HeardCase[];
  /** The case that its sender was speaking of just before. */
  continued?: HeardCase;
}

export function candidatesOf(named: HeardCase[], cases: Cases, { text, source, desk }: Heard): Candidates {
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
  return {
    named,
    hinted:
      [theirs, waiting].find(({ length }) => length === 1) ??
      cases.among(cases.subjects.hinted(text)).filter(({ closed }) => !closed),
    open,
    continued: goesOn && (named[0] ?? latest) === latest ? latest : undefined,
  };
}

/** The closed case that a passage may open again: the one that its words point to, or else one that has just closed. */
function reopenedIn(cases: Cases, { text, source }: Heard): HeardCase | undefined {
  if (!has(text, "{cue_again}")) return undefined;
  const [hinted] = cases.among(cases.subjects.hinted(text));
  const likely = hinted ?? cases.recent.slice(0, 1).find((each) => ageOf(each, source) <= RECALL);
  return likely?.closed && !likely.unreal ? likely : undefined;
}

/** Whether a passage promises something to a customer whom no case has, and does not go on with a case just raised. */
export function isToStranger(cases: Cases, heard: Heard): boolean {
  const { continued } = candidatesOf([], cases, heard);
  const unnamed =
    continued?.raised?.from === heard.source.from && !cases.subjects.whoseIn(continued.told[0]?.text ?? "");
  const stranger = cases.subjects.customersIn(heard.text).some(({ isKnown }) => !isKnown);
  return stranger && !unnamed && has(heard.text, "{cue_promising}");
}

/** Asks which case a passage is about. With `newcomer`, it may be none of them. */
export async function which(
  likeliest: HeardCase[],
  cases: Cases,
  heard: Heard,
  newcomer = false,
  least = 0,
): Promise<HeardCase[]> {
  const shortlist = [...new Set(likeliest)].slice(0, SHORTLIST);
  if (shortlist.length < 2 && !newcomer) return shortlist;
  const shown = cases.recent.filter((each) => shortlist.includes(each)).reverse();
  const numbers = shown.map((_, index) => String(index + 1));
  const lines = shown.map(
    ({ id, told }, index) => `${index + 1}. ${quote(quoted(told[0]?.text.replace(id, "").trim() ?? id, 70))}`,
  );
  const values = { cases: lines.join("\n"), message: quote(heard.text) };
  const answer = await heard.questions.chooseSurely(least, "which", values, newcomer ? [...numbers, "other"] : numbers);
  return shown.filter((_, index) => numbers[index] === answer);
}

/** The cases that somebody takes without naming them. */
async function taken({ hinted, open }: Candidates, cases: Cases, heard: Heard): Promise<HeardCase[]> {
  const untaken = open.filter(({ owner }) => !owner?.value);
  if (has(heard.text, "{all}")) return untaken;
  if (hinted.length > 0 && !has(heard.text, "{cue_that}")) return hinted.slice(0, 1);
  if (has(heard.text, "{cue_that}") || wordsOf(heard.text).length <= 4) {
    return untaken.filter((each) => each === (hinted.find((one) => untaken.includes(one)) ?? open[0]));
  }
  return has(heard.text, "{cue_taking}") ? which(untaken, cases, heard, true) : [];
}

/** The cases that news is about, when its passage names none. */
export async function unnamed(news: News, candidates: Candidates, cases: Cases, heard: Heard): Promise<HeardCase[]> {
  const { hinted, open, continued } = candidates;
  const going = continued && !continued.closed ? [continued] : [];
  if (!isNews(news)) {
    const planned = open.filter(({ promised }) => promised.plan?.source?.from === heard.source.from);
    return [...going, ...planned, ...(hinted.length === 1 ? hinted : [])].slice(0, 1);
  }
  if (news === "mine") return taken(candidates, cases, heard);
  if (news === "reverted") return open.filter(({ before }) => before).slice(0, 1);
  if (news === "declined") return open.filter(({ owner }) => owner?.value === heard.source.from).slice(0, 1);
  if (news === "rescheduled" && heard.desk.names.channels.in(heard.text).length > 0) {
    const about = await which([...going, ...hinted, ...open], cases, heard, true);
    if (about.length === 0) await raiseProvisional(cases, heard);
    return about;
  }
  // A sender goes on with the same case, unless their words point only to others.
  if (going.length > 0)
    return hinted.some((each) => going.includes(each)) ? going : which([...going, ...hinted], cases, heard);
  // "Texting only" from the holder of a case that gets a text is about that case, and is no change to another.
  const ways = heard.desk.names.channels.in(heard.text).map(({ value }) => value);
  const own = open.filter(({ owner }) => owner?.value === heard.source.from);
  const restated = own.some(({ promised }) => ways.every((way) => way === promised.channel?.value));
  if (news === "channel" && hinted.length === 0 && restated) return [];
  if (hinted.length > 0) return which(hinted, cases, heard);
  const [last] = open;
  if (news !== "closed" && has(heard.text, "{cue_that}") && last && ageOf(last, heard.source) <= 2) return [last];
  // "It's fixed" may be about the coffee machine, and a wrong guess would drop a promise.
  const near = open.filter((each) => news !== "closed" || ageOf(each, heard.source) <= RECALL);
  return near.length > 0 ? which(near, cases, heard, news === "closed") : [];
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

export function speaksOfEnd(text: string, { names: { parties } }: Desk): boolean {
  if (has(text, "{cue_still_owed}") && !has(text, "{closed}")) return false;
  const [first = "", ...afterParties] = parties.around(text);
  return has(
    [first, ...afterParties.map((part) => part.replace(pattern(String.raw`^{cue_their_part}(?!\p{L})`), ""))].join(" "),
    "{cue_done}|{closed}",
  );
}

/** Reads "Sam has it" and "giving this to Sam". */
async function give(named: HeardCase[], { text, source, desk, questions }: Heard): Promise<void> {
  const people = desk.staff.filter((name) => name !== source.from && wordsOf(text).includes(name));
  if (people.length === 0 || named.length === 0 || text.includes("?") || !has(text, "{cue_giving}")) return;
  const value = await questions.choose("give", { message: quote(text) }, [...people, "nobody"]);
  for (const each of value === "nobody" ? [] : named) each.owner = { value, source };
}

/** Reads a passage that raises no case. `whole` is its text with what the sender pasted. */
export async function follow(named: HeardCase[], cases: Cases, given: Heard, whole: string): Promise<void> {
  const { source, said, leaving, desk, questions } = given;
  const { hinted: hints, continued: last } = candidatesOf(named, cases, given);
  const owing = cases.recent.filter(
    ({ others, closed }) => !closed && others.has(desk.names.actions.first(given.text) ?? ""),
  );
  const subjects =
    named.length > 0 ? named : [owing.length === 1 ? owing[0] : (last ?? hints[0])].flatMap((each) => each ?? []);
  const [subject] = has(given.text, "{no_id}") ? named : subjects;
  await give(subjects, given);
  const text = subject ? await settleOthers(subject, given) : given.text;
  const heard = { ...given, text };
  if (subject && text !== given.text && named.length === 0) named = [subject];
  if (text !== given.text) whole = text;
  const reopened = named.length === 0 ? reopenedIn(cases, heard) : undefined;
  if (reopened) return follow([reopened], cases, heard, whole);
  const candidates = candidatesOf(named, cases, heard);
  const { hinted, open, continued } = candidates;
  if (named.length === 0 && has(text, "{no_id}") && (await raiseProvisional(cases, heard))) return;
  if (named.length === 0 && isToStranger(cases, heard) && (await raiseProvisional(cases, heard))) return;
  if (continued && (await raiseFurther(continued, cases, heard))) return;
  if (named.length === 0 && (await accepts(open, heard))) return;

  const going = continued && !continued.closed ? [continued] : [];
  const likeliest = [...named, ...going, ...hinted, ...open];
  const [likely] = likeliest;
  const offers = offersIn(text, desk, said, likely?.promised.due?.value);
  // A time with a channel is a whole promise, and may be to somebody who has no case.
  const promises = named.length === 0 && offers.times.length > 0 && offers.channels.length > 0;
  const signs = cases.subjects.namesIn(text).length > 0 || going.length + hinted.length === 0;
  if (
    promises &&
    (likely ? signs && has(text, "{cue_promising}") : has(text, "{cue_promising}|{we_will}|{promise}|{my_plan}"))
  ) {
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
      has(text, "{cue_theirs}") ||
      ((offers.parties.length > 0 || desk.names.parties.all.length === 0) &&
        offers.times.some(({ beside }) => beside !== "contact")),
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
