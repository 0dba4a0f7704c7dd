import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { shellWord } from "./shell.js";

/** Baton's own folder, from source and from `dist/` alike. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("baton-handover/package.json"));

/** The command that puts a package where the Baton in `root` finds it. */
export function installCommand(name: string, root = PACKAGE_ROOT, cwd = process.cwd()): string {
  const npm = (folder: string, flags = ""): string =>
    `npm install ${flags}${folder === cwd ? "" : `--prefix ${shellWord(folder)} `}${name}`;
  if (basename(dirname(root)) !== "node_modules") return npm(root, "--no-save ");
  const project = dirname(dirname(root));
  return existsSync(join(project, "package.json")) ? npm(project) : `npm install --global ${name}`;
}
