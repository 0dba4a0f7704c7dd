import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { LRUCache } from "lru-cache";
import { InputError } from "../../agents/errors.js";
import { FILES, parseStored, readManifest } from "../record/folder.js";
import { writersOf } from "../record/lock.js";
import type { Gate } from "../record/manifest.js";
import { modelsOf } from "../record/manifest.js";
import { Summary } from "../record/summary.js";
import { FollowedRun } from "../report/data/followed-run.js";
import type { RunEntry } from "../report/data/run.js";
import { verdictLine } from "../report/text/summary.js";
import { HEADLINES } from "../score/metric-table.js";
import { ApiError } from "./errors.js";

const MAX_DEPTH = 6;
const MAX_FOLLOWED = 4;
const LISTED_METRICS = [...HEADLINES, "detection.false_alarm"];

const isRun = (dir: string): boolean => existsSync(join(dir, FILES.manifest));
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
  private readonly followed = new LRUCache<string, { run: FollowedRun; stamp: string }>({ max: MAX_FOLLOWED });

  constructor(root: string) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(
        `${root}: There is no such folder. Name the one that holds your runs, or make one first: baton rehearse`,
      );
    }
    this.root = realpathSync(root);
  }

  /** Newest first. */
  list(): RunEntry[] {
    const below = (dir: string, depth: number): string[] => {
      if (isRun(dir)) return [dir];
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
    const entries = below(this.root, 0).map((dir) => this.entryOf(this.nameOf(dir)));
    return entries.sort((a, b) => (b.started ?? "").localeCompare(a.started ?? "") || a.id.localeCompare(b.id));
  }

  /** The folder of a run. */
  dirOf(id: string): string {
    const missing = new ApiError(404, "no_such_run", "There is no such run. GET /api/v1/runs lists them.");
    let dir = this.root;
    for (const name of isRun(dir) && id === basename(dir) ? [] : id.split("/")) {
      dir = join(dir, name);
      if (!searched(name) || kindOf(dir) !== "folder") throw missing;
    }
    if (!isRun(dir)) throw missing;
    const odd = ["pins", ...Object.values(FILES)].find((name) => kindOf(join(dir, name)) === "other");
    if (odd)
      throw new ApiError(
        403,
        "linked_file",
        `${odd} is a link or a special file, which is never served. Put a copy there.`,
      );
    return dir;
  }

  /** The id of the baseline of the run in a folder, if it has one that is served. */
  baselineOf(dir: string, { baseline }: Gate): string | undefined {
    if (baseline === undefined) return undefined;
    try {
      const id = this.nameOf(join(dir, baseline));
      return this.dirOf(id) === join(dir, baseline) ? id : undefined;
    } catch {
      return undefined;
    }
  }

  /** A run, read up to the present end of its record. */
  async open(id: string): Promise<FollowedRun> {
    const dir = this.dirOf(id);
    const { ino, mtimeMs } = statSync(join(dir, FILES.manifest));
    const stamp = `${ino} ${mtimeMs}`;
    const size = statSync(join(dir, FILES.record), { throwIfNoEntry: false })?.size ?? 0;
    const known = this.followed.get(dir);
    // The folder may have been emptied and used again.
    const run = known?.stamp === stamp && known.run.position.bytes <= size ? known.run : new FollowedRun(dir);
    this.followed.set(dir, { run, stamp });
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

  private entryOf(id: string): RunEntry {
    try {
      const dir = this.dirOf(id);
      const { started, tracks, roles, gate } = readManifest(dir);
      const facts = { id, started, tracks, models: modelsOf(roles), baseline: this.baselineOf(dir, gate) };
      const file = join(dir, FILES.summary);
      if (writersOf(dir).length > 0) return { ...facts, state: "running" };
      if (!existsSync(file)) return { ...facts, state: "stopped" };
      const summary = parseStored(Summary, readFileSync(file, "utf8"), () => file);
      return {
        ...facts,
        models: modelsOf(summary.roles),
        state: ({ 0: "done", 1: "failed", 3: "stopped" } as const)[summary.status],
        verdict: verdictLine(summary),
        metrics: Object.fromEntries(
          Object.entries(summary.metrics).filter(([metric]) => LISTED_METRICS.includes(metric)),
        ),
      };
    } catch (error) {
      return { id, state: "damaged", verdict: this.withoutRoot((error as Error).message) };
    }
  }
}
