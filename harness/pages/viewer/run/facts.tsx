import type { ComponentChildren, VNode } from "preact";
import { shellWord } from "../../../../agents/shell.js";
import { duration, grouped, modelLabel, plural } from "../../../format.js";
import { isResumable } from "../../../measure/record/states.js";
import type { RunView } from "../../../measure/report/data/run.js";
import { type Place, type Source, to } from "../../load.js";
import { type Fact, Facts, Section, Table } from "../../parts.js";
import { Sign } from "../timeline/staves.js";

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
  const roles = Object.entries(summary.roles).flatMap(([role, { model, settings, prompt }]): Fact[] => [
    [`The ${role}`, [modelLabel(model), ...Object.entries(settings).map((setting) => setting.join(" "))].join(", ")],
    ["Its prompt", [prompt.name, " ", hash(prompt.hash)]],
  ]);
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
  const happenings = marks.map(({ t, kind, label, caption, text }) => [
    duration(t),
    [<Sign kind={kind} label={label} />, caption, text && <div class="said quiet">{text}</div>],
  ]);
  return (
    <>
      {marks.length > 0 && (
        <Section title="Leases, briefs, recoveries and verdicts">
          <Table head={["After", "What happened"]} rows={happenings} />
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
              ...Object.entries(spend).map(([role, line]): Fact => [`The ${role}`, line]),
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

/** What is under way, what has gone wrong, and how to go on. It stands first, so that nobody scrolls for it. */
export function RunStatus({ source: { run, folder } }: { source: Source }): VNode {
  const { summary, manifest, running, progress } = run;
  const { outcome, errors, trials, tracks } = summary;
  const scripted = !tracks.includes("live");
  const usesFunctions = Object.values(manifest.roles).some(({ model, strategy }) =>
    `${model} ${strategy}`.includes("function:"),
  );
  const command = `baton resume ${shellWord(folder)}${outcome.raise ? ` ${outcome.raise} N` : ""}`;
  const earlier = running && progress ? trials.errored - progress.errored : 0;
  return (
    <>
      {running && progress && scripted && (
        <>
          <progress max={trials.total} value={progress.ended} aria-label="Trials that have ended" />
          <p>
            <a href={to({ view: "trials", state: "open" })}>{grouped(progress.asking)} open</a>, waiting for a model's
            reply.
            {earlier > 0 && ` ${grouped(earlier)} that errored before this resume are to be tried again.`}
          </p>
        </>
      )}
      {trials.errored > Math.max(0, earlier) && (
        <ul class="notice bad" aria-label="Errors">
          {Object.entries(errors).map(([why, count]) => (
            <li>
              <a href={to({ view: "trials", state: "errored" })}>{plural(count, "trial")} errored</a>: {why}
            </li>
          ))}
        </ul>
      )}
      {isResumable(outcome) && scripted && (
        <p class="notice warn">
          Nothing is lost. Go on with: <code>{usesFunctions ? `resume(${JSON.stringify(folder)}, …)` : command}</code>
          {usesFunctions ? " and the same functions." : outcome.raise && " (N is the new cap for the whole run)"}
        </p>
      )}
    </>
  );
}
