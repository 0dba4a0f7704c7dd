import type { Case, EventOf, Sender, Ticket } from "./events.js";
import type { Ledger } from "./state.js";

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
