import type { ComponentChildren, VNode } from "preact";
import { castOf } from "../../../format.js";
import { type Place, type Source, to } from "../../load.js";
import { Badge, Frame, type Tab } from "../../parts.js";
import { TrialPage } from "../trial/trial.js";
import { RunStatus } from "./facts.js";
import { Overview } from "./overview.js";
import { Trials } from "./trials.js";

interface Props {
  source: Source;
  place: Place;
  /** The tab that leads back to where the run was opened. */
  back?: Tab | undefined;
  /** The page of its verdict against a baseline, if it has one. */
  comparison?: VNode | undefined;
}

/** A run of one rehearsal, or of a live room, opens on its score. */
export function RunPages({ source, place, back, comparison }: Props): VNode {
  const { id, summary, manifest, running } = source.run;
  const single =
    summary.trials.total === 1 && summary.tracks.some((track) => track === "rehearsal" || track === "live");
  const view = place.trial ? "trial" : (place.view ?? (single ? "trial" : "overview"));
  const pair = Object.fromEntries(
    Object.entries(manifest.roles).map(([role, { model, prompt }]) => [role, `${model} (${prompt.name})`]),
  );
  const tab = (name: string, own: string, also = own): Tab => [name, to({ view: own }), view === own || view === also];
  const tabs = [
    back,
    tab("Overview", "overview"),
    single ? tab("Score", "trial") : tab("Trials", "trials", "trial"),
    comparison && tab("Comparison", "compare"),
  ].filter((each) => each !== undefined);
  const page = (): ComponentChildren => {
    if (view === "compare" && comparison) return comparison;
    if (view === "trials") return <Trials source={source} place={place} />;
    if (view !== "trial") return <Overview source={source} />;
    const outcome = (
      <p class="lead">
        <Badge word={summary.outcome.state} /> {summary.outcome.cause}
      </p>
    );
    return [
      single && summary.status !== 0 && !running && [outcome, <RunStatus source={source} />],
      <TrialPage source={source} trial={place.trial} />,
    ];
  };
  return (
    <Frame tabs={tabs} aside={place.ranking ? castOf(pair) : (id ?? summary.run)}>
      {page()}
    </Frame>
  );
}
