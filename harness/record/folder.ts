import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../agents/errors.js";
import { forEachRole, Role } from "../../agents/model.js";
import { shellWord } from "../../agents/shell.js";
import { jsonText, RECORD_FILE, writeWhole } from "../files.js";
import { hashOf } from "../hash.js";
import { type Manifest, PinnedScenario, type Pins } from "./manifest.js";
import { StoredManifest } from "./upcast.js";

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
export const holdsImprovement = (dir: string): boolean => existsSync(join(dir, IMPROVEMENT_FILE));

/** A file of a run is not as Baton wrote it. */
export class Damaged extends InputError {}

export function scenarioLines(scenarios: readonly PinnedScenario[]): string {
  return scenarios.map((scenario) => `${JSON.stringify(scenario)}\n`).join("");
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
  return {
    manifest,
    prompts: forEachRole((role) => pinned(FILES[role], manifest.roles[role].prompt.hash)),
    scenarios: pinned(FILES.scenarios, manifest.scenarios.hash)
      .trimEnd()
      .split("\n")
      .map((line, index) => parseStored(PinnedScenario, line, () => `${join(dir, FILES.scenarios)}:${index + 1}`)),
  };
}

/** A live room's record can be read, but has nothing to play again. */
export function requireScript({ tracks }: Manifest): void {
  if (!tracks.includes("live")) return;
  throw new InputError("This is the record of a live room, which has no script to play. Open its report.html.");
}
