import type { ComponentChildren, VNode } from "preact";
import { duration, grouped, modelLabel } from "../../format.js";
import type { RunView } from "../../report/data/run.js";
import { Cells, Facts, Section, Table } from "../parts.js";
import { type Place, to } from "../place.js";
import type { Source } from "../source.js";
import { Sign } from "../timeline/glyph.js";

const trials = (filter: Place, text: string): VNode => <a href={to({ view: "trials", ...filter })}>{text}</a>;

const lines = (items: ComponentChildren[]): VNode[] | undefined =>
  items.length > 0 ? items.map((item) => <div>{item}</div>) : undefined;

const tallied = (filter: string, totals: Record<string, number>): ComponentChildren =>
  lines(Object.entries(totals).map(([name, count]) => trials({ [filter]: name }, `${grouped(count)} ${name}`))) ??
  "none";

const hash = (whole: string): VNode => <code title={whole}>{whole.slice(0, 12)}</code>;

function Pins({ manifest, summary }: RunView): VNode {
  const { routine, workspace } = manifest.coordination ?? {};
  const planted = manifest.tracks.includes("planted") && ", the planted ones included";
  const roles = Object.entries(summary.roles).flatMap(
    ([role, { model, settings, prompt }]): [string, ComponentChildren][] => [
      [`The ${role}`, [modelLabel(model), ...Object.entries(settings).map((setting) => setting.join(" "))].join(", ")],
      ["Its prompt", [prompt.name, " ", hash(prompt.hash)]],
    ],
  );
  return (
    <Section title="Pins">
      <Facts
        of={[
          ["Run", manifest.run],
          ["Routine", routine && `${routine.name}: ${routine.objective}`],
          ...roles,
          ["Scenarios", [grouped(manifest.scenarios.count), planted, " ", hash(manifest.scenarios.hash)]],
          ["Tracks", manifest.tracks.join(", ")],
          ["Repeats", manifest.repeat],
          ["Workspace", workspace?.commit && [hash(workspace.commit), workspace.dirty && ", with uncommitted changes"]],
          ["Baton", manifest.baton],
        ]}
      />
    </Section>
  );
}

export function RunFacts({ source: { run, omitted, bundle } }: { source: Source }): VNode {
  const { summary, spend, marks } = run;
  const { total, errored, unfinished } = summary.trials;
  const uncaught = summary.outsideRules.map(({ scenario, kinds }) => [
    `${kinds.join(", ")} in `,
    trials({ scenario }, scenario),
  ]);
  return (
    <>
      {marks.length > 0 && (
        <Section title="Leases, briefs, recoveries and verdicts">
          <Table head={["After", "What happened"]}>
            {marks.map(({ t, kind, label, caption, text }) => (
              <Cells
                of={[
                  duration(t),
                  [<Sign kind={kind} label={label} />, caption, text && <div class="said quiet">{text}</div>],
                ]}
              />
            ))}
          </Table>
        </Section>
      )}
      <div class="pair">
        <Section title="Trials and spend">
          <Facts
            of={[
              ["Trials", [trials({}, grouped(total)), ` in ${duration(summary.elapsedMs)}`]],
              ["Unfinished", unfinished > 0 && grouped(unfinished)],
              ["Errored", errored > 0 ? trials({ state: "errored" }, `${grouped(errored)}, in no rate`) : "none"],
              ["Anomalies", tallied("anomaly", summary.anomalies)],
              ["Model misses", tallied("miss", summary.misses)],
              ...Object.entries(spend).map(([role, line]): [string, string] => [`The ${role}`, line]),
              ["Outside the ledger's rules, so not caught", lines(uncaught)],
              ["Left out", omitted],
              ["Evidence", bundle && <a href={bundle}>Download the bundle</a>],
            ]}
          />
        </Section>
        <Pins {...run} />
      </div>
    </>
  );
}
