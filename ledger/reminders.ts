import type { LedgerEvent, Sender } from "./events.js";
import { Replies } from "./replies.js";
import type { LedgerResponse, LedgerSetting } from "./respond.js";
import { evolve, type Ledger, statusOf } from "./state.js";

const SELF: Sender = { id: "ledger", name: "ledger", kind: "agent" };

type Setting = Omit<LedgerSetting, "drafter">;

function announce(before: Ledger, events: LedgerEvent[], setting: Setting): LedgerResponse {
  const ledger = events.reduce(evolve, before);
  const replies = new Replies(ledger, setting);
  return { ledger, events, reply: events.flatMap((event) => replies.to(event, before)).join("\n") || undefined };
}

/**
 * What the ledger says by itself as the clock runs: once when a case without a valid claim becomes urgent, and once
 * when it is overdue. A promise that moves to a new time is reminded of afresh.
 */
export function remind(before: Ledger, setting: Setting): LedgerResponse {
  const events = statusOf(before, setting.now).urgent.flatMap((id): LedgerEvent[] => {
    const due = Number(before.cases.get(id)?.due);
    const overdue = due < setting.now;
    const last = before.reminded.get(id);
    if (last?.due === due && (last.overdue || !overdue)) return [];
    return [{ type: "ReminderGiven", case: id, due, overdue, at: setting.now, by: SELF }];
  });
  return announce(before, events, setting);
}

/** Releases the cases of holders who are not among `staff`, the sender ids of everyone on the desk. */
export function releaseAbsent(before: Ledger, staff: readonly string[], setting: Setting): LedgerResponse {
  const events = [...before.claims.values()]
    .filter(({ by }) => !staff.includes(by.id))
    .map(
      ({ case: id, by: holder }): LedgerEvent => ({
        type: "CaseReleased",
        result: "released",
        case: id,
        holder,
        at: setting.now,
        by: SELF,
      }),
    );
  return announce(before, events, setting);
}
