import type { VNode } from "preact";
import { grouped, interval, percent } from "../../../format.js";
import type { Metrics, Rate } from "../../../measure/record/summary.js";
import { describeMetric } from "../../../measure/score/metric-table.js";
import { type Place, to } from "../../load.js";

/** A dot on its interval. Each value is a share of the width. */
export function Whisker({ low, at, high, hollow }: { low: number; at: number; high: number; hollow?: boolean }): VNode {
  return (
    <span class={hollow ? "whisker hollow" : "whisker"} aria-hidden="true">
      <span class="range" style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
      <span class="dot" style={{ left: `${at * 100}%` }} />
    </span>
  );
}

export function Axis({ ticks }: { ticks: string[] }): VNode {
  return (
    <div class="rate axis" aria-hidden="true">
      <span />
      <div class="reading">
        <span class="ticks">
          {ticks.map((tick) => (
            <span>{tick}</span>
          ))}
        </span>
      </div>
    </div>
  );
}

export function MetricName({ metric }: { metric: string }): VNode {
  return (
    <span class="metric">
      {describeMetric(metric)} <code>{metric}</code>
    </span>
  );
}

export function Figure({ rate }: { rate: Rate | undefined }): VNode | null {
  if (!rate) return null;
  return (
    <span class="figure">
      <b>{percent(rate.rate)}</b> <span>[{interval(rate)}]</span>{" "}
      <span>
        {grouped(rate.hits)}/{grouped(rate.of)}
      </span>
    </span>
  );
}

/** A figure that leads to its trials. */
export function LinkedFigure({ rate, href }: { rate: Rate | undefined; href: string | undefined }): VNode | null {
  if (!rate) return null;
  return (
    <a class="bare" href={href}>
      <Figure rate={rate} />
    </a>
  );
}

/** Some of a run's scenarios: their figures, and the filter that finds their trials. */
export interface Slice {
  name: string;
  metrics: Metrics;
  filter: Place;
}

/** A row for each metric, and in it a line for each slice. Each line leads to its trials. */
export function Rates({ metrics, slices }: { metrics: string[]; slices: Slice[] }): VNode {
  return (
    <div class="rates">
      {slices.length > 1 && (
        <p class="quiet key">{slices.map(({ name }, index) => `${index > 0 ? "○" : "●"} ${name}`).join("\u2003")}</p>
      )}
      <Axis ticks={["0", "25", "50", "75", "100%"]} />
      {metrics.map((metric) => (
        <div class="rate" data-metric={metric}>
          <MetricName metric={metric} />
          <div>
            {slices.map(
              ({ name, metrics: { [metric]: rate }, filter }, index) =>
                rate && (
                  <a class="reading" href={to({ view: "trials", metric, ...filter })} title={`${metric}, ${name}`}>
                    <Whisker low={rate.low} at={rate.rate} high={rate.high} hollow={index > 0} />
                    <Figure rate={rate} />
                  </a>
                ),
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
