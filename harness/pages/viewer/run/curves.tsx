import type { VNode } from "preact";
import { castOf, percent, withInterval } from "../../../format.js";
import type { CurveAxis, CurveMeasure, Curves, Summary } from "../../../measure/record/summary.js";
import {
  AXIS_NAMES,
  axesIn,
  CURVES_NOTE,
  CURVES_TITLE,
  MEASURE_NAMES,
  measuresIn,
} from "../../../measure/report/text/curves.js";
import { Fold, Section, Table } from "../../parts.js";
import { Figure } from "./rates.js";

// A plotting library would make every report several times larger, so this draws its own few marks.
const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [320, 190, 36, 10, 146];
/** Keeps the intervals of two measures apart. */
const DODGE = 7;
const MOST_LABELS = 6;
/** A line down to a point of fewer facts would show a fall where there is only chance. */
const FEWEST_JOINED = 10;

const ROWS: CurveMeasure[][] = [["facts_right"], ["flagged", "false_alarm"]];

const yOf = (rate: number): number => BOTTOM - rate * (BOTTOM - TOP);

const legendOf = (measure: CurveMeasure): string =>
  measure === "false_alarm" ? `○ ${MEASURE_NAMES[measure]} (lower is better)` : `● ${MEASURE_NAMES[measure]}`;

function Chart({ curves, axis, measures }: { curves: Curves; axis: CurveAxis; measures: CurveMeasure[] }): VNode {
  const points = curves[axis];
  const xOf = (at: number): number => LEFT + ((at + 0.5) * (WIDTH - LEFT)) / points.length;
  const curve = (measure: CurveMeasure, index: number): VNode => {
    const shift = (index - (measures.length - 1) / 2) * DODGE;
    const marks = points.flatMap(({ group, [measure]: rate }, at) =>
      rate ? [{ ...rate, group, x: xOf(at) + shift }] : [],
    );
    const joined = marks.filter(({ of }) => of >= FEWEST_JOINED);
    return (
      <g class={measure}>
        <polyline points={joined.map(({ x, rate }) => `${x},${yOf(rate)}`).join(" ")} />
        {marks.map((mark) => (
          <g class={mark.of < FEWEST_JOINED ? "few" : undefined}>
            <title>{`${mark.group}: ${withInterval(mark)}, ${mark.hits}/${mark.of}`}</title>
            <line x1={mark.x} x2={mark.x} y1={yOf(mark.low)} y2={yOf(mark.high)} />
            <circle cx={mark.x} cy={yOf(mark.rate)} r={3.5} />
          </g>
        ))}
      </g>
    );
  };
  const label = `${measures.map((measure) => MEASURE_NAMES[measure]).join(" and ")}, by ${AXIS_NAMES[axis]}`;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, 0.25, 0.5, 0.75, 1].map((rate) => (
        <g class="grid">
          <line x1={LEFT} x2={WIDTH} y1={yOf(rate)} y2={yOf(rate)} />
          <text x={LEFT - 5} y={yOf(rate) + 4}>
            {percent(rate)}
          </text>
        </g>
      ))}
      {points.map(({ group }, at) => (
        <text x={xOf(at)} y={BOTTOM + 17}>
          {at % Math.ceil(points.length / MOST_LABELS) === 0 && group}
        </text>
      ))}
      <text x={(LEFT + WIDTH) / 2} y={HEIGHT - 8}>
        {AXIS_NAMES[axis]}
      </text>
      {measures.map(curve)}
    </svg>
  );
}

/** Accuracy against a shift's size, a fact's age and its changes. */
export function CurvesSection({ curves, roles }: { curves: Curves } & Pick<Summary, "roles">): VNode {
  const cast = castOf(Object.fromEntries(Object.entries(roles).map(([role, { model }]) => [role, model])));
  const [axes, shown] = [axesIn(curves), measuresIn(curves)];
  const rows = ROWS.map((row) => row.filter((measure) => shown.includes(measure))).filter((row) => row.length > 0);
  return (
    <Section
      title={CURVES_TITLE}
      note={`${cast}. Bars are 95% intervals, by scenario, and a pale point counts fewer than ${FEWEST_JOINED}. ${CURVES_NOTE}`}
    >
      {rows.map((measures) => (
        <figure class="curves">
          <figcaption>
            {measures.map((measure) => (
              <span class={measure}>{legendOf(measure)}</span>
            ))}
          </figcaption>
          {axes.map((axis) => (
            <Chart curves={curves} axis={axis} measures={measures} />
          ))}
        </figure>
      ))}
      <Fold summary="As figures">
        {axes.map((axis) => (
          <Table
            head={[AXIS_NAMES[axis], ...shown.map((measure) => MEASURE_NAMES[measure])]}
            rows={curves[axis].map((point) => [
              point.group,
              ...shown.map((measure) => <Figure rate={point[measure]} />),
            ])}
          />
        ))}
      </Fold>
    </Section>
  );
}
