import { z } from "zod";
import { ModelReply, Role, Usage } from "../../../agents/model.js";
import { Miss } from "../../../agents/room.js";
import { Brief, LessonVerdict, Workspace } from "./brief.js";
import { Comparison } from "./comparison.js";
import { Limits, RECORD_LAYOUT, RUN_FORMAT, Track } from "./manifest.js";
import { RoomEvent } from "./room-events.js";
import { Anomaly, CaseScore, CheckpointResult, Counts, PromiseScore, ReviewedCase } from "./scores.js";

export const Trial = z.object({
  trial: z.string(),
  scenario: z.string(),
  track: Track,
  step: z.number().optional(),
  repeat: z.number(),
});
export type Trial = z.infer<typeof Trial>;

export const TrialResult = Trial.extend({
  /** The outage that left it without a score. A later result for the same trial replaces this one. */
  error: z.string().optional(),
  counts: Counts,
  anomalies: z.array(Anomaly),
  misses: z.array(Miss),
  checkpoints: z.array(CheckpointResult).optional(),
  draft: z.array(CaseScore).optional(),
  review: z.array(ReviewedCase).optional(),
  promises: z.array(PromiseScore).optional(),
});
export type TrialResult = z.infer<typeof TrialResult>;

export const ReplyEvent = z.object({
  type: z.literal("reply"),
  trial: z.string(),
  /** Counts from 0 within the trial. */
  call: z.number(),
  step: z.number(),
  role: Role,
  /** Unique for its role within the step, like `1/answer`: the task's number there, and the program's name for the call. */
  name: z.string().optional(),
  /** It belongs to the drafter's second try, after the ledger refused its ticket. */
  mending: z.boolean().optional(),
  /** Calls with the same key may share one reply. */
  key: z.string().optional(),
  /** The reply is an earlier call's, so nothing was sent or paid for. */
  reused: z.boolean().optional(),
  /** That earlier call was the baseline's. */
  fromBase: z.boolean().optional(),
  /** The reply is a first draft that another run of the same ranking paid for. */
  shared: z.boolean().optional(),
  /** Hashes of `text` and `parts` events. Turns alternate, the user's first. */
  request: z.object({
    system: z.string(),
    /** A `parts` event that lists the turns before `turns`. */
    opening: z.string().optional(),
    turns: z.array(z.string()),
    schema: z.string().optional(),
  }),
  /** The oldest messages of the chat were left out of the request. */
  unread: z.boolean().optional(),
  /** The version of the lessons and advisories that it answered under. */
  brief: z.number().optional(),
  reply: ModelReply,
  ms: z.number(),
});
export type ReplyEvent = z.infer<typeof ReplyEvent>;

/** A call that still failed after its retries. */
export const UnansweredEvent = ReplyEvent.pick({
  trial: true,
  step: true,
  role: true,
  name: true,
  request: true,
}).extend({
  type: z.literal("unanswered"),
});
export type UnansweredEvent = z.infer<typeof UnansweredEvent>;

export const StopEvent = z.object({
  type: z.literal("stop"),
  why: z.string().optional(),
  /** Something is wrong, such as a key. Without it, a cap or a person stopped the run. */
  fault: z.boolean().optional(),
  /** The flag of that cap. */
  raise: z.string().optional(),
});
export type StopEvent = z.infer<typeof StopEvent>;

export const RunEvent = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("start"),
    format: z.literal(RUN_FORMAT),
    layout: z.int().max(RECORD_LAYOUT).optional(),
    at: z.iso.datetime(),
    limits: Limits,
    /** The revision of the scorers from here on. Results of another revision no longer count. */
    revision: z.int().optional(),
    /** The roles that another server than the pinned one answers from here on. */
    moved: z.array(Role).optional(),
    /** Workers make the calls from here on. */
    queued: z.literal(true).optional(),
  }),
  /** Written before each attempt, so that a call cut short by a crash still counts. */
  z.object({
    type: z.literal("attempt"),
    trial: z.string(),
    role: Role,
    step: z.number().optional(),
    brief: z.number().optional(),
  }),
  /** An attempt that failed, and was charged for all the same. */
  z.object({ type: z.literal("outage"), trial: z.string(), role: Role, usage: Usage }),
  /** Part of a request. Many requests share it, so it is kept once. */
  z.object({ type: z.literal("text"), hash: z.string(), text: z.string() }),
  /** A long text, or the opening turns of a request, as the hashes of earlier `text` and `parts` events. */
  z.object({ type: z.literal("parts"), hash: z.string(), parts: z.array(z.string()) }),
  ReplyEvent,
  UnansweredEvent,
  /** Events of a trial's log, or of a played script's, from position `from`. They replace any recorded from there on. */
  z.object({
    type: z.literal("room"),
    log: z.string(),
    scenario: z.string(),
    from: z.number(),
    events: z.array(RoomEvent),
  }),
  TrialResult.extend({ type: z.literal("result") }),
  Brief.extend({ type: z.literal("brief") }),
  z.object({ type: z.literal("lease"), scope: z.string(), state: z.enum(["waiting", "held", "lost", "released"]) }),
  /** A resume: the brief that it goes on with, and the workspace as it found it. */
  z.object({ type: z.literal("recovery"), brief: z.number(), workspace: Workspace.optional(), moved: z.boolean() }),
  /** In the run that had the lesson. */
  LessonVerdict.extend({ type: z.literal("verdict") }),
  /** The verdict against the run's baseline. */
  z.object({ type: z.literal("comparison"), comparison: Comparison }),
  StopEvent,
]);
export type RunEvent = z.infer<typeof RunEvent>;

/** One line of the record: its number, the run's milliseconds so far across resumes, and the event. */
export const RecordLine = z.object({ seq: z.number(), t: z.number(), event: RunEvent });
export type RecordLine = z.infer<typeof RecordLine>;

/** Anything made from the record, one event at a time. */
export interface Reader {
  add(event: RunEvent, t: number): void;
}

/** The name of the log in which a scenario is played with its known-correct tickets. Its trials branch off that. */
export const storyOf = (scenario: string): string => `${scenario}#story`;
