import { createReadStream, openAsBlob, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { readText, utf8Decoder } from "../../files.js";
import { FILES, holdsRun } from "../../measure/record/folder.js";
import { MAX_TEXT_BYTES, refuseLarger } from "./chat.js";

/** One file to read, on disk or in an archive, or the folder of a run. */
export interface Input {
  name: string;
  size: number;
  isRun?: boolean;
  /** It was found in a folder or an archive, so it may be no chat at all. */
  found?: boolean;
  bytes(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** Another file of the same export, by its path from this one's folder. */
  beside(path: string): Input | undefined;
}

const HIDDEN = /^(?:\.|__MACOSX$|node_modules$)/;

function onDisk(name: string): Input | undefined {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  return {
    name,
    size: stats.size,
    bytes: () => createReadStream(name),
    beside: (path) => onDisk(join(dirname(name), path)),
  };
}

export function inMemory(name: string, text: string, beside: Input["beside"] = () => undefined): Input {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, bytes: () => [bytes], beside };
}

function inFolder(folder: string): Input[] {
  if (holdsRun(folder)) return [{ ...inMemory(folder, ""), isRun: true }];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !HIDDEN.test(name))
    .flatMap((entry) => (entry.isDirectory() ? inFolder : onDisk)(join(folder, entry.name)) ?? []);
}

/** Nothing is unpacked to disk: each file is inflated as it is read. */
async function inArchive(archive: string): Promise<Input[]> {
  const { BlobReader, ZipReader } = await import("@zip.js/zip.js");
  const damaged = (name: string, { message }: Error): InputError =>
    new InputError(`${name}: The archive cannot be read (${message}). Download it again, or unpack it yourself.`);
  const reader = new ZipReader(new BlobReader(await openAsBlob(archive)), { useWebWorkers: false });
  const entries = await reader.getEntries().catch((error) => Promise.reject(damaged(archive, error)));
  const files = new Map<string, Input>();
  for (const entry of entries) {
    const parts = entry.filename.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part));
    if (entry.directory || parts.some((part) => HIDDEN.test(part))) continue;
    const name = join(archive, ...parts);
    async function* bytes(): AsyncIterable<Uint8Array> {
      if (entry.directory) return;
      let fail: (error: Error) => void = () => {};
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
        start: (controller) => {
          fail = (error) => controller.error(error);
        },
      });
      const done = entry.getData(writable, { checkSignature: true });
      done.catch(fail);
      try {
        yield* readable;
        await done;
      } catch (error) {
        throw damaged(name, error as Error);
      }
    }
    files.set(name, { name, size: entry.uncompressedSize, bytes, beside: (to) => files.get(join(dirname(name), to)) });
  }
  return [...files.values()];
}

/** The files at a path. `whole` says that it named a folder or an archive, which may hold other things too. */
export async function inputsAt(path: string): Promise<{ inputs: Input[]; whole: boolean }> {
  const run = Object.values<string>(FILES).includes(basename(path)) ? dirname(path) : path;
  if (holdsRun(run)) return { inputs: inFolder(run), whole: false };
  const file = path === "-" ? undefined : onDisk(path);
  if (file && /\.zip$/i.test(path)) return { inputs: await inArchive(path), whole: true };
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return { inputs: inFolder(path), whole: true };
  // A pipe can be read only once.
  return { inputs: [file ?? inMemory(path, readText(path))], whole: false };
}

/** The file's text, piece by piece, without its byte order mark. */
export async function* piecesOf(input: Input): AsyncGenerator<string> {
  const decoded = utf8Decoder(input.name);
  for await (const bytes of input.bytes()) yield decoded(bytes);
  yield decoded();
}

/** The text with plain line ends, or with `most`, about that much of its start. A whole text has a size limit. */
export async function textOf(input: Input, most = Number.POSITIVE_INFINITY): Promise<string> {
  if (most === Number.POSITIVE_INFINITY) refuseLarger(input.size, MAX_TEXT_BYTES, input.name);
  let text = "";
  for await (const piece of piecesOf(input)) {
    text += piece;
    if (text.length >= most) break;
  }
  return text.slice(0, most).replace(/\r\r?\n|\r/g, "\n");
}
