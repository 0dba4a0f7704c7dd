import type { LedgerEvent, Sender } from "./events.js";
import { Replies } from "./replies.js";
import type { LedgerResponse, LedgerSetting } from "./respond.js";
import { evolve, type Ledger, statusOf } from "./state.js";

const SELF: Sender = { id: "ledger", name: "ledger", kind: "agent" };

/**
 * What the ledger says by itself as the clock runs: once when a case without a valid claim becomes urgent, and once
 * when it is overdue. A promise that moves to a new time is reminded of afresh.
 */
export function remind(before: Ledger, setting: Omit<LedgerSetting, "drafter">): LedgerResponse {
  const events = statusOf(before, setting.now).urgent.flatMap((id): LedgerEvent[] => {
    const due = Number(before.cases.get(id)?.due);
    const overdue = due < setting.now;
    const last = before.reminded.get(id);
    if (last?.due === due && (last.overdue || !overdue)) return [];
    return [{ type: "ReminderGiven", case: id, due, overdue, at: setting.now, by: SELF }];
  });
  const ledger = events.reduce(evolve, before);
  const replies = new Replies(ledger, setting, setting.language);
  return { ledger, events, reply: events.map((event) => replies.to(event)).join("\n") || undefined };
}
