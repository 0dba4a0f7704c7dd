import type { RankingRow } from "../../record/ranking.js";
import type { Rate } from "../../record/summary.js";

export interface Point {
  /** The row's place in the table, from 1. */
  place: number;
  spend: number;
  dropped: Rate;
  /** No other pair is as cheap and drops as few, and better in one of the two. */
  onFrontier: boolean;
}

/** The finished rows as points, by the best measure of spend that all of them have. */
export function pointsOf(rows: readonly RankingRow[]): { measure: "cost" | "tokens" | "calls"; points: Point[] } {
  const finished = rows.flatMap(({ standing, handover, metrics: { "pipeline.dropped": dropped } }, at) =>
    standing !== "unfinished" && dropped ? [{ place: at + 1, handover, dropped }] : [],
  );
  const known = (part: "cost" | "tokens"): boolean => finished.every(({ handover }) => handover[part] !== undefined);
  const measure = known("cost") ? "cost" : known("tokens") ? "tokens" : "calls";
  const plain = finished.map(({ place, handover, dropped }) => ({ place, dropped, spend: Number(handover[measure]) }));
  const beats = (a: (typeof plain)[number], b: (typeof plain)[number]): boolean =>
    a.spend <= b.spend && a.dropped.rate <= b.dropped.rate && (a.spend < b.spend || a.dropped.rate < b.dropped.rate);
  return {
    measure,
    points: plain.map((point) => ({ ...point, onFrontier: !plain.some((other) => beats(other, point)) })),
  };
}
