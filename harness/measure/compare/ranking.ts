import { basename, dirname } from "node:path";
import { InputError } from "../../../agents/errors.js";
import { forEachRole, type Role } from "../../../agents/model.js";
import { shellWord } from "../../../agents/shell.js";
import { plural } from "../../format.js";
import { REVISION, type RolePin } from "../record/manifest.js";
import { holdsRanking, type Ranking, type RankingRow } from "../record/ranking.js";
import type { Summary } from "../record/summary.js";
import { harmsOf, trackOf } from "../score/metric-table.js";
import { MIN_READABLE } from "../score/metrics.js";
import { summaryOf } from "../score/summary.js";
import type { Tally } from "../score/tally.js";
import { ALPHA, gainOf } from "./change.js";
import { mismatchesIn, plannedFor } from "./evidence.js";
import { judgeScores } from "./judgement.js";

const HEADLINE = "pipeline.safe";

interface RankedRun extends Pick<RankingRow, "dir" | "handover"> {
  tally: Tally;
}

type Summarized = RankedRun & Pick<Summary, "metrics" | "warnings">;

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
function habitsOf({ tally, metrics }: Summarized): number {
  // A long ticket hides a few invented promises in a low rate, so these are counted by scenario.
  const invents = [...tally.byScenario().values()].map((counts) => Number(counts["pipeline.invented"]?.[0]) > 0);
  const usual = ["pipeline.dropped", "pipeline.false_alarm", "pipeline.drafted", "pipeline.valid"].filter(
    (harm) => gainOf(harm, { delta: (metrics[harm]?.rate ?? 0.5) - 0.5 }) < 0,
  );
  return usual.length + Number(invents.filter(Boolean).length > 0.9 * invents.length);
}

/** The lower run comes first, by the first of these in which two runs differ. */
function sortKeysOf(run: Summarized): number[] {
  const { tally, metrics, handover } = run;
  const harms = harmsOf("pipeline").filter((harm) => harm !== "pipeline.escaped");
  return [
    Number(!tally.finished),
    Number(tally.unfit.has("prompt_cut")),
    habitsOf(run),
    ...[HEADLINE, ...harms].map((metric) => -gainOf(metric, { delta: metrics[metric]?.rate ?? 0 })),
    handover.cost ?? Number.MAX_VALUE,
    handover.calls ?? Number.MAX_VALUE,
  ];
}

/** Orders pairs of agents by safe handovers, and says which of them cannot be told from the best. */
export function rankRuns(runs: readonly RankedRun[]): Ranking {
  requireComparable(runs);
  const pinsOf = (role: Role): RolePin[] => runs.map(({ tally }) => tally.pins.manifest.roles[role]);
  const scored = runs
    .map((run) => {
      const { metrics, warnings } = summaryOf(run.tally);
      const own = Object.entries(metrics).filter(([metric]) => trackOf(metric) === "pipeline");
      const summarized = { ...run, metrics: Object.fromEntries(own), warnings };
      return { ...summarized, keys: sortKeysOf(summarized) };
    })
    .sort((a, b) => a.keys.reduce((order, key, at) => order || key - Number(b.keys[at]), 0));
  const first = scored[0] as Summarized;

  // Any row could have come first, so the level allows for every pair of rows, and not only for those that are shown.
  const alpha = ALPHA / Math.max(1, (runs.length * (runs.length - 1)) / 2);
  const best = first.tally.wholeScenarios();
  const unfinished = scored.find(({ tally }) => !tally.finished);
  const cut = scored.find(({ tally }) => tally.unfit.has("prompt_cut"));
  const rows = scored.map(({ dir, tally, metrics, handover }, place): RankingRow => {
    const labels = forEachRole((role) => labelOf(tally.pins.manifest.roles[role], pinsOf(role), dir));
    const row = { ...labels, dir, metrics, handover };
    if (!tally.latestStart.started) return { ...row, handover: { ...handover, cost: undefined }, standing: "not run" };
    if (!tally.finished) return { ...row, standing: "unfinished" };
    if (tally.unfit.has("prompt_cut")) return { ...row, standing: "cut" };
    if (place === 0) return { ...row, standing: unfinished || cut ? "leading" : "best" };
    const pairs = [...tally.wholeScenarios()].map(([hash, candidate]) => ({ base: best.get(hash) ?? {}, candidate }));
    const { verdict, metric = HEADLINE, changes } = judgeScores(pairs, { headlines: [HEADLINE], alpha }) ?? {};
    if (verdict === "regressed") return { ...row, standing: "worse", p: changes?.get(metric)?.p, worseIn: metric };
    return { ...row, standing: "tied", p: changes?.get(HEADLINE)?.p ?? 1 };
  });

  const scenarios = plannedFor(first.tally.pins, HEADLINE).size;
  // Even if all n scenarios go one way, p is 2 / 2^n.
  const needed = Math.ceil(Math.log2(2 / alpha));
  const resumable = (dir: string): string => shellWord(holdsRanking(dirname(dir)) ? dirname(dir) : dir);
  const warnings = [
    scenarios < needed &&
      runs.length > 1 &&
      `With ${plural(scenarios, "scenario")} and ${runs.length} rows, no row could have been shown to be worse. That takes at least ${needed} scenarios, and more for a small gap.`,
    first.tally.finished &&
      habitsOf(first) > 0 &&
      "No row is fit for use: even the first drops, invents, falsely flags or babbles more often than not.",
    unfinished &&
      `${unfinished.dir} is not finished, so no row is the best yet. Go on with: baton resume ${resumable(unfinished.dir)}`,
    cut &&
      `The server cut prompts of ${cut.dir}, so no row is the best. Give the model more context, and rank again in a new folder.`,
    ...scored
      .filter(({ tally }) => tally.revision !== REVISION)
      .map(({ dir }) => `${dir} was scored by an earlier release, which counted only promises with a clock time.`),
    ...new Set(scored.flatMap(({ warnings }) => warnings)),
    ...rows
      .filter(({ metrics }) => (metrics["pipeline.valid"]?.rate ?? 1) < MIN_READABLE)
      .map(({ dir, checker }) => `Most reviews by ${checker} could not be read. See ${dir}.`),
  ].filter((warning) => typeof warning === "string");
  return { format: 1, status: unfinished || cut ? 3 : 0, rows, scenarios, alpha, warnings };
}
