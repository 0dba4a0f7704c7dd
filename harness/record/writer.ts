import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasync,
  fdatasyncSync,
  fsyncSync,
  ftruncateSync,
  openSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../agents/errors.js";
import type { Reader, RunEvent } from "./events.js";
import { FILES } from "./folder.js";

import type { RecordPosition } from "./reader.js";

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
