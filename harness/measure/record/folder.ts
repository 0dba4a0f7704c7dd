import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { forEachRole, Role } from "../../../agents/model.js";
import { shellWord } from "../../../agents/shell.js";
import { ignoreInGit, jsonText, RECORD_FILE, writeWhole } from "../../files.js";
import { hashOf } from "../../hash.js";
import { type Manifest, PinnedScenario, type Pins } from "./manifest.js";
import { StoredManifest, withTodaysHashes } from "./upcast.js";

export const FILES = {
  manifest: "run.json",
  record: RECORD_FILE,
  summary: "summary.json",
  transcript: "transcript.md",
  report: "report.html",
  scenarios: "pins/scenarios.jsonl",
  drafter: "pins/drafter.md",
  checker: "pins/checker.md",
} as const;

/** The folder of a `baton improve` has this file, and its runs in folders beside it. */
export const IMPROVEMENT_FILE = "improve.json";
/** In the run of an import that asked agents for its labels. */
export const IMPORT_FILE = "import.json";

export const holdsRun = (dir: string): boolean => existsSync(join(dir, FILES.manifest));
export const holdsImprovement = (dir: string): boolean => existsSync(join(dir, IMPROVEMENT_FILE));

/** A file of a run is not as Baton wrote it. */
export class Damaged extends InputError {}

export function* scenarioLines(scenarios: readonly PinnedScenario[]): Generator<string> {
  for (const scenario of scenarios) yield `${JSON.stringify(scenario)}\n`;
}

export function refuseIfUsed(dir: string): void {
  const { manifest, record, summary, transcript, report } = FILES;
  const found = [manifest, record, summary, transcript, report].find((name) => existsSync(join(dir, name)));
  if (!found) return;
  throw new InputError(
    `${dir} already holds ${found === manifest ? "a run" : found}, and Baton never overwrites one. ` +
      `Choose another --out${found === manifest ? `, or go on with: baton resume ${shellWord(dir)}` : "."}`,
  );
}

/** The manifest comes last, so a folder that has one has all its pins. */
export function writePins(dir: string, { manifest, prompts, scenarios }: Pins): void {
  mkdirSync(join(dir, "pins"), { recursive: true });
  // A live room's record holds all that people typed. Of another run, a comparison needs only the pins and the record.
  ignoreInGit(dir, manifest.tracks.includes("live") ? ["*"] : [FILES.report, FILES.transcript, "*.lock"]);
  writeWhole(join(dir, FILES.scenarios), scenarioLines(scenarios));
  for (const role of Role.options) writeWhole(join(dir, FILES[role]), prompts[role]);
  writeWhole(join(dir, FILES.manifest), jsonText(manifest));
}

/** Parses JSON that Baton wrote. `place` names it if it is damaged. */
export function parseStored<T>(schema: z.ZodType<T>, text: string, place: () => string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    if (issue?.path[0] === "format" || issue?.path[1] === "layout")
      throw new InputError(`${place()}: This run has a format that needs a newer Baton.`);
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : "not JSON";
    throw new Damaged(`${place()}: This is damaged (${cause}). Restore it from a copy, or start a new run.`);
  }
}

export function readManifest(dir: string): Manifest {
  const file = join(dir, FILES.manifest);
  if (!existsSync(file)) throw new InputError(`${dir} holds no run (no ${FILES.manifest}). Name a run's own folder.`);
  return parseStored(StoredManifest, readFileSync(file, "utf8"), () => file);
}

export function readPins(dir: string): Pins {
  const manifest = readManifest(dir);
  const pinned = (name: string, hash: string): string => {
    const file = join(dir, name);
    // Git may have changed the line ends.
    const text = existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : undefined;
    if (text !== undefined && hashOf(text) === hash) return text;
    throw new Damaged(
      `${file}: This is missing, or has changed since the run pinned it. Restore it, or start a new run.`,
    );
  };
  const scenarios = pinned(FILES.scenarios, manifest.scenarios.hash)
    .trimEnd()
    .split("\n")
    .map((line, index) => parseStored(PinnedScenario, line, () => `${join(dir, FILES.scenarios)}:${index + 1}`));
  const prompts = forEachRole((role) => pinned(FILES[role], manifest.roles[role].prompt.hash));
  return { manifest, prompts, scenarios: withTodaysHashes(scenarios, manifest) };
}

/** A live room's record can be read, but has nothing to play again. */
export function requireScript({ tracks }: Manifest): void {
  if (!tracks.includes("live")) return;
  throw new InputError("This is the record of a live room, which has no script to play. Open its report.html.");
}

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
