import type { ModelReply, Usage } from "../../agents/model.js";
import type { ReplyEvent } from "../record/events.js";
import type { Price } from "../record/manifest.js";
import type { Spend } from "../record/summary.js";

export function costOf({ input, output, cached = 0, cacheWrite = 0 }: Usage, price: Price): number {
  const fresh = (input - cached - cacheWrite) * price.input;
  const cache = cached * (price.cached ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
  return (fresh + cache + output * price.output) / 1e6;
}

/** Paid for, by an unknown amount. A request that was turned away has no counts either, but costs nothing. */
export const isUnmetered = ({ usage, stop }: ModelReply): boolean =>
  !usage && stop !== "too_long" && stop !== "refused";

/** Adds up one role's calls. */
export class Meter {
  calls = 0;
  private unmetered = false;
  private readonly tokens = { input: 0, output: 0, cached: 0, cacheWrite: 0 };
  private replies = 0;
  /** How many replies took each number of milliseconds. */
  private readonly latencies = new Map<number, number>();

  add({ reply, ms, reused, shared }: ReplyEvent): void {
    if (reused || shared) return;
    this.replies++;
    this.latencies.set(ms, (this.latencies.get(ms) ?? 0) + 1);
    this.unmetered ||= isUnmetered(reply);
    for (const part of ["input", "output", "cached", "cacheWrite"] as const)
      this.tokens[part] += reply.usage?.[part] ?? 0;
  }

  read(price: Price | undefined): Spend {
    const sorted = [...this.latencies].sort(([a], [b]) => a - b);
    const rank = (share: number): number => {
      let left = Math.ceil(share * this.replies);
      for (const [ms, count] of sorted) {
        left -= count;
        if (left <= 0) return ms;
      }
      return 0;
    };
    const tokens = this.unmetered ? undefined : { ...this.tokens };
    return {
      calls: this.calls,
      replies: this.replies,
      tokens,
      cost: tokens && price && costOf(tokens, price),
      latencyMs: sorted.length > 0 ? { p50: rank(0.5), p90: rank(0.9), p99: rank(0.99) } : undefined,
    };
  }
}
