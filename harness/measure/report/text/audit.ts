import { type AuditRow, localAt } from "../../../../ledger/index.js";
import { type Piece, toCsv } from "./pieces.js";

const FATES: Record<AuditRow["fate"], string> = {
  open: "open",
  omitted: "left out by the drafter, and still open",
  closed: "closed",
  left_out: "closed when the drafter left it out",
};

function stampIn(zone: string): (at: number | null | undefined) => string | undefined {
  return (at) => (at == null ? undefined : Object.values(localAt(at, zone)).join(" "));
}

/** The audit for a spreadsheet. Times are on the desk's clock. */
export function auditCsv(rows: readonly AuditRow[], zone: string): string {
  const stamp = stampIn(zone);
  const columns: Record<string, (row: AuditRow) => string | number | undefined> = {
    case: (row) => row.case,
    promise: ({ promise }) => promise ?? undefined,
    due: ({ due }) => stamp(due),
    listed_version: ({ listed }) => listed.version,
    listed_by: ({ listed }) => listed.by,
    listed_at: ({ listed }) => stamp(listed.at),
    accepted_version: ({ accepted }) => accepted?.version,
    accepted_by: ({ accepted }) => accepted?.by,
    accepted_at: ({ accepted }) => stamp(accepted?.at),
    stale_at: ({ staleAt }) => stamp(staleAt),
    released_by: ({ released }) => released?.by,
    released_at: ({ released }) => stamp(released?.at),
    fate: ({ fate }) => fate,
    left_by: ({ left }) => left?.by,
    left_at: ({ left }) => stamp(left?.at),
    zone: () => zone,
  };
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  // Without the mark, Excel reads Vietnamese names in a legacy encoding.
  return `\ufeff${toCsv([Object.keys(columns), ...cells])}`;
}

/** The audit to read: a heading for each case, with how it left, and a line for each row. */
export function auditPieces(rows: readonly AuditRow[], zone: string): Piece[] {
  const stamp = stampIn(zone);
  const lineOf = ({ promise, due, listed, accepted, staleAt, released }: AuditRow): string =>
    [
      `"${promise ?? "-"}", ${due === null ? "no due time" : `due ${stamp(due)}`}`,
      `listed by ${listed.by} in v${listed.version} at ${stamp(listed.at)}`,
      accepted ? `accepted by ${accepted.by} on v${accepted.version} at ${stamp(accepted.at)}` : "never accepted",
      staleAt !== null && `stale from ${stamp(staleAt)}`,
      released && `released by ${released.by} at ${stamp(released.at)}`,
    ]
      .filter(Boolean)
      .join("; ");
  const pieces = rows.flatMap((row, at): Piece[] => {
    const { fate, left } = row;
    const same = rows[at - 1]?.case === row.case && rows[at - 1]?.left?.version === left?.version;
    const how = `${FATES[fate]}${fate === "closed" ? ` by ${left?.by}` : ""}${left ? `, in v${left.version} at ${stamp(left.at)}` : ""}`;
    return [...(same ? [] : [{ heading: `${row.case}: ${how}` }]), { list: [lineOf(row)] }];
  });
  return [{ text: rows.length > 0 ? `Times are in ${zone}.` : "No case was on the ticket in that time." }, ...pieces];
}
