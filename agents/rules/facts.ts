import { clausesOf } from "./sentences.js";
import { dayIn, timeIn, type Wall } from "./when.js";
import * as say from "./words.js";

/** What one sentence states. A null `waiting` is "nobody", and a missing one is not stated. */
export interface Facts {
  due?: Wall;
  channel?: say.Channel;
  waiting?: string | null;
  closed?: boolean;
}

const denied = (clause: string, index: number): boolean => say.NOT.test(clause.slice(Math.max(0, index - 30), index));

/** The first way of contact that the clause asks for or promises. */
export function channelIn(clause: string): say.Channel | undefined {
  const text = clause.replace(say.PAST_CONTACT, "");
  const found = say.CHANNELS.flatMap((channel) =>
    Array.from(text.matchAll(channel.words), ({ index }) => ({ channel, index })),
  );
  return found.filter(({ index }) => !denied(text, index)).sort((a, b) => a.index - b.index)[0]?.channel;
}

function waitingIn(clauses: string[], loose: boolean): string | null | undefined {
  for (const pattern of loose ? say.WAITS : say.WAITS.slice(0, 2)) {
    for (const clause of clauses.toReversed()) {
      const party = say.NO_WAIT.test(clause) ? undefined : pattern.exec(clause)?.[1];
      if (party)
        return party
          .trim()
          .split(" ")
          .slice(0, 6)
          .join(" ")
          .replace(/^(?:the|bên) | (?:and|và|to) .*| now$/gi, "");
    }
  }
  return clauses.some((clause) => say.NO_WAIT.test(clause)) ? null : undefined;
}

function closes(clause: string): boolean {
  const found = say.CLOSED.exec(clause);
  return found !== null && !denied(clause, found.index) && !say.NOT_YET.test(clause);
}

/** `fresh` is true while a case is being introduced, when terse wording is taken at its word. */
export function factsIn(
  sentence: string,
  said: Wall,
  { fresh, correcting }: { fresh: boolean; correcting: boolean },
): Facts {
  const all = clausesOf(sentence);
  // A condition or a doubt colours the rest of its sentence.
  const doubt = all.findIndex((clause) => say.UNSURE.test(clause));
  const clauses = doubt < 0 ? all : all.slice(0, doubt);
  const facts: Facts = { waiting: waitingIn(clauses, fresh) };
  if (clauses.some(closes)) facts.closed = true;
  if (clauses.some((clause) => say.REOPENED.test(clause))) facts.closed = false;

  const changing = correcting || say.MOVED.test(sentence) || say.PROMISE.test(sentence);
  for (const clause of clauses) {
    if (say.NO_PROMISE.test(clause)) continue;
    const channel = channelIn(clause);
    const ours = channel !== undefined || say.PROMISE.test(clause);
    if (say.ESTIMATE.test(ours ? "" : sentence)) continue;
    const due = timeIn(clause, said, dayIn(clause, said));
    if (due !== undefined && (ours || correcting || say.MOVED.test(clause))) facts.due = due;
    if (channel && (changing || due !== undefined || /same|như cũ/i.test(sentence))) facts.channel = channel;
  }
  return facts;
}
