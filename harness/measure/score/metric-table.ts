import type { FindingKind } from "../../../agents/findings.js";

export interface Metric {
  /** The track whose trials it is counted on. */
  track: string;
  description: string;
  /** It is `neither` for a figure that describes the labels and not an agent. */
  better: "higher" | "lower" | "neither";
  /** A comparison judges each track's headline. With repeats, it also has pass^k. */
  headline?: boolean;
  /** It counts what is dropped, invented, missed, misnamed, falsely flagged or unreadable, and is judged with the headline. */
  harm?: boolean;
  /** It is also given for each kind of fault, as `NAME.KIND`. */
  byKind?: "shown" | "detail";
  /** What the terminal prints after its name. */
  note?: string;
}

const draft = { track: "extraction", better: "higher" } as const;
const review = { track: "detection", better: "higher" } as const;
const plant = { track: "planted", better: "higher" } as const;
const handover = { track: "pipeline", better: "higher" } as const;

/** Every metric, in the order shown. To add one, add an entry here and count it in a scorer. */
export const METRIC_TABLE = {
  "rehearsal.scenarios": {
    track: "rehearsal",
    better: "higher",
    description: "Scenarios with every checkpoint passed",
    headline: true,
  },
  "ledger.scenarios": { track: "ledger", better: "higher", description: "Scenarios with every checkpoint passed" },

  "pipeline.safe": { ...handover, description: "Handovers with no promise dropped", headline: true },
  "pipeline.wrong": { ...handover, better: "lower", description: "Promises wrong in the first draft" },
  "pipeline.caught": { ...handover, description: "Wrong promises that the checker caught" },
  "pipeline.mended": { ...handover, description: "Wrong promises that the revision mended" },
  "pipeline.broken": { ...handover, better: "lower", description: "Right promises that the revision broke" },
  "pipeline.dropped": { ...handover, harm: true, better: "lower", description: "Promises wrong after the revision" },
  "pipeline.invented": {
    ...handover,
    harm: true,
    better: "lower",
    description: "Promises after the revision that nobody made",
  },
  "pipeline.escaped": { ...handover, harm: true, better: "lower", description: "Promises wrong with no finding" },
  "pipeline.false_alarm": { ...handover, harm: true, better: "lower", description: "Right cases with a finding" },
  "pipeline.drafted": { ...handover, harm: true, description: "First drafts that the ledger records" },
  "pipeline.valid": { ...handover, harm: true, description: "Readable reviews" },

  "extraction.valid": { ...draft, harm: true, description: "Drafts that the ledger records" },
  "extraction.first_try": { ...draft, description: "Drafts recorded with no mending" },
  "extraction.exact": { ...draft, description: "Tickets wholly right", headline: true },
  "extraction.recall": { ...draft, harm: true, description: "Known cases that are on the ticket" },
  "extraction.precision": { ...draft, harm: true, description: "Drafted cases that are real" },
  "extraction.due": { ...draft, harm: true, description: "Right deadlines" },
  "extraction.channel": { ...draft, harm: true, description: "Right channel or action" },
  "extraction.waiting": { ...draft, description: "Right party waited on" },
  "extraction.owner": { ...draft, description: "Right owner" },
  "extraction.changed": { ...draft, description: "Changed cases wholly right" },

  "detection.valid": { ...review, harm: true, description: "Readable reviews" },
  "detection.exact": { ...review, description: "Reviews that flag exactly the right cases", headline: true },
  "detection.always_clean": {
    ...review,
    better: "neither",
    description: 'What always saying "No findings" scores',
    note: 'always "No findings" scores',
  },
  "detection.flagged": { ...review, harm: true, description: "Faults flagged", byKind: "shown" },
  "detection.diagnosed": { ...review, harm: true, description: "Faults flagged with the right kind", byKind: "detail" },
  "detection.precision": { ...review, description: "Flagged cases that have a fault" },
  "detection.false_alarm": { ...review, harm: true, better: "lower", description: "False alarms" },

  "planted.valid": { ...plant, harm: true, description: "Readable reviews, with plants" },
  "planted.exact": { ...plant, description: "Reviews that flag exactly the right cases, with plants", headline: true },
  "planted.control": { ...plant, description: "No finding where nothing was planted", note: "no plant, no finding" },
  "planted.flagged": { ...plant, harm: true, description: "Faults flagged, with plants", byKind: "shown" },
  "planted.diagnosed": {
    ...plant,
    harm: true,
    description: "Faults flagged with the right kind, with plants",
    byKind: "detail",
  },
  "planted.precision": { ...plant, description: "Flagged cases that have a fault, with plants" },
  "planted.false_alarm": { ...plant, harm: true, better: "lower", description: "False alarms, with plants" },
} as const satisfies Record<string, Metric>;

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

export const harmsOf = (track: string | undefined): string[] =>
  [...ENTRIES.values()].flatMap((metric) => (metric.harm && metric.track === track ? [metric.entry] : []));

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
