import type { ComponentChildren, VNode } from "preact";
import { grouped, plural } from "../../../format.js";
import { FILTERS, PAGE, placeOf, type Row, STATES } from "../../../measure/report/data/rows.js";
import { describeMetric } from "../../../measure/score/metric-table.js";
import { here, type Place, type Source, to, useLoad, When } from "../../load.js";
import { Badge, dotted, Heading } from "../../parts.js";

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
  return dotted(scenario, track, step && `step ${step}`, repeats > 1 && `repeat ${repeat}`);
}

/** `aside`: the list is of one rate, and the trial does not count against it, whatever else it got wrong. */
function Listed({ row, source, aside }: { row: Row; source: Source; aside: boolean }): VNode {
  const { trial, about, outcome } = row;
  const shown = source.shownFor ? source.shownFor(row) : trial;
  const name = about.title ?? about.name;
  const notes = [
    whereIn(trial, source.run.summary.repeat),
    shown === undefined && "its detail is not in this report",
    shown && shown !== trial && `opens repeat ${placeOf(shown).repeat}, which went alike`,
    aside && outcome.state === "wrong" && "wrong in another way",
  ];
  const problems = [...outcome.problems, ...outcome.anomalies.map((kind) => `anomaly: ${kind}`)];
  return (
    <li>
      <Badge word={aside && outcome.state === "wrong" ? "right here" : outcome.state} />
      <div>
        {shown ? <a href={to({ trial: shown })}>{name}</a> : name} <span class="quiet">{dotted(...notes)}</span>
        {!aside && problems.map((problem) => <div class="problem">{problem}</div>)}
      </div>
    </li>
  );
}

export function Trials({ source, place }: { source: Source; place: Place }): VNode {
  const { summary, seq } = source.run;
  const filters: Place = Object.fromEntries(FILTERS.map((filter) => [filter, place[filter]]));
  const offset = Math.max(0, Math.floor(Number(place.offset)) || 0);
  const query = { ...filters, offset };
  const loaded = useLoad(JSON.stringify(query), () => source.trials(query), { version: seq });
  const changed = (change: Place): string => to({ view: "trials", ...filters, ...change });
  // An address may outlive the trials that it paged through.
  if (loaded.value?.rows.length === 0 && offset > 0) location.replace(changed({}));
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
  const group = (title: string, rows: Row[], aside: boolean): ComponentChildren =>
    rows.length > 0 && [
      filters.metric && <h3>{title}</h3>,
      <ul class="trials">
        {rows.map((row) => (
          <Listed key={row.trial} row={row} source={source} aside={aside} />
        ))}
      </ul>,
    ];
  const against = Math.max(0, (loaded.value?.missed ?? 0) - offset);
  return (
    <>
      <Heading title={filters.metric ? describeMetric(filters.metric) : "Trials"}>
        The worst come first. {source.omitted}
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
        {({ total, rows, missed }) => (
          <section class="card">
            <p class="quiet" role="status">
              {total > rows.length && rows.length > 0 && `${grouped(offset + 1)}–${grouped(offset + rows.length)} of `}
              {plural(total, "trial")}
            </p>
            {group(`Against this rate (${grouped(missed)})`, rows.slice(0, against), false)}
            {group(`Not against this rate (${grouped(total - missed)})`, rows.slice(against), Boolean(filters.metric))}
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
