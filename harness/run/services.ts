import type { Spent } from "../engine/budget.js";
import type { Call, RecordedCalls } from "../engine/recorded-calls.js";
import type { TrialContext } from "../engine/trial.js";
import type { Coordination } from "../record/brief.js";
import type { RunEvent } from "../record/events.js";
import type { Pins } from "../record/manifest.js";
import type { Summary } from "../record/summary.js";

/** What a coordinator may know of its run, and do to it. */
export interface CoordinatedRun {
  dir: string;
  pins: Pins;
  recordedCalls: RecordedCalls;
  append(event: RunEvent): void;
  warn(message: string): void;
  onFailure(error: unknown): void;
}

/** A run's side of the store: its leases and the advisories that its agents read. */
export interface RunCoordinator {
  /** Waits for the run's leases. */
  begin(signal: AbortSignal): Promise<void>;
  /** Throws once a lease is lost. */
  check(): void;
  /** Gives a call the advisories that its step began with. */
  brief(call: Call): Call;
  release(): void;
  close(): void;
}

/** What a live room gets from its run. `fence` throws once its lease is lost, and `abort` ends the run's calls. */
export interface LiveRun extends Pick<TrialContext, "programs" | "serve" | "emit"> {
  fence(): void;
  abort: AbortController;
}

/** What some runs need from the layers above this one. The caller passes it in, so that imports run one way. */
export interface Services {
  /** For a run whose manifest has `coordination`. */
  coordination?: {
    open(plan: Coordination, run: CoordinatedRun): Promise<RunCoordinator>;
    reportEnd(plan: Coordination, result: Summary & { dir: string }): Promise<void>;
  };
  /** For a run whose manifest has `wire`. */
  rehearseOverWire?: TrialContext["rehearse"];
  /** Serves a live room, which has no trials to play. */
  live?(run: LiveRun): Promise<void>;
  /** For a run that shares its caps with others, as the pairs of a ranking do. `command` goes on with them all. */
  partOf?: { command: string; spentByOthers: readonly Spent[] };
}
