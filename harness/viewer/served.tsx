import { render, type VNode } from "preact";
import type { ComparisonView, ServedRun } from "../view/run.js";
import { Problem, useLoad, When } from "./load.js";
import { Frame, type Tab } from "./parts.js";
import { type Place, to, usePlace } from "./place.js";
import { ComparisonPage } from "./run/comparison.js";
import { RunPages } from "./run/pages.js";
import { API, ask } from "./served/api.js";
import { Chat } from "./served/chat.js";
import { Runs } from "./served/runs.js";
import type { Source } from "./source.js";
import "./style.js";
import "./served/served.css";

function Compared({ base, candidate }: Place): VNode {
  const loaded = useLoad(`${base}\n${candidate}`, () => ask<ComparisonView>("/compare", { base, candidate }));
  return <When loaded={loaded}>{(view) => <ComparisonPage view={view} />}</When>;
}

function Run({ id, place }: { id: string; place: Place }): VNode {
  const path = `/runs/${encodeURIComponent(id)}`;
  // A run that has stopped may be resumed.
  const every = (run?: ServedRun): number | undefined =>
    run?.running ? 1000 : run?.summary.status === 3 ? 5000 : undefined;
  const loaded = useLoad(id, () => ask<ServedRun>(path), { every });
  const before: Tab[] = [["← Runs", "#", false]];
  const run = loaded.value;
  if (!run)
    return (
      <Frame tabs={before}>
        <When loaded={loaded}>{() => null}</When>
      </Frame>
    );
  const source: Source = {
    run,
    trials: (query) => ask(`${path}/trials`, query),
    details: (trial) => ask(`${path}/trials/${encodeURIComponent(trial)}`),
    bundle: `${API}${path}/bundle`,
  };
  const comparing = run.baseline !== undefined && place.view === "compare";
  return (
    <>
      <Problem error={loaded.error} />
      <RunPages
        source={source}
        place={place}
        before={before}
        after={run.baseline ? [["Comparison", to({ view: "compare" }), comparing]] : []}
      >
        {comparing && <Compared base={run.baseline} candidate={id} />}
      </RunPages>
    </>
  );
}

function Served(): VNode {
  const place = usePlace();
  if (place.run) return <Run key={place.run} id={place.run} place={place} />;
  const tabs: Tab[] = [["Runs", "#", !place.view]];
  return <Frame tabs={tabs}>{place.view === "compare" ? <Compared {...place} /> : <Runs />}</Frame>;
}

render(location.pathname === "/room" ? <Chat /> : <Served />, document.getElementById("app") as HTMLElement);
