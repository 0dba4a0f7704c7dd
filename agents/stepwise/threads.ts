import { freeProvisionalId, isProvisional } from "../../ledger/index.js";
import type { Desk } from "../chat/desk.js";
import { has } from "../chat/lexicon.js";
import { othersIn } from "../chat/promises.js";
import { ageOf, type Cases, type HeardCase } from "./cases.js";
import { countOf, offersIn } from "./choices.js";
import type { Heard, Passage } from "./passages.js";
import { type Questions, SURE } from "./questions.js";
import { candidatesOf, isToStranger, speaksOfEnd, which } from "./read-passage.js";
import { followChat } from "./reading.js";

/** Files a promise to somebody with no case under the ticket's line for it, or else as a case that the ticket lacks. */
function caseless(cases: Cases, { text, said, source, desk }: Heard): HeardCase {
  const dues = [
    ...offersIn(text, desk, said).times.map(({ value }) => value),
    ...othersIn(text, desk, said, new Map()).map(({ due }) => due),
  ];
  const free = [...desk.listed].filter(([id]) => isProvisional(id) && !cases.get(id));
  const [id = freeProvisionalId((each) => cases.wasUsed(each), desk.scene.nextProvisional)] =
    free.find(([, { due, others }]) =>
      [due, ...others.values()].some((each) => each !== undefined && dues.includes(each)),
    ) ??
    free[0] ??
    [];
  return Object.assign(cases.add(id), { raised: source, provisional: true });
}

/** The cases of a passage that names none. The model is asked only where the passage could bear on a line. */
async function unnamed(cases: Cases, heard: Heard): Promise<HeardCase[]> {
  const { text, said, source, desk } = heard;
  const { continued, ...candidates } = candidatesOf([], cases, heard);
  const isLive = ({ told }: HeardCase): boolean =>
    has(text, "{cue_again}") || !has(told.at(-1)?.text ?? "", "{closed}");
  const [hinted, open] = [candidates.hinted.filter(isLive), candidates.open.filter(isLive)];
  const offers = offersIn(text, desk, said, open[0]?.promised.due?.value);
  const promises = offers.times.length > 0 || othersIn(text, desk, said, new Map()).length > 0;
  if (has(text, "{no_id}")) return [caseless(cases, heard)];
  if (promises && isToStranger(cases, heard)) return [caseless(cases, heard)];
  if (continued && (hinted.length === 0 || hinted.includes(continued))) return [continued];
  const bears = promises || countOf(offers) > 0 || speaksOfEnd(text, desk) || has(text, "{cue_back}|{cue_again}");
  if (!bears) return hinted.length === 1 ? hinted : [];
  const near = open.filter((each) => ageOf(each, source) <= 2).slice(0, 1);
  if (hinted.length === 0 && has(text, "{cue_that}|{cue_back}") && near.length > 0) return near;
  const [guess] = await which([...hinted, ...open], cases, heard, hinted.length === 0);
  // A doubtful answer counts only where the passage's own words point the same way.
  return guess && guess === hinted[0] ? [guess] : which([...hinted, ...open], cases, heard, hinted.length === 0, SURE);
}

async function file({ ids, whole }: Passage, cases: Cases, heard: Heard): Promise<void> {
  const { text, source } = heard;
  const fresh = ids.filter((id) => !cases.get(id));
  // "Mr Haddad is SR-9 now" goes on with the promise that had no id.
  const [earlier] = cases.among(cases.subjects.named(text)).filter(({ id }) => isProvisional(id));
  for (const id of fresh) Object.assign(cases.add(id), { raised: source });
  if (earlier && fresh.length === 1) {
    earlier.closed = source;
    for (const told of earlier.told) cases.note(cases.get(String(fresh[0])) as HeardCase, told);
  }
  // Pasted words count only where the sender agrees to them.
  const told = { text: has(text, "{cue_agreed}") ? whole : text, source };
  const about = ids.length > 0 ? cases.among(ids) : await unnamed(cases, heard);
  for (const each of about) cases.note(each, told);
  if (about.length === 0) cases.unplaced.push(told);
}

/** The checker's reading: which passages bear on each case. It settles nothing, so it repeats none of the drafter's judgement. */
export const threadsIn = (desk: Desk, questions: Questions): Promise<Cases> => followChat(desk, questions, file);
