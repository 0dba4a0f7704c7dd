import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { modelLabel } from "../../../format.js";
import type { Details, TrialDetail } from "../../../measure/report/data/detail.js";
import { placeOf } from "../../../measure/report/data/rows.js";
import { type Source, to, useLoad, When } from "../../load.js";
import { dotted, Fold, Heading, Section } from "../../parts.js";
import { whereIn } from "../run/trials.js";
import { Score } from "../timeline/timeline.js";
import { Calls } from "./calls.js";
import { Evidence, momentsIn } from "./evidence.js";
import { Judgement } from "./judgement.js";

function Trial({ trial, details, source }: { trial: TrialDetail; details: Details; source: Source }): VNode {
  const { about, draft, review, promises, truth, calls, state, checkpoints, anomalies, unanswered, unjudged } = trial;
  const moments = useMemo(() => momentsIn(trial, details), [trial]);
  const { summary, manifest } = source.run;
  const cast = [...new Set(calls.map(({ role }) => `${role}: ${modelLabel(manifest.roles[role].model)}`))];
  const passed =
    checkpoints.length > 0 &&
    `${checkpoints.filter((each) => each.passed).length}/${checkpoints.length} checkpoints passed`;
  const broken = unjudged > 0 && `${unjudged} not judged, since a call failed`;
  const noted = anomalies.length > 0 && `${anomalies.length} ${anomalies.length > 1 ? "anomalies" : "anomaly"}`;
  // A live room, or a chat's draft, has nothing to be right or wrong about.
  const judged = checkpoints.length > 0 || draft || review || promises?.length;
  const title =
    (draft && "Known-correct against drafted") ??
    (promises && "What became of each promise") ??
    (review && "Findings against labels");
  return (
    <>
      <Heading title={about.title ?? about.name} state={!judged && state === "right" ? undefined : state}>
        {dotted(whereIn(trial.trial, summary.repeat), passed, broken, noted, ...cast)}
      </Heading>
      {title ? (
        <Section title={title}>
          <Judgement trial={trial} />
          <Evidence trial={trial} moments={moments} />
          {truth && (
            <Fold summary="The known-correct ticket">
              <pre>{truth}</pre>
            </Fold>
          )}
        </Section>
      ) : (
        <Judgement trial={trial} />
      )}
      {moments.length > 0 && <Score key={trial.trial} trial={trial} moments={moments} />}
      {(calls.length > 0 || unanswered) && (
        <Section title="Requests and replies">
          <Calls trial={trial} texts={details.texts} />
        </Section>
      )}
    </>
  );
}

/** Without `trial`, the run's only one. */
export function TrialPage({ source, trial: wanted }: { source: Source; trial: string | undefined }): VNode {
  const load = async (): Promise<{ id: string; details?: Details }> => {
    const id = wanted ?? (await source.trials({ limit: 1 })).rows[0]?.trial;
    return id === undefined ? { id: "" } : { id, details: await source.details(id) };
  };
  return (
    <When loaded={useLoad(wanted ?? "", load, { version: source.run.seq })}>
      {({ id, details }) => {
        if (!details) return <Heading title="Nothing has happened yet" />;
        const trial = details.trials.find((each) => each.trial === id);
        if (trial) return <Trial trial={trial} details={details} source={source} />;
        return (
          <>
            <Heading title={id}>{source.omitted ?? "This report has no such trial."}</Heading>
            <a href={to({ view: "trials", scenario: placeOf(id).scenario })}>The trials of this scenario</a>
          </>
        );
      }}
    </When>
  );
}
