import { readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { InputError } from "../../agents/errors.js";

const LOCK = /^writer-(\d+)@(.*)\.lock$/;
const heldHere = new Set<string>();

function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** What Linux knows of a process (proc(5)). `birth` tells it from a later one with the same id. Elsewhere it is empty. */
function processOf(pid: number): { ended: boolean; birth: string } {
  const stat = textOf(`/proc/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const birth = stat && `${textOf("/proc/sys/kernel/random/boot_id").trim()} ${fields[19]}\n`;
  return { ended: fields[0] === "Z", birth };
}

function isAlive(pid: number, lockFile: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return false;
  }
  // A killed process keeps its id until its parent asks after it, and after a restart another may have that id.
  const [{ ended, birth }, written] = [processOf(pid), textOf(lockFile)];
  return !ended && (birth === "" || written === "" || written === birth);
}

/** The lock files of writers that may be alive. One on another machine cannot be checked, so it counts. */
export function writersOf(dir: string, names: readonly string[] = readdirSync(dir)): string[] {
  return names.filter((name) => {
    const [, pid, host] = LOCK.exec(name) ?? [];
    return pid !== undefined && (host !== hostname() || isAlive(Number(pid), join(dir, name)));
  });
}

/**
 * Makes this process the run's one writer, and returns the release. Each writer first announces itself and then
 * looks for others, so of two that start together at least one sees the other, and a dead writer blocks nobody.
 */
export function lockRun(dir: string): () => void {
  const own = `writer-${process.pid}@${hostname()}.lock`;
  const file = join(realpathSync(dir), own);
  if (heldHere.has(file)) throw new InputError(`This process is already writing ${dir}. Wait for it to finish.`);
  const release = (): void => {
    heldHere.delete(file);
    rmSync(file, { force: true });
  };
  try {
    heldHere.add(file);
    writeFileSync(file, processOf(process.pid).birth);
    const others = readdirSync(dir).filter((name) => LOCK.test(name) && name !== own);
    const [other] = writersOf(dir, others);
    if (other) {
      throw new InputError(
        `Another process is writing ${dir}. Wait for it or, if it is gone, delete ${join(dir, other)}.`,
      );
    }
    for (const dead of others) rmSync(join(dir, dead), { force: true });
    return release;
  } catch (error) {
    release();
    throw error;
  }
}
