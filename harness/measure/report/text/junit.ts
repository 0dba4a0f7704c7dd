import { percent } from "../../../format.js";
import type { Comparison } from "../../record/comparison.js";
import type { RunEvent, TrialResult } from "../../record/events.js";
import { readPins } from "../../record/folder.js";
import type { RunOutcome } from "../../record/outcome.js";
import { readRecord } from "../../record/reader.js";
import { isResumable } from "../../record/states.js";
import type { Summary } from "../../record/summary.js";
import { MustSteps } from "../../score/outcome.js";
import { problemsOf } from "../../score/problems.js";
import { thresholdLine } from "../../score/thresholds.js";
import { comparisonLine } from "./comparison.js";
import { printable } from "./pieces.js";

interface TestCase {
  suite: string;
  name: string;
  failure?: string | undefined;
  error?: string | undefined;
  output?: string;
  /** Of its model calls. */
  ms?: number;
}

const escaped = (text: string): string =>
  printable(text)
    .replace(/[\ufffe\uffff\p{Cs}]/gu, "\ufffd")
    .replace(/[<>&"'\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const seconds = (ms: number): string => (ms / 1000).toFixed(3);

/** Some readers show only the message, and others only the text. */
const reasonOf = (tag: string, why: string): string => `<${tag} message="${escaped(why)}">${escaped(why)}</${tag}>`;

function xmlOf(cases: readonly TestCase[], elapsedMs = 0, outcome?: RunOutcome): string {
  const count = (kind: "failure" | "error"): number => cases.filter((each) => each[kind] !== undefined).length;
  const totals = `tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" time="${seconds(elapsedMs)}"`;
  const lines = cases.map(({ suite, name, failure, error, output, ms = 0 }) => {
    const inner = [
      failure !== undefined && reasonOf("failure", failure),
      error !== undefined && reasonOf("error", error),
      output && `<system-out>${escaped(output)}</system-out>`,
    ];
    return `    <testcase classname="${escaped(suite)}" name="${escaped(name)}" time="${seconds(ms)}">${inner.filter(Boolean).join("")}</testcase>\n`;
  });
  const properties = outcome
    ? `    <properties><property name="outcome" value="${outcome.state}"/><property name="cause" value="${escaped(outcome.cause)}"/></properties>\n`
    : "";
  const suite = `  <testsuite name="baton" ${totals}>\n${properties}${lines.join("")}  </testsuite>`;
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

const gapCase = ({ cause }: RunOutcome): TestCase => ({ suite: "gate", name: "every trial is scored", error: cause });

/** For a run that has no figures to report. */
export const outcomeJunit = (outcome: RunOutcome): string => xmlOf([gapCase(outcome)], 0, outcome);

export function runJunit(run: Summary & { dir: string }): string {
  const trials = new Map<string, TestCase[]>();
  const must = new MustSteps(readPins(run.dir));
  const times = new Map<string, number>();
  const add = (event: RunEvent): void => {
    if (event.type === "reply") times.set(event.trial, (times.get(event.trial) ?? 0) + event.ms);
    if (event.type !== "result") return;
    const cases = casesOf(event, must);
    for (const each of cases) each.ms = (times.get(event.trial) ?? 0) / cases.length;
    trials.set(event.trial, cases);
  };
  readRecord(run.dir, [{ add }]);
  const whole = run.trials.errored + run.trials.unfinished === 0;
  const stoppedEarly = run.comparison?.stoppedEarly;
  const thresholds = (stoppedEarly ? [] : run.thresholds).map((threshold) => ({
    suite: "gate",
    name: `--${threshold.bound} ${threshold.metric}=${threshold.limit}`,
    ...(whole
      ? { [threshold.met ? "output" : "failure"]: thresholdLine(threshold) }
      : { error: "The run has no verdict." }),
  }));
  // GitLab shows nothing but the name of a case that passes, so wrong drafts would look like right ones.
  const rates = Object.entries(whole ? run.metrics : {})
    .filter(([name]) =>
      /^(?:extraction|detection|planted|pipeline)\.(?:exact|safe|dropped|flagged|false_alarm)$/.test(name),
    )
    .map(([name, { rate, hits, of }]) => ({ suite: "rates", name: `${name} is ${percent(rate)} (${hits}/${of})` }));
  // Errored trials have cases of their own.
  const gap = isResumable(run.outcome) && (run.trials.unfinished > 0 || whole) ? [gapCase(run.outcome)] : [];
  const compared = run.comparison ? [comparisonCase(run.comparison)] : [];
  return xmlOf([...trials.values(), gap, rates, thresholds, compared].flat(), run.elapsedMs, run.outcome);
}
