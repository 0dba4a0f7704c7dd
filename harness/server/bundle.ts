import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { FILES } from "../run/pins.js";

const BLOCK = 512;

/** A file's header in a tar archive (POSIX ustar). */
function headerOf(name: string, size: number, mtimeMs: number): Buffer {
  const header = Buffer.alloc(BLOCK);
  const octal = (value: number, at: number, digits: number): void =>
    void header.write(Math.floor(value).toString(8).padStart(digits, "0"), at);
  header.write(name, 0);
  octal(0o644, 100, 7);
  octal(0, 108, 7);
  octal(0, 116, 7);
  octal(size, 124, 11);
  octal(mtimeMs / 1000, 136, 11);
  // The checksum is taken with its own field as spaces. The 0 after it marks a plain file.
  header.write("        0", 148);
  header.write("ustar\u000000", 257);
  octal(
    header.reduce((sum, byte) => sum + byte, 0),
    148,
    7,
  );
  return header;
}

async function* archive(dir: string, folder: string): AsyncGenerator<Buffer> {
  for (const name of Object.values(FILES).filter((each) => existsSync(join(dir, each)))) {
    const file = await open(join(dir, name));
    try {
      // A running record is cut at this size. Its readers leave out a last line that has no end.
      const { size, mtimeMs } = await file.stat();
      yield headerOf(`${folder}/${name}`, size, mtimeMs);
      const stream = size > 0 ? file.createReadStream({ end: size - 1, autoClose: false }) : undefined;
      if (stream) yield* stream;
      if (stream && stream.bytesRead < size) throw new Error(`${name} shrank while it was being read.`);
      yield Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);
    } finally {
      await file.close();
    }
  }
  yield Buffer.alloc(2 * BLOCK);
}

/** A name that is safe in a header and in any file system. */
export const folderNameOf = (id: string): string =>
  id
    .replace(/[^\w.-]+/g, "-")
    .slice(-64)
    .replace(/^[.-]+/, "") || "run";

/** A run's own files, and no others from its folder, as a .tar.gz of one folder. */
export function bundleOf(dir: string, folder: string): ReadableStream {
  // A failure destroys the gzip stream, which breaks off the download.
  return Readable.toWeb(pipeline(archive(dir, folder), createGzip(), () => {})) as ReadableStream;
}
