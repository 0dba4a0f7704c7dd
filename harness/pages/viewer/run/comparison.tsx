import type { ComponentChildren, VNode } from "preact";
import { judgedLevel, percent, runLabel, signedPoints } from "../../../format.js";
import type { MetricChange } from "../../../measure/record/comparison.js";
import type { Details } from "../../../measure/report/data/detail.js";
import { placeOf } from "../../../measure/report/data/rows.js";
import type { ComparisonView } from "../../../measure/report/data/run.js";
import { changeLine } from "../../../measure/report/text/comparison.js";
import { metricOf, trackOf } from "../../../measure/score/metric-table.js";
import { here, to, useLoad, When } from "../../load.js";
import { Badge, Facts, Fold, Heading, Section, Table } from "../../parts.js";
import { Calls } from "../trial/calls.js";
import { Evidence, momentsIn } from "../trial/evidence.js";
import { Judgement } from "../trial/judgement.js";
import { Axis, MetricName, Whisker } from "./rates.js";
import { whereIn } from "./trials.js";

type Change = Pick<MetricChange, "base" | "candidate" | "delta" | "low" | "high"> & { verdict?: string | undefined };

/** With `run`, each metric leads to that run's trials. It is empty for the page's own run. */
export function Changes({ changes, run }: { changes: [string, Change][]; run?: string | undefined }): VNode {
  const across = (change: number): number => (change + 1) / 2;
  return (
    <div class="rates changes">
      <Axis ticks={["−100", "−50", "0", "+50", "+100"]} />
      {changes.map(([metric, { base, candidate, delta, low, high, verdict }]) => (
        <div class="rate" data-metric={metric}>
          <span>
            {verdict && <Badge word={verdict} />}
            {run === undefined ? (
              <MetricName metric={metric} />
            ) : (
              <a class="bare" href={to({ run, view: "trials", metric })}>
                <MetricName metric={metric} />
              </a>
            )}
          </span>
          <div class="reading">
            <Whisker low={across(low)} at={across(delta)} high={across(high)} hollow={!verdict} />
            <span class="figure">
              <b>{signedPoints(delta)}</b>{" "}
              <span>
                [{signedPoints(low)}, {signedPoints(high)}]
              </span>{" "}
              <span>
                {percent(base)} → {percent(candidate)}
              </span>
            </span>
          </div>
        </div>
      ))}
    </div>
  );
}

/** Reads a trial of a served run that the comparison did not come with. */
export type Fetcher = (run: string, trial: string) => Promise<Details>;

interface Compared {
  view: ComparisonView;
  fetcher?: Fetcher | undefined;
}

const SIDES = { base: "Base", candidate: "Candidate" } as const;
const holds = ({ trials }: Details, id: string): boolean => trials.some(({ trial }) => trial === id);

function Side({ view, fetcher, side, id }: Compared & { side: keyof typeof SIDES; id: string }): VNode {
  const run = view.ids?.[side];
  const load = async (): Promise<Details> => (run && fetcher && !holds(view[side], id) ? fetcher(run, id) : view[side]);
  const where = whereIn(id, placeOf(id).repeat);
  return (
    <div class="side">
      <When loaded={useLoad(id, load)}>
        {(details) => {
          const trial = details.trials.find((each) => each.trial === id);
          return [
            <h3>
              {SIDES[side]} {trial && <Badge word={trial.state} />}{" "}
              <span class="quiet">{run ? <a href={to({ run, trial: id })}>{where}</a> : where}</span>
            </h3>,
            trial && [
              <Judgement trial={trial} />,
              <Evidence trial={trial} moments={momentsIn(trial, details)} />,
              <Calls trial={trial} texts={details.texts} />,
            ],
          ];
        }}
      </When>
    </div>
  );
}

/** The terminal's list, each line with its two trials. */
function Named({ fixed, ...compared }: Compared & { fixed: boolean }): VNode | null {
  const { view, fetcher } = compared;
  const named = view.comparison.named.filter((each) => each.fixed === fixed);
  const opens = (id: string): boolean => Boolean(fetcher && view.ids?.base) || holds(view.base, id);
  if (named.length === 0) return null;
  return (
    <Section title={`${fixed ? "Fixed" : "Broken"} (${named.length})`}>
      {named.map((each, index) =>
        opens(each.trials.base) ? (
          <Fold summary={changeLine(each)} open={index === 0}>
            <div class="pair">
              <Side {...compared} side="base" id={each.trials.base} />
              <Side {...compared} side="candidate" id={each.trials.candidate} />
            </div>
          </Fold>
        ) : (
          <p>{changeLine(each)}</p>
        ),
      )}
      {named.some(({ trials }) => !opens(trials.base)) && (
        <p class="quiet">
          {view.base.trials.length === 0
            ? "The base run is not at hand, so its trials cannot be shown."
            : "Only the first are kept side by side. baton serve opens them all."}
        </p>
      )}
    </Section>
  );
}

function Diff({ text }: { text: string }): VNode {
  const lines = text.trimEnd().split("\n");
  return (
    <pre class="diff">
      {lines.map((line) => (
        <div class={{ "+": "good", "-": "bad" }[line.charAt(0)]}>{line}</div>
      ))}
    </pre>
  );
}

export function ComparisonPage({ view, fetcher }: Compared): VNode {
  const { verdict, metrics, pins, confidence, named, flipped } = view.comparison;
  const changes = Object.entries(metrics).sort(([, a], [, b]) => Number(!a.verdict) - Number(!b.verdict));
  const clear = changes
    .filter(([metric, { verdict, p }]) => verdict || (p <= 0.05 && metricOf(metric)?.entry === metric))
    // Detection is never shown without its false alarms, whether they moved or not.
    .flatMap(([metric]) => [metric, `${trackOf(metric)}.false_alarm`]);
  const major = changes.filter(([metric]) => clear.includes(metric));
  const minor = changes.filter(([metric]) => !clear.includes(metric));
  const label = (side: keyof typeof SIDES): ComponentChildren => {
    const [id, facts] = [view.ids?.[side], view.comparison[side]];
    if (!id) return `${runLabel(facts)}${view.ids ? ". Its folder has been recorded again, or is not served." : ""}`;
    return [<a href={to({ run: id })}>{id}</a>, " ", <span class="quiet">{runLabel(facts)}</span>];
  };
  const run = view.ids?.candidate ?? (here().view === "compare" ? "" : undefined);
  const level = ["95% intervals", judgedLevel(confidence)].filter(Boolean).join(", ");
  return (
    <>
      <Heading title="Comparison" state={view.running ? "running" : verdict} />
      <p class="lead">{view.line}</p>
      <Facts
        of={[
          ["Base", label("base")],
          ["Candidate", label("candidate")],
        ]}
      />
      <Named view={view} fetcher={fetcher} fixed={false} />
      <Named view={view} fetcher={fetcher} fixed={true} />
      {/* A verdict that an earlier release recorded names only scenarios. */}
      {named.length === 0 && flipped.length > 0 && (
        <Section title={`Scenarios that moved (${flipped.length})`}>
          {flipped.map(({ scenario, metric, base, candidate }) => (
            <p>{`${scenario}: ${metric} ${base.join("/")} → ${candidate.join("/")}`}</p>
          ))}
        </Section>
      )}
      {changes.length > 0 && (
        <Section title="Changes" note={`In points, with ${level}. Only a metric with a filled dot is judged.`}>
          <Changes changes={major} run={run} />
          {minor.length > 0 && (
            <Fold summary="Rates within chance, and rates by kind of fault">
              <Changes changes={minor} run={run} />
            </Fold>
          )}
        </Section>
      )}
      <Section title="What differs between the pins" note={pins.length === 0 && "Nothing."}>
        <Facts of={pins.map((pin) => [pin.what, `${pin.base} → ${pin.candidate}`])} />
        {pins.map(({ what, diff }) => diff && [<h3>The {what}</h3>, <Diff text={diff} />])}
      </Section>
      <Section title="Spend">
        <Table head={["", "Base", "Candidate", "Change"]} rows={view.spend} />
      </Section>
    </>
  );
}
