import type { Ledger } from "../../ledger/index.js";
import { ledgerEventsIn, type RoomEvent } from "../record/room-events.js";
import type { CheckpointResult } from "../record/scores.js";
import type { Scenario } from "../scenario/schema.js";
import { judge, ledgerCheckpointsOf, NO_SUCH_VERSION } from "../score/checkpoints.js";
import { Playback } from "./playback.js";

/** A `draft` or `review` step, where a trial branches off. */
export interface Branch {
  /** The room just before the request. */
  playback: Playback;
  /** The ledger after this step: for a draft, with the known-correct ticket. */
  truth: Ledger;
  /** The ledger after the known-correct ticket before this one. */
  lastTruth: Ledger | undefined;
  /** The ledger after the first known-correct ticket from this step on, if the story has one. */
  nextTruth?: Ledger;
}

export interface Story {
  log: RoomEvent[];
  checkpoints: CheckpointResult[];
  branches: Map<number, Branch>;
}

/** Plays a scenario with its known-correct tickets. Only the ledger answers, so no model is needed. */
export async function tellStory(scenario: Scenario): Promise<Story> {
  const playback = new Playback(scenario);
  const story: Story = { log: playback.log, checkpoints: [], branches: new Map() };
  let lastTruth: Ledger | undefined;
  for (const [index, step] of scenario.steps.entries()) {
    const reminded = await playback.begin(index);
    const start = playback.log.length;
    const said = step.say === undefined || (await playback.say(index, step));
    if (step.draft !== undefined || step.review) {
      const before = new Playback(scenario, undefined, playback);
      if (step.draft !== undefined) {
        await playback.request(step.from, "draft");
        await playback.script("baton", step.draft);
      }
      story.branches.set(index, { playback: before, truth: playback.ledger, lastTruth });
    }
    // A person's edit makes a known-correct ticket too.
    const edited = ledgerEventsIn(playback.log.slice(start)).some((event) => "edit" in event);
    if (step.draft !== undefined || edited) {
      lastTruth = playback.ledger;
      for (const branch of story.branches.values()) branch.nextTruth ??= lastTruth;
    }
    const observed = {
      events: playback.log.slice(start),
      ledger: playback.ledger,
      clock: playback.room.clock,
      reminded,
    };
    story.checkpoints.push(...judge(index, step, said ? observed : NO_SUCH_VERSION, ledgerCheckpointsOf(step)));
  }
  return story;
}
