import type { Clock } from "./clock.js";
import type { Command } from "./commands.js";
import { decideEdit } from "./edits.js";
import type { EventOf, Finding, LedgerEvent, OpenFinding, ReviewGap, Sender } from "./events.js";
import { duesOf, type Ledger, statusOf } from "./state.js";
import type { Act } from "./ticket.js";

/** What the checker said. `version` is the one that it read, and by default the one in force. */
export interface HeardReview {
  findings: readonly Finding[];
  version?: number | undefined;
  gap?: ReviewGap | undefined;
}

/** R8: a finding keeps its number from review to review. Only a whole review, of a version no older, clears one. */
export function decideReview(ledger: Ledger, heard: HeardReview, binding: boolean, act: Act): LedgerEvent {
  const { gap } = heard;
  const version = Math.min(heard.version ?? ledger.version, ledger.version);
  const earlier = new Set(ledger.findings);
  let { numbered } = ledger.review;
  const found = heard.findings.map((finding): OpenFinding => {
    const alike = [...earlier].filter((each) => each.case === finding.case && each.kind === finding.kind);
    const same = alike.find(({ why }) => why === finding.why) ?? alike[0];
    return same && earlier.delete(same)
      ? { ...finding, number: same.number, version: Math.max(version, same.version) }
      : { ...finding, number: ++numbered, version };
  });
  const standing = [...earlier].filter((each) => gap || each.version > version);
  return { type: "ReviewRecorded", version, findings: [...standing, ...found], binding, ...(gap && { gap }), ...act };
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
  const terms = { promise: open.promise, due: open.due, dues: duesOf(open) };
  return { type: "CaseClaimed", result: "claimed", case: id, version, ...terms, ...act };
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
    case "waive review":
      return by.kind === "human"
        ? { type: "ReviewWaived", result: "waived", version: ledger.version, ...act }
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
