import { isDeepStrictEqual } from "node:util";
import type { FindingKind } from "../../../agents/findings.js";
import type { Fact, Label } from "../../scenario/schema.js";
import type { Case, Cases, State } from "./events.js";

/** A case as a ticket gives it. */
export type Line = Pick<Case, "id" | "due" | "channel" | "action" | "waiting" | "owner" | "source">;
type Ticket = ReadonlyMap<string, Line>;

/** Copies, since the cases go on changing after a ticket is written. */
export const trueLines = (cases: Cases): Line[] =>
  [...cases.values()].flatMap((known) => (known.open ? [{ ...known }] : []));

const CHECKED = { due: "wrong-time", channel: "wrong-channel", waiting: "wrong-waiting" } as const;
const CHECKED_FIELDS = Object.keys(CHECKED) as (keyof typeof CHECKED)[];

/** Each fault of a case, with the field that shows it. */
function faultsOf(known: Case, line: Line | undefined): [FindingKind, keyof State][] {
  if (!line) return known.open ? [["missing-case", "open"]] : [];
  if (!known.open) return [["closed-case", "open"]];
  const faults = CHECKED_FIELDS.filter((field) => line[field] !== known[field]).map(
    (field): [FindingKind, keyof State] => [CHECKED[field], field],
  );
  if (!isDeepStrictEqual(line.action, known.action) && line.due === known.due) faults.push(["wrong-time", "action"]);
  if (known.plan !== null && line.channel === known.channel) faults.push(["wrong-channel", "plan"]);
  if (known.onlyBy !== null) faults.push(["no-permission", "onlyBy"]);
  return faults;
}

export function labelsOf(cases: Cases, ticket: Ticket): Label[] {
  const invented = [...ticket.keys()].filter((id) => !cases.has(id));
  return [
    ...[...cases.values()].flatMap((known) =>
      faultsOf(known, ticket.get(known.id)).map(([kind]) => ({ case: known.id, kind })),
    ),
    ...invented.map((id) => ({ case: id, kind: "invented-case" as const })),
  ];
}

/** How far back the latest of these fields was stated, and how often they have changed. */
function ageOf(known: Case, fields: readonly (keyof State)[], messages: number): Pick<Fact, "back" | "changes"> {
  return {
    back: messages - Math.max(...fields.map((field) => known.stated[field] ?? 0)),
    changes: fields.reduce((sum, field) => sum + (known.values[field]?.length ?? 1) - 1, 0),
  };
}

/** What a drafter must take from the chat. What it could copy from the ticket in force says nothing of its reach. */
export function draftFacts(cases: Cases, ticket: Ticket, messages: number): Fact[] {
  return [...cases.values()].flatMap((known): Fact[] => {
    const line = ticket.get(known.id);
    if (!known.open) return line ? [{ case: known.id, ...ageOf(known, ["open"], messages) }] : [];
    return ([...CHECKED_FIELDS, "owner"] as const)
      .filter((field) => known[field] !== (line?.[field] ?? null))
      .map((field) => ({ case: known.id, field, ...ageOf(known, [field], messages) }));
  });
}

/** For each case that a checker must judge: what shows its fault, or else what shows that it has none. */
export function reviewFacts(cases: Cases, ticket: Ticket, messages: number): Fact[] {
  return [...cases.values()]
    .filter(({ id, open }) => open || ticket.has(id))
    .map((known) => {
      const faulty = faultsOf(known, ticket.get(known.id)).map(([, field]) => field);
      return { case: known.id, ...ageOf(known, faulty.length > 0 ? faulty : CHECKED_FIELDS, messages) };
    });
}
