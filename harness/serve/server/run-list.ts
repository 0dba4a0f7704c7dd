import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { InputError } from "../../../agents/errors.js";
import type { Comparison } from "../../measure/record/comparison.js";
import { FILES, holdsRun, readManifest } from "../../measure/record/folder.js";
import { modelsOf } from "../../measure/record/manifest.js";
import { isUnderWay } from "../../measure/record/states.js";
import type { Metrics } from "../../measure/record/summary.js";
import { FollowedRun, type Glance, glanceAt, PINNED_FILES, stampOf } from "../../measure/report/data/followed-run.js";
import { type RunEntry, spendLines } from "../../measure/report/data/run.js";
import { compare } from "../../measure/run/replay.js";
import { HEADLINES } from "../../measure/score/metric-table.js";
import { verdictOf } from "../../measure/score/outcome.js";
import { HELD_OUT } from "../../scenario/schema.js";
import { ApiError } from "./guard.js";

const MAX_DEPTH = 6;
const MAX_FOLLOWED = 4;
const LISTED_METRICS = [...HEADLINES, "detection.false_alarm", "planted.flagged", "planted.false_alarm"];

const listed = (metrics: Metrics): Metrics =>
  Object.fromEntries(Object.entries(metrics).filter(([metric]) => LISTED_METRICS.includes(metric)));

const searched = (name: string): boolean => /^[^.\\\0][^\\\0]*$/.test(name) && name !== "node_modules";

function kindOf(path: string): "file" | "folder" | "other" | undefined {
  try {
    const stats = lstatSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  } catch {
    return undefined;
  }
}

/** The runs below a folder. No link is followed, so nothing outside it is read. */
export class RunList {
  readonly root: string;
  private readonly followed = new LRUCache<string, { run: FollowedRun; stamp: string; size: number; mtimeMs: number }>({
    max: MAX_FOLLOWED,
  });
  private readonly compared = new Map<string, Promise<Comparison>>();

  /** Routines know their runs by a name within `routineRuns`, which may lie below the root or beside it. */
  constructor(
    root: string,
    private readonly routineRuns?: string,
  ) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(
        `${root}: There is no such folder. Name the one that holds your runs, or make one first: baton rehearse`,
      );
    }
    this.root = realpathSync(root);
  }

  /** Newest first. */
  async list(): Promise<RunEntry[]> {
    const below = (dir: string, depth: number): string[] => {
      if (holdsRun(dir)) return [dir];
      try {
        const folders = depth < MAX_DEPTH ? readdirSync(dir, { withFileTypes: true }) : [];
        return folders.flatMap((each) =>
          each.isDirectory() && searched(each.name) ? below(join(dir, each.name), depth + 1) : [],
        );
      } catch {
        // A folder that is gone, or closed to this user, hides no other run.
        return [];
      }
    };
    const entries: RunEntry[] = [];
    // A run's record is read the first time that it is listed, and other requests go between.
    for (const dir of below(this.root, 0)) entries.push(await setImmediate(await this.entryOf(this.nameOf(dir))));
    return entries.sort((a, b) => (b.started ?? "").localeCompare(a.started ?? "") || a.id.localeCompare(b.id));
  }

  /** The folder of a run. */
  dirOf(id: string): string {
    const missing = new ApiError(404, "no_such_run", "There is no such run. It may have been moved or deleted.");
    const isRoutines = this.routineRuns !== undefined && !existsSync(join(this.root, id.replaceAll("\0", "")));
    let dir = isRoutines ? realpathSync(String(this.routineRuns)) : this.root;
    for (const name of holdsRun(dir) && id === basename(dir) ? [] : id.split("/")) {
      dir = join(dir, name);
      if (!searched(name) || kindOf(dir) !== "folder") throw missing;
    }
    if (!holdsRun(dir)) throw missing;
    const odd = ["pins", ...Object.values(FILES)].find((name) => kindOf(join(dir, name)) === "other");
    if (odd)
      throw new ApiError(
        403,
        "linked_file",
        `${odd} is a link or a special file, which is never served. Put a copy there.`,
      );
    return dir;
  }

  /** The id of a run's baseline, if that is served and is still the run that it was to be judged against. */
  baselineOf(dir: string, { manifest, summary }: Glance): string | undefined {
    const { baseline } = manifest.gate;
    if (baseline === undefined) return undefined;
    try {
      const id = this.nameOf(join(dir, baseline));
      if (this.dirOf(id) !== join(dir, baseline)) return undefined;
      const { run, started } = readManifest(join(dir, baseline));
      return (summary.comparison ? summary.comparison.base.run === run : started <= manifest.started) ? id : undefined;
    } catch {
      return undefined;
    }
  }

  /** The first release recorded no verdict against a baseline, so such a run is compared now. */
  async judged(dir: string, glance: Glance): Promise<Glance["summary"]> {
    const { manifest, summary } = glance;
    const base = this.baselineOf(dir, glance);
    if (base === undefined || summary.comparison || summary.status === 3 || isUnderWay(summary.outcome)) return summary;
    const { metric, margin, allowUndetermined } = manifest.gate;
    const key = `${dir} ${manifest.run}`;
    const comparing = this.compared.get(key) ?? compare(this.dirOf(base), dir, { metric, margin, allowUndetermined });
    this.compared.set(key, comparing);
    const comparison = await comparing.catch(() => undefined);
    const judged = { ...summary, comparison, status: summary.status || (comparison?.status ?? 0) };
    return comparison ? { ...judged, outcome: verdictOf(judged) } : summary;
  }

  /** A run's folder, with no more of the path than the one who started the server would type. */
  folderOf(dir: string): string {
    const near = relative(realpathSync("."), dir);
    return near.startsWith("..") ? join(basename(this.root), relative(this.root, dir)) : near || ".";
  }

  /** A run, read up to the present end of its record. */
  async open(id: string): Promise<FollowedRun> {
    const dir = this.dirOf(id);
    const stamp = stampOf(dir, PINNED_FILES);
    const { size = 0, mtimeMs = 0 } = statSync(join(dir, FILES.record), { throwIfNoEntry: false }) ?? {};
    const known = this.followed.get(dir);
    // A record only grows. One that has changed in another way is read again.
    const grown = known && (known.size < size || (known.size === size && known.mtimeMs === mtimeMs));
    const run = grown && known.stamp === stamp ? known.run : new FollowedRun(dir);
    this.followed.set(dir, { run, stamp, size, mtimeMs });
    try {
      return await run.catchUp();
    } catch (error) {
      this.followed.delete(dir);
      throw error;
    }
  }

  /** A message without the path to the root, which is no client's business. */
  withoutRoot(message: string): string {
    return message.replaceAll(this.root + sep, "").replaceAll(this.root, basename(this.root));
  }

  private nameOf(dir: string): string {
    return relative(this.root, dir).split(sep).join("/") || basename(dir);
  }

  private async entryOf(id: string): Promise<RunEntry> {
    try {
      const dir = this.dirOf(id);
      const glance = glanceAt(dir);
      const summary = await this.judged(dir, glance);
      const { run, outcome, status, tracks, roles, trials, metrics, byTag } = summary;
      return {
        id,
        run,
        state: isUnderWay(outcome) ? "running" : ({ 0: "done", 1: "failed", 3: "stopped" } as const)[status],
        outcome,
        verdict: outcome.cause,
        started: glance.manifest.started,
        tracks,
        models: modelsOf(roles),
        baseline: this.baselineOf(dir, glance),
        metrics: listed(metrics),
        heldOut: listed(byTag[HELD_OUT] ?? {}),
        partial: trials.errored + trials.unfinished > 0,
        spend: spendLines({ roles: Object.fromEntries(Object.entries(roles).filter(([, { noModel }]) => !noModel)) }),
      };
    } catch (error) {
      const cause = this.withoutRoot((error as Error).message);
      return { id, state: "damaged", outcome: { state: "damaged", cause }, verdict: cause };
    }
  }
}
