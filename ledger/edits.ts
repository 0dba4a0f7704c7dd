import { MAX_CASES, readCaseLine, writeCaseLine } from "./block.js";
import { type Clock, localAt } from "./clock.js";
import type { Edit } from "./commands.js";
import type { Case, CaseLine, EventOf, LedgerEvent, Sender } from "./events.js";
import { inAnyLanguage } from "./languages/index.js";
import { freeProvisionalId } from "./provisional.js";
import type { Ledger } from "./state.js";
import { quoted } from "./text.js";
import { readDue } from "./time/due.js";
import { promisedTimes } from "./time/times.js";
import { ISO_DATE } from "./time/words.js";
import { versionOf } from "./version.js";

export const MAX_PROMISE = 300;

type Refusal = EventOf<"EditRefused">;

const TOWARD = new RegExp(`^(?:${inAnyLanguage(({ toward }) => toward)}) `, "i");

const undated = (promise: string): string => promise.replace(ISO_DATE, "").replace(/ +/g, " ").trim();

/** "move SR-1 to 16:00" changes the time, and keeps the channel and all else that was promised. */
function moved(was: string | null, written: string): string {
  const promise = written.replace(TOWARD, "");
  if (was === null || promisedTimes(promise)[0]?.text !== undated(promise)) return promise;
  const words = undated(was);
  const [time] = promisedTimes(words);
  return time ? words.replaceAll(time.text, promise) : `${words} ${promise}`;
}

/** The case as a person's words leave it. They may be a promise, or the rest of a whole case line. */
function caseOf(
  id: string,
  written: string,
  was: Case | undefined,
  by: Sender,
  clock: Clock,
): Case | NonNullable<Refusal["fault"]> {
  if (written === "") return { cause: "no_promise", text: "" };
  if (written.length > MAX_PROMISE) return { cause: "long_promise", text: "" };
  const fields = readCaseLine(`${id} ${written}`) ?? {
    id,
    promise: was ? moved(was.promise, written) : written,
    waiting: was?.waiting ?? null,
    owner: was?.owner ?? null,
  };
  const source = `${quoted(by.name)} ${localAt(clock.now, clock.zone).time}`;
  // The drafter copies this line from its document, and must get the same case by doing so.
  const line = readCaseLine(writeCaseLine({ ...fields, source })) as CaseLine;
  const due = readDue(line.promise ?? "", was, clock);
  return "cause" in due ? due : { ...line, ...due };
}

/** Decides on a person's word about the ticket. `add`, `move` and `close` each make a version in their name. */
export function decideEdit(ledger: Ledger, edit: Edit, by: Sender, clock: Clock): LedgerEvent {
  const { name } = edit;
  const act = { at: clock.now, by };
  const isUsed = (id: string): boolean => ledger.cases.has(id) || ledger.everClosed.has(id);
  const id = name === "add" && edit.case === "NEW" ? freeProvisionalId(isUsed) : edit.case;
  const refuse = (result: Refusal["result"], fault?: Refusal["fault"]): Refusal => ({
    type: "EditRefused",
    result,
    command: name,
    case: id,
    fault,
    ...act,
  });
  if (by.kind !== "human") return refuse("not_human");
  if (name === "dismiss") {
    const found = ledger.findings.some((finding) => finding.case === id);
    return found ? { type: "FindingsDismissed", result: "dismissed", case: id, ...act } : refuse("no_finding");
  }
  const was = ledger.cases.get(id);
  if (name === "add" && was) return refuse("exists");
  if (name !== "add" && !was) return refuse(isUsed(id) ? "closed_case" : "unknown_case");

  const cases = new Map(ledger.cases);
  const omitted = [...ledger.omitted].filter((each) => each !== id);
  if (name === "keep") {
    const ticket = { version: ledger.version, cases: [...cases.values()], omitted };
    return ledger.omitted.has(id)
      ? { type: "CaseKept", result: "kept", case: id, ...ticket, ...act }
      : refuse("not_omitted");
  }
  if ("promise" in edit) {
    const open = caseOf(id, edit.promise, was, by, clock);
    if ("cause" in open) return refuse("invalid", open);
    if (cases.set(id, open).size > MAX_CASES) return refuse("invalid", { cause: "too_many_cases", text: "" });
  } else cases.delete(id);
  const ticket = { version: ledger.version + 1, cases: [...cases.values()], omitted };
  return { ...versionOf(ledger, ticket, act), edit: { name, case: id } };
}
