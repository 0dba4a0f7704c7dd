import type { FindingKind } from "../../../agents/findings.js";

/** Another metric that must not have paid for a gain, and what is asked of it. */
export interface Guard<Name extends string = string> {
  guardMetric: Name;
  /**
   * `held` asks for `unchanged` or `improved`. `not_worse` also accepts a rate that did not move the wrong way.
   * `not_regressed` accepts all but `regressed`. The last two accept a guard with nothing to count.
   */
  needs: "held" | "not_worse" | "not_regressed";
}

export interface Metric<Name extends string = string> {
  /** The track whose trials it is counted on. */
  track: string;
  description: string;
  /** It is `neither` for a figure that describes the labels and not an agent. */
  better: "higher" | "lower" | "neither";
  /** A comparison judges the headline metrics unless it is told otherwise. With repeats, each also has pass^k. */
  headline?: boolean;
  guards?: readonly Guard<Name>[];
  /** The rate leaves out the replies that this metric counts as unreadable. */
  readableMetric?: Name;
  /** A checker that never reports a finding scores no hit on it. */
  needsFinding?: boolean;
  /** It is also given for each kind of fault, as `NAME.KIND`. */
  byKind?: "shown" | "detail";
  /** What the terminal prints after its name. */
  note?: string;
}

/** Checks that each entry names only metrics of the same table. */
const table = <const T extends Record<string, Metric<keyof T & string>>>(metrics: T): T => metrics;

const draft = { track: "extraction", better: "higher" } as const;
const review = { track: "detection", better: "higher" } as const;
const plant = { track: "planted", better: "higher" } as const;
const handover = { track: "pipeline", better: "higher" } as const;
const held = <const Name>(guardMetric: Name) => ({ guardMetric, needs: "held" }) as const;
const notWorse = <const Name>(guardMetric: Name) => ({ guardMetric, needs: "not_worse" }) as const;
const notRegressed = <const Name>(guardMetric: Name) => ({ guardMetric, needs: "not_regressed" }) as const;

/** Every metric, in the order shown. To add one, add an entry here and count it in a scorer. */
export const METRIC_TABLE = table({
  "rehearsal.scenarios": {
    track: "rehearsal",
    better: "higher",
    description: "Scenarios with every checkpoint passed",
    headline: true,
  },
  "ledger.scenarios": { track: "ledger", better: "higher", description: "Scenarios with every checkpoint passed" },

  "pipeline.safe": { ...handover, description: "Handovers with no promise dropped", headline: true },
  "pipeline.wrong": { ...handover, better: "lower", description: "Promises wrong in the first draft" },
  "pipeline.caught": {
    ...handover,
    description: "Wrong promises that the checker caught",
    guards: [held("pipeline.false_alarm")],
    needsFinding: true,
  },
  "pipeline.mended": {
    ...handover,
    description: "Wrong promises that the revision mended",
    guards: [notRegressed("pipeline.broken")],
  },
  "pipeline.broken": {
    ...handover,
    better: "lower",
    description: "Right promises that the revision broke",
    guards: [notWorse("pipeline.dropped")],
  },
  "pipeline.dropped": { ...handover, better: "lower", description: "Promises wrong after the revision" },
  "pipeline.invented": { ...handover, better: "lower", description: "Promises after the revision that nobody made" },
  "pipeline.escaped": {
    ...handover,
    better: "lower",
    description: "Promises wrong with no finding",
    guards: [held("pipeline.false_alarm")],
  },
  "pipeline.false_alarm": {
    ...handover,
    better: "lower",
    description: "Right cases with a finding",
    guards: [notWorse("pipeline.caught")],
    readableMetric: "pipeline.valid",
  },
  "pipeline.valid": { ...handover, description: "Readable reviews", guards: [held("pipeline.false_alarm")] },

  "extraction.valid": { ...draft, description: "Drafts that the ledger records" },
  "extraction.first_try": { ...draft, description: "Drafts recorded with no mending" },
  "extraction.exact": { ...draft, description: "Tickets wholly right", headline: true },
  "extraction.recall": { ...draft, description: "Known cases that are on the ticket" },
  "extraction.precision": { ...draft, description: "Drafted cases that are real", readableMetric: "extraction.valid" },
  "extraction.due": { ...draft, description: "Right deadlines" },
  "extraction.channel": { ...draft, description: "Right channel or action" },
  "extraction.waiting": { ...draft, description: "Right party waited on" },
  "extraction.owner": { ...draft, description: "Right owner" },
  "extraction.changed": { ...draft, description: "Changed cases wholly right" },

  "detection.valid": { ...review, description: "Readable reviews", guards: [held("detection.false_alarm")] },
  "detection.exact": {
    ...review,
    description: "Reviews that flag exactly the right cases",
    headline: true,
    guards: [notRegressed("detection.false_alarm"), notRegressed("planted.exact")],
  },
  "detection.always_clean": {
    ...review,
    better: "neither",
    description: 'What always saying "No findings" scores',
    note: 'always "No findings" scores',
  },
  "detection.flagged": {
    ...review,
    description: "Faults flagged",
    guards: [held("detection.false_alarm")],
    needsFinding: true,
    byKind: "shown",
  },
  "detection.diagnosed": {
    ...review,
    description: "Faults flagged with the right kind",
    guards: [held("detection.false_alarm")],
    needsFinding: true,
    byKind: "detail",
  },
  "detection.precision": {
    ...review,
    description: "Flagged cases that have a fault",
    guards: [held("detection.false_alarm")],
    readableMetric: "detection.valid",
    needsFinding: true,
  },
  "detection.false_alarm": {
    ...review,
    better: "lower",
    description: "False alarms",
    guards: [notWorse("detection.flagged"), notWorse("planted.flagged")],
    readableMetric: "detection.valid",
  },

  "planted.valid": { ...plant, description: "Readable reviews, with plants", guards: [held("planted.false_alarm")] },
  "planted.exact": {
    ...plant,
    description: "Reviews that flag exactly the right cases, with plants",
    headline: true,
    guards: [notRegressed("planted.false_alarm")],
    needsFinding: true,
  },
  "planted.control": {
    ...plant,
    description: "No finding where nothing was planted",
    guards: [notWorse("planted.flagged")],
    note: "no plant, no finding",
  },
  "planted.flagged": {
    ...plant,
    description: "Faults flagged, with plants",
    guards: [held("planted.false_alarm")],
    needsFinding: true,
    byKind: "shown",
  },
  "planted.diagnosed": {
    ...plant,
    description: "Faults flagged with the right kind, with plants",
    guards: [held("planted.false_alarm")],
    needsFinding: true,
    byKind: "detail",
  },
  "planted.precision": {
    ...plant,
    description: "Flagged cases that have a fault, with plants",
    guards: [held("planted.false_alarm")],
    readableMetric: "planted.valid",
    needsFinding: true,
  },
  "planted.false_alarm": {
    ...plant,
    better: "lower",
    description: "False alarms, with plants",
    guards: [notWorse("planted.flagged")],
    readableMetric: "planted.valid",
  },
});

type Table = typeof METRIC_TABLE;
type NamesWith<Fields> = { [Name in keyof Table]: Table[Name] extends Fields ? Name : never }[keyof Table];

export type MetricName =
  keyof Table | `${NamesWith<{ byKind: string }>}.${FindingKind}` | `${NamesWith<{ headline: true }>}.pass^${number}`;

/** A table's entry, as it applies to one name. */
export interface NamedMetric extends Metric {
  /** The entry's own name, without a kind or pass^k. */
  entry: string;
  kind?: string;
  /** The k of pass^k. */
  repeats?: number;
}

const ENTRIES = new Map<string, NamedMetric>(
  Object.entries(METRIC_TABLE).map(([entry, metric]) => [entry, { ...metric, entry }]),
);

/** Finds the entry for a name, which may end in a kind or in pass^k. */
export function metricOf(name: string): NamedMetric | undefined {
  if (ENTRIES.has(name)) return ENTRIES.get(name);
  const dot = name.lastIndexOf(".");
  const [metric, suffix] = [ENTRIES.get(name.slice(0, dot)), name.slice(dot + 1)];
  if (metric?.byKind) return { ...metric, kind: suffix };
  const repeats = /^pass\^(\d+)$/.exec(suffix)?.[1];
  return metric?.headline && repeats ? { ...metric, repeats: Number(repeats) } : undefined;
}

export const HEADLINES: readonly string[] = [...ENTRIES.values()].flatMap(({ entry, headline }) =>
  headline ? [entry] : [],
);

export const trackOf = (name: string): string | undefined => metricOf(name)?.track;

export const lowerIsBetter = (name: string): boolean => metricOf(name)?.better === "lower";

/** Whether summaries leave it to the JSON and the viewer. */
export function isDetail(name: string): boolean {
  const metric = metricOf(name);
  return metric?.kind !== undefined && metric.byKind === "detail";
}

export function noteOf(name: string): string | undefined {
  return lowerIsBetter(name) ? "lower is better" : metricOf(name)?.note;
}

/** Gives a metric in plain words. */
export function describeMetric(name: string): string {
  const metric = metricOf(name);
  if (!metric) return name;
  const { description, kind, repeats } = metric;
  if (kind) return `${description}: ${kind}`;
  if (repeats) return `${description}, in all ${repeats} repeats`;
  return lowerIsBetter(name) ? `${description} (${noteOf(name)})` : description;
}
