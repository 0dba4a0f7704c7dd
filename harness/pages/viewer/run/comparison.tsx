import type { ComponentChildren, VNode } from "preact";
import { judgedLevel, percent, runLabel, signedPoints } from "../../../format.js";
import type { MetricChange } from "../../../measure/record/comparison.js";
import type { Details } from "../../../measure/report/data/detail.js";
import { placeOf } from "../../../measure/report/data/rows.js";
import type { ComparisonView } from "../../../measure/report/data/run.js";
import { metricOf, trackOf } from "../../../measure/score/metric-table.js";
import { to, useLoad, When } from "../../load.js";
import { Badge, Cells, Facts, Fold, Heading, Section, Table } from "../../parts.js";
import { Calls, Judgement } from "../trial/judgement.js";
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
        {({ trials, texts }) => {
          const trial = trials.find((each) => each.trial === id);
          return [
            <h3>
              {SIDES[side]} {trial && <Badge word={trial.state} />}{" "}
              <span class="quiet">{run ? <a href={to({ run, trial: id })}>{where}</a> : where}</span>
            </h3>,
            trial && [<Judgement trial={trial} />, <Calls calls={trial.calls} texts={texts} />],
          ];
        }}
      </When>
    </div>
  );
}

function Flips({ better, ...compared }: Compared & { better: boolean }): VNode | null {
  const { view, fetcher } = compared;
  const flips = view.flips
    .filter((flip) => flip.better === better)
    .map(({ trials, ...flip }) => ({
      ...flip,
      trials: trials && (fetcher || holds(view.base, trials.base)) ? trials : undefined,
    }));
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
          <Fold key={`${scenario} ${metric}`} summary={line} open={index === 0}>
            <div class="pair">
              <Side {...compared} side="base" id={trials.base} />
              <Side {...compared} side="candidate" id={trials.candidate} />
            </div>
          </Fold>
        ) : (
          <p>{line}</p>
        );
      })}
      {flips.some(({ trials }) => !trials) && (
        <p class="quiet">
          {view.base.trials.length === 0
            ? "The base run is not at hand, so its trials cannot be shown."
            : "Only the first are kept side by side. baton serve opens them all."}
        </p>
      )}
    </Section>
  );
}

export function ComparisonPage({ view, fetcher }: Compared): VNode {
  const { verdict, metrics, pins, confidence } = view.comparison;
  const changes = Object.entries(metrics).sort(([, a], [, b]) => Number(!a.verdict) - Number(!b.verdict));
  const clear = ([, { verdict, p }]: (typeof changes)[number]): boolean => Boolean(verdict) || p <= 0.05;
  const shown = changes.filter((each) => clear(each) && (each[1].verdict || metricOf(each[0])?.entry === each[0]));
  // Detection is never shown without its false alarms, whether they moved or not.
  const minor = (change: (typeof changes)[number]): boolean =>
    !shown.includes(change) && !shown.some(([metric]) => change[0] === `${trackOf(metric)}.false_alarm`);
  const label = (side: keyof typeof SIDES): ComponentChildren => {
    const [id, facts] = [view.ids?.[side], view.comparison[side]];
    if (!id) return `${runLabel(facts)}${view.ids ? ". Its folder has been recorded again, or is not served." : ""}`;
    return [<a href={to({ run: id })}>{id}</a>, " ", <span class="quiet">{runLabel(facts)}</span>];
  };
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
      {changes.length > 0 && (
        <Section title="Changes" note={`In points, with ${level}. Only a metric with a filled dot is judged.`}>
          <Changes changes={changes.filter((each) => !minor(each))} />
          {changes.some(minor) && (
            <Fold summary="Rates within chance, and rates by kind of fault">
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
      <Flips view={view} fetcher={fetcher} better={false} />
      <Flips view={view} fetcher={fetcher} better={true} />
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
