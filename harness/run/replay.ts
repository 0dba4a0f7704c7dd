import { type ModelReply, Outage } from "../../agents/model.js";
import { linesOf } from "../../ledger/index.js";
import { type Metrics, summaryOf } from "../score/summary.js";
import { Tally } from "../score/tally.js";
import { playAll } from "./engine.js";
import type { ReplyEvent, RunEvent } from "./events.js";
import { readPins } from "./pins.js";
import { readRecord } from "./record.js";
import { type RunResult, resumeCommand } from "./run.js";
import { type Call, partsOf, Tape } from "./tape.js";

const MAX_LISTED = 50;

export interface ReplayResult extends RunResult {
  replay: {
    /** How many requests today's code would word otherwise. Their recorded replies were scored all the same. */
    differingRequests: number;
    differences: { trial: string; step: number; why: string }[];
    /** The metrics that today's code counts otherwise than the record does. */
    changedMetrics: string[];
  };
}

function firstDifference(part: string, then = "", now = ""): string {
  const [before, after] = [linesOf(then), linesOf(now)];
  const found = before.findIndex((line, index) => line !== after[index]);
  const line = found < 0 ? before.length : found;
  const column = [...(before[line] ?? "")].findIndex(
    (letter, index) => letter !== [...(after[line] ?? "").slice(0, 500)][index],
  );
  const show = (text?: string): string =>
    text === undefined ? "nothing" : JSON.stringify(text.slice(Math.max(0, column - 30)).slice(0, 100));
  return `line ${line + 1} of ${part} was ${show(before[line])} and would now be ${show(after[line])}`;
}

function whyDifferent(
  { request }: Call,
  recorded: ReplyEvent["request"],
  texts: ReadonlyMap<string, string>,
): string | undefined {
  const hashes = partsOf(request);
  const parts = [
    { name: "the system text", was: recorded.system, now: hashes.system, text: request.system },
    { name: "the output schema", was: recorded.schema, now: hashes.schema, text: JSON.stringify(request.schema) },
    ...Array.from({ length: Math.max(recorded.turns.length, hashes.turns.length) }, (_, turn) => ({
      name: `turn ${turn + 1}`,
      was: recorded.turns[turn],
      now: hashes.turns[turn],
      text: request.turns[turn]?.content,
    })),
  ];
  const part = parts.find(({ was, now }) => was !== now);
  return part && firstDifference(part.name, texts.get(part.was ?? ""), part.text);
}

function changed(before: Metrics, after: Metrics): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (metric) => before[metric]?.hits !== after[metric]?.hits || before[metric]?.of !== after[metric]?.of,
  );
}

/** Plays a recorded run again through today's engine, ledger and scorers. It calls no model and writes nothing. */
export async function replay(dir: string): Promise<ReplayResult> {
  const pins = readPins(dir);
  const [tape, recorded, tally] = [new Tape(true), new Tally(pins), new Tally(pins)];
  const spending = { add: (event: RunEvent, t: number): void => void (event.type === "result" || tally.add(event, t)) };
  const { t } = readRecord(dir, [tape, recorded, spending]);

  const differences: ReplayResult["replay"]["differences"] = [];
  const differs = ({ trial, step }: Call, why: string): void => void differences.push({ trial, step: step + 1, why });
  const beyond = async (call: Call): Promise<ModelReply> => {
    if (tape.done.has(call.trial)) differs(call, `today's code asks the ${call.request.role} where the run did not`);
    throw new Outage(
      recorded.errored.get(call.trial)?.error ??
        "The record holds no reply for this call, and a replay never goes live.",
    );
  };
  const askFor = tape.serve(beyond, (call, { request }) => {
    const why = whyDifferent(call, request, tape.texts);
    if (why) differs(call, why);
  });
  await playAll(pins, { askFor, emit: (event) => tally.add(event, t), concurrency: 1 });

  const summary = summaryOf(tally);
  return {
    ...summary,
    dir,
    next: recorded.scored < recorded.planned.trials ? resumeCommand(dir) : undefined,
    replay: {
      differingRequests: differences.length,
      differences: differences.slice(0, MAX_LISTED),
      changedMetrics: changed(summaryOf(recorded).metrics, summary.metrics),
    },
  };
}
