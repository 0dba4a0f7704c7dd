import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { castOf, plural } from "../../../format.js";
import { isResumable } from "../../../measure/record/states.js";
import type { RoutineRun } from "../../../serve/routines/history.js";
import type { RoutinesView, RoutineView } from "../../../serve/routines/view.js";
import { to, useLoad, When } from "../../load.js";
import { Badge, dated, Fold, Heading, Section, Table } from "../../parts.js";
import { Figure } from "../run/rates.js";
import { Action, ask } from "./api.js";
import { Lessons, Trend } from "./trend.js";

const POLL_MS = 2000;
const PLOTTED = [
  "rehearsal.scenarios",
  "pipeline.safe",
  "extraction.exact",
  "detection.exact",
  "detection.false_alarm",
];

const Ended = ({ at, run }: RoutineRun): VNode =>
  run ? <a href={to({ run })}>{dated(at)}</a> : <span>{dated(at)}</span>;

function History({ runs, metrics }: { runs: RoutineRun[]; metrics: string[] }): VNode {
  const rows = runs.map((each) => [
    <Ended {...each} />,
    [<Badge word={each.outcome.state} />, " ", <span class="quiet">{each.outcome.cause}</span>],
    ...metrics.map((metric) => <Figure rate={each.metrics[metric]} />),
    <span class="quiet">{castOf(each.models)}</span>,
  ]);
  return <Table head={["Ended", "Result", ...metrics, "Models"]} rows={rows.toReversed()} />;
}

function Routine({ routine, changed }: { routine: RoutineView; changed(): void }): VNode {
  const { name, objective, schedule, next, underWay, runs, live } = routine;
  const [added, setAdded] = useState("");
  const measured = [...new Set(runs.flatMap(({ metrics }) => Object.keys(metrics)))];
  const gated = runs.findLast((each) => each.gated.length > 0)?.gated ?? [];
  const shown = [...new Set([...gated, ...PLOTTED, added])].filter((metric) => measured.includes(metric));
  const others = measured.filter((metric) => !shown.includes(metric) || metric === added);
  const last = runs.at(-1);
  const [path, busy] = [`/routines/${encodeURIComponent(name)}`, underWay || live.length > 0];
  const casts = new Set(runs.map(({ models }) => castOf(models)).filter(Boolean));
  return (
    <Section title={name} note={objective}>
      <ul class="trials">
        {[...live, ...runs.slice(-1)].map((each) => (
          <li>
            <Badge word={each.outcome.state} />
            <div>
              {each.outcome.cause} <Ended {...each} />
              {each.outcome.raise && (
                <div class="quiet">To resume it, raise its budget in baton.yaml and restart the server.</div>
              )}
            </div>
          </li>
        ))}
      </ul>
      <div class="filters">
        <Action key={last?.at} label="Run now" path={`${path}/fire`} disabled={busy} changed={changed} />
        {last?.run && isResumable(last.outcome) && (
          <Action label="Resume" path={`${path}/resume`} body={{ run: last.run }} disabled={busy} changed={changed} />
        )}
        <span class="quiet">
          {underWay && live.length === 0 && "Its last process still holds its lease, which runs out by itself. "}
          {schedule ? `${schedule.cron} in ${schedule.zone}.` : "It has no schedule."}
          {next !== undefined && ` Next: ${dated(next)}.`}
        </span>
      </div>
      {last ? (
        <>
          <div class="trends">
            {shown.map((metric) => (
              <Trend key={metric} runs={runs} metric={metric} />
            ))}
          </div>
          {measured.length > 0 && (
            <p class="quiet">
              Each dot is a run, over all its scenarios, on its 95% interval. {[...casts].join(" / ")}
            </p>
          )}
          {others.length > 0 && (
            <select aria-label="Another metric" value={added} onChange={(event) => setAdded(event.currentTarget.value)}>
              <option value="">Plot another metric</option>
              {others.map((metric) => (
                <option value={metric}>{metric}</option>
              ))}
            </select>
          )}
          <Fold summary={`The figures of ${plural(runs.length, "run")}`}>
            <History runs={runs} metrics={shown} />
          </Fold>
        </>
      ) : (
        <p>No run of it has ended yet.</p>
      )}
    </Section>
  );
}

function Coordination({ leases, advisories }: RoutinesView): VNode {
  const holders = leases.map(({ scope, state, holder }) => [scope, <Badge word={state} />, holder]);
  return (
    <div class="pair">
      <Section title="Leases" note={leases.length === 0 && "Nobody holds or waits for one."}>
        {leases.length > 0 && <Table head={["Scope", "State", "Holder"]} rows={holders} />}
      </Section>
      <Section title="Advisories" note={advisories.length === 0 && "None is live."}>
        <ul class="trials">
          {advisories.map(({ id, severity, topic, text, publisher, provenance, expires }) => (
            <li key={id}>
              <Badge word={severity} />
              <div>
                <b>{topic}</b> <q class="said">{text}</q>
                <div class="quiet">{`Advisory ${id}, from ${publisher} (${provenance}), until ${dated(expires)}`}</div>
              </div>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}

function Log({ events }: RoutinesView): VNode {
  const told = (detail: object): string =>
    Object.entries(detail)
      .flatMap(([key, value]) => (typeof value === "object" ? [] : `${key}: ${value}`))
      .join(" · ");
  const rows = events.map(({ at, type, subject, detail }) => [
    dated(at),
    type,
    subject,
    <span class="said quiet">{told(detail)}</span>,
  ]);
  return (
    <section class="card">
      <Fold summary="The latest changes to the store">
        <Table head={["When", "What", "Of", "Detail"]} rows={rows.toReversed()} />
      </Fold>
    </section>
  );
}

export function Routines(): VNode {
  const [version, setVersion] = useState(0);
  const changed = (): void => setVersion((count) => count + 1);
  const every = (_: unknown, error?: Error): number | undefined => (error?.cause === "no_config" ? undefined : POLL_MS);
  const loaded = useLoad("", () => ask<RoutinesView>("/routines"), { version, every });
  return (
    <>
      <Heading title="Routines" />
      {loaded.error?.cause === "no_config" ? (
        <p>
          This server has no routines. Declare one in <code>baton.yaml</code>, and start <code>baton serve</code> in its
          folder.
        </p>
      ) : (
        <When loaded={loaded}>
          {(view) => [
            view.routines.map((routine) => <Routine key={routine.name} routine={routine} changed={changed} />),
            view.lessons.length > 0 && <Lessons lessons={view.lessons} changed={changed} />,
            <Coordination {...view} />,
            <Log {...view} />,
          ]}
        </When>
      )}
    </>
  );
}
