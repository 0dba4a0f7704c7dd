import type { Comparison } from "../../record/comparison.js";
import type { TrialResult } from "../../record/events.js";
import { readPins } from "../../record/folder.js";
import { readRecord } from "../../record/reader.js";
import type { Summary } from "../../record/summary.js";
import { MustSteps } from "../../score/must.js";
import { problemsOf } from "../../score/problems.js";
import { comparisonLine } from "./comparison.js";
import { printable } from "./pieces.js";
import { thresholdLine, verdictLine } from "./summary.js";

interface TestCase {
  suite: string;
  name: string;
  failure?: string | undefined;
  error?: string | undefined;
  output?: string;
}

const escaped = (text: string): string =>
  printable(text)
    .replace(/[\ufffe\uffff\p{Cs}]/gu, "\ufffd")
    .replace(/[<>&"'\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function xmlOf(cases: readonly TestCase[]): string {
  const count = (kind: "failure" | "error"): number => cases.filter((each) => each[kind] !== undefined).length;
  const totals = `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}"`;
  const lines = cases.map(({ suite, name, failure, error, output }) => {
    const inner = [
      failure !== undefined && `<failure message="${escaped(failure)}"/>`,
      error !== undefined && `<error message="${escaped(error)}"/>`,
      output && `<system-out>${escaped(output)}</system-out>`,
    ];
    return `    <testcase classname="${escaped(suite)}" name="${escaped(name)}">${inner.filter(Boolean).join("")}</testcase>\n`;
  });
  const suite = `  <testsuite name="baton" ${totals}>\n${lines.join("")}  </testsuite>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="baton" ${totals}>\n${suite}\n</testsuites>\n`;
}

/** As in the exit status, a wrong draft or review fails only with `must`. Otherwise its problems are in its output. */
function casesOf(result: TrialResult, must: MustSteps): TestCase[] {
  const { trial, scenario, error, checkpoints } = result;
  if (error !== undefined) return [{ suite: scenario, name: trial, error }];
  if (!checkpoints) {
    const problems = problemsOf(result).join("\n");
    return [{ suite: scenario, name: trial, [problems && must.has(result) ? "failure" : "output"]: problems }];
  }
  return checkpoints.map(({ name, passed, failures }, index) => ({
    suite: trial,
    name: `${index + 1}. ${name}`,
    failure: passed
      ? undefined
      : failures.map(({ key, expected, actual }) => `${key}: expected ${expected}; actual: ${actual}`).join("\n"),
  }));
}

function comparisonCase(comparison: Comparison): TestCase {
  const outcome = { 0: "output", 1: "failure", 3: "error" }[comparison.status];
  return { suite: "gate", name: "comparison with the base run", [outcome]: comparisonLine(comparison) };
}

export function comparisonJunit(comparison: Comparison): string {
  return xmlOf([comparisonCase(comparison)]);
}

export function runJunit(run: Summary & { dir: string }): string {
  const trials = new Map<string, TestCase[]>();
  const must = new MustSteps(readPins(run.dir));
  readRecord(run.dir, [
    { add: (event) => void (event.type === "result" && trials.set(event.trial, casesOf(event, must))) },
  ]);
  const whole = run.trials.errored + run.trials.unfinished === 0;
  const stoppedEarly = run.comparison?.stoppedEarly;
  const thresholds = (stoppedEarly ? [] : run.thresholds).map((threshold) => ({
    suite: "gate",
    name: `--${threshold.bound} ${threshold.metric}=${threshold.limit}`,
    ...(whole
      ? { [threshold.met ? "output" : "failure"]: thresholdLine(threshold) }
      : { error: "The run has no verdict." }),
  }));
  return xmlOf([
    ...[...trials.values()].flat(),
    ...(run.trials.unfinished > 0 && !stoppedEarly
      ? [{ suite: "gate", name: "every trial is scored", error: verdictLine(run) }]
      : []),
    ...thresholds,
    ...(run.comparison ? [comparisonCase(run.comparison)] : []),
  ]);
}
