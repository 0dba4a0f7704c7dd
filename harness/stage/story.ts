import type { Ledger } from "../../ledger/index.js";
import type { Scenario } from "../scenario/schema.js";
import { type CheckpointResult, judge, ledgerCheckpointsOf, NO_SUCH_VERSION } from "../score/checkpoints.js";
import type { RoomEvent } from "./room.js";
import { Stage } from "./stage.js";

/** A `draft` or `review` step, where a trial branches off. */
export interface Branch {
  /** The room just before the request. */
  stage: Stage;
  /** The ledger after this step: for a draft, with the known-correct ticket. */
  truth: Ledger;
  /** The ledger after the known-correct ticket before this one. */
  lastTruth: Ledger | undefined;
}

export interface Story {
  log: RoomEvent[];
  checkpoints: CheckpointResult[];
  branches: Map<number, Branch>;
}

/** Plays a scenario with its known-correct tickets. Only the ledger answers, so no model is needed. */
export async function tellStory(scenario: Scenario): Promise<Story> {
  const stage = new Stage(scenario);
  const story: Story = { log: stage.log, checkpoints: [], branches: new Map() };
  let lastTruth: Ledger | undefined;
  for (const [index, step] of scenario.steps.entries()) {
    const reminded = await stage.begin(index);
    const start = stage.log.length;
    const said = step.say === undefined || (await stage.say(index, step));
    if (step.draft !== undefined || step.review) {
      const before = new Stage(scenario, undefined, stage);
      if (step.draft !== undefined) {
        await stage.request(step.from, "draft");
        await stage.script("baton", step.draft);
      }
      story.branches.set(index, { stage: before, truth: stage.ledger, lastTruth });
      if (step.draft !== undefined) lastTruth = stage.ledger;
    }
    const observed = { events: stage.log.slice(start), ledger: stage.ledger, clock: stage.room.clock, reminded };
    story.checkpoints.push(...judge(index, step, said ? observed : NO_SUCH_VERSION, ledgerCheckpointsOf(step)));
  }
  return story;
}
