import type { Block } from "./block.js";
import type { Clock } from "./clock.js";
import type { Case, EventOf, Fault, Sender, Ticket } from "./events.js";
import { inAnyLanguage } from "./languages/index.js";
import { duesOf, freeProvisionalId, isProvisional, type Ledger, owedOn, sameDues } from "./state.js";
import { wordsIn } from "./text.js";
import { readCase } from "./time/due.js";
import { timeWords } from "./time/words.js";

export interface Act {
  at: number;
  by: Sender;
}

export interface Rules extends Clock {
  /** R7, R8 and R9 hold, and holders are reminded. */
  safeguards?: boolean | undefined;
  /** What a promise will do for the customer, such as a refund, where that is more than a contact. */
  actionOf?: ((promise: string) => string | undefined) | undefined;
}

type Recorded = EventOf<"TicketRecorded">;

/** A new version, the drafter's or a person's, with what it does to the cases and claims before it. */
export function versionOf(ledger: Ledger, ticket: Ticket, act: Act, renamed: Record<string, string> = {}): Recorded {
  const { version, cases, omitted, proposed } = ticket;
  const formerly = new Map(Object.entries(renamed).map(([from, to]) => [to, from]));
  const open = new Set(cases.map(({ id }) => formerly.get(id) ?? id));
  const movedAway = (each: Case): boolean => {
    const id = formerly.get(each.id) ?? each.id;
    const claim = ledger.claims.get(id);
    return claim !== undefined && claim.dues.join() !== duesOf(each).join() && !sameDues(each, ledger.cases.get(id));
  };
  return {
    type: "TicketRecorded",
    result: "recorded",
    version,
    cases,
    ...(omitted?.length ? { omitted } : {}),
    ...(proposed?.length ? { proposed } : {}),
    ...(formerly.size > 0 ? { renamed } : {}),
    stale: cases.filter(movedAway).map(({ id }) => id),
    closed: [...ledger.cases.keys()].filter((id) => !open.has(id)),
    ...act,
  };
}

/** The names in a promise, such as Haddad in "call 12:00; for Mr Haddad". */
const namesIn = ({ promise }: Case): string[] =>
  (promise?.match(/(?<= )\p{Lu}\p{Ll}+/gu) ?? []).filter((word) => !timeWords.pattern("^{title}$").test(word));

const shareName = (a: Case, b: Case): boolean => namesIn(a).some((name) => namesIn(b).includes(name));

const AND = new RegExp(` (?:${inAnyLanguage(({ and }) => and)}) `, "i");

/** Where a promise may name an action: on each side of an "and", and at the start of each remark. */
function sidesOf(text: string): string[] {
  const [head = "", ...remarks] = text.split("; ");
  return [...head.split(AND), ...remarks.map((remark) => remark.split(" ", 2).join(" "))];
}

/** Whether a line lacks a promise, a deadline or an action that the case has, or gives its provisional id to another. */
function takesAway(was: Case, line: Case, { actionOf }: Rules): boolean {
  const actions = (open: Case): string[] =>
    owedOn(open).flatMap(({ text }) => sidesOf(text).flatMap((side) => actionOf?.(side) ?? []));
  const another = isProvisional(was.id) && namesIn(was).length > 0 && namesIn(line).length > 0 && !shareName(was, line);
  return (
    owedOn(line).length < owedOn(was).length ||
    duesOf(line).length < duesOf(was).length ||
    actions(was).some((action) => !actions(line).includes(action)) ||
    another
  );
}

/** Those of kept promises too. */
const everyDue = (open: Case | undefined): string | undefined => open?.promises.map(({ due }) => due).join();

/** Whether a line has the deadlines that a person replaced, or the words: "call" again, after they wrote "email". */
function putsBack({ edits }: Ledger, line: Case): boolean {
  const { made: now, replaced = [] } = edits.get(line.id) ?? {};
  return replaced.some((old) => {
    if (sameDues(line, old) && !sameDues(old, now)) return true;
    if (everyDue(line) === everyDue(old) && everyDue(old) !== everyDue(now)) return true;
    const [before, after, written] = [wordsIn(old.promise), wordsIn(now?.promise ?? null), wordsIn(line.promise)];
    const added = after.filter((word) => !before.includes(word));
    const isOld = before.every((word) => after.includes(word) || written.includes(word));
    return added.length > 0 && isOld && !added.some((word) => written.includes(word));
  });
}

/** The real id of each provisional case that these lines leave out. A line names it, or is the same promise beyond doubt. */
function renamesIn(ledger: Ledger, lines: readonly Case[]): Record<string, string> {
  const listed = new Set(lines.map(({ id }) => id));
  const fresh = new Set(lines.filter(({ id }) => !ledger.cases.has(id) && !isProvisional(id)));
  const renamed: Record<string, string> = {};
  for (const was of [...ledger.cases.values()].filter(({ id }) => isProvisional(id) && !listed.has(id))) {
    const named = [...fresh].filter((line) =>
      new RegExp(`\\b${was.id}\\b`, "i").test(`${line.source} ${line.promise}`),
    );
    const isSame = (line: Case): boolean =>
      sameDues(was, line) && (shareName(was, line) || (was.promise === line.promise && was.source === line.source));
    const [line, rival] = named.length > 0 ? named : [...fresh].filter(isSame);
    if (line && !rival && fresh.delete(line)) renamed[was.id] = line.id;
  }
  return renamed;
}

/** A provisional id is never used twice, so a new promise under a spent one gets the next that is free. */
function renumbered(ledger: Ledger, lines: readonly Case[]): Case[] {
  const taken = new Set([...ledger.cases.keys(), ...lines.map(({ id }) => id)]);
  return lines.map((line) => {
    const spent = isProvisional(line.id) && ledger.everClosed.has(line.id) && !ledger.cases.has(line.id);
    if (!spent || putsBack(ledger, line)) return line;
    const id = freeProvisionalId((each) => taken.has(each) || ledger.everClosed.has(each));
    taken.add(id);
    return { ...line, id };
  });
}

/** R7: where the drafter takes something away, or puts back what a person changed, the case stays as it was. */
function guarded(ledger: Ledger, version: number, lines: Case[], act: Act, rules: Rules): Recorded {
  const renamed = renamesIn(ledger, lines);
  const before = new Map([...ledger.cases].map(([id, was]) => [renamed[id] ?? id, was]));
  const proposed: NonNullable<Ticket["proposed"]> = [];
  const cases = new Map<string, Case>();
  for (const line of lines) {
    const [was, undoes] = [before.get(line.id), putsBack(ledger, line)];
    const held = undoes || (was && takesAway(was, line, rules));
    if (held) proposed.push({ ...line, undoes });
    if (!held || was) cases.set(line.id, held && was ? { ...was, id: line.id } : line);
  }
  const lacking = [...before].filter(([id]) => !cases.has(id)).map(([, was]) => was);
  const omitted = [...proposed, ...lacking].map(({ id }) => id);
  return versionOf(ledger, { version, cases: [...cases.values(), ...lacking], omitted, proposed }, act, renamed);
}

/** Decides on a block from the drafter. A faulty one applies nothing. */
export function decideTicket(
  ledger: Ledger,
  block: Block | Fault,
  by: Sender,
  rules: Rules,
): EventOf<"TicketRecorded" | "TicketRefused"> {
  const act = { at: rules.now, by };
  const refusal = { type: "TicketRefused", result: "invalid", ...act } as const;
  if ("cause" in block) return { ...refusal, fault: block };
  const cases: Case[] = [];
  for (const { line, fields } of block.cases) {
    const formerly = /\bNEW-\d+\b/.exec(fields.source ?? "")?.[0] ?? "";
    const was = ledger.cases.get(fields.id) ?? ledger.cases.get(formerly);
    const open = readCase(fields, was, rules);
    if ("cause" in open) return { ...refusal, fault: { line, ...open } };
    cases.push(open);
  }
  const { version } = block;
  if (version <= ledger.version) return { ...refusal, result: "not_newer", version };
  if (rules.safeguards) return guarded(ledger, version, renumbered(ledger, cases), act, rules);
  return versionOf(ledger, { version, cases }, act, renamesIn(ledger, cases));
}
