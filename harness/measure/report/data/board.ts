import {
  type Clock,
  type Finding,
  type Ledger,
  type Standing,
  showTime,
  standingOf,
  statusOf,
} from "../../../../ledger/index.js";

/** Times are as the room's clock shows them. Null is an absent field. */
export interface BoardCase {
  id: string;
  promise: string | null;
  due: string | null;
  waiting: string | null;
  holder: string | null;
  /** The due time that the holder accepted. The claim is stale while it differs from `due`. */
  accepted: string | null;
  /** When the holder accepted it. */
  claimedAt: string | null;
  standing: Standing;
  urgent: boolean;
  /** The drafter left it out, so a person must close or keep it (R7). */
  omitted: boolean;
}

export interface Board {
  /** 0 before the first ticket. */
  version: number;
  complete: boolean;
  cases: BoardCase[];
  /** The checker's open findings. One may be about a case that is not on the ticket. */
  findings: readonly Finding[];
}

/** The ledger at one moment, ready to show. */
export function boardOf(ledger: Ledger, clock: Clock): Board {
  const { complete, urgent } = statusOf(ledger, clock.now);
  const shown = (at: number | null = null): string | null => (at === null ? null : showTime(at, clock));
  const cases = [...ledger.cases.values()].map((open): BoardCase => {
    const claim = ledger.claims.get(open.id);
    return {
      id: open.id,
      promise: open.promise,
      due: shown(open.due),
      waiting: open.waiting,
      holder: claim?.by.name ?? null,
      accepted: shown(claim?.due),
      claimedAt: shown(claim?.at),
      standing: standingOf(ledger, open),
      urgent: urgent.includes(open.id),
      omitted: ledger.omitted.has(open.id),
    };
  });
  return { version: ledger.version, complete, cases, findings: ledger.findings };
}
