import type { VNode } from "preact";
import { judgedLevel, percent, runLabel, signedPoints } from "../../format.js";
import type { MetricChange } from "../../record/comparison.js";
import type { Details } from "../../report/data/detail.js";
import { placeOf } from "../../report/data/rows.js";
import type { ComparisonView } from "../../report/data/run.js";
import { lowerIsBetter, metricOf } from "../../score/metric-table.js";
import { Badge, Cells, Facts, Fold, Heading, Section, Table } from "../parts.js";
import { Calls } from "../trial/calls.js";
import { Judgement } from "../trial/judgement.js";
import { Axis, MetricName, Whisker } from "./rates.js";
import { whereIn } from "./trials.js";

type Change = Pick<MetricChange, "base" | "candidate" | "delta" | "low" | "high"> & { verdict?: string | undefined };

export function Changes({ changes }: { changes: [string, Change][] }): VNode {
  const across = (change: number): number => (change + 1) / 2;
  return (
    <div class="rates changes">
      <Axis ticks={["−100", "−50", "0", "+50", "+100"]} />
      {changes.map(([metric, { base, candidate, delta, low, high, verdict }]) => (
        <div class="rate" data-metric={metric}>
          <span>
            {verdict && <Badge word={verdict} />}
            <MetricName metric={metric} />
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

function Side({ name, details, id }: { name: string; details: Details; id: string }): VNode {
  const trial = details.trials.find((each) => each.trial === id);
  return (
    <div class="side">
      <h3>
        {name} {trial && <Badge word={trial.state} />} <span class="quiet">{whereIn(id, placeOf(id).repeat)}</span>
      </h3>
      {trial && <Judgement trial={trial} />}
      {trial && <Calls calls={trial.calls} texts={details.texts} />}
    </div>
  );
}

function Flips({ view, better }: { view: ComparisonView; better: boolean }): VNode | null {
  const flips = view.flips.filter((flip) => flip.better === better);
  if (flips.length === 0) return null;
  return (
    <Section title={`Scenarios that got ${better ? "better" : "worse"} (${flips.length})`}>
      {flips.map(({ scenario, metric, base, candidate, trials }, index) => {
        const line = [
          scenario,
          " ",
          <span class="quiet">{`${metric} ${base.join("/")} → ${candidate.join("/")}`}</span>,
        ];
        return trials ? (
          <Fold summary={line} open={index === 0}>
            <div class="pair">
              <Side name="Base" details={view.base} id={trials.base} />
              <Side name="Candidate" details={view.candidate} id={trials.candidate} />
            </div>
          </Fold>
        ) : (
          <p>{line}</p>
        );
      })}
      {flips.some(({ trials }) => !trials) && (
        <p class="quiet">Only the first are kept side by side. baton serve shows every trial of each run.</p>
      )}
    </Section>
  );
}

export function ComparisonPage({ view }: { view: ComparisonView }): VNode {
  const { verdict, metrics, pins, base, candidate, confidence } = view.comparison;
  const changes = Object.entries(metrics).sort(([, a], [, b]) => Number(!a.verdict) - Number(!b.verdict));
  // Detection is never shown without its false alarms, whether they moved or not.
  const minor = ([metric, { verdict, delta }]: (typeof changes)[number]): boolean =>
    !verdict && !lowerIsBetter(metric) && (delta === 0 || metricOf(metric)?.entry !== metric);
  const level = ["95% intervals", judgedLevel(confidence)].filter(Boolean).join(", ");
  return (
    <>
      <Heading title="Comparison" state={verdict} />
      <p class="lead">{view.line}</p>
      <Facts
        of={[
          ["Base", runLabel(base)],
          ["Candidate", runLabel(candidate)],
        ]}
      />
      {changes.length > 0 && (
        <Section title="Changes" note={`In points, with ${level}. Only a metric with a filled dot is judged.`}>
          <Changes changes={changes.filter((each) => !minor(each))} />
          {changes.some(minor) && (
            <Fold summary="Rates that did not move, and rates by kind of fault">
              <Changes changes={changes.filter(minor)} />
            </Fold>
          )}
        </Section>
      )}
      <Section title="What differs between the pins" note={pins.length === 0 && "Nothing."}>
        <Facts of={pins.map((pin) => [pin.what, `${pin.base} → ${pin.candidate}`])} />
        {pins.map(
          ({ what, diff }) =>
            diff && [
              <h3>The {what}</h3>,
              <pre class="diff">
                {diff
                  .trimEnd()
                  .split("\n")
                  .map((line) => (
                    <div class={line.startsWith("+") ? "good" : line.startsWith("-") ? "bad" : undefined}>{line}</div>
                  ))}
              </pre>,
            ],
        )}
      </Section>
      <Flips view={view} better={false} />
      <Flips view={view} better={true} />
      <Section title="Spend">
        <Table head={["", "Base", "Candidate", "Change"]}>
          {view.spend.map((row) => (
            <Cells of={row} />
          ))}
        </Table>
      </Section>
    </>
  );
}
