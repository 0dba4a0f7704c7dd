import { join } from "node:path";
import { forEachRole } from "../../../agents/model.js";
import { Halted } from "../../measure/engine/budget.js";
import type { Call } from "../../measure/engine/programs.js";
import { taught, untaught } from "../../measure/improve/lessons.js";
import { type Brief, briefed, type Coordination } from "../../measure/record/brief.js";
import { writePins } from "../../measure/record/folder.js";
import { modelsOf } from "../../measure/record/manifest.js";
import type { Summary } from "../../measure/record/summary.js";
import type { CoordinatedRun, RunCoordinator, Services } from "../../measure/run/execute.js";
import { HEADLINES } from "../../measure/score/metric-table.js";
import { Store, withStore } from "../store/store.js";
import { liveAdvisories } from "./advisories.js";
import { HeldLeases } from "./leases.js";
import { lessonsIn } from "./lesson-store.js";
import { describeWorkspace, workspaceOf } from "./routine.js";

/** A run's side of the store: its leases and its brief. A plain run has none, and never loads this. */
class Coordinator implements RunCoordinator {
  private readonly leases: HeldLeases;

  constructor(
    private readonly store: Store,
    private readonly plan: Coordination,
    private readonly run: CoordinatedRun,
  ) {
    this.leases = new HeldLeases(store, {
      holder: `${plan.routine?.name ?? (plan.gating ? `lesson ${plan.gating}` : "room")} ${run.pins.manifest.run}`,
      ttlMs: plan.leaseSeconds * 1000,
      // A room checks its lease inside each write, so it can safely outlast one that nobody took.
      untilTaken: run.pins.manifest.tracks.includes("live"),
      onLost: run.onFailure,
      onChange: (scope, state, behind) => {
        run.append({ type: "lease", scope, state });
        if (behind) run.warn(`Waiting for "${scope}", which ${behind} holds.`);
      },
    });
  }

  async begin(signal: AbortSignal): Promise<void> {
    const { brief } = this.run.recordedCalls;
    if (brief) this.recover(brief);
    else this.tell("run.started");
    await this.leases.take(this.plan.scopes, signal);
    this.dropWithdrawn();
    if (!brief) this.deliver();
  }

  /** A run that has asked nothing yet is pinned again without the lessons that were withdrawn while it waited. */
  private dropWithdrawn(): void {
    const { plan, run } = this;
    const gone = lessonsIn(this.store)
      .filter(({ id, state }) => state === "WITHDRAWN" && plan.lessons.some((each) => each.id === id))
      .map(({ id }) => id);
    if (plan.gating !== undefined && gone.includes(plan.gating)) throw new Halted("The lesson was withdrawn.");
    // Both arms of a gate must read the same, and so must all the trials of a run.
    const kept = plan.gating !== undefined || run.recordedCalls.brief !== undefined;
    for (const id of gone)
      run.warn(
        `Lesson ${id} was withdrawn${kept ? ", but this run began with it and keeps it" : ", so this run goes without it"}.`,
      );
    if (kept || gone.length === 0) return;
    const lessons = plan.lessons.filter(({ id }) => !gone.includes(id));
    const { manifest, prompts } = taught(untaught(run.pins, plan.lessons), lessons);
    Object.assign(run.pins.prompts, prompts);
    Object.assign(run.pins.manifest.roles, manifest.roles);
    plan.lessons = lessons;
    writePins(run.dir, run.pins);
  }

  /** Throws once a lease is lost. */
  check(): void {
    this.leases.check();
  }

  /** Gives a call its brief. A step keeps the one that it began with, also across a resume. */
  brief(call: Call): Call {
    this.check();
    const brief = this.run.recordedCalls.briefOf(call) ?? this.deliver();
    return { ...call, brief: brief.version, request: briefed(call.request, brief) };
  }

  release(): void {
    this.leases.release();
  }

  /** A lease that was not released, as after a failure of the disk, expires by itself. */
  close(): void {
    this.leases.letLapse();
    this.store.close();
  }

  /** The brief in force: a new version if the advisories have changed. */
  private deliver(): Brief {
    const { recordedCalls, pins, append } = this.run;
    const advisories = liveAdvisories(this.store).flatMap((advisory) =>
      Object.hasOwn(this.plan.topics, advisory.topic)
        ? [{ ...advisory, readers: this.plan.topics[advisory.topic] ?? [] }]
        : [],
    );
    const ids = (list: Brief["advisories"]): string => list.map(({ id }) => id).join();
    if (recordedCalls.brief && ids(recordedCalls.brief.advisories) === ids(advisories)) return recordedCalls.brief;
    const instructions = forEachRole((role) => pins.manifest.roles[role].prompt.hash);
    const brief = {
      version: (recordedCalls.brief?.version ?? 0) + 1,
      instructions,
      lessons: this.plan.lessons,
      advisories,
    };
    append({ type: "brief", ...brief });
    this.tell("run.briefed", { brief: brief.version, advisories: advisories.map(({ id }) => id) });
    return brief;
  }

  private recover({ version }: Brief): void {
    const { dir, append, warn } = this.run;
    const pinned = this.plan.workspace;
    const workspace = pinned && workspaceOf(join(dir, pinned.path), pinned.ignored);
    const moved = Boolean(workspace && (workspace.commit !== pinned.commit || workspace.changes !== pinned.changes));
    if (workspace && moved) {
      warn(
        `The workspace has moved from ${describeWorkspace(pinned)} to ${describeWorkspace(workspace)}. It is left as it is, and the run keeps its pinned inputs.`,
      );
    }
    append({ type: "recovery", brief: version, workspace, moved });
    this.tell("run.recovered", { brief: version, moved });
  }

  private tell(type: string, detail: object = {}): void {
    const { routine } = this.plan;
    if (routine) this.store.log(type, routine.name, { run: this.run.pins.manifest.run, ...detail });
  }
}

/** Tells the store how a routine's run ended. Its plot is drawn from these. */
async function reportEnd(
  { store, routine }: Coordination,
  { dir, run, status, outcome, metrics, comparison, thresholds, stopped, roles, trials }: Summary & { dir: string },
): Promise<void> {
  if (!routine) return;
  const gated = [...thresholds.map(({ metric }) => metric), ...(comparison?.metric ? [comparison.metric] : [])];
  const plotted = [...HEADLINES, "detection.false_alarm", "ledger.scenarios", ...gated].filter(
    (metric) => trials.errored + trials.unfinished === 0 && metric in metrics,
  );
  const detail = {
    run,
    status,
    outcome,
    gated,
    stopped,
    verdict: comparison?.verdict,
    models: modelsOf(roles),
    metrics: Object.fromEntries(plotted.map((metric) => [metric, metrics[metric]])),
  };
  await withStore(join(dir, store), (opened) => opened.log("run.ended", routine.name, detail));
}

export const coordination: NonNullable<Services["coordination"]> = {
  open: async (plan, run) => new Coordinator(await Store.open(join(run.dir, plan.store)), plan, run),
  reportEnd,
};
