import type { VNode } from "preact";
import { castOf, grouped, withInterval } from "../../../format.js";
import type { Metrics } from "../../../measure/record/summary.js";
import type { RunView } from "../../../measure/report/data/run.js";
import { comparisonLine } from "../../../measure/report/text/comparison.js";
import { funnelOf } from "../../../measure/report/text/funnel.js";
import { lowerIsBetter, metricOf, trackOf } from "../../../measure/score/metric-table.js";
import { type Source, to } from "../../load.js";
import { dated, Fold, Heading, Section, Table } from "../../parts.js";
import { CurvesSection } from "./curves.js";
import { RunFacts, RunStatus } from "./facts.js";
import { LinkedFigure, Rates, type Slice } from "./rates.js";

/** What became of the promises, as bars to one scale. Each bar leads to its trials. */
function Funnel({ slice: { name, metrics, filter } }: { slice: Slice }): VNode | null {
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
      {funnel.stages.map(({ metric, label, of, rate }) =>
        bar(metric, rate.hits, label, lowerIsBetter(metric) ? "bad" : "good", `${withInterval(rate)} of ${of}`),
      )}
    </div>
  );
}

type Summary = RunView["summary"];

const FAMILIES: [family: string, title: string, roles: (keyof Summary["roles"])[]][] = [
  ["rehearsal", "Rehearsals", ["drafter", "checker"]],
  ["pipeline", "What became of the promises", ["drafter", "checker"]],
  ["extraction", "The drafter", ["drafter"]],
  ["detection", "The checker", ["checker"]],
  ["planted", "Planted faults", ["checker"]],
  ["ledger", "The ledger", []],
];

const BY_TAG = [
  "rehearsal.scenarios",
  "pipeline.safe",
  "extraction.exact",
  "detection.exact",
  "detection.flagged",
  "detection.false_alarm",
];

const isByKind = (metric: string): boolean => metricOf(metric)?.kind !== undefined;

/** The headline comes first, and detection never without its false alarms. */
function rankOf(name: string): number {
  const { headline, better, byKind } = metricOf(name) ?? {};
  const rank = [headline, better === "neither", byKind === "shown", better === "lower"].indexOf(true);
  return rank < 0 ? Number.MAX_SAFE_INTEGER : rank;
}

/** Held-out scenarios are shown apart from those that a prompt may have been tuned on. */
function slicesOf({ metrics, byTag, notTest = {} }: Summary, family: string): Slice[] {
  const has = (set: Metrics): boolean => Object.keys(set).some((metric) => trackOf(metric) === family);
  const held = { name: "test (held out)", metrics: byTag.test ?? {}, filter: { tag: "test" } };
  return family !== "ledger" && has(held.metrics) && has(notTest)
    ? [held, { name: "other scenarios", metrics: notTest, filter: { without: "test" } }]
    : [{ name: "all scenarios", metrics, filter: {} }];
}

function Kinds({ kinds }: Pick<Summary, "kinds">): VNode {
  const noneLast = (names: string[]): string[] =>
    [...new Set(names)].sort((a, b) => Number(a === "none") - Number(b === "none") || a.localeCompare(b));
  const reported = noneLast(Object.values(kinds).flatMap(Object.keys));
  const cell = (label: string, kind: string): VNode => {
    const count = kinds[label]?.[kind];
    if (!count) return <span class="quiet">·</span>;
    return (
      <a class={label === kind ? "count good" : "count"} href={to({ view: "trials", kind: `${label}>${kind}` })}>
        {label === kind && "✓ "}
        {grouped(count)}
      </a>
    );
  };
  const head = ["Labelled ↓ Reported →", ...reported.map((kind) => (kind === "none" ? "no finding" : kind))];
  const rows = noneLast(Object.keys(kinds)).map((label) => [
    label === "none" ? "no fault" : label,
    ...reported.map((kind) => cell(label, kind)),
  ]);
  const note = "Cases in reviews. The last column holds the missed faults, and the last row the false alarms.";
  return (
    <Section title="Labelled kind against reported kind" note={note}>
      <Table head={head} rows={rows} />
    </Section>
  );
}

function Tags({ metrics, byTag }: Summary): VNode | null {
  const columns = BY_TAG.filter((metric) => metric in metrics);
  const tags = Object.entries(byTag).filter(([, set]) => columns.some((metric) => metric in set));
  if (tags.length < 2) return null;
  const rows = tags.map(([tag, set]) => [
    <a href={to({ view: "trials", tag })}>{tag}</a>,
    ...columns.map((metric) => <LinkedFigure rate={set[metric]} href={to({ view: "trials", metric, tag })} />),
  ]);
  return (
    <Section title="By tag">
      <Table head={["Tag", ...columns]} rows={rows} />
    </Section>
  );
}

export function Overview({ source }: { source: Source }): VNode {
  const { summary, manifest, thresholds } = source.run;
  const { comparison } = summary;
  const families = FAMILIES.map(([family, title, roles]) => {
    const all = Object.keys(summary.metrics).filter((metric) => trackOf(metric) === family);
    if (all.length === 0) return null;
    const [slices, byKind] = [slicesOf(summary, family), all.filter(isByKind)];
    const cast = castOf(Object.fromEntries(roles.map((role) => [role, manifest.roles[role].model])));
    return (
      <Section title={title} note={cast || "code, no model"}>
        {family === "pipeline" && slices.map((slice) => <Funnel slice={slice} />)}
        <Rates slices={slices} metrics={all.filter((each) => !isByKind(each)).sort((a, b) => rankOf(a) - rankOf(b))} />
        {byKind.length > 0 && (
          <Fold summary="By kind of fault">
            <Rates slices={slices} metrics={[...byKind, ...all.filter((each) => lowerIsBetter(each))]} />
          </Fold>
        )}
      </Section>
    );
  });
  return (
    <>
      <Heading title={summary.outcome.cause} state={summary.outcome.state}>
        Started {dated(manifest.started)}. Each rate has its 95% interval, by scenario, and leads to its trials.
        {summary.trials.errored + summary.trials.unfinished > 0 && " These figures are of the trials scored so far."}
      </Heading>
      <RunStatus source={source} />
      {thresholds.map((line) => (
        <p class={line.startsWith("pass") ? "notice good" : "notice bad"}>{line}</p>
      ))}
      {comparison && (
        <p class={`notice ${({ 0: "good", 1: "bad", 3: "warn" } as const)[comparison.status]}`}>
          <a href={to({ view: "compare" })}>Against its baseline</a>. {comparisonLine(comparison)}
        </p>
      )}
      {summary.warnings.map((warning) => (
        <p class="notice warn">{warning}</p>
      ))}
      {families}
      {summary.curves && <CurvesSection curves={summary.curves} roles={summary.roles} />}
      {Object.keys(summary.kinds).length > 0 && <Kinds kinds={summary.kinds} />}
      <Tags {...summary} />
      <RunFacts source={source} />
    </>
  );
}
