import { forEachRole, Role } from "../../agents/model.js";
import { needsModel } from "../../agents/providers/index.js";
import type { Reader, ReplyEvent, RunEvent } from "../record/events.js";
import type { Manifest } from "../record/manifest.js";
import type { RankingRow } from "../record/ranking.js";
import type { Spend } from "../record/summary.js";
import { sum } from "./rate.js";
import { Meter, percentile } from "./spend.js";

/** The calls, tokens, cost and time that one handover takes in a pipeline run. */
export class HandoverMeter implements Reader {
  private readonly meters = forEachRole(() => new Meter());
  private readonly open = new Map<string, ReplyEvent[]>();
  private readonly times = new Map<number, number>();
  private handovers = 0;

  constructor(private readonly roles: Manifest["roles"]) {}

  add(event: RunEvent): void {
    if (event.type === "reply") this.open.set(event.trial, [...(this.open.get(event.trial) ?? []), event]);
    if (event.type !== "result" || event.error !== undefined) return;
    const replies = this.open.get(event.trial) ?? [];
    this.open.delete(event.trial);
    if (event.track !== "pipeline") return;
    // A handover needs its first draft, whichever run of the ranking paid for it.
    for (const reply of replies) this.meters[reply.role].add({ ...reply, shared: false });
    const ms = sum(replies.map((reply) => reply.ms));
    this.times.set(ms, (this.times.get(ms) ?? 0) + 1);
    this.handovers++;
  }

  read(): RankingRow["handover"] {
    const spends = Role.options
      .filter((role) => needsModel(this.roles[role].model) && this.meters[role].replies > 0)
      .map((role) => this.meters[role].read(this.roles[role].price));
    // What is not known makes the whole sum unknown, so that a part cannot pass for it.
    const mean = (part: (spend: Spend) => number | undefined): number | undefined => {
      const total = sum(spends.map((spend) => part(spend) ?? Number.NaN));
      return Number.isNaN(total) ? undefined : total / Math.max(1, this.handovers);
    };
    return {
      calls: Number(mean(({ replies }) => replies)),
      tokens: mean(({ tokens }) => tokens && tokens.input + tokens.output),
      cost: mean(({ cost }) => cost),
      p90Ms: percentile(this.times, 0.9),
    };
  }
}
