import { spawnSync } from "node:child_process";
import { relative, resolve, sep } from "node:path";
import { hashOf } from "../hash.js";
import type { Workspace } from "../record/brief.js";

/** Reads a folder's git state and writes nothing, not even the index. Baton's own output, `ignored`, does not dirty it. */
export function workspaceOf(path: string, ignored: readonly string[]): Workspace {
  const git = (...args: string[]): string | undefined => {
    const options = { cwd: path, encoding: "utf8", maxBuffer: 256 * 1024 * 1024 } as const;
    const { status, stdout } = spawnSync(
      "git",
      ["--no-optional-locks", "-c", "core.fsmonitor=false", ...args],
      options,
    );
    return status === 0 ? stdout : undefined;
  };
  const inside = ignored.filter((each) => relative(path, resolve(path, each)).split(sep)[0] !== "..");
  const paths = ["--", ".", ...inside.map((each) => `:(exclude,glob)${each}`)];
  const status = git("status", "--porcelain", "--untracked-files=all", ...paths);
  const changes = hashOf(`${status ?? ""}${status ? git("diff-index", "--patch", "--no-ext-diff", "HEAD", ...paths) : ""}`);
  return { commit: git("rev-parse", "--verify", "HEAD")?.trim() ?? null, dirty: status === undefined ? null : status !== "", changes };
}

export function describeWorkspace({ commit, dirty }: Workspace): string {
  return `${commit?.slice(0, 12) ?? "no commit"}${dirty ? " with uncommitted changes" : commit && dirty === null ? ", in a state that git could not tell" : ""}`;
}
