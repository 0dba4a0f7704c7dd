import { needsModel } from "../../agents/providers/index.js";
import type { Reader, RunEvent } from "../record/events.js";
import type { Manifest } from "../record/manifest.js";
import type { RankingRow } from "../record/ranking.js";
import { costOf, isUnmetered } from "./spend.js";

/** Adds up the calls, tokens, cost and time that a handover takes in a pipeline run. */
export class HandoverMeter implements Reader {
  private readonly open = new Map<string, { calls: number; tokens: number; cost: number; ms: number }>();
  private readonly total = { calls: 0, tokens: 0, cost: 0 };
  private readonly times: number[] = [];

  constructor(private readonly roles: Manifest["roles"]) {}

  add(event: RunEvent): void {
    if (event.type !== "reply" && event.type !== "result") return;
    const spent = this.open.get(event.trial) ?? { calls: 0, tokens: 0, cost: 0, ms: 0 };
    this.open.set(event.trial, spent);
    if (event.type === "reply") {
      const { model, price } = this.roles[event.role];
      if (event.reused || !needsModel(model)) return;
      const { usage = { input: 0, output: 0 } } = event.reply;
      // What is not known makes the whole sum unknown, so that a part cannot pass for it.
      const known = isUnmetered(event.reply) ? Number.NaN : 1;
      spent.calls++;
      spent.tokens += known * (usage.input + usage.output);
      spent.cost += known * (price ? costOf(usage, price) : Number.NaN);
      spent.ms += event.ms;
    } else if (event.error === undefined) {
      this.open.delete(event.trial);
      if (event.track !== "pipeline") return;
      for (const part of ["calls", "tokens", "cost"] as const) this.total[part] += spent[part];
      this.times.push(spent.ms);
    }
  }

  read(): RankingRow["handover"] {
    const mean = (sum: number): number | undefined =>
      Number.isNaN(sum) ? undefined : sum / Math.max(1, this.times.length);
    return {
      calls: Number(mean(this.total.calls)),
      tokens: mean(this.total.tokens),
      cost: mean(this.total.cost),
      p90Ms: this.times.toSorted((a, b) => a - b)[Math.ceil(0.9 * this.times.length) - 1] ?? 0,
    };
  }
}
