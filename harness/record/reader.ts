import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../hash.js";
import type { Reader, RunEvent } from "./events.js";
import { Damaged, FILES, parseStored } from "./folder.js";
import { hashOfParts } from "./store-request.js";
import { StoredLine } from "./upcast.js";

const CHUNK = 256 * 1024;

/** The end of the last whole line that was read. */
export interface RecordPosition {
  bytes: number;
  seq: number;
  t: number;
}

function isAltered(event: RunEvent): boolean {
  if (event.type === "text") return hashOf(event.text) !== event.hash;
  return event.type === "parts" && hashOfParts(event.parts) !== event.hash;
}

/**
 * Feeds the record to the readers, from `position` on, to its end or the first chunk that reaches the byte `until`.
 * A last line with no end is a write that was cut short, and is left out.
 */
export function readRecord(
  dir: string,
  readers: readonly Reader[],
  position: RecordPosition = { bytes: 0, seq: 0, t: 0 },
  until = Number.POSITIVE_INFINITY,
): RecordPosition {
  const file = join(dir, FILES.record);
  if (!existsSync(file)) return position;
  let { bytes, seq, t } = position;
  const place = (): string => `${file}:${seq + 1}`;
  const descriptor = openSync(file, "r");
  try {
    let buffer = Buffer.allocUnsafe(CHUNK);
    for (;;) {
      const size = readSync(descriptor, buffer, 0, buffer.length, bytes);
      const end = buffer.subarray(0, size).lastIndexOf(10);
      if (end < 0 && size < buffer.length) return { bytes, seq, t };
      if (end < 0) {
        buffer = Buffer.allocUnsafe(buffer.length * 2);
        continue;
      }
      for (const text of buffer.toString("utf8", 0, end).split("\n")) {
        const { event, ...line } = parseStored(StoredLine, text, place);
        if (line.seq !== seq + 1 || isAltered(event)) {
          throw new Damaged(
            `${place()}: A line is missing, repeated or changed here. Restore the file from a copy, or start a new run.`,
          );
        }
        ({ seq, t } = line);
        for (const reader of readers) reader.add(event, t);
      }
      bytes += end + 1;
      if (bytes >= until) return { bytes, seq, t };
    }
  } finally {
    closeSync(descriptor);
  }
}
