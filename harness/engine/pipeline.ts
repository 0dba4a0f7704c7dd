import { ROLES } from "../../agents/participants/roles.js";
import type { Agents } from "../../agents/room.js";
import { listedOf } from "../../ledger/index.js";
import type { TrialResult } from "../record/events.js";
import { ledgerEventsIn, missesIn, reviewIn, saidBy } from "../record/room-events.js";
import type { CaseScore } from "../record/scores.js";
import { scoreDraft } from "../score/extraction.js";
import { scoreHandover } from "../score/pipeline.js";
import { reviewAsKnown } from "../score/provisional.js";
import type { Playback } from "./playback.js";
import type { Branch } from "./story.js";

/** The drafter writes its ticket, the checker reviews that ticket, and if there are findings the drafter revises it once. */
export async function playHandover(
  playback: Playback,
  agents: Agents,
  asker: string,
  { truth }: Branch,
): Promise<Pick<TrialResult, "counts" | "promises" | "misses">> {
  const { room, log, scenario } = playback;
  const againstTruth = (): CaseScore[] =>
    scoreDraft(
      { cases: listedOf(playback.ledger), mended: false },
      listedOf(truth),
      undefined,
      scenario.desk,
      room.clock,
    ).cases;

  await playback.requestAlone(asker, "draft", ROLES.drafter.agent, agents);
  const first = againstTruth();
  await playback.requestAlone(asker, "review", ROLES.checker.agent, agents);
  const ticket = listedOf(playback.ledger);
  const review = reviewAsKnown(reviewIn(log), ticket, [...listedOf(truth).values()], scenario);
  if (review.findings.length > 0) await playback.requestAlone(asker, "revise", ROLES.drafter.agent, agents);
  const answered = ledgerEventsIn(log).filter(({ type }) => type === "TicketRecorded" || type === "TicketRefused");
  const misses = [
    ...missesIn(log),
    ...saidBy(ROLES.drafter.agent, log)
      .slice(answered.length)
      .map(() => "unreadable" as const),
  ];
  return { ...scoreHandover({ first, review, revised: againstTruth() }), misses };
}
