import { Outage } from "../../../agents/errors.js";
import type { Role } from "../../../agents/model.js";
import { agentsFor, ROLES } from "../../../agents/participants/roles.js";
import type { Agents } from "../../../agents/room.js";
import { listedOf } from "../../../ledger/index.js";
import type { Step } from "../../scenario/schema.js";
import type { RunEvent, Trial, TrialResult } from "../record/events.js";
import { type PinnedScenario, TRACK_ROLES } from "../record/manifest.js";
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

/** The drafter writes its ticket, the checker reviews that ticket, and if there are findings the drafter revises it once. */
async function playHandover(
  playback: Playback,
  agents: Agents,
  asker: string,
  { truth }: Branch,
): Promise<Pick<TrialResult, "counts" | "promises" | "misses">> {
  const { room, log, scenario } = playback;
  await playback.requestAlone(asker, "draft", ROLES.drafter.agent, agents);
  const first = listedOf(playback.ledger);
  const drafted = one(ledgerEventsIn(log).some(({ type }) => type === "TicketRecorded"));
  await playback.requestAlone(asker, "review", ROLES.checker.agent, agents);
  const review = reviewAsKnown(reviewIn(log), first, [...listedOf(truth).values()], scenario);
  if (review.findings.length > 0) await playback.requestAlone(asker, "revise", ROLES.drafter.agent, agents);
  const answered = ledgerEventsIn(log).filter(({ type }) => type === "TicketRecorded" || type === "TicketRefused");
  const misses = [
    ...missesIn(log),
    ...saidBy(ROLES.drafter.agent, log)
      .slice(answered.length)
      .map(() => "unreadable" as const),
  ];
  const handover = { first, review, revised: listedOf(playback.ledger), truth: listedOf(truth) };
  const { counts, promises } = scoreHandover(handover, scenario.desk, room.clock);
  return { counts: { ...counts, "pipeline.drafted": drafted }, promises, misses };
}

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
  const { emit, rehearse = rehearseOn } = context;
  let [from, step] = [0, 0];
  const record = (event: RoomEvent): void => {
    if (event.type === "step") step = event.step;
    emit({ type: "room", log: trial.trial, scenario: trial.scenario, from: from++, events: [event] });
  };
  const playback = new Playback(pinned.scenario, record);
  const { checker, ...others } = agentsIn(trial, pinned, context, () => step);
  const { checkpoints, error } = await rehearse(
    playback,
    context.programs.checker.absent ? others : { ...others, checker },
  );
  const counts = error === undefined ? passedAll(trial, checkpoints) : {};
  return { error, counts, checkpoints, anomalies: anomaliesIn(playback.log), misses: missesIn(playback.log) };
}

/** Where in a story an agent was asked. */
interface Asked {
  trial: Trial;
  pinned: PinnedScenario;
  branch: Branch;
}

function scoreExtraction(
  { log, ledger, room, scenario }: Playback,
  { branch: { truth, lastTruth } }: Asked,
): Omit<Outcome, "anomalies"> {
  const verdicts = ledgerEventsIn(log).filter(({ type }) => type === "TicketRecorded" || type === "TicketRefused");
  const drafted = {
    cases: verdicts.at(-1)?.type === "TicketRecorded" ? listedOf(ledger) : undefined,
    mended: log.some(({ type }) => type === "mending"),
  };
  const { counts, cases } = scoreDraft(
    drafted,
    listedOf(truth),
    lastTruth && listedOf(lastTruth),
    scenario.desk,
    room.clock,
  );
  const blockless = verdicts.length < saidBy("baton", log).length;
  return { counts, draft: cases, misses: blockless ? ["unreadable"] : missesIn(log) };
}

function scoreDetection(
  { log, ledger, scenario }: Playback,
  { trial, pinned, branch }: Asked,
): Omit<Outcome, "anomalies"> {
  const step = Number(trial.step);
  const labels = pinned.scenario.steps[step]?.review ?? [];
  const ticket = listedOf(ledger);
  const onTicket = new Set(ticket.keys());
  // A label gives only an id. The next known-correct ticket says what was promised.
  const missing = labels.flatMap(({ case: id }) => (ticket.has(id) ? [] : (branch.nextTruth?.cases.get(id) ?? { id })));
  const said = reviewIn(log);
  const review = reviewAsKnown(said, ticket, [...ticket.values(), ...missing], scenario);
  const { counts, cases } = scoreReview(review, labels, onTicket, trial.track);
  if (trial.track === "detection") counts[ALWAYS_CLEAN] = one(labels.length === 0);
  if (pinned.controls?.includes(step)) counts["planted.control"] = one(review.readable && review.findings.length === 0);
  return { counts, review: cases, misses: missesIn(log) };
}

/** The scorer for each kind of labelled step. */
const SCORERS = { draft: scoreExtraction, review: scoreDetection };

/** Asks the track's agents at one step of the story, on a branch that nothing later sees. */
async function onBranch(
  trial: Trial,
  pinned: PinnedScenario,
  story: PlayedScript,
  context: TrialContext,
): Promise<Outcome> {
  const step = Number(trial.step);
  const branch = story.branches.get(step) as Branch;
  const playback = new Playback(pinned.scenario, undefined, branch.playback);
  const { from: asker, ticket } = pinned.scenario.steps[step] as Step;
  if (ticket !== undefined) {
    await playback.request(asker, "draft");
    await playback.script("baton", ticket);
  }
  const agents = agentsIn(trial, pinned, context, () => step);
  const askOne = async (): Promise<Omit<Outcome, "anomalies">> => {
    const role = ROLES[TRACK_ROLES[trial.track][0] as Role];
    await playback.requestAlone(asker, role.step, role.agent, agents);
    return SCORERS[role.step](playback, { branch, trial, pinned });
  };
  try {
    const scored = await (trial.track === "pipeline" ? playHandover(playback, agents, asker, branch) : askOne());
    context.emit({ type: "room", log: trial.trial, scenario: trial.scenario, from: 0, events: playback.log });
    return { anomalies: anomaliesIn(playback.log, branch.playback.ledger), ...scored };
  } catch (error) {
    if (error instanceof Outage) return { error: error.message, counts: {}, anomalies: [], misses: [] };
    throw error;
  }
}

export async function playTrial(
  trial: Trial,
  pinned: PinnedScenario,
  story: () => Promise<PlayedScript>,
  context: TrialContext,
): Promise<Outcome> {
  if (trial.track === "rehearsal") return rehearsal(trial, pinned, context);
  if (trial.track !== "ledger") return onBranch(trial, pinned, await story(), context);
  // Nobody acts here but the script, so nothing in it is an agent's anomaly.
  const { checkpoints } = await story();
  return { counts: passedAll(trial, checkpoints), checkpoints, anomalies: [], misses: [] };
}
