import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { type Rate, replay } from "../../harness/index.js";

const ROOT = join(import.meta.dirname, "../../transcripts/reference");
const runs = readdirSync(ROOT, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("summary.json"))
  .map(dirname);

/** The figures that corrected scoring moves, as stored and as counted today. Every other figure must stay. */
const MOVED: Record<string, Record<string, [stored: string, today: string]>> = {
  // False alarms are of readable reviews, and "1. Case 7741093: …" is a finding.
  "dev-checker-text": {
    "detection.valid": ["7/25", "9/25"],
    "detection.precision": ["2/7", "2/12"],
    "detection.false_alarm": ["5/33", "9/15"],
  },
  "gate-shipped": { "detection.false_alarm": ["4/10", "4/8"] },
  "gate-weakened": { "detection.false_alarm": ["7/10", "7/7"] },
  "test-checker": { "detection.false_alarm": ["34/159", "34/127"] },
  // A ticket whose deadline depends on when it was said is refused.
  "test-single": {
    "extraction.valid": ["14/18", "13/18"],
    "extraction.first_try": ["14/18", "13/18"],
    "extraction.recall": ["26/38", "24/38"],
    "extraction.precision": ["26/30", "24/28"],
    "extraction.channel": ["21/35", "20/35"],
    "extraction.waiting": ["21/38", "19/38"],
    "extraction.owner": ["16/38", "14/38"],
  },

  // A ticket with notes after it is recorded.
  "test-drafter": {
    "extraction.valid": ["11/73", "29/73"],
    "extraction.first_try": ["8/73", "26/73"],
    "extraction.recall": ["8/194", "12/194"],
    "extraction.precision": ["8/13", "12/39"],
    "extraction.due": ["3/194", "4/194"],
    "extraction.channel": ["5/178", "8/178"],
    "extraction.waiting": ["7/194", "8/194"],
    "extraction.owner": ["1/194", "4/194"],
  },
};

const countOf = (rate?: Rate) => (rate ? `${rate.hits}/${rate.of}` : "none");

test("there are recorded runs to replay", () => {
  expect(runs).toEqual(expect.arrayContaining(["dev-checker-text", "test-stepwise"]));
});

test.each(runs)("the recorded run %s replays to its published figures", async (run) => {
  const { metrics, status, trials } = JSON.parse(readFileSync(join(ROOT, run, "summary.json"), "utf8"));
  const replayed = await replay(join(ROOT, run));
  expect(Object.keys(metrics)).not.toEqual([]);
  // A figure that its release did not count has nothing to move from.
  const moved = replayed.replay.changedMetrics
    .filter((name) => name in metrics)
    .map((name) => [name, [countOf(metrics[name]), countOf(replayed.metrics[name])]]);
  expect(Object.fromEntries(moved)).toEqual(MOVED[run] ?? {});
  const kept = Object.entries(metrics).filter(([name]) => !MOVED[run]?.[name]);
  expect(replayed).toMatchObject({ metrics: Object.fromEntries(kept), status, trials: { errored: trials.errored } });
});
