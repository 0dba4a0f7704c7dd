import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type RunEvent, storyOf } from "../../record/events.js";
import { Damaged, FILES, parseStored, readPins, writersOf } from "../../record/folder.js";
import type { Pins } from "../../record/manifest.js";
import { type RecordPosition, readRecord } from "../../record/reader.js";
import { Summary } from "../../record/summary.js";
import { hashesIn, storedIn, type TextEvent } from "../../record/texts.js";
import { summaryOf } from "../../score/summary.js";
import { Tally } from "../../score/tally.js";
import { Collector, type Kept, openOutcome } from "./collector.js";
import { type Details, detailsOf } from "./detail.js";
import { markOf } from "./moments.js";
import { placeOf, type Row } from "./rows.js";
import { type Progress, type RunView, runViewOf } from "./run.js";

/** What a list says of a run. It is read from the record, as the run's own pages are, so the two cannot differ. */
export type Glance = Pick<RunView, "manifest" | "summary">;

const Written = z.object({ trials: Summary.shape.trials });

/** A record that was cut at the end of a line reads well. Only its summary shows that it once held more. */
function requireWhole(dir: string, { scored, revision, pins }: Tally, { seq }: RecordPosition): void {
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

const ALL = Number.POSITIVE_INFINITY;
const MARKS = "#marks";

/** The trial, story or text that an event belongs to. The run's marks are one subject. */
function subjectOf(event: RunEvent): string | undefined {
  if ("trial" in event) return event.trial;
  if (event.type === "room") return event.log;
  return event.type === "text" || event.type === "parts" ? event.hash : markOf(event) && MARKS;
}

function about(events: readonly RunEvent[], subjects: readonly string[]): RunEvent[] {
  const wanted = new Set<string | undefined>(subjects);
  return events.filter((event) => wanted.has(subjectOf(event)));
}

const hashesOf = (event: RunEvent): string[] => ("request" in event ? hashesIn(event.request) : []);

/** A run read from its folder, as far as it has got. It lists every trial, and reads one's detail when asked. */
export class FollowedRun {
  readonly pins: Pins;
  position: RecordPosition = { bytes: 0, seq: 0, t: 0 };
  private readonly tally: Tally;
  private readonly listing: Collector;
  /** Where each stretch of the record that tells of a subject begins. */
  private readonly places = new Map<string, RecordPosition[]>();
  private seen: { key: string; view: RunView } | undefined;

  constructor(readonly dir: string) {
    this.pins = readPins(dir);
    this.tally = new Tally(this.pins);
    this.listing = new Collector(this.pins, ALL, { rows: ALL, whole: 0, chars: 0 });
  }

  /** Reads what is new, a stretch at a time, so that a long record holds up no other request. After an error, start again. */
  async catchUp(): Promise<this> {
    for (;;) {
      const from = this.position;
      const add = (event: RunEvent): void => {
        const subject = subjectOf(event);
        if (subject === undefined) return;
        const places = this.places.get(subject);
        if (!places) this.places.set(subject, [from]);
        else if (places.at(-1) !== from) places.push(from);
      };
      this.position = readRecord(this.dir, [this.tally, this.listing, { add }], from, from.bytes + 1);
      if (this.position.seq === from.seq) return this;
      await setImmediate();
    }
  }

  /** `writing`: a process is writing the record. */
  view(writing: boolean): RunView {
    const { tally, position } = this;
    if (!writing) requireWhole(this.dir, tally, position);
    const key = `${position.seq} ${writing}`;
    if (this.seen?.key !== key) this.seen = { key, view: runViewOf(this.listing, summaryOf(tally, writing)) };
    return this.seen.view;
  }

  /** How far the latest start or resume has got. */
  progress(): Progress {
    const { ended, latestStart } = this.tally;
    return { ended, errored: latestStart.errored, asking: latestStart.asking.size };
  }

  /** An errored trial that is being tried again is open. */
  rows(): Row[] {
    const { asking } = this.tally.latestStart;
    return this.listing
      .rows()
      .map((row) => (asking.has(row.trial) ? { ...row, outcome: openOutcome(row.outcome.track) } : row));
  }

  /** Trials that the record does not have are left out. */
  details(trials: readonly string[]): Details {
    const wanted = [...new Set(trials)];
    const events = this.eventsOf([...wanted, MARKS]);
    const storyFor = (trial: string): string => storyOf(placeOf(trial).scenario);
    const stories = this.eventsOf(wanted.map(storyFor));
    const kept = wanted.flatMap((trial) =>
      this.whole(about(stories, [storyFor(trial)]), about(events, [trial, MARKS])),
    );
    // The collector forgets old texts, and a long rehearsal may have more than it holds.
    const texts = Object.fromEntries(this.textsOf(events.flatMap(hashesOf)));
    return { ...detailsOf(kept, this.pins.scenarios), texts };
  }

  private whole(story: RunEvent[], events: RunEvent[]): Kept[] {
    // A trial that was scored again has several results, and only the last one counts.
    const last = events.findLast(({ type }) => type === "result");
    const own = events.filter((event) => event.type !== "result" || event.error !== undefined || event === last);
    const collector = new Collector({ ...this.pins, scenarios: [] }, 1, { rows: 1, whole: 1, chars: ALL });
    for (const event of [...story, ...own]) collector.add(event, 0);
    return collector.kept();
  }

  /** These texts and their parts, read a level at a time. */
  private textsOf(hashes: readonly string[]): Kept["texts"] {
    const texts: Kept["texts"] = new Map();
    for (let wanted = hashes; wanted.length > 0; ) {
      const events = this.eventsOf(wanted) as TextEvent[];
      for (const event of events) texts.set(event.hash, storedIn(event));
      wanted = events
        .flatMap((event) => (event.type === "parts" ? event.parts : []))
        .filter((hash) => !texts.has(hash));
    }
    return texts;
  }

  private eventsOf(subjects: readonly string[]): RunEvent[] {
    const wanted = new Set<string | undefined>(subjects);
    const starts = [...new Set(subjects.flatMap((subject) => this.places.get(subject) ?? []))];
    const events: RunEvent[] = [];
    let read: RecordPosition | undefined;
    for (const start of starts.sort((a, b) => a.seq - b.seq)) {
      // A stretch that was the end of the record has grown since, and may cover the start of the next.
      const from = read && read.seq > start.seq ? read : start;
      const add = (event: RunEvent): void => void (wanted.has(subjectOf(event)) && events.push(event));
      read = readRecord(this.dir, [{ add }], from, from.bytes + 1);
    }
    return events;
  }
}
