import { MAX_CASES, readCaseLine, writeCaseLine } from "./block.js";
import { type Clock, localAt } from "./clock.js";
import type { Edit } from "./commands.js";
import type { Case, CaseLine, EventOf, LedgerEvent, Sender } from "./events.js";
import { freeProvisionalId, isProvisional, type Ledger, owedOn } from "./state.js";
import { quoted, wordsIn } from "./text.js";
import { versionOf } from "./ticket.js";
import type { TimeFault } from "./time/checks.js";
import { isContact, readCase } from "./time/due.js";
import { lengthIn } from "./time/spoken.js";
import { inTicketForm, repeatable } from "./time/typed.js";

export const MAX_PROMISE = 300;

type Refusal = EventOf<"EditRefused">;

/** In `move NEW-1 SR-9`, what follows the case is its real id. Up to four bare digits would be a time. */
const REAL_ID = /^(?:\p{L}+ )?(?:#(\d+)|(\d{5,}|[A-Za-z]+-\d[A-Za-z\d-]*))$/u;

/** The case as a person's words leave it. They may be a promise, or the rest of a whole case line. */
function caseOf(id: string, written: string, was: Case | undefined, by: Sender, clock: Clock): Case | TimeFault {
  if (written === "") return { cause: "no_promise", text: "" };
  if (written.length > MAX_PROMISE) return { cause: "long_promise", text: "" };
  const line = readCaseLine(`${id} ${written}`);
  const fields = line ?? {
    id,
    promise: written,
    waiting: was?.waiting ?? null,
    owner: was?.owner ?? null,
  };
  const untouched = line && line.promise === was?.promise;
  const promise = untouched ? (line.promise ?? "") : inTicketForm(fields.promise ?? "", was, clock);
  if (typeof promise !== "string") return promise;
  const source = `${quoted(by.name)} ${localAt(clock.now, clock.zone).time}`;
  // The drafter copies this line from its document, and must get the same case by doing so.
  const copied = readCaseLine(writeCaseLine({ ...fields, promise, source })) as CaseLine;
  const promises = untouched ? was.promises : repeatable(was, written, clock, promise);
  const open = readCase(copied, was && { ...was, promises }, clock);
  if ("cause" in open || line || !was?.due || open.promise === null) return open;
  // "back an hour", "to Sam" and "tomorrow same time" would otherwise replace the promise.
  const isReworded = was.promises.some(({ text }) => wordsIn(promise).includes(String(wordsIn(text)[0] ?? "")));
  const isPromise = open.due ? /^\p{L}/u.test(promise) || !/\p{L}/u.test(promise) : isContact(promise);
  return (isReworded || isPromise) && (open.due || !lengthIn(promise))
    ? open
    : { cause: "unclear_time", text: written };
}

/** Decides on a person's word about a case. `add`, `move` and `close` each make a version in their name. */
export function decideEdit(ledger: Ledger, edit: Edit, by: Sender, clock: Clock): LedgerEvent {
  const { name } = edit;
  const act = { at: clock.now, by };
  const isUsed = (id: string): boolean => ledger.cases.has(id) || ledger.everClosed.has(id);
  const spent = isProvisional(edit.case) && isUsed(edit.case) && !ledger.cases.has(edit.case);
  const id =
    name === "add" && (edit.case === "NEW" || (spent && !ledger.edits.has(edit.case)))
      ? freeProvisionalId(isUsed)
      : edit.case;
  const refuse = (result: Refusal["result"], fault?: TimeFault): Refusal => ({
    type: "EditRefused",
    result,
    command: name,
    case: id,
    fault,
    ...act,
  });
  if (by.kind !== "human") return refuse("not_human");
  if (edit.name === "dismiss") {
    const numbers = ledger.findings
      .filter((each) => each.case === id && [undefined, each.kind, String(each.number)].includes(edit.which))
      .map(({ number }) => number);
    const dismissed = { type: "FindingsDismissed", result: "dismissed", case: id, numbers, ...act } as const;
    return numbers.length > 0 ? dismissed : refuse("no_finding");
  }

  const was = ledger.cases.get(id);
  // A case that a person closed, and the drafter listed again, waits to be closed once more or kept.
  const { undoes, ...relisted } = ledger.proposed.find((each) => each.id === id) ?? {};
  if (name === "add" && was) return refuse("exists");
  if (name !== "add" && !was && (!undoes || name === "done"))
    return refuse(isUsed(id) ? "closed_case" : "unknown_case");
  if (name === "done") {
    const [next] = owedOn(was as Case);
    if (!next) return refuse("nothing_owed");
    return { type: "PromiseKept", result: "done", case: id, promise: next.text, due: next.due, ...act };
  }

  const cases = new Map(ledger.cases);
  const settled = {
    omitted: [...ledger.omitted].filter((each) => each !== id),
    proposed: ledger.proposed.filter((each) => each.id !== id),
  };
  const version = (kind: "add" | "move" | "close", of = id): LedgerEvent => {
    const ticket = { version: ledger.version + 1, cases: [...cases.values()], ...settled };
    return { ...versionOf(ledger, ticket, act, of === id ? {} : { [id]: of }), edit: { name: kind, case: of } };
  };
  if (name === "keep" && was) {
    const ticket = { version: ledger.version, cases: [...cases.values()], ...settled };
    const kept = { type: "CaseKept", result: "kept", case: id, ...ticket, ...act } as const;
    return ledger.omitted.has(id) ? kept : refuse("not_omitted");
  }
  if (!("promise" in edit)) {
    if (name === "keep") cases.set(id, relisted as Case);
    else cases.delete(id);
    return version(name === "keep" ? "add" : "close");
  }
  const real = was && isProvisional(id) && REAL_ID.exec(edit.promise)?.slice(1).join("").toUpperCase();
  if (real && cases.has(real)) return { ...refuse("exists"), case: real };
  const open = real ? { ...was, id: real } : caseOf(id, edit.promise, was, by, clock);
  if ("cause" in open) return refuse("invalid", open);
  if (cases.set(id, open).size > MAX_CASES) return refuse("invalid", { cause: "too_many_cases", text: "" });
  return version(edit.name, open.id);
}
