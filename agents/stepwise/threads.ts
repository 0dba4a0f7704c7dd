import { isProvisional } from "../../ledger/index.js";
import type { Desk, Listed } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import { othersIn } from "../chat/promises.js";
import { ageOf, type HeardCase } from "./cases.js";
import { countOf, offersIn } from "./choices.js";
import type { Heard, Reading } from "./passages.js";
import { type Questions, SURE } from "./questions.js";
import { candidatesOf, isToStranger, speaksOfEnd, which } from "./read-passage.js";
import { followChat } from "./reading.js";

/** Files a promise to somebody with no case under the ticket's line for it, or else as a case that the ticket lacks. */
function caseless({ text, said, source, cases, desk }: Heard): HeardCase {
  const dues = [
    ...offersIn(text, desk, said).times.map(({ value }) => value),
    ...othersIn(text, desk, said, new Map()).map(({ due }) => due),
  ];
  const fits = ({ due, others }: Listed): boolean =>
    [due, ...others.values()].some((each) => each !== undefined && dues.includes(each));
  return cases.addProvisional(cases.freeLines.find(fits) ?? cases.freeLines[0], { raised: source });
}

/** The cases of a passage that names none. The model is asked only where the passage could bear on a line. */
async function unnamed(heard: Heard): Promise<HeardCase[]> {
  const { text, said, source, desk } = heard;
  const candidates = candidatesOf([], heard);
  const { continued } = candidates;
  const isLive = ({ told }: HeardCase): boolean =>
    has(text, "{cue_again}") || !has(told.at(-1)?.text ?? "", "{closed}");
  const hinted = candidates.hinted.filter(isLive);
  const open = candidates.open.filter(isLive);
  const offers = offersIn(text, desk, said, open[0]?.promised.due?.value);
  const promises = offers.times.length > 0 || othersIn(text, desk, said, new Map()).length > 0;
  if (has(text, "{no_id}") || (promises && isToStranger(candidates, heard))) return [caseless(heard)];
  if (continued && (hinted.length === 0 || hinted.includes(continued))) return [continued];
  const bears = promises || countOf(offers) > 0 || speaksOfEnd(text, desk) || has(text, "{cue_back}|{cue_again}");
  if (!bears) return hinted.length === 1 ? hinted : [];
  const near = open.filter((each) => ageOf(each, source) <= 2).slice(0, 1);
  if (hinted.length === 0 && has(text, "{cue_that}|{cue_back}") && near.length > 0) return near;
  const [guess] = await which([...hinted, ...open], heard, hinted.length === 0);
  // A doubtful answer counts only where the passage's own words point the same way.
  return guess && guess === hinted[0] ? [guess] : which([...hinted, ...open], heard, hinted.length === 0, SURE);
}

async function file(heard: Heard): Promise<void> {
  const { ids, text, whole, source, cases } = heard;

  // "Mr Haddad is SR-9 now" goes on with the promise that had no id.
  const [earlier] = cases.among(cases.subjects.named(text)).filter(({ id }) => isProvisional(id));
  const [raised, another] = ids.filter((id) => !cases.get(id)).map((id) => cases.add(id, { raised: source }));
  if (earlier && raised && !another) {
    earlier.closed = source;
    for (const told of earlier.told) cases.note(raised, told);
  }
  // Pasted words count only where the sender agrees to them.
  const told = { text: has(text, "{cue_agreed}") ? whole : text, source };
  const about = ids.length > 0 ? cases.among(ids) : await unnamed(heard);
  for (const each of about) cases.note(each, told);
  if (about.length === 0) cases.unplaced.push(told);
}

/** The checker's reading: which passages bear on each case. It settles nothing, so it repeats none of the drafter's judgement. */
export const threadsIn = (desk: Desk, questions: Questions): Promise<Reading> => followChat(desk, questions, file);
