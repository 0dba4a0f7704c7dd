import { duration, grouped, modelLabel, money, plural, withInterval } from "../../../format.js";
import type { Ranking, RankingRow } from "../../record/ranking.js";
import type { Rate } from "../../record/summary.js";
import { listed, type Piece, toCsv } from "./pieces.js";

/** The rates in a ranking's table, with their headings. */
export const RANKED_RATES = {
  "pipeline.safe": "Safe handovers",
  "pipeline.dropped": "Dropped promises",
  "pipeline.false_alarm": "False alarms",
  "pipeline.invented": "Invented",
};

export const STANDINGS: Record<RankingRow["standing"], string> = {
  best: "best",
  tied: "cannot be told from the best",
  worse: "worse",
  cut: "prompts cut",
  unfinished: "unfinished",
  leading: "first so far",
  "not run": "not run",
};

export const SPEND_HEADINGS = ["Cost", "Calls", "p90"];

export const spendCells = ({ handover: { cost, calls, p90Ms }, standing }: RankingRow): string[] =>
  standing === "not run"
    ? ["", "", ""]
    : [
        cost === undefined ? "unknown" : money(cost),
        calls?.toFixed(1) ?? "unknown",
        p90Ms === undefined ? "unknown" : duration(p90Ms),
      ];

export function rankingNote({ scenarios, alpha }: Ranking): string {
  return `${plural(scenarios, "scenario")}, with 95% intervals. Cost, calls and the 90th percentile of model time are for one handover. A row is worse when the paired test on safe handovers and harms gives p ≤ ${Number(alpha.toPrecision(2))}, which allows for the number of rows.`;
}

export function rankingPieces(ranking: Ranking): Piece[] {
  const cell = (rate?: Rate): string => (rate ? `${withInterval(rate)} ${grouped(rate.hits)}/${grouped(rate.of)}` : "");
  const rows = ranking.rows.map((row) => [
    modelLabel(row.drafter, true),
    modelLabel(row.checker, true),
    ...Object.keys(RANKED_RATES).map((metric) => cell(row.metrics[metric])),
    ...spendCells(row),
    STANDINGS[row.standing] + (row.worseIn ? ` in ${row.worseIn}` : ""),
  ]);
  return [
    { table: [["Drafter", "Checker", ...Object.values(RANKED_RATES), ...SPEND_HEADINGS, ""], ...rows] },
    { heading: rankingNote(ranking) },
    ...listed("Warnings", ranking.warnings),
  ];
}

export function rankingCsv({ rows }: Ranking): string {
  const PARTS = ["rate", "low", "high", "hits", "of"] as const;
  const metrics = Object.keys(RANKED_RATES);
  const head = metrics.flatMap((metric) => PARTS.map((part) => (part === "rate" ? metric : `${metric}.${part}`)));
  return toCsv([
    ["drafter", "checker", "standing", "p", ...head, "cost", "calls", "tokens", "p90_ms", "dir"],
    ...rows.map(({ drafter, checker, standing, p, metrics: rates, handover, dir }) => [
      ...[drafter, checker, standing, p],
      ...metrics.flatMap((metric) => PARTS.map((part) => rates[metric]?.[part])),
      ...[handover.cost, handover.calls, handover.tokens, handover.p90Ms, dir],
    ]),
  ]);
}
