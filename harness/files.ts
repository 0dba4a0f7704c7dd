import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { InputError } from "../agents/model.js";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** A file that ships with the package, from source and from `dist/` alike. */
export function bundled(...path: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("baton-handover/package.json")), ...path);
}

/** A user's text file, without its byte order mark and with plain line ends. */
export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${file}: There is no such file. Check the path.`);
  if (stats.isDirectory()) throw new InputError(`${file}: This is a folder. Name a file.`);
  if (stats.size > MAX_FILE_BYTES) {
    throw new InputError(`${file}: The file is over the limit of ${MAX_FILE_BYTES / 1024 / 1024} MiB. Split it.`);
  }
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new InputError(`${file}: The file is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}

export function version(): string {
  return JSON.parse(readFileSync(bundled("package.json"), "utf8")).version;
}
