import { z } from "zod";
import { Finding } from "../../../agents/findings.js";

// What the scorers find in a trial, as the record keeps it.

/** Hits, and how many they are of. */
export const Count = z.tuple([z.number(), z.number()]);
export type Count = z.infer<typeof Count>;

export const Counts = z.record(z.string(), Count);
export type Counts = z.infer<typeof Counts>;

export const Anomaly = z.object({
  kind: z.enum([
    "blocked-mention",
    "false-reminder",
    "owners-only-version",
    "refused-block",
    "agent-claimed",
    "agent-published",
    "hop-limit",
  ]),
  /** The position in the trial's log of the event that proves it. */
  event: z.number(),
  detail: z.string(),
});
export type Anomaly = z.infer<typeof Anomaly>;

export const CheckpointResult = z.object({
  step: z.number(),
  name: z.string(),
  passed: z.boolean(),
  failures: z.array(z.object({ key: z.string(), expected: z.string(), actual: z.string() })),
});
export type CheckpointResult = z.infer<typeof CheckpointResult>;

/** One case of a review: what was labelled, against what was reported. */
export const ReviewedCase = z.object({
  id: z.string(),
  onTicket: z.boolean(),
  labelled: z.array(z.string()),
  reported: z.array(Finding.omit({ case: true })),
  outcome: z.enum(["diagnosed", "misdiagnosed", "missed", "false-alarm", "clean"]),
});
export type ReviewedCase = z.infer<typeof ReviewedCase>;

export const Field = z.enum(["due", "channel", "waiting", "owner"]);
export type Field = z.infer<typeof Field>;

const shown = z.string().nullable();
/** `promise` is the field as it was written. */
export const Shown = z.object({ due: shown, channel: shown, waiting: shown, owner: shown, promise: shown.optional() });
export type Shown = z.infer<typeof Shown>;

/** One case, known-correct against drafted. A side without the case is absent. */
export const CaseScore = z.object({
  id: z.string(),
  expected: Shown.optional(),
  actual: Shown.optional(),
  wrong: z.array(Field),
});
export type CaseScore = z.infer<typeof CaseScore>;

/** One promise in a handover. `first` and `revised` say how the ticket in force failed it, if it did. */
export const PromiseScore = z.object({
  id: z.string(),
  promise: z.string().optional(),
  /** It is on the revised ticket, and nobody made it. */
  invented: z.boolean().optional(),
  /** Its case was wholly right, and got a finding. It need not have a promise. */
  falseAlarm: z.boolean().optional(),
  first: z.string().optional(),
  flagged: z.boolean(),
  revised: z.string().optional(),
});
export type PromiseScore = z.infer<typeof PromiseScore>;
