// The viewer runs this file too, so it imports nothing.

export const STATES = ["errored", "wrong", "open", "right"] as const;
/** `open` has no result: it is running or was cut short, or it is a live room. */
export type State = (typeof STATES)[number];

export interface About {
  name: string;
  title?: string | undefined;
  tags: string[];
}

/** How a trial went. Trials that went alike share one. */
export interface Outcome {
  state: State;
  track: string;
  /** The first few, and how many there are. */
  problems: string[];
  wrongs: number;
  /** The metrics that count it, and those of them that count something against it. */
  counted: string[];
  missed: string[];
  /** Its cells in the table of kinds, as `labelled>reported`. */
  kinds: string[];
  anomalies: string[];
  misses: string[];
}

export interface Row {
  trial: string;
  about: About;
  outcome: Outcome;
}

export const FILTERS = [
  "metric",
  "tag",
  "without",
  "track",
  "state",
  "kind",
  "anomaly",
  "miss",
  "scenario",
  "q",
] as const;
export type Query = Partial<Record<(typeof FILTERS)[number], string>> & { offset?: number; limit?: number };

export interface RowPage {
  /** How many trials match. */
  total: number;
  /** How many of them count against the `metric` that was asked for. They come first. */
  missed: number;
  rows: Row[];
}

export const PAGE = 50;

/** The parts of a trial's id. `step` counts from 1, as in the id. */
export function placeOf(trial: string): { scenario: string; track: string; step?: number; repeat: number } {
  const [, scenario = trial, track = "live", step, repeat = 1] =
    /^(.*)#([a-z]+)(?:-(\d+))?(?:#(\d+))?$/s.exec(trial) ?? [];
  return { scenario, track, step: step === undefined ? undefined : Number(step), repeat: Number(repeat) };
}

/** The trials behind a figure, the worst first. */
export function pageOf(rows: Iterable<Row>, query: Query): RowPage {
  const { tag, without, track, state, kind, anomaly, miss, scenario, offset = 0, limit = PAGE } = query;
  const metric = query.metric?.replace(/\.pass\^\d+$/, "");
  const words = (query.q ?? "").normalize("NFC").toLowerCase().split(/\s+/).filter(Boolean);
  const has = (list: readonly string[], wanted: string | undefined): boolean => !wanted || list.includes(wanted);
  const matches = ({ trial, about, outcome }: Row): boolean => {
    const fits =
      has(outcome.counted, metric) &&
      has(about.tags, tag) &&
      !(without && about.tags.includes(without)) &&
      has([outcome.track], track) &&
      has([outcome.state], state) &&
      has([about.name], scenario) &&
      has(outcome.kinds, kind) &&
      has(outcome.anomalies, anomaly) &&
      has(outcome.misses, miss);
    if (!fits || words.length === 0) return fits;
    const text = [trial, about.title, ...about.tags, ...outcome.problems].join("\n").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const ranks: Row[][] = [[], ...STATES.map(() => [])];
  for (const row of rows) {
    const { missed, state } = row.outcome;
    if (matches(row)) ranks[metric && missed.includes(metric) ? 0 : 1 + STATES.indexOf(state)]?.push(row);
  }
  const found = ranks.flatMap((rank) => rank.sort((a, b) => b.outcome.wrongs - a.outcome.wrongs));
  return { total: found.length, missed: Number(ranks[0]?.length), rows: found.slice(offset, offset + limit) };
}

/** Rows with each scenario and outcome written once. */
export interface PackedRows {
  abouts: About[];
  outcomes: Outcome[];
  rows: [trial: string, about: number, outcome: number][];
}

export function packRows(rows: readonly Row[]): PackedRows {
  const [abouts, outcomes] = [new Map<About, number>(), new Map<Outcome, number>()];
  const numberOf = <T>(seen: Map<T, number>, item: T): number => seen.get(item) ?? seen.set(item, seen.size).size - 1;
  return {
    rows: rows.map(({ trial, about, outcome }) => [trial, numberOf(abouts, about), numberOf(outcomes, outcome)]),
    abouts: [...abouts.keys()],
    outcomes: [...outcomes.keys()],
  };
}

export function unpackRows({ abouts, outcomes, rows }: PackedRows): Row[] {
  return rows.map(([trial, about, outcome]) => ({
    trial,
    about: abouts[about] as About,
    outcome: outcomes[outcome] as Outcome,
  }));
}
