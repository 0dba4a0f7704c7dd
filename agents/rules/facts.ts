import type { Desk } from "../chat/desk.js";
import { has, pattern, stemsOf, words } from "../chat/lexicon.js";
import { clausesOf, closingIn, isDenied } from "../chat/sentences.js";
import { timeIn, type Wall } from "../chat/times.js";

export interface Terms {
  due?: Wall | undefined;
  channel?: string | undefined;
}

/** What one sentence states. A null `waiting` is "nobody", and a missing one is not stated. */
interface Facts extends Terms {
  waiting?: string | null;
  closed?: boolean | undefined;
}

interface Context {
  desk: Desk;
  said: Wall;
  /** The case is being introduced, so terse wording is taken at its word. */
  fresh: boolean;
  /** The sender says that they agreed, which settles a "could we". */
  agreed: boolean;
  party: string | null | undefined;
}

/** Both capture the party. The second is too loose for anything but a case's first description. */
const WAITS = String.raw`{waits_on} (?!me\b|us\b|you\b)(.+)`;
const HAS_IT = String.raw`{is_with} (.+)|^((?:\S+ ){1,3}?){works_on_it}`;

/** The ways of contact that a clause asks for or promises, in order. */
export function channelsIn(clause: string, { names }: Desk): string[] {
  const text = clause.replace(words("{no_contact}", "giu"), "");
  const mentions = names.channels
    .in(text)
    .filter(({ words, index }) => !isDenied(text, index) && !has(words, "{cue_past}|ed$"));
  return mentions.map(({ value }) => value);
}

function partyIn(clause: string, template: string): string | null | undefined {
  if (has(clause, "{no_wait}")) return null;
  const party = words(template).exec(clause)?.slice(1).join("").trim().split(" ", 6).join(" ");
  return party?.replace(pattern("^{article} | (?:{and}|&|to|for) .*| now$", "giu"), "");
}

/** Whether a time in this clause belongs to the party that the case waits on, and so is no promise of ours. */
function isTheirs(clause: string, party: string | null | undefined): boolean {
  const [subject] = stemsOf(clause.split(" ", 2).join(" "));
  const isParty = subject !== undefined && subject === stemsOf(party ?? "")[0] && !/^cust/.test(subject);
  return (isParty || has(clause, "{their_contact}")) && !has(clause, "{us}");
}

export function factsIn(sentence: string, { desk, said, fresh, agreed, party }: Context): Facts {
  const facts: Facts = {};
  const correcting = sentence.startsWith("*") || has(sentence, "{correction}");
  const changing = correcting || agreed || has(sentence, "{moved}|{promise}");
  let estimate = false;
  for (const clause of clausesOf(sentence)) {
    // A condition or a doubt colours the rest of its sentence.
    if (!agreed && has(clause, "{unsure}")) break;
    facts.closed = closingIn(clause) ?? facts.closed;
    let waiting = partyIn(clause, WAITS);
    if (waiting === undefined && fresh && party === undefined) waiting = partyIn(clause, HAS_IT);
    // "Them" is the party just named, if there is one.
    if (waiting !== undefined && !(waiting === "them" && party)) facts.waiting = party = waiting;
    if (has(clause, "{no_promise}") || isTheirs(clause, party)) continue;

    // In "turn the call into a text", the later word is the wish.
    const channel =
      channelsIn(clause, desk).at(-1) ??
      (timeIn(clause, said) === undefined ? undefined : desk.names.actions.first(clause));
    const ours = channel !== undefined || has(clause, "{promise}");
    estimate = !ours && (estimate || has(clause, "{estimate}"));
    const due = estimate ? undefined : timeIn(clause, said, desk.zone);
    if (due !== undefined && (ours || correcting || agreed || has(clause, "{moved}") || facts.channel)) facts.due = due;
    if (channel && (due !== undefined || (facts.channel ? !fresh && has(clause, "{moved}") : changing)))
      facts.channel = channel;
  }
  return facts;
}
