import type { VNode } from "preact";
import { grouped, plural } from "../../format.js";
import { FILTERS, PAGE, placeOf, type Query, type Row, STATES } from "../../report/data/rows.js";
import { describeMetric } from "../../score/metric-table.js";
import { useLoad, When } from "../load.js";
import { Badge, Heading } from "../parts.js";
import { here, type Place, to } from "../place.js";
import type { Source } from "../source.js";

const CHIPS = {
  metric: "counted by",
  without: "not tagged",
  kind: "labelled > reported:",
  anomaly: "anomaly",
  miss: "model miss",
  scenario: "scenario",
};

/** Which trial of its scenario this is. */
export function whereIn(trial: string, repeats: number): string {
  const { scenario, track, step, repeat } = placeOf(trial);
  return [scenario, track, step && `step ${step}`, repeats > 1 && `repeat ${repeat}`].filter(Boolean).join(" · ");
}

function Listed({ row: { trial, about, outcome }, repeats }: { row: Row; repeats: number }): VNode {
  const anomalies = outcome.anomalies.map((kind) => `anomaly: ${kind}`);
  return (
    <li>
      <Badge word={outcome.state} />
      <div>
        <a href={to({ trial })}>{about.title ?? about.name}</a> <span class="quiet">{whereIn(trial, repeats)}</span>
        {[...outcome.problems, ...anomalies].map((problem) => (
          <div class="problem">{problem}</div>
        ))}
      </div>
    </li>
  );
}

export function Trials({ source, place }: { source: Source; place: Place }): VNode {
  const { summary, seq } = source.run;
  const filters: Place = Object.fromEntries(FILTERS.map((filter) => [filter, place[filter]]));
  const offset = Math.max(0, Math.floor(Number(place.offset)) || 0);
  const query: Query = { ...filters, offset };
  const loaded = useLoad(JSON.stringify(query), () => source.trials(query), { version: seq });
  const changed = (change: Place): string => to({ view: "trials", ...filters, ...change });
  const choice = (filter: string, options: readonly string[]): VNode => (
    <select
      aria-label={filter}
      value={filters[filter] ?? ""}
      onChange={(event) => location.assign(changed({ [filter]: event.currentTarget.value }))}
    >
      <option value="">Any {filter}</option>
      {options.map((option) => (
        <option value={option}>{option}</option>
      ))}
    </select>
  );
  return (
    <>
      <Heading title={filters.metric ? describeMetric(filters.metric) : "Trials"}>
        Misses come first. {source.omitted}
      </Heading>
      <div class="filters">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search names, tags and problems"
          // `place` may be a keystroke behind the address, and would undo that key.
          value={here().q ?? ""}
          onInput={(event) => location.replace(changed({ q: event.currentTarget.value }))}
        />
        {choice("state", STATES)}
        {choice("track", summary.tracks)}
        {choice("tag", Object.keys(summary.byTag))}
        {Object.entries(CHIPS).map(
          ([filter, words]) =>
            filters[filter] && (
              <a class="chip" href={changed({ [filter]: undefined })} title="Remove this filter">
                {words} {filters[filter]} ✕
              </a>
            ),
        )}
      </div>
      <When loaded={loaded}>
        {({ total, rows }) => (
          <section class="card">
            <p class="quiet" role="status">
              {total > rows.length && `${grouped(offset + 1)}–${grouped(offset + rows.length)} of `}
              {plural(total, "trial")}
            </p>
            <ul class="trials">
              {rows.map((row) => (
                <Listed key={row.trial} row={row} repeats={summary.repeat} />
              ))}
            </ul>
            <p class="filters">
              {offset > 0 && <a href={changed({ offset: String(Math.max(0, offset - PAGE)) })}>← Previous</a>}
              {offset + PAGE < total && <a href={changed({ offset: String(offset + PAGE) })}>Next →</a>}
            </p>
          </section>
        )}
      </When>
    </>
  );
}
