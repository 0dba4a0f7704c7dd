import { duration, grouped, interval, modelLabel, money, percent, plural } from "../../../format.js";
import { HELD_OUT } from "../../../scenario/schema.js";
import type { TrialResult } from "../../record/events.js";
import type { Metrics, Rate, Spend, Summary } from "../../record/summary.js";
import { HEADLINES, isDetail, metricOf, noteOf, trackOf } from "../../score/metric-table.js";
import { unreadableIn } from "../../score/outcome.js";
import { thresholdLine } from "../../score/thresholds.js";
import { AXIS_NAMES, axesIn, CURVES_NOTE, CURVES_TITLE, MEASURE_NAMES, measuresIn } from "./curves.js";
import { funnelOf, inFunnel } from "./funnel.js";
import { listed, type Piece, section } from "./pieces.js";

const MAX_TRIALS_SHOWN = 20;
const MAX_WORST_SHOWN = 5;
const MAX_PROBLEMS_SHOWN = 4;

function rowTitle(name: string): string {
  // A figure that describes the labels is indented under the rate that it is a floor for.
  if (metricOf(name)?.better === "neither") return `  ${noteOf(name)}`;
  const note = noteOf(name);
  return note ? `${name} (${note})` : name;
}

function cell(rate: Rate | undefined): string {
  return rate ? `${percent(rate.rate).padStart(4)} ${`[${interval(rate)}]`.padEnd(8)} ${rate.hits}/${rate.of}` : "";
}

function checkedPieces(summary: Summary, result: TrialResult): Piece[] {
  const { scenario, repeat, track, checkpoints = [], anomalies, misses } = result;
  const passed = checkpoints.filter((checkpoint) => checkpoint.passed).length;
  const all = track === "rehearsal" && summary.trials.total <= 3;
  const lines = checkpoints.flatMap(({ name, passed, failures }, index) => {
    const title = `${String(index + 1).padStart(2)}. ${name}`;
    if (result.error !== undefined && failures[0]?.actual.startsWith("not reached"))
      return `  -  ${title} (not judged)`;
    if (passed) return all ? `pass ${title}` : [];
    const details = failures.map(
      ({ key, expected, actual }) => `         ${key}: expected ${expected}; actual: ${actual}`,
    );
    return [`FAIL ${title}`, ...details];
  });
  const noted = [
    ...anomalies.map(({ kind, detail }) => `anomaly (${kind}): ${detail}`),
    ...misses.map((miss) => `model miss: ${miss}`),
  ];
  const name = summary.repeat > 1 ? `${scenario}, repeat ${repeat}` : scenario;
  return [{ heading: `${name}: ${passed}/${checkpoints.length} checkpoints` }, { list: [...lines, ...noted] }];
}

function funnelPieces(metrics: Metrics, slice: string | undefined): Piece[] {
  const funnel = funnelOf(metrics);
  if (!funnel) return [];
  const rows = funnel.stages.map(({ label, of, rate }) => [
    String(rate.hits).padStart(5),
    label,
    cell(rate),
    `of ${of}`,
  ]);
  return [
    { heading: `What became of the promises${slice ? `: ${slice}` : ""}` },
    { table: [[String(funnel.promises).padStart(5), "promises", "", ""], ...rows] },
  ];
}

function metricPieces({ metrics, byTag, notTest, tracks, repeat }: Summary, details: boolean): Piece[] {
  const held = byTag[HELD_OUT] ?? {};
  const modelled = (set: Metrics): boolean => Object.keys(set).some((metric) => trackOf(metric) !== "ledger");
  const columns: [string, Metrics][] =
    notTest && modelled(notTest) && modelled(held)
      ? [
          ["test (held out)", held],
          ["other scenarios", notTest],
        ]
      : [[modelled(held) ? "test (held out)" : "rate [95% interval] hits/of", metrics]];
  const names = Object.keys(metrics).filter(
    (metric) => !isDetail(metric) && !inFunnel(metric) && (details || !metricOf(metric)?.kind),
  );
  const table = (heading: string, families: string[]): Piece[] => {
    const rows = names.filter((metric) => families.includes(String(trackOf(metric))));
    const body = rows.map((metric) => [rowTitle(metric), ...columns.map(([, set]) => cell(set[metric]))]);
    return section(heading, rows, { table: [["metric", ...columns.map(([title]) => title)], ...body] });
  };
  if (tracks.includes("rehearsal") && repeat === 1 && metrics["rehearsal.scenarios"]?.of === 1) return [];

  const tagged = [...HEADLINES, "detection.flagged", "detection.false_alarm"].filter((metric) => metric in metrics);
  const tags = Object.entries(byTag).filter(([, set]) => tagged.some((metric) => metric in set));
  return [
    ...columns.flatMap(([title, set]) => funnelPieces(set, set === metrics && !modelled(held) ? undefined : title)),
    ...table("Rates, with 95% intervals by scenario", ["rehearsal", "pipeline", "extraction", "detection"]),
    ...table("Planted faults", ["planted"]),
    ...section("By tag", details ? tags.slice(1) : [], {
      table: [["tag", ...tagged], ...tags.map(([tag, set]) => [tag, ...tagged.map((metric) => cell(set[metric]))])],
    }),
  ];
}

function curvePieces({ curves }: Summary): Piece[] {
  if (!curves) return [];
  const measures = measuresIn(curves);
  const rows = axesIn(curves).flatMap((axis) => [
    [AXIS_NAMES[axis], ...measures.map(() => "")],
    ...curves[axis].map((point) => [`  ${point.group}`, ...measures.map((measure) => cell(point[measure]))]),
  ]);
  return [
    { heading: CURVES_TITLE },
    { table: [["by", ...measures.map((measure) => MEASURE_NAMES[measure])], ...rows] },
    { text: CURVES_NOTE },
  ];
}

function ledgerPieces({ metrics, checkpoints, outsideRules }: Summary): Piece[] {
  const rate = metrics["ledger.scenarios"];
  if (!rate) return [];
  const outside = outsideRules.map(
    ({ scenario, kinds }) => `outside the ledger's rules, so not caught: ${kinds.join(", ")} in ${scenario}`,
  );
  const totals = `ledger.scenarios ${cell(rate).trim()}; ${checkpoints.passed}/${checkpoints.total} checkpoints`;
  return listed("Ledger (code, no model)", [totals, ...outside]);
}

export function spendLine({ calls, replies, tokens, cost, latencyMs }: Spend): string {
  const counts =
    tokens && `${grouped(tokens.input)} tokens in (${grouped(tokens.cached)} cached), ${grouped(tokens.output)} out`;
  const latency =
    latencyMs &&
    `latency p50 ${duration(latencyMs.p50)}, p90 ${duration(latencyMs.p90)}, p99 ${duration(latencyMs.p99)}`;
  return [
    plural(calls, "call") + (calls > replies ? ` (${grouped(calls - replies)} failed, with retries)` : ""),
    counts ?? (calls > 0 ? "tokens not reported" : "0 tokens"),
    cost !== undefined && `cost ${money(cost)}`,
    latency,
  ]
    .filter(Boolean)
    .join("; ");
}

const tallied = (totals: Record<string, number>): string =>
  Object.entries(totals)
    .map(([name, count]) => `${count} ${name}`)
    .join(", ") || "none";

export function mustLines({ must }: Pick<Summary, "must">): string[] {
  return (must?.failed ?? []).map(
    ({ scenario, step = 0, problems }) =>
      `FAIL ${scenario}, step ${step + 1}: ${problems.slice(0, MAX_PROBLEMS_SHOWN).join("; ")}`,
  );
}

/** A rate of part of the trials meets or fails nothing. */
export function thresholdLines({ trials, thresholds }: Pick<Summary, "trials" | "thresholds">): string[] {
  return trials.errored + trials.unfinished > 0 ? [] : thresholds.map(thresholdLine);
}

/** Without `details`, it leaves out the rates by kind and by tag, and shows fewer misses. */
export function summaryPieces(summary: Summary, details = true): Piece[] {
  const { checked, worst, roles, trials, errors, warnings } = summary;
  const shown = checked.toSorted(
    (a, b) => Number(a.counts[`${a.track}.scenarios`]?.[0] ?? 0) - Number(b.counts[`${b.track}.scenarios`]?.[0] ?? 0),
  );
  const unreadable = unreadableIn(summary);
  return [
    ...(unreadable ? [{ heading: `${unreadable}. See the model misses and warnings below.` }] : []),
    ...shown.slice(0, MAX_TRIALS_SHOWN).flatMap((result) => checkedPieces(summary, result)),
    ...(checked.length > MAX_TRIALS_SHOWN ? [{ text: "Further trials are in the report." }] : []),
    ...ledgerPieces(summary),
    ...metricPieces(summary, details),
    ...curvePieces(summary),
    ...section("Worst misses", worst, {
      verbatim: worst
        .slice(0, details ? MAX_WORST_SHOWN : 2)
        .flatMap(({ scenario, step = 0, problems }) => [
          `${scenario}, step ${step + 1}`,
          ...problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => `  ${problem}`),
          ...(problems.length > MAX_PROBLEMS_SHOWN ? [`  … and ${problems.length - MAX_PROBLEMS_SHOWN} more`] : []),
        ])
        .join("\n"),
    }),
    ...listed(`Run ${summary.run}`, [
      ...Object.entries(roles).map(([role, { model, spend }]) => `${role}: ${modelLabel(model)}; ${spendLine(spend)}`),
      `${plural(trials.total, "trial")}, ${trials.errored} errored (in no rate), in ${duration(summary.elapsedMs)}`,
      `anomalies: ${tallied(summary.anomalies)}`,
      `model misses: ${tallied(summary.misses)}`,
      ...Object.entries(errors).map(([error, count]) => `${plural(count, "trial")} errored: ${error}`),
      ...warnings.map((warning) => `warning: ${warning}`),
    ]),
    ...gatePieces(summary),
  ];
}

/** What decides the status beside a comparison. */
export function gatePieces(summary: Summary): Piece[] {
  return [...listed("Steps that must pass", mustLines(summary)), ...listed("Thresholds", thresholdLines(summary))];
}
