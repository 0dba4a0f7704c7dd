import { join } from "node:path";
import { InputError } from "../../../agents/errors.js";
import type { ModelReply, Role } from "../../../agents/model.js";
import { planComparison } from "../compare/compare.js";
import { type CertainLoss, EarlyStop, stoppedComparison } from "../compare/early-stop.js";
import { flawsIn } from "../compare/evidence.js";
import { rolesThatReuse } from "../compare/pins.js";
import type { ModelCallOptions } from "../engine/model-calls.js";
import type { Comparison } from "../record/comparison.js";
import type { ReplyEvent, RunEvent } from "../record/events.js";
import { holdsRun, readManifest, readPins } from "../record/folder.js";
import { CompareOptions, type Pins } from "../record/manifest.js";
import { readRecord } from "../record/reader.js";
import { storeRequest } from "../record/store-request.js";
import type { Tally } from "../score/tally.js";
import { compare, scoredRun } from "./replay.js";

/** The folder of the run that this one is gated against, if any. */
const baselineOf = (dir: string, { manifest: { gate } }: Pins): string | undefined =>
  gate.baseline === undefined ? undefined : join(dir, gate.baseline);

/** Refuses a baseline that could give no verdict, before anything is paid for. With `--stop-early`, gives the watch for a loss. */
export async function watchBaseline(dir: string, pins: Pins): Promise<EarlyStop | undefined> {
  const baseDir = baselineOf(dir, pins);
  if (baseDir === undefined) return undefined;
  const basePins = readPins(baseDir);
  const { gate, repeat } = pins.manifest;
  const base = await scoredRun(baseDir, basePins, Math.min(repeat, basePins.manifest.repeat));
  const [gap] = [...flawsIn({ base: base.whole }), ...planComparison(basePins, pins, gate).gaps];
  if (gap) throw new InputError(`This run could get no verdict against ${baseDir}, so no model was called. ${gap}`, 3);
  return gate.stopEarly ? new EarlyStop(base, pins) : undefined;
}

/** Gives the baseline's reply to a request that it made too, in the same repeat and if possible the same trial. */
export function baseReplies(dir: string, pins: Pins): ModelCallOptions["fromBase"] {
  const baseDir = baselineOf(dir, pins);
  const roles = baseDir !== undefined && holdsRun(baseDir) ? rolesThatReuse(readPins(baseDir), pins) : [];
  if (baseDir === undefined || roles.length === 0) return undefined;
  const keysOf = (trial: string, role: Role, { system, opening, turns, schema }: ReplyEvent["request"]): string[] => {
    const places = [trial, trial.replace(/.*(?=#[^#]*#\d+$)/s, ""), trial.replace(/.*#/s, "")];
    return places.map((place) => JSON.stringify([place, role, system, opening, turns, schema]));
  };
  const replies = new Map<string, ModelReply>();
  let moved: readonly Role[] = [];
  const add = (event: RunEvent): void => {
    if (event.type === "start") moved = event.moved ?? [];
    if (event.type !== "reply" || !roles.includes(event.role) || moved.includes(event.role)) return;
    for (const key of keysOf(event.trial, event.role, event.request)) replies.set(key, event.reply);
  };
  readRecord(baseDir, [{ add }]);
  return ({ trial, request }) => {
    const stored = storeRequest(request, () => {});
    const key = keysOf(trial, request.role, stored).find((each) => replies.has(each));
    return key === undefined ? undefined : replies.get(key);
  };
}

/** The baseline's folder, if it still holds the run that this comparison was made with. */
export function baseOf({ base }: Comparison, dir: string, pins: Pins): string | undefined {
  const baseDir = baselineOf(dir, pins);
  return baseDir && holdsRun(baseDir) && readManifest(baseDir).run === base.run ? baseDir : undefined;
}

/** The verdict to record, if there is a new one. An earlier one stands, unless it lacked evidence that its base now has. */
export async function newComparison(dir: string, tally: Tally, loss?: CertainLoss): Promise<Comparison | undefined> {
  const { comparison: earlier, finished, pins } = tally;
  const baseDir = baselineOf(dir, pins);
  if (baseDir === undefined || !(finished || loss)) return undefined;
  if (earlier && (earlier.complete || !baseOf(earlier, dir, pins))) return undefined;
  const compared = await compare(baseDir, dir, CompareOptions.parse(pins.manifest.gate));
  const comparison = loss && !finished ? stoppedComparison(compared, loss) : compared;
  return comparison.why === earlier?.why ? undefined : comparison;
}
