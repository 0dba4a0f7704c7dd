// The viewer runs this file too, so it imports only types.
import type { RunOutcome } from "./outcome.js";

export const isUnderWay = ({ state }: RunOutcome): boolean => state === "running" || state === "waiting";

/** Whether a resume is what the run needs. */
export const isResumable = ({ state }: RunOutcome): boolean =>
  ["errored", "stopped", "not started", "killed"].includes(state);
