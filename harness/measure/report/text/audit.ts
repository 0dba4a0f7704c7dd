import { type AuditRow, localAt } from "../../../../ledger/index.js";
import { type Piece, toCsv } from "./pieces.js";

const FATES: Record<AuditRow["fate"], string> = {
  open: "open",
  omitted: "left out by the drafter, and still open",
  closed: "closed",
  left_out: "closed when the drafter left it out",
  not_listed: "not on the ticket",
};

type Stamp = (at: number | null | undefined) => string | undefined;

const findingsOf = ({ findings }: AuditRow, stamp: Stamp): string[] =>
  findings.map(({ number, kind, why, version, ended }) => {
    const end = ended?.how === "dismissed" ? `dismissed by ${ended.by}` : "cleared by a later review";
    return `finding ${number} on v${version} (${[kind, why].filter(Boolean).join(": ")}), ${ended ? `${end} at ${stamp(ended.at)}` : "still open"}`;
  });

const waiversOf = ({ waivers }: AuditRow, stamp: Stamp): string[] =>
  waivers.map(({ by, at, version }) => `review of v${version} waived by ${by} at ${stamp(at)}`);

const RELEASES = {
  person: "released by",
  handover: "ended by the new handover of",
  absent: "released, as its holder had left, by",
};

function stampIn(zone: string): Stamp {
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
    released_by: ({ released }) => (released?.how === "person" ? released.by : undefined),
    released_at: ({ released }) => stamp(released?.at),
    fate: ({ fate }) => fate,
    left_by: ({ left }) => left?.by,
    left_at: ({ left }) => stamp(left?.at),
    zone: () => zone,
    released_how: ({ released }) => released?.how,
    replaced_at: ({ replacedAt }) => stamp(replacedAt),
    kept: ({ kept }) => (kept ? (kept.inTime ? "in time" : "late") : undefined),
    kept_by: ({ kept }) => kept?.by,
    kept_at: ({ kept }) => stamp(kept?.at),
    findings: (row) => findingsOf(row, stamp).join("; "),
    waivers: (row) => waiversOf(row, stamp).join("; "),
  };
  const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)));
  // Without the mark, Excel reads Vietnamese names in a legacy encoding.
  return `\ufeff${toCsv([Object.keys(columns), ...cells])}`;
}

/** The audit to read: a heading for each case, with how it left, and a line for each row. */
export function auditPieces(rows: readonly AuditRow[], zone: string): Piece[] {
  const stamp = stampIn(zone);
  const lineOf = ({ promise, due, listed, accepted, staleAt, released, kept }: AuditRow): string =>
    [
      `"${promise ?? "-"}", ${due === null ? "no due time" : `due ${stamp(due)}`}`,
      `listed by ${listed.by} in v${listed.version} at ${stamp(listed.at)}`,
      accepted ? `accepted by ${accepted.by} on v${accepted.version} at ${stamp(accepted.at)}` : "never accepted",
      staleAt !== null && `stale from ${stamp(staleAt)}`,
      released && `${RELEASES[released.how]} ${released.by} at ${stamp(released.at)}`,
      kept && `kept ${kept.inTime ? "in time" : "late"} by ${kept.by} at ${stamp(kept.at)}`,
    ]
      .filter(Boolean)
      .join("; ");
  const pieces = rows.flatMap((row, at): Piece[] => {
    const { fate, left } = row;
    const same = rows[at - 1]?.case === row.case && rows[at - 1]?.left?.version === left?.version;
    const how = `${FATES[fate]}${fate === "closed" ? ` by ${left?.by}` : ""}${left ? `, in v${left.version} at ${stamp(left.at)}` : ""}`;
    const list = [...(fate === "not_listed" ? [] : [lineOf(row)]), ...findingsOf(row, stamp), ...waiversOf(row, stamp)];
    return [...(same ? [] : [{ heading: `${row.case}: ${how}` }]), { list }];
  });
  return [{ text: rows.length > 0 ? `Times are in ${zone}.` : "No case was on the ticket in that time." }, ...pieces];
}
