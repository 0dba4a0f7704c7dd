import { localAt, showTime, standingOf, statusOf } from "../../../ledger/index.js";
import { modelLabel } from "../../format.js";
import { type Piece, section } from "../../measure/report/text/pieces.js";
import { spendLine } from "../../measure/report/text/summary.js";
import type { ChatDraft } from "./draft.js";

/** Each open case with no valid claim, the soonest due first. */
function toClaim({ ledger, clock, ticket }: ChatDraft) {
  const urgent = new Set(statusOf(ledger, clock.now).urgent);
  return (ticket?.cases ?? [])
    .filter((open) => standingOf(ledger, open) !== "valid")
    .toSorted((a, b) => (a.due ?? Number.MAX_SAFE_INTEGER) - (b.due ?? Number.MAX_SAFE_INTEGER))
    .map(({ id, due, owner }) => ({
      case: id,
      due,
      urgent: urgent.has(id),
      owner,
      staleHolder: ledger.claims.get(id)?.by.name ?? null,
      command: `@ledger claim ${id} v${ledger.version}`,
    }));
}

const iso = (at: number | null): string | null => (at === null ? null : new Date(at).toISOString());

/** What `baton draft --json` prints. Null is a thing not known, and never "none". */
export function draftJson(draft: ChatDraft): object {
  const { run, clock, ticket, findings, remarks, problems } = draft;
  const cases = ticket?.cases.map((open) => ({
    ...open,
    due: iso(open.due),
    promises: open.promises.map(({ text, due }) => ({ text, due: iso(due) })),
  }));
  return {
    format: 1,
    run: run.run,
    dir: run.dir,
    roles: run.roles,
    asOf: iso(clock.now),
    zone: clock.zone,
    ticket: ticket ? { ...ticket, cases } : null,
    findings: findings ?? null,
    unclaimed: ticket ? toClaim(draft).map((each) => ({ ...each, due: iso(each.due) })) : null,
    remarks,
    problems,
  };
}

export function draftPieces(draft: ChatDraft): Piece[] {
  const { run, clock, ticket, findings, remarks, problems } = draft;
  const { date, time } = localAt(clock.now, clock.zone);
  const found = findings?.map(({ case: id, kind, why }) => `${id}${kind ? ` [${kind}]` : ""}: ${why}`);
  const claims = toClaim(draft).map(({ command, due, urgent, owner, staleHolder }) => {
    const hurry = urgent && (Number(due) < clock.now ? "OVERDUE" : "URGENT");
    const who = staleHolder ? `${staleHolder}'s claim is stale` : owner && `the chat names ${owner}`;
    const when = due === null ? "no time promised" : `due ${showTime(due, clock)}`;
    return [command, when, [hurry, who].filter(Boolean).join("; ")];
  });
  const drafted: Piece[] = [
    { heading: `Ticket, as of the last message (${date} ${time}, ${clock.zone})` },
    { verbatim: ticket?.text ?? "" },
    { heading: "Checker's findings" },
    { list: found ? (found.length > 0 ? found : ["No findings"]) : ["Not reviewed"] },
    { heading: "Needs claiming" },
    claims.length > 0 ? { table: claims } : { list: ["Nothing"] },
  ];
  return [
    ...(ticket ? drafted : [{ heading: "No ticket" }]),
    ...Object.entries(remarks).flatMap(([role, list]) => section(`The ${role} also said`, list, { list })),
    { heading: `Run folder: ${run.dir}` },
    {
      list: Object.entries(run.roles).map(
        ([role, { model, noModel, spend }]) => `${role}: ${modelLabel(model)}${noModel ? "" : `; ${spendLine(spend)}`}`,
      ),
    },
    ...problems.map((heading) => ({ heading })),
  ];
}
