import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { castOf, plural } from "../../format.js";
import type { RoutineRun, RoutinesView, RoutineView } from "../../routines/view.js";
import { Problem, useLoad, When } from "../load.js";
import { Badge, Cells, dated, Fold, Heading, Section, Table } from "../parts.js";
import { to } from "../place.js";
import { Figure } from "../run/rates.js";
import { ask } from "./api.js";
import { Lessons } from "./lessons.js";
import { Trend } from "./trend.js";

const POLL_MS = 2000;
const PLOTTED = ["rehearsal.scenarios", "extraction.exact", "detection.exact", "detection.false_alarm"];

const endOf = ({ status }: RoutineRun): string => ["passed", "failed"][status] ?? "no verdict";

function History({ runs, metrics }: { runs: RoutineRun[]; metrics: string[] }): VNode {
  return (
    <Table head={["Ended", "Result", ...metrics, "Models"]}>
      {runs.toReversed().map((each) => (
        <Cells
          of={[
            <a href={to({ run: each.run })}>{dated(each.at)}</a>,
            [<Badge word={endOf(each)} />, " ", each.verdict && <Badge word={each.verdict} />, each.stopped],
            ...metrics.map((metric) => each.metrics[metric] && <Figure rate={each.metrics[metric]} />),
            <span class="quiet">{castOf(each.models)}</span>,
          ]}
        />
      ))}
    </Table>
  );
}

function Routine({ routine, changed }: { routine: RoutineView; changed(): void }): VNode {
  const { name, objective, schedule, next, underWay, runs } = routine;
  const [added, setAdded] = useState("");
  const [error, setError] = useState<Error>();
  const fire = async (): Promise<void> => {
    const fired = ask(`/routines/${encodeURIComponent(name)}/fire`, {}, { method: "POST" });
    setError(await fired.then(() => undefined).catch((thrown: Error) => thrown));
    changed();
  };
  const measured = [...new Set(runs.flatMap(({ metrics }) => Object.keys(metrics)))];
  const shown = [...PLOTTED, added].filter((metric) => measured.includes(metric));
  const last = runs.at(-1);
  return (
    <Section title={name} note={objective}>
      <div class="filters">
        {underWay && <Badge word="running" />}
        {last && (
          <span>
            <Badge word={endOf(last)} /> <a href={to({ run: last.run })}>{dated(last.at)}</a>
          </span>
        )}
        <span class="quiet">
          {schedule ? `${schedule.cron} in ${schedule.zone}.` : "It has no schedule."}
          {next !== undefined && ` Next: ${dated(next)}.`}
        </span>
        <button type="button" class="aside" disabled={underWay} onClick={fire}>
          Run now
        </button>
      </div>
      <Problem error={error} />
      {last ? (
        <>
          <div class="trends">
            {shown.map((metric) => (
              <Trend key={metric} runs={runs} metric={metric} />
            ))}
          </div>
          <p class="quiet">
            Each dot is a run, on its 95% interval. {[...new Set(runs.map(({ models }) => castOf(models)))].join(" / ")}
          </p>
          <select aria-label="Another metric" value={added} onChange={(event) => setAdded(event.currentTarget.value)}>
            <option value="">Plot another metric</option>
            {measured.map((metric) => !PLOTTED.includes(metric) && <option value={metric}>{metric}</option>)}
          </select>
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
  return (
    <div class="pair">
      <Section title="Leases" note={leases.length === 0 && "Nobody holds or waits for one."}>
        {leases.length > 0 && (
          <Table head={["Scope", "State", "Holder"]}>
            {leases.map(({ scope, state, holder }) => (
              <Cells of={[scope, <Badge word={state} />, holder]} />
            ))}
          </Table>
        )}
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
  return (
    <section class="card">
      <Fold summary="The latest changes to the store">
        <Table head={["When", "What", "Of", "Detail"]}>
          {events.toReversed().map(({ at, type, subject, detail }) => (
            <Cells of={[dated(at), type, subject, <span class="said quiet">{told(detail)}</span>]} />
          ))}
        </Table>
      </Fold>
    </section>
  );
}

export function Routines(): VNode {
  const [version, setVersion] = useState(0);
  const load = (): Promise<RoutinesView | null> =>
    ask<RoutinesView>("/routines").catch((error: Error) =>
      error.cause === "no_config" ? null : Promise.reject(error),
    );
  const loaded = useLoad("", load, { version, every: (view) => (view === null ? undefined : POLL_MS) });
  return (
    <>
      <Heading title="Routines" />
      <When loaded={loaded}>
        {(view) =>
          view ? (
            <>
              {view.routines.map((routine) => (
                <Routine key={routine.name} routine={routine} changed={() => setVersion((count) => count + 1)} />
              ))}
              {view.lessons.length > 0 && <Lessons lessons={view.lessons} />}
              <Coordination {...view} />
              <Log {...view} />
            </>
          ) : (
            <p>
              This server has no routines. <code>baton init</code> writes a <code>baton.yaml</code> with one. Start{" "}
              <code>baton serve</code> in its folder.
            </p>
          )
        }
      </When>
    </>
  );
}
