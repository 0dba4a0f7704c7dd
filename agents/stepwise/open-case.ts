import { isProvisional } from "../../ledger/index.js";

import { has } from "../chat/lexicon.js";
import { quote } from "../scene.js";
import { settleOthers, termsIn } from "./apply-news.js";
import { type HeardCase, newCase, reopen } from "./cases.js";
import { choicesOf, offersIn, partiesIn } from "./choices.js";
import type { Heard } from "./passages.js";

/** A case is raised in at most this many passages. */
const OPENING = 3;

/** Whether an id stands in a question, or after an "if". */
export function isSupposed(id: string, text: string): boolean {
  const [before = "", after = ""] = text.toUpperCase().split(id);
  return has(before.split(/[.!?]/).at(-1) ?? "", "{cue_supposing}") || /^[^.!]*\?/.test(after);
}

export const startsWithId = (id: string, text: string): boolean => text.toUpperCase().replace(/^#/, "").startsWith(id);

/** Takes all that a passage gives of a case that is being raised. */
async function fill(each: HeardCase, heard: Heard): Promise<void> {
  const { source, said, desk } = heard;
  const offers = offersIn(await settleOthers(each, heard), desk, said);
  const { due, channel, waiting } = await termsIn(heard, { ...offers, parties: partiesIn(heard.text, desk) });
  if (due !== undefined) each.promised = { ...each.promised, due: { value: due, source } };
  if (channel !== undefined && due !== undefined) each.promised.channel = { value: channel, source };
  if (waiting && !each.waiting) each.waiting = { value: waiting, source };
}

/** Opens a case for each new id, and says whether any of them is one. */
export async function raise(ids: string[], heard: Heard): Promise<boolean> {
  const { source, said, cases, desk, questions } = heard;
  // The id may come after the promise: soon after it, or with the customer's name.
  const bare =
    offersIn(heard.text, desk, said).times.length + cases.subjects.namesIn(heard.text).length === 0 &&
    !has(heard.text, "{no_promise}");
  const named = cases.subjects.named(heard.text);
  const earlier = [...cases.recent, ...cases.all].find(
    ({ id, raised }) =>
      isProvisional(id) && (named.includes(id) || (bare && Number(source.number) - Number(raised?.number) <= 2)),
  );
  if (earlier) cases.remove(earlier);
  const text = [...(earlier?.told.map(({ text }) => text) ?? []), heard.text].join(" ");
  // A promise that only the ticket has is in no passage, so it is taken over as it stands.
  const inherited = earlier && !earlier.raised ? earlier : newCase("");
  for (const id of ids) {
    const terms = { promised: inherited.promised, others: new Map(inherited.others) };
    const each = cases.add(id, { raised: source, formerly: earlier?.id, ...terms });
    await fill(each, { ...heard, text });
    // A case with a promise is open, unless its id is one of several or is only supposed.
    const doubted = ids.length > 1 || isSupposed(id, text);
    // A time with no way of contact may be when the case ended.
    const promised =
      each.others.size > 0 || (each.promised.due && (each.promised.channel || has(text, "{cue_promising}")));
    const kinds = choicesOf({
      open: true,
      finished: has(text, "{cue_done}|{closed}") && (doubted || !promised),
      other: doubted || !(promised || each.promised.due || each.waiting || startsWithId(id, text)),
    });
    const values = { message: quote(text), id: quote(id) };
    const kind = kinds.length > 1 ? await questions.choose("case", values, kinds) : "open";
    if (kind !== "open") Object.assign(each, { closed: source, unreal: kind === "other" });
    cases.note(each, { text, source });
  }
  return cases.among(ids).some(({ unreal }) => !unreal);
}

/** Opens a case for a promise with no id, if the passage makes one. It keeps the id that the ticket has for it. */
export async function raiseProvisional(heard: Heard): Promise<boolean> {
  const { text, source, cases } = heard;
  const found = newCase("");
  await fill(found, heard);
  const { due } = found.promised;
  if (!due && found.others.size === 0) return false;
  const listed = cases.freeLines.find((line) => line.due === due?.value);
  cases.note(cases.addProvisional(listed, { ...found, raised: source }), { text, source });
  return true;
}

/** Reads a passage as more of the case that its sender has just raised, if it has what that case lacks. */
export async function raiseFurther(each: HeardCase, heard: Heard): Promise<boolean> {
  const { text, source, said, cases, desk } = heard;
  const { raised, closed, told, promised, waiting } = each;
  if (raised?.from !== source.from || told.length >= OPENING || (closed && closed !== raised)) return false;
  const { times, channels, parties } = offersIn(text, desk, said);
  const promise = times.length > 0 && (!promised.due || (!promised.channel && channels.length > 0));
  if (!promise && (waiting || parties.length === 0)) return false;
  await fill(each, heard);
  if (each.promised.due?.source === source) reopen(each);
  cases.note(each, { text, source });
  return true;
}
