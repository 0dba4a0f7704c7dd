import { z } from "zod";

/** How a run ended, or that it has not. `done` had nothing to pass or fail. */
export const RunState = z.enum([
  "passed",
  "done",
  "failed",
  "regressed",
  "undetermined",
  "errored",
  "stopped",
  "not started",
  "killed",
  "damaged",
  "running",
  "waiting",
]);
export type RunState = z.infer<typeof RunState>;

/** The one thing to say of a run. Every place that shows a run shows this. */
export const RunOutcome = z.object({
  state: RunState,
  cause: z.string(),
  /** The flag of the cap that stopped it. */
  raise: z.string().optional(),
});
export type RunOutcome = z.infer<typeof RunOutcome>;
