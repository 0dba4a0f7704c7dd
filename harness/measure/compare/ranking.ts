import { InputError } from "../../../agents/errors.js";
import { forEachRole, type Role } from "../../../agents/model.js";
import type { RolePin } from "../record/manifest.js";
import type { Ranking, RankingRow } from "../record/ranking.js";
import { trackOf } from "../score/metric-table.js";
import { MIN_READABLE } from "../score/metrics.js";
import { summaryOf } from "../score/summary.js";
import type { Tally } from "../score/tally.js";
import { ALPHA, changeOf } from "./change.js";
import { mismatchesIn, plannedFor } from "./evidence.js";

const HEADLINE = "pipeline.safe";

export interface RankedRun {
  dir: string;
  tally: Tally;
  handover: RankingRow["handover"];
}

/** A role's model, with whichever of its other pins differ among the runs of that model. */
function labelOf(pin: RolePin, all: readonly RolePin[]): string {
  const rivals = all.filter(({ model }) => model === pin.model);
  const varies = (read: (each: RolePin) => unknown): boolean =>
    rivals.some((each) => JSON.stringify(read(each)) !== JSON.stringify(read(pin)));
  const sameStrategy = rivals.filter(({ strategy }) => strategy === pin.strategy);
  const otherPrompts = sameStrategy.filter(({ prompt }) => prompt.hash !== pin.prompt.hash);
  const parts = [
    pin.strategy ?? (varies(({ strategy }) => strategy) && "single"),
    otherPrompts.length > 0 && pin.prompt.name,
    otherPrompts.some(({ prompt }) => prompt.name === pin.prompt.name) && pin.prompt.hash.slice(0, 6),
    varies(({ settings }) => settings) && Object.entries(pin.settings).flat().join(" "),
  ].filter(Boolean);
  return parts.length > 0 ? `${pin.model} (${parts.join(", ")})` : pin.model;
}

function requireComparable(runs: readonly RankedRun[]): void {
  const [first] = runs;
  if (!first) throw new InputError("Name at least one run to rank.");
  for (const { dir, tally } of runs) {
    if (plannedFor(tally.pins, HEADLINE).size === 0) {
      throw new InputError(`${dir} has no pipeline track. Run it with: baton eval --track pipeline`);
    }
    const sameRepeats = tally.pins.manifest.repeat === first.tally.pins.manifest.repeat;
    if (!sameRepeats || mismatchesIn(first.tally.pins, tally.pins, [HEADLINE]).length > 0) {
      throw new InputError(
        `${first.dir} and ${dir} cannot be ranked together. Run both on the same scenarios, with the same --repeat.`,
      );
    }
    if (tally.finished && ![...tally.byScenario().values()].some((counts) => HEADLINE in counts)) {
      throw new InputError(`No known-correct ticket in ${dir} has a due time, so there is no promise to rank by.`);
    }
  }
}

/** Orders pairs of agents by safe handovers, and says which of them cannot be told from the best. */
export function rankRuns(runs: readonly RankedRun[]): Ranking {
  requireComparable(runs);
  const pinsOf = (role: Role): RolePin[] => runs.map(({ tally }) => tally.pins.manifest.roles[role]);
  const scored = runs.map((run) => {
    const { metrics, warnings } = summaryOf(run.tally);
    const own = Object.entries(metrics).filter(([metric]) => trackOf(metric) === "pipeline");
    return { ...run, metrics: Object.fromEntries(own), warnings };
  });
  const keys = ({ tally, metrics, handover }: (typeof scored)[number]): number[] => [
    Number(!tally.finished),
    -(metrics[HEADLINE]?.rate ?? 0),
    metrics["pipeline.dropped"]?.rate ?? 1,
    -(metrics["pipeline.valid"]?.rate ?? 0),
    metrics["pipeline.false_alarm"]?.rate ?? 1,
    handover.cost ?? Number.MAX_VALUE,
    handover.calls,
  ];
  scored.sort((a, b) => keys(a).reduce((order, key, at) => order || key - Number(keys(b)[at]), 0));

  // Any row could have come first, so the level allows for every pair of rows, and not only for those that are shown.
  const alpha = ALPHA / Math.max(1, (runs.length * (runs.length - 1)) / 2);
  const best = scored[0]?.tally.wholeScenarios();
  const rows = scored.map(({ dir, tally, metrics, handover }, place): RankingRow => {
    const labels = forEachRole((role) => labelOf(tally.pins.manifest.roles[role], pinsOf(role)));
    const row = { ...labels, dir, metrics, handover };
    if (!tally.finished) return { ...row, standing: "unfinished" };
    if (place === 0) return { ...row, standing: "best" };
    const pairs = [...tally.wholeScenarios()].flatMap(([hash, { [HEADLINE]: candidate }]) => {
      const base = best?.get(hash)?.[HEADLINE];
      return base && candidate ? [{ base, candidate }] : [];
    });
    const p = changeOf(pairs, alpha)?.p ?? 1;
    return { ...row, standing: p <= alpha ? "worse" : "tied", p };
  });
  return {
    format: 1,
    status: rows.some(({ standing }) => standing === "unfinished") ? 3 : 0,
    rows,
    scenarios: scored[0] ? plannedFor(scored[0].tally.pins, HEADLINE).size : 0,
    alpha,
    warnings: [
      ...new Set(scored.flatMap(({ warnings }) => warnings)),
      ...rows
        .filter(({ metrics }) => (metrics["pipeline.valid"]?.rate ?? 1) < MIN_READABLE)
        .map(({ dir, checker }) => `Most reviews by ${checker} could not be read. See ${dir}.`),
    ],
  };
}
