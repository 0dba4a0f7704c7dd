import { Checker } from "../../agents/checker.js";
import { Drafter } from "../../agents/drafter.js";
import { readReview } from "../../agents/findings.js";
import { type Ask, Outage, type Role } from "../../agents/model.js";
import type { Prompt } from "../../agents/prompt.js";
import type { Miss } from "../../agents/room.js";
import { anomaliesIn } from "../score/anomalies.js";
import type { CheckpointResult } from "../score/checkpoints.js";
import { scoreReview } from "../score/detection.js";
import { scoreDraft } from "../score/extraction.js";
import { ALWAYS_CLEAN, type Counts, one } from "../score/metrics.js";
import { rehearseOn } from "../stage/rehearsal.js";
import type { RoomEvent } from "../stage/room.js";
import { ledgerEventsIn, Stage, saidBy } from "../stage/stage.js";
import type { Branch, Story } from "../stage/story.js";
import type { RunEvent, Trial, TrialResult } from "./events.js";
import type { PinnedScenario } from "./pins.js";

/** What a trial is played with. */
export interface Cast {
  prompts: Record<Role, Prompt>;
  /** The model calls of one trial. `step` tells where the trial has got to. */
  askFor(trial: Trial, step: () => number): Ask;
  emit(event: RunEvent): void;
  /** Puts the agents of a rehearsal behind the Switch client. */
  wire?: boolean | undefined;
  live?(trial: Trial, cast: Cast): Promise<Outcome>;
}

type Outcome = Omit<TrialResult, keyof Trial>;

/** A live room, as its run's one trial. `fence` throws once its lease is lost, and `abort` ends the run's calls. */
export type LiveTrial = (trial: Trial, cast: Cast, run: { fence(): void; abort: AbortController }) => Promise<Outcome>;

export const missesIn = (log: readonly RoomEvent[]): Miss[] =>
  log.flatMap((event) => (event.type === "miss" ? [event.miss] : []));

function passedAll({ track }: Trial, checkpoints: readonly CheckpointResult[]): Counts {
  return checkpoints.length > 0 ? { [`${track}.scenarios`]: one(checkpoints.every(({ passed }) => passed)) } : {};
}

async function rehearsal(
  trial: Trial,
  { scenario }: PinnedScenario,
  { prompts, askFor, emit, wire }: Cast,
): Promise<Outcome> {
  let [from, step] = [0, 0];
  const stage = new Stage(scenario, (event) => {
    if (event.type === "step") step = event.step;
    emit({ type: "room", log: trial.trial, from: from++, events: [event] });
  });
  const ask = askFor(trial, () => step);
  const agents = { baton: new Drafter(prompts.drafter, ask), checker: new Checker(prompts.checker, ask) };
  const { checkpoints, error } = wire
    ? await (await import("../live/wire.js")).rehearseOverWire(stage, prompts, ask)
    : await rehearseOn(stage, agents);
  const counts = error === undefined ? passedAll(trial, checkpoints) : {};
  return { error, counts, checkpoints, anomalies: anomaliesIn(stage.log), misses: missesIn(stage.log) };
}

function scoreExtraction(
  { log, ledger, room, scenario }: Stage,
  { truth, lastTruth }: Branch,
): Omit<Outcome, "anomalies"> {
  const verdicts = ledgerEventsIn(log).filter(({ type }) => type === "TicketRecorded" || type === "TicketRefused");
  const drafted = {
    cases: verdicts.at(-1)?.type === "TicketRecorded" ? ledger.cases : undefined,
    mended: log.some(({ type }) => type === "mending"),
  };
  const { counts, cases } = scoreDraft(drafted, truth.cases, lastTruth?.cases, scenario.desk, room.clock);
  const blockless = verdicts.length < saidBy("baton", log).length;
  return { counts, draft: cases, misses: blockless ? ["unreadable"] : missesIn(log) };
}

function scoreDetection({ log, ledger }: Stage, trial: Trial, pinned: PinnedScenario): Omit<Outcome, "anomalies"> {
  const step = Number(trial.step);
  const labels = pinned.scenario.steps[step]?.review ?? [];
  const onTicket = new Set(ledger.cases.keys());
  const review = readReview(saidBy("checker", log).join("\n"), onTicket);
  const { counts, cases } = scoreReview(review, labels, onTicket, trial.track);
  if (trial.track === "detection") counts[ALWAYS_CLEAN] = one(labels.length === 0);
  if (pinned.controls?.includes(step)) counts["planted.control"] = one(review.readable && review.findings.length === 0);
  return { counts, review: cases, misses: missesIn(log) };
}

/** Asks one agent at one step of the story, on a branch that nothing later sees. */
async function isolated(
  trial: Trial,
  pinned: PinnedScenario,
  story: Story,
  { prompts, askFor, emit }: Cast,
): Promise<Outcome> {
  const step = Number(trial.step);
  const branch = story.branches.get(step) as Branch;
  const stage = new Stage(pinned.scenario, undefined, branch.stage);
  const ask = askFor(trial, () => step);
  const drafting = trial.track === "extraction";
  if (drafting) stage.room.agents.baton = new Drafter(prompts.drafter, ask);
  else stage.room.agents.checker = new Checker(prompts.checker, ask);
  try {
    await stage.request(String(pinned.scenario.steps[step]?.from), drafting ? "draft" : "review");
  } catch (error) {
    if (error instanceof Outage) return { error: error.message, counts: {}, anomalies: [], misses: [] };
    throw error;
  }
  emit({ type: "room", log: trial.trial, from: 0, events: stage.log });
  const scored = drafting ? scoreExtraction(stage, branch) : scoreDetection(stage, trial, pinned);
  return { ...scored, anomalies: anomaliesIn(stage.log, branch.stage.ledger) };
}

export async function playTrial(
  trial: Trial,
  pinned: PinnedScenario,
  story: () => Promise<Story>,
  cast: Cast,
): Promise<Outcome> {
  if (cast.live) return cast.live(trial, cast);
  if (trial.track === "rehearsal") return rehearsal(trial, pinned, cast);
  if (trial.track !== "ledger") return isolated(trial, pinned, await story(), cast);
  // Nobody acts here but the script, so nothing in it is an agent's anomaly.
  const { checkpoints } = await story();
  return { counts: passedAll(trial, checkpoints), checkpoints, anomalies: [], misses: [] };
}
