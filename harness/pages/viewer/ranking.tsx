import type { VNode } from "preact";
import { modelLabel, percent } from "../../format.js";
import type { RankingRow } from "../../measure/record/ranking.js";
import type { Rate } from "../../measure/record/summary.js";
import type { RankingView } from "../../measure/report/data/run.js";
import { RANKED_RATES, rankingNote, SPEND_HEADINGS, STANDINGS, spendCells } from "../../measure/report/text/ranking.js";
import { paramsOf } from "../load.js";
import { Badge, Heading, Section, Table } from "../parts.js";
import { LinkedFigure } from "./run/rates.js";

interface Point {
  /** The row's place in the table, from 1. */
  place: number;
  spend: number;
  dropped: Rate;
  /** No other pair is as cheap and drops as few, and better in one of the two. */
  onFrontier: boolean;
}

/** The rows that are evidence, as points, by the best measure of spend that all of them have. */
export function pointsOf(rows: readonly RankingRow[]): { measure: "cost" | "tokens" | "calls"; points: Point[] } {
  const judged = rows.flatMap(({ standing, handover, metrics: { "pipeline.dropped": dropped } }, at) =>
    !["cut", "unfinished"].includes(standing) && dropped ? [{ place: at + 1, handover, dropped }] : [],
  );
  const known = (part: "cost" | "tokens"): boolean => judged.every(({ handover }) => handover[part] !== undefined);
  const measure = known("cost") ? "cost" : known("tokens") ? "tokens" : "calls";
  const plain = judged.map(({ place, handover, dropped }) => ({ place, dropped, spend: Number(handover[measure]) }));
  const beats = (a: (typeof plain)[number], b: (typeof plain)[number]): boolean =>
    a.spend <= b.spend && a.dropped.rate <= b.dropped.rate && (a.spend < b.spend || a.dropped.rate < b.dropped.rate);
  return {
    measure,
    points: plain.map((point) => ({ ...point, onFrontier: !plain.some((other) => beats(other, point)) })),
  };
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [720, 360, 56, 60, 16, 48];
const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** The least round number that is at least this one, and that divides into quarters well. */
function roundedUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return unit * Number([1, 2, 4, 6, 8, 10].find((step) => step * unit >= value));
}

function Plot({ ranking: { rows }, links }: RankingView): VNode | null {
  const { measure, points } = pointsOf(rows);
  if (points.length === 0) return null;
  const most = roundedUp(Math.max(...points.map(({ spend }) => spend)));
  const highest = roundedUp(Math.max(...points.map(({ dropped }) => dropped.high)));
  const x = (spend: number): number => LEFT + 12 + (spend / most) * (WIDTH - LEFT - RIGHT);
  const y = (rate: number): number => HEIGHT - BOTTOM - (rate / highest) * (HEIGHT - TOP - BOTTOM);
  const steps = points
    .filter(({ onFrontier }) => onFrontier)
    .sort((a, b) => a.spend - b.spend)
    .map(({ spend, dropped }, at) =>
      at === 0 ? `M${x(spend)} ${y(dropped.rate)}` : `H${x(spend)}V${y(dropped.rate)}`,
    );
  const taken = points.map(({ spend, dropped }) => [x(spend) - 7, y(dropped.rate)]);
  const mark = ({ place, spend, dropped, onFrontier }: Point): VNode => {
    const [left, top] = [x(spend), y(dropped.rate)];
    // A number moves right until it is clear of every point, and of the numbers before it.
    let label = left + 10;
    while (taken.some(([across = 0, down = 0]) => Math.abs(across - label) < 16 && Math.abs(down - top) < 14))
      label += 4;
    taken.push([label, top]);
    const row = rows[place - 1];
    return (
      <a href={links[place - 1]} class={onFrontier ? "point frontier" : "point"}>
        <title>{`${row?.drafter} with ${row?.checker}: ${percent(dropped.rate)} dropped`}</title>
        <path d={`M${left} ${y(dropped.low)}V${y(dropped.high)}`} />
        <circle cx={left} cy={top} r={6} />
        <text x={label} y={top - 6}>
          {place}
        </text>
      </a>
    );
  };
  return (
    <Section
      title={`Dropped promises against ${measure}`}
      note={`Lower and further left is better. Filled points are the frontier: no other pair is both as cheap and as safe. Bars are 95% intervals, and numbers are rows of the table.${measure === "cost" ? "" : " Give every model a price to see cost."}`}
    >
      <svg class="plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-label={`Dropped promises against ${measure}`}>
        {TICKS.map((tick) => (
          <g class="grid">
            <path d={`M${LEFT} ${y(tick * highest)}H${WIDTH - 8}`} />
            <text x={LEFT - 8} y={y(tick * highest) + 4} text-anchor="end">
              {Number((100 * tick * highest).toPrecision(3))}%
            </text>
            <text x={x(tick * most)} y={HEIGHT - BOTTOM + 20} text-anchor="middle">
              {Number((tick * most).toPrecision(3))}
            </text>
          </g>
        ))}
        <text x={WIDTH / 2} y={HEIGHT - 6} text-anchor="middle">
          {measure} for one handover
        </text>
        <path class="steps" d={`${steps.join("")}H${WIDTH - 8}`} />
        {points.map(mark)}
      </svg>
    </Section>
  );
}

export function RankingPage({ ranking, links: reports }: RankingView): VNode {
  const links = reports.map((report) => report && `${report}#${paramsOf({ ranking: location.pathname })}`);
  const rows = ranking.rows.map((row, at) => [
    links[at] ? <a href={links[at]}>{at + 1}</a> : at + 1,
    <>
      <div>{modelLabel(row.drafter, true)}</div>
      <div>with {modelLabel(row.checker, true)}</div>
      <Badge word={STANDINGS[row.standing]} /> {row.worseIn && <span class="quiet">in {row.worseIn}</span>}
    </>,
    ...Object.keys(RANKED_RATES).map((metric) => (
      <LinkedFigure
        rate={row.metrics[metric]}
        href={links[at] ? `${links[at]}&view=trials&metric=${metric}` : undefined}
      />
    )),
    ...spendCells(row).map((cell) => cell.replace(" ", "\u00a0")),
  ]);
  return (
    <>
      <Heading title="Which pair drops the fewest promises" state={ranking.status === 0 ? undefined : "no verdict"}>
        {rankingNote(ranking)}
      </Heading>
      {ranking.warnings.map((warning) => (
        <p class="notice warn">{warning}</p>
      ))}
      <Plot ranking={ranking} links={links} />
      <Section title="The pairs, best first">
        <Table head={["Run", "Pair", ...Object.values(RANKED_RATES), ...SPEND_HEADINGS]} rows={rows} />
      </Section>
    </>
  );
}
