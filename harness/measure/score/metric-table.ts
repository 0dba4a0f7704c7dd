import type { FindingKind } from "../../../agents/findings.js";

interface Metric {
  description: string;
  /** The default is `higher`. It is `neither` for a figure that describes the labels and not an agent. */
  better?: "higher" | "lower" | "neither";
  /** A comparison judges each track's headline. With repeats, it also has pass^k. */
  headline?: boolean;
  /** It counts what is dropped, invented, missed, misnamed, falsely flagged or unreadable, and is judged with the headline. */
  harm?: boolean;
  /** It is also given for each kind of fault, as `NAME.KIND`. */
  byKind?: "shown" | "detail";
  /** What the terminal prints after its name. */
  note?: string;
}

/** Every metric, in the order shown. A name starts with its track. To add one, also count it in that track's scorer. */
export const METRIC_TABLE = {
  "rehearsal.scenarios": { description: "Scenarios with every checkpoint passed", headline: true },
  "ledger.scenarios": { description: "Scenarios with every checkpoint passed" },

  "pipeline.safe": { description: "Handovers with no promise dropped", headline: true },
  "pipeline.wrong": { better: "lower", description: "Promises wrong in the first draft" },
  "pipeline.caught": { description: "Wrong promises that the checker caught" },
  "pipeline.mended": { description: "Wrong promises that the revision mended" },
  "pipeline.broken": { better: "lower", description: "Right promises that the revision broke" },
  "pipeline.dropped": { harm: true, better: "lower", description: "Promises wrong after the revision" },
  "pipeline.invented": { harm: true, better: "lower", description: "Promises after the revision that nobody made" },
  "pipeline.escaped": { harm: true, better: "lower", description: "Promises wrong with no finding" },
  "pipeline.false_alarm": { harm: true, better: "lower", description: "Right cases with a finding" },
  "pipeline.drafted": { harm: true, description: "First drafts that the ledger records" },
  "pipeline.valid": { harm: true, description: "Readable reviews" },

  "extraction.valid": { harm: true, description: "Drafts that the ledger records" },
  "extraction.first_try": { description: "Drafts recorded with no mending" },
  "extraction.exact": { description: "Tickets wholly right", headline: true },
  "extraction.recall": { harm: true, description: "Known cases that are on the ticket" },
  "extraction.precision": { harm: true, description: "Drafted cases that are real" },
  "extraction.due": { harm: true, description: "Right deadlines" },
  "extraction.channel": { harm: true, description: "Right channel or action" },
  "extraction.waiting": { description: "Right party waited on" },
  "extraction.owner": { description: "Right owner" },
  "extraction.changed": { description: "Changed cases wholly right" },

  "detection.valid": { harm: true, description: "Readable reviews" },
  "detection.exact": { description: "Reviews that flag exactly the right cases", headline: true },
  "detection.always_clean": {
    better: "neither",
    description: 'What always saying "No findings" scores',
    note: 'always "No findings" scores',
  },
  "detection.flagged": { harm: true, description: "Faults flagged", byKind: "shown" },
  "detection.diagnosed": { harm: true, description: "Faults flagged with the right kind", byKind: "detail" },
  "detection.precision": { description: "Flagged cases that have a fault" },
  "detection.false_alarm": { harm: true, better: "lower", description: "False alarms" },

  "planted.valid": { harm: true, description: "Readable reviews, with plants" },
  "planted.exact": { description: "Reviews that flag exactly the right cases, with plants", headline: true },
  "planted.control": { description: "No finding where nothing was planted", note: "no plant, no finding" },
  "planted.flagged": { harm: true, description: "Faults flagged, with plants", byKind: "shown" },
  "planted.diagnosed": { harm: true, description: "Faults flagged with the right kind, with plants", byKind: "detail" },
  "planted.precision": { description: "Flagged cases that have a fault, with plants" },
  "planted.false_alarm": { harm: true, better: "lower", description: "False alarms, with plants" },
} as const satisfies Record<string, Metric>;

type Table = typeof METRIC_TABLE;
type NamesWith<Fields> = { [Name in keyof Table]: Table[Name] extends Fields ? Name : never }[keyof Table];

export type MetricName =
  keyof Table | `${NamesWith<{ byKind: string }>}.${FindingKind}` | `${NamesWith<{ headline: true }>}.pass^${number}`;

/** A table's entry, as it applies to one name. */
export interface NamedMetric extends Metric {
  /** The track whose trials it is counted on. */
  track: string;
  /** The entry's own name, without a kind or pass^k. */
  entry: string;
  kind?: string;
  /** The k of pass^k. */
  repeats?: number;
}

const ENTRIES = new Map<string, NamedMetric>(
  Object.entries(METRIC_TABLE).map(([entry, metric]) => [
    entry,
    { better: "higher", ...metric, entry, track: entry.replace(/\..*/, "") },
  ]),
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
