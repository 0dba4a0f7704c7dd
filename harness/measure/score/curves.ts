import { type Fact, SIZE_TAG } from "../../scenario/schema.js";
import type { TrialResult } from "../record/events.js";
import type { PinnedScenario } from "../record/manifest.js";
import type { Count } from "../record/scores.js";
import { CurveAxis, CurveMeasure, type Curves } from "../record/summary.js";
import { rateOf } from "./metrics.js";

/** Where each group of an axis starts. Each size is a group of its own. */
const STARTS: Record<CurveAxis, readonly number[] | undefined> = {
  size: undefined,
  back: [0, 10, 30, 100, 300, 1000],
  changes: [0, 1, 2, 3, 5],
};

function nameOf(axis: CurveAxis, start: number): string {
  const next = STARTS[axis]?.find((each) => each > start);
  if (axis === "size" || next === start + 1) return String(start);
  return next === undefined ? `${start}+` : `${start}–${next - 1}`;
}

function sizeIn(tags: readonly string[]): number | undefined {
  const tag = tags.find((each) => each.startsWith(SIZE_TAG) && /^\d+$/.test(each.slice(SIZE_TAG.length)));
  return tag === undefined ? undefined : Number(tag.slice(SIZE_TAG.length));
}

/** What a fact counts toward in this trial, and whether it is a hit. */
function judged(fact: Fact, { track, counts, draft, review }: TrialResult): [CurveMeasure, boolean] | undefined {
  if (track === "extraction") {
    const { expected, actual, wrong = [] } = draft?.find(({ id }) => id === fact.case) ?? {};
    // A reply that records nothing closes nothing.
    if (!expected) return ["facts_right", !actual && counts["extraction.valid"]?.[0] === 1];
    if (fact.field === "channel" && expected.channel === null) return undefined;
    return ["facts_right", fact.field ? !wrong.includes(fact.field) : wrong.length === 0];
  }
  // An unreadable review has its faults as missed, and no sound case to raise a false alarm on.
  const reviewed = track === "detection" ? review?.find(({ id }) => id === fact.case) : undefined;
  return reviewed && [reviewed.labelled.length > 0 ? "flagged" : "false_alarm", reviewed.reported.length > 0];
}

/** Accuracy by the size of a shift, by how far back a fact lies, and by how often it changed. */
export class CurveTally {
  private readonly scenarios: Map<string, PinnedScenario>;
  /** For each group of an axis, the counts of each measure in each distinct scenario. */
  private readonly groups = new Map<string, Map<string, Count>>();
  private readonly starts = new Map(CurveAxis.options.map((axis) => [axis, new Set<number>()]));

  constructor(scenarios: readonly PinnedScenario[]) {
    const withFacts = scenarios.filter(({ scenario }) => scenario.steps.some(({ facts }) => facts));
    this.scenarios = new Map(withFacts.map((pinned) => [pinned.name, pinned]));
  }

  add(result: TrialResult): void {
    const pinned = this.scenarios.get(result.scenario);
    const facts = pinned?.scenario.steps[Number(result.step)]?.facts;
    if (!pinned || !facts) return;
    const size = sizeIn(pinned.scenario.tags);
    for (const fact of facts) {
      const [measure, hit] = judged(fact, result) ?? [];
      for (const axis of CurveAxis.options) {
        const start = axis === "size" ? size : STARTS[axis]?.findLast((each) => each <= fact[axis]);
        if (!measure || start === undefined) continue;
        const key = `${axis} ${start} ${measure}`;
        const counts = this.groups.get(key) ?? new Map<string, Count>();
        const [hits, of] = counts.get(pinned.hash) ?? [0, 0];
        this.groups.set(key, counts.set(pinned.hash, [hits + Number(hit), of + 1]));
        this.starts.get(axis)?.add(start);
      }
    }
  }

  /** Undefined when no scored step has facts. */
  read(): Curves | undefined {
    if (this.groups.size === 0) return undefined;
    const curves = [...this.starts].map(([axis, starts]) => {
      const points = [...starts]
        .sort((a, b) => a - b)
        .map((start) => {
          const rates = CurveMeasure.options.flatMap((measure) => {
            const rate = rateOf([...(this.groups.get(`${axis} ${start} ${measure}`)?.values() ?? [])]);
            return rate ? [[measure, rate]] : [];
          });
          return { group: nameOf(axis, start), ...Object.fromEntries(rates) };
        });
      return [axis, points];
    });
    return Object.fromEntries(curves);
  }
}
