import { Outage } from "../../../agents/errors.js";
import { agentsFor } from "../../../agents/participants/roles.js";
import type { Agents } from "../../../agents/room.js";
import { type LedgerEvent, listedOf } from "../../../ledger/index.js";
import type { Step } from "../../scenario/schema.js";
import type { RunEvent, Trial, TrialResult } from "../record/events.js";
import type { PinnedScenario } from "../record/manifest.js";
import { ledgerEventsIn, missesIn, type RoomEvent, reviewIn, saidBy } from "../record/room-events.js";
import type { CheckpointResult, Counts } from "../record/scores.js";
import { anomaliesIn } from "../score/anomalies.js";
import { scoreReview } from "../score/detection.js";
import { scoreDraft, scoreHandover } from "../score/extraction.js";
import { ALWAYS_CLEAN, one } from "../score/metrics.js";
import { reviewAsKnown } from "../score/provisional.js";
import { type Branch, Playback, type PlayedScript } from "./playback.js";
import { type PostedAnswer, type Programs, type Serve, setupsFor } from "./programs.js";
import { rehearseOn } from "./rehearsal.js";

/** What a trial is played with. */
export interface TrialContext {
  programs: Programs;
  serve: Serve;
  posted?: PostedAnswer | undefined;
  emit(event: RunEvent): void;
  /** Plays a rehearsal in another way than in process, such as behind the Switch client. */
  rehearse?: typeof rehearseOn | undefined;
}

type Outcome = Omit<TrialResult, keyof Trial>;
type Scored = Omit<Outcome, "anomalies">;

function passedAll({ track }: Trial, checkpoints: readonly CheckpointResult[]): Counts {
  return checkpoints.length > 0 ? { [`${track}.scenarios`]: one(checkpoints.every(({ passed }) => passed)) } : {};
}

/** The steps of a scenario may share replies, as the reviews of one live room do. Repeats share none. */
function agentsIn(
  { trial, repeat }: Trial,
  { hash }: PinnedScenario,
  { programs, serve, posted }: TrialContext,
  step: () => number,
): Agents {
  return agentsFor(setupsFor(programs, serve, { trial, reuseScope: `${hash}#${repeat}` }, step, posted));
}

async function rehearsal(trial: Trial, pinned: PinnedScenario, context: TrialContext): Promise<Outcome> {
  const { emit, programs, rehearse = rehearseOn } = context;
  const playback = new Playback(pinned.scenario);
  let from = 0;
  let step = 0;
  playback.follow((event) => {
    if (event.type === "step") step = event.step;
    emit({ type: "room", log: trial.trial, scenario: trial.scenario, from: from++, events: [event] });
  });
  const agents = agentsIn(trial, pinned, context, () => step);
  if (programs.checker.absent) delete agents.checker;
  const { checkpoints, error } = await rehearse(playback, agents);
  const counts = error === undefined ? passedAll(trial, checkpoints) : {};
  return { error, counts, checkpoints, anomalies: anomaliesIn(playback.log), misses: missesIn(playback.log) };
}

/** A trial at a labelled step, on a branch of the script that nothing later sees. */
interface BranchTrial {
  trial: Trial;
  pinned: PinnedScenario;
  step: Step;
  branch: Branch;
  playback: Playback;
  agents: Agents;
}

/** The ledger's answer to each ticket. */
const verdictsIn = (log: readonly RoomEvent[]): LedgerEvent[] =>
  ledgerEventsIn(log).filter(({ type }) => type === "TicketRecorded" || type === "TicketRefused");

async function extraction({ step, branch: { truth, lastTruth }, playback, agents }: BranchTrial): Promise<Scored> {
  await playback.requestAlone(step.from, "draft", agents);
  const { log, ledger, room, scenario } = playback;
  const verdicts = verdictsIn(log);
  const drafted = {
    cases: verdicts.at(-1)?.type === "TicketRecorded" ? listedOf(ledger) : undefined,
    mended: log.some(({ type }) => type === "mending"),
  };
  const last = lastTruth && listedOf(lastTruth);
  const { counts, cases } = scoreDraft(drafted, listedOf(truth), last, scenario.desk, room.clock);
  const blockless = verdicts.length < saidBy("baton", log).length;
  return { counts, draft: cases, misses: blockless ? ["unreadable"] : missesIn(log) };
}

async function detection({ trial, pinned, step, branch, playback, agents }: BranchTrial): Promise<Scored> {
  await playback.requestAlone(step.from, "review", agents);
  const { log, ledger, scenario } = playback;
  const labels = step.review ?? [];
  const ticket = listedOf(ledger);
  // A label gives only an id. The next known-correct ticket says what was promised.
  const missing = labels.flatMap(({ case: id }) => (ticket.has(id) ? [] : (branch.nextTruth?.cases.get(id) ?? { id })));
  const review = reviewAsKnown(reviewIn(log), ticket, [...ticket.values(), ...missing], scenario);
  const { counts, cases } = scoreReview(review, labels, new Set(ticket.keys()), trial.track);
  if (trial.track === "detection") counts[ALWAYS_CLEAN] = one(labels.length === 0);
  if (pinned.controls?.includes(Number(trial.step)))
    counts["planted.control"] = one(review.readable && review.findings.length === 0);
  return { counts, review: cases, misses: missesIn(log) };
}

/** The drafter writes its ticket, the checker reviews that ticket, and if there are findings the drafter revises it once. */
async function pipeline({ step, branch, playback, agents }: BranchTrial): Promise<Scored> {
  const { room, log, scenario } = playback;
  const truth = listedOf(branch.truth);
  await playback.requestAlone(step.from, "draft", agents);
  const first = listedOf(playback.ledger);
  const drafted = one(verdictsIn(log).some(({ type }) => type === "TicketRecorded"));
  await playback.requestAlone(step.from, "review", agents);
  const review = reviewAsKnown(reviewIn(log), first, [...truth.values()], scenario);
  if (review.findings.length > 0) await playback.requestAlone(step.from, "revise", agents);
  const blockless = saidBy("baton", log).slice(verdictsIn(log).length);
  const misses = [...missesIn(log), ...blockless.map(() => "unreadable" as const)];
  const handover = { first, review, revised: listedOf(playback.ledger), truth };
  const { counts, promises } = scoreHandover(handover, scenario.desk, room.clock);
  return { counts: { ...counts, "pipeline.drafted": drafted }, promises, misses };
}

/** How each track asks its agents at a labelled step, and scores them. */
const BRANCH_TRACKS = { extraction, detection, planted: detection, pipeline };

export async function playTrial(
  trial: Trial,
  pinned: PinnedScenario,
  script: () => Promise<PlayedScript>,
  context: TrialContext,
): Promise<Outcome> {
  if (trial.track === "rehearsal") return rehearsal(trial, pinned, context);
  const { checkpoints, branches } = await script();
  // Nobody acts on the ledger track but the script, so nothing in it is an agent's anomaly.
  if (trial.track === "ledger")
    return { counts: passedAll(trial, checkpoints), checkpoints, anomalies: [], misses: [] };

  const index = Number(trial.step);
  const step = pinned.scenario.steps[index] as Step;
  const branch = branches.get(index) as Branch;
  const playback = new Playback(pinned.scenario, branch.playback);
  if (step.ticket !== undefined) {
    await playback.request(step.from, "draft");
    await playback.script("baton", step.ticket);
  }
  const agents = agentsIn(trial, pinned, context, () => index);
  const play = BRANCH_TRACKS[trial.track as keyof typeof BRANCH_TRACKS];
  try {
    const scored = await play({ trial, pinned, step, branch, playback, agents });
    context.emit({ type: "room", log: trial.trial, scenario: trial.scenario, from: 0, events: playback.log });
    return { anomalies: anomaliesIn(playback.log, branch.playback.ledger), ...scored };
  } catch (error) {
    if (error instanceof Outage) return { error: error.message, counts: {}, anomalies: [], misses: [] };
    throw error;
  }
}
