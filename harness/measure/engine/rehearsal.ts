import { Outage } from "../../../agents/errors.js";
import type { AgentName, Agents } from "../../../agents/room.js";
import type { Step } from "../../scenario/schema.js";
import type { CheckpointResult } from "../record/scores.js";
import { judge, NO_SUCH_VERSION, type Observed } from "../score/checkpoints.js";
import type { Playback } from "./playback.js";

export interface Rehearsed {
  checkpoints: CheckpointResult[];
  /** The outage that ended it early. */
  error?: string;
}

/** Plays a scenario end to end, with the agents' own replies. */
export async function rehearseOn(playback: Playback, agents: Agents): Promise<Rehearsed> {
  const { room, log, scenario } = playback;
  Object.assign(room.agents, agents);
  room.hasChecker = agents.checker !== undefined;
  const releaseAfter = new Map<AgentName, number>();
  let lastDraftEnd = 0;

  /** Plays a step, and gives the part of the log that its checkpoints judge. */
  async function play(index: number, step: Step, reminded: string[]): Promise<Observed | string> {
    let [start, end] = [log.length, Infinity];
    if (step.say !== undefined) {
      if (!(await playback.say(index, step))) return NO_SUCH_VERSION;
    } else if (step.ask !== undefined) await playback.speak(step.from, `@baton ${step.ask.replace(/^@baton\s+/i, "")}`);
    else if (step.review) {
      // A rehearsal has the drafter's own ticket, and no place for another.
      if (step.ticket === undefined) await playback.request(step.from, "review");
    } else {
      const recorded = log.findLastIndex(
        (event) => event.type === "ledger" && event.event.type === "TicketRecorded" && !event.event.edit,
      );
      if (recorded < lastDraftEnd) await playback.request(step.from, "draft");
      else {
        start = log.findLastIndex(
          (event, at) => at < recorded && event.type === "message" && event.message.from.name === "baton",
        );
        end = recorded + 1;
      }
      lastDraftEnd = log.length;
    }
    return { events: log.slice(start, end), ledger: playback.ledger, clock: room.clock, reminded };
  }

  const checkpoints: CheckpointResult[] = [];
  let error: string | undefined;
  for (const [index, step] of scenario.steps.entries()) {
    let observed: Observed | string = "a model call failed";
    let judged: CheckpointResult[] | undefined;
    try {
      if (error === undefined) {
        const reminded = await playback.begin(index);
        for (const [agent, steps] of Object.entries(step.hold ?? {}) as [AgentName, number][]) {
          room.hold(agent);
          releaseAfter.set(agent, Math.min(index + steps, scenario.steps.length - 1));
        }
        observed = await play(index, step, reminded);
        judged = judge(index, step, observed);
        for (const [agent, after] of releaseAfter) if (after === index) room.release(agent);
        await room.settle();
      }
    } catch (failure) {
      if (!(failure instanceof Outage)) throw failure;
      error = failure.message;
    }
    checkpoints.push(...(judged ?? judge(index, step, observed)));
  }
  return { checkpoints, error };
}
