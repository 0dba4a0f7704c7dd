import { existsSync } from "node:fs";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { packTar } from "modern-tar/fs";
import { FILES } from "../record/folder.js";

/** The server's own user and modes are no client's business. */
const NOBODYS = { uid: 0, gid: 0, mode: 0o644 };

/** A name that is safe in a header and in any file system. */
export const folderNameOf = (id: string): string =>
  id
    .replace(/[^\w.-]+/g, "-")
    .slice(-64)
    .replace(/^[.-]+/, "") || "run";

/** A run's own files, and no others from its folder, as a .tar.gz of one folder. */
export function bundleOf(dir: string, folder: string): ReadableStream {
  // A running record is cut at its present size. Its readers leave out a last line that has no end.
  const archive = packTar(
    Object.values(FILES)
      .filter((name) => existsSync(join(dir, name)))
      .map((name) => ({ type: "file", source: join(dir, name), target: `${folder}/${name}`, ...NOBODYS })),
  );
  // A failure destroys the gzip stream, which breaks off the download.
  return Readable.toWeb(pipeline(archive, createGzip(), () => {})) as ReadableStream;
}
