import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../agents/errors.js";
import { FILES } from "../record/folder.js";

const isRun = (dir: string): boolean => existsSync(join(dir, FILES.manifest));

/** Refuses a place that cannot take a report, or where one would destroy a run's evidence. */
export function checkOutput(flag: string, file: string | undefined): void {
  if (file === undefined) return;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory() || /[/\\]$/.test(file))
    throw new InputError(`${flag} ${file}: This is a folder. Name a file.`);
  const real = stats?.isFile() ? realpathSync(file) : file;
  const dir = dirname(real);
  const own = isRun(dir) && Object.values<string>(FILES).includes(basename(real));
  if (own || (basename(dir) === "pins" && isRun(dirname(dir))))
    throw new InputError(`${flag} ${file}: This file belongs to a run, and Baton never overwrites one. Name another.`);
}

export function writeOutput(flag: string, file: string | undefined, text: () => string): void {
  if (file === undefined) return;
  checkOutput(flag, file);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text());
}
