import { render, type VNode } from "preact";
import { grouped } from "../../format.js";
import { pageOf, placeOf, type Row, unpackRows } from "../../measure/report/data/rows.js";
import type { ReportData } from "../../measure/report/data/run.js";
import { type Source, usePlace } from "../load.js";
import { Frame, type Tab } from "../parts.js";
import { RankingPage } from "./ranking.js";
import { ComparisonPage } from "./run/comparison.js";
import { RunPages } from "./run/pages.js";
import "../style.js";

function sourceOf({ view, rows: packed, details }: NonNullable<ReportData["run"]>): Source {
  const rows = unpackRows(packed);
  const { total, unfinished } = view.summary.trials;
  const ended = total - unfinished;
  const listed = rows.filter(({ outcome }) => outcome.state !== "open").length;
  const whole = details.trials.filter(({ state }) => state !== "open").length;
  const lists = listed < ended ? `lists ${grouped(listed)}` : "lists all";
  const kept = new Set(details.trials.map(({ trial }) => trial));
  const samples = rows.filter(({ trial }) => kept.has(trial));
  const alike = (a: Row, b: Row): boolean =>
    a.about === b.about && a.outcome === b.outcome && placeOf(a.trial).step === placeOf(b.trial).step;
  const onDisk = decodeURIComponent(location.pathname).replace(/^\/(?=[A-Z]:)|\/[^/]*$/gi, "");
  return {
    run: view,
    folder: location.protocol === "file:" ? onDisk : "FOLDER",
    shownFor: (row) => (kept.has(row.trial) ? row.trial : samples.find((sample) => alike(sample, row))?.trial),
    trials: async (query) => pageOf(rows, query),
    details: async () => details,
    omitted:
      whole < ended
        ? `To stay small, this report ${lists} of the ${grouped(ended)} trials, and holds the conversation and the model calls of ${grouped(whole)}. The figures count every trial, and baton serve shows each in full.`
        : undefined,
  };
}

const { run, comparison, ranking }: ReportData = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
const source = run && sourceOf(run);

function Report(): VNode {
  const place = usePlace();
  const compared = comparison && <ComparisonPage view={comparison} />;
  if (!source) return <Frame tabs={[]}>{ranking ? <RankingPage {...ranking} /> : compared}</Frame>;
  // Only a path can be gone back to, so that no address can make this a link to another site or to a script.
  const isPath = /^\/(?![/\\])\S*$/.test(place.ranking ?? "");
  const back: Tab | undefined = isPath ? ["← Ranking", String(place.ranking), false] : undefined;
  return <RunPages source={source} place={place} back={back} comparison={compared} />;
}

render(<Report />, document.getElementById("app") as HTMLElement);
