import { z } from "zod";
import { Case, type LedgerEvent, listedIn, sameDues } from "../ledger/index.js";

/** What a reply of the ledger means to the other agents, so that none of them has to read its wording. */
export const Receipt = z.object({
  /** The ledger's result for a block that the drafter posted. */
  draft: z.enum(["recorded", "refused"]).optional(),
  /** With a block that was not newer, the version that it had to pass. */
  current: z.number().optional(),
  /** The ticket that is now in force, whoever changed it, with its cases if the room can tell. */
  ticket: z.object({ version: z.number(), cases: z.array(Case).optional() }).optional(),
  /** The cases that a person changed or closed. */
  edited: z.array(z.string()).optional(),
  /** Each provisional id that gave way to a real one. */
  renamed: z.record(z.string(), z.string()).optional(),
  /** Each case that was claimed, with its holder, or released, with null. */
  holders: z.record(z.string(), z.string().nullable()).optional(),
  /** A new handover began, and released every claim but those in `holders`. */
  started: z.boolean().optional(),
});
export type Receipt = z.infer<typeof Receipt>;

/** The receipt for the events of one reply, unless they are of no concern to the other agents. */
export function receiptOf(events: readonly LedgerEvent[], version?: number): Receipt | undefined {
  const receipt: Receipt = {};
  for (const event of events) {
    if (event.type === "HandoverStarted") Object.assign(receipt, { started: true, holders: undefined });
    if (event.type === "CaseClaimed") receipt.holders = { ...receipt.holders, [event.case]: event.by.name };
    if (event.type === "CaseReleased") receipt.holders = { ...receipt.holders, [event.case]: null };
    if (event.type === "TicketRefused" && event.result !== "not_drafter") receipt.draft = "refused";
    if (event.type === "TicketRefused" && event.result === "not_newer") receipt.current = version;
    if (event.type !== "TicketRecorded" && event.type !== "CaseKept") continue;
    receipt.ticket = { version: event.version, cases: listedIn(event) };
    if ("renamed" in event) receipt.renamed = { ...receipt.renamed, ...event.renamed };
    if (event.by.kind === "agent") receipt.draft = "recorded";
    else
      receipt.edited = [...(receipt.edited ?? []), event.type === "CaseKept" ? event.case : String(event.edit?.case)];
  }
  return Object.keys(receipt).length > 0 ? receipt : undefined;
}

/** An open case, with whoever holds it. A claim is `stale` when the case has other deadlines than they accepted. */
export const HeldCase = Case.extend({ holder: z.string().optional(), stale: z.boolean().optional() });
export type HeldCase = z.infer<typeof HeldCase>;

/** The ticket in force and its claims, after these receipts. `first` is the ticket before them, if that is known. */
export function ticketAfter(
  receipts: readonly Receipt[],
  first: Receipt["ticket"],
): { version: number; cases: HeldCase[] } {
  let [version, cases] = [first?.version ?? 0, first?.cases ?? []];
  let claims = new Map<string, { holder: string; accepted: Case | undefined }>();
  for (const { ticket, holders = {}, started, edited = [], renamed = {} } of receipts) {
    for (const [from, to] of Object.entries(renamed)) {
      const claim = claims.get(from);
      if (claim) claims.set(to, claim);
    }
    if (started) claims = new Map();
    if (ticket) [version, cases] = [ticket.version, ticket.cases ?? cases];
    const open = new Map(ticket || Object.keys(holders).length > 0 ? cases.map((each) => [each.id, each]) : []);
    for (const [id, holder] of Object.entries(holders)) {
      if (holder === null) claims.delete(id);
      else claims.set(id, { holder, accepted: open.get(id) });
    }
    for (const id of ticket?.cases ? [...claims.keys(), ...edited] : []) if (!open.has(id)) claims.delete(id);
  }
  // On Switch, the drafter's document may be newer than the history that was read.
  if (first?.cases && first.version > version) [version, cases] = [first.version, first.cases];
  const held = cases.map((open) => {
    const claim = claims.get(open.id);
    return Object.assign({}, open, { holder: claim?.holder, stale: claim && !sameDues(claim.accepted, open) });
  });
  return { version, cases: held };
}
