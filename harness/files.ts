import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError } from "../agents/errors.js";
import { PACKAGE_ROOT } from "../agents/package.js";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const TOO_LARGE = `over the limit of ${MAX_FILE_BYTES / 1024 / 1024} MiB`;
/** A folder that has this file is a run's, and holds no scenarios. */
export const RECORD_FILE = "record.jsonl";
const STDIN = "-";
const CHUNK = 64 * 1024;

/** A file that ships with the package, from source and from `dist/` alike. */
export function bundled(...path: string[]): string {
  return join(PACKAGE_ROOT, ...path);
}

/** A pipe has no size to ask for, so the limit is checked while reading. */
function readBytes(file: string): Buffer {
  const descriptor = file === STDIN ? 0 : openSync(file, "r");
  const chunks: Buffer[] = [];
  try {
    for (let size = 0; size <= MAX_FILE_BYTES; ) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const read = readSync(descriptor, chunk);
      if (read === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, read));
      size += read;
    }
  } finally {
    if (file !== STDIN) closeSync(descriptor);
  }
  throw new InputError(`${file}: The file is ${TOO_LARGE}. Split it.`);
}

/** Decodes a file's bytes as they come. Call the result with nothing at the end. */
export function utf8Decoder(file: string): (bytes?: Uint8Array) => string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return (bytes) => {
    // UTF-16 with no byte order mark would pass as UTF-8, but for its zero bytes.
    const zeros = bytes?.includes(0) ? ": it holds zero bytes, as UTF-16 does" : "";
    try {
      if (!zeros) return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      // The decoder's own error names no file and no fix.
    }
    throw new InputError(
      `${file}: The file is not UTF-8 text${zeros}. Save it again with the encoding UTF-8 (in Excel, as "CSV UTF-8").`,
    );
  };
}

/** A user's text file, without its byte order mark and with plain line ends. */
export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats && file !== STDIN) throw new InputError(`${file}: There is no such file. Check the path.`);
  if (stats?.isDirectory()) throw new InputError(`${file}: This is a folder. Name a file.`);
  const decode = utf8Decoder(file);
  return (decode(readBytes(file)) + decode()).replace(/\r\r?\n|\r/g, "\n");
}

export function version(): string {
  return JSON.parse(readFileSync(bundled("package.json"), "utf8")).version;
}

/** A reader sees the old file or the new one, never half of it. A long text may come in pieces. */
export function writeWhole(
  file: string,
  text: string | Iterable<string>,
  { part = `${file}.part`, mode = 0o666 } = {},
): void {
  const descriptor = openSync(part, "w", mode);
  try {
    for (const piece of typeof text === "string" ? [text] : text) writeFileSync(descriptor, piece);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(part, file);
}

/** JSON as Baton prints and stores it. */
export const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** A path that `file` names, as seen from the working folder. It may have been typed on Windows. */
export const pathFrom = (file: string, path: string): string =>
  isAbsolute(path) ? path : join(dirname(file), path.replaceAll("\\", "/"));

/** Keeps these of a folder's files out of git, unless the folder has rules of its own. */
export function ignoreInGit(dir: string, patterns = ["*"]): void {
  if (!existsSync(join(dir, ".gitignore"))) writeFileSync(join(dir, ".gitignore"), `${patterns.join("\n")}\n`);
}

/** Makes a file's folder. Baton's own, `.baton`, is kept out of git. */
export function makeFolderOf(file: string): void {
  mkdirSync(dirname(file), { recursive: true });
  if (basename(dirname(file)) === ".baton") ignoreInGit(dirname(file));
}

/** Writes new files into a folder: all of them, or on a full disk none. */
export function writeAll(dir: string, files: ReadonlyMap<string, string>): void {
  mkdirSync(dir, { recursive: true });
  const stage = mkdtempSync(join(dir, ".part-"));
  try {
    for (const [name, text] of files) writeFileSync(join(stage, name), text);
    for (const name of files.keys()) renameSync(join(stage, name), join(dir, name));
  } catch (error) {
    throw new InputError(
      `${dir} cannot be written (${(error as NodeJS.ErrnoException).code}). Mend that, and try again.`,
    );
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
