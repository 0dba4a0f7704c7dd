import { timeIn, type Wall } from "../text/when.js";
import { stemsOf } from "../text/words.js";
import { clausesOf } from "./sentences.js";
import * as say from "./words.js";

export interface Terms {
  due?: Wall;
  channel?: say.Channel;
}

/** What one sentence states. A null `waiting` is "nobody", and a missing one is not stated. */
interface Facts extends Terms {
  waiting?: string | null;
  closed?: boolean;
}

interface Context {
  said: Wall;
  zone?: string;
  /** The case is being introduced, so terse wording is taken at its word. */
  fresh: boolean;
  /** The sender says that they agreed, which settles a "could we". */
  agreed: boolean;
  party: string | null | undefined;
}

const denied = (clause: string, index: number): boolean => say.NOT.test(clause.slice(Math.max(0, index - 25), index));

/** The ways of contact that a clause asks for or promises, in order. */
export function channelsIn(clause: string): say.Channel[] {
  const text = clause.replace(say.NO_CONTACT, "");
  return say.CHANNELS.flatMap((channel) =>
    Array.from(text.matchAll(channel.words), ({ index }) => ({ channel, index })),
  )
    .filter(({ index }) => !denied(text, index))
    .sort((a, b) => a.index - b.index)
    .map(({ channel }) => channel);
}

/** "In writing" is met by anything but speech. */
export function sameChannel(a: say.Channel, b: say.Channel): boolean {
  const kinds = [a.kind, b.kind];
  return a.kind === b.kind || (kinds.includes("written") && !kinds.includes("call") && !kinds.includes("video"));
}

function partyIn(clause: string, pattern: RegExp): string | null | undefined {
  if (say.NO_WAIT.test(clause)) return null;
  const words = pattern.exec(clause)?.slice(1).join("").trim().split(" ", 6).join(" ");
  return words?.replace(/^(?:the|bên) | (?:and|&|và|to|for) .*| now$/gi, "");
}

/** Whether a time in this clause belongs to the party that the case waits on, and so is no promise of ours. */
function isTheirs(clause: string, party: string | null | undefined): boolean {
  const [subject] = stemsOf(clause.split(" ", 2).join(" "));
  const isParty = subject !== undefined && subject === stemsOf(party ?? "")[0] && !/^cust/.test(subject);
  return (isParty || say.THEIR_CONTACT.test(clause)) && !/\b(?:I|we)\b|khách/i.test(clause);
}

export function factsIn(sentence: string, { said, zone, fresh, agreed, party }: Context): Facts {
  const facts: Facts = {};
  const correcting = sentence.startsWith("*") || say.CORRECTION.test(sentence);
  const changing = correcting || agreed || say.MOVED.test(sentence) || say.PROMISE.test(sentence);
  let estimate = false;
  for (const clause of clausesOf(sentence)) {
    // A condition or a doubt colours the rest of its sentence.
    if (!agreed && say.UNSURE.test(clause)) break;
    const closing = say.CLOSED.exec(clause);
    if (closing && !denied(clause, closing.index) && !say.NOT_YET.test(clause)) facts.closed = true;
    if (say.REOPENED.test(clause)) facts.closed = false;

    let waiting = partyIn(clause, say.WAITS);
    if (waiting === undefined && fresh && party === undefined) waiting = partyIn(clause, say.HAS_IT);
    // "Them" is the party just named, if there is one.
    if (waiting !== undefined && !(waiting === "them" && party)) facts.waiting = party = waiting;

    if (say.NO_PROMISE.test(clause) || isTheirs(clause, party)) continue;
    // In "turn the call into a text", the later word is the wish.
    const channel = channelsIn(clause).at(-1);
    const ours = channel !== undefined || say.PROMISE.test(clause);
    estimate = !ours && (estimate || say.ESTIMATE.test(clause));
    const due = estimate ? undefined : timeIn(clause, said, zone);
    if (due !== undefined && (ours || correcting || agreed || say.MOVED.test(clause) || facts.channel)) facts.due = due;
    if (channel && (due !== undefined || (facts.channel ? !fresh && say.MOVED.test(clause) : changing)))
      facts.channel = channel;
  }
  return facts;
}
