import { z } from "zod";

/** Who sent a message, as the room vouches for it. Only `id` identifies; `name` is for display. */
export const Sender = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(["human", "agent"]),
  role: z.string().optional(),
});
export type Sender = z.infer<typeof Sender>;

/** One line of a ticket, as written. Null is an absent field. */
export const CaseLine = z.object({
  id: z.string(),
  promise: z.string().nullable(),
  waiting: z.string().nullable(),
  owner: z.string().nullable(),
  source: z.string().nullable(),
});
export type CaseLine = z.infer<typeof CaseLine>;

const due = z.number().nullable();

/** What we will do and by when, with any remarks on it. */
export const Promised = z.object({
  text: z.string(),
  due,
  /** Its text gives the date. */
  dated: z.boolean(),
  /** Its deadline is a day, and no clock time. */
  day: z.boolean().optional(),
  kept: z.boolean().optional(),
});
export type Promised = z.infer<typeof Promised>;

/** `due` is the earliest deadline that is not yet kept. */
export const Case = CaseLine.extend({ due, promises: z.array(Promised) });
export type Case = z.infer<typeof Case>;

export const Fault = z.object({
  line: z.number(),
  cause: z.enum([
    "bad_header",
    "bad_line",
    "repeated_id",
    "no_case",
    "too_many_cases",
    "two_blocks",
    "open_fence",
    "impossible_time",
    "skipped_time",
    "two_times",
    "day_in_words",
    "span",
    "two_readings",
    "unclear_time",
    "stray_date",
    "other_zone",
    "no_promise",
    "long_promise",
  ]),
  text: z.string(),
});
export type Fault = z.infer<typeof Fault>;

/** What a review holds against a case, which need not be on the ticket. `kind` is whatever the checker wrote. */
export const Finding = z.object({
  case: z.string(),
  kind: z.string().optional(),
  why: z.string(),
  /** The `msg#N` that its reason cites. */
  cites: z.number().optional(),
});
export type Finding = z.infer<typeof Finding>;

/** `number` is its own in the room, and `version` the one that the checker read. */
export const OpenFinding = Finding.extend({ number: z.number(), version: z.number() });
export type OpenFinding = z.infer<typeof OpenFinding>;

/** Why what the checker said is no review (R9). A `cut` one was made from a part of the chat. */
export const ReviewGap = z.enum(["failed", "unreadable", "cut"]);
export type ReviewGap = z.infer<typeof ReviewGap>;

/** Of the drafter's latest version. With `none`, no checker is there to review it. */
export const ReviewState = z.enum(["reviewed", "waived", "none", "pending", ...ReviewGap.options]);
export type ReviewState = z.infer<typeof ReviewState>;

/** The commands by which a person issues a version. */
const EditName = z.enum(["add", "move", "close"]);

const TicketRefusal = z.enum(["not_drafter", "invalid", "not_newer"]);
const ClaimRefusal = z.enum([
  "not_human",
  "no_ticket",
  "unknown_case",
  "closed_case",
  "old_version",
  "future_version",
  "conflict",
]);

const EditRefusal = z.enum([
  "not_human",
  "unknown_case",
  "closed_case",
  "exists",
  "invalid",
  "not_omitted",
  "no_finding",
  "nothing_owed",
]);

export const ResultCode = z.enum([
  ...TicketRefusal.options,
  "recorded",
  ...ClaimRefusal.options,
  "claimed",
  "not_holder",
  "released",
  "started",
  ...EditRefusal.options,
  "kept",
  "dismissed",
  "done",
  "waived",
]);
export type ResultCode = z.infer<typeof ResultCode>;

const ids = z.array(z.string());

/** `overdue` are the cases that have a valid claim, and a promise past its time. */
export const Status = z.object({
  complete: z.boolean(),
  unclaimed: ids,
  stale: ids,
  urgent: ids,
  overdue: ids,
  review: ReviewState,
});
export type Status = z.infer<typeof Status>;

const Act = z.object({ at: z.number(), by: Sender });
const OnCase = Act.extend({ case: z.string() });
const Ticket = z.object({
  version: z.number(),
  /** Every open case. */
  cases: z.array(Case),
  /** The cases that stay as they were against the drafter's word, until a person settles them (R7). */
  omitted: ids.optional(),
  /** The drafter's lines for those among them that it listed. One that `undoes` puts back what a person changed. */
  proposed: z.array(Case.extend({ undoes: z.boolean() })).optional(),
});
export type Ticket = z.infer<typeof Ticket>;

/** All that the ledger decides, refusals and answers included. */
export const LedgerEvent = z.discriminatedUnion("type", [
  Act.extend({
    type: z.literal("TicketRecorded"),
    result: z.literal("recorded"),
    ...Ticket.shape,
    stale: ids,
    closed: ids,
    /** Each provisional id that gave way to a real one. */
    renamed: z.record(z.string(), z.string()).optional(),
    /** What a person changed, in a version of theirs. */
    edit: z.object({ name: EditName, case: z.string() }).optional(),
  }),
  OnCase.extend({ type: z.literal("CaseKept"), result: z.literal("kept"), ...Ticket.shape }),
  OnCase.extend({ type: z.literal("PromiseKept"), result: z.literal("done"), promise: z.string(), due }),
  /** `findings` are all that are open after it, and `binding` says that they hold up the handover (R8). */
  Act.extend({
    type: z.literal("ReviewRecorded"),
    version: z.number(),
    findings: z.array(OpenFinding),
    binding: z.boolean(),
    gap: ReviewGap.optional(),
  }),
  Act.extend({ type: z.literal("ReviewWaived"), result: z.literal("waived"), version: z.number() }),
  /** R9 holds while a checker is `present`. */
  Act.extend({ type: z.literal("CheckerSeated"), present: z.boolean() }),
  /** With no `numbers`, all of the case's. */
  OnCase.extend({
    type: z.literal("FindingsDismissed"),
    result: z.literal("dismissed"),
    numbers: z.array(z.number()).optional(),
  }),
  OnCase.extend({
    type: z.literal("EditRefused"),
    result: EditRefusal,
    command: z.enum([...EditName.options, "keep", "dismiss", "done"]),
    fault: Fault.omit({ line: true }).optional(),
  }),
  Act.extend({
    type: z.literal("TicketRefused"),
    result: TicketRefusal,
    version: z.number().optional(),
    fault: Fault.optional(),
  }),
  OnCase.extend({
    type: z.literal("CaseClaimed"),
    result: z.literal("claimed"),
    version: z.number(),
    promise: z.string().nullable(),
    due,
    /** Every deadline that it accepts. */
    dues: z.array(z.number()),
  }),
  OnCase.extend({ type: z.literal("ClaimRefused"), result: ClaimRefusal, version: z.number() }),
  /** The ledger itself releases the case of a holder who has left the desk. */
  OnCase.extend({ type: z.literal("CaseReleased"), result: z.literal("released"), holder: Sender }),
  OnCase.extend({ type: z.literal("ReleaseRefused"), result: z.literal("not_holder") }),
  Act.extend({ type: z.literal("HandoverStarted"), result: z.literal("started"), released: ids }),
  Act.extend({ type: z.literal("HandoverRefused"), result: z.literal("not_human") }),
  Act.extend({ type: z.literal("StatusGiven"), ...Status.shape }),
  Act.extend({ type: z.literal("HistoryGiven"), case: z.string().optional() }),
  OnCase.extend({ type: z.literal("ReminderGiven"), due: z.number(), overdue: z.boolean() }),
  /** `case` is named in what fell short of a claim. */
  Act.extend({ type: z.literal("HelpGiven"), case: z.string().optional() }),
]);
export type LedgerEvent = z.infer<typeof LedgerEvent>;
export type EventOf<T extends LedgerEvent["type"]> = Extract<LedgerEvent, { type: T }>;
