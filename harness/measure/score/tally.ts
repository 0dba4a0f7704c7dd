import { forEachRole } from "../../../agents/model.js";
import type { Comparison } from "../record/comparison.js";
import type { Reader, RunEvent, StopEvent, TrialResult } from "../record/events.js";
import type { PinnedScenario, Pins } from "../record/manifest.js";
import type { Counts } from "../record/scores.js";
import { CurveTally } from "./curves.js";
import { kindCellsOf } from "./detection.js";
import { HEADLINES } from "./metric-table.js";
import { bump, sum } from "./metrics.js";
import { plannedUnits, type Unit, unitKey, unitsOf } from "./plan.js";
import { problemsOf } from "./problems.js";
import { Meter } from "./spend.js";
import { ReplyWarnings, UnfitTrials } from "./warnings.js";

/** The latest start or resume of a run, as far as the record tells of it. */
export class LatestStart implements Reader {
  started = false;
  stop: StopEvent | undefined;
  /** The scope whose lease it waits for. */
  waitingFor: string | undefined;
  /** Trials that errored before this start are to do again, so they are not among these. */
  errored = 0;
  /** The trials that wait for a model's reply. */
  readonly asking = new Set<string>();

  add(event: RunEvent): void {
    if (event.type === "attempt") this.asking.add(event.trial);
    else if (event.type === "reply" || event.type === "result") this.asking.delete(event.trial);
    else if (event.type === "lease") this.waitingFor = event.state === "waiting" ? event.scope : undefined;
    else if (event.type === "start" || event.type === "stop") {
      this.asking.clear();
      this.waitingFor = undefined;
      this.stop = event.type === "stop" ? event : undefined;
    }
    if (event.type === "start") {
      this.started = true;
      this.errored = 0;
    }
    if (event.type === "result" && event.error !== undefined) this.errored++;
  }
}

/** How many trials a summary lists. The record has them all. */
const MAX_LISTED = 200;

export function addCounts(total: Counts, counts: Counts): Counts {
  for (const metric in counts) {
    const [hits, of] = counts[metric] as [number, number];
    const before = total[metric] ?? [0, 0];
    total[metric] = [before[0] + hits, before[1] + of];
  }
  return total;
}

/** What a summary counts besides the metrics: anomalies, misses, and the kinds that reviews gave. */
class Incidents {
  readonly anomalies = new Map<string, number>();
  readonly misses = new Map<string, number>();
  /** Labelled kind, then reported kind. */
  readonly kinds = new Map<string, Map<string, number>>();
  /** Findings that name no kind. */
  kindless = 0;

  add({ anomalies, misses, track, review = [] }: TrialResult): void {
    for (const { kind } of anomalies) bump(this.anomalies, kind);
    for (const miss of misses) bump(this.misses, miss);
    // The table of kinds is about the labelled scenarios.
    for (const reviewed of track === "planted" ? [] : review) {
      this.kindless += reviewed.reported.filter(({ kind }) => kind === undefined).length;
      for (const [label, kind] of kindCellsOf(reviewed))
        this.kinds.set(label, bump(this.kinds.get(label) ?? new Map(), kind));
    }
  }
}

function byId(a: TrialResult, b: TrialResult): number {
  if (a.scenario !== b.scenario) return a.scenario < b.scenario ? -1 : 1;
  return (a.step ?? 0) - (b.step ?? 0) || a.repeat - b.repeat;
}

const passedIn = ({ checkpoints = [] }: TrialResult): number => checkpoints.filter(({ passed }) => passed).length;

/** The running totals of a record. They do not depend on the order of trials, and their size does not grow with repeats. */
export class Tally implements Reader {
  readonly planned: { units: Unit[]; trials: number; checkpoints: number };
  readonly meters = forEachRole(() => new Meter());
  readonly replyWarnings = new ReplyWarnings();
  readonly unfit = new UnfitTrials();
  curves: CurveTally;
  incidents = new Incidents();
  readonly errored = new Map<string, TrialResult>();
  /** Each advisory that was in a brief, in words that are the same in any store. */
  readonly advisories = new Set<string>();
  scored = 0;
  fromBase = 0;
  elapsedMs = 0;
  readonly latestStart = new LatestStart();
  /** The revision of the scorers that counted the results. */
  revision: number;
  comparison: Comparison | undefined;
  private passed = 0;
  private readonly scoredIn = new Map<string, number>();
  private readonly counts = new Map<string, Counts>();
  /** For each unit: how its repeats went, and the worst of them. */
  private readonly units = new Map<string, { passes: number; trials: number; worst?: TrialResult; problems: number }>();
  private listed: TrialResult[] = [];

  constructor(readonly pins: Pins) {
    const { revision, repeat } = pins.manifest;
    this.revision = revision;
    this.curves = new CurveTally(pins.scenarios);
    const units = plannedUnits(pins);
    const checkpoints = sum(units.map((unit) => unit.checkpoints));
    this.planned = { units, trials: units.length * repeat, checkpoints: checkpoints * repeat };
  }

  add(event: RunEvent, t: number): void {
    this.elapsedMs = t;
    this.latestStart.add(event);
    this.replyWarnings.add(event);
    if (event.type === "reply" && event.fromBase) this.fromBase++;
    this.unfit.add(event);
    if ("role" in event) this.meters[event.role].add(event);
    else if (event.type === "start") {
      if (event.revision !== undefined && event.revision !== this.revision) this.restart(event.revision);
    } else if (event.type === "comparison") this.comparison = event.comparison;
    else if (event.type === "brief") {
      for (const { topic, readers, text } of event.advisories)
        this.advisories.add(`${topic}, for ${readers.join(" and ")}: ${text}`);
    } else if (event.type === "result" && event.repeat <= this.pins.manifest.repeat) {
      const { type: _, ...result } = event;
      if (result.error === undefined) this.score(result);
      else this.errored.set(result.trial, result);
    }
  }

  get finished(): boolean {
    return this.scored >= this.planned.trials;
  }

  /** The trials that the latest start or resume has no more work on. */
  get ended(): number {
    return this.scored + this.latestStart.errored;
  }

  get checkpointsPassed(): number {
    return this.passed + sum([...this.errored.values()].map(passedIn));
  }

  /** One entry for each distinct content among the scenarios that `keep` picks. */
  byScenario(keep: (pinned: PinnedScenario) => boolean = () => true): Map<string, Counts> {
    const clusters = new Map<string, Counts>();
    for (const pinned of this.pins.scenarios) {
      const counts = this.counts.get(pinned.name);
      if (counts && keep(pinned)) clusters.set(pinned.hash, addCounts(clusters.get(pinned.hash) ?? {}, counts));
    }
    return clusters;
  }

  /** As `byScenario`, for the scenarios whose every trial has a score. */
  wholeScenarios(): Map<string, Counts> {
    const { tracks, repeat } = this.pins.manifest;
    const partial = new Set(
      this.pins.scenarios
        .filter((pinned) => (this.scoredIn.get(pinned.name) ?? 0) < unitsOf(pinned, tracks).length * repeat)
        .map(({ hash }) => hash),
    );
    return this.byScenario(({ hash }) => !partial.has(hash));
  }

  /** Rehearsals, and ledger trials that failed. */
  checked(): TrialResult[] {
    const errored = [...this.errored.values()].filter(({ checkpoints }) => checkpoints);
    return [...this.listed, ...errored].sort(byId).slice(0, MAX_LISTED);
  }

  /** The trials with most wrong, one for each step or scenario. */
  worst(): TrialResult[] {
    const units = [...this.units.values()].flatMap(({ worst, problems }) => (worst ? [{ worst, problems }] : []));
    return units.sort((a, b) => b.problems - a.problems || byId(a.worst, b.worst)).map(({ worst }) => worst);
  }

  /** Forgets every score, so that no figure mixes two revisions of the scorers. What was spent stays. */
  private restart(revision: number): void {
    this.revision = revision;
    this.curves = new CurveTally(this.pins.scenarios);
    this.incidents = new Incidents();
    this.scored = 0;
    this.passed = 0;
    this.listed = [];
    for (const map of [this.errored, this.scoredIn, this.counts, this.units]) map.clear();
  }

  private score(result: TrialResult): void {
    this.errored.delete(result.trial);
    this.scored++;
    this.curves.add(result);
    this.incidents.add(result);
    bump(this.scoredIn, result.scenario);
    this.passed += passedIn(result);
    const counts = addCounts(this.counts.get(result.scenario) ?? {}, result.counts);
    this.counts.set(result.scenario, counts);

    const problems = problemsOf(result).length;
    if (result.track === "rehearsal" || (result.track === "ledger" && problems > 0)) this.listed.push(result);
    if (this.listed.length > 2 * MAX_LISTED) this.listed = this.listed.sort(byId).slice(0, MAX_LISTED);

    const key = unitKey(result);
    const unit = this.units.get(key) ?? { passes: 0, trials: 0, problems: 0 };
    this.units.set(key, unit);
    const worse = problems - unit.problems || (unit.worst ? unit.worst.repeat - result.repeat : 0);
    if (worse > 0) Object.assign(unit, { worst: result, problems });
    const headline = HEADLINES.find((metric) => metric in result.counts);
    const { repeat } = this.pins.manifest;
    unit.passes += headline ? Number(result.counts[headline]?.[0]) : 0;
    // pass^k (arXiv:2406.12045) at k = --repeat: the share of units whose every repeat passed.
    if (++unit.trials === repeat && repeat > 1 && headline) {
      addCounts(counts, { [`${headline}.pass^${repeat}`]: [Number(unit.passes === repeat), 1] });
    }
  }
}
