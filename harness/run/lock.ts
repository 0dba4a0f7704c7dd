import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "../../agents/model.js";

const LOCK = /^writer-(\d+)@(.*)\.lock$/;
const heldHere = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The lock files of writers that may be alive. One on another machine cannot be checked, so it counts. */
export function writersOf(dir: string): string[] {
  return readdirSync(dir).filter((name) => {
    const [, pid, host] = LOCK.exec(name) ?? [];
    return pid !== undefined && (host !== hostname() || isAlive(Number(pid)));
  });
}

/**
 * Makes this process the run's one writer, and returns the release. Each writer first announces itself and then
 * looks for others, so of two that start together at least one sees the other, and a dead writer blocks nobody.
 */
export function lockRun(dir: string): () => void {
  const own = `writer-${process.pid}@${hostname()}.lock`;
  const file = resolve(dir, own);
  if (heldHere.has(file)) throw new InputError(`This process is already writing ${dir}. Wait for it to finish.`);
  writeFileSync(file, "");
  heldHere.add(file);
  const release = (): void => {
    heldHere.delete(file);
    rmSync(file, { force: true });
  };
  const present = readdirSync(dir).filter((name) => LOCK.test(name) && name !== own);
  const [other] = writersOf(dir).filter((name) => name !== own);
  if (other) {
    release();
    throw new InputError(
      `Another process is writing ${dir}. Wait for it or, if it is gone, delete ${join(dir, other)}.`,
    );
  }
  for (const dead of present) rmSync(join(dir, dead), { force: true });
  return release;
}
