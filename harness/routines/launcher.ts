import { join } from "node:path";
import { InputError, type Warn } from "../../agents/errors.js";
import { readManifest } from "../record/folder.js";
import { resumeRun, startRun } from "../run/run.js";
import type { Store } from "../store/store.js";
import type { Config } from "./config.js";
import { coordination } from "./coordinator.js";
import { type GateOptions, gate } from "./gate.js";
import { lessonIn } from "./lessons.js";
import { pinRoutine, routineOptions } from "./routine.js";
import { isUnderWay, Schedule } from "./schedule.js";

const TICK_MS = 500;

/** The same work is under way already. */
export class Busy extends InputError {}

/** Starts a server's work in the background: by the schedule, or when asked. What fails is told to the store. */
export class Launcher {
  private readonly jobs = new Map<string, Promise<unknown>>();
  private readonly stopping = new AbortController();
  private readonly ticker: NodeJS.Timeout;
  private readonly watch: GateOptions;

  constructor(
    readonly store: Store,
    readonly config: Config,
    private readonly warn: Warn,
  ) {
    this.watch = { signal: this.stopping.signal, onWarning: warn };
    const schedule = new Schedule(store, config);
    this.ticker = setInterval(() => {
      try {
        for (const name of schedule.due()) this.fire(name).catch((error) => this.failed(name, error));
      } catch (error) {
        warn(`The schedule could not be read: ${(error as Error).message}`);
      }
    }, TICK_MS);
  }

  /** Gives the run's id once its inputs are pinned. */
  async fire(name: string): Promise<string> {
    const options = routineOptions(this.config, name);
    const pinned = await pinRoutine(this.store, this.config, name, options);
    this.launch(name, name, () => startRun(pinned, { ...options, ...this.watch }, { coordination }));
    return pinned.pins.manifest.run;
  }

  /** Only a run that this routine began: a folder that came from elsewhere may pin any `command:`. */
  resume(name: string, run: string): void {
    const sql = "SELECT 1 FROM events WHERE type = 'run.started' AND subject = ? AND detail ->> 'run' = ?";
    if (!this.store.get(sql, name, run)) throw new InputError(`"${name}" has begun no run ${run}.`);
    const dir = join(this.config.runs, run);
    readManifest(dir);
    this.launch(name, name, () => resumeRun(dir, this.watch, { coordination }));
  }

  gate(id: number): void {
    const { routine } = lessonIn(this.store, id);
    this.launch(`lesson ${id}`, routine, () => gate(this.store, this.config, id, this.watch));
  }

  /** Stops the runs cleanly, so that each can be resumed. */
  async close(): Promise<void> {
    clearInterval(this.ticker);
    this.stopping.abort();
    await Promise.all(this.jobs.values());
  }

  private launch(job: string, routine: string, work: () => Promise<unknown>): void {
    if (this.stopping.signal.aborted) throw new Busy("The server is stopping.");
    if (this.jobs.has(job) || isUnderWay(this.store, job)) throw new Busy(`"${job}" is under way. Wait for its end.`);
    const done = work().catch((error) => this.failed(routine, error));
    this.jobs.set(
      job,
      done.finally(() => this.jobs.delete(job)),
    );
  }

  private failed(routine: string, { message }: Error): void {
    this.warn(`${routine}: ${message}`);
    try {
      this.store.log("run.failed", routine, { why: message });
    } catch {
      // The store may be what failed, and the warning is out.
    }
  }
}
