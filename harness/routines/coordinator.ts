import { join } from "node:path";
import { forEachRole } from "../../agents/model.js";
import type { Call } from "../engine/recorded-calls.js";
import { type Brief, briefed, type Coordination } from "../record/brief.js";
import { modelsOf } from "../record/manifest.js";
import type { Summary } from "../record/summary.js";
import type { CoordinatedRun, RunCoordinator, Services } from "../run/services.js";
import { HEADLINES } from "../score/metric-table.js";
import { Store, withStore } from "../store/store.js";
import { liveAdvisories } from "./advisories.js";
import { HeldLeases } from "./held-leases.js";
import { describeWorkspace, workspaceOf } from "./workspace.js";

/** A run's side of the store: its leases and its brief. A plain run has none, and never loads this. */
class Coordinator implements RunCoordinator {
  private readonly leases: HeldLeases;

  constructor(
    private readonly store: Store,
    private readonly plan: Coordination,
    private readonly run: CoordinatedRun,
  ) {
    this.leases = new HeldLeases(store, {
      holder: `${plan.routine?.name ?? (plan.gating ? `lesson ${plan.gating}` : "room")} ${run.manifest.run}`,
      ttlMs: plan.leaseSeconds * 1000,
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
    if (!brief) this.deliver();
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
    const { recordedCalls, manifest, append } = this.run;
    const advisories = liveAdvisories(this.store).flatMap((advisory) =>
      Object.hasOwn(this.plan.topics, advisory.topic)
        ? [{ ...advisory, readers: this.plan.topics[advisory.topic] ?? [] }]
        : [],
    );
    const ids = (list: Brief["advisories"]): string => list.map(({ id }) => id).join();
    if (recordedCalls.brief && ids(recordedCalls.brief.advisories) === ids(advisories)) return recordedCalls.brief;
    const instructions = forEachRole((role) => manifest.roles[role].prompt.hash);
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
    if (routine) this.store.log(type, routine.name, { run: this.run.manifest.run, ...detail });
  }
}

/** Tells the store how a routine's run ended. Its plot is drawn from these. */
async function reportEnd(
  { store, routine }: Coordination,
  { dir, run, status, metrics, comparison, stopped, roles }: Summary & { dir: string },
): Promise<void> {
  if (!routine) return;
  const whole = status !== 3 || comparison !== undefined;
  const plotted = [...HEADLINES, "detection.false_alarm", "ledger.scenarios"].filter(
    (metric) => whole && metric in metrics,
  );
  const detail = {
    run,
    status,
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
