import { Role } from "../../../agents/model.js";
import { needsModel } from "../../../agents/providers/index.js";
import { skippedLabels } from "../../format.js";
import { addTo } from "../../lists.js";
import { HELD_OUT, LEDGER_SUITE } from "../../scenario/schema.js";
import { Trial, type TrialResult } from "../record/events.js";
import { type PinnedScenario, type Pins, RUN_FORMAT, TRACK_ROLES } from "../record/manifest.js";
import type { Count } from "../record/scores.js";
import type { Metrics, Rate, Summary } from "../record/summary.js";
import { bump, byKey, METRICS, rateOf, withoutPassK } from "./metrics.js";
import { MustSteps, outcomeOf } from "./outcome.js";
import { problemsOf } from "./problems.js";
import { CACHE_FACTORS } from "./spend.js";
import type { Tally } from "./tally.js";
import { thresholdsOf } from "./thresholds.js";
import { unfitWarnings } from "./warnings.js";

const MAX_WORST = 10;

function metricsOf(tally: Tally, keep?: (pinned: PinnedScenario) => boolean): Metrics {
  const columns = new Map<string, Count[]>();
  for (const counts of tally.byScenario(keep).values()) {
    for (const [metric, count] of Object.entries(counts)) {
      addTo(columns, metric, count);
    }
  }
  const place = (metric: string): number =>
    METRICS.indexOf(withoutPassK(metric)) + (METRICS.includes(metric) ? 0 : 0.5);
  const ordered = [...columns].sort(([a], [b]) => place(a) - place(b));
  return Object.fromEntries(ordered.map(([metric, counts]) => [metric, rateOf(counts) as Rate]));
}

export function rolesOf({ pins, planned, meters }: Tally): Summary["roles"] {
  const busy = Role.options.filter((role) => planned.units.some(({ track }) => TRACK_ROLES[track].includes(role)));
  return Object.fromEntries(
    busy.map((role) => {
      const pin = pins.manifest.roles[role];
      const noModel = !needsModel(pin.model);
      return [role, { ...pin, noModel, spend: noModel ? { calls: 0, replies: 0 } : meters[role].read(pin.price) }];
    }),
  );
}

/** Says where a cost rests on a price that the user did not give. */
function cacheWarnings(roles: Summary["roles"]): string[] {
  return Object.entries(roles).flatMap(([role, { price, spend }]) => {
    const assumed = (["cached", "cacheWrite"] as const).some(
      (part) => spend.tokens?.[part] && price?.[part] === undefined,
    );
    const factors = `${CACHE_FACTORS.cached} times the input price for cache reads, and ${CACHE_FACTORS.cacheWrite} times for writes`;
    return price && assumed ? [`The ${role}'s cost assumes the usual ${factors}. Give yours in --${role}-price.`] : [];
  });
}

function warningsOf(tally: Tally, roles: Summary["roles"], unfit: Summary["unfit"]): string[] {
  const { gate, revision, unconfirmed, untried = [] } = tally.pins.manifest;
  const { kindless } = tally.incidents;
  const unasked = Object.entries(roles).filter(
    ([role, { noModel, strategy }]) =>
      tally.finished && strategy && !noModel && !tally.replyWarnings.answered.has(role),
  );
  return [
    ...tally.replyWarnings.list(),
    ...unasked.map(([role]) => `The ${role}'s model was never asked, so no figure here is that model's.`),
    ...cacheWarnings(roles),
    ...unfitWarnings(unfit),
    gate.failed !== undefined &&
      "This run plays only what another got wrong, so its rates are no measure of the agents.",
    tally.revision !== revision &&
      "Another release began this run. Its replies were scored again, and later requests may be worded differently.",
    unconfirmed && skippedLabels(unconfirmed),
    ...untried.map((place) => `${place}: This must pass, but no track of this run tries it.`),
    kindless > 0 &&
      `${kindless} findings name no kind, so the detection figures are rougher: any line that starts with a case id counts.`,
  ].filter((warning) => typeof warning === "string");
}

function statusOf({ comparison, finished, pins, revision }: Tally, failed: boolean): Summary["status"] {
  if (comparison?.stoppedEarly) return 1;
  if (!finished) return 3;
  if (failed) return 1;
  if (comparison) return comparison.status;
  // A run that was killed before its comparison has not passed it. The first revision recorded no comparison.
  return pins.manifest.gate.baseline !== undefined && revision > 1 ? 3 : 0;
}

function outsideRules({ manifest, scenarios }: Pins): Summary["outsideRules"] {
  return scenarios.flatMap(({ name, plantedAt, scenario: { tags, steps } }) => {
    if (!manifest.tracks.includes("ledger") || !tags.includes(LEDGER_SUITE) || plantedAt !== undefined) return [];
    const labels = steps.flatMap(({ review = [], unconfirmed }) => (unconfirmed ? [] : review));
    return labels.length > 0 ? [{ scenario: name, kinds: [...new Set(labels.map(({ kind }) => kind))] }] : [];
  });
}

const sorted = <T>(entries: Iterable<[string, T]>): Record<string, T> => Object.fromEntries([...entries].sort(byKey));

/** A run's figures and verdict: a pure function of its record. */
export function summaryOf(tally: Tally, writing = false): Summary {
  const { manifest, scenarios } = tally.pins;
  const metrics = metricsOf(tally);
  const tags = [...new Set(scenarios.flatMap(({ scenario }) => scenario.tags))].sort();
  const unfit = tally.unfit.byScenario();
  const thresholds = thresholdsOf(manifest.gate, metrics, unfit?.prompt_cut && true);
  const { trials: total } = tally.planned;
  const checkpoints = { passed: tally.checkpointsPassed, total: tally.planned.checkpoints };
  const withProblems = (result: TrialResult): Summary["worst"][number] => ({
    ...Trial.parse(result),
    problems: problemsOf(result),
  });
  const worst = tally.worst().filter(({ checkpoints, track }) => !checkpoints && track !== "planted");
  const mustSteps = new MustSteps(tally.pins);
  const mustFailed = worst.filter((result) => mustSteps.has(result)).map(withProblems);
  const failed = checkpoints.passed < checkpoints.total || mustFailed.length > 0 || thresholds.some(({ met }) => !met);
  const { kinds, anomalies, misses } = tally.incidents;
  const roles = rolesOf(tally);
  const errors = new Map<string, number>();
  for (const { error = "" } of tally.errored.values()) bump(errors, error);

  const figures: Omit<Summary, "outcome"> = {
    format: RUN_FORMAT,
    run: manifest.run,
    status: statusOf(tally, failed),
    tracks: manifest.tracks,
    repeat: manifest.repeat,
    roles,
    trials: { total, errored: tally.errored.size, unfinished: total - tally.scored - tally.errored.size },
    checkpoints,
    metrics,
    byTag: Object.fromEntries(
      tags.map((tag) => [tag, metricsOf(tally, ({ scenario }) => scenario.tags.includes(tag))]),
    ),
    notTest: tags.includes(HELD_OUT)
      ? metricsOf(tally, ({ scenario }) => !scenario.tags.includes(HELD_OUT))
      : undefined,
    curves: tally.curves.read(),
    thresholds,
    comparison: tally.comparison,
    kinds: sorted([...kinds].map(([label, row]) => [label, sorted(row)])),
    anomalies: sorted(anomalies),
    misses: sorted(misses),
    unfit,
    errors: Object.fromEntries([...errors].sort((a, b) => b[1] - a[1]).slice(0, MAX_WORST)),
    checked: tally.checked(),
    worst: worst.slice(0, MAX_WORST).map(withProblems),
    must: mustSteps.size > 0 ? { total: mustSteps.size, failed: mustFailed } : undefined,
    outsideRules: outsideRules(tally.pins),
    unconfirmed: manifest.unconfirmed,
    warnings: warningsOf(tally, roles, unfit),
    fromBase: tally.fromBase || undefined,
    onlyFailed: manifest.gate.failed !== undefined || undefined,
    stopped: tally.latestStart.stop?.why,
    elapsedMs: tally.elapsedMs,
  };
  return { ...figures, outcome: outcomeOf(figures, tally, writing) };
}
