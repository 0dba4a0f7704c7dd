import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { Cron } from "croner";
import { InputError } from "../../../agents/errors.js";
import { pathFrom } from "../../files.js";
import { hashOf } from "../../hash.js";
import { taught } from "../../measure/improve/lessons.js";
import type { Workspace } from "../../measure/record/brief.js";
import type { Track } from "../../measure/record/manifest.js";
import { EvalOptions, parseOptions } from "../../measure/run/options.js";
import { type Given, type Pinned, pin, tracksOf } from "../../measure/run/prepare.js";
import type { Store } from "../store/store.js";
import { type Config, optionsIn, type Routine, routineIn } from "./config.js";
import { leasesIn } from "./leases.js";
import { promotedBy } from "./lesson-store.js";

/** Reads a folder's git state and writes nothing, not even the index. Baton's own output, `ignored`, does not dirty it. */
export function workspaceOf(path: string, ignored: readonly string[]): Workspace {
  const git = (...args: string[]): string | undefined => {
    const options = { cwd: path, encoding: "utf8", maxBuffer: 256 * 1024 * 1024 } as const;
    const readOnly = ["--no-optional-locks", "-c", "core.fsmonitor=false"];
    const { status, stdout } = spawnSync("git", [...readOnly, ...args], options);
    return status === 0 ? stdout : undefined;
  };
  const inside = ignored.filter((each) => relative(path, resolve(path, each)).split(sep)[0] !== "..");
  const paths = ["--", ".", ...inside.map((each) => `:(exclude,glob)${each}`)];
  const status = git("status", "--porcelain", "--untracked-files=all", ...paths);
  const changes = hashOf(
    `${status ?? ""}${status ? git("diff-index", "--patch", "--no-ext-diff", "HEAD", ...paths) : ""}`,
  );
  return {
    commit: git("rev-parse", "--verify", "HEAD")?.trim() ?? null,
    dirty: status === undefined ? null : status !== "",
    changes,
  };
}

export function describeWorkspace({ commit, dirty }: Workspace): string {
  const name = commit?.slice(0, 12) ?? "no commit";
  if (dirty) return `${name} with uncommitted changes`;
  return commit && dirty === null ? `${name}, in a state that git could not tell` : name;
}

/** Held by each run of a routine, so that two never overlap. */
const ownScope = (name: string): string => `routine:${name}`;

export function nextSlot({ schedule }: Routine, after: number): number | undefined {
  return schedule && new Cron(schedule.cron, { timezone: schedule.zone }).nextRun(new Date(after))?.getTime();
}

export const isUnderWay = (store: Store, name: string): boolean =>
  leasesIn(store).some(({ scope }) => scope === ownScope(name));

/** The options of `baton eval` or `baton rehearse` that a routine stands for. A lesson is judged without its constraints. */
export function routineOptions(config: Config, name: string, constrained = true): EvalOptions {
  const { run, constraints, budget } = routineIn(config, name);
  return parseOptions(EvalOptions, {
    ...optionsIn(config.file, { ...run, ...(constrained ? constraints : {}) }),
    // A routine is there to notice that a model has drifted.
    fresh: true,
    maxCalls: budget.calls,
    maxTokens: budget.tokens,
    maxCost: budget.cost,
    maxSeconds: budget.seconds,
  });
}

/** Pins a run as a routine declares it: with its promoted lessons, its leases and topics, and its workspace. */
export async function pinRoutine(
  store: Store,
  config: Config,
  name: string,
  options: EvalOptions,
  { tracks, loaded }: Pick<Given, "loaded"> & { tracks?: Track[] } = {},
): Promise<Pinned> {
  const { objective, run, coordination, memory, workspace } = routineIn(config, name);
  const folder = pathFrom(config.file, workspace);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${config.file}: The workspace of "${name}", ${folder}, is no folder. Check the path.`);
  const declared: Track[] = run.command === "rehearse" ? ["rehearsal"] : tracksOf(options);
  const { pins, dir } = await pin(tracks ?? declared, options, { loaded, runs: config.runs });
  const ignored = [join(config.runs, "**"), join(dir, "**"), `${config.store}*`].map((each) => relative(folder, each));
  const lessons = promotedBy(store, memory?.lessons ?? [name], pins.manifest.roles, options.onWarning);
  const manifest = {
    ...pins.manifest,
    coordination: {
      store: relative(dir, config.store),
      routine: { name, objective },
      scopes: [ownScope(name), ...coordination.leases],
      leaseSeconds: coordination.lease_seconds,
      topics: coordination.advisories,
      lessons,
      workspace: { ...workspaceOf(folder, ignored), path: relative(dir, folder), ignored },
    },
  };
  return { dir, pins: taught({ ...pins, manifest }, lessons) };
}
