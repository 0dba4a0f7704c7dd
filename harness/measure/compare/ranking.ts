import { basename, dirname } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { forEachRole, type Role } from "../../../agents/model.js";
import { shellWord } from "../../../agents/shell.js";
import { plural } from "../../format.js";
import { REVISION, type RolePin } from "../record/manifest.js";
import { holdsRanking, type Ranking, type RankingRow } from "../record/ranking.js";
import { harmsOf, trackOf } from "../score/metric-table.js";
import { MIN_READABLE } from "../score/metrics.js";
import { summaryOf } from "../score/summary.js";
import type { Tally } from "../score/tally.js";
import { ALPHA, gainOf } from "./change.js";
import { mismatchesIn, plannedFor } from "./evidence.js";
import { judgeScores } from "./judgement.js";

const HEADLINE = "pipeline.safe";

export interface RankedRun {
  dir: string;
  tally: Tally;
  handover: RankingRow["handover"];
}

/** A role's model, with whichever of its other pins differ among the runs of that model. */
function labelOf(pin: RolePin, all: readonly RolePin[], dir: string): string {
  const rivals = all.filter(({ model }) => model === pin.model);
  const varies = (read: (each: RolePin) => unknown): boolean =>
    rivals.some((each) => JSON.stringify(read(each)) !== JSON.stringify(read(pin)));
  const sameStrategy = rivals.filter(({ strategy }) => strategy === pin.strategy);
  const otherPrompts = sameStrategy.filter(({ prompt }) => prompt.hash !== pin.prompt.hash);
  const parts = [
    pin.strategy ?? (varies(({ strategy }) => strategy) && "single"),
    otherPrompts.length > 0 && pin.prompt.name,
    otherPrompts.some(({ prompt }) => prompt.name === pin.prompt.name) && basename(dir),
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
    if (tally.pins.manifest.gate.failed !== undefined)
      throw new InputError(`${dir} played only another run's misses. Name a whole run.`);
    const sameRepeats = tally.pins.manifest.repeat === first.tally.pins.manifest.repeat;
    if (!sameRepeats || mismatchesIn(first.tally.pins, tally.pins, [HEADLINE]).length > 0) {
      throw new InputError(
        `${first.dir} and ${dir} cannot be ranked together. Run both on the same scenarios, with the same --repeat.`,
      );
    }
    if (tally.finished && ![...tally.byScenario().values()].some((counts) => HEADLINE in counts)) {
      throw new InputError(`No known-correct ticket in ${dir} has a promise to rank by.`);
    }
  }
}

/** How many harms a run does as a rule. No share of safe handovers makes up for such a habit. */
function habitsOf(tally: Tally, metrics: RankingRow["metrics"]): number {
  // A long ticket hides a few invented promises in a low rate, so these are counted by scenario.
  const invents = [...tally.byScenario().values()].map((counts) => Number(counts["pipeline.invented"]?.[0]) > 0);
  const usual = ["pipeline.dropped", "pipeline.false_alarm", "pipeline.drafted", "pipeline.valid"].filter(
    (harm) => gainOf(harm, { delta: (metrics[harm]?.rate ?? 0.5) - 0.5 }) < 0,
  );
  return usual.length + Number(invents.filter(Boolean).length > 0.9 * invents.length);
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
    habitsOf(tally, metrics),
    -(metrics[HEADLINE]?.rate ?? 0),
    ...harmsOf("pipeline")
      .filter((harm) => harm !== "pipeline.escaped")
      .map((harm) => -gainOf(harm, { delta: metrics[harm]?.rate ?? 0 })),
    handover.cost ?? Number.MAX_VALUE,
    handover.calls ?? Number.MAX_VALUE,
  ];
  const order = new Map(scored.map((run) => [run, keys(run)]));
  scored.sort((a, b) => Number(order.get(a)?.reduce((first, key, at) => first || key - Number(order.get(b)?.[at]), 0)));

  // Any row could have come first, so the level allows for every pair of rows, and not only for those that are shown.
  const alpha = ALPHA / Math.max(1, (runs.length * (runs.length - 1)) / 2);
  const best = scored[0]?.tally.wholeScenarios();
  const unfinished = scored.filter(({ tally }) => !tally.finished);
  const rows = scored.map(({ dir, tally, metrics, handover }, place): RankingRow => {
    const labels = forEachRole((role) => labelOf(tally.pins.manifest.roles[role], pinsOf(role), dir));
    const row = { ...labels, dir, metrics, handover };
    if (!tally.latestStart.started) return { ...row, handover: { ...handover, cost: undefined }, standing: "not run" };
    if (!tally.finished) return { ...row, standing: "unfinished" };
    if (place === 0) return { ...row, standing: unfinished.length > 0 ? "leading" : "best" };
    const pairs = [...tally.wholeScenarios()].map(([hash, candidate]) => ({ base: best?.get(hash) ?? {}, candidate }));
    const { verdict, metric = HEADLINE, changes } = judgeScores(pairs, { headlines: [HEADLINE], alpha }) ?? {};
    const worse = verdict === "regressed";
    return {
      ...row,
      standing: worse ? "worse" : "tied",
      p: changes?.get(worse ? metric : HEADLINE)?.p ?? 1,
      worseIn: worse ? metric : undefined,
    };
  });
  const scenarios = scored[0] ? plannedFor(scored[0].tally.pins, HEADLINE).size : 0;
  // Even if all n scenarios go one way, p is 2 / 2^n.
  const needed = Math.ceil(Math.log2(2 / alpha));
  return {
    format: 1,
    status: unfinished.length > 0 ? 3 : 0,
    rows,
    scenarios,
    alpha,
    warnings: [
      ...(scenarios < needed && runs.length > 1
        ? [
            `With ${plural(scenarios, "scenario")} and ${runs.length} rows, no row could have been shown to be worse. That takes at least ${needed} scenarios, and more for a small gap.`,
          ]
        : []),
      ...scored
        .slice(0, 1)
        .filter(({ tally, metrics }) => tally.finished && habitsOf(tally, metrics) > 0)
        .map(
          () => "No row is fit for use: even the first drops, invents, falsely flags or babbles more often than not.",
        ),
      ...unfinished
        .map(
          ({ dir }) =>
            `${dir} is not finished, so no row is the best yet. Go on with: baton resume ${shellWord(holdsRanking(dirname(dir)) ? dirname(dir) : dir)}`,
        )
        .slice(0, 1),
      ...scored.flatMap(({ dir, tally }) =>
        tally.revision === REVISION
          ? []
          : [`${dir} was scored by an earlier release, which counted only promises with a clock time.`],
      ),
      ...new Set(scored.flatMap(({ warnings }) => warnings)),
      ...rows
        .filter(({ metrics }) => (metrics["pipeline.valid"]?.rate ?? 1) < MIN_READABLE)
        .map(({ dir, checker }) => `Most reviews by ${checker} could not be read. See ${dir}.`),
    ],
  };
}
