import { z } from "zod";
import { Role } from "../../agents/model.js";
import { RULES } from "../../agents/providers/index.js";
import { Comparison } from "../compare/comparison.js";
import { skippedLabels } from "../output/format.js";
import { Trial, TrialResult } from "../run/events.js";
import { type PinnedScenario, RolePin, RUN_FORMAT, revisionOf, Track } from "../run/pins.js";
import { unitsOf } from "../run/plan.js";
import { HELD_OUT, LEDGER_SUITE } from "../scenario/schema.js";
import { type Count, METRICS, withoutPassK } from "./metrics.js";
import { problemsOf } from "./problems.js";
import { Rate, rateOf } from "./rate.js";
import { Spend } from "./spend.js";
import type { Tally } from "./tally.js";
import { silenceWarnings, Threshold, thresholdsOf } from "./thresholds.js";

const MAX_WORST = 10;

export const Metrics = z.record(z.string(), Rate);
export type Metrics = z.infer<typeof Metrics>;

const Totals = z.record(z.string(), z.number());

export const Summary = z.object({
  format: z.literal(RUN_FORMAT),
  run: z.string(),
  /** As the command line's exit status: 0 done, 1 failed, 3 no verdict. */
  status: z.literal([0, 1, 3]),
  tracks: z.array(Track),
  repeat: z.number(),
  /** `noModel` marks the `rules` baseline. A role that had nothing to do is absent. */
  roles: z.partialRecord(Role, RolePin.extend({ noModel: z.boolean(), spend: Spend })),
  trials: z.object({ total: z.number(), errored: z.number(), unfinished: z.number() }),
  checkpoints: z.object({ passed: z.number(), total: z.number() }),
  metrics: Metrics,
  byTag: z.record(z.string(), Metrics),
  /** Over the scenarios not tagged `test`, when the run has some that are. */
  notTest: Metrics.optional(),
  thresholds: z.array(Threshold),
  /** The verdict against `baseline`, which `status` allows for. */
  comparison: Comparison.optional(),
  kinds: z.record(z.string(), Totals),
  anomalies: Totals,
  misses: Totals,
  /** Each outage, with the number of trials that it left errored. */
  errors: Totals,
  checked: z.array(TrialResult),
  worst: z.array(Trial.extend({ problems: z.array(z.string()) })),
  /** Risks that the ledger suite labels but no rule covers. The ledger does not catch them. */
  outsideRules: z.array(z.object({ scenario: z.string(), kinds: z.array(z.string()) })),
  /** Labels that were skipped, because nobody has confirmed them. */
  unconfirmed: z.number().optional(),
  warnings: z.array(z.string()),
  stopped: z.string().optional(),
  elapsedMs: z.number(),
});
export type Summary = z.infer<typeof Summary>;

function metricsOf(tally: Tally, keep?: (pinned: PinnedScenario) => boolean): Metrics {
  const columns = new Map<string, Count[]>();
  for (const counts of tally.byScenario(keep).values()) {
    for (const [metric, count] of Object.entries(counts)) {
      if (!columns.get(metric)?.push(count)) columns.set(metric, [count]);
    }
  }
  const place = (metric: string): number =>
    METRICS.indexOf(withoutPassK(metric)) + (METRICS.includes(metric) ? 0 : 0.5);
  const ordered = [...columns].sort(([a], [b]) => place(a) - place(b));
  return Object.fromEntries(ordered.map(([metric, counts]) => [metric, rateOf(counts) as Rate]));
}

export function rolesOf({ pins, meters }: Tally): Summary["roles"] {
  const tracks = new Set(
    pins.scenarios.flatMap((pinned) => unitsOf(pinned, pins.manifest.tracks)).map(({ track }) => track),
  );
  const busy = Role.options.filter(
    (role) =>
      tracks.has("rehearsal") || tracks.has("live") || tracks.has(role === "drafter" ? "extraction" : "detection"),
  );
  return Object.fromEntries(
    busy.map((role) => {
      const pin = pins.manifest.roles[role];
      const noModel = pin.model === RULES;
      return [role, { ...pin, noModel, spend: noModel ? { calls: 0, replies: 0 } : meters[role].read(pin.price) }];
    }),
  );
}

const sorted = <T>(record: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));

/** A run's figures and verdict: a pure function of its record. */
export function summaryOf(tally: Tally): Summary {
  const { manifest, scenarios } = tally.pins;
  const metrics = metricsOf(tally);
  const tags = [...new Set(scenarios.flatMap(({ scenario }) => scenario.tags))].sort();
  const thresholds = thresholdsOf(manifest.gate, metrics);
  const { trials: total } = tally.planned;
  const checkpoints = { passed: tally.checkpointsPassed, total: tally.planned.checkpoints };
  const failed = checkpoints.passed < checkpoints.total || thresholds.some(({ met }) => !met);
  const { comparison } = tally;
  // A run that was killed before its comparison has not passed it. The first revision recorded no comparison.
  const uncompared = manifest.gate.baseline !== undefined && tally.revision > 1;
  const errors = new Map<string, number>();
  for (const { error = "" } of tally.errored.values()) errors.set(error, (errors.get(error) ?? 0) + 1);

  return {
    format: RUN_FORMAT,
    run: manifest.run,
    status: !tally.finished ? 3 : failed ? 1 : (comparison?.status ?? (uncompared ? 3 : 0)),
    tracks: manifest.tracks,
    repeat: manifest.repeat,
    roles: rolesOf(tally),
    trials: { total, errored: tally.errored.size, unfinished: total - tally.scored - tally.errored.size },
    checkpoints,
    metrics,
    byTag: Object.fromEntries(
      tags.map((tag) => [tag, metricsOf(tally, ({ scenario }) => scenario.tags.includes(tag))]),
    ),
    notTest: tags.includes(HELD_OUT)
      ? metricsOf(tally, ({ scenario }) => !scenario.tags.includes(HELD_OUT))
      : undefined,
    thresholds,
    comparison,
    kinds: sorted(Object.fromEntries(Object.entries(tally.kinds).map(([label, row]) => [label, sorted(row)]))),
    anomalies: sorted(tally.anomalies),
    misses: sorted(tally.misses),
    errors: Object.fromEntries([...errors].sort((a, b) => b[1] - a[1]).slice(0, MAX_WORST)),
    checked: tally.checked(),
    worst: tally
      .worst()
      .slice(0, MAX_WORST)
      .map((result) => ({ ...Trial.parse(result), problems: problemsOf(result) })),
    outsideRules: scenarios.flatMap(({ name, plantedAt, scenario: { tags, steps } }) => {
      const kinds = [
        ...new Set(
          steps.flatMap(({ review = [], unconfirmed }) => (unconfirmed ? [] : review.map(({ kind }) => kind))),
        ),
      ];
      const shown = manifest.tracks.includes("ledger") && tags.includes(LEDGER_SUITE) && plantedAt === undefined;
      return shown && kinds.length > 0 ? [{ scenario: name, kinds }] : [];
    }),
    unconfirmed: manifest.unconfirmed,
    warnings: [
      ...tally.replyWarnings.list(),
      ...silenceWarnings(thresholds, metrics),
      ...(tally.revision === revisionOf(manifest)
        ? []
        : [
            "Another release began this run. Its replies were scored again, and later requests may be worded differently.",
          ]),
      ...(manifest.unconfirmed ? [skippedLabels(manifest.unconfirmed)] : []),
      ...(tally.kindless > 0
        ? [
            `${tally.kindless} findings name no kind, so the detection figures are rougher: any line that starts with a case id counts.`,
          ]
        : []),
    ],
    stopped: tally.stopped,
    elapsedMs: tally.elapsedMs,
  };
}
