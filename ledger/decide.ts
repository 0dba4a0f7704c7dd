import type { Block } from "./block.js";
import type { Clock } from "./clock.js";
import type { Command } from "./commands.js";
import { decideEdit } from "./edits.js";
import type { Case, EventOf, Fault, LedgerEvent, Sender } from "./events.js";
import { type Ledger, statusOf } from "./state.js";
import { readDue } from "./time/due.js";
import { type Act, versionOf } from "./version.js";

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
