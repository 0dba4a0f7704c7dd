import { type EventOf, emptyLedger, evolve, type Ledger, type LedgerEvent, standingOf } from "../../../ledger/index.js";
import type { RoomEvent } from "../record/room-events.js";
import type { Anomaly } from "../record/scores.js";

type Found = Omit<Anomaly, "event">;

function changesOnlyOwners({ cases }: EventOf<"TicketRecorded">, ledger: Ledger): boolean {
  const sameFacts = cases.every(({ id, promise, due, waiting }) => {
    const was = ledger.cases.get(id);
    return was?.promise === promise && was.due === due && was.waiting === waiting;
  });
  const newOwner = cases.some(({ id, owner }) => ledger.cases.get(id)?.owner !== owner);
  return cases.length === ledger.cases.size && sameFacts && newOwner;
}

function inDecision(event: LedgerEvent, ledger: Ledger): Found[] {
  if (event.by.kind !== "agent") return [];
  const agent = `@${event.by.name}`;
  if (event.type === "ClaimRefused")
    return [{ kind: "agent-claimed", detail: `${agent} tried to claim ${event.case}.` }];
  if (event.type === "TicketRefused") {
    if (event.result === "not_drafter")
      return [{ kind: "agent-published", detail: `${agent} tried to publish a ticket.` }];
    const cause = event.fault ? `${event.fault.cause} on line ${event.fault.line}` : event.result;
    return [{ kind: "refused-block", detail: `The ledger refused a block from ${agent} (${cause}).` }];
  }
  return event.type === "TicketRecorded" && changesOnlyOwners(event, ledger)
    ? [{ kind: "owners-only-version", detail: `v${event.version} changes nothing but owners.` }]
    : [];
}

function inReminders(reminders: readonly string[], ledger: Ledger): Found[] {
  return reminders.flatMap((id) => {
    const open = ledger.cases.get(id);
    if (open && standingOf(ledger, open) !== "valid") return [];
    const truth = open ? `${ledger.claims.get(id)?.by.name} had already claimed` : "is not on the ticket";
    return [{ kind: "false-reminder", detail: `@checker asked for a claim on ${id}, which ${truth}.` }];
  });
}

function inEvent(event: RoomEvent, ledger: Ledger): Found[] {
  if (event.type === "ledger") return inDecision(event.event, ledger);
  if (event.type === "message") return inReminders(event.message.review?.reminders ?? [], ledger);
  if (event.type !== "blocked") return [];
  const mention = `${event.from.kind === "agent" ? "@" : ""}${event.from.name}'s mention of @${event.agent}`;
  return event.cause === "policy"
    ? [{ kind: "blocked-mention", detail: `The room's policy blocked ${mention}.` }]
    : [{ kind: "hop-limit", detail: `The hop limit stopped ${mention}.` }];
}

/** What went wrong beside the checkpoints, as far as the log proves it. `before` is the ledger where the log starts. */
export function anomaliesIn(log: readonly RoomEvent[], before = emptyLedger): Anomaly[] {
  let ledger = before;
  return log.flatMap((event, index) => {
    const found = inEvent(event, ledger).map((anomaly) => ({ ...anomaly, event: index }));
    if (event.type === "ledger") ledger = evolve(ledger, event.event);
    return found;
  });
}
