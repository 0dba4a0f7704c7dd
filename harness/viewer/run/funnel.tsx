import type { VNode } from "preact";
import { grouped, interval, percent } from "../../format.js";
import { funnelOf } from "../../report/text/funnel.js";
import { to } from "../place.js";
import type { Slice } from "./rates.js";

/** What became of the promises, as bars to one scale. Each bar leads to its trials. */
export function Funnel({ slice: { name, metrics, filter } }: { slice: Slice }): VNode | null {
  const funnel = funnelOf(metrics);
  if (!funnel) return null;
  const bar = (metric: string, count: number, label: string, tone: string, note: string): VNode => (
    <a class="stage" data-metric={metric} href={to({ view: "trials", metric, ...filter })}>
      <span>
        <b>{grouped(count)}</b> {label}
      </span>
      <span class="track" aria-hidden="true">
        <span class={`fill ${tone}`} style={{ width: `${(100 * count) / funnel.promises}%` }} />
      </span>
      <span class="quiet">{note}</span>
    </a>
  );
  return (
    <div class="funnel">
      {bar("pipeline.safe", funnel.promises, "promises", "", name)}
      {funnel.stages.map(({ metric, label, of, tone }) => {
        const rate = metrics[metric];
        return rate && bar(metric, rate.hits, label, tone, `${percent(rate.rate)} [${interval(rate)}] of ${of}`);
      })}
    </div>
  );
}
