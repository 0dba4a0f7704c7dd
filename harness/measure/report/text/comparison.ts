import { grouped, judgedLevel, money, percent, plural, runLabel, signedPoints } from "../../../format.js";
import type { Comparison, RunFacts } from "../../record/comparison.js";
import { isDetail, metricOf } from "../../score/metric-table.js";
import { listed, type Piece, section } from "./pieces.js";

const MAX_NAMED = 50;
const MAX_NAMED_FIRST = 8;
const PLANT_SUFFIX = /\+[a-z-]+@\d+$/;

export function comparisonLine({ verdict, why, scenariosNeeded, status }: Comparison): string {
  const needed = scenariosNeeded
    ? ` About ${grouped(scenariosNeeded)} scenarios would settle a change of this size.`
    : "";
  const excused = verdict === "undetermined" && status === 0 ? " It passes by --allow-undetermined." : "";
  return `Verdict: ${verdict}. ${why}${needed}${excused}`;
}

export function spendRows(base: RunFacts, candidate: RunFacts): string[][] {
  return (["trials", "calls", "tokens", "cost"] as const).flatMap((what) => {
    const [before, after] = [base[what], candidate[what]];
    const show = (value?: number): string =>
      value === undefined ? "unknown" : what === "cost" ? money(value) : grouped(value);
    const change = before && after !== undefined ? `${signedPoints(after / before - 1)}%` : "";
    return before === undefined && after === undefined ? [] : [[what, show(before), show(after), change]];
  });
}

export function changeLine({ scenario, step, track, name, problem, fixed }: Comparison["named"][number]): string {
  const place = `${scenario.replace(PLANT_SUFFIX, "")}${step === undefined ? "" : `, step ${step + 1}`}, ${track}`;
  const what = problem.replace(`${name}:`, "").replace(`${name} `, "").trim();
  return fixed ? `${name}: fixed (${place}). It was: ${what}` : `${name}: broken (${place}). ${what}`;
}

function namedPieces({ named }: Comparison, most: number): Piece[] {
  return [false, true].flatMap((fixed) => {
    const these = named.filter((each) => each.fixed === fixed);
    const lines = these.slice(0, most).map(changeLine);
    const more = these.length > most ? [`… and ${these.length - most} more`] : [];
    return listed(`${fixed ? "Fixed" : "Broken"} (${these.length})`, [...lines, ...more]);
  });
}

/** What was broken and fixed, the cost, the rates and what was edited. Without `details`, only the rates that decided or moved. */
export function comparisonPieces(comparison: Comparison, details = true): Piece[] {
  const { metrics, pins, base, candidate, confidence, unshared } = comparison;
  const rows = Object.entries(metrics)
    .filter(
      ([metric, { verdict, delta }]) =>
        verdict || (details ? !isDetail(metric) : delta !== 0 && metricOf(metric)?.harm && !metricOf(metric)?.kind),
    )
    .map(([metric, change]) => [
      metric,
      percent(change.base),
      percent(change.candidate),
      signedPoints(change.delta),
      `[${signedPoints(change.low)}, ${signedPoints(change.high)}]`,
      change.verdict ?? "",
    ]);
  const leftOut = Object.entries(unshared ?? {}).flatMap(([how, names]) => names.map((name) => `${name} (${how})`));
  const level = judgedLevel(confidence);
  const reused = candidate.fromBase
    ? [{ text: `${plural(candidate.fromBase, "unchanged request")} got the base's reply, at no cost.` }]
    : [];
  return [
    ...namedPieces(comparison, details ? MAX_NAMED : MAX_NAMED_FIRST),
    { heading: "Spend" },
    { table: [["", "base", "candidate", "change"], ...spendRows(base, candidate)] },
    ...reused,
    ...section(`Changes in points, with 95% intervals${level ? ` (${level})` : ""}`, rows, {
      table: [["metric", "base", "candidate", "change", "interval", "verdict"], ...rows],
    }),
    ...listed("Not judged, since the base run lacks them", leftOut),
    { heading: "What differs between the pins" },
    { list: pins.length > 0 ? pins.map((pin) => `${pin.what}: ${pin.base} → ${pin.candidate}`) : ["nothing"] },
    ...pins.flatMap(({ what, diff }): Piece[] =>
      diff ? [{ heading: `The ${what}` }, { verbatim: diff, language: "diff" }] : [],
    ),
    ...listed("Runs", [`base: ${runLabel(base)}`, `candidate: ${runLabel(candidate)}`]),
  ];
}
