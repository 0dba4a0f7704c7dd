import { type Block, MAX_CASES, readCaseLine, writeCaseLine } from "./block.js";
import { type Clock, localAt } from "./clock.js";
import type { Command, Edit } from "./commands.js";
import type { Case, CaseLine, EventOf, Fault, LedgerEvent, Sender, Ticket } from "./events.js";
import { inAnyLanguage } from "./languages/index.js";
import { freeProvisionalId, type Ledger, statusOf } from "./state.js";
import { quoted } from "./text.js";
import { readDue } from "./time/due.js";
import { promisedTimes } from "./time/times.js";
import { ISO_DATE } from "./time/words.js";

export interface Act {
  at: number;
  by: Sender;
}

/** A new version, the drafter's or a person's, with what it does to the cases and claims before it. */
export function versionOf(ledger: Ledger, { version, cases, omitted }: Ticket, act: Act): EventOf<"TicketRecorded"> {
  const open = new Set(cases.map(({ id }) => id));
  const movedAway = ({ id, due }: Case): boolean => {
    const claim = ledger.claims.get(id);
    return claim !== undefined && due !== claim.due && due !== ledger.cases.get(id)?.due;
  };
  return {
    type: "TicketRecorded",
    result: "recorded",
    version,
    cases,
    ...(omitted?.length ? { omitted } : {}),
    stale: cases.filter(movedAway).map(({ id }) => id),
    closed: [...ledger.cases.keys()].filter((id) => !open.has(id)),
    ...act,
  };
}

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

/** Decides on a block from the drafter. A faulty one applies nothing, since a case left out is closed. */
export function decideTicket(
  ledger: Ledger,
  block: Block | Fault,
  by: Sender,
  clock: Clock & { safeguards?: boolean | undefined },
): EventOf<"TicketRecorded" | "TicketRefused"> {
  const act = { at: clock.now, by };
  const invalid = (fault: Fault): EventOf<"TicketRefused"> => ({
    type: "TicketRefused",
    result: "invalid",
    fault,
    ...act,
  });
  if ("cause" in block) return invalid(block);

  const cases: Case[] = [];
  for (const { line, fields } of block.cases) {
    const due = readDue(fields.promise ?? "", ledger.cases.get(fields.id), clock);
    if ("cause" in due) return invalid({ line, ...due });
    cases.push({ ...fields, ...due });
  }
  const { version } = block;
  if (version <= ledger.version) return { type: "TicketRefused", result: "not_newer", version, ...act };

  const listed = new Set(cases.map(({ id }) => id));
  // R7: only a person closes a promise.
  const isPromise = ({ id, due }: Case): boolean => due !== null || ledger.claims.has(id) || ledger.omitted.has(id);
  const omitted = [...ledger.cases.values()].filter(
    (open) => clock.safeguards && !listed.has(open.id) && isPromise(open),
  );
  return versionOf(ledger, { version, cases: [...cases, ...omitted], omitted: omitted.map(({ id }) => id) }, act);
}

function decideClaim(ledger: Ledger, id: string, version: number, act: Act): LedgerEvent {
  const refuse = (result: EventOf<"ClaimRefused">["result"]): LedgerEvent => ({
    type: "ClaimRefused",
    result,
    case: id,
    version,
    ...act,
  });
  if (act.by.kind !== "human") return refuse("not_human");
  if (ledger.version === 0) return refuse("no_ticket");
  const open = ledger.cases.get(id);
  if (!open) return refuse(ledger.everClosed.has(id) ? "closed_case" : "unknown_case");
  if (version < ledger.version) return refuse("old_version");
  if (version > ledger.version) return refuse("future_version");
  const holder = ledger.claims.get(id)?.by;
  if (holder && holder.id !== act.by.id) return refuse("conflict");
  return { type: "CaseClaimed", result: "claimed", case: id, version, promise: open.promise, due: open.due, ...act };
}

function decideRelease(ledger: Ledger, id: string, act: Act): LedgerEvent {
  const holder = ledger.claims.get(id)?.by;
  const lead = act.by.kind === "human" && act.by.role === "lead";
  return holder && (holder.id === act.by.id || lead)
    ? { type: "CaseReleased", result: "released", case: id, holder, ...act }
    : { type: "ReleaseRefused", result: "not_holder", case: id, ...act };
}

export function decideCommand(ledger: Ledger, command: Command, by: Sender, clock: Clock): LedgerEvent {
  const act = { at: clock.now, by };
  switch (command.name) {
    case "claim":
      return decideClaim(ledger, command.case, command.version, act);
    case "release":
      return decideRelease(ledger, command.case, act);
    case "new handover":
      return by.kind === "human"
        ? { type: "HandoverStarted", result: "started", released: [...ledger.claims.keys()], ...act }
        : { type: "HandoverRefused", result: "not_human", ...act };
    case "status":
      return { type: "StatusGiven", ...statusOf(ledger, clock.now), ...act };
    case "history":
      return { type: "HistoryGiven", case: command.case, ...act };
    case "help":
      return { type: "HelpGiven", case: command.case, ...act };
    default:
      return decideEdit(ledger, command, by, clock);
  }
}
