import type { ComponentChildren, VNode } from "preact";
import { castOf } from "../../../format.js";
import { type Place, type Source, to } from "../../load.js";
import { Badge, Frame, type Tab } from "../../parts.js";
import { TrialPage } from "../trial/trial.js";
import { Standing } from "./facts.js";
import { Overview } from "./overview.js";
import { Trials } from "./trials.js";

interface Props {
  source: Source;
  place: Place;
  before?: Tab[];
  after: Tab[];
  /** Shown in place of the run's own pages. */
  children?: ComponentChildren;
}

/** A run of one rehearsal, or of a live room, opens on its score. */
export function RunPages({ source, place, before = [], after, children }: Props): VNode {
  const { summary } = source.run;
  const single =
    summary.trials.total === 1 && summary.tracks.some((track) => track === "rehearsal" || track === "live");
  const view = children ? "" : place.trial ? "trial" : (place.view ?? (single ? "trial" : "overview"));
  const pair = Object.fromEntries(
    Object.entries(source.run.manifest.roles).map(([role, { model, prompt }]) => [role, `${model} (${prompt.name})`]),
  );
  const tabs: Tab[] = [
    ["Overview", to({ view: "overview" }), view === "overview"],
    single
      ? ["Score", to({ view: "trial" }), view === "trial"]
      : ["Trials", to({ view: "trials" }), view === "trials" || view === "trial"],
  ];
  return (
    <Frame tabs={[...before, ...tabs, ...after]} aside={place.ranking ? castOf(pair) : (source.run.id ?? summary.run)}>
      {children ||
        (view === "trial" ? (
          <>
            {single && summary.status !== 0 && !source.run.running && (
              <>
                <p class="lead">
                  <Badge word={summary.outcome.state} /> {summary.outcome.cause}
                </p>
                <Standing source={source} />
              </>
            )}
            <TrialPage source={source} trial={place.trial} />
          </>
        ) : view === "trials" ? (
          <Trials source={source} place={place} />
        ) : (
          <Overview source={source} />
        ))}
    </Frame>
  );
}
