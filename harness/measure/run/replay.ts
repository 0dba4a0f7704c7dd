import { Outage } from "../../../agents/errors.js";
import { type ModelReply, Role } from "../../../agents/model.js";
import { ROLES } from "../../../agents/participants/roles.js";
import { compareRuns, type ScoredRun } from "../compare/compare.js";
import { playTrials } from "../engine/play-trials.js";
import { type Call, loadPrograms, type PostedAnswer, RecordedCalls } from "../engine/programs.js";
import type { Comparison } from "../record/comparison.js";
import type { ReplyEvent, RunEvent } from "../record/events.js";
import { readPins, requireScript, writersOf } from "../record/folder.js";
import { CompareOptions, type Pins, REVISION } from "../record/manifest.js";
import { readRecord } from "../record/reader.js";
import type { RoomEvent } from "../record/room-events.js";
import type { Summary } from "../record/summary.js";
import { type LookUp, textOf, turnsOf } from "../record/texts.js";
import { requireMetric } from "../score/metrics.js";
import { summaryOf } from "../score/summary.js";
import { Tally } from "../score/tally.js";
import { howToResume, parseOptions, ReplayOptions, type RunResult } from "./options.js";

/**
 * Another release's `stepwise` asked other questions, so today's cannot be played from their replies. For the trials
 * that such a release finished, this gives what each agent then posted, which today's ledger and scorers take as it is.
 */
export function postedAnswers(dir: string, { manifest, scenarios }: Pins): PostedAnswer | undefined {
  const roles = Role.options.filter((role) => manifest.roles[role].strategy === "stepwise");
  if (manifest.revision === REVISION || roles.length === 0) return undefined;
  const [logs, finished] = [new Map<string, RoomEvent[]>(), new Map<string, ModelReply[]>()];
  let { revision } = manifest;
  const add = (event: RunEvent): void => {
    if (event.type === "start") revision = event.revision ?? revision;
    if (event.type === "room")
      logs.set(event.log, [...(logs.get(event.log) ?? []).slice(0, event.from), ...event.events]);
    if (event.type !== "result" || event.error !== undefined || revision === REVISION) return;
    const scripted = new Set(
      scenarios.find(({ name }) => name === event.scenario)?.scenario.steps.map(({ say }) => say),
    );
    for (const role of roles) {
      const answers = (logs.get(event.trial) ?? []).flatMap((each): ModelReply[] => {
        if (each.type === "miss" && each.agent === ROLES[role].agent) return [{ text: "", stop: each.miss }];
        const own = each.type === "message" && each.message.from.name === ROLES[role].agent;
        return own && !scripted.has(each.message.text) ? [{ text: each.message.text, stop: "end" }] : [];
      });
      finished.set(`${role} ${event.trial}`, answers);
    }
  };
  readRecord(dir, [{ add }]);
  return (trial, role) => {
    const answers = finished.get(`${role} ${trial}`);
    // Today's rules may ask an agent once more than that release did.
    return answers && (answers.shift() ?? { text: "", stop: "unreadable" });
  };
}

const MAX_LISTED = 50;

export interface ReplayResult extends RunResult {
  replay: {
    /** How many requests today's code would word otherwise, add or leave out. A reworded one's reply is still scored. */
    differingRequests: number;
    differences: { trial: string; step: number; why: string }[];
    /** The metrics, and `checkpoints`, that today's code counts otherwise than the record does. */
    changedMetrics: string[];
  };
}

function firstDifference(part: string, then = "", now = ""): string {
  let at = 0;
  while (at < then.length && then[at] === now[at]) at++;
  const lines = then.slice(0, at).split("\n");
  const from = at - Math.min(30, String(lines.at(-1)).length);
  // A difference at the end of a line is in what follows it.
  const show = (text: string): string => {
    const shown = text.slice(from, at + 1) + text.slice(at + 1, at + 70).split("\n", 1)[0];
    return shown ? JSON.stringify(shown) : "nothing";
  };
  return `line ${lines.length} of ${part} was ${show(then)} and would now be ${show(now)}`;
}

function whyDifferent({ request }: Call, recorded: ReplyEvent["request"], lookUp: LookUp): string | undefined {
  const turns = turnsOf(recorded, lookUp) ?? [];
  const was = (hash: string | undefined): string | undefined => hash && textOf(hash, lookUp);
  const parts = [
    { name: "the system text", was: was(recorded.system), now: request.system },
    { name: "the output schema", was: was(recorded.schema), now: JSON.stringify(request.schema) },
    ...Array.from({ length: Math.max(turns.length, request.turns.length) }, (_, turn) => ({
      name: `turn ${turn + 1}`,
      was: was(turns[turn]),
      now: request.turns[turn]?.content,
    })),
  ];
  const part = parts.find(({ was, now }) => was !== now);
  return part && firstDifference(part.name, part.was, part.now);
}

function changed(before: Summary, after: Summary): string[] {
  const counts = ({ metrics, checkpoints }: Summary): Record<string, string> => ({
    ...Object.fromEntries(Object.entries(metrics).map(([metric, { hits, of }]) => [metric, `${hits}/${of}`])),
    checkpoints: `${checkpoints.passed}/${checkpoints.total}`,
  });
  const [then, now] = [counts(before), counts(after)];
  return Object.keys({ ...then, ...now }).filter((name) => then[name] !== now[name]);
}

interface Rescored {
  recorded: Tally;
  tally: Tally;
  differences: ReplayResult["replay"]["differences"];
}

async function rescore(dir: string, pins: Pins, own: ReplayOptions = {}): Promise<Rescored> {
  const programs = await loadPrograms(pins, own);
  const recordedCalls = new RecordedCalls(true);
  const recorded = new Tally(pins);
  const tally = new Tally(pins);
  const unserved = new Set<ReplyEvent>();
  const add = (event: RunEvent, t: number): void => {
    if (event.type === "reply") unserved.add(event);
    if (event.type !== "result") tally.add(event, t);
  };
  const { t } = readRecord(dir, [recordedCalls, recorded, { add }]);

  const differences: ReplayResult["replay"]["differences"] = [];
  const differs = ({ trial, step }: Pick<Call, "trial" | "step">, why: string): void =>
    void differences.push({ trial, step: step + 1, why });
  const beyond = async (call: Call): Promise<ModelReply> => {
    if (recordedCalls.done.has(call.trial))
      differs(call, `today's code asks the ${call.request.role} where the run did not`);
    // Today's ledger may refuse a ticket that the run's took, so the record has no second try. It stays refused.
    if (recordedCalls.done.has(call.trial) && call.mending) return { text: "", stop: "unreadable" };
    throw new Outage(
      recorded.errored.get(call.trial)?.error ??
        "The record holds no reply for this call, and a replay never goes live.",
    );
  };
  const serve = recordedCalls.serve(beyond, (call, reply) => {
    unserved.delete(reply);
    const why = whyDifferent(call, reply.request, (hash) => recordedCalls.texts.get(hash));
    if (why) differs(call, why);
  });
  await playTrials(pins, {
    programs,
    serve,
    posted: postedAnswers(dir, pins),
    emit: (event) => tally.add(event, t),
    // What the run never finished stays unfinished, or the figures would not be the run's.
    skip: (trial) => !recordedCalls.done.has(trial) && !recorded.errored.has(trial),
  });
  for (const reply of unserved) {
    if (recordedCalls.done.has(reply.trial))
      differs(reply, `the run asked the ${reply.role} where today's code does not`);
  }
  return { recorded, tally, differences };
}

/** A run's totals by today's scorers. If other scorers counted them, its recorded replies are scored again. */
export async function scoreToday(dir: string, pins: Pins): Promise<Tally> {
  const recorded = new Tally(pins);
  readRecord(dir, [recorded]);
  if (recorded.revision === REVISION || pins.manifest.tracks.includes("live")) return recorded;
  return (await rescore(dir, pins)).tally;
}

/** Plays a recorded run again through today's engine, ledger and scorers. It calls no model and writes nothing. */
export async function replay(dir: string, options: ReplayOptions = {}): Promise<ReplayResult> {
  const pins = readPins(dir);
  requireScript(pins.manifest);
  const { recorded, tally, differences } = await rescore(dir, pins, parseOptions(ReplayOptions, options));
  const summary = summaryOf(tally, writersOf(dir).length > 0);
  return {
    ...summary,
    dir,
    next: !recorded.finished && !recorded.comparison?.stoppedEarly ? howToResume(dir, pins.manifest) : undefined,
    replay: {
      differingRequests: differences.length,
      differences: differences.slice(0, MAX_LISTED),
      changedMetrics: changed(summaryOf(recorded), summary),
    },
  };
}

/** A run by today's scorers, whole and with only its first `repeat` repeats. */
export async function scoredRun(dir: string, pins: Pins, repeat: number): Promise<ScoredRun> {
  const whole = await scoreToday(dir, pins);
  if (pins.manifest.repeat === repeat) return { whole, paired: whole };
  return { whole, paired: await scoreToday(dir, { ...pins, manifest: { ...pins.manifest, repeat } }) };
}

/** Judges a candidate run against a base run, scenario by scenario. Each is named by its folder. */
export async function compare(
  baseDir: string,
  candidateDir: string,
  options: CompareOptions = {},
): Promise<Comparison> {
  const parsed = parseOptions(CompareOptions.strict(), options);
  if (parsed.metric !== undefined) requireMetric(parsed.metric);
  const [base, candidate] = [readPins(baseDir), readPins(candidateDir)];
  // The test needs the sides to be interchangeable. One try against the mean of ten is not: a good agent would
  // lose a little on most scenarios, and seem to have regressed.
  const repeat = Math.min(base.manifest.repeat, candidate.manifest.repeat);
  return compareRuns(await scoredRun(baseDir, base, repeat), await scoredRun(candidateDir, candidate, repeat), parsed);
}
