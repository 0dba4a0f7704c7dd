import {
  awaitsReview,
  type Clock,
  type EventOf,
  type Ledger,
  type LedgerEvent,
  type Sender,
  showTime,
  standingOf,
} from "../../../../ledger/index.js";
import type { RoomEvent } from "../../record/room-events.js";
import type { Mark } from "../data/moments.js";

/** Each has a shape of its own in the score. An aside happens beside the chat. */
export type NoteKind =
  "message" | "ticket" | "claim" | "release" | "refusal" | "status" | "reminder" | "aside" | Mark["kind"];

export interface Meaning {
  kind: NoteKind;
  /** The stave: a person's name, `@agent`, or empty for the run itself. */
  who: string;
  /** What happened, in plain words. A message speaks for itself. */
  caption?: string;
  /** A few characters to write by the note. */
  label?: string;
  /** The words said in the room. */
  text?: string;
}

export const LEDGER = "@ledger";

export const staveOf = ({ kind, name }: Sender): string => (kind === "agent" ? `@${name}` : name);

type Refusal = Extract<LedgerEvent, { type: `${string}Refused` }>["result"];

const REFUSALS: Record<Refusal, string> = {
  not_drafter: "only the drafter publishes tickets (R6)",
  invalid: "the block is faulty, so nothing changes",
  not_newer: "its version is not newer than the current one",
  not_human: "only a person may do that (R6)",
  no_ticket: "there is no ticket yet",
  unknown_case: "the case is not on the ticket",
  closed_case: "the case is closed",
  old_version: "it names an old version (R2)",
  future_version: "it names a version that does not exist yet (R2)",
  conflict: "somebody else holds the case (R4)",
  not_holder: "only the holder or a lead may do that",
  exists: "the case is already on the ticket",
  not_omitted: "the ticket already lists the case",
  no_finding: "no finding on the case is open",
  nothing_owed: "the case has no promise left to keep",
};

const timeOf = (due: number | null | undefined, clock: Clock): string =>
  typeof due === "number" ? showTime(due, clock) : "no set time";

function ticketCaption(
  { version, cases, stale, closed, omitted, edit, by }: EventOf<"TicketRecorded">,
  before: Ledger,
  clock: Clock,
): string {
  const moved = cases.flatMap(({ id, due }) => {
    const claim = stale.includes(id) && before.claims.get(id);
    if (!claim) return [];
    const accepted = `${claim.by.name} accepted ${timeOf(claim.due, clock)}`;
    return [`${id} moves to ${timeOf(due, clock)}, but ${accepted}, so the claim is stale (R3).`];
  });
  const ended = closed.length > 0 ? [`It closes ${closed.join(", ")}.`] : [];
  if (edit) return [`${by.name} ${edit.name}s ${edit.case}, which makes v${version}.`, ...moved].join(" ");
  const left = omitted ? [`It leaves out or takes from ${omitted.join(", ")}, which only a person may do (R7).`] : [];
  return [`Ticket v${version} is recorded.`, ...moved, ...ended, ...left].join(" ");
}

function lackingIn({ unclaimed, review }: EventOf<"StatusGiven">, ledger: Ledger): string {
  if (ledger.version === 0) return "no ticket yet";
  if (awaitsReview(review)) return `the review is ${review} (R9)`;
  if (unclaimed.length > 0) return `no valid claim on ${unclaimed.join(", ")} (R1)`;
  return ledger.omitted.size > 0
    ? `a person must close or keep ${[...ledger.omitted].join(", ")} (R7)`
    : "a finding is open (R8)";
}

function decisionOf(event: LedgerEvent, before: Ledger, clock: Clock): Omit<Meaning, "who"> | undefined {
  const by = staveOf(event.by);
  const refused = (what: string, result: Refusal): Omit<Meaning, "who"> => ({
    kind: "refusal",
    caption: `${by}'s ${what} is refused: ${REFUSALS[result]}.`,
  });
  switch (event.type) {
    case "TicketRecorded":
      return { kind: "ticket", label: `v${event.version}`, caption: ticketCaption(event, before, clock) };
    case "CaseClaimed": {
      const earlier = before.claims.get(event.case);
      const verb = earlier && earlier.due !== event.due ? "renews the claim on" : "claims";
      const accepts = event.due === null ? "" : `, and accepts ${timeOf(event.due, clock)}`;
      return { kind: "claim", caption: `${by} ${verb} ${event.case}${accepts}.` };
    }
    case "TicketRefused":
      return refused("ticket", event.result);
    case "ClaimRefused":
      return refused(`claim on ${event.case}`, event.result);
    case "ReleaseRefused":
      return refused(`release of ${event.case}`, event.result);
    case "HandoverRefused":
      return refused("command", event.result);
    case "EditRefused":
      return event.result === "invalid"
        ? { kind: "refusal", caption: `${by}'s ${event.command} of ${event.case} is refused: the promise is faulty.` }
        : refused(`${event.command} of ${event.case}`, event.result);
    case "CaseKept":
      return { kind: "status", caption: `${by} keeps ${event.case} on the ticket (R7).` };
    case "PromiseKept":
      return { kind: "status", caption: `${by} marks "${event.promise}" on ${event.case} as kept.` };
    case "ReviewWaived":
      return { kind: "status", caption: `${by} waives the review of v${event.version} (R9).` };
    case "FindingsDismissed":
      return { kind: "status", caption: `${by} dismisses the findings on ${event.case} (R8).` };
    case "CaseReleased":
      return { kind: "release", caption: `${by} releases ${event.case}.` };
    case "HandoverStarted":
      return { kind: "release", caption: `${by} starts a new handover, which releases every claim.` };
    case "StatusGiven":
      return {
        kind: "status",
        caption: `The handover is ${event.complete ? "complete" : `not complete: ${lackingIn(event, before)}`}.`,
      };
    case "ReminderGiven": {
      const when = `${event.overdue ? "was" : "is"} due at ${timeOf(event.due, clock)}`;
      const open = before.cases.get(event.case);
      const lack = open && standingOf(before, open) === "valid" ? "is not yet kept" : "has no valid claim (R5)";
      return { kind: "reminder", caption: `${event.case} ${when}, and ${lack}.` };
    }
    default:
      return undefined;
  }
}

/** What happens beside the chat. It needs no ledger, so the terminal and the transcript tell it in the same words. */
export function asideOf(event: RoomEvent): Pick<Meaning, "who" | "caption"> | undefined {
  switch (event.type) {
    case "joined":
      return { who: staveOf(event.member), caption: `${staveOf(event.member)} joins` };
    case "document":
      return { who: staveOf(event.by), caption: `${staveOf(event.by)} updates "${event.name}"` };
    case "blocked": {
      const cause = event.cause === "hops" ? "hop limit" : "policy";
      return { who: staveOf(event.from), caption: `the ${cause} blocks the mention of @${event.agent}` };
    }
    case "miss":
      return { who: `@${event.agent}`, caption: `@${event.agent}'s model missed: ${event.miss}` };
    case "mending":
      return { who: "@baton", caption: "@baton tries once to mend its block" };
    default:
      return undefined;
  }
}

/** The one place that says what a room event means. Undefined for one that is not shown, or not known. */
export function meaningOf(event: RoomEvent, before: Ledger, clock: Clock): Meaning | undefined {
  if (event.type === "message") return { kind: "message", who: staveOf(event.message.from), text: event.message.text };
  if (event.type === "ledger") {
    const decision = decisionOf(event.event, before, clock);
    return decision && { ...decision, who: LEDGER };
  }
  const aside = asideOf(event);
  return aside && { ...aside, kind: "aside" };
}
