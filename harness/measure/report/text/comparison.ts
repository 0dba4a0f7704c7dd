import { grouped, judgedLevel, money, percent, runLabel, signedPoints } from "../../../format.js";
import type { Comparison, RunFacts } from "../../record/comparison.js";
import { isDetail } from "../../score/metric-table.js";
import { type Piece, section } from "./pieces.js";

const MAX_FLIPS_SHOWN = 15;
/** A flip of planted faults goes by the name of one plant, though it counts all the plants of that scenario. */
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

export function comparisonPieces({
  metrics,
  flipped,
  pins,
  base,
  candidate,
  confidence,
  unshared,
}: Comparison): Piece[] {
  const rows = Object.entries(metrics)
    .filter(([metric, { verdict }]) => verdict || !isDetail(metric))
    .map(([metric, change]) => [
      metric,
      percent(change.base),
      percent(change.candidate),
      signedPoints(change.delta),
      `[${signedPoints(change.low)}, ${signedPoints(change.high)}]`,
      change.verdict ?? "",
    ]);
  const flips = [false, true].flatMap((better) => {
    const these = flipped.filter((flip) => flip.better === better);
    const lines = these
      .slice(0, MAX_FLIPS_SHOWN)
      .map(
        (flip) =>
          `${flip.scenario.replace(PLANT_SUFFIX, "")}: ${flip.metric} ${flip.base.join("/")} → ${flip.candidate.join("/")}`,
      );
    const count = new Set(these.map(({ scenario }) => scenario.replace(PLANT_SUFFIX, ""))).size;
    const more = these.length > lines.length ? [`… and ${these.length - lines.length} more`] : [];
    return section(`Scenarios that got ${better ? "better" : "worse"} (${count})`, these, {
      list: [...lines, ...more],
    });
  });
  const leftOut = Object.entries(unshared ?? {}).flatMap(([how, names]) => names.map((name) => `${name} (${how})`));
  const level = judgedLevel(confidence);
  return [
    { heading: "Comparison" },
    { list: [`base: ${runLabel(base)}`, `candidate: ${runLabel(candidate)}`] },
    ...section(`Changes in points, with 95% intervals${level ? ` (${level})` : ""}`, rows, {
      table: [["metric", "base", "candidate", "change", "interval", "verdict"], ...rows],
    }),
    ...flips,
    ...section("Not judged, since the base run lacks them", leftOut, { list: leftOut }),
    { heading: "What differs between the pins" },
    { list: pins.length > 0 ? pins.map((pin) => `${pin.what}: ${pin.base} → ${pin.candidate}`) : ["nothing"] },
    ...pins.flatMap(({ what, diff }): Piece[] =>
      diff ? [{ heading: `The ${what}` }, { verbatim: diff, language: "diff" }] : [],
    ),
    { heading: "Spend" },
    { table: [["", "base", "candidate", "change"], ...spendRows(base, candidate)] },
  ];
}
