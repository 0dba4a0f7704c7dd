import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { Damaged, FILES, parseStored, readPins } from "../../record/folder.js";
import { writersOf } from "../../record/lock.js";
import type { Manifest } from "../../record/manifest.js";
import { type RecordPosition, readRecord } from "../../record/reader.js";
import { Summary } from "../../record/summary.js";
import { summaryOf } from "../../score/summary.js";
import { Tally } from "../../score/tally.js";

/** What a list says of a run. It is read from the record, as the run's own pages are, so the two cannot differ. */
export interface Glance {
  manifest: Manifest;
  summary: Omit<Summary, "checked">;
}

const Written = z.object({ trials: Summary.shape.trials });

/** A record that was cut at the end of a line reads well. Only its summary shows that it once held more. */
export function requireWhole(dir: string, { scored, revision, pins }: Tally, { seq }: RecordPosition): void {
  const file = join(dir, FILES.summary);
  if (!existsSync(file)) return;
  const { total, errored, unfinished } = parseStored(Written, readFileSync(file, "utf8"), () => file).trials;
  // A later release that goes on with a run scores its trials anew.
  const revised = revision !== pins.manifest.revision;
  if (seq > 0 && (revised || scored >= total - errored - unfinished)) return;
  throw new Damaged(
    `${join(dir, FILES.record)}: This lacks trials that the run's summary counts. Restore it from a copy, or start a new run.`,
  );
}

/** Changes whenever one of the files does. */
export function stampOf(dir: string, names: readonly string[]): string {
  const stats = names.map((name) => statSync(join(dir, name), { throwIfNoEntry: false }));
  return stats.map((each) => `${each?.ino} ${each?.size} ${each?.mtimeMs}`).join();
}

export const PINNED_FILES = [FILES.manifest, FILES.scenarios, FILES.drafter, FILES.checker];

const glances = new LRUCache<string, { stamp: string; glance: Glance }>({ max: 5000 });
/** The totals of the runs under way, so that each look reads only what is new. */
const underWay = new LRUCache<string, { tally: Tally; position?: RecordPosition }>({ max: 32 });

/** Throws for a damaged run. */
export function glanceAt(dir: string): Glance {
  // Asked first, so that a run said to be over has been read to its end.
  const writing = writersOf(dir).length > 0;
  const key = `${dir} ${stampOf(dir, PINNED_FILES)}`;
  const stamp = `${key} ${writing} ${stampOf(dir, [FILES.record, FILES.summary])}`;
  const known = glances.get(dir);
  if (known?.stamp === stamp) return known.glance;

  const { tally, position: from } = (writing && underWay.get(key)) || { tally: new Tally(readPins(dir)) };
  underWay.delete(key);
  const position = readRecord(dir, [tally], from);
  if (writing) underWay.set(key, { tally, position });
  else requireWhole(dir, tally, position);
  const { checked: _, ...summary } = summaryOf(tally, writing);
  const glance = { manifest: tally.pins.manifest, summary };
  glances.set(dir, { stamp, glance });
  return glance;
}
