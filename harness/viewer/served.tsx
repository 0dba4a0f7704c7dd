import { render, type VNode } from "preact";
import type { ComparisonView, ServedRun } from "../report/data/run.js";
import { Problem, useLoad, When } from "./load.js";
import { Frame, type Tab } from "./parts.js";
import { type Place, paramsOf, to, usePlace } from "./place.js";
import { ComparisonPage } from "./run/comparison.js";
import { RunPages } from "./run/pages.js";
import { API, ask } from "./served/api.js";
import { Chat } from "./served/chat.js";
import { Routines } from "./served/routines.js";
import { Runs } from "./served/runs.js";
import type { Source } from "./source.js";
import "./style.js";
import "./served/served.css";

function Compared({ base, candidate, metric }: Place): VNode {
  const query = { base, candidate, metric };
  const loaded = useLoad(paramsOf(query), () => ask<ComparisonView>("/compare", query));
  return <When loaded={loaded}>{(view) => <ComparisonPage view={view} />}</When>;
}

function Run({ id, place }: { id: string; place: Place }): VNode {
  const path = `/runs/${encodeURIComponent(id)}`;
  // A run that has stopped may be resumed.
  const every = (run?: ServedRun): number | undefined =>
    run?.running ? 1000 : run?.summary.status === 3 && !run.summary.comparison ? 5000 : undefined;
  const loaded = useLoad(id, () => ask<ServedRun>(path), { every });
  const before: Tab[] = [["← Runs", "#", false]];
  const run = loaded.value;
  // Judged by the run's own gate, so that the verdict is the one that its exit status gave.
  const base = run?.running ? undefined : run?.baseline;
  const { metric, margin, allowUndetermined } = run?.manifest.gate ?? {};
  const against = async (): Promise<ComparisonView | undefined> =>
    base === undefined ? undefined : ask("/compare", { base, candidate: id, metric, margin, allowUndetermined });
  const compared = useLoad(base ?? "", against, { version: base && run?.seq });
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
    comparison: compared.value,
    bundle: `${API}${path}/bundle`,
  };
  const comparing = base !== undefined && place.view === "compare";
  return (
    <>
      <Problem error={loaded.error} />
      <RunPages
        source={source}
        place={place}
        before={before}
        after={base ? [["Comparison", to({ view: "compare" }), comparing]] : []}
      >
        {comparing && <When loaded={compared}>{(view) => view && <ComparisonPage view={view} />}</When>}
      </RunPages>
    </>
  );
}

function Served(): VNode {
  const place = usePlace();
  if (place.run) return <Run key={place.run} id={place.run} place={place} />;
  const { view } = place;
  const tabs: Tab[] = [
    ["Runs", "#", view !== "routines"],
    ["Routines", to({ view: "routines" }), view === "routines"],
  ];
  return (
    <Frame tabs={tabs}>
      {view === "compare" ? <Compared {...place} /> : view === "routines" ? <Routines /> : <Runs />}
    </Frame>
  );
}

render(location.pathname === "/room" ? <Chat /> : <Served />, document.getElementById("app") as HTMLElement);
