import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasync,
  fdatasyncSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { hashOf } from "../../hash.js";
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

const SYNC_EVERY_MS = 1000;

/** A new file's name survives a power cut only once its folder is synced. */
function syncFolder(dir: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(dir, "r");
    fsyncSync(descriptor);
  } catch {
    // Windows and some network file systems have no such thing.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Appends to a run's record, and tells the readers. The caller holds the run's lock. */
export class RecordWriter {
  private readonly descriptor: number;
  private readonly began: number;
  private seq: number;
  private failure: unknown;
  private syncTimer: NodeJS.Timeout | undefined;
  private syncing: Promise<void> | undefined;

  constructor(
    dir: string,
    private readonly readers: readonly Reader[],
    position: RecordPosition,
  ) {
    const file = join(dir, FILES.record);
    if (position.seq === 0 && existsSync(join(dir, FILES.summary))) {
      throw new InputError(
        `${file}: This is missing or empty, though the run has a summary. Restore it from a copy, or start a new run.`,
      );
    }
    this.descriptor = openSync(file, "a");
    ftruncateSync(this.descriptor, position.bytes);
    if (position.seq === 0) [join(dir, "pins"), dir, dirname(dir)].forEach(syncFolder);
    this.seq = position.seq;
    this.began = performance.now() - position.t;
  }

  get elapsedMs(): number {
    return Math.round(performance.now() - this.began);
  }

  /** When this returns, the event is with the system and survives a kill. */
  append(event: RunEvent): void {
    const t = this.elapsedMs;
    this.write(`${JSON.stringify({ seq: ++this.seq, t, event })}\n`);
    for (const reader of this.readers) reader.add(event, t);
  }

  async close(): Promise<void> {
    clearTimeout(this.syncTimer);
    await this.syncing;
    try {
      if (this.failure) throw this.failure;
      fdatasyncSync(this.descriptor);
    } finally {
      closeSync(this.descriptor);
    }
  }

  private write(line: string): void {
    // After half a line, any further line would turn a torn end into damage.
    if (this.failure) throw this.failure;
    try {
      appendFileSync(this.descriptor, line);
    } catch (error) {
      this.failure = error;
      throw error;
    }
    // On a timer, since the next write may be a slow model's minutes away.
    this.syncTimer ??= setTimeout(() => this.sync(), SYNC_EVERY_MS);
  }

  private sync(): void {
    if (this.syncing) return void this.syncTimer?.refresh();
    this.syncTimer = undefined;
    this.syncing = new Promise((resolve) => {
      fdatasync(this.descriptor, (error) => {
        this.failure ??= error;
        this.syncing = undefined;
        resolve();
      });
    });
  }
}
