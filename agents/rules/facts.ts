import type { Desk, Terms } from "../chat/desk.js";
import { has, pattern, stemsOf, words } from "../chat/lexicon.js";
import { channelsIn, type Others, othersIn } from "../chat/promises.js";
import { clausesOf, closingIn } from "../chat/sentences.js";
import { dayIn, isDay, timeIn, timesIn, type Wall } from "../chat/times.js";

/** What one sentence states. A null `waiting` is "nobody", and a missing one is not stated. */
interface Facts extends Omit<Terms, "others"> {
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
  /** When the contact was due so far. */
  due?: Wall | undefined;
}

/** Both capture the party. The second is too loose for anything but a case's first description. */
const WAITS = String.raw`{waits_on} (?!me\b|us\b|you\b)(.+)`;
const HAS_IT = String.raw`{is_with} (.+)|^((?:\S+ ){1,3}?){works_on_it}`;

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

/** The deadline in a clause that has no clock time: a bare hour or a day. */
function looseDueIn(clause: string, sentence: string, withChannel: boolean, context: Context): Wall | undefined {
  const { desk, said, due } = context;
  // "A call from us at 5" gives a bare hour.
  const hour = withChannel && has(clause, "at \\d\\d?") ? timesIn(clause, { said, zone: desk.zone }).at(-1) : undefined;
  if (hour) return hour.value;
  const wasDay = due !== undefined && isDay(due);
  // A day replaces a clock time only where the sentence moves the promise.
  if (due !== undefined && !wasDay && !has(sentence, "{moved}")) return undefined;
  const day = wasDay || withChannel || has(clause, "{update}") ? dayIn(clause, said) : undefined;
  return day !== undefined && timeIn(sentence, said) === undefined ? day : undefined;
}

export function factsIn(sentence: string, context: Context): Facts {
  const { desk, said, fresh, agreed } = context;
  let { party } = context;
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
    const channel = channelsIn(clause, desk).at(-1);
    const ours = channel !== undefined || has(clause, "{promise}");
    estimate = !ours && (estimate || has(clause, "{estimate}"));
    if (estimate || !(ours || correcting || agreed || facts.channel || has(clause, "{moved}"))) continue;
    let due = timeIn(clause, said, desk.zone);
    if (facts.due === undefined) due ??= looseDueIn(clause, sentence, channel !== undefined, context);
    if (due !== undefined) facts.due = due;
    if (channel && (due !== undefined || (facts.channel ? !fresh && has(clause, "{moved}") : changing)))
      facts.channel = channel;
  }
  return facts;
}

/** The other promises as a sentence leaves them, and the sentence without the words about them. */
export function othersAfter(sentence: string, known: Others, context: Context): [Others, string] {
  const { desk, said, fresh, agreed, party } = context;
  const others = new Map(known);
  let rest = sentence;
  for (const { name, due, phrase } of othersIn(sentence, desk, said, known)) {
    const theirs = isTheirs(phrase, party) || (has(phrase, "{estimate}") && !has(phrase, "{we_will}"));
    const terse =
      fresh && !/\p{Ll}/u.test(phrase.slice(0, desk.names.actions.in(phrase)[0]?.index)) && has(phrase, "{by_day}");
    const ours = known.has(name) || terse || has(sentence, "{we_will}") || !desk.names.actions.first(name);
    if (theirs || !ours || (!agreed && has(sentence, "{unsure}"))) continue;
    if (known.has(name) && has(phrase, "{fulfilled}") && !has(phrase, "{not_yet}|{we_will}|{moved}"))
      others.delete(name);
    else if ((due !== undefined || !known.has(name)) && !has(phrase, "{no_promise}")) others.set(name, due);
    rest = rest.replace(phrase, "");
  }
  return [others, rest];
}
