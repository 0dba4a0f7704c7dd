import { forEachRole, type ModelReply, Role, type Usage } from "../../../agents/model.js";
import { needsModel } from "../../../agents/providers/index.js";
import { addTo } from "../../lists.js";
import type { Reader, ReplyEvent, RunEvent } from "../record/events.js";
import type { Manifest, Price } from "../record/manifest.js";
import type { RankingRow } from "../record/ranking.js";
import type { Spend } from "../record/summary.js";
import { bump, sum } from "./metrics.js";

/** What vendors usually charge to read from a prompt cache and to write to it, against other input. */
export const CACHE_FACTORS = { cached: 0.1, cacheWrite: 1.25 };

export function costOf({ input, output, cached = 0, cacheWrite = 0 }: Usage, price: Price): number {
  const priceOf = (part: keyof typeof CACHE_FACTORS): number => price[part] ?? price.input * CACHE_FACTORS[part];
  const fresh = Math.max(0, input - cached - cacheWrite) * price.input;
  return (fresh + cached * priceOf("cached") + cacheWrite * priceOf("cacheWrite") + output * price.output) / 1e6;
}

/** Paid for, by an unknown amount. A request that was turned away has no counts either, but costs nothing. */
const isUnmetered = ({ usage, stop }: ModelReply): boolean =>
  !(usage?.input || usage?.output) && stop !== "too_long" && stop !== "refused";

/** The value that this share of the counted values does not exceed. */
function percentile(counts: ReadonlyMap<number, number>, share: number): number {
  let left = Math.ceil(share * sum([...counts.values()]));
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    left -= count;
    if (left <= 0) return value;
  }
  return 0;
}

/** Adds up one role's calls. Budgets, summaries and rankings all count with this. */
export class Meter {
  calls = 0;
  replies = 0;
  /** A reply came with no token counts, so `tokens` is only a part. */
  unmetered = false;
  readonly tokens = { input: 0, output: 0, cached: 0, cacheWrite: 0 };
  /** How many replies took each number of milliseconds. */
  private readonly latencies = new Map<number, number>();

  add(event: RunEvent): void {
    if (event.type === "attempt") this.calls++;
    if (event.type === "outage") this.pay(event.usage);
    if (event.type !== "reply" || event.reused || event.shared) return;
    this.replies++;
    bump(this.latencies, event.ms);
    this.unmetered ||= isUnmetered(event.reply);
    this.pay(event.reply.usage);
  }

  read(price: Price | undefined): Spend {
    const latency = (share: number): number => percentile(this.latencies, share);
    const tokens = this.unmetered ? undefined : { ...this.tokens };
    return {
      calls: this.calls,
      replies: this.replies,
      tokens,
      cost: tokens && price && costOf(tokens, price),
      latencyMs: this.replies > 0 ? { p50: latency(0.5), p90: latency(0.9), p99: latency(0.99) } : undefined,
    };
  }

  private pay(usage: Usage | undefined): void {
    for (const part of ["input", "output", "cached", "cacheWrite"] as const) this.tokens[part] += usage?.[part] ?? 0;
  }
}

/** The calls, tokens, cost and time that one handover takes in a pipeline run. */
export class HandoverMeter implements Reader {
  private readonly meters = forEachRole(() => new Meter());
  private readonly open = new Map<string, ReplyEvent[]>();
  private readonly times = new Map<number, number>();
  private handovers = 0;
  private otherTracks = false;
  /** Some replies were paid for by a baseline or another track, so this run does not show what a handover takes. */
  private borrowed = false;

  constructor(private readonly roles: Manifest["roles"]) {}

  add(event: RunEvent): void {
    if (event.type === "reply") addTo(this.open, event.trial, event);
    if (event.type !== "result" || event.error !== undefined) return;
    const replies = this.open.get(event.trial) ?? [];
    this.open.delete(event.trial);
    this.otherTracks ||= event.track !== "pipeline" && replies.length > 0;
    if (event.track !== "pipeline") return;
    this.borrowed ||= replies.some(({ fromBase, reused }) => fromBase || (reused && this.otherTracks));
    // A handover needs its first draft, whichever run of the ranking paid for it.
    for (const reply of replies) this.meters[reply.role].add({ ...reply, shared: false });
    bump(this.times, sum(replies.map(({ ms }) => ms)));
    this.handovers++;
  }

  read(): RankingRow["handover"] {
    if (this.borrowed) return {};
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
