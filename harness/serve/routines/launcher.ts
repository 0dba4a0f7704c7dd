import { join } from "node:path";
import { InputError, type Warn } from "../../../agents/errors.js";
import { changedCaps, type GateOptions } from "../../measure/improve/judge.js";
import type { RunEvent } from "../../measure/record/events.js";
import { readManifest } from "../../measure/record/folder.js";
import type { RunResult } from "../../measure/run/options.js";
import type { Pinned } from "../../measure/run/prepare.js";
import { resumeRun, startRun } from "../../measure/run/run.js";
import type { Store } from "../store/store.js";
import { type Config, routineIn } from "./config.js";
import { coordination } from "./coordinator.js";
import { lessonIn } from "./lesson-store.js";
import { gate } from "./lessons.js";
import { isUnderWay, nextSlot, pinRoutine, routineOptions } from "./routine.js";

/** A routine's run whose inputs are pinned. */
export interface Ready extends Pinned {
  start(watch?: GateOptions): Promise<RunResult>;
}

/** Pins a routine's next run. If that fails there is no folder to record it in, so the store is told. */
export async function readyRoutine(
  store: Store,
  config: Config,
  name: string,
  { onWarning }: GateOptions = {},
): Promise<Ready> {
  routineIn(config, name);
  try {
    const options = { ...routineOptions(config, name), onWarning };
    const pinned = await pinRoutine(store, config, name, options);
    return { ...pinned, start: (watch) => startRun(pinned, { ...options, ...watch }, { coordination }) };
  } catch (error) {
    store.log("run.refused", name, { status: 2, outcome: { state: "not started", cause: (error as Error).message } });
    throw error;
  }
}

/** Says which routines this process is to fire. Slots that passed while no server was up are not made up for. */
export class Schedule {
  private readonly slots = new Map<string, number | undefined>();

  constructor(
    private readonly store: Store,
    private readonly config: Config,
  ) {
    for (const [name, routine] of Object.entries(config.routines)) this.slots.set(name, nextSlot(routine, store.now()));
  }

  /** However many slots a routine has missed since the last call, it is due once. */
  due(): string[] {
    const now = this.store.now();
    return Object.entries(this.config.routines).flatMap(([name, routine]) => {
      const slot = this.slots.get(name);
      if (slot === undefined || slot > now) return [];
      this.slots.set(name, nextSlot(routine, now));
      return this.claim(name, slot) ? [name] : [];
    });
  }

  /** Of several servers, the first to write a slot has it. */
  private claim(name: string, slot: number): boolean {
    const { store } = this;
    return store.change(() => {
      if (store.get("SELECT 1 FROM firings WHERE routine = ? AND slot >= ?", name, slot)) return false;
      store.insert("firings", { routine: name, slot });
      const free = !isUnderWay(store, name);
      store.log(free ? "routine.fired" : "routine.skipped", name, { slot });
      return free;
    });
  }
}

const TICK_MS = 500;
const FIRST_EVENT_MS = 3000;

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
    const { pins, start } = await readyRoutine(this.store, this.config, name, this.watch);
    void this.launch(name, name, () => start(this.watch));
    return pins.manifest.run;
  }

  /** Only a run that this routine began: a folder that came from elsewhere may pin any `command:`. */
  async resume(name: string, run: string): Promise<void> {
    const sql =
      "SELECT 1 FROM events WHERE type IN ('run.started', 'run.ended') AND subject = ? AND detail ->> 'run' = ?";
    if (!this.store.get(sql, name, run)) throw new InputError(`"${name}" has begun no run ${run}.`);
    const dir = join(this.config.runs, run);
    const raised = changedCaps(routineOptions(this.config, name), readManifest(dir).limits);
    await this.launchUntil("start", name, name, (watch) => resumeRun(dir, { ...raised, ...watch }, { coordination }));
  }

  /** Waits for the model's first reply, so that the caller learns of a refused key. */
  async gate(id: number): Promise<void> {
    const { routine } = lessonIn(this.store, id);
    await this.launchUntil("reply", `lesson ${id}`, routine, (watch) => gate(this.store, this.config, id, watch));
  }

  /** Stops the runs cleanly, so that each can be resumed. */
  async close(): Promise<void> {
    clearInterval(this.ticker);
    this.stopping.abort();
    await Promise.all(this.jobs.values());
  }

  /** Waits a moment for the work's first event of a type, and throws what fails before it. */
  private launchUntil(
    type: RunEvent["type"],
    job: string,
    routine: string,
    work: (watch: GateOptions) => Promise<unknown>,
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      setTimeout(resolve, FIRST_EVENT_MS).unref();
      const onEvent = (event: RunEvent): void => void (event.type === type && resolve(event));
      this.launch(job, routine, () => work({ ...this.watch, onEvent })).then(resolve, reject);
    });
  }

  private launch(job: string, routine: string, work: () => Promise<unknown>): Promise<unknown> {
    if (this.stopping.signal.aborted) throw new Busy("The server is stopping.");
    if (this.jobs.has(job) || isUnderWay(this.store, job)) throw new Busy(`"${job}" is under way. Wait for its end.`);
    const working = work();
    const done = working.catch((error) => this.failed(routine, error)).finally(() => this.jobs.delete(job));
    this.jobs.set(job, done);
    return working;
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
