import { Outage } from "../../agents/model.js";
import { readReview } from "../../agents/replies/review.js";
import { agentsFor, ROLES } from "../../agents/roles.js";
import type { Agents, Miss } from "../../agents/room.js";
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
import { type Programs, setupsFor } from "./programs.js";
import type { Serve } from "./tape.js";

/** What a trial is played with. */
export interface Cast {
  programs: Programs;
  serve: Serve;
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

/** The steps of a scenario may share replies, as the reviews of one live room do. Repeats share none. */
function agentsIn(
  { trial, repeat }: Trial,
  { hash }: PinnedScenario,
  { programs, serve }: Cast,
  step: () => number,
): Agents {
  return agentsFor(setupsFor(programs, serve, { trial, reuseScope: `${hash}#${repeat}` }, step));
}

async function rehearsal(trial: Trial, pinned: PinnedScenario, cast: Cast): Promise<Outcome> {
  const { emit, wire } = cast;
  let [from, step] = [0, 0];
  const stage = new Stage(pinned.scenario, (event) => {
    if (event.type === "step") step = event.step;
    emit({ type: "room", log: trial.trial, from: from++, events: [event] });
  });
  const agents = agentsIn(trial, pinned, cast, () => step);
  const { checkpoints, error } = wire
    ? await (await import("../live/wire.js")).rehearseOverWire(stage, agents)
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
async function isolated(trial: Trial, pinned: PinnedScenario, story: Story, cast: Cast): Promise<Outcome> {
  const step = Number(trial.step);
  const branch = story.branches.get(step) as Branch;
  const stage = new Stage(pinned.scenario, undefined, branch.stage);
  const drafting = trial.track === "extraction";
  const role = ROLES[drafting ? "drafter" : "checker"];
  stage.room.agents[role.agent] = agentsIn(trial, pinned, cast, () => step)[role.agent];
  try {
    await stage.request(String(pinned.scenario.steps[step]?.from), role.step);
  } catch (error) {
    if (error instanceof Outage) return { error: error.message, counts: {}, anomalies: [], misses: [] };
    throw error;
  }
  cast.emit({ type: "room", log: trial.trial, from: 0, events: stage.log });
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
