import {
  type Clock,
  duesOf,
  type Ledger,
  type OpenFinding,
  owedOn,
  type ReviewState,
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
  /** It has a valid claim, and a promise past its time. */
  overdue: boolean;
  /** The drafter left it out or took from it, so a person must settle it (R7). */
  omitted: boolean;
  /** What the drafter wrote for it, if it was listed all the same. */
  proposed: string | null;
  /** Whoever the ticket says has taken it. */
  owner: string | null;
  /** The promises that are not yet kept. */
  owed: number;
}

export interface Board {
  /** 0 before the first ticket. */
  version: number;
  complete: boolean;
  review: ReviewState;
  cases: BoardCase[];
  /** The cases that a person closed and the drafter listed again (R7). */
  relisted: { id: string; promise: string | null }[];
  /** The checker's open findings. One may be about a case that is not on the ticket. */
  findings: readonly OpenFinding[];
}

/** The ledger at one moment, ready to show. */
export function boardOf(ledger: Ledger, clock: Clock): Board {
  const { complete, urgent, overdue, review } = statusOf(ledger, clock.now);
  const shown = (...times: (number | null | undefined)[]): string | null =>
    times.flatMap((at) => (at == null ? [] : showTime(at, clock))).join("; ") || null;
  const cases = [...ledger.cases.values()].map((open): BoardCase => {
    const claim = ledger.claims.get(open.id);
    const proposed = ledger.proposed.find(({ id }) => id === open.id);
    return {
      id: open.id,
      promise: open.promise,
      due: shown(...duesOf(open)),
      waiting: open.waiting,
      holder: claim?.by.name ?? null,
      accepted: shown(...(claim?.dues ?? [])),
      claimedAt: shown(claim?.at),
      standing: standingOf(ledger, open),
      urgent: urgent.includes(open.id),
      overdue: overdue.includes(open.id),
      omitted: ledger.omitted.has(open.id),
      proposed: proposed ? (proposed.promise ?? "-") : null,
      owner: open.owner,
      owed: owedOn(open).length,
    };
  });
  const relisted = ledger.proposed
    .filter(({ id }) => !ledger.cases.has(id))
    .map(({ id, promise }) => ({ id, promise }));
  // With no safeguards, a new version is not reviewed again, so a finding on the old one says nothing of it.
  const findings = ledger.findings.filter(({ version }) => ledger.binding || version === ledger.version);
  return { version: ledger.version, complete, review, cases, relisted, findings };
}
