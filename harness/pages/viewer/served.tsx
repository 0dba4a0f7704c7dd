import { render, type VNode } from "preact";
import type { ComparisonView, ServedRun } from "../../measure/report/data/run.js";
import { type Place, Problem, paramsOf, type Source, to, useLoad, usePlace, When } from "../load.js";
import { Frame, Heading, type Tab } from "../parts.js";
import { ComparisonPage, type Fetcher } from "./run/comparison.js";
import { RunPages } from "./run/pages.js";
import { API, ask } from "./served/api.js";
import { Routines } from "./served/routines.js";
import { Runs } from "./served/runs.js";
import "../style.js";
import "./served/served.css";

const runPath = (id: string): string => `/runs/${encodeURIComponent(id)}`;
const fetcher: Fetcher = (run, trial) => ask(`${runPath(run)}/trials/${encodeURIComponent(trial)}`);

/** Two runs that the reader chose, or the verdict that a run got, whatever has become of its baseline. */
function Compared({ path, query = {}, version }: { path: string; query?: Place; version?: number }): VNode {
  // A run that lacks trials may be resumed.
  const every = (view?: ComparisonView): number | undefined =>
    view?.running ? 2000 : view?.comparison.complete === false ? 10_000 : undefined;
  const loaded = useLoad(paramsOf(query), () => ask<ComparisonView>(path, query), { every, version });
  return <When loaded={loaded}>{(view) => <ComparisonPage view={view} fetcher={fetcher} />}</When>;
}

function Run({ id, place }: { id: string; place: Place }): VNode {
  const path = runPath(id);
  // A run that has stopped may be resumed.
  const every = (run?: ServedRun): number | undefined =>
    run?.running ? 1000 : run?.summary.status === 3 && !run.summary.comparison ? 5000 : undefined;
  const loaded = useLoad(id, () => ask<ServedRun>(path), { every });
  const back: Tab = ["← Runs", "#", false];
  const run = loaded.value;
  if (!run)
    return (
      <Frame tabs={[back]}>
        {loaded.error?.cause === "bad_input" && <Heading title="This run cannot be read" state="damaged" />}
        <When loaded={loaded}>{() => null}</When>
      </Frame>
    );
  const source: Source = {
    run,
    trials: (query) => ask(`${path}/trials`, query),
    details: (trial) => fetcher(id, trial),
    folder: run.folder,
    bundle: `${API}${path}/bundle`,
  };
  const comparison = run.summary.comparison && <Compared path={`${path}/comparison`} version={run.seq} />;
  return (
    <>
      <Problem error={loaded.error} />
      <RunPages source={source} place={place} back={back} comparison={comparison} />
    </>
  );
}

function Served(): VNode {
  const place = usePlace();
  // A live room's server has no routines, and nor has one without a baton.yaml.
  const routines = useLoad("routines", () => ask("/routines")).value;
  if (place.run) return <Run key={place.run} id={place.run} place={place} />;
  const { view, base, candidate, metric } = place;
  const tabs: Tab[] = [
    ["Runs", "#", view !== "routines"],
    ...(routines ? [["Routines", to({ view: "routines" }), view === "routines"] as Tab] : []),
  ];
  const page = (): VNode => {
    if (view === "compare") return <Compared path="/compare" query={{ base, candidate, metric }} />;
    return view === "routines" ? <Routines /> : <Runs />;
  };
  return <Frame tabs={tabs}>{page()}</Frame>;
}

render(<Served />, document.getElementById("app") as HTMLElement);
