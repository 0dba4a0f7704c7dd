import { LRUCache } from "lru-cache";
import {
  type Reader,
  type ReplyEvent,
  type RunEvent,
  storyOf,
  type TrialResult,
  type UnansweredEvent,
} from "../../record/events.js";
import type { Pins } from "../../record/manifest.js";
import type { RoomEvent } from "../../record/room-events.js";
import { gather, hashesIn, type Stored, storedIn } from "../../record/texts.js";
import { kindCellsOf } from "../../score/detection.js";
import { lowerIsBetter, metricOf } from "../../score/metric-table.js";
import { allProblemsOf } from "../../score/problems.js";
import { Marks, type PlacedMark } from "./moments.js";
import { type About, type Outcome, placeOf, type Row, type State } from "./rows.js";

/** All that the record holds of one trial. Texts and the story are shared with other trials, not copied. */
export interface Kept {
  trial: string;
  log: RoomEvent[];
  calls: ReplyEvent[];
  /** The call that left it errored. */
  unanswered?: UnansweredEvent | undefined;
  texts: Map<string, Stored>;
  marks: PlacedMark[];
  story?: RoomEvent[] | undefined;
  result?: TrialResult;
}

/** These limits apply separately to errored trials, to those with something wrong, and to the rest. */
interface Bounds {
  /** Trials that are listed. */
  rows: number;
  /** Trials that are kept whole, and their size as JSON. */
  whole: number;
  chars: number;
}

const REPORT_BOUNDS: Bounds = { rows: 10_000, whole: 250, chars: 2_000_000 };

const RECENT_TEXT_CHARS = 4_000_000;
const RECENT_STORY_EVENTS = 20_000;
const STORY = storyOf("");

/** A cache of the latest items. An item counts for at most a quarter of it, so that a very long one still fits. */
const recent = <T extends { length: number }>(maxSize: number): LRUCache<string, T> =>
  new LRUCache({ maxSize, sizeCalculation: ({ length }) => Math.min(length + 1, maxSize / 4) });

const MAX_PROBLEMS = 6;
const MAX_PROBLEM_CHARS = 240;

export function stateOf({ error }: TrialResult, problems: readonly string[]): State {
  return error !== undefined ? "errored" : problems.length > 0 ? "wrong" : "right";
}

export function openOutcome(track: string): Outcome {
  return {
    state: "open",
    track,
    problems: [],
    wrongs: 0,
    counted: [],
    missed: [],
    kinds: [],
    anomalies: [],
    misses: [],
  };
}

function kindsIn({ track, review = [] }: TrialResult): string[] {
  if (track === "planted") return [];
  return [...new Set(review.flatMap(kindCellsOf).map((cell) => cell.join(">")))];
}

/** The same for results with the same outcome, and much cheaper to make than the outcome. */
function keyOf(result: TrialResult, problems: readonly string[]): string {
  let key = `${result.track} ${result.error === undefined} ${result.misses} ${problems.length}`;
  for (const metric in result.counts) {
    const [hits, of] = result.counts[metric] as [number, number];
    key += metric + (hits === of ? "=" : hits === 0 ? "0" : "<");
  }
  for (const { kind } of result.anomalies) key += kind;
  for (const { labelled, reported } of result.review ?? [])
    key += `|${labelled}>${reported.map(({ kind }) => kind ?? "?")}`;
  for (const problem of problems.slice(0, MAX_PROBLEMS)) key += `\n${problem.slice(0, MAX_PROBLEM_CHARS)}`;
  return key;
}

function outcomeOf(result: TrialResult, problems: readonly string[]): Outcome {
  const counts = Object.entries(result.counts);
  const missed = counts.filter(
    ([metric, [hits, of]]) => metricOf(metric)?.better !== "neither" && (lowerIsBetter(metric) ? hits > 0 : hits < of),
  );
  return {
    state: stateOf(result, problems),
    track: result.track,
    problems: problems
      .slice(0, MAX_PROBLEMS)
      .map((problem) => (problem.length > MAX_PROBLEM_CHARS ? `${problem.slice(0, MAX_PROBLEM_CHARS)}…` : problem)),
    wrongs: problems.length,
    counted: counts.map(([metric]) => metric),
    missed: missed.map(([metric]) => metric),
    kinds: kindsIn(result),
    anomalies: [...new Set(result.anomalies.map(({ kind }) => kind))],
    misses: [...new Set(result.misses)],
  };
}

/** The trials of one sort. A story or a text that several of them share counts once in `chars`. */
class Group {
  readonly rows = new Map<string, Row>();
  readonly kept = new Map<string, { whole: Kept; wrongs: number; sizes: [part: unknown, size: number][] }>();
  private readonly users = new Map<unknown, number>();
  chars = 0;

  keep(whole: Kept, wrongs: number): void {
    const { trial, texts, story, ...own } = whole;
    const parts = [[own, own], [story, story], ...texts];
    const sizes = parts.map(([part, value]): [unknown, number] => [part, JSON.stringify(value ?? "").length]);
    this.kept.set(trial, { whole, wrongs, sizes });
    this.count(sizes, 1);
  }

  drop(trial: string): void {
    this.count(this.kept.get(trial)?.sizes ?? [], -1);
    this.kept.delete(trial);
  }

  private count(sizes: [unknown, number][], change: 1 | -1): void {
    for (const [part, size] of sizes) {
      const before = this.users.get(part) ?? 0;
      if (before === 0 || before + change === 0) this.chars += change * size;
      if (before + change === 0) this.users.delete(part);
      else this.users.set(part, before + change);
    }
  }
}

/**
 * Gathers a record's trials for the report and the transcript, in bounded memory. Misses have groups of their own,
 * so that no number of right trials crowds them out.
 */
export class Collector implements Reader {
  readonly marks = new Marks();
  private readonly groups = { errored: new Group(), amiss: new Group(), fine: new Group() };
  private readonly open = new Map<string, Kept>();
  private readonly abouts: Map<string, About>;
  private readonly outcomes = new Map<string, Outcome>();
  // A text or a story is recorded once, and the trials that use it follow closely.
  private readonly texts = recent<Stored>(RECENT_TEXT_CHARS);
  private readonly stories = recent<RoomEvent[]>(RECENT_STORY_EVENTS);
  private readonly samples = new Map<string, Set<Outcome>>();
  private readonly small: boolean;

  /** `planned` is the number of trials in the run. Of a large run's repeats that went alike, one is kept whole. */
  constructor(
    readonly pins: Pins,
    planned: number,
    private readonly bounds: Bounds = REPORT_BOUNDS,
  ) {
    this.small = planned <= 2 * bounds.whole;
    this.abouts = new Map(pins.scenarios.map(({ name, scenario: { title, tags } }) => [name, { name, title, tags }]));
  }

  add(event: RunEvent, t: number): void {
    if (event.type === "text" || event.type === "parts") {
      if (this.bounds.whole > 0) this.texts.set(event.hash, storedIn(event));
    } else if (event.type === "attempt") this.opened(event.trial);
    else if (event.type === "unanswered") {
      this.opened(event.trial).unanswered = event;
      this.keepTexts(event);
    } else if (event.type === "reply") {
      const { calls, marks, log } = this.opened(event.trial);
      const brief = event.brief !== undefined && event.brief !== calls.at(-1)?.brief && this.marks.brief(event.brief);
      if (brief) marks.push({ ...brief, event: log.length });
      calls.push(event);
      this.keepTexts(event);
    } else if (event.type === "room" && event.log.endsWith(STORY)) {
      const before = event.from > 0 ? (this.stories.get(event.log) ?? []).slice(0, event.from) : [];
      this.stories.set(event.log, before.concat(event.events));
    } else if (event.type === "room") {
      const { log } = this.opened(event.log);
      log.length = Math.min(log.length, event.from);
      for (const each of event.events) log.push(each);
    } else if (event.type === "result") this.close(event);
    else {
      const mark = this.marks.add(event, t);
      if (mark) for (const { marks, log } of this.open.values()) marks.push({ ...mark, event: log.length });
    }
  }

  /** The listed trials. Within a state, they are in the order that they ended. */
  rows(): Row[] {
    const open = this.unfinished().map(({ trial }): Row => {
      const { scenario, track } = placeOf(trial);
      return { trial, about: this.about(scenario), outcome: openOutcome(track) };
    });
    return [...Object.values(this.groups).flatMap(({ rows }) => [...rows.values()]), ...open];
  }

  /** The trials that are kept whole, and those with no result yet. */
  kept(): Kept[] {
    const open = this.unfinished().map((kept) => ({ ...kept, story: this.storyFor(placeOf(kept.trial)) }));
    const ended = Object.values(this.groups).flatMap(({ kept }) => [...kept.values()].map(({ whole }) => whole));
    return [...ended, ...open].map((kept) => ({
      ...kept,
      marks: [...kept.marks, ...this.marks.verdicts.map((mark) => ({ ...mark, event: kept.log.length }))],
    }));
  }

  private keepTexts(call: ReplyEvent | UnansweredEvent): void {
    gather(hashesIn(call.request), (hash) => this.texts.get(hash), this.opened(call.trial).texts);
  }

  private unfinished(): Kept[] {
    const { rows } = this.groups.errored;
    return [...this.open.values()].filter(({ trial, result }) => !result && !rows.has(trial));
  }

  private about(name: string): About {
    return this.abouts.get(name) ?? { name, tags: [] };
  }

  private storyFor({ scenario, track }: { scenario: string; track: string }): RoomEvent[] | undefined {
    return track === "rehearsal" ? undefined : this.stories.get(storyOf(scenario));
  }

  private opened(trial: string): Kept {
    const known = this.open.get(trial);
    if (known) return known;
    const kept = { trial, log: [], calls: [], texts: new Map(), marks: this.marks.inForce() };
    this.open.set(trial, kept);
    return kept;
  }

  private close(result: TrialResult): void {
    const { trial } = result;
    const played = this.opened(trial);
    this.open.delete(trial);
    const { errored, amiss, fine } = this.groups;
    for (const group of [errored, amiss, fine]) if (group.rows.delete(trial)) group.drop(trial);
    // A resume plays the log again, but does not record the replies again.
    if (result.error !== undefined && played.calls.length > 0) {
      const { calls, marks, texts } = played;
      this.open.set(trial, { trial, log: [], calls: [...calls], marks: [...marks], texts, result });
    }

    const problems = allProblemsOf(result);
    const noted = problems.length + result.anomalies.length + result.misses.length > 0;
    const group = result.error !== undefined ? errored : noted ? amiss : fine;
    if (group.rows.size >= this.bounds.rows) return;
    const key = keyOf(result, problems);
    const outcome = this.outcomes.get(key) ?? outcomeOf(result, problems);
    this.outcomes.set(key, outcome);
    group.rows.set(trial, { trial, about: this.about(result.scenario), outcome });

    const isFull = (): boolean =>
      group.chars >= this.bounds.chars || (!this.small && group.kept.size >= this.bounds.whole);
    const lesser = isFull() ? [...group.kept].filter(([, { wrongs }]) => wrongs < problems.length) : [];
    if (isFull() && lesser.length === 0) return;
    if (!this.small) {
      const unit = `${result.scenario}#${result.step}`;
      const seen = this.samples.get(unit) ?? new Set();
      if (seen.has(outcome)) return;
      this.samples.set(unit, seen.add(outcome));
    }
    // The worst trials are the ones that people open, so they take the room of milder ones.
    for (const [milder] of lesser.sort(([, a], [, b]) => a.wrongs - b.wrongs)) if (isFull()) group.drop(milder);
    group.keep({ ...played, result, story: this.storyFor(result) }, problems.length);
  }
}
